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
from pokerdesk.coach.puzzle_judging import Wrong, judge_move
from pokerdesk.coach.puzzles import Puzzle, shipped_puzzles
from pokerdesk.coach.themes import Theme
from pokerdesk.training.puzzle_checks import clear_answers, rating_of
from tests.helpers import house, played_out
from tests.strategies import mutated

HANDS = [
    "3s 4c 4s 5s 5h 9h Ts Th Jd Qs Qh Kc 2c",
    "3c 5d 6c 6s 6d 7s 8c 9d Jh Ac As Ah Ad",
    "3d 4h 4d 5c 7h 7d 8s 8h Jc Qc Qd Kh 2h",
    "3h 6h 7c 8d 9c 9s Tc Td Js Ks Kd 2s 2d",
]
TURNS = (
    "3c, 3d, 9c, 2c, pass, pass, 2s, pass, pass, 2h, pass, pass, pass, 4h 4d, Ks Kd, pass, Ac "
    "As, pass, pass, pass, 6c 6s, 7h 7d, pass, Ts Th, Ah Ad, pass, pass, pass, 5d 6d 7s 8c 9d, "
    "pass, 6h 7c 8d 9s Tc, pass, pass, pass, 2d, pass, pass, pass, Js, Kc, pass, Kh, pass, "
    "pass, pass, Qc Qd, pass, pass, pass, 8s 8h, pass, Qs Qh, pass, pass, pass, 4c 4s, pass, "
    "pass, pass, 5s 5h, pass, pass, pass"
)
"""Seat 0 leads from 3s 9h Jd, and only the passes speak for the jack."""


def wrong_move(puzzle):
    return next(move for move in puzzle.deal.view().legal if not puzzle.accepts(move))


def test_the_shipped_puzzles_are_many_varied_and_mostly_from_the_middle_of_a_deal():
    puzzles = shipped_puzzles()
    assert len({puzzle.key for puzzle in puzzles}) == len(puzzles) >= 1000
    assert min(Counter(puzzle.theme for puzzle in puzzles)[theme] for theme in Theme) >= 10
    bands = Counter(puzzle.rating // 200 for puzzle in puzzles)
    assert min(bands[rating // 200] for rating in range(400, 1800, 200)) >= 30
    sample = puzzles[::20]
    for puzzle in sample:
        legal = puzzle.deal.view().legal
        assert len(legal) >= 2 * sum(map(puzzle.accepts, legal)) == 2 * len(puzzle.answers)
    middle = [p for p in sample if len(p.deal.view().hand) >= 6 and p.deal.board.history]
    assert len(middle) > 0.75 * len(sample)


def test_a_released_puzzle_keeps_the_key_that_players_have_stored():
    assert "df2eb6874a96" in {puzzle.key for puzzle in shipped_puzzles()}


def test_a_proved_puzzle_accepts_exactly_the_moves_that_win():
    for puzzle in [puzzle for puzzle in shipped_puzzles() if puzzle.proved][::40]:
        view = puzzle.deal.view()
        assert all(puzzle.accepts(move) == Endgame(view).wins(move) for move in view.legal)


@pytest.mark.parametrize("index", [0, -1])
def test_the_checks_give_a_puzzle_again_and_a_wrong_answer_is_shown_failing(index):
    puzzle = [puzzle for puzzle in shipped_puzzles() if not puzzle.proved][index]
    view, wrong = puzzle.deal.view(), wrong_move(puzzle)
    answers = clear_answers(view, puzzle.best)
    assert answers == [
        puzzle.best,
        *(m for m in view.legal if puzzle.accepts(m) and m != puzzle.best),
    ]
    assert rating_of([(view, answers)]) == puzzle.rating
    good, bad = judge_move(puzzle, wrong).lines
    assert good[0].view() == bad[0].view() == view
    assert bad[1] == bad[0].play(cards_of(wrong))
    assert good[-1].settlement().points[view.seat] > bad[-1].settlement().points[view.seat]


def test_an_answer_that_rests_on_earlier_turns_is_neither_mined_nor_insisted_on():
    stored = {"rules": {"preset": "puso-dos"}, "hands": HANDS, "leader": None, "odd_card": ""}
    stored |= {"turns": TURNS, "answers": ["Jd"], "theme": "last-cards", "proved": False}
    own = Puzzle.from_json(stored | {"rating": None})
    view = own.deal.view()
    low, nine, _ = view.legal
    assert grade_move(view, nine).grade >= Grade.MISTAKE
    assert clear_answers(view, own.best) is None
    assert judge_move(own, nine).why.startswith("On the cards shown, that is as good")
    assert isinstance(judge_move(own, low), Wrong)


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
