"""Runs slow thinking off the window's thread."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt, Signal

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

_GIVE_WAY_SECONDS = 0.00005
"""One paint takes Python's lock hundreds of times, so a job must hand it over this quickly."""


class Worker:
    """One thread, started when first needed, that does jobs in order."""

    def __init__(self) -> None:
        self._pool: ThreadPoolExecutor | None = None

    def submit(self, job: Callable[..., Any], *args: object) -> Future[Any]:
        """Return the future of `job(*args)`."""
        if self._pool is None:
            from concurrent.futures import ThreadPoolExecutor  # slow to import

            sys.setswitchinterval(min(sys.getswitchinterval(), _GIVE_WAY_SECONDS))
            self._pool = ThreadPoolExecutor(1, "thinking")
        return self._pool.submit(job, *args)

    def shutdown(self) -> None:
        """Drop the jobs that have not begun, and finish the one in hand."""
        if pool := self._pool:
            self._pool = None
            pool.shutdown(cancel_futures=True)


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
        """Runs on the worker's thread, perhaps after the window has gone."""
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
        else:
            self.failed.emit(str(error))
            if not isinstance(error, ValueError):
                raise error
