"""Plays sounds at the chosen volume, without ever keeping the window waiting."""

from __future__ import annotations

from collections.abc import Callable
from time import monotonic
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from pokerdesk.models.sound.sounds import Channel, Sound
from pokerdesk.storage.settings import Settings
from pokerdesk.worker import Worker

if TYPE_CHECKING:
    from pokerdesk.models.sound.output import Output

_AFTER_FIRST_PAINT_MS = 600
REST_MS = 3000
"""The device is stopped this long after the latest sound began, which is longer than any lasts."""


class Speaker(QObject):
    """Follows the `volume` and `muted` of `settings`. Call `close` when done with it.

    The audio library is imported, and the device opened, on a thread of its own when first needed.
    """

    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self._worker = Worker()
        self._output: Output | None = None
        self._rest = QTimer(self, singleShot=True, interval=REST_MS)
        self._rest.timeout.connect(self._rest_device)
        self._load = QTimer(self, singleShot=True, interval=_AFTER_FIRST_PAINT_MS)
        self._load.timeout.connect(self._load_library)
        settings.changed.connect(self._setting_changed)

    @property
    def gain(self) -> float:
        """What samples are multiplied by. The square makes the volume's steps sound even."""
        return 0 if self._settings.muted else (self._settings.volume / 100) ** 2

    def prepare(self) -> None:
        """Load the audio library once the window has painted, so that no sound waits for it."""
        self._load.start()

    def play(self, sound: Sound, milliseconds: int | None = None) -> None:
        """Start `sound`, or its first `milliseconds`, in place of the last one on its channel."""
        if gain := self.gain:
            now = monotonic()
            self._worker.submit(
                self._carry_out, lambda output: output.play(sound, gain, milliseconds, now)
            )
            self._rest.start()

    def stop(self, *channels: Channel) -> None:
        """Fade out `channels`."""
        self._send(lambda output: output.stop(*channels))

    def flush(self) -> None:
        """Block until the output has been told all that was asked for."""
        if self._worker.running:
            self._worker.submit(lambda: None).result()

    def close(self) -> None:
        """Let go of the device and the thread. Another sound would take them up again."""
        self._rest.stop()
        self._load.stop()
        if self._worker.running:
            self._send(lambda output: output.close())
            self.flush()
            self._worker.shutdown()

    def _load_library(self) -> None:
        if self.gain:
            self._worker.submit(self._carry_out, lambda output: None)

    def _rest_device(self) -> None:
        self._send(lambda output: output.rest())

    def _setting_changed(self) -> None:
        if not self.gain:
            self.stop(*Channel)

    def _send(self, order: Callable[[Output], None]) -> None:
        if self._worker.running:
            self._worker.submit(self._carry_out, order)

    def _carry_out(self, order: Callable[[Output], None]) -> None:
        """Runs on the worker's thread."""
        from pokerdesk.models.sound.output import Output  # with NumPy, 200 ms

        self._output = self._output or Output()
        order(self._output)
