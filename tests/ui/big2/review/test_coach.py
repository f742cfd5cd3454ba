from threading import Event

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QStyleOptionViewItem

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.dealing import deal_out
from pokerdesk.big2.match import DealRecord, Match
from pokerdesk.big2.reckoning import signed
from pokerdesk.cards.notation import parse_cards
from pokerdesk.coach.analysis import analyse, habits_at
from pokerdesk.coach.cancellation import stop_if_cancelled
from pokerdesk.coach.rating import DEALS_UNTIL_KNOWN, RatedDeal
from pokerdesk.models.big2.review.review import Review
from pokerdesk.storage.history import History
from pokerdesk.storage.identities import named_id
from pokerdesk.storage.progress import Achievements, ProgressFile
from pokerdesk.ui.big2.play.hint_panel import Page
from pokerdesk.ui.widgets.theme import colours
from pokerdesk.worker import Worker
from tests.helpers import house, played_on, position, setup_of

WON = position("4c Ac Ad", "9h", "5d 6d 7d 8s Ts Qs", "5h 6h 7h 8h Js Ks")


def test_hints_raise_the_best_cards_then_the_next_best(open_table):
    table = open_table(Match("key", setup_of(), (DealRecord(1, WON),)))
    assert "pair of aces" in table.page.side.tracker.sure.text()
    assert set(table.page.side.tracker.unseen.cards) == {c for s in (1, 2, 3) for c in WON.hand(s)}
    table.click(table.buttons["hint"])
    table.wait(lambda: table.page.hand.raised)
    best, second = [each.move for each in analyse(WON.view(), setup_of().players).candidates][:2]
    assert table.page.hand.raised == set(cards_of(best))
    assert "wins by force" in table.prompt.note
    assert table.match.record.assisted
    table.press("H")
    table.wait(lambda: table.page.hand.raised == set(cards_of(second)))
    assert table.prompt.note.startswith("Next best")


def test_a_hint_that_was_thought_ahead_shows_at_once_with_its_figures_a_click_away(open_table):
    table = open_table(Match("key", setup_of(), (DealRecord(1, WON),)))
    table.wait(lambda: table.page.hand.ready_hint)
    assert not table.match.record.assisted
    table.page.hand.hint()
    panel, seats = table.page.overlays.hint, table.page.felt.areas.seats
    assert panel.isVisible()
    assert not any(panel.geometry().intersects(seat.plate) for seat in seats)
    assert not panel.moves[0].isVisible()
    table.click(panel.tabs[Page.MOVES])
    table.click(panel.moves[1])
    assert table.page.hand.raised == set(cards_of(panel.moves[1].advice.candidate.move))
    for page in Page:
        table.click(panel.tabs[page])
        assert [tab.isChecked() for tab in panel.tabs.values()] == [each is page for each in Page]
        panel.grab()


def test_the_coach_takes_another_person_to_play_as_their_rating_says(open_table, home):
    table = open_table()
    deal = position("4c 7c Kd", "9h 9c Ah 3d", "5d 6d 2d Qs", "5h 8h Js Ks")
    bo = table.tab.services.profiles.add("Bo")
    flawless = {float(ended): RatedDeal(0.0, 8) for ended in range(DEALS_UNTIL_KNOWN)}
    ProgressFile(home, bo.id).add(Achievements(rated=flawless))
    setup = setup_of(None, None, None, "beginner", names=("Ana", "Bo", "Cy", "Di"))
    table.tab.services.store.open(Match("key", setup, (DealRecord(1, deal),)))
    table.tab.services.store.wait()
    habits = habits_at(deal.view(), table.page.controller.known_players)
    assert [habit.level for habit in habits[1:]] == ["expert", "casual", "beginner"]
    table.page.controller.reveal()
    table.wait(lambda: table.page.hand.ready_hint)
    as_bots = setup_of(None, "expert", "casual", "beginner").players
    told = table.page.hand.ready_hint.options[0].candidate.points
    assert told == analyse(deal.view(), as_bots).candidates[0].points
    assert told != analyse(deal.view(), setup.players).candidates[0].points


def test_enter_passes_only_while_the_hint_shows_a_pass(open_table):
    deal = position("4c Ac Ad", "9h 9s", "5d 6d 7d", "5h 6h 7h", on="Kc Kd")
    table = open_table(Match("key", setup_of(), (DealRecord(1, deal),)))
    table.press("Return", "H")
    table.wait(lambda: table.page.hand.raised)
    assert not table.match.deal.board.history
    table.press("H")
    assert table.page.overlays.hint.heading == "Best moves"
    table.press("Return")
    assert table.match.deal.board.history[0] == (0, None)


def test_playing_stops_a_hint_that_is_being_worked_out(open_table, monkeypatch):
    begun, stopped, give_up = Event(), Event(), Event()

    def endless(view, top, players):
        begun.set()
        with pytest.raises(InterruptedError):
            while not give_up.wait(0.001):
                stop_if_cancelled()
        stopped.set()
        raise InterruptedError

    monkeypatch.setattr("pokerdesk.coach.advice.shortlist", endless)
    table = open_table(Match("key", setup_of(), (DealRecord(1, WON),)))
    try:
        table.press("H")
        table.wait(begun.is_set)
        table.tab.kept_page("table").controller.play(parse_cards("Ac Ad"))
        table.wait(stopped.is_set)
    finally:
        give_up.set()
    assert not table.match.record.assisted


def test_each_aid_can_be_switched_off(open_table):
    table = open_table(Match("key", setup_of(), (DealRecord(1, WON),)))
    for aid in ("coach_hint", "coach_arrange", "coach_tracker"):
        setattr(table.settings, aid, False)
    aids = table.buttons["hint"], table.buttons["arrange"], table.page.side.tracker
    assert not any(widget.isVisible() for widget in aids)
    assert not table.tab.menu.named["hint"].isEnabled()


def results(home):
    return History(home).results(named_id("Ana"))


def shortest_deal():
    matches = (played_on(Match.start("key", setup_of(first_deal=n))) for n in range(1, 30))
    return min(matches, key=lambda match: len(match.deal.board.history))


def test_a_review_steps_grades_and_feeds_the_statistics(
    quick_search, open_table, home, qtmodeltester
):
    table = open_table(shortest_deal())
    table.click(table.page.overlays.result.buttons["review"])
    page, review = table.page, table.page.review
    table.click(page.panel.cancel)
    assert not review.running
    table.click(page.panel.cancel)
    qtmodeltester.check(page.panel.decisions.model())

    table.press("Home", "Right", "Right", "Left")
    table.click(page.steps[2])
    assert (review.turn, page.slider.value()) == (2, 2)
    moment = review.moments[2]
    assert not set(moment.hand(1)) & page.felt.sprites.faces()
    table.click(page.open_hands)
    assert set(moment.hand(1)) < page.felt.sprites.faces()

    table.wait(lambda: review.complete)
    QTest.mouseClick(page.chart, Qt.MouseButton.LeftButton, pos=page.chart.point(5).toPoint())
    assert review.turn == 5
    assert f"{review.chances[5]:.0%}" in page.chart.accessibleName()
    table.wait(lambda: [result.lost for result in results(home)] == [review.lost])
    costs = [row.cells[3].removeprefix("−") or 0 for row in review.rows()]
    assert review.lost == pytest.approx(sum(map(float, costs)))
    assert page.panel.par.text().startswith(
        f"Scored {signed(review.match.record.scores[0])}. That is par"
    )
    table.click(page.panel.key_turns[0])
    assert review.turn == min(review.key_turns()) in review.decisions
    listing, look = page.panel.decisions, colours()
    for row, turn in enumerate(review.decisions):
        option, cell = QStyleOptionViewItem(), listing.model().index(row, 2)
        listing.itemDelegateForIndex(cell).initStyleOption(option, cell)
        ink = (look.accent, look.muted, look.warning, look.bad)[review.verdicts[turn].grade]
        assert option.palette.text().color() == ink

    table.press("Esc", "Ctrl+T")
    table.click(table.page.sections.button("deals"))
    statistics = table.page.section
    table.wait(statistics.person.isVisible)
    statistics.person.setCurrentText("Ana")
    table.wait(statistics.review.isEnabled)
    for view in (statistics.summary, statistics.deals):
        qtmodeltester.check(view.model())
    summary = statistics.summary.model()
    titles = [
        summary.headerData(n, Qt.Orientation.Horizontal) for n in range(summary.columnCount())
    ]
    assert summary.index(0, titles.index("Points lost")).data() == f"{review.lost:.1f}"
    table.click(statistics.review)
    table.wait(lambda: table.tab.in_front == "review")
    assert table.page.review.match.deal == table.tab.kept_page("table").controller.match.deal


def test_a_blunder_can_be_tried_again_before_the_answer_is_shown(open_table):
    match = Match("key", setup_of(), (DealRecord(1, WON),))
    turn, ranked = 0, [each.move for each in analyse(WON.view(), setup_of().players).candidates]
    table = open_table(played_on(match.play(parse_cards("4c"))))
    finished = table.match
    table.press("R")
    page = table.page
    table.wait(lambda: turn in page.review.verdicts)
    page.slider.setValue(turn)
    assert page.panel.grade.text().startswith("?")
    assert "Better" not in page.panel.words.text()

    table.click(page.panel.again)
    assert table.match.deal == match.deal
    table.pick(cards_of(ranked[0]))
    table.press("Return")
    table.wait(lambda: table.page.side.message.text().startswith("★ Best"))
    table.finish_deal("expert")
    assert table.match.deal.board.winner == 0
    table.click(table.page.overlays.result.buttons["leave"])
    table.click(page.panel.answer)
    assert "wins by force" in page.hint.accessibleName()
    assert "wins by force" not in page.panel.words.text()
    assert page.felt.scene.raised == set(page.review.verdicts[turn].better.cards)
    assert table.tab.kept_page("table").controller.match == finished


def test_the_answer_to_a_mistake_says_what_the_move_played_gave_up(open_table):
    deal = position("4c 5s 6c 7s 8c 2d", "5d 6d Qs 3s 9d", "7h Jc Js As 8h", "3h 4h Kh 9s Td")
    match = Match("key", setup_of(), (DealRecord(1, deal),))
    table = open_table(played_on(match.play(parse_cards("6c"))))
    table.press("R")
    page = table.page
    table.wait(lambda: 0 in page.review.verdicts)
    page.slider.setValue(0)
    assert "straight" not in page.panel.words.text()
    table.click(page.panel.answer)
    assert "it breaks up your straight to 8♣" in page.panel.words.text()


def second_deal(**keys):
    first = played_on(Match.start("key", setup_of(rules=house(exchange=True, **keys))))
    return played_on(first.next_deal())


@pytest.mark.parametrize(
    "keys",
    [
        {"seats": 2, "hand_size": 13, "scoring": "winner-only"},
        {"seats": 3, "scoring": "places"},
    ],
)
def test_a_review_and_a_retry_work_at_another_table_after_an_exchange(
    quick_search, open_table, home, keys
):
    match = second_deal(**keys)
    table, exchange = open_table(match), match.deal.start.exchange
    table.press("R")
    page, review = table.page, table.page.review
    table.wait(lambda: review.verdicts)
    table.click(page.panel.cancel)
    assert page.panel.seat.count() == keys["seats"]
    assert 0 < len(review.chances) < len(review.moments)
    table.click(page.panel.cancel)
    table.wait(lambda: review.complete)
    first_out = next(turn for turn, at in enumerate(review.moments) if at.board.out)
    assert set(review.chances[first_out:]) == {float(match.deal.board.winner == 0)}
    table.press("Home")
    table.click(page.open_hands)
    assert f"gave {exchange.given} to " in page.felt.prompt.note
    table.press("End")
    assert page.felt.prompt.note.startswith(f"Ana: {signed(match.record.scores[0])} point")

    page.slider.setValue(next(iter(review.decisions)))
    table.click(page.panel.again)
    assert table.match.deal == review.moments[review.turn]
    table.take_turn()
    table.wait(lambda: table.page.side.message.text()[:1] in "★✓?")
    assert table.match.replay().deal == match.replay().deal
    table.finish_deal()
    table.window.close()
    assert [result.status for result in results(home)] == ["played"]


def test_only_the_two_in_an_exchange_know_its_cards(qtbot):
    match, worker = second_deal(), Worker()
    exchange = match.deal.start.exchange
    for seat in range(4):
        review = Review(match, seat, worker)
        review.go_to(0)
        knows = seat in (exchange.loser, exchange.winner)
        assert (str(exchange.given) in review.prompt()[1]) is knows
        assert bool(review.scene().known_holders) is knows
    worker.shutdown()


def test_a_dragon_has_nothing_to_grade(open_table):
    rules = house(seats=2, hand_size=13, dragon=True)
    deal = Deal.at(deal_out(rules, [rules.deck[::4], rules.deck[1:26:2]]))
    table = open_table()
    table.tab.open("review", Match("key", setup_of(rules=rules), (DealRecord(1, deal),)), 0)
    page = table.page
    table.wait(lambda: page.review.complete)
    table.press("Right", "PgDown", "End")
    QTest.mouseClick(page.chart, Qt.MouseButton.LeftButton)
    assert (page.review.chances, page.felt.prompt.note) == ([1], "Ana: +39 points")
    assert page.panel.grade.text() == "Nothing to grade"
    assert not page.panel.again.isEnabled()
