"""Lookup arrays that give a hand's strength as an integer, built from `evaluate` on first use.

Without a flush, a hand's worth depends only on its ranks. Each rank has a key, chosen so that no
two patterns of ranks have the same sum, and that sum indexes `Lookup.plain`. With a flush, seven
cards can hold nothing better outside that suit, so its ranks, as 13 bits, index `Lookup.suited`.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import chain, combinations, combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from pokerdesk.cards.card import DECK, Card
from pokerdesk.poker.hand import Strength, evaluate

Integers = NDArray[np.int64]
Strengths = NDArray[np.int16]

RANK_BITS = 1 << np.arange(13)

# Small keys under which no two hands of a size share a sum; those for five serve three too.
_KEYS = {
    5: (0, 1, 5, 22, 94, 312, 992, 2422, 5624, 12522, 19998, 43258, 79415),
    6: (0, 1, 5, 22, 98, 422, 1734, 5760, 14270, 37951, 90838, 206930, 436437),
    7: (0, 1, 5, 22, 98, 453, 2031, 8698, 22854, 83661, 262349, 636345, 1479181),
}


@dataclass(frozen=True, eq=False)
class Lookup:
    """The lookup arrays for hands of one size. Strengths count up from 0, the worst hand."""

    keys: Integers
    plain: Strengths
    suited: Strengths
    flush_size: int
    numbers: dict[Strength, int]
    """The integer that stands for each of the evaluator's strengths."""
    levels: Integers
    """For each strength, the level of its category."""


def lookup_for(size: int, ace_low: bool = False) -> Lookup:
    """Return the lookup for hands of `size` cards: 3, 5, 6 or 7."""
    return _best_five(size) if size > 5 else _evaluated(size, ace_low and size == 3)


def by_suit_and_rank(cards: Iterable[Card]) -> Integers:
    """Return a row for each suit and a column for each rank, with a 1 at each of `cards`."""
    grid = np.zeros((4, 13), np.int64)
    for card in cards:
        grid[card.suit, card.rank - 2] = 1
    return grid


@cache
def rank_patterns(count: int, most: int) -> NDArray[np.uint8]:
    """Return a row for each way to hold `count` cards: how many of each rank, up to `most`."""
    held = np.zeros((1, 0), np.uint8)
    for _ in range(13):
        room = count - held.sum(axis=1, dtype=np.int64)
        grown = [np.insert(held[room >= more], 0, more, axis=1) for more in range(most + 1)]
        held = np.concatenate(grown)
    patterns: NDArray[np.uint8] = held[held.sum(axis=1) == count]
    return patterns


@cache
def _evaluated(size: int, ace_low: bool) -> Lookup:
    """Build the lookup by evaluating one hand of each pattern of ranks, and each flush."""
    plain = {
        # Neighbours take different suits, so no card repeats and there is no flush.
        sum(_KEYS[5][rank] for rank in ranks): evaluate(
            [DECK[4 * rank + place % 4] for place, rank in enumerate(ranks)], ace_low
        )
        for ranks in combinations_with_replacement(range(13), size)
        if ranks.count(ranks[0]) <= 4
    }
    suited = {
        sum(1 << rank for rank in ranks): evaluate([DECK[4 * rank] for rank in ranks], ace_low)
        for ranks in combinations(range(13), size)
    }
    ordered = sorted(set(chain(plain.values(), suited.values())))
    numbers = {strength: number for number, strength in enumerate(ordered)}

    def to_array(entries: dict[int, Strength], length: int) -> Strengths:
        filled = np.zeros(length, np.int16)
        filled[list(entries)] = [numbers[strength] for strength in entries.values()]
        return filled

    return Lookup(
        keys=np.array(_KEYS[5]),
        plain=to_array(plain, max(plain) + 1),
        suited=to_array(suited, 1 << 13),
        flush_size=size,
        numbers=numbers,
        levels=np.array([strength.level for strength in ordered]),
    )


@cache
def _best_five(size: int) -> Lookup:
    """Build the lookup from the one a card smaller, taking the best card to drop from each hand."""
    smaller = lookup_for(size - 1)
    patterns = rank_patterns(size, 4)
    smaller_sums = patterns @ smaller.keys
    best = np.zeros(len(patterns), np.int16)
    masks = np.arange(1 << 13)
    suited = smaller.suited.copy()
    for rank in range(13):
        holds = patterns[:, rank] > 0
        dropped = smaller.plain[smaller_sums[holds] - smaller.keys[rank]]
        best[holds] = np.maximum(best[holds], dropped)
        np.maximum(suited, smaller.suited[masks & ~(1 << rank)], out=suited)
    keys = np.array(_KEYS[size])
    sums = patterns @ keys
    plain = np.zeros(sums.max() + 1, np.int16)
    plain[sums] = best
    return Lookup(keys, plain, suited, 5, smaller.numbers, smaller.levels)
