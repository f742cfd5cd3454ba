"""One hand's exact chances, counted over every way to deal its missing cards.

Deals are counted by their pattern of ranks, each weighted by the ways to give it suits, as if
no flush existed. The few that can make a flush are then subtracted and counted suit by suit.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from pokerdesk.cards.card import Card, Suit
from pokerdesk.cards.notation import CardError, distinct
from pokerdesk.poker.category import ranking
from pokerdesk.poker.chances import Chances, Percentile
from pokerdesk.poker.hand import SIZES, Hand, make_hand
from pokerdesk.poker.lookup import (
    RANK_BITS,
    Integers,
    Lookup,
    Strengths,
    by_suit_and_rank,
    lookup_for,
    rank_patterns,
)
from pokerdesk.text import tr

_CHOOSE = np.array([[comb(n, k) for k in range(5)] for n in range(5)], np.int64)


def chances(
    held: Sequence[Card], size: int = 5, dead: Sequence[Card] = (), *, ace_low: bool = False
) -> Chances:
    """Count the ways for `held` to end in each category at `size` cards; `dead` cannot come."""
    if size not in SIZES or len(held) > size:
        text = tr("Wrong number of cards: {count} cannot be filled to a hand of {size}")
        raise CardError(text.format(count=len(held), size=size))
    lookup = lookup_for(size, ace_low)
    seen = distinct([*held, *dead])
    counts = (
        _by_strength(held, seen, size - len(held), lookup) if seen else _all_hands(size, lookup)
    )
    by_level = np.bincount(lookup.levels, counts)[::-1]
    return Chances(dict(zip(ranking(size), map(int, by_level), strict=True)))


def percentile(hand: Hand, *, ace_low: bool = False) -> Percentile:
    """Return how many hands of the same size `hand` beats, and how many share its category."""
    size = len(hand.cards)
    lookup = lookup_for(size, ace_low)
    counts = _all_hands(size, lookup)
    return Percentile(
        size=size,
        beaten=int(counts[: lookup.numbers[hand.strength]].sum()),
        rivals=int(counts.sum()),
        alike=int(counts[lookup.levels == hand.strength.level].sum()),
        total=int(counts.sum()),
    )


def percentile_on_board(
    hole: Sequence[Card], board: Sequence[Card], dead: Sequence[Card] = ()
) -> Percentile:
    """Return `percentile` against only the hands that an opponent could hold on `board`."""
    hand = make_hand([*hole, *board])
    lookup = lookup_for(len(hand.cards), False)
    counts = _by_strength(board, distinct([*hand.cards, *dead]), len(hole), lookup)
    beaten = counts[: lookup.numbers[hand.strength]].sum()
    return replace(percentile(hand), beaten=int(beaten), rivals=int(counts.sum()))


@cache
def _all_hands(size: int, lookup: Lookup) -> Integers:
    return _by_strength((), (), size, lookup)


def _by_strength(held: Sequence[Card], seen: Sequence[Card], draw: int, lookup: Lookup) -> Integers:
    counts = np.zeros(len(lookup.levels))  # floats hold these whole numbers exactly
    for strengths, ways in _deals(held, seen, draw, lookup):
        counts += np.bincount(strengths.ravel(), ways.ravel(), len(counts))
    return counts.astype(np.int64)


def _deals(
    held: Sequence[Card], seen: Sequence[Card], draw: int, lookup: Lookup
) -> Iterator[tuple[Strengths, Integers]]:
    """Yield the strengths that `draw` unseen cards give `held`, and the deals that give each.

    A negative number of deals subtracts those that were first counted without their flush.
    """
    unseen, grid = 1 - by_suit_and_rank(seen), by_suit_and_rank(held)
    base = grid.sum(axis=0) @ lookup.keys
    patterns, ways = _draws(unseen.sum(axis=0), draw)
    yield lookup.plain[base + patterns @ lookup.keys], ways
    for suit in Suit:
        for count in range(max(lookup.flush_size - int(grid[suit].sum()), 0), draw + 1):
            inside, _ = _draws(unseen[suit], count)
            outside, ways = _draws(unseen.sum(axis=0) - unseen[suit], draw - count)
            plain = lookup.plain[base + np.add.outer(inside @ lookup.keys, outside @ lookup.keys)]
            ways = np.broadcast_to(ways, plain.shape)
            yield plain, -ways
            yield np.maximum(plain, lookup.suited[(inside + grid[suit]) @ RANK_BITS, None]), ways


def _draws(left: Integers, count: int) -> tuple[NDArray[np.uint8], Integers]:
    """Return each pattern of `count` cards from those `left` of each rank, and its ways."""
    patterns = rank_patterns(count, int(left.max()))
    ways = np.ones(len(patterns), np.int64)
    for rank, copies in enumerate(left):
        ways *= _CHOOSE[copies].take(patterns[:, rank])
    return patterns[ways > 0], ways[ways > 0]
