"""A plan for a hand: the plays that empty it, in a good order."""

from collections.abc import Iterator
from functools import cache, lru_cache

import numpy as np

from pokerdesk.big2.board import Move
from pokerdesk.big2.plays import Kind, Play
from pokerdesk.big2.view import View
from pokerdesk.bots.batch.bits import card_bits
from pokerdesk.bots.planner import Planner
from pokerdesk.bots.search.rollouts import Outcomes
from pokerdesk.bots.threats import Threats
from pokerdesk.coach.figures import Candidate, Course, PlanStep

_SOON, _USUAL = 0.1, 0.4
"""Shares of the guessed deals."""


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

    def fewest_plays_after(self, move: Play) -> int:
        """Return the fewest plays that can empty the hand after `move`."""
        return len(self._shortest.plan(self._view.mask ^ move.mask))

    def fives_broken_by(self, move: Play) -> list[Play]:
        """Return the five-card hands of the hand's best plan that a shorter `move` takes from."""
        fives = (play for play in self.plan_after(None) if len(play.cards) == 5 > len(move.cards))
        return [play for play in fives if play.mask & move.mask]

    def singles_after(self, move: Move) -> list[Play]:
        """Return the singles in the `plan_after` `move`, the lowest first."""
        found = (play for play in self.plan_after(move) if play.kind is Kind.SINGLE)
        return sorted(found, key=lambda play: play.strength)

    def ordered(self, mask: int, last: Move) -> list[Play]:
        """Return the best plan for the cards of `mask`, in a good order to follow `last`."""
        plays = [*self._in_order(self.plan(mask), last)]
        if len(plays) > 1 and self._view.rules.is_banned_last(plays[-1].mask):
            plays.insert(0, plays.pop())
        return plays

    def steps(self, candidate: Candidate) -> tuple[PlanStep, ...]:
        """Return the move of `candidate`, unless it is a pass, and then the plays of its course."""
        plays = filter(None, [candidate.move, *candidate.course.plays])
        return tuple(PlanStep(play, not self.can_be_beaten(play)) for play in plays)

    def _in_order(self, plays: tuple[Play, ...], last: Move) -> Iterator[Play]:
        """Yield each weak play and then a winner of its size, keeping one weak play for the end."""
        ordered = sorted(plays, key=lambda play: (-len(play.cards), play.strength))
        weak = [play for play in ordered if self.can_be_beaten(play)]
        sure = [play for play in ordered if play not in weak]
        while len(weak) > 1:
            regains = (p for p in sure if last and self.can_be_beaten(last) and p.beats(last))
            if last := next(regains, None):
                sure.remove(last)
            else:
                last = weak.pop(0)
            yield last
        yield from sure
        yield from weak


@lru_cache(maxsize=2)
def planner_for(view: View) -> CoachPlanner:
    """Return the planner of `view`. Its reasons and plans share one, as a rich hand is slow."""
    return CoachPlanner(view)


def course_of(view: View, move: Move, outcomes: Outcomes) -> Course:
    """Return what the seat of `view` usually plays after `move`, in the deals of `outcomes`.

    The deals that it wins count most, since only they show the whole hand played. Cards that it
    plays in no usual way are left to the planner.
    """
    planner, later = planner_for(view), outcomes.later
    weights = outcomes.weights * (outcomes.wins + 0.05)
    weights, left = weights / weights.sum(), view.mask ^ (move.mask if move else 0)
    masks, which = np.unique(later, return_inverse=True)
    shares = np.bincount(which.ravel(), np.repeat(weights, later.shape[1]))
    usual = dict(zip(masks.tolist(), shares, strict=True))
    combinations = [p for p in view.plays if len(p.cards) > 1 and usual.get(p.mask, 0) >= _USUAL]
    kept = []
    for play in sorted(combinations, key=lambda play: -usual[play.mask]):
        if not play.mask & ~left:
            kept.append(play)
            left ^= play.mask
    plays = planner.ordered(left, move)
    for play in [*plays]:  # a pair that is usually split is shown split
        singles = [p for p in view.plays if p.kind is Kind.SINGLE and p.mask & play.mask]
        if play.kind is Kind.PAIR and any(usual.get(p.mask, 0) > 1 - _USUAL for p in singles):
            plays.remove(play)
            plays += singles

    def usual_turn(play: Play) -> float:
        played = later & play.mask != 0
        never = np.count_nonzero(later, axis=1) + 1
        return float(weights @ np.where(played.any(axis=1), played.argmax(axis=1), never))

    firsts = outcomes.weights @ card_bits(later[:, 0]) / outcomes.weights.sum()
    soon = sum(1 << int(place) for place in np.flatnonzero(firsts >= _SOON))
    course = Course(tuple(sorted([*kept, *plays], key=usual_turn)), soon)
    if not outcomes.ended.all():
        return course
    unplayed = view.mask ^ (move.mask if move else 0) ^ later.sum(axis=1)
    caught = outcomes.weights @ card_bits(unplayed) / outcomes.weights.sum()
    return course._replace(caught={c: float(caught[view.rules.place[c]]) for c in view.hand})


def leading_with(view: View, candidate: Candidate, lead: Play) -> Candidate:
    """Return `candidate`, a move of `view`, with `lead` as the next play of its course."""
    course = candidate.course
    whole = [play for play in course.plays if not play.mask & lead.mask]
    split = sum(play.mask for play in course.plays if play.mask & lead.mask) ^ lead.mask
    plays = lead, *whole, *planner_for(view).ordered(split, None)
    course = course._replace(plays=plays, soon=course.soon | lead.mask, next_lead=lead)
    return candidate._replace(course=course)
