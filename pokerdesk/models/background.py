"""Runs slow jobs off the window's thread."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from threading import Event
from typing import Any

from PySide6.QtCore import QObject, Signal

from pokerdesk.worker import Worker, job_signals

__all__ = ["LatestJob", "Worker"]


class LatestJob(QObject):
    """Runs jobs on `worker` and reports only the latest: starting one cancels the one before."""

    failed = Signal(str)
    """The latest job raised an exception; carries its message."""

    def __init__(self, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = worker
        self._latest: tuple[Future[Any], Callable[[Any], None]] | None = None
        self._cancelled = Event()
        job_signals().ended.connect(self._deliver)

    @property
    def pending(self) -> bool:
        """Whether a job has been started, and has been neither reported nor cancelled."""
        return self._latest is not None

    def start(
        self, on_result: Callable[[Any], None], job: Callable[..., Any], *args: object
    ) -> None:
        """Run `job(*args)` on the worker, then call `on_result` with its result on this thread."""
        self.cancel()
        self._latest = self._worker.submit(job, *args), on_result

    def start_cancellable(
        self, on_result: Callable[[Any], None], job: Callable[..., Any], *args: object
    ) -> None:
        """Like `start`, but run `job(*args, cancelled=...)`, so that long work can stop early.

        `cancelled()` turns true once the job is cancelled or replaced, or the worker shuts down.
        Whatever the job then returns or raises is dropped.
        """
        flag, worker = Event(), self._worker
        checked = partial(job, cancelled=lambda: flag.is_set() or not worker.running)
        self.start(on_result, checked, *args)
        self._cancelled = flag

    def cancel(self) -> None:
        """Drop the latest job's result; the job never runs if it has not begun."""
        self._cancelled.set()
        if latest := self._latest:
            self._latest = None
            latest[0].cancel()

    def _deliver(self) -> None:
        if not (self._latest and self._latest[0].done() and self._worker.running):
            return
        (future, on_result), self._latest = self._latest, None
        if future.cancelled():
            return
        error = future.exception()
        if error is None:
            on_result(future.result())
        else:
            self.failed.emit(str(error))
            if not isinstance(error, ValueError):
                raise error
