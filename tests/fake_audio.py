"""An audio device that a test reads, in place of one that plays."""

import wave

import numpy as np
from miniaudio import MiniaudioError

from pokerdesk.models.sound.sounds import SAMPLE_RATE


def recording(sound):
    with wave.open(str(sound.path)) as file:
        assert file.getparams()[:3] == (1, 2, SAMPLE_RATE)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(float)


class FakeDevice:
    running = closed = unplugged = False

    def start(self, stream):
        if self.unplugged:
            raise MiniaudioError("failed to start audio device")
        self.stream, self.running = stream, True

    def stop(self):
        self.running = False

    def close(self):
        self.running, self.closed = False, True

    def pull(self, seconds):
        """The samples of the next `seconds`, asked for in blocks as a device does."""
        assert self.running
        blocks = [self.stream.send(SAMPLE_RATE // 100) for _ in range(round(seconds * 100))]
        return np.frombuffer(b"".join(blocks), np.int16).astype(float)


class FakeDevices(list):
    missing = False
    attempts = 0

    def open(self):
        self.attempts += 1
        if self.missing:
            raise MiniaudioError("failed to init device")
        self.append(FakeDevice())
        return self[-1]
