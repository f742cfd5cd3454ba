import json
from collections import Counter

import pytest
from hypothesis import given, settings

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.dealing import deal_out, numbered_hands
from pokerdesk.bots.endgame import Endgame
from pokerdesk.coach.grades import Grade
from pokerdesk.coach.grading import grade_move
from pokerdesk.coach.lines import compare_lines
from pokerdesk.coach.puzzles import HARDEST, Puzzle, shipped_puzzles
from pokerdesk.coach.themes import Theme
from tests.helpers import house, played_out
from tests.strategies import mutated


def wrong_move(puzzle):
    return next(move for move in puzzle.deal.view().legal if not puzzle.accepts(move))


def test_the_shipped_puzzles_are_many_varied_and_legal():
    puzzles = shipped_puzzles()
    assert len({puzzle.key for puzzle in puzzles}) == len(puzzles) >= 300
    assert {puzzle.difficulty for puzzle in puzzles} == set(range(1, HARDEST + 1))
    assert sum(count >= 10 for count in Counter(p.theme for p in puzzles).values()) >= 5
    for puzzle in puzzles[::5]:
        legal = puzzle.deal.view().legal
        assert len(legal) > sum(map(puzzle.accepts, legal)) == len(puzzle.answers)


def test_a_proved_puzzle_accepts_exactly_the_moves_that_win():
    proved = [puzzle for puzzle in shipped_puzzles() if puzzle.proved]
    assert len(proved) > 30
    for puzzle in proved[::3]:
        view = puzzle.deal.view()
        assert all(puzzle.accepts(move) == Endgame(view).wins(move) for move in view.legal)


@pytest.mark.parametrize("index", [0, 150, -1])
def test_the_coach_agrees_with_a_puzzle_and_shows_a_wrong_answer_failing(index):
    puzzle = shipped_puzzles()[index]
    view, wrong = puzzle.deal.view(), wrong_move(puzzle)
    assert grade_move(view, puzzle.best).grade is Grade.BEST
    assert grade_move(view, wrong).grade >= Grade.MISTAKE
    good, bad = compare_lines(view, puzzle.best, wrong)
    assert good[0].view() == bad[0].view() == view
    assert bad[1] == bad[0].play(cards_of(wrong))
    assert good[-1].settlement().points[view.seat] > bad[-1].settlement().points[view.seat]


def test_a_position_at_any_table_survives_as_a_puzzle():
    rules = house("indonesia", seats=3, exchange=True)
    start = Deal.at(deal_out(rules, numbered_hands(rules, 2), winner=2, loser=0))
    deals = [
        start.play(start.view().hand[:1]),
        *(played_out(seed).rewound(5) for seed in range(12)),
    ]
    for deal in deals:
        made = Puzzle.at(deal, deal.view().legal[-1:], Theme.ORDER, 1, proved=False)
        puzzle = Puzzle.from_json(json.loads(json.dumps(made.to_json())))
        assert (puzzle, puzzle.deal.board) == (made, deal.board)
        assert puzzle.best == deal.view().legal[-1]


@settings(max_examples=60, deadline=None, derandomize=True)
@given(mutated(Puzzle.at(played_out(0).rewound(3), [None], Theme.ORDER, 1, False).to_json()))
def test_a_spoiled_puzzle_is_refused_or_playable(data):
    try:
        puzzle = Puzzle.from_json(data)
        best = puzzle.best
    except ValueError as error:
        assert str(error)
    else:
        assert best in puzzle.deal.view().legal
