"""Exact chances, counted over every way to deal the missing cards. Nothing is sampled.

Deals are counted by their pattern of ranks, each weighted by the ways to give it suits, as if
no flush existed. The few that can make a flush are then subtracted and counted suit by suit.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from pokerdesk.cards.card import Card, Suit
from pokerdesk.cards.notation import CardError, distinct
from pokerdesk.poker.category import ranking
from pokerdesk.poker.chances import Chances, Percentile, Showdown
from pokerdesk.poker.hand import SIZES, Hand
from pokerdesk.poker.lookup import Integers, Lookup, Strengths, lookup_for, rank_patterns
from pokerdesk.text import tr

_CHOOSE = np.array([[comb(n, k) for k in range(5)] for n in range(5)], np.int64)
_BITS = 1 << np.arange(13)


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


def showdown(first: Sequence[Card], second: Sequence[Card], board: Sequence[Card] = ()) -> Showdown:
    """Count the wins and ties of two two-card hands over every way to fill `board` to five."""
    seen = distinct([*first, *second, *board])
    for hand in (first, second):
        if len(hand) != 2:
            text = tr("Wrong number of cards: each hand of a showdown has 2, not {count}")
            raise CardError(text.format(count=len(hand)))
    if len(board) > 5:
        text = tr("Wrong number of cards: a board has at most 5, not {count}")
        raise CardError(text.format(count=len(board)))
    wins, losses, ties = 0, 0, 0
    for group in _deals([[*first, *board], [*second, *board]], seen, 5 - len(board), lookup_for(7)):
        one, two = group.strengths
        wins += int(group.ways[one > two].sum())
        losses += int(group.ways[one < two].sum())
        ties += int(group.ways[one == two].sum())
    return Showdown((wins, losses), ties)


def percentile(hand: Hand, *, ace_low: bool = False) -> Percentile:
    """Return how many hands of the same size `hand` beats, and how many share its category."""
    size = len(hand.cards)
    lookup = lookup_for(size, ace_low)
    counts = _all_hands(size, lookup)
    return Percentile(
        size=size,
        beaten=int(counts[: lookup.numbers[hand.strength]].sum()),
        alike=int(counts[lookup.levels == hand.strength.level].sum()),
        total=int(counts.sum()),
    )


@cache
def _all_hands(size: int, lookup: Lookup) -> Integers:
    return _by_strength((), (), size, lookup)


def _by_strength(held: Sequence[Card], seen: Sequence[Card], draw: int, lookup: Lookup) -> Integers:
    counts = np.zeros(len(lookup.levels))  # floats hold these whole numbers exactly
    for group in _deals([held], seen, draw, lookup):
        counts += np.bincount(group.strengths[0].ravel(), group.ways.ravel(), len(counts))
    return counts.astype(np.int64)


@dataclass(frozen=True)
class _DealGroup:
    """Patterns of cards: the deals that give each (negative to subtract), and hands' strengths."""

    ways: Integers
    strengths: list[Strengths]


def _deals(
    hands: Sequence[Sequence[Card]], seen: Sequence[Card], draw: int, lookup: Lookup
) -> Iterator[_DealGroup]:
    """Yield every way to add the same `draw` cards, none of them `seen`, to each of `hands`.

    The hands must share enough cards that one deal cannot give them flushes in different suits.
    """
    unseen = 1 - _grid(seen)
    grids = [_grid(hand) for hand in hands]
    bases = [grid.sum(axis=0) @ lookup.keys for grid in grids]
    patterns, ways = _draws(unseen.sum(axis=0), draw)
    sums = patterns @ lookup.keys
    yield _DealGroup(ways, [lookup.plain[base + sums] for base in bases])
    for suit in Suit:
        needed = lookup.flush_size - max(int(grid[suit].sum()) for grid in grids)
        for count in range(max(needed, 0), draw + 1):
            inside, _ = _draws(unseen[suit], count)
            outside, ways = _draws(unseen.sum(axis=0) - unseen[suit], draw - count)
            sums = np.add.outer(inside @ lookup.keys, outside @ lookup.keys)
            ways = np.broadcast_to(ways, sums.shape)
            plain = [lookup.plain[base + sums] for base in bases]
            suited = [lookup.suited[(inside + grid[suit]) @ _BITS, None] for grid in grids]
            yield _DealGroup(-ways, plain)
            yield _DealGroup(ways, list(map(np.maximum, plain, suited)))


def _grid(cards: Sequence[Card]) -> Integers:
    """Return a row for each suit and a column for each rank, with a 1 at each of `cards`."""
    grid = np.zeros((4, 13), np.int64)
    for card in cards:
        grid[card.suit, card.rank - 2] = 1
    return grid


def _draws(left: Integers, count: int) -> tuple[NDArray[np.uint8], Integers]:
    """Return each pattern of `count` cards from those `left` of each rank, and its ways."""
    patterns = rank_patterns(count, int(left.max()))
    ways = np.ones(len(patterns), np.int64)
    for rank, copies in enumerate(left):
        ways *= _CHOOSE[copies].take(patterns[:, rank])
    return patterns[ways > 0], ways[ways > 0]
