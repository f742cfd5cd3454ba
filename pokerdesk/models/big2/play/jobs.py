"""The worker's jobs. Each imports what it needs, so that the window never waits for NumPy."""

from collections.abc import Sequence
from typing import NamedTuple

from pokerdesk.big2.board import Move
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.match import Player
from pokerdesk.big2.rules import Rules
from pokerdesk.big2.view import View
from pokerdesk.coach.cancellation import cancellable
from pokerdesk.coach.figures import Advice, Read
from pokerdesk.coach.grades import GradedMove
from pokerdesk.coach.rating import Mistake

TOP_MOVES = 3
"""A hint lists so many, and at most one more: the one played, or the one that its reason names."""


class Finding(NamedTuple):
    """What a review learns at one turn. Only a decision has more than its `chance` of winning."""

    chance: float
    verdict: GradedMove | None = None
    advice: tuple[Advice, ...] = ()
    mistake: Mistake | None = None
    reads: tuple[Read, ...] = ()
    over_expert: float = 0.0
    """The points that the move was worth beside the expert's."""


def warm_up(rules: Rules) -> None:
    """Load the expert and the coach for `rules`, ahead of the first move or hint."""
    from pokerdesk.coach.advice import preload

    preload(rules)


def advice(view: View, *played: Move, players: Sequence[Player] = ()) -> tuple[Advice, ...]:
    """Return the coach's advice on the top moves of `view` and on any that was `played`."""
    from pokerdesk.coach.advice import shortlist

    return tuple(shortlist(view, TOP_MOVES, *played, players=players))


def reads(view: View, players: Sequence[Player] = ()) -> tuple[Read, ...]:
    """Return the coach's read of each opponent in `view`."""
    from pokerdesk.coach import reads

    return reads.reads(view, players)


@cancellable
def verdict(view: View, move: Move, players: Sequence[Player] = ()) -> GradedMove:
    """Return the coach's verdict on `move` in `view`."""
    from pokerdesk.coach.grading import grade_move

    return grade_move(view, move, players)


@cancellable
def finding(
    deal: Deal, seat: int, move: Move, as_puzzle: bool, players: Sequence[Player] = ()
) -> Finding:
    """Review for `seat` the turn of `deal` at which `move` was made.

    With `as_puzzle`, a mistake of that seat is posed as one.
    """
    from pokerdesk.coach.analysis import analyse, win_chance
    from pokerdesk.coach.grading import grade_move
    from pokerdesk.coach.puzzle_making import mistake_to_practise

    view, winner = deal.view(seat), deal.board.winner
    chance = win_chance(view, players) if winner is None else float(winner == seat)
    if deal.over or deal.board.turn != seat or len(view.legal) == 1:
        return Finding(chance)
    graded = grade_move(view, move, players)
    mistake = mistake_to_practise(deal, move, players) if as_puzzle else None
    search, listed = analyse(view, players).search, advice(view, move, players=players)
    gain = search.points(move).mean - search.points(search.favourite).mean
    return Finding(chance, graded, listed, mistake, reads(view, players), gain)


@cancellable
def reason(view: View, move: Move, players: Sequence[Player] = ()) -> str:
    """Return what speaks for the good `move` in `view`, and the combinations that it keeps."""
    from pokerdesk.coach.advice import combinations_kept_text, reason_for
    from pokerdesk.coach.analysis import analyse

    analysis = analyse(view, players)
    chosen = analysis.candidate(move)
    return f"{reason_for(analysis, chosen).text} {combinations_kept_text(view, chosen)}".strip()


@cancellable
def lines(
    view: View, better: Move, worse: Move, players: Sequence[Player] = ()
) -> tuple[list[Deal], list[Deal]]:
    """Return how `better` and `worse` go on from `view`, in one guessed deal."""
    from pokerdesk.coach.lines import compare_lines

    return compare_lines(view, better, worse, players)
