"""A worker that signals when it gets busy or idle."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from PySide6.QtCore import QObject, Signal

from pokerdesk.worker import Worker, job_signals


class WatchedWorker(QObject, Worker):
    """A `Worker` with a signal."""

    busy_changed = Signal()
    """`busy` may have changed."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        job_signals().ended.connect(self._signal_change)

    def submit(self, job: Callable[..., Any], *args: object) -> Future[Any]:
        """Return the future of `job(*args)`."""
        future = super().submit(job, *args)
        self._signal_change()
        return future

    def _signal_change(self) -> None:
        self.busy_changed.emit()
