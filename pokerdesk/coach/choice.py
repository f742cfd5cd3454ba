"""Which move to hint, of several that are level on points: the one that is plainest to learn."""

from collections.abc import Iterator, Sequence

from pokerdesk.big2.board import Move
from pokerdesk.big2.plays import Kind, Play
from pokerdesk.big2.view import View
from pokerdesk.coach.estimates import Estimates
from pokerdesk.coach.figures import Candidate
from pokerdesk.coach.reasons.alternatives import natural_alternative
from pokerdesk.coach.reasons.changes import reverses_a_pass
from pokerdesk.coach.reasons.combinations import kinds_lost
from pokerdesk.coach.reasons.measures import SURER, unseen_above
from pokerdesk.coach.reasons.prices import price
from pokerdesk.coach.reasons.purpose import purpose
from pokerdesk.coach.reasons.shedding import ShedReasons

_DECISIVE, _LARGE, _SMALL, _SLIGHT = 2.0, 0.8, 0.4, 0.1
"""What a drawback counts for against a move, in points at the default stakes."""


def move_to_hint(view: View, estimates: Estimates) -> Candidate:
    """Return the move with the fewest drawbacks, of those in `view` that score about the most."""
    top, *others = estimates.serious
    if top.forced or view.going_out:
        return top
    others += map(estimates.of, _equal_that_breaks_less(view, top.move))
    close = [top, *filter(estimates.is_close, others)]

    def worse_by(each: Candidate) -> float:
        drawbacks = _drawbacks(view, estimates, each, close)
        return each.cost.mean / estimates.search.stake_scale + sum(drawbacks)

    return min(close, key=worse_by) if len(close) > 1 else top


def _equal_that_breaks_less(view: View, move: Move) -> list[Play]:
    """Any play that is just as hard to beat as `move`, and spares more kinds of five-card hand."""
    if not move or (len(move.cards) > 3 and move.kind is not Kind.STRAIGHT):
        return []
    alike = (play for play in view.legal if play and play.kind is move.kind)
    if move.kind is Kind.STRAIGHT:
        equals = [play for play in alike if play.strength == move.strength]
    else:
        equals = [p for p in alike if unseen_above(view, p.key) == unseen_above(view, move.key)]
    best = min([move, *equals], key=lambda play: len(kinds_lost(view, play)))
    return [] if best == move else [best]


def _drawbacks(
    view: View, estimates: Estimates, chosen: Candidate, close: Sequence[Candidate]
) -> Iterator[float]:
    """Yield the weight of each thing that a hint for `chosen`, among the `close`, must excuse."""
    move, serious = chosen.move, estimates.serious
    other = estimates.of(natural_alternative(view, chosen, serious, view.legal))
    yield _DECISIVE * any(each.win.mean >= chosen.win.mean + SURER for each in close)
    yield _LARGE * (purpose(view, chosen, other) is None)
    yield _SMALL * len(price(view, chosen, serious))
    if not move:
        yield _SMALL  # a later hint will have to say why the waiting is over
        return
    yield _SLIGHT * len(kinds_lost(view, move))
    if 1 in view.opponent_counts and move.kind is Kind.SINGLE:
        yield _LARGE * (move.key != view.hand[-1])
    if None in view.legal:
        passing = estimates.of(None)
        yield _LARGE * reverses_a_pass(view, chosen, passing)
        yield _SMALL * any(ShedReasons(view, chosen, passing).lower_free_answers(move))
