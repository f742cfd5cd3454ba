"""The felt's one animation timer."""

from collections.abc import Callable

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer

_FRAME_MS = 15  # a little under a sixtieth of a second, since a late frame is never made up


class FrameTimer(QObject):
    """Calls each running animation once a frame, and stops when none is left."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps: set[Callable[[], bool]] = set()
        self._clock = QElapsedTimer()
        self._clock.start()
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def now(self) -> int:
        """The time in milliseconds."""
        return self._clock.elapsed()

    @property
    def running(self) -> bool:
        """Whether anything is being animated."""
        return self._timer.isActive()

    def run(self, step: Callable[[], bool]) -> None:
        """Call `step` now, and then at each frame for as long as it returns True."""
        (self._steps.add if step() else self._steps.discard)(step)
        if not self._steps:
            self._timer.stop()
        elif not self.running:
            self._timer.start()

    def _tick(self) -> None:
        for step in list(self._steps):
            self.run(step)
