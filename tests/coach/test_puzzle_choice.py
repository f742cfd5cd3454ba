from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from pokerdesk.coach.puzzle_choice import REST, puzzles_in_turn
from pokerdesk.coach.puzzle_rating import PuzzleTry, chance_to_solve, puzzle_record
from pokerdesk.coach.puzzles import shipped_puzzles


@pytest.mark.parametrize("skill", [600, 1650])
def test_the_puzzles_find_a_players_level_and_no_two_in_a_row_are_alike(skill):
    rng, served, tries = Random(skill), [], []
    for _ in range(40):
        rating, done = puzzle_record(tries).rating, {each.key for each in tries}
        served.append(puzzle := puzzles_in_turn([], shipped_puzzles(), rating, served, done)[0])
        solved = rng.random() < chance_to_solve(skill, puzzle.rating)
        tries.append(PuzzleTry(puzzle.key, solved, puzzle.rating))
    assert len({puzzle.key for puzzle in served}) == 40
    assert abs(mean(puzzle.rating for puzzle in served[20:]) - skill) < 200
    for one, other in pairwise(served):
        assert one.theme != other.theme and one.answer_size != other.answer_size


def test_own_mistakes_take_every_other_turn_and_come_back_after_a_rest():
    shipped, served = shipped_puzzles()[2:60], []
    own = [replace(puzzle, rating=None) for puzzle in shipped_puzzles()[:2]]
    for _ in range(REST + 2):
        served.append(puzzles_in_turn(own, shipped, 1000, served, ())[0])
    assert [turn for turn, puzzle in enumerate(served) if puzzle in own] == [0, 2, REST + 1]


def test_solved_puzzles_come_only_when_no_other_is_left():
    *solved, last = shipped = shipped_puzzles()[:30]
    done = {puzzle.key for puzzle in solved}
    assert puzzles_in_turn([], shipped, 1000, [], done)[0] == last
    assert puzzles_in_turn([], shipped, 1000, [last], done)[0] in solved


def test_a_rating_is_provisional_for_ten_rated_tries_and_every_try_counts_for_the_run():
    tries = [PuzzleTry("own", True)] * 3 + [PuzzleTry("new", False, 1000)]
    assert puzzle_record(tries) == (900, 1, 0, 3)
    assert puzzle_record(tries * 9).provisional
    assert not puzzle_record(tries * 10).provisional
