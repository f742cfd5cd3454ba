"""Turns a lone player's unassisted deals into progress: a rating, puzzles, each day's result."""

from collections import deque
from collections.abc import Callable
from datetime import date
from functools import cache, partial
from threading import Condition
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from pokerdesk.big2.dated_deals import date_of_deal
from pokerdesk.big2.match import Match
from pokerdesk.coach.cancellation import cancellable
from pokerdesk.coach.rating import RECENT_DEALS
from pokerdesk.models.background import LatestJob, Worker
from pokerdesk.models.big2.daily.todays_deal import day_of, in_time
from pokerdesk.models.big2.matches.recorder import DealRecorder
from pokerdesk.models.big2.play.par import pars
from pokerdesk.models.big2.progress.progress import Progress, among_players
from pokerdesk.storage.files import StorageError
from pokerdesk.storage.history import History, SoloDeal
from pokerdesk.storage.progress import Achievements, DayResult


class _Task(NamedTuple):
    """A `deal` to rate or, given its `day`, to find that day's result from."""

    deal: SoloDeal
    day: date | None = None


class Rater(QObject):
    """Adds to `progress` every recent deal in the history of `recorder` that it lacks.

    What is left to do is never stored, but found by comparing the two, so a kill loses none of it.
    The work has a thread of its own.
    """

    changed = Signal()
    """`working` may have changed."""

    def __init__(self, progress: Progress, recorder: DealRecorder) -> None:
        super().__init__(progress)
        self._progress, self._recorder = progress, recorder
        self.paused = self._stopped = False
        self._state_changed = Condition()
        """Wakes a paused job once it may go on, or has been cancelled."""
        self._worker, self._tasks = Worker(), deque[_Task]()
        """The first task is the one being done."""
        self._job = LatestJob(self._worker, self)
        self._job.failed.connect(self._start_next)
        progress.switched.connect(self._start_over)
        recorder.recorded.connect(self.catch_up)
        recorder.database.recovered.connect(self.catch_up)

    @property
    def working(self) -> bool:
        """Whether a deal is being looked at."""
        return self._job.pending

    def catch_up(self) -> None:
        """Read the progress and the history again, and begin on whatever is not rated yet."""
        if not self._stopped:
            self._progress.refresh(self._read_history)

    def set_paused(self, paused: bool) -> None:
        """Make the work wait at its next check, so that play has the processor, or go on."""
        if paused != self.paused:
            self.paused = paused
            self._wake()

    def shutdown(self) -> None:
        """Stop. The next start takes up what is left."""
        self._stopped = True
        self._job.cancel()
        self._wake()
        self._worker.shutdown()

    def _start_over(self) -> None:
        self._tasks.clear()
        self._start_first()
        self.catch_up()

    def _read_history(self) -> None:
        if not self._stopped:
            self._recorder.read(self._recorder.history.solo_deals, self._plan, _leave_to_recorder)

    def _plan(self, deals: list[SoloDeal]) -> None:
        running = self._tasks[0] if self._tasks else None
        is_own = cache(self._progress.profiles.is_current)
        deals = [deal for deal in deals if is_own(deal.player)]
        self._tasks = deque(_tasks_due(deals, self._progress.achieved))
        if not self._tasks or self._tasks[0] != running:
            self._start_first()

    def _take(self, achieved: Achievements) -> None:
        self._progress.add(achieved)
        self._start_next()

    def _start_next(self) -> None:
        self._tasks.popleft()
        self._start_first()

    def _start_first(self) -> None:
        self._job.cancel()
        if self._tasks and not self._stopped:
            self._job.start_cancellable(self._take, self._run, self._tasks[0])
        self._wake()
        self.changed.emit()

    def _run(self, task: _Task, cancelled: Callable[[], bool]) -> Achievements:
        """Do `task` on the worker's thread."""
        check = partial(self._wait_while_paused, cancelled)
        return Achievements() if check() else _achieved_in(task, self._recorder.history, check)

    def _wait_while_paused(self, cancelled: Callable[[], bool]) -> bool:
        """Block the worker's thread while `paused`, and return `cancelled()`."""
        with self._state_changed:
            self._state_changed.wait_for(lambda: not self.paused or cancelled())
        return cancelled()

    def _wake(self) -> None:
        with self._state_changed:
            self._state_changed.notify_all()


def _leave_to_recorder(message: str) -> None:
    """The recorder warns of a history that cannot be used."""


def _tasks_due(deals: list[SoloDeal], achieved: Achievements) -> list[_Task]:
    """Return what `achieved` lacks of `deals`: the days' results, then the latest deal first."""
    days = [
        _Task(deal, day)
        for deal in deals
        if (day := date_of_deal(deal.number))
        and day not in achieved.days
        and in_time(day, date.fromtimestamp(deal.ended))
    ]
    recent = reversed(deals[-RECENT_DEALS:])  # the rating rests on no others
    return days + [_Task(deal) for deal in recent if deal.ended not in achieved.rated]


def _achieved_in(task: _Task, history: History, cancelled: Callable[[], bool]) -> Achievements:
    try:
        match = history.open(task.deal.deal)
    except StorageError:  # one damaged deal must not hold up the others
        return Achievements()
    [seat], settlement = match.setup.people, match.record.settlement
    if not task.day:
        return _rated(match, seat, task.deal.ended, cancelled=cancelled)
    if not settlement or day_of(match.setup) != task.day:
        return Achievements()
    par = pars(match, cancelled)[seat]
    result = DayResult(settlement.places[seat], settlement.points[seat], par)
    return Achievements(days={task.day: result})


@cancellable
def _rated(match: Match, seat: int, ended: float) -> Achievements:
    from pokerdesk.coach.report import mistakes, rated_deal

    made = mistakes(match.deal, seat, match.setup.players)
    found = {mistake.puzzle.key: among_players(mistake, match.setup) for mistake in made}
    return Achievements(
        mistakes=found, rated={ended: rated_deal(match.deal, seat, match.setup.players)}
    )
