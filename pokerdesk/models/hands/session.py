"""The Hands tab's current state, with undo and the counting of chances."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from random import Random

from PySide6.QtCore import QObject, QTimer, Signal

from pokerdesk.cards import Card
from pokerdesk.cards.notation import CardError
from pokerdesk.models.background import LatestJob, Worker
from pokerdesk.models.hands.analysis import DeskAnalysis, analyse
from pokerdesk.models.hands.description import DeskDescription
from pokerdesk.models.hands.desk import Desk, Place
from pokerdesk.storage.settings import Settings

_UNDO_STEPS = 500


class HandsSession(QObject):
    """The desk with its undo history, description and analysis. Its mode is kept in `settings`."""

    changed = Signal()
    """`desk` and `description` are new; `analysis` is None until `analysed`."""
    analysed = Signal()
    refused = Signal(str)
    """A change could not be made, and the desk is as it was; carries why."""
    accepted = Signal()
    """A picked or typed card was valid. Emitted even if the desk did not change."""

    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self._saving = False
        self._random = Random()
        self._past: deque[Desk] = deque(maxlen=_UNDO_STEPS)
        self._future: list[Desk] = []
        self.desk = self._in_saved_mode(Desk())
        self.description = DeskDescription(self.desk)
        self.analysis: DeskAnalysis | None = None
        self._worker = Worker()
        self._job = LatestJob(self._worker, self)
        self._job.failed.connect(self.refused)
        self._started = self._stopped = False
        # Jobs begin from the event loop, after the click that caused them has been painted.
        self._analysis_timer = QTimer(self, singleShot=True, interval=0)
        self._analysis_timer.timeout.connect(self._analyse)
        settings.changed.connect(self._follow_settings)

    @property
    def can_undo(self) -> bool:
        """Whether there is a change to take back."""
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        """Whether there is a change that was taken back."""
        return bool(self._future)

    def start_analysis(self) -> None:
        """Count chances from now on. Call it after the first paint, since it loads NumPy."""
        if not self._started:
            self._started = True
            self._analysis_timer.start()

    def shutdown(self) -> None:
        """Stop counting chances for good, and wait for the worker's thread."""
        self._stopped = True
        self._job.cancel()
        self._worker.shutdown()

    def toggle(self, card: Card) -> bool:
        """Pick `card` or return it, and say whether that could be done."""
        return self._attempt(lambda: self.desk.toggle(card))

    def write(self, place: Place, text: str) -> bool:
        """Put the cards written in `text` in `place`, and say whether that could be done."""
        return self._attempt(lambda: self.desk.write(place, text))

    def deal(self) -> None:
        """Fill the empty slots at random, or all of them if none is empty."""
        self._record(self.desk.deal(self._random))

    def swap(self) -> None:
        """Exchange the two hands."""
        self._record(self.desk.swap())

    def clear(self) -> None:
        """Return every card to the deck."""
        self._record(self.desk.clear())

    def set_size(self, size: int) -> None:
        """Make a hand `size` cards."""
        self._record(self.desk.arrange(size, len(self.desk.players)))

    def set_compare(self, compare: bool) -> None:
        """Lay out two hands if `compare`, or else one."""
        self._record(self.desk.arrange(self.desk.size, 2 if compare else 1))

    def set_ace_low(self, ace_low: bool) -> None:
        """Count A-2-3 as a three-card straight if `ace_low`."""
        self._record(replace(self.desk, ace_low=ace_low))

    def activate(self, place: Place) -> None:
        """Make `place` the one that the next card fills, unless only others have room."""
        if self.desk.room(place) or self.desk.full:
            self._show(self.desk.activate(place))

    def activate_next(self) -> None:
        """Move on to the next place that has room."""
        self._show(self.desk.activate_next())

    def undo(self) -> None:
        """Take back the last change, if any."""
        if self._past:
            self._future.append(self.desk)
            self._show(self._past.pop())

    def redo(self) -> None:
        """Redo the last change that was undone, if any."""
        if self._future:
            self._past.append(self.desk)
            self._show(self._future.pop())

    def _attempt(self, change: Callable[[], Desk]) -> bool:
        try:
            desk = change()
        except CardError as error:
            self.refused.emit(str(error))
            return False
        self._record(desk)
        self.accepted.emit()
        return True

    def _record(self, desk: Desk) -> None:
        if replace(desk, active=self.desk.active) != self.desk:
            self._past.append(self.desk)
            self._future.clear()
        self._show(desk)

    def _show(self, desk: Desk) -> None:
        if desk == self.desk:
            return
        self.desk, self.description, self.analysis = desk, DeskDescription(desk), None
        self._job.cancel()
        self._analysis_timer.start()
        self.changed.emit()
        self._saving = True
        self._settings.hand_size = desk.size
        self._settings.compare = desk.compare
        self._settings.ace_low = desk.ace_low
        self._saving = False

    def _follow_settings(self, name: str) -> None:
        if not self._saving and name in ("hand_size", "compare", "ace_low"):
            self._record(self._in_saved_mode(self.desk))

    def _in_saved_mode(self, desk: Desk) -> Desk:
        settings = self._settings
        desk = desk.arrange(settings.hand_size, 2 if settings.compare else 1)
        return replace(desk, ace_low=settings.ace_low)

    def _analyse(self) -> None:
        if self._started and not self._stopped:
            self._job.start(self._take_analysis, analyse, self.desk)

    def _take_analysis(self, analysis: DeskAnalysis) -> None:
        self.analysis = analysis
        self.analysed.emit()
