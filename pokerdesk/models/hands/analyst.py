"""Counts chances off the window's thread."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from pokerdesk.models.background import Worker
from pokerdesk.poker.analysis import Analysis, analyse
from pokerdesk.poker.desk import Desk

if TYPE_CHECKING:
    from concurrent.futures import Future


class Analyst(QObject):
    """Analyses the latest desk asked about, one at a time, and drops answers that come too late.

    It does nothing until `start`, so that loading NumPy need not delay the first paint.
    """

    answered = Signal(object)
    """Carries the `Analysis` of the latest desk."""
    _finished = Signal()

    def __init__(self, parent: QObject, work: Callable[[Desk], Analysis] = analyse) -> None:
        super().__init__(parent)
        self._work = work
        self._wanted: Desk | None = None
        self._worker = Worker()
        self._job: tuple[Desk, Future[Analysis]] | None = None
        self._started = self._stopped = False
        # Jobs begin from the event loop, after the click that caused them has been painted.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._begin)
        self._finished.connect(self._collect, Qt.ConnectionType.QueuedConnection)

    def start(self) -> None:
        """Begin answering; later calls do nothing."""
        if not self._started:
            self._started = True
            self._soon.start()

    def ask(self, desk: Desk) -> None:
        """Have `desk` analysed, in place of any that was asked about before."""
        self._wanted = desk
        if self._started:
            self._soon.start()

    def shutdown(self) -> None:
        """Finish the job in hand, and answer no more."""
        self._stopped = True
        self._worker.shutdown()

    def _begin(self) -> None:
        if self._stopped or self._job or self._wanted is None:
            return
        future = self._worker.submit(self._work, self._wanted)
        self._job = self._wanted, future
        future.add_done_callback(lambda _: self._finished.emit())

    def _collect(self) -> None:
        if self._stopped or self._job is None:
            return
        (desk, future), self._job = self._job, None
        if desk != self._wanted:
            self._soon.start()
            return
        self._wanted = None
        self.answered.emit(future.result())
