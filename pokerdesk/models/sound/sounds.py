"""The sounds, which packaging/sounds.py writes to resources/sounds."""

from enum import Enum, IntEnum, auto
from pathlib import Path

from pokerdesk.assets import resource

SAMPLE_RATE = 24_000
"""Frames a second. Every sound is mono, with 16-bit samples."""


class Channel(Enum):
    """A channel plays one sound at a time, so at most two are ever heard together."""

    CARDS = auto()
    MOMENTS = auto()


class Sound(IntEnum):
    """The sounds. Of two that want the same channel at once, the later in this list is heard."""

    LOWER = auto()
    RAISE = auto()
    PASS = auto()
    PLAY = auto()
    PLAY_SEVERAL = auto()
    DEAL = auto()

    TRICK_GATHERED = auto()
    YOUR_TURN = auto()
    TRICK_WON = auto()
    BIG_PLAY = auto()
    LAST_CARD = auto()
    OPPONENT_OUT = auto()
    LOSS = auto()
    GOING_OUT = auto()
    MATCH_WON = auto()

    @property
    def channel(self) -> Channel:
        """The channel that plays it."""
        return Channel.CARDS if self <= Sound.DEAL else Channel.MOMENTS

    @property
    def path(self) -> Path:
        """Its WAV file."""
        return resource(f"sounds/{self.name.lower().replace('_', '-')}.wav")
