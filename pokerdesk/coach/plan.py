"""A plan for a hand: the plays that empty it, in a good order."""

from collections.abc import Iterator
from functools import cache, lru_cache

from pokerdesk.big2.board import Move
from pokerdesk.big2.plays import Kind, Play
from pokerdesk.big2.view import View
from pokerdesk.bots.planner import Planner
from pokerdesk.bots.threats import Threats
from pokerdesk.coach.figures import PlanStep


class CoachPlanner(Planner):
    """Plans for `view` that count the cards: a play that nobody can beat is no burden."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._view = view
        self.can_be_beaten = cache(Threats.of(view).can_beat)

    def burden(self, play: Play) -> float:
        """Return how hard `play` is to get rid of."""
        return 0.1 + super().burden(play) if self.can_be_beaten(play) else 0.01

    def plan_after(self, move: Move) -> tuple[Play, ...]:
        """Return the plays of the best plan for what `move` leaves, in no order."""
        return self.plan(self._view.mask ^ (move.mask if move else 0))

    def singles_after(self, move: Move) -> list[Play]:
        """Return the singles in the `plan_after` `move`, the lowest first."""
        found = (play for play in self.plan_after(move) if play.kind is Kind.SINGLE)
        return sorted(found, key=lambda play: play.strength)

    def steps(self, move: Move) -> tuple[PlanStep, ...]:
        """Return `move`, unless it is a pass, and then the plays that empty the hand."""
        later = [*self._in_order(self.plan_after(move), move)]
        if len(later) > 1 and self._view.rules.is_banned_last(later[-1].mask):
            later.insert(0, later.pop())
        plays = [move, *later] if move else later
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
