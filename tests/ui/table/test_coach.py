from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.match import DealRecord, Match
from pokerdesk.cards.notation import parse_cards
from pokerdesk.coach.hints import ranked_moves
from pokerdesk.storage.history import History
from tests.helpers import played_on, position, setup_of

WON = position("4c Ac Ad", "9h", "5d 6d 7d 8s Ts Qs", "5h 6h 7h 8h Js Ks")


def test_hints_raise_the_best_cards_then_the_next_best(open_table):
    table = open_table(Match("key", setup_of(), (DealRecord(1, WON),)))
    assert "pair of aces" in table.page.side.tracker.sure.text()
    assert set(table.page.side.tracker.unseen.cards) == {c for s in (1, 2, 3) for c in WON.hand(s)}
    table.click(table.buttons["hint"])
    table.wait(lambda: table.page.hand.raised)
    best, second = ranked_moves(WON.view())[:2]
    assert table.page.hand.raised == set(cards_of(best))
    assert "Wins by force" in table.prompt.note
    assert table.match.record.assisted
    table.press("H")
    assert table.page.hand.raised == set(cards_of(second))
    assert table.prompt.note.startswith("Next best")


def test_each_aid_can_be_switched_off(open_table):
    table = open_table(Match("key", setup_of(), (DealRecord(1, WON),)))
    for aid in ("coach_hint", "coach_arrange", "coach_tracker"):
        setattr(table.settings, aid, False)
    aids = table.buttons["hint"], table.buttons["arrange"], table.page.side.tracker
    assert not any(widget.isVisible() for widget in aids)
    assert not table.tab.menu.named["hint"].isEnabled()


def shortest_deal():
    matches = (played_on(Match.start("key", setup_of(first_deal=n))) for n in range(1, 30))
    return min(matches, key=lambda match: len(match.deal.board.history))


def test_a_review_steps_grades_and_feeds_the_statistics(open_table, home, qtmodeltester):
    table = open_table(shortest_deal())
    table.click(table.page.result.buttons["review"])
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
    assert History(home).results("Ana")[0].lost == review.lost

    table.press("Esc", "Ctrl+T")
    statistics = table.dialog()
    for view in (statistics.summary, statistics.deals):
        qtmodeltester.check(view.model())
    assert statistics.summary.model().index(0, 5).data() == f"{review.lost:.1f}"
    table.click(statistics.review)
    assert table.page.review.match.deal == table.tab.controller.match.deal


def test_a_blunder_can_be_tried_again_before_the_answer_is_shown(open_table, home):
    # In this deal Ana can force a win, and instead leads a low single.
    match = Match.start("key", setup_of(first_deal=32))
    match = played_on(match, 28)
    turn, ranked = len(match.deal.board.history), ranked_moves(match.deal.view())
    table = open_table(played_on(match.play(parse_cards("9d"))))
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
    table.click(table.page.result.buttons["leave"])
    table.click(page.panel.answer)
    assert "Passes up a forced win" in page.panel.words.text()
    assert "Better: " in page.panel.words.text()
    assert page.felt.scene.raised == set(page.review.verdicts[turn].better.cards)
    assert table.tab.controller.match == finished
    assert len(History(home).results("Ana")) == 1
