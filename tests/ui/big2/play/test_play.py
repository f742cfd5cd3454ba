from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QFont, QFontMetrics
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QStyleOptionViewItem

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.match import DealRecord, Match
from pokerdesk.big2.plays import Kind
from pokerdesk.big2.random_rules import SHAPES
from pokerdesk.big2.reckoning import signed
from pokerdesk.bots.levels import choose
from pokerdesk.cards import show
from pokerdesk.cards.notation import parse_card, parse_cards
from pokerdesk.models.big2.play.log_and_scores import log_rows
from pokerdesk.models.rows_model import Row
from tests.helpers import house, played_on, position, setup_of

LEFT = Qt.MouseButton.LeftButton
HAND = "3s 3h 4c 5d 6c 7s 9c 9h Kd"
OTHERS = "Ac Ad 4d", "Ah As 4h", "2c 2d 4s"


def match_at(hand=HAND, others=OTHERS, on=None):
    deal = position(hand, *others, on=on)
    return Match("key", setup_of(rules=deal.board.rules), (DealRecord(1, deal),))


def near_the_end(match):
    """`match` at the last turn of its seat 0 in this deal."""
    ended = played_on(match)
    *_, last = (at for at, turn in ended.deal.moments_with_turns() if turn.seat == 0)
    return ended.with_record(replace(ended.record, deal=last))


def opening_match():
    matches = (Match.start("key", setup_of(first_deal=number)) for number in range(1, 99))
    return next(match for match in matches if match.deal.board.turn == 0)


@pytest.mark.parametrize(
    ("shape", "scoring"),
    [
        *zip(
            SHAPES, ("winner-collects", "places", "settle", "penalties", "winner-only"), strict=True
        )
    ],
    ids=str,
)
def test_the_last_turns_of_both_deals_of_a_match_by_mouse(open_table, shape, scoring):
    rules, seats = house(scoring=scoring, exchange=True).with_seats(*shape), range(shape[0])
    levels = (None, "casual", "random", "expert")[: rules.seats]
    table = open_table(near_the_end(Match.start("key", setup_of(*levels, rules=rules, deals=2))))
    table.finish_deal()
    result, settlement, names = (
        table.page.overlays.result,
        table.match.deal.settlement(),
        "Ana Bo Cy Di",
    )
    winner = names.split()[table.match.deal.board.out[0]]
    assert result.title.text() == f"{winner} won the deal"
    assert [column.name.text() for column in result.columns if column.won] == [f"★ {winner}"]
    shown = {column.name.text().strip("★ "): column.points.text() for column in result.columns}
    assert shown == dict(zip(names.split(), map(signed, settlement.points), strict=False))
    table.click(result.buttons["next"])
    assert table.match.deal.start.exchange
    table.settle()
    table.take_turn()
    table.page.controller.load(near_the_end(table.match))
    table.finish_deal()
    assert table.page.overlays.panel is table.page.overlays.standings
    assert table.page.overlays.standings.title.text().endswith("the match")
    scores = table.page.side.scores.model()
    assert scores.columnCount() == 1 + rules.seats
    assert [scores.index(2, 1 + s).data() for s in seats] == [*map(signed, table.match.totals)]


def test_the_log_and_the_score_sheet_follow_a_change_of_table(open_table, qtmodeltester):
    table = open_table(played_on(opening_match()))
    log, scores = table.page.side.log.model(), table.page.side.scores.model()
    qtmodeltester.check(log)
    qtmodeltester.check(scores)
    assert (log.rowCount(), scores.columnCount()) == (len(log_rows(table.match, None)), 5)
    table.tab.kept_page("table").controller.load(
        played_on(Match.start("two", setup_of(rules=house(seats=2))))
    )
    assert (log.rowCount(), scores.columnCount()) == (len(log_rows(table.match, None)), 3)


@pytest.mark.parametrize("seats", [3, 4])
def test_a_deal_by_keyboard(open_table, seats):
    def press_turn():
        before = table.match
        wanted = cards_of(choose("casual", before.deal.view()))
        table.press("Home")
        for card in table.page.hand.cards:
            assert list(table.page.felt.marks) == [card]
            table.press(*["Space"] * (card in wanted), "Right")
        table.press("Return" if wanted else "P")
        assert table.match.deal == before.play(wanted).deal
        table.settle()

    table = open_table(Match.start("key", setup_of(rules=house(seats=seats), first_deal=2)))
    table.settle()
    for _ in range(3):
        press_turn()
    table.page.controller.load(near_the_end(table.match))
    press_turn()
    table.press("Return")
    assert len(table.match.records) == 2


def test_the_play_button_names_the_selection_or_the_table_says_why_not(open_table):
    table = open_table(match_at(on="3c 3d"))
    table.pick(parse_cards("3s 3h"))
    assert not table.buttons["play"].isEnabled()
    assert table.prompt.note == "A pair of threes with 3♥ does not beat the pair with 3♦"
    table.click(table.buttons["clear"])
    table.pick(parse_cards("9c 9h"))
    assert (table.buttons["play"].text(), table.prompt.note) == ("Play pair of nines", "")
    assert table.page.felt.scene.dimmed == set(parse_cards("3s 3h 4c 5d 6c 7s Kd"))


def test_the_first_play_must_hold_the_lowest_card(open_table):
    table = open_table(opening_match())
    QTest.mouseDClick(table.card(table.page.hand.cards[-1]), LEFT)
    assert table.prompt.note == "The first play must include 3♣"
    for name in ("play", "pass"):
        assert not table.buttons[name].isEnabled()
    assert not table.tab.menu.named["pass"].isEnabled()
    table.press("P", "Return", "Esc")
    QTest.mouseDClick(table.card(parse_card("3c")), LEFT)
    assert show(table.match.deal.board.history[0].play.cards) == "3♣"


def test_after_everyone_passes_it_is_your_lead_and_the_trick_can_be_seen(open_table):
    table = open_table(match_at(others=("4d 8d", "4h", "4s 8s")))
    assert table.prompt.note == "Down to one card: Cy"
    table.pick(parse_cards("9c 9h"))
    table.press("Return")
    table.settle()
    assert table.prompt.line == "You won the trick: lead anything"
    felt = table.page.felt
    assert felt.last_trick.winner == "Ana"
    for pose in map(felt.poses.get, parse_cards("9c 9h")):
        assert felt.last_trick.geometry().contains(int(pose.x), int(pose.y))
    table.click(table.page.felt.last_trick)
    assert "nine of clubs, nine of hearts" in table.accessible_text(table.dialog())


def test_chips_step_through_the_combinations(open_table):
    table = open_table(match_at())
    chips, picked = table.page.footer.chips, []
    assert [kind for kind, chip in chips.items() if chip.isVisible()] == [Kind.PAIR, Kind.STRAIGHT]
    for _ in range(3):
        table.click(chips[Kind.PAIR])
        picked.append(table.buttons["play"].text())
    assert picked == ["Play pair of threes", "Play pair of nines", "Play"]


def test_sorting_arranging_and_dragging(open_table):
    table = open_table(match_at())
    table.click(table.buttons["sort"])
    assert show(table.page.hand.cards) == "4♣ 6♣ 9♣ 3♠ 7♠ 3♥ 9♥ 5♦ K♦"
    table.press("A")
    table.wait(lambda: table.page.hand.gaps)
    assert table.prompt.note == "The plan: 2 singles, pair of nines, straight to 7♠"
    assert show(table.page.hand.cards)[3:] in (f"K♦ 9♣ 9♥ {s} 4♣ 5♦ 6♣ 7♠" for s in ("3♠", "3♥"))
    table.press("S")
    king, first = table.card(parse_card("Kd")), table.card(parse_card("3s"))
    goal = QPoint(5 + first.x() - king.x(), 30)
    QTest.mousePress(king, LEFT, pos=QPoint(5, 60))
    QTest.mouseMove(king, QPoint(5, 30))
    QTest.mouseMove(king, goal)
    QTest.mouseRelease(king, LEFT, pos=goal)
    assert (show(table.page.hand.cards[:2]), table.page.hand.raised) == ("K♦ 3♠", set())
    table.press("Home", "Shift+Right")
    table.take_turn()
    table.press("Ctrl+Z")
    assert show(table.page.hand.cards) == "3♠ K♦ 3♥ 4♣ 5♦ 6♣ 7♠ 9♣ 9♥"


@pytest.mark.parametrize("auto_pass", [False, True])
def test_passing_for_you_is_an_option(open_table, auto_pass):
    table = open_table(auto_pass=auto_pass)
    table.tab.kept_page("table").controller.load(match_at(on="2s"))
    assert table.prompt.line == "You cannot beat it: pass"
    if not auto_pass:
        table.press("Return")
    table.wait(lambda: table.match.deal.board.history)
    assert table.match.deal.board.history[0] == (0, None)


def test_undo_and_replay_mark_the_deal_as_assisted(open_table):
    table = open_table(opening_match())
    table.take_turn()
    before = table.match.deal
    table.take_turn()
    table.press("Ctrl+Z")
    assert table.match.deal == before
    assert "assisted" in table.page.side.details.text()
    table.press("Ctrl+R")
    assert table.match.deal == before
    QTest.keyClick(table.dialog(), Qt.Key.Key_Return)
    assert table.match.deal == opening_match().deal


def test_cards_move_and_then_nothing_runs_while_a_person_thinks(open_table):
    table = open_table(speed="fast")
    table.tab.kept_page("table").controller.load(opening_match())
    sprites = table.page.felt.sprites
    assert sprites.moving
    table.wait(lambda: not sprites.moving)
    assert sprites.faces() == set(table.page.hand.cards)
    assert not any(timer.isActive() for timer in table.page.felt.findChildren(QTimer))
    assert not table.tab.kept_page("table").controller._timer.isActive()


def test_a_new_match_or_closing_while_a_bot_thinks_is_safe(open_table):
    table = open_table(Match.start("old", setup_of(*["expert"] * 4)))
    table.tab.kept_page("table").controller.step()
    table.tab.kept_page("table").controller.load(opening_match())
    table.press("H")
    table.wait(lambda: table.page.hand.advice)  # by now the stale move has come back too
    assert table.match.deal == opening_match().deal
    table.tab.kept_page("table").controller.load(Match.start("old", setup_of(*["expert"] * 4)))
    table.tab.kept_page("table").controller.step()
    table.window.close()
    table.qtbot.waitUntil(lambda: not table.tab.kept_page("table").controller._thought.pending)
    assert not table.match.deal.board.history


def test_seats_cards_and_results_have_accessible_names(open_table, monkeypatch):
    said = []
    monkeypatch.setattr("PySide6.QtGui.QAccessible.isActive", lambda: True)
    monkeypatch.setattr(
        "PySide6.QtGui.QAccessible.updateAccessibility", lambda e: said.append(e.message())
    )
    table = open_table(match_at("9c 9h"))
    for words in ("nine of clubs", "Ana, 0 points, 2 cards, to play", "Bo, Casual · 0, 3 cards"):
        assert words in table.accessible_text()
    table.take_turn()
    assert "Ana played nine of clubs, nine of hearts" in said
    assert said[-1].startswith("Ana won the deal. Ana +9")


@pytest.mark.parametrize("seats", [3, 4])
@pytest.mark.parametrize("clockwise", [True, False])
def test_play_goes_either_way_round(open_table, clockwise, seats):
    match = match_at(others=OTHERS[: seats - 1])
    plates = open_table(match, clockwise=clockwise).page.felt.plates
    assert (plates[1].x() < plates[seats - 1].x()) is clockwise


@pytest.mark.parametrize("points", [9, 12, 15])
def test_the_smallest_window_holds_the_longest_result_even_with_a_large_font(
    open_table, qapp, points
):
    rules = house(scoring="settle", twos_double=True, bombs_double=True, finish_doubles=True)
    deal = position("2d", "3c 3s 3h 3d 4c 4s 5c 5s 6c 2c", "7c", "8c", rules=rules)
    usual = qapp.font()
    qapp.setFont(QFont(usual.family(), points))
    try:
        table = open_table(played_on(Match("key", setup_of(rules=rules), (DealRecord(1, deal),))))
        table.window.resize(1024, 700)
        page, result = table.window.big2, table.page.overlays.result
        table.wait(
            lambda: page.widget().size() == page.viewport().size() == page.contentsRect().size()
        )
        assert len(result.columns[-1].reckoning.lines) == 9
        assert table.page.felt.rect().contains(result.geometry())
        table.wait(lambda: result.height() >= result.minimumSizeHint().height())
    finally:
        qapp.setFont(usual)


def test_the_last_steps_of_the_reckonings_are_level(open_table):
    deal = position("2d", "3c 3s", "7c", "8c", rules=house(scoring="places"))
    match = Match("key", setup_of(rules=deal.board.rules), (DealRecord(1, deal),))
    table = open_table(played_on(match))
    columns = table.page.overlays.result.columns
    table.wait(lambda: all(column.reckoning.y() > column.cards.y() for column in columns))
    table.wait(lambda: len({column.reckoning.geometry().bottom() for column in columns}) == 1)


def test_a_long_leftover_hand_takes_two_rows_in_the_smallest_window(dress, open_table):
    dress()
    deal = position("2d", "3c 3s 4c 4s 5c 5s 6c 6s 7c 7s 8c 8s", "9c 9s Tc Ts Jc Js", "Qc")
    table = open_table(played_on(Match("key", setup_of(), (DealRecord(1, deal),))))
    table.window.resize(1024, 700)
    strips = {len(c.cards.cards()): c.cards for c in table.page.overlays.result.columns}
    table.wait(lambda: strips[12].height() == round(1.5 * strips[6].height()))
    assert strips[6].height() == strips[1].height()
    assert strips[12].width() == strips[6].width() > 2 * strips[1].width()


def test_one_key_goes_through_the_singles_that_answer(open_table):
    table, raised = open_table(match_at(on="8h")), []
    for _ in range(4):
        table.press("C")
        raised.append(show(table.page.hand.raised))
    assert raised == ["9♣", "9♥", "K♦", ""]


def test_full_houses_are_offered_with_every_pair(open_table):
    table = open_table(match_at("3c 3s 3h 4c 4s 5c 5s Ac As", ("6c", "6s", "6h")))
    pairs = []
    for _ in range(3):
        table.click(table.page.footer.chips[Kind.FULL_HOUSE])
        pairs.append({card.code[0] for card in table.page.hand.raised} - {"3"})
    assert pairs == [{"4"}, {"5"}, {"A"}]


def test_r_reviews_again_after_esc_has_left_a_review(open_table):
    table = open_table(played_on(match_at("9c")))
    for _ in range(2):
        table.press("R")
        assert table.page is not table.tab.kept_page("table")
        table.press("Esc")
        assert table.page is table.tab.kept_page("table")
        assert table.tab.menu.named["review"].isEnabled()


def test_a_long_score_fits_its_cell(open_table):
    table = open_table(match_at())
    table.window.resize(1024, 700)
    scores = table.page.side.scores
    table.page.side.tabs.setCurrentWidget(scores)
    scores.model().set_rows([Row(("Σ", "−2900", "+100000", "0", "0"), bold=True)])
    for column in (1, 2):
        index, cell = scores.model().index(0, column), QStyleOptionViewItem()
        cell.rect = scores.visualRect(index)
        scores.itemDelegate().initStyleOption(cell, index)
        assert 0 < QFontMetrics(cell.font).horizontalAdvance(cell.text) <= cell.rect.width() - 6
