"""A thread for slow jobs."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, partial
from itertools import count
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal


class JobSignals(QObject):
    """Keeps every job until the window's thread has heard of its end.

    A job, its result or its error may hold the last reference to a Qt object, which must be
    destroyed on the window's thread. So a worker is given only the job's number.
    """

    ended = Signal()
    """Some job has ended. Sent on the window's thread."""
    _ended_on_worker = Signal(int)
    """The only signal that workers send: any other object might be deleted in the middle of one."""

    def __init__(self) -> None:
        super().__init__()
        self._jobs: dict[int, tuple[Callable[[], object], Future[Any]]] = {}
        self._numbers = count()
        self._ended_on_worker.connect(self._release, Qt.ConnectionType.QueuedConnection)

    def keep(self, job: Callable[[], object], future: Future[Any]) -> int:
        """Keep `job` and the `future` for its outcome, and return their number for `run`."""
        number = next(self._numbers)
        self._jobs[number] = job, future
        return number

    def run(self, number: int) -> None:
        """Do the job of that `number` on the calling thread, unless it has been cancelled."""
        _run_into_future(*self._jobs[number])
        self._ended_on_worker.emit(number)

    def _release(self, number: int) -> None:
        self.ended.emit()
        del self._jobs[number]


@cache
def job_signals() -> JobSignals:
    """Return the one `JobSignals`, which lasts as long as the program."""
    return JobSignals()


class Worker:
    """One thread, started when first needed, that does jobs in order."""

    def __init__(self) -> None:
        self._pool: ThreadPoolExecutor | None = None
        self._unfinished: set[Future[Any]] = set()

    @property
    def busy(self) -> bool:
        """Whether a job is running or waiting. Any thread may ask."""
        return bool(self._unfinished)

    @property
    def running(self) -> bool:
        """Whether the thread has been started and not shut down."""
        return self._pool is not None

    def submit(self, job: Callable[..., Any], *args: object) -> Future[Any]:
        """Return the future of `job(*args)`. Call it on the window's thread."""
        future: Future[Any] = Future()
        self._unfinished.add(future)
        future.add_done_callback(self._unfinished.discard)
        self._pool = self._pool or ThreadPoolExecutor(1, "worker")
        self._pool.submit(job_signals().run, job_signals().keep(partial(job, *args), future))
        return future

    def shutdown(self) -> None:
        """Drop the jobs that have not begun, and wait for the one that is running."""
        for future in self._unfinished.copy():
            future.cancel()
        if pool := self._pool:
            self._pool = None
            pool.shutdown()


def _run_into_future(job: Callable[[], object], future: Future[Any]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(job())
        except BaseException as error:
            future.set_exception(error)
