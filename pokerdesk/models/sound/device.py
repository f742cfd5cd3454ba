"""The system's default audio output, through miniaudio."""

import ctypes
from contextlib import suppress

from miniaudio import Backend, MiniaudioError, PlaybackDevice

from pokerdesk.models.sound.sounds import SAMPLE_RATE

_BACKENDS = [Backend.WASAPI, Backend.COREAUDIO, Backend.PULSEAUDIO, Backend.ALSA]
"""PipeWire answers as PulseAudio. JACK prints errors, and the null backend would fake a device."""
_BLOCK_MS = 20


def _drop_alsa_message() -> None:
    """With no sound card, ALSA prints dozens of lines unless it is given an error handler."""


_ALSA_HANDLER = ctypes.CFUNCTYPE(None)(_drop_alsa_message)
with suppress(OSError):
    ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_ALSA_HANDLER)


class Device(PlaybackDevice):
    """Opens the output, or raises `MiniaudioError`. Close it on the thread that opened it."""

    def __init__(self) -> None:
        try:
            super().__init__(
                nchannels=1,
                sample_rate=SAMPLE_RATE,
                buffersize_msec=_BLOCK_MS,
                backends=_BACKENDS,
                app_name="pokerdesk",
            )
        except MiniaudioError:
            self.close()  # or the collector would, on any thread, and end that thread's COM
            raise
