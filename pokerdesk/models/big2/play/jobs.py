"""The worker's jobs. Each imports what it needs, so that the window never waits for NumPy."""

from typing import NamedTuple

from pokerdesk.big2.board import Move
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.rules import Rules
from pokerdesk.big2.view import View
from pokerdesk.coach.cancellation import cancellable
from pokerdesk.coach.figures import Advice
from pokerdesk.coach.grades import Grade, GradedMove
from pokerdesk.coach.rating import Mistake
from pokerdesk.coach.themes import Theme

TOP_MOVES = 3
"""A hint lists so many, and at most one more: the one played, or the one that its reason names."""


class Finding(NamedTuple):
    """What a review learns at one turn. Only a decision has more than its `chance` of winning."""

    chance: float
    verdict: GradedMove | None = None
    advice: tuple[Advice, ...] = ()
    mistake: Mistake | None = None


def warm_up(rules: Rules) -> None:
    """Load the expert and the coach for `rules`, ahead of the first move or hint."""
    from pokerdesk.coach.advice import preload

    preload(rules)


def advice(view: View, *played: Move) -> tuple[Advice, ...]:
    """Return the coach's advice on the top moves of `view` and on any that was `played`."""
    from pokerdesk.coach.advice import shortlist

    return tuple(shortlist(view, TOP_MOVES, *played))


@cancellable
def verdict(view: View, move: Move) -> GradedMove:
    """Return the coach's verdict on `move` in `view`."""
    from pokerdesk.coach.grading import grade_move

    return grade_move(view, move)


@cancellable
def finding(deal: Deal, seat: int, move: Move, as_puzzle: bool) -> Finding:
    """Review for `seat` the turn of `deal` at which `move` was made.

    With `as_puzzle`, a mistake of that seat is posed as one.
    """
    from pokerdesk.coach.analysis import analyse, win_chance
    from pokerdesk.coach.grading import grade_move
    from pokerdesk.coach.puzzle_making import make_puzzle

    view, winner = deal.view(seat), deal.board.winner
    chance = win_chance(view) if winner is None else float(winner == seat)
    if deal.over or deal.board.turn != seat or len(view.legal) == 1:
        return Finding(chance)
    graded, mistake = grade_move(view, move), None
    if as_puzzle and graded.grade >= Grade.MISTAKE:
        puzzle = make_puzzle(deal, graded.theme or Theme.ORDER)
        mistake = Mistake(puzzle, graded.cost / analyse(view).stake_scale)
    return Finding(chance, graded, advice(view, move), mistake)


@cancellable
def reason(view: View, move: Move) -> str:
    """Return what speaks for the good `move` in `view`."""
    from pokerdesk.coach.advice import best_reason
    from pokerdesk.coach.analysis import analyse

    analysis = analyse(view)
    return best_reason(analysis, analysis.candidate(move))


@cancellable
def lines(view: View, better: Move, worse: Move) -> tuple[list[Deal], list[Deal]]:
    """Return how `better` and `worse` go on from `view`, in one guessed deal."""
    from pokerdesk.coach.lines import compare_lines

    return compare_lines(view, better, worse)
