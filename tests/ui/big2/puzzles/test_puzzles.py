from dataclasses import replace
from itertools import pairwise

import pytest

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.dealing import StartingPosition
from pokerdesk.big2.match import DealRecord, Match
from pokerdesk.big2.turns import replay_turns
from pokerdesk.cards.notation import parse_cards
from pokerdesk.coach.grading import grade_move
from pokerdesk.coach.puzzle_rating import PuzzleTry
from pokerdesk.coach.puzzles import Puzzle, shipped_puzzles
from pokerdesk.coach.rating import Mistake
from pokerdesk.coach.themes import Theme
from pokerdesk.models.big2.puzzles.session import PuzzleState
from pokerdesk.ui.big2.play.hint_panel import Page
from tests.helpers import house, play_of, played_on, position, setup_of

RULES = house(seats=2, hand_size=13)
HANDS = "3c 4s 5d 6h 7s 8c 8s 8h 9c 9s 4c 2h 2d", "3s 3h 3d 5c 5s Tc Js Qh Kd Ac 6c 6d Qs"
TURNS = "3c 4s 5d 6h 7s, pass, 8c 8s 8h 9c 9s, pass"
WON = replay_turns(Deal.at(StartingPosition.of(RULES, [*map(parse_cards, HANDS)])), TURNS)
"""Seat 0 leads from 4c 2h 2d, which wins by force unless it begins with the 4."""
ANSWERS = [play_of(cards, RULES) for cards in ("2h 2d", "2d", "2h")]
PUZZLE = Puzzle.at(WON, ANSWERS, Theme.FORCED_WIN, None, True)
LOST = replay_turns(
    WON, "4c, Ac, pass, 3s 3h 3d 5c 5s, pass, 6c 6d, pass, Qh Qs, pass, Tc, pass, Js, pass, Kd"
)


@pytest.fixture
def table(open_table):
    table = open_table(on_start_page=True)
    table.tab.services.progress.add_mistake(Mistake(PUZZLE, 5.0))
    table.tab.open("puzzles")
    return table


def make(table, cards):
    table.pick(table.page.hand.raised ^ set(parse_cards(cards)))
    table.click(table.buttons["play"])


def make_move(table, move):
    if move:
        make(table, " ".join(card.code for card in move.cards))
    else:
        table.click(table.buttons["pass"])


def wait_for_turn(table):
    table.wait(lambda: table.page.session.state is PuzzleState.ASKED and table.page.hand.on_turn)


def test_a_forced_win_is_solved_only_at_its_end(table):
    page, progress = table.page, table.tab.services.progress
    assert page.heading.text() == "Win by force."
    assert "Winning by force" not in page.about.text()
    assert table.tab.setup.rules == RULES  # which is what Rules and How to Play show
    make(table, "2h")
    wait_for_turn(table)
    assert (page.heading.text(), progress.solved) == ("✓ Now finish it.", set())
    assert page.felt.sprites.faces().isdisjoint(table.match.deal.hand(1))
    make(table, "2d")
    wait_for_turn(table)
    make(table, "4c")
    assert page.heading.text().startswith("✓ Solved")
    assert "Winning by force" in page.about.text()
    assert [*progress.achieved.tries.values()] == [PuzzleTry(PUZZLE.key, True, None)]
    assert (page.scoreboard.run.text(), page.scoreboard.solved.text()) == ("★ 1", "1")
    table.wait(lambda: "by force" in page.words.text())
    table.press("Return")
    assert page.session.puzzle in shipped_puzzles()
    table.click(page.back)
    assert table.page is table.tab.kept_page("start")


def test_a_later_slip_is_played_out_and_taken_back_and_a_shown_answer_does_not_count(table):
    page, view, progress = table.page, table.page.line_view, table.tab.services.progress
    make(table, "2d")
    wait_for_turn(table)
    make(table, "4c")
    wait_for_turn(table)
    before = table.match.deal
    make_move(table, None)
    table.wait(view.isVisible)
    assert view.prompt.line == "You passed"
    assert not view.better.isVisible()
    assert "answer" not in page.words.text()
    table.press("End")
    assert view.scene.board.winner == 1

    table.click(page.answer)
    assert page.words.text().startswith("The answer: 2♥")
    table.press("End")
    assert view.scene.board.winner == 0

    table.click(page.again)
    assert (table.match.deal, page.hand.raised) == (before, set(parse_cards("2h")))
    table.press("Return")
    assert page.session.state is PuzzleState.RIGHT
    assert [*progress.achieved.tries.values()] == [PuzzleTry(PUZZLE.key, False, None)]
    assert progress.own_puzzles() == [PUZZLE]


def test_only_the_first_try_moves_the_rating_and_the_run(open_table):
    table = open_table(on_start_page=True)
    table.tab.open("puzzles", Theme.KEEP_TOGETHER)
    page, progress = table.page, table.tab.services.progress
    session, board = page.session, page.scoreboard
    assert board.rating.text() == "1000?"
    for _ in range(3):
        make_move(table, session.answer)
        assert board.change.text().startswith("+")
        table.press("Return")
    assert (board.run.text(), board.change.isVisible()) == ("★ 3", False)
    risen, puzzle = progress.puzzle_record.rating, session.puzzle
    assert risen > 1200 and abs(puzzle.rating - risen) < 150

    view = puzzle.deal.view()
    wrong = next(move for move in view.legal if not puzzle.accepts(move))
    make_move(table, wrong)
    table.wait(page.line_view.isVisible)
    fallen = progress.puzzle_record
    assert fallen.rating < risen and (fallen.run, fallen.best_run) == (0, 3)
    table.click(page.again)
    make_move(table, puzzle.best)
    assert page.heading.text() == "✓ Solved in the end"
    assert (progress.puzzle_record, len(progress.solved)) == (fallen, 4)


def test_the_answer_is_explained_against_the_move_that_was_tried(open_table):
    table = open_table(on_start_page=True)
    table.tab.open("puzzles", Theme.KEEP_TOGETHER)
    puzzle = table.page.session.puzzle
    view = puzzle.deal.view()
    move = next(move for move in view.legal[::-1] if not puzzle.accepts(move))
    make_move(table, move)
    table.wait(table.page.line_view.isVisible)
    table.click(table.page.answer)
    assert table.page.words.text().endswith(grade_move(view, move).why)


def test_a_move_as_good_as_the_answers_is_accepted(open_table):
    table = open_table(on_start_page=True)
    narrow = replace(PUZZLE, answers=("2h",), proved=False)
    table.tab.services.progress.add_mistake(Mistake(narrow, 5.0))
    table.tab.open("puzzles")
    make(table, "2h 2d")
    table.wait(lambda: table.tab.services.progress.solved == {PUZZLE.key})


def test_puzzles_can_be_limited_to_a_theme(table):
    first, *_, last = table.page.session.themes
    table.tab.open("puzzles", last)
    page = table.page
    assert (page.theme.currentText(), page.session.puzzle.theme) == (last.heading, last)
    page.theme.setCurrentText(first.heading)
    for _ in range(3):
        assert page.session.puzzle.theme is first
        table.press("N")


def review_of_the_loss(open_table, *levels):
    setup = setup_of(*levels, rules=RULES)
    table = open_table(on_start_page=True)
    table.tab.open("review", Match("key", setup, (DealRecord(1, LOST),)), 0)
    table.wait(lambda: len(WON.board.history) in table.page.review.verdicts)
    table.page.slider.setValue(len(WON.board.history))
    return table


def test_a_review_shows_the_top_moves_and_the_better_line_once_asked(open_table):
    table = review_of_the_loss(open_table, None, None)
    page, view = table.page, table.page.line_view
    assert not table.tab.services.progress.own_puzzles()
    assert not page.hint.isVisible()
    assert not page.panel.line.isVisible()
    table.click(page.panel.answer)
    assert "100% to go out first" in page.hint.moves[0].accessibleName()
    assert page.hint.accessibleDescription().endswith("4♣")
    table.click(page.hint.tabs[Page.MOVES])
    table.click(page.hint.moves[1])
    assert page.felt.scene.raised == set(cards_of(page.hint.moves[1].advice.candidate.move))

    turn = page.review.turn
    table.click(page.panel.line)
    table.wait(view.isVisible)
    table.press("Right", "End")
    assert (view.scene.board.winner, page.review.turn) == (0, turn)
    table.press("Esc", "Right")
    assert page.felt.isVisible()
    assert page.review.turn == turn + 1
    assert not page.hint.isVisible()


@pytest.mark.parametrize("played", ["", "Kd"])
def test_a_review_lists_the_move_that_was_played_however_poor(open_table, played):
    deal = position("Kd As Ah 2h 2d", "5s 6h", rules=RULES, on="3c")
    match = Match("key", setup_of(None, "casual", rules=RULES), (DealRecord(1, deal),))
    table = open_table(on_start_page=True)
    table.tab.open("review", played_on(match.play(parse_cards(played))), 0)
    page = table.page
    table.wait(lambda: 0 in page.review.verdicts)
    page.review.show_answer()
    table.click(page.hint.tabs[Page.MOVES])
    rows = [row for row in page.hint.moves if row.isVisible()]
    (mine,) = (row for row in rows if row.played)
    assert cards_of(mine.advice.candidate.move) == tuple(parse_cards(played))
    assert "(played): " in mine.accessibleName()
    assert all(page.hint.rect().contains(row.geometry()) for row in rows)
    assert not any(a.geometry().intersects(b.geometry()) for a, b in pairwise(rows))
    table.click(mine)
    assert page.felt.scene.raised == set(parse_cards(played))


def test_a_reviewed_mistake_of_ones_own_comes_back_until_it_is_solved(open_table):
    table = review_of_the_loss(open_table, None, "casual")
    table.click(table.page.panel.back)
    assert PUZZLE.key in [puzzle.key for puzzle in table.tab.services.progress.own_puzzles()]
    table.tab.open("puzzles")
    while table.match.deal != WON:
        table.click(table.page.next)
    assert "your own deal" in table.page.about.text()
    assert table.page.felt.scene.players == setup_of(None, "casual", rules=RULES).players
    make(table, "2h 2d")
    wait_for_turn(table)
    make(table, "4c")
    assert PUZZLE.key not in [puzzle.key for puzzle in table.tab.services.progress.own_puzzles()]
