"""The one analysis of a decision that hints, grades and graphs all read."""

from collections.abc import Sequence
from functools import lru_cache

from pokerdesk.big2.board import Move
from pokerdesk.big2.match import Player
from pokerdesk.big2.plays import Play
from pokerdesk.big2.view import View
from pokerdesk.bots.characters import habit_of
from pokerdesk.bots.endgame import Endgame
from pokerdesk.bots.search.estimate import Estimate
from pokerdesk.bots.search.rollouts import EXPERTS, Rollouts
from pokerdesk.bots.search.search import obvious_move
from pokerdesk.bots.styles import Habit
from pokerdesk.coach.calibration import calibrated
from pokerdesk.coach.cancellation import stop_if_cancelled
from pokerdesk.coach.choice import move_to_hint
from pokerdesk.coach.estimates import REMEMBERED, after_passes, estimates
from pokerdesk.coach.figures import Candidate

_GUESSES_OUT_OF_TURN, _LAPS_OUT_OF_TURN = 128, 2
"""The value network alone misjudges the last turns of a deal that experts would not have played."""


class Analysis:
    """What the seat to move in `view` can expect against `habits`; the same every time."""

    def __init__(self, view: View, habits: tuple[Habit, ...] = EXPERTS) -> None:
        self.view, self.habits = view, habits
        self._estimates = estimates(view, habits)
        self.search, self.is_close = self._estimates.search, self._estimates.is_close
        self.stake_scale, self.wins_by_force = self.search.stake_scale, self.search.wins_by_force
        self.obvious = obvious_move(view)
        """What a player would try first."""
        self._hinted = move_to_hint(view, self._estimates)
        moves = dict.fromkeys(each.move for each in (self._hinted, *self._estimates.serious))
        self.candidates = tuple(map(self.candidate, moves))
        """The serious moves, best first: forced wins, and then by expected points."""

    def candidate(self, move: Move) -> Candidate:
        """Return the figures of any legal `move`, with its cost beside the hinted one.

        A lead in points that was too small to decide the hint is not shown.
        """
        found, hinted = self._estimates.of(move), self._hinted
        cost = min(found.cost.mean, 0) + max(found.cost.mean - hinted.cost.mean, 0)
        points = found.points.mean - (hinted.cost.mean + cost - found.cost.mean)
        return found._replace(
            points=found.points._replace(mean=round(points, 6)),
            cost=Estimate(cost, self.search.gain(hinted.move, move).noise),
        )

    def with_next_lead(self, candidate: Candidate) -> Candidate:
        """Return `candidate` with the course that the hint will give if everyone passes on it."""
        if not (then := after_passes(self.view, candidate.move)):
            return candidate
        if lead := then.going_out:
            plays: tuple[Play, ...] = ()
        else:
            hinted = _analysis(then, self.habits).candidates[0]
            lead, plays = hinted.move, hinted.course.plays
        assert lead
        course = candidate.course._replace(plays=(lead, *plays), next_lead=lead)
        return candidate._replace(course=course)


def analyse(view: View, players: Sequence[Player] = ()) -> Analysis:
    """Return the analysis of `view`, whose seat is to play. Recent ones are remembered.

    `players` says who sits in each seat, here and throughout the coach. With none, experts do.
    """
    return _analysis(view, habits_at(view, players))


def win_chance(view: View, players: Sequence[Player] = ()) -> float:
    """Return the chance that the seat of `view` goes out first among `players`, whoever is to move.

    Under `places`, once another seat is out, it is the chance of being the next.
    """
    board = view.board
    if board.over or not view.hand:
        return float(view.seat in board.out)
    if len(view.legal) > 1:
        return analyse(view, players).candidates[0].win.mean
    return _chance_out_of_turn(view, habits_at(view, players))


def habits_at(view: View, players: Sequence[Player]) -> tuple[Habit, ...]:
    """Return how `players` play, counted from the seat of `view`, which plays on as the expert."""
    others = [habit_of(players[seat]) for seat in view.rules.seats_after(view.seat) if players]
    return (EXPERTS[0], *others, *EXPERTS)[: len(EXPERTS)]


def forget() -> None:
    """Drop every remembered analysis."""
    _analysis.cache_clear()
    estimates.cache_clear()
    _chance_out_of_turn.cache_clear()


_analysis = lru_cache(maxsize=REMEMBERED)(Analysis)


@lru_cache(maxsize=4 * REMEMBERED)
def _chance_out_of_turn(view: View, habits: tuple[Habit, ...]) -> float:
    if Endgame(view).is_won():
        return 1.0
    rollouts = Rollouts(view, _GUESSES_OUT_OF_TURN, habits, stop_if_cancelled)
    outcomes = rollouts.as_it_stands(_LAPS_OUT_OF_TURN)
    return calibrated(view, habits, outcomes.estimate(outcomes.wins)).mean
