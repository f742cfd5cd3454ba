"""Turns a lone player's unassisted deals into progress: a rating, puzzles, each day's result."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from threading import Event

from PySide6.QtCore import QObject, Signal

from pokerdesk.big2.match import Match
from pokerdesk.coach.cancellation import cancellable
from pokerdesk.models.background import LatestJob, Worker
from pokerdesk.models.table.daily import day_of, in_time
from pokerdesk.models.table.par import pars
from pokerdesk.models.table.progress import Progress, among_players, is_own_seat
from pokerdesk.models.table.recorder import DealRecorder
from pokerdesk.storage.deal_reports import PLAYED
from pokerdesk.storage.files import StorageError
from pokerdesk.storage.history import History, Result
from pokerdesk.storage.progress import Achievements, DayResult

BACKLOG = 30
"""Only so many of the latest deals are rated, when a long history is first met."""
_LOOKED_AT = 1000
"""How many of a person's latest deals are searched for those, and for a day's deal."""
_FIRST_NAP, _LONGEST_NAP = 0.05, 5.0
"""In seconds. Naps double, so that a table that waits for a person uses next to no CPU."""

_Job = Callable[..., Achievements]
"""Takes `cancelled`, which says whether it has been cancelled."""


class Rater(QObject):
    """Adds to `progress` the deals in the history of `recorder` that it lacks.

    What is left to do is never stored, but found by comparing the two, so a kill loses none of it.
    The work has a thread of its own, and waits while `table_is_busy()`.
    """

    changed = Signal()
    """`working` may have changed."""

    def __init__(
        self, progress: Progress, recorder: DealRecorder, table_is_busy: Callable[[], bool]
    ) -> None:
        super().__init__(progress)
        self._progress, self._recorder = progress, recorder
        self._table_is_busy, self._stopped = table_is_busy, False
        self._worker, self._waiting = Worker(), deque[_Job]()
        self._dropped = Event()
        self._job = LatestJob(self._worker, self)
        self._job.failed.connect(self._start_next)
        recorder.recorded.connect(self.catch_up)
        recorder.queue.recovered.connect(self.catch_up)

    @property
    def working(self) -> bool:
        """Whether a deal is being looked at."""
        return self._job.pending

    def catch_up(self) -> None:
        """Read the progress and the history again, and begin on whatever is not rated yet."""
        if not self._stopped:
            self._progress.refresh(self._read_history)

    def shutdown(self) -> None:
        """Stop. The next start takes up what is left."""
        self._stopped = True
        self._job.cancel()
        self._dropped.set()
        self._worker.shutdown()

    def _read_history(self) -> None:
        if not self._stopped:
            job = partial(_jobs_due, self._recorder.history, self._progress.achieved)
            self._recorder.read(job, self._begin, str)  # the recorder warns of a failing history

    def _begin(self, jobs: list[_Job]) -> None:
        self._waiting = deque(jobs)
        self._start_next()

    def _start_next(self) -> None:
        if self._waiting and not self._stopped:
            job = self._waiting.popleft()
            last, self._dropped = self._dropped, Event()
            work = partial(_giving_way, job, self._table_is_busy, self._dropped)
            self._job.start_cancellable(self._take, work)
            last.set()
        self.changed.emit()

    def _take(self, achieved: Achievements) -> None:
        self._progress.add(achieved)
        self._start_next()


def _giving_way(
    job: _Job, busy: Callable[[], bool], dropped: Event, cancelled: Callable[[], bool]
) -> Achievements:
    """Run `job`, holding it at the start and at each of its checks for as long as `busy()`.

    `dropped` is set once the job is cancelled, and ends a nap.
    """

    def wait_and_check() -> bool:
        nap = _FIRST_NAP
        while busy() and not cancelled():
            dropped.wait(nap)
            nap = min(2 * nap, _LONGEST_NAP)
        return cancelled()

    return Achievements() if wait_and_check() else job(cancelled=wait_and_check)


def _jobs_due(history: History, achieved: Achievements) -> list[_Job]:
    """Return the jobs that add to `achieved`: the days' results, then the latest deal first."""
    people = history.people()
    results = (result for person in people for result in history.results(person.id, _LOOKED_AT))
    own = (each for each in results if each.status == PLAYED and is_own_seat(each.setup, each.seat))
    played = sorted(own, key=lambda result: result.deal)
    firsts: dict[date, Result] = {}
    for result in played:
        if (day := day_of(result.setup)) and in_time(day, date.fromtimestamp(result.ended)):
            firsts.setdefault(day, result)
    due: list[tuple[_Job, Result]] = [
        (_day, firsts[day]) for day in firsts if day not in achieved.days
    ]
    due += [(_rated, each) for each in played[-BACKLOG:][::-1] if each.ended not in achieved.rated]
    jobs: list[_Job] = []
    for work, result in due:
        with suppress(StorageError):  # one damaged deal must not hold up the others
            jobs.append(partial(work, result, history.open(result.deal)))
    return jobs


def _day(result: Result, match: Match, cancelled: Callable[[], bool]) -> Achievements:
    day, par = day_of(match.setup), pars(match, cancelled)[result.seat]
    assert day
    assert result.place
    return Achievements(days={day: DayResult(result.place, result.points, par)})


@cancellable
def _rated(result: Result, match: Match) -> Achievements:
    from pokerdesk.coach.report import mistakes, rated_deal

    made = mistakes(match.deal, result.seat)
    found = {mistake.puzzle.key: among_players(mistake, match.setup) for mistake in made}
    return Achievements(mistakes=found, rated={result.ended: rated_deal(match.deal, result.seat)})
