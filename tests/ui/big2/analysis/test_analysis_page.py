import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from pokerdesk.big2.match import Match
from pokerdesk.cards.notation import parse_card, parse_cards
from pokerdesk.models.big2.analysis.draft import SEEN, TO_BEAT, TURNS
from tests.helpers import played_on, setup_of

TEXT = "Seat A: 5c 9d Ad\nSeat B: 2\nSeat C (pip): 3\nSeat D: 3\nTo beat: 4h by D"


@pytest.fixture
def table(quick_search, open_table):
    table = open_table(on_start_page=True)
    table.tab.open("analysis")
    return table


def cards(text):
    return tuple(parse_cards(text))


def pick(table, card, button=Qt.MouseButton.LeftButton):
    picker = table.page.picker
    spot = picker.visualRect(picker.cells.find(parse_card(card))).center()
    QTest.mouseClick(picker.viewport(), button, pos=spot)


def type_in(table, box, text):
    table.click(box)
    QTest.keyClicks(box, text)


def paste(table, text):
    QGuiApplication.clipboard().setText(text)
    table.click(table.page.paste)


def test_a_position_is_picked_and_typed_and_the_coach_follows_each_edit(table):
    page = table.page
    table.click(page.clear)
    table.press("4", "C", "2", "H")
    table.click(page.form.boxes[TO_BEAT])
    pick(table, "9s")
    page.form.counts[1].selectAll()
    QTest.keyClicks(page.form.counts[1], "7")
    board = page.felt.scene.board
    assert (board.counts, board.to_beat.cards) == ((2, 7, 2, 2), cards("9s"))
    assert page.felt.scene.undealt == 0
    table.wait(page.hint.isVisible)
    assert not any(each.candidate.forced for each in page.hint.hint.options)
    assert [read.name for read in page.hint.hint.reads] == ["Seat B", "Seat C", "Seat D"]
    pick(table, "2d", Qt.MouseButton.RightButton)
    assert page.form.boxes[SEEN].text() == "2d"
    assert not page.hint.isVisible()
    table.wait(page.hint.isVisible)
    best = page.hint.hint.options[0].candidate
    assert (best.move.cards, best.forced) == (cards("2h"), True)


def test_what_is_refused_is_named_and_stays_until_it_is_mended(table):
    page, seen = table.page, table.page.form.boxes[SEEN]
    paste(table, TEXT)
    type_in(table, seen, "9x")
    assert 'Seen: Invalid suit "x"' in page.message.text().replace("“", '"').replace("”", '"')
    table.press("Backspace")
    QTest.keyClicks(seen, "d")
    assert (seen.text(), page.message.text()) == ("9d", "9♦ is in two places: Your hand, and Seen")
    assert not page.play_on.isEnabled()
    table.press("Backspace")
    QTest.keyClicks(seen, "h")
    assert page.play_on.isEnabled()
    paste(table, "Dear diary")
    assert "Nothing was pasted" in page.message.text()
    assert seen.text() == "9h"


def test_moves_are_tried_for_any_seat_stepped_through_and_undone(table):
    page, turns = table.page, table.page.form.boxes[TURNS]
    paste(table, TEXT)
    pose = page.felt.poses[parse_card("9d")]
    spot = QPoint(int(pose.x) + 5, int(pose.y) + 20)
    QTest.mouseClick(page.felt, Qt.MouseButton.LeftButton, pos=spot)
    table.click(page.bar.play)
    QTest.keyClicks(page.picker, "8d")
    table.press("Return")
    assert "8♦ does not beat 9♦" in page.message.text()
    QTest.keyClicks(page.picker, "8dkd")
    table.press("Return")
    table.click(page.bar.pass_button)
    assert turns.text() == "9d, Kd, pass"
    assert page.felt.scene.board.counts == (2, 1, 3, 3)
    table.click(page.bar.back)
    table.press("PgUp", "P")
    assert turns.text() == "9d, pass"
    table.press("Ctrl+Z")
    assert turns.text() == "9d, Kd, pass"


def test_a_position_is_copied_kept_for_next_time_and_played_on(table):
    paste(table, TEXT)
    table.click(table.page.copy)
    copied, draft = QGuiApplication.clipboard().text(), table.page.session.draft
    table.click(table.page.clear)
    assert table.page.form.boxes[0].text() == ""
    paste(table, copied)
    table.click(table.page.back)
    assert table.settings.analysis == {"version": 1, "position": copied}
    table.tab.open("analysis")
    assert table.page.session.draft == draft
    table.click(table.page.play_on)
    assert table.match.deal.hand(0) == cards("5c 9d Ad")
    assert [p.level for p in table.match.setup.players] == [None, "expert", "beginner", "expert"]
    table.finish_deal()
    table.press("Ctrl+Z")
    table.click(table.page.side.buttons["leave"])
    assert table.page.session.draft == draft
    assert table.tab.services.store.current is None


def test_the_rules_and_the_number_of_players_can_be_changed(table):
    page = table.page
    paste(table, TEXT)
    table.click(page.seats.button(2))
    assert page.felt.scene.board.counts == (3, 2)
    assert not page.form.counts[2].isVisible()
    paste(table, f"Rules: classic; pass_locks = true\n{TEXT}")
    assert page.seats.value() == 4
    QTest.keyClick(page.form.passed[1], Qt.Key.Key_Space)
    assert page.felt.scene.board.passed == {1}


def test_a_review_s_turn_opens_on_the_board_and_leaves_one_s_own_position_alone(table):
    paste(table, TEXT)
    table.click(table.page.back)
    kept, match = table.settings.analysis, played_on(Match.start("key", setup_of()))
    table.tab.open("review", match, 2)
    table.page.review.go_to(9)
    table.click(table.page.analyse)
    scene, moment = table.page.felt.scene, match.deal.rewound(9)
    assert scene.hands == tuple(moment.hand(seat) for seat in (2, 3, 0, 1))
    assert scene.players[scene.board.turn] == match.setup.players[moment.board.turn]
    table.click(table.page.clear)
    table.click(table.page.back)
    assert (table.tab.in_front, table.settings.analysis) == ("review", kept)


def test_a_puzzle_opens_on_the_board_which_gives_its_answer_away(table):
    table.tab.open("puzzles")
    session = table.page.session
    table.click(table.page.analyse)
    assert session.answer_shown
    assert table.page.session.view.legal == session.puzzle.deal.view().legal
    assert not any(table.page.felt.scene.hands[1:])


def test_a_tall_window_lists_the_turns_and_a_click_goes_to_one(table):
    table.window.resize(1600, 1100)
    paste(table, f"{TEXT}\nTurns: 9d, Kd, pass")
    view = table.page.turns.view
    table.wait(view.isVisible)
    second = view.model().index(1, 0)
    assert (second.data(), second.siblingAtColumn(1).data()) == ("2. Seat B", "K♦")
    QTest.mouseClick(
        view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualRect(second).center()
    )
    assert table.page.bar.progress.text() == "2 / 3"
    assert table.page.felt.scene.board.turn == 2


def test_a_part_of_a_hand_never_changes_its_count(table):
    page = table.page
    paste(table, TEXT)
    QTest.keyClicks(page.form.boxes[2], "2s")
    assert page.message.text().endswith("3 left, but 1 given. Give the whole hand, or none.")
    assert page.form.counts[2].value() == 3


def test_the_coach_thinks_ahead_in_a_deal_played_on_from_its_middle(table):
    paste(table, TEXT)
    table.click(table.page.play_on)
    table.finish_deal()
    table.wait(lambda: not table.page.thinking_ahead.working)
    assert table.page.thinking_ahead._reviewed
