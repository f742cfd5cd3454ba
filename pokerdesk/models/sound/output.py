"""Feeds the audio device from a mixer, and carries on without one."""

from math import inf
from time import monotonic

from miniaudio import MiniaudioError

from pokerdesk.models.sound.device import Device
from pokerdesk.models.sound.mixer import Mixer
from pokerdesk.models.sound.sounds import Channel, Sound

RETRY_SECONDS = 20
"""How long to wait before looking again for a device that is missing."""
LATE_SECONDS = 0.5
"""A sound that has waited this long for the device no longer belongs to what is on the screen."""


class Output:
    """The device, opened by the first sound. Its calls may block, and all come from one thread."""

    def __init__(self) -> None:
        self._mixer = Mixer()
        self._device: Device | None = None
        self._failed_at = -inf

    def play(self, sound: Sound, gain: float, milliseconds: int | None, asked_at: float) -> None:
        """Play as `Mixer.play` does, unless there is no device or `asked_at` is too long ago."""
        if self._wake() and monotonic() - asked_at < LATE_SECONDS:
            self._mixer.play(sound, gain, milliseconds)

    def stop(self, *channels: Channel) -> None:
        """Fade out `channels`."""
        self._mixer.stop(*channels)

    def rest(self) -> None:
        """Stop the device asking for samples, until the next sound."""
        try:
            if self._device:
                self._device.stop()
        except MiniaudioError:
            self.close()

    def close(self) -> None:
        """Let go of the device. The next sound opens it again."""
        if device := self._device:
            self._device = None
            device.close()

    def _wake(self) -> bool:
        """Have the device running, if there is one, and say whether it is."""
        if self._device and not self._device.running:
            self._start(self._device)  # fails if it was unplugged
        if not self._device and monotonic() - self._failed_at >= RETRY_SECONDS:
            self._start(None)
            self._failed_at = -inf if self._device else monotonic()
        return self._device is not None

    def _start(self, device: Device | None) -> None:
        self._mixer = Mixer()
        stream = self._mixer.stream()
        next(stream)
        try:
            self._device = device or Device()
            self._device.start(stream)
        except MiniaudioError:
            self.close()
