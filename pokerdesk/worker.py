"""A thread for slow jobs, which gives way to the window's."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any
from weakref import WeakMethod

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

_GIVE_WAY_SECONDS = 0.00005
"""One paint takes Python's lock hundreds of times, so a job must hand it over this quickly."""


class JobSignals(QObject):
    """Tells the window's thread that jobs have ended.

    Workers signal no other object, since any other may be deleted in the middle of the signal.
    """

    _ended_on_worker = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._listeners: list[WeakMethod[Any]] = []
        self._ended_on_worker.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def listen(self, method: Callable[[], None]) -> None:
        """Call `method`, of a `QObject`, whenever any job ends, for as long as that object lasts.

        A connection would outlast an object that is collected as garbage on another thread.
        """
        self._listeners.append(WeakMethod(method))

    def _tell(self) -> None:
        self._listeners = [listener for listener in self._listeners if listener()]
        for listener in self._listeners.copy():
            if (method := listener()) and isValid(method.__self__):
                method()

    def watch(self, future: Future[Any]) -> None:
        """Have the listeners called once `future` is done."""
        future.add_done_callback(lambda _: self._ended_on_worker.emit())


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
        """Return the future of `job(*args)`."""
        if self._pool is None:
            from concurrent.futures import ThreadPoolExecutor  # slow to import

            sys.setswitchinterval(min(sys.getswitchinterval(), _GIVE_WAY_SECONDS))
            self._pool = ThreadPoolExecutor(1, "worker")
        future = self._pool.submit(job, *args)
        self._unfinished.add(future)
        future.add_done_callback(self._unfinished.discard)
        job_signals().watch(future)
        return future

    def shutdown(self) -> None:
        """Drop the jobs that have not begun, and wait for the one that is running."""
        if pool := self._pool:
            self._pool = None
            pool.shutdown(cancel_futures=True)
