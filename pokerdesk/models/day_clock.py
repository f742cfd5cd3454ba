"""Today's date, and a signal when it changes."""

from datetime import date

from PySide6.QtCore import QObject, Qt, QTime, QTimer, Signal

_DAY_MS = 86_400_000
_LONGEST_WAIT_MS = 60_000
"""Timers stand still while the computer sleeps, and Qt signals neither that nor a clock's reset."""


def today() -> date:
    """Return the date on this computer's clock."""
    return date.today()


class DayClock(QObject):
    """Watches the date."""

    day_changed = Signal()
    """`today()` gives another date: midnight has passed, or the clock has been set."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._day = today()
        self.timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self.timer.timeout.connect(self._check_date)
        self._check_date()

    def _check_date(self) -> None:
        to_midnight = _DAY_MS - QTime.currentTime().msecsSinceStartOfDay()
        self.timer.start(min(to_midnight, _LONGEST_WAIT_MS))
        if self._day != (day := today()):
            self._day = day
            self.day_changed.emit()
