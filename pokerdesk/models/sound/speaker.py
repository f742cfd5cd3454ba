"""Plays sounds at the chosen volume, without ever keeping the window waiting."""

from threading import Event
from time import monotonic

from PySide6.QtCore import QObject, QTimer

from pokerdesk.models.sound.audio_thread import AudioThread
from pokerdesk.models.sound.sounds import Channel, Sound
from pokerdesk.storage.settings import Settings

_LOAD_DELAY_MS = 600
"""Loading NumPy slows the window's thread, so it waits until a new window has been painted."""
REST_MS = 3000
"""The device is stopped this long after the latest sound began, which is longer than any lasts."""


class Speaker(QObject):
    """Follows the `volume` and `muted` of `settings`. Call `close` when done with it.

    The audio library is imported, and the device opened, on a thread of its own when first needed.
    """

    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self._thread: AudioThread | None = None
        self._rest = QTimer(self, singleShot=True, interval=REST_MS)
        self._rest.timeout.connect(self._rest_device)
        self._load = QTimer(self, singleShot=True, interval=_LOAD_DELAY_MS)
        self._load.timeout.connect(self._load_library)
        settings.changed.connect(self._setting_changed)

    @property
    def gain(self) -> float:
        """What samples are multiplied by. The square makes the volume's steps sound even."""
        return 0 if self._settings.muted else (self._settings.volume / 100) ** 2

    def prepare(self) -> None:
        """Load the audio library shortly, so that no sound waits for it."""
        self._load.start()

    def play(self, sound: Sound, milliseconds: int | None = None) -> None:
        """Start `sound`, or its first `milliseconds`, in place of the last one on its channel."""
        if gain := self.gain:
            now = monotonic()
            self._started_thread().send(lambda output: output.play(sound, gain, milliseconds, now))
            self._rest.start()

    def stop(self, *channels: Channel) -> None:
        """Fade out `channels`."""
        if self._thread:
            self._thread.send(lambda output: output.stop(*channels))

    def flush(self) -> None:
        """Block until the output has been told all that was asked for. Only tests may wait so."""
        if self._thread:
            done = Event()
            self._thread.send(lambda output: done.set())
            done.wait()

    def close(self) -> None:
        """Let go of the device and the thread, without waiting. Another sound takes them up."""
        self._rest.stop()
        self._load.stop()
        if self._thread:
            self._thread.finish()
            self._thread = None

    def _started_thread(self) -> AudioThread:
        self._thread = self._thread or AudioThread()
        return self._thread

    def _load_library(self) -> None:
        if self.gain:
            self._started_thread()

    def _rest_device(self) -> None:
        if self._thread:
            self._thread.send(lambda output: output.rest())

    def _setting_changed(self) -> None:
        if not self.gain:
            self.stop(*Channel)
