"""Array arithmetic on card masks and on ragged lists."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Bytes = NDArray[np.uint8]
Bools = NDArray[np.bool_]
Floats = NDArray[np.floating[Any]]

LOWEST_SUIT = 0x1111111111111
"""One bit in each rank."""

count = np.bitwise_count
_BYTES = np.arange(256)
_RANK_PAIRS = (count(_BYTES & 15) + 256 * count(_BYTES >> 4).astype(int)).astype("<u2")


def as_bytes(masks: Ints) -> Bytes:
    """Return the eight bytes of each mask, low first, as a row."""
    return np.ascontiguousarray(masks, dtype="<i8").view(np.uint8).reshape(-1, 8)


def by_rank(masks: Ints) -> Bytes:
    """Return how many cards of each of the 13 ranks each mask holds, as a row."""
    counts: Bytes = _RANK_PAIRS.take(as_bytes(masks)).view(np.uint8)
    return counts[:, :13]


def repeated_ranks(masks: Ints) -> tuple[Ints, Ints, Ints]:
    """Return the ranks held at least twice, at least three times and four times, a bit a rank."""
    a, b, c, d = masks, masks >> 1, masks >> 2, masks >> 3
    both_low, both_high, any_low, any_high = a & b, c & d, a | b, c | d
    two = (both_low | both_high | any_low & any_high) & LOWEST_SUIT
    three = (both_low & any_high | both_high & any_low) & LOWEST_SUIT
    return two, three, both_low & both_high & LOWEST_SUIT


def top_bit(masks: Ints) -> Ints:
    """Return the highest bit of each mask, or 0."""
    exponent = masks.astype(np.float64).view(np.int64) & (0x7FF << 52)
    return exponent.view(np.float64).astype(np.int64)


def places_from_top_card(masks: Ints) -> Ints:
    """Return a mask of every place at or above each mask's highest card; all places if empty."""
    return -np.maximum(top_bit(masks), 1)


def run_starts(lengths: Ints) -> Ints:
    """Return where each run begins when runs of `lengths` lie end to end."""
    return np.cumsum(lengths) - lengths


def joined_ranges(first: Ints, lengths: Ints) -> Ints:
    """Return the ranges `first[i]` up to `first[i] + lengths[i]`, end to end."""
    return np.repeat(first - run_starts(lengths), lengths) + np.arange(lengths.sum())


def argmax_of_runs(scores: Floats, lengths: Ints) -> Ints:
    """Return the index of the first highest score in each run of `lengths`, none being empty."""
    first = run_starts(lengths)
    highest = np.flatnonzero(scores == np.repeat(np.maximum.reduceat(scores, first), lengths))
    return highest[np.searchsorted(highest, first)]


def card_bits(masks: Ints) -> Bytes:
    """Return each mask as a row of 52 zeros and ones."""
    return np.unpackbits(as_bytes(masks), axis=1, count=52, bitorder="little")


def in_blocks(rows: int, size: int = 512) -> list[slice]:
    """Return slices that cover so many `rows`, `size` at a time, to keep working arrays small."""
    return [slice(start, start + size) for start in range(0, rows or 1, size)]
