"""Estimates the points and the chance of winning after each move, for hints, grades and graphs."""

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
from pokerdesk.bots.search.search import Search, obvious_move
from pokerdesk.bots.styles import Habit
from pokerdesk.coach.calibration import calibrated, points_for_added_wins
from pokerdesk.coach.cancellation import stop_if_cancelled
from pokerdesk.coach.figures import Candidate
from pokerdesk.coach.plan import course_of

_CLOSE_POINTS, _CLOSE_AT_MOST = 0.3, 1.0
"""Moves within so many points of the best, at the default stakes, are as good; or within the noise,
up to the second figure."""
_GUESSES_OUT_OF_TURN, _LAPS_OUT_OF_TURN = 128, 2
"""The value network alone misjudges the last turns of a deal that experts would not have played."""
_END_NEAR = 5
"""An opponent with so few cards may go out in one play."""
_REMEMBERED = 64
"""Enough analyses for a deal, so that its review and its rating find them all."""


class Analysis:
    """What the seat to move in `view` can expect against `habits`; the same every time."""

    def __init__(self, view: View, habits: tuple[Habit, ...] = EXPERTS) -> None:
        self.view, self.habits = view, habits
        self.search = Search(view, habits, stop_if_cancelled)
        self.stake_scale, self.wins_by_force = self.search.stake_scale, self.search.wins_by_force
        self.obvious = obvious_move(view)
        """What a player would try first."""
        self._weighed: dict[Move, Candidate] = {}
        self._order: list[Move] = []

    @property
    def candidates(self) -> tuple[Candidate, ...]:
        """The serious moves, best first: forced wins, and then by expected points."""
        return tuple(map(self.candidate, self._best_first))

    def candidate(self, move: Move) -> Candidate:
        """Return the figures of any legal `move`, from the same guesses as the serious ones."""
        if move not in self._weighed:
            search, best = self.search, self._best_first[0]
            outcomes, forced = search.outcomes(move), search.wins_by_force(move)
            points, win = self._figures(move)
            win = Estimate(1.0, 0.0) if forced else calibrated(self.view, self.habits, win)
            lost = self._figures(best)[0].mean - points.mean
            cost = Estimate(lost, search.gain(best, move).noise)
            if not outcomes.too_late.all():  # else no turn is left in which to do better
                points = points._replace(mean=points.mean + self._points_for_added_wins())
            lead, late = (outcomes.estimate(e).mean for e in (outcomes.leads, outcomes.too_late))
            course = course_of(self.view, move, outcomes)
            win = win if forced else win._replace(mean=min(win.mean, 1 - late))
            self._weighed[move] = Candidate(move, points, win, lead, cost, forced, course, late)
        return self._weighed[move]

    def is_close(self, other: Candidate) -> bool:
        """Return whether `other` is about as good as the best move."""
        least, most = (points * self.stake_scale for points in (_CLOSE_POINTS, _CLOSE_AT_MOST))
        as_sure = other.forced == self.candidates[0].forced
        return as_sure and other.cost.mean <= min(max(other.cost.noise, least), most)

    def with_next_lead(self, candidate: Candidate) -> Candidate:
        """Return `candidate` with the course that the hint will give if everyone passes on it."""
        if not (then := self._after_passes(candidate.move)):
            return candidate
        if lead := then.going_out:
            plays: tuple[Play, ...] = ()
        else:
            hinted = _analysis(then, self.habits).candidates[0]
            lead, plays = hinted.move, hinted.course.plays
        assert lead
        course = candidate.course._replace(plays=(lead, *plays), next_lead=lead)
        return candidate._replace(course=course)

    @property
    def _best_first(self) -> list[Move]:
        def order(move: Move) -> tuple[bool, float, bool]:
            """Of moves that are level on points, one that clearly wins more often comes first."""
            own, usual = self.search.outcomes(move), self.search.outcomes(self.search.favourite)
            is_surer = own.difference(own.wins, usual.wins).is_positive
            return not self.wins_by_force(move), -self._figures(move)[0].mean, not is_surer

        # Not a `cached_property`: in Python 3.11 that holds one lock for all analyses, so a job
        # that was paused in here would block every other.
        if not self._order:
            passing = [None] if None in self.view.legal else []
            self._order = sorted(dict.fromkeys([*self.search.moves, *passing]), key=order)
        return self._order

    def _figures(self, move: Move) -> tuple[Estimate, Estimate]:
        """The points and the chance after `move`, in guessed deals that the expert plays on.

        Near the end, a move that keeps the lead also gets what the coach will clearly gain over
        the expert with that lead. Otherwise a hint could say 6%, and the very next one 99%.
        """
        search = self.search
        points, win = search.points(move), search.win(move)
        is_late = min(self.view.opponent_counts) <= _END_NEAR
        is_open = not self.wins_by_force(search.moves[0]) and search.outcomes(move).leads.all()
        if is_late and is_open and (then := self._after_passes(move)) and not then.going_out:
            after = _analysis(then, self.habits).search
            best, usual = after.moves[0], after.favourite
            if (gain := after.gain(best, usual)).is_positive:
                surer = after.win(best).mean - after.win(usual).mean
                points = points._replace(mean=points.mean + gain.mean)
                win = win._replace(mean=min(max(win.mean + surer, 0), 1))
        return points, win

    def _points_for_added_wins(self) -> float:
        """What the best move's corrected chance adds to the points. It changes no cost."""
        best, usual = self._best_first[0], self.search.outcomes(self.search.favourite)
        if self.wins_by_force(best):
            return 0.0
        return points_for_added_wins(self.view, self.habits, self._figures(best)[1], usual)

    def _after_passes(self, move: Move) -> View | None:
        """The seat's view once everyone has passed on `move`, if it then has a lead to make."""
        view, board = self.view, self.view.board.after(move)
        if not move or move.mask == view.mask:
            return None
        while board.to_beat:
            board = board.after(None)
        return View(board, view.seat, view.rules.cards(view.mask ^ move.mask), view.exchange)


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
    _chance_out_of_turn.cache_clear()


_analysis = lru_cache(maxsize=_REMEMBERED)(Analysis)


@lru_cache(maxsize=4 * _REMEMBERED)
def _chance_out_of_turn(view: View, habits: tuple[Habit, ...]) -> float:
    if Endgame(view).is_won():
        return 1.0
    rollouts = Rollouts(view, _GUESSES_OUT_OF_TURN, habits, stop_if_cancelled)
    outcomes = rollouts.as_it_stands(_LAPS_OUT_OF_TURN)
    return calibrated(view, habits, outcomes.estimate(outcomes.wins)).mean
