from itertools import pairwise
from random import Random

import pytest

from pokerdesk.big2.board import cards_of
from pokerdesk.coach.defence import best_defence, refutation, winning_moves
from pokerdesk.coach.puzzles import shipped_puzzles
from tests.helpers import play_of, position


def check_line(line, deal):
    """The line begins as the player sees `deal`, deals no card twice, and every turn is legal."""
    assert line[0].view() == deal.view()
    hands = [line[0].hand(seat) for seat in range(deal.board.rules.seats)]
    assert tuple(map(len, hands)) == deal.board.counts
    assert len({card for hand in hands for card in hand}) == sum(deal.board.counts)
    for before, after in pairwise(line):
        assert before.play(cards_of(after.board.history[-1].play)) == after


@pytest.mark.parametrize("seed", range(6))
def test_any_winning_moves_win_against_the_defence_and_the_others_are_refuted(seed):
    rng = Random(seed)
    puzzle = rng.choice([puzzle for puzzle in shipped_puzzles() if puzzle.proved])
    deal, view = puzzle.deal, puzzle.deal.view()
    for move in view.legal:
        line = refutation(deal, move)
        assert (line is None) == puzzle.accepts(move)
        if line:
            check_line(line, deal)
            assert line[-1].board.winner not in (None, view.seat)
    while not deal.over:
        line = best_defence(deal, rng.choice(winning_moves(deal.view())))
        check_line(line, deal)
        deal = line[-1]
    assert deal.board.winner == view.seat


def test_the_defence_holds_whichever_unseen_card_hurts():
    deal = position("4c 9c", "3c", "Kd 5s")
    line = refutation(deal, play_of("9c", deal.board.rules))
    assert (line[-1].board.winner, line[0].hand(1)[0].code) == (1, "Kd")
