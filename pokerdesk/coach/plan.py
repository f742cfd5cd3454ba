"""A plan for a hand: the plays that empty it, in a good order."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

import numpy as np

from pokerdesk.big2.board import Move
from pokerdesk.big2.plays import Play
from pokerdesk.big2.view import View
from pokerdesk.bots.batch.bits import Floats, Ints
from pokerdesk.bots.planner import Planner
from pokerdesk.bots.search.rollouts import Outcomes
from pokerdesk.bots.threats import Threats
from pokerdesk.coach.figures import Candidate, Course, PlanStep

_USUAL = 0.4
"""A share of the guessed deals."""


class _ShortestPlanner(Planner):
    def burden(self, play: Play) -> float:
        return 1


class CoachPlanner(Planner):
    """Plans for `view` that count the cards: a play that nobody can beat is no burden."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._view, self._shortest = view, _ShortestPlanner(view)
        self.can_be_beaten = cache(Threats.of(view).can_beat)

    def burden(self, play: Play) -> float:
        """Return how hard `play` is to get rid of."""
        return 0.1 + super().burden(play) if self.can_be_beaten(play) else 0.01

    def plan_after(self, move: Move) -> tuple[Play, ...]:
        """Return the plays of the best plan for what `move` leaves, in no order."""
        return self.plan(self._view.mask ^ (move.mask if move else 0))

    def shortest_plan_after(self, move: Move) -> tuple[Play, ...]:
        """Return the fewest plays that can empty the hand after `move`."""
        return self._shortest.plan(self._view.mask ^ (move.mask if move else 0))

    def ordered(self, mask: int, last: Move) -> list[Play]:
        """Return the best plan for the cards of `mask`, in a good order to follow `last`."""
        return self.in_order(self.plan(mask), last)

    def in_order(self, plays: Iterable[Play], last: Move) -> list[Play]:
        """Return `plays` in a good order to follow `last`."""
        ordered = [*self._weak_then_sure(plays, last)]
        if len(ordered) > 1 and self._view.rules.is_banned_last(ordered[-1].mask):
            ordered.insert(0, ordered.pop())
        return ordered

    def steps(self, candidate: Candidate) -> tuple[PlanStep, ...]:
        """Return the move of `candidate`, unless it is a pass, and then the plays of its course."""
        plays = filter(None, [candidate.move, *candidate.course.plays])
        return tuple(PlanStep(play, not self.can_be_beaten(play)) for play in plays)

    def _weak_then_sure(self, plays: Iterable[Play], last: Move) -> Iterator[Play]:
        """Yield each weak play and then a winner of its size, keeping one weak play for the end."""
        ordered = sorted(plays, key=lambda play: (-len(play.cards), play.strength))
        weak = [play for play in ordered if self.can_be_beaten(play)]
        sure = [play for play in ordered if play not in weak]
        while True:
            regains = (p for p in sure if last and self.can_be_beaten(last) and p.beats(last))
            if last := next(regains, None):
                sure.remove(last)
            elif len(weak) > 1:
                last = weak.pop(0)
            else:
                break
            yield last
        yield from sure
        yield from weak


@lru_cache(maxsize=2)
def planner_for(view: View) -> CoachPlanner:
    """Return the planner of `view`. Its reasons and plans share one, as a rich hand is slow."""
    return CoachPlanner(view)


def course_of(view: View, move: Move, outcomes: Outcomes, is_forced: bool) -> Course:
    """Return what the seat of `view` usually plays after `move`, in the deals of `outcomes`.

    The deals that it wins count most, since only they show the whole hand played. Cards that it
    plays in no usual way are left to the planner. If the win `is_forced`, so are the order and any
    plan with fewer weak plays: the guessed deals are played without the solver, and may risk it.
    """
    planner, later = planner_for(view), outcomes.later
    weights = outcomes.weights * (outcomes.wins + 0.05)
    weights, left = weights / weights.sum(), view.mask ^ (move.mask if move else 0)
    usual = _shares(later.ravel(), np.repeat(weights, later.shape[1]))
    combinations = [p for p in view.plays if len(p.cards) > 1 and usual.get(p.mask, 0) >= _USUAL]
    singles = [p for p in view.plays if len(p.cards) == 1 and usual.get(p.mask, 0) > 1 - _USUAL]
    kept = []
    for play in sorted(combinations + singles, key=lambda play: -usual[play.mask]):
        if not play.mask & ~left:
            kept.append(play)
            left ^= play.mask

    def usual_turn(play: Play) -> float:
        played = later & play.mask != 0
        never = np.count_nonzero(later, axis=1) + 1
        return float(weights @ np.where(played.any(axis=1), played.argmax(axis=1), never))

    plays = sorted([*kept, *planner.ordered(left, move)], key=usual_turn)
    if is_forced:
        plans = plays, planner.plan_after(move)
        plays = planner.in_order(min(plans, key=lambda p: sum(map(planner.can_be_beaten, p))), move)
    course = Course(tuple(plays))
    if not outcomes.ended.all():
        return course
    weights = outcomes.weights / outcomes.weights.sum()
    return course._replace(trick_winners=_shares(outcomes.trick_winners, weights))


def _shares(masks: Ints, weights: Floats) -> dict[int, float]:
    """The total of `weights` for each of the different `masks`."""
    different, which = np.unique(masks, return_inverse=True)
    return dict(zip(different.tolist(), np.bincount(which, weights).tolist(), strict=True))
