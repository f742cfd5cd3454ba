"""Turns a search into the figures of each move: its points, its chance and what follows it."""

from functools import lru_cache

from pokerdesk.big2.board import Move
from pokerdesk.big2.view import View
from pokerdesk.bots.search.estimate import Estimate
from pokerdesk.bots.search.search import Search
from pokerdesk.bots.styles import Habit
from pokerdesk.coach.calibration import calibrated, points_for_added_wins
from pokerdesk.coach.cancellation import stop_if_cancelled
from pokerdesk.coach.figures import Candidate
from pokerdesk.coach.plan import course_of
from pokerdesk.coach.reasons.measures import SURER

_CLOSE_POINTS, _CLOSE_AT_MOST = 0.5, 1.0
"""Moves within so many points of the best, at the default stakes, are as good; or within the noise,
up to the second figure."""
_END_NEAR = 5
"""An opponent with so few cards may go out in one play."""
REMEMBERED = 64
"""Enough positions for a deal, so that its review and its rating find them all."""


class Estimates:
    """The figures of the moves of `view` against `habits`. Costs are beside the top scorer."""

    def __init__(self, view: View, habits: tuple[Habit, ...]) -> None:
        self._view, self._habits = view, habits
        self.search = Search(view, habits, stop_if_cancelled)
        self._weighed: dict[Move, Candidate] = {}
        self._order: list[Move] = []

    @property
    def serious(self) -> list[Candidate]:
        """The serious moves and any pass: forced wins first, and then by expected points."""
        moves = map(self.of, self._best_first)
        return sorted(moves, key=lambda each: (not each.forced, each.cost.mean))

    def of(self, move: Move) -> Candidate:
        """Return the figures of any legal `move`, from the same guesses as the serious ones."""
        if move not in self._weighed:
            search, best = self.search, self._best_first[0]
            outcomes, forced = search.outcomes(move), search.wins_by_force(move)
            points, win = self._figures(move)
            win = Estimate(1.0, 0.0) if forced else calibrated(self._view, self._habits, win)
            # Where it never wins, the correction of the chance has nothing to add to its points.
            added, can_win = self._points_for_added_wins(), win.mean > 0
            points = points._replace(mean=points.mean + added * can_win)
            lost = self._figures(best)[0].mean + added - points.mean
            cost = Estimate(round(lost, 9), search.gain(best, move).noise)
            lead, late = (outcomes.estimate(e).mean for e in (outcomes.leads, outcomes.too_late))
            course = course_of(self._view, move, outcomes, forced)
            win = win if forced else win._replace(mean=min(win.mean, 1 - late))
            stakes = outcomes.points_if(outcomes.wins), outcomes.points_if(1 - outcomes.wins)
            self._weighed[move] = Candidate(
                move, points, win, lead, cost, forced, course, late, *stakes
            )
        return self._weighed[move]

    def is_close(self, other: Candidate) -> bool:
        """Return whether the cost of `other` is too small to count, and it is no less sure."""
        least, most = (each * self.search.stake_scale for each in (_CLOSE_POINTS, _CLOSE_AT_MOST))
        as_sure = other.forced == self.of(self._best_first[0]).forced
        return as_sure and other.cost.mean <= min(max(other.cost.noise, least), most)

    @property
    def _best_first(self) -> list[Move]:
        def order(move: Move) -> tuple[bool, float]:
            return not self.search.wins_by_force(move), -self._figures(move)[0].mean

        # Not a `cached_property`: in Python 3.11 that holds one lock for all instances, so a job
        # that was paused in here would block every other.
        if not self._order:
            passing = [None] if None in self._view.legal else []
            self._order = sorted(dict.fromkeys([*self.search.moves, *passing]), key=order)
        return self._order

    def _figures(self, move: Move) -> tuple[Estimate, Estimate]:
        """The points and the chance after `move`, in guessed deals that the expert plays on.

        A move that is sure to take the lead, or late in the deal to keep it, also gets what the
        coach gains over the expert with that lead. Otherwise a hint could say 6%, and the very next
        one 99%.
        """
        search, view = self.search, self._view
        points, win = search.points(move), search.win(move)
        looks_ahead = view.board.to_beat or min(view.opponent_counts) <= _END_NEAR
        is_open = not search.wins_by_force(search.moves[0]) and search.outcomes(move).leads.all()
        if looks_ahead and is_open and (then := after_passes(view, move)) and not then.going_out:
            after = estimates(then, self._habits).search
            best, usual = after.moves[0], after.favourite
            if (gain := after.gain(best, usual)).is_positive:
                points = points._replace(mean=points.mean + gain.mean)
            if after.wins_by_force(best):
                win = Estimate(1.0, 0.0)
            elif (lead := self._surest_of_the_best(after)) != usual:
                win = after.win(lead)
        return points, win

    def _surest_of_the_best(self, search: Search) -> Move:
        """The top scorer of `search`, or a close move that wins clearly more often."""

        def chance(move: Move) -> float:
            return calibrated(search.view, self._habits, search.win(move)).mean

        best = search.moves[0]
        least = search.points(best).mean - _CLOSE_POINTS * search.stake_scale
        surest = max((m for m in search.moves if search.points(m).mean >= least), key=chance)
        return surest if chance(surest) >= chance(best) + SURER else best

    def _points_for_added_wins(self) -> float:
        """What the best move's corrected chance adds to the points."""
        best, usual = self._best_first[0], self.search.outcomes(self.search.favourite)
        if self.search.wins_by_force(best):
            return 0.0
        return points_for_added_wins(self._view, self._habits, self._figures(best)[1], usual)


estimates = lru_cache(maxsize=REMEMBERED)(Estimates)
"""Returns the `Estimates` of a view and habits. Recent ones are remembered."""


def after_passes(view: View, move: Move) -> View | None:
    """Return what `view` becomes once everyone has passed on `move`, if it has a lead to make."""
    if not move or move.mask == view.mask:
        return None
    board = view.board.after(move)
    while board.to_beat:
        board = board.after(None)
    return View(board, view.seat, view.rules.cards(view.mask ^ move.mask), view.exchange)
