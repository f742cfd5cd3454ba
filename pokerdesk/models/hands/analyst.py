"""Has the latest desk analysed on a worker, and reports how far its odds have got."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from pokerdesk.models.background import LatestJob, Worker
from pokerdesk.models.hands.analysis import DeskAnalysis, has_odds
from pokerdesk.models.hands.description import DeskDescription

_PROGRESS_MS = 100
_FIRST_FRAME_MS = 16
"""How long a new window has to itself, before loading NumPy competes with it."""


def _analyse(description: DeskDescription) -> DeskAnalysis:
    from pokerdesk.models.hands.counting import analyse  # loads NumPy, on the worker

    return analyse(description)


class _OddsCount:
    """A count of odds that may be long. The worker writes `fraction`, and the window reads it."""

    fraction = 0.0

    def run(self, analysis: DeskAnalysis, cancelled: Callable[[], bool]) -> DeskAnalysis:
        from pokerdesk.models.hands.counting import with_odds

        def note(fraction: float) -> None:
            if cancelled():
                raise InterruptedError
            self.fraction = fraction

        return with_odds(analysis, note)


class Analyst(QObject):
    """Keeps `analysis` in step with the desk that it follows. New cards cancel the last count."""

    analysed = Signal()
    """`analysis` is new."""
    progressed = Signal()
    """`progress` has changed."""
    failed = Signal(str)
    """The count cannot be made; carries why."""

    def __init__(self, description: DeskDescription, parent: QObject) -> None:
        super().__init__(parent)
        self.analysis: DeskAnalysis | None = None
        self.recent: DeskAnalysis | None = None
        """`analysis` or, for the moment that it takes, the last one of the same game and players.

        Bars and marks that show this do not flicker at each click.
        """
        self.progress: float | None = None
        """The fraction done of a count that is taking long."""
        self._description = description
        self._count = _OddsCount()
        self._worker = Worker()
        self._job = LatestJob(self._worker, self)
        self._job.failed.connect(self._end_progress)
        self._job.failed.connect(self.failed)
        self._started = self._stopped = False
        # Jobs begin from the event loop, after the click that caused them has been painted.
        self._beginning = QTimer(self, singleShot=True, interval=0)
        self._beginning.timeout.connect(self._begin)
        self._watching = QTimer(self, interval=_PROGRESS_MS)
        self._watching.timeout.connect(self._report_progress)

    def start(self) -> None:
        """Count from now on. Call it after the first paint, since it loads NumPy."""
        if not self._started:
            self._started = True
            QTimer.singleShot(_FIRST_FRAME_MS, self, self._begin)

    def shutdown(self) -> None:
        """Stop counting for good, and wait for the worker's thread."""
        self._stopped = True
        self._job.cancel()
        self._watching.stop()
        self._worker.shutdown()

    def follow(self, description: DeskDescription) -> None:
        """Analyse the desk of `description`, unless only names or the active place have changed."""
        last, self._description = self._description, description
        if last.desk.position != description.desk.position:
            self.analysis, self.progress = None, None
            if (last.desk.game, last.desk.hands) != (description.desk.game, description.desk.hands):
                self.recent = None
            self._job.cancel()
            self._watching.stop()
            self._beginning.start()

    def _begin(self) -> None:
        if self._started and not self._stopped:
            self._job.start(self._take_analysis, _analyse, self._description)

    def _take_analysis(self, analysis: DeskAnalysis) -> None:
        self.analysis = self.recent = analysis
        self.analysed.emit()
        if has_odds(analysis.desk) and analysis.odds is None:
            self._count = _OddsCount()
            self._job.start_cancellable(self._take_odds, self._count.run, analysis)
            self._watching.start()

    def _take_odds(self, analysis: DeskAnalysis) -> None:
        self._end_progress()
        self.analysis = analysis
        self.analysed.emit()

    def _report_progress(self) -> None:
        self.progress = self._count.fraction
        self.progressed.emit()

    def _end_progress(self) -> None:
        self._watching.stop()
        self.progress = None
