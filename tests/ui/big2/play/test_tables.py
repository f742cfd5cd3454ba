"""The felt at each size of table, and the rules that change what a person does there."""

from itertools import combinations, pairwise
from threading import current_thread, main_thread

import pytest
from PySide6.QtCore import QRect, QSize

from pokerdesk.big2.match import DealRecord, Match
from pokerdesk.big2.random_rules import SHAPES
from pokerdesk.cards.notation import parse_cards
from pokerdesk.models.big2.play import aids
from pokerdesk.models.big2.play.controller import Phase
from pokerdesk.ui.widgets.cards import INDEX
from pokerdesk.ui.widgets.felt.areas import lay_out
from tests.helpers import house, played_on, position, setup_of

DRAGON_DEAL = 2215


def match_at(*hands, levels=(), on=None, **keys):
    deal = position(*hands, rules=house(**keys), on=on)
    return Match("key", setup_of(*levels, rules=deal.board.rules), (DealRecord(1, deal),))


def first_match(rules, wanted, prepare=lambda match: match):
    dealt = (Match.start("key", setup_of(rules=rules, first_deal=n)) for n in range(1, 99))
    return next(match for match in map(prepare, dealt) if wanted(match.deal.board))


def log_of(table):
    log = table.page.side.log.model()
    return [tuple(log.index(row, n).data() for n in (0, 1)) for row in range(log.rowCount())]


@pytest.mark.parametrize("size", [(790, 647), (1590, 1027), (800, 1000), (1600, 640)], ids=str)
@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_nothing_on_the_felt_overlaps(qapp, shape, size):
    areas = lay_out(QSize(*size), 76, house().with_seats(*shape))
    parts = [part for seat in areas.seats for part in (seat.plate, seat.fan)]
    parts += [areas.pile, areas.caption, areas.prompt, areas.legend, areas.footer]
    parts += [areas.last_trick, *[areas.undealt, areas.undealt_caption] * (shape[0] < 4)]
    assert len(areas.seats) == shape[0]
    assert all(part.isValid() and QRect(0, 0, *size).contains(part) for part in parts)
    assert [(a, b) for a, b in combinations(parts, 2) if a.intersects(b)] == []
    covered = [part for part in parts if part.intersects(areas.hint)]
    assert covered == [areas.prompt, areas.last_trick]


def test_eighteen_cards_show_their_indices_in_the_smallest_window(open_table):
    table = open_table(first_match(house(seats=3), lambda board: board.turn == 0))
    table.window.resize(1024, 700)
    table.press("A")
    table.wait(lambda: table.page.hand.gaps)
    poses = [table.page.felt.poses[card] for card in table.page.hand.cards]
    assert len(poses) == 18
    assert all(right.x - left.x >= INDEX * left.width for left, right in pairwise(poses))
    assert 0 < poses[0].x < poses[-1].x + poses[-1].width < table.page.felt.width()
    table.pick(table.page.hand.cards)
    assert len(table.page.hand.raised) == 18


def test_the_odd_card_lies_face_up_in_its_holders_hand(open_table):
    match = first_match(house(seats=3), lambda board: board.turn == 1)
    table, odd = open_table(match, speed="slow"), match.deal.board.odd_card
    assert table.page.felt.sprites.faces() == {*table.page.hand.cards, odd}
    assert table.page.felt.poses[odd].seat == 1
    assert table.page.felt.caption.line == f"Bo took the odd card, {odd}"
    assert table.page.side.tracker.whereabouts.text() == f"{odd} is with Bo."
    assert log_of(table) == [("Bo", f"took {odd}")]


@pytest.mark.parametrize(("shape", "rest"), [((2, 13), 26), ((2, 17), 18), ((3, 13), 13)], ids=str)
def test_the_felt_and_the_tracker_count_the_cards_that_were_not_dealt(open_table, shape, rest):
    table = open_table(played_on(Match.start("key", setup_of(rules=house().with_seats(*shape))), 3))
    assert table.page.felt.undealt.note == f"{rest} cards not dealt"
    assert table.page.side.tracker.whereabouts.text() == f"{rest} of these were not dealt."


def second_deal_with_an_exchange():
    rules = house(seats=3, exchange=True)
    return played_on(Match.start("key", setup_of(None, None, None, rules=rules))).next_deal()


def test_the_odd_card_is_called_that_during_the_exchange(open_table):
    table = open_table(second_deal_with_an_exchange())
    table.press("Space")
    assert table.page.felt.undealt.note == "The odd card, for whoever leads"
    assert table.page.side.tracker.whereabouts.text() == "One of these is the odd card."


def test_the_side_panel_keeps_still_through_curtains_and_help(open_table, qapp):
    table = open_table(second_deal_with_an_exchange())
    table.window.resize(1024, 700)
    side, places = table.page.side, set()
    for act in (table.page.controller.reveal, table.page.controller.assist, table.take_turn) * 4:
        act()
        qapp.processEvents()
        places.add((side.buttons["rules"].y(), side.tabs.y()))
        assert bool(side.tracker.unseen.cards) == (table.phase is not Phase.CURTAIN)
    assert len(places) == 1


def test_the_winner_chooses_the_card_to_give_back_and_can_think_again(open_table):
    rules = house(seats=2, exchange=True)
    match = first_match(rules, lambda board: board.turn == 0, lambda m: played_on(m).next_deal())
    table, given = open_table(match), match.deal.start.exchange.given
    assert table.prompt.line == "Choose a card to give back to Bo"
    assert table.prompt.note == f"You won the last deal, so Bo gave you {given}"
    table.press("Home", "Shift+Right")
    order = table.page.hand.cards
    table.pick(order[3:5])
    assert table.prompt.note == "Choose one card to give back"
    assert not table.buttons["play"].isEnabled()
    assert not table.buttons["pass"].isEnabled()
    table.pick(order[3:4])
    assert table.buttons["play"].text() == f"Give back {order[4]}"
    table.click(table.buttons["play"])
    assert table.page.hand.cards == order[:4] + order[5:]
    assert order[4] in table.match.deal.hand(1)
    assert log_of(table)[:2] == [("Bo", f"gave {given}"), ("Ana", f"gave {order[4]}")]
    table.press("Ctrl+Z")
    assert table.match.deal == match.deal
    assert table.page.hand.cards == (*order[:4], *order[5:], order[4])
    table.press("H")
    table.wait(lambda: table.page.hand.raised)
    assert table.prompt.note.startswith("Hint: give back")


def test_a_dragon_wins_as_it_is_dealt(open_table):
    setup = setup_of(rules=house(dragon=True), first_deal=DRAGON_DEAL - 1)
    table = open_table(played_on(Match.start("key", setup)))
    result = table.page.overlays.result
    table.click(result.buttons["next"])
    assert result.title.text() == "Cy won with a dragon"
    assert [column.points.text() for column in result.columns] == ["+117", "−39", "−39", "−39"]
    assert len({card.rank for card in result.columns[0].cards.cards()}) == 13
    for name in ("replay", "review"):
        assert not result.buttons[name].isEnabled()
        assert not table.tab.menu.named[name].isEnabled()
    table.click(result.buttons["next"])
    assert len(table.match.records) == 3


@pytest.mark.parametrize("skip", [True, False])
def test_a_person_who_is_out_watches_or_skips_to_the_same_end(open_table, skip):
    match = match_at("9c", "3c 5c Kd", "4c 6c 7d", "8d Jd Qs", scoring="places")
    table = open_table(match, speed="slow")
    assert not table.tab.menu.named["skip"].isEnabled()
    table.pick(parse_cards("9c"))
    table.click(table.buttons["play"])
    assert table.page.overlays.out_panel.title.text() == "Ana went out first"
    assert table.page.felt.plates[0].accessibleName() == "Ana, 0 points, First place"
    assert log_of(table) == [("Ana", "9♣"), ("Ana", "First place")]
    if skip:
        table.click(table.page.overlays.out_panel.button)
    else:
        table.settings.speed = "instant"
    table.settle()
    assert table.match.deal == played_on(match).deal
    assert [column.points.text() for column in table.page.overlays.result.columns] == [
        "+5",
        "+3",
        "+1",
        "0",
    ]


def test_nobody_can_skip_while_a_person_is_in_and_that_one_needs_no_curtain(open_table):
    levels = None, None, "casual"
    table = open_table(match_at("9c", "3c 5c Kd", "4c 6c", levels=levels, scoring="places"))
    table.click(table.page.overlays.curtain.button)
    table.take_turn()
    assert not table.tab.menu.named["skip"].isEnabled()
    table.click(table.page.overlays.curtain.button)
    table.take_turn()
    assert table.phase is Phase.PERSON


def test_the_table_says_why_a_play_may_not_leave_a_banned_card(open_table):
    refusal = "That would leave only 2♠, which you cannot go out on"
    keys = {"name": "classic", "last_single": "not-top"}
    table = open_table(match_at("5c 5d 2s", "3c 4c 6c", **keys))
    table.pick(parse_cards("5c 5d"))
    assert (table.prompt.note, table.buttons["play"].isEnabled()) == (refusal, False)
    table.tab.kept_page("table").controller.load(
        match_at("5c 5d 2s", "3c 4c 6c", on="4h 4s", **keys)
    )
    assert (table.prompt.line, table.prompt.note) == ("You have no legal play: pass", refusal)


def test_a_result_shows_each_seats_cards_over_its_reckoning(open_table):
    hands = "2d", "3c 4c 5s", "3h 4h 5h 6h 7h 9c 9s Jc Qd", "4s 6s 8s Ts Qs Kc Ac 2c"
    doubles = dict.fromkeys(("twos_double", "bombs_double", "finish_doubles"), True)
    columns = open_table(played_on(match_at(*hands, **doubles))).page.overlays.result.columns
    finish = ("The winner's big finish", "×2")
    assert [(c.cards.cards(), c.reckoning.lines, c.points.text()) for c in columns] == [
        (tuple(parse_cards(hands[seat])), lines, points)
        for seat, lines, points in [
            (0, [("From Bo", "+6"), ("From Cy", "+36"), ("From Di", "+32")], "+74"),
            (1, [("3 cards left", "3"), finish], "−6"),
            (3, [("8 cards left", "8"), ("1 two left", "×2"), finish], "−32"),
            (2, [("9 cards left", "9"), ("A bomb left", "×2"), finish], "−36"),
        ]
    ]


def test_a_hints_text_is_made_on_the_worker(open_table, monkeypatch):
    def where(move):
        return "window" if current_thread() is main_thread() else "worker"

    monkeypatch.setattr(aids, "move_name", where)
    table = open_table(match_at("5c 5d 2s", "3c 4c 6c"))
    table.press("H")
    table.wait(lambda: table.page.hand.advice)
    assert table.prompt.note.startswith("Hint: worker.")


def test_a_match_begun_from_a_review_is_dealt_in_sight(open_table):
    table = open_table(played_on(match_at("5c", "3c 4c 6c")), speed="slow")
    table.press("R")
    assert table.page is not table.tab.kept_page("table")
    table.tab.start_match(setup_of())
    assert table.page.felt.sprites.moving
