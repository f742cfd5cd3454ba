"""Runs slow thinking in a process of its own, because a thread would cost the window frames."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from pokerdesk.text import tr


class Worker(QObject):
    """One process, started when first needed, that does jobs in order."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._pool: Executor | None = None

    def submit(self, job: Callable[..., Any], *args: object) -> Future[Any]:
        """Return the future of `job(*args)`, starting a new process if the last one has died."""
        from concurrent.futures import ProcessPoolExecutor  # slow to import
        from multiprocessing import get_context

        from pokerdesk.models.table import jobs

        if self._pool:
            with suppress(BrokenExecutor):
                return self._pool.submit(jobs.run, job, *args)
        self.shutdown()
        self._pool = ProcessPoolExecutor(1, get_context("spawn"), jobs.prepare)
        return self._pool.submit(jobs.run, job, *args)

    def shutdown(self) -> None:
        """Drop the jobs that have not begun, and let the process end."""
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


class Question(QObject):
    """One question at a time to `worker`. Asking again or withdrawing makes an old answer stale."""

    failed = Signal(str)
    _done = Signal(object)

    def __init__(self, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = worker
        self._awaited: tuple[Future[Any], Callable[[Any], None]] | None = None
        self._done.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def pending(self) -> bool:
        """Whether an answer is awaited."""
        return self._awaited is not None

    def ask(self, then: Callable[[Any], None], job: Callable[..., Any], *args: object) -> None:
        """Call `then` with `job(*args)` when it is ready, or emit `failed` with the cause."""
        self.withdraw()
        future = self._worker.submit(job, *args)
        self._awaited = future, then
        future.add_done_callback(self._hand_over)

    def withdraw(self) -> None:
        """Stop waiting for the answer."""
        if awaited := self._awaited:
            self._awaited = None
            awaited[0].cancel()

    def _hand_over(self, future: Future[Any]) -> None:
        """Runs on the pool's thread, perhaps after the window has gone."""
        if self._awaited and self._awaited[0] is future:
            with suppress(RuntimeError):
                self._done.emit(future)

    def _deliver(self, future: Future[Any]) -> None:
        if not self._awaited or self._awaited[0] is not future or future.cancelled():
            return
        (_, then), self._awaited = self._awaited, None
        error = future.exception()
        if error is None:
            then(future.result())
        elif isinstance(error, BrokenExecutor):
            self.failed.emit(tr("The process that thinks for the bots stopped unexpectedly."))
        else:
            self.failed.emit(str(error))
            if not isinstance(error, ValueError):
                raise error
