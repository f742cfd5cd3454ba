"""The worker's jobs. Each imports what it needs, so that the window never waits for NumPy."""

from typing import NamedTuple

from pokerdesk.big2.board import Move
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.rules import Rules
from pokerdesk.big2.view import View
from pokerdesk.coach.cancellation import cancellable
from pokerdesk.coach.figures import Advice, Candidate
from pokerdesk.coach.grades import Grade, GradedMove, move_name
from pokerdesk.coach.rating import Mistake
from pokerdesk.coach.themes import Theme
from pokerdesk.text import tr

HINTS_SHOWN = 3


class Finding(NamedTuple):
    """What a review learns at one turn. Only a decision has more than its `chance` of winning."""

    chance: float
    verdict: GradedMove | None = None
    advice: tuple[Advice, ...] = ()
    mistake: Mistake | None = None


def warm_up(rules: Rules) -> None:
    """Load the expert and the coach for `rules`, ahead of the first move or hint."""
    from pokerdesk.coach.advice import prepare

    prepare(rules)


def advice(view: View) -> list[Advice]:
    """Return the coach's advice on the serious moves of `view`, best first."""
    from pokerdesk.coach.advice import advise

    return advise(view)


@cancellable
def verdict(view: View, move: Move) -> GradedMove:
    """Return the coach's verdict on `move` in `view`."""
    from pokerdesk.coach.grading import judge

    return judge(view, move)


@cancellable
def finding(deal: Deal, seat: int, move: Move, as_puzzle: bool) -> Finding:
    """Review for `seat` the turn of `deal` at which `move` was made.

    With `as_puzzle`, a mistake of that seat is posed as one.
    """
    from pokerdesk.coach.analysis import analyse, win_chance
    from pokerdesk.coach.grading import judge
    from pokerdesk.coach.posing import pose

    view, winner = deal.view(seat), deal.board.winner
    chance = win_chance(view) if winner is None else float(winner == seat)
    if deal.over or deal.board.turn != seat or len(view.legal) == 1:
        return Finding(chance)
    graded, mistake = judge(view, move), None
    if as_puzzle and graded.grade >= Grade.MISTAKE:
        puzzle = pose(deal, graded.theme or Theme.ORDER)
        mistake = Mistake(puzzle, graded.cost / analyse(view).point)
    return Finding(chance, graded, _top_moves(view, move, graded), mistake)


@cancellable
def reason(view: View, move: Move) -> str:
    """Return what speaks for the good `move` in `view`."""
    from pokerdesk.coach.advice import best_reason
    from pokerdesk.coach.analysis import analyse

    analysis = analyse(view)
    return best_reason(analysis, analysis.candidate(move))


@cancellable
def lines(view: View, better: Move, worse: Move) -> tuple[list[Deal], list[Deal]]:
    """Return how `better` and `worse` go on from `view`, in one likely deal."""
    from pokerdesk.coach.lines import compare_lines

    return compare_lines(view, better, worse)


def _top_moves(view: View, played: Move, graded: GradedMove) -> tuple[Advice, ...]:
    """The best moves, with the one `played` if it earns a place that the coach had not given it."""
    from pokerdesk.coach.analysis import analyse
    from pokerdesk.coach.plan import planner_for

    def rank(candidate: Candidate) -> tuple[bool, float]:
        return not candidate.forced, -candidate.points.mean

    analysis, top = analyse(view), advice(view)[:HINTS_SHOWN]
    made, best = analysis.candidate(played), graded.grade is Grade.BEST
    if made not in (each.candidate for each in top) and (
        best or rank(made) < rank(top[-1].candidate)
    ):
        text = "{why}" if best else tr("Better: {move}. {why}")
        why = text.format(move=move_name(graded.better), why=graded.why)
        top[-1] = Advice(made, analysis.is_close(made), why, planner_for(view).steps(played))
    return tuple(sorted(top, key=lambda each: rank(each.candidate)))
