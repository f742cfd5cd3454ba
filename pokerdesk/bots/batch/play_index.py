"""The game's own plays, as arrays in which to find those that a hand holds."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

import numpy as np

from pokerdesk.big2.board import Move
from pokerdesk.big2.plays import POWER_BITS, Kind, Play, identify, plays_in, power_range
from pokerdesk.big2.rules import Rules, preset
from pokerdesk.bots.batch.bits import Ints, as_bytes, in_blocks

MOVE = np.dtype(
    [
        ("mask", "i8"),
        ("strength", "i4"),
        ("family", "u1"),
        ("size", "u1"),
        ("bomb", "?"),
        ("level", "u1"),
    ]
)
"""A move as a record; all zeros is a pass."""
TOP_LEVEL = 64


def play_level(play: Play, rules: Rules) -> int:
    """Return roughly how high `play` stands among plays of its size, from 1 to `TOP_LEVEL` - 1."""
    low, high = {
        Kind.TWO_PAIR: (1, 50),
        Kind.FOUR: (50, TOP_LEVEL),
        Kind.STRAIGHT: (1, 20),
        Kind.FLUSH: (20, 36),
        Kind.FULL_HOUSE: (36, 56),
        Kind.FOUR_PLUS_ONE: (56, 61),
        Kind.STRAIGHT_FLUSH: (61, TOP_LEVEL),
    }.get(play.kind, (1, 53))
    power = play.strength % (1 << POWER_BITS)
    return low + (high - low) * power // power_range(play.kind, rules)


def move_records(moves: Iterable[Move], rules: Rules) -> np.ndarray:
    """Return `moves` as an array of `MOVE` records."""
    rows = [
        (m.mask, m.strength, m.family, len(m.cards), m.bomb, play_level(m, rules))
        if m
        else (0,) * 6
        for m in moves
    ]
    return np.array(rows, dtype=MOVE)


class PlayIndex:
    """Finds which of `plays`, an array of `MOVE` records, each of many hands holds."""

    def __init__(self, plays: np.ndarray) -> None:
        self.plays = plays
        # For each rank and each holding in it, one bit for every play that asks for no more.
        # A rank at a time, since all at once would take 9 MB in every analysis.
        masks = np.pad(self.plays["mask"], (0, -len(self.plays) % 64), constant_values=-1)
        needed = (masks >> 4 * np.arange(14)[:, None]).astype(np.uint8) & 15
        fits = (rank & ~np.arange(16, dtype=np.uint8)[:, None] == 0 for rank in needed)
        self._fits = np.stack([np.packbits(f, 1, bitorder="little") for f in fits]).view("u8")

    def find(self, hands: Ints) -> tuple[Ints, np.ndarray]:
        """Return every play that each of `hands` holds: which hand, and the play; weakest first."""
        found = [self._find(hands[block], block.start) for block in in_blocks(len(hands))]
        owners, plays = map(np.concatenate, zip(*found, strict=True))
        return owners, self.plays.take(plays)

    def _find(self, hands: Ints, first: int) -> tuple[Ints, Ints]:
        holdings = as_bytes(hands)
        found = self._fits[13, np.zeros(len(hands), int)]
        for rank in range(13):
            found &= self._fits[rank, holdings[:, rank // 2] >> 4 * (rank % 2) & 15]
        words = np.flatnonzero(found != 0)
        unpacked = np.unpackbits(found.ravel()[words].view(np.uint8), bitorder="little")
        bits = np.flatnonzero(unpacked.view(np.bool_))
        hand, play = np.divmod(words[bits >> 6] * 64 + (bits & 63), found.shape[1] * 64)
        return first + hand, play


@lru_cache(maxsize=32)
def all_plays(rules: Rules) -> PlayIndex:
    """Return the index of every play that `rules` allow."""
    every_kind = replace(
        preset(), straights=rules.straights, flush_order=rules.flush_order, four_card_plays=True
    )
    # Listing is slow, and only those two keys change a play's strength. For the rest, one play of
    # each kind speaks for all.
    parts = []
    for plays in _by_kind(every_kind):
        if first := identify(rules.cards(int(plays["mask"][0])), rules):
            parts.append(plays.copy())
            parts[-1]["family"], parts[-1]["bomb"] = first.family, first.bomb
    return PlayIndex(np.concatenate(parts))


@lru_cache(maxsize=64)
def _by_kind(rules: Rules) -> list[np.ndarray]:
    plays = move_records(plays_in(rules.deck, rules), rules)
    return np.split(plays, np.flatnonzero(np.diff(plays["strength"] >> POWER_BITS)) + 1)
