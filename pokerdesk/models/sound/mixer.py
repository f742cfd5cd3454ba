"""Adds up the sounds that are playing, a block of samples at a time."""

import wave
from collections.abc import Generator
from functools import cache
from threading import Lock

import numpy as np
from numpy.typing import NDArray

from pokerdesk.models.sound.sounds import SAMPLE_RATE, Channel, Sound

Samples = NDArray[np.float32]

_FADE = np.linspace(1, 0, SAMPLE_RATE // 50, dtype=np.float32)
"""A sound that is cut short ends on this ramp, since a jump to zero is heard as a click."""
_SILENCE: Samples = np.zeros(0, np.float32)


class Mixer:
    """One thread starts and stops sounds, while the audio device's own reads the `stream`."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._ahead = dict.fromkeys(Channel, _SILENCE)

    def play(self, sound: Sound, gain: float, milliseconds: int | None = None) -> None:
        """Start `sound` at `gain`, or its first `milliseconds`, in place of its channel's last."""
        samples = _load(sound) * np.float32(gain)
        if milliseconds is not None:
            samples = _cut(samples, milliseconds * SAMPLE_RATE // 1000)
        with self._lock:
            self._ahead[sound.channel] = _sum(samples, _cut(self._ahead[sound.channel], 0))

    def stop(self, *channels: Channel) -> None:
        """Fade out whatever `channels` are playing."""
        with self._lock:
            for channel in channels:
                self._ahead[channel] = _cut(self._ahead[channel], 0)

    def stream(self) -> Generator[bytes, int, None]:
        """Return a generator that is sent a number of frames, and yields their 16-bit samples."""
        frames = yield b""
        while True:
            block = np.zeros(frames, np.float32)
            with self._lock:
                for channel, ahead in self._ahead.items():
                    block[: len(ahead)] += ahead[:frames]
                    self._ahead[channel] = ahead[frames:]
            frames = yield block.round().clip(-32768, 32767).astype(np.int16).tobytes()


@cache
def _load(sound: Sound) -> NDArray[np.int16]:
    with wave.open(str(sound.path)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16)


def _cut(samples: Samples, frames: int) -> Samples:
    """Return the first `frames` of `samples`, and then a short fade."""
    tail = samples[frames : frames + len(_FADE)]
    return np.concatenate([samples[:frames], tail * _FADE[: len(tail)]])


def _sum(first: Samples, second: Samples) -> Samples:
    total = np.zeros(max(len(first), len(second)), np.float32)
    total[: len(first)] += first
    total[: len(second)] += second
    return total
