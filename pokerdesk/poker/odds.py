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
from pokerdesk.cards.notation import distinct
from pokerdesk.poker.chances import Chances, Percentile
from pokerdesk.poker.game import Game
from pokerdesk.poker.hand import Hand
from pokerdesk.poker.lookup import (
    RANK_BITS,
    Integers,
    Lookup,
    Strengths,
    by_suit_and_rank,
    lookup_for,
    rank_patterns,
)

_CHOOSE = np.array([[comb(n, k) for k in range(5)] for n in range(5)], np.int64)


def chances(held: Sequence[Card], game: Game, dead: Sequence[Card] = ()) -> Chances:
    """Count the ways for `held` to end in each category of `game`; `dead` cards cannot come.

    Any of the cards must be able to make the hand, and none may be wild.
    """
    lookup = lookup_for(game.size, game.ranking)
    seen = distinct([*held, *dead])
    counts = _by_strength(held, seen, game.size, game) if seen else _all_hands(game.size, game)
    by_level = np.bincount(lookup.levels, counts)
    by_category = dict(zip(reversed(game.ranking.categories), by_level, strict=True))
    return Chances({category: int(by_category[category]) for category in game.ladder})


def percentile(hand: Hand, game: Game) -> Percentile:
    """Return how many hands of the same size `hand` beats, and how many share its category."""
    size = len(hand.cards)
    lookup, counts = lookup_for(size, game.ranking), _all_hands(size, game)
    return Percentile(
        size=size,
        beaten=int(counts[: lookup.numbers[hand.strength]].sum()),
        rivals=int(counts.sum()),
        alike=int(counts[lookup.levels == hand.strength.level].sum()),
        total=int(counts.sum()),
    )


def percentile_on_board(
    hand: Hand, game: Game, board: Sequence[Card], dead: Sequence[Card] = ()
) -> Percentile:
    """Return `percentile` against only the hands that an opponent could hold on `board`."""
    counts = _by_strength(board, [*hand.cards, *dead], len(hand.cards), game)
    beaten = counts[: lookup_for(len(hand.cards), game.ranking).numbers[hand.strength]].sum()
    return replace(percentile(hand, game), beaten=int(beaten), rivals=int(counts.sum()))


@cache
def _all_hands(size: int, game: Game) -> Integers:
    return _by_strength((), (), size, game)


def _by_strength(held: Sequence[Card], seen: Sequence[Card], size: int, game: Game) -> Integers:
    """Return the ways to fill `held` to `size` without `seen` cards, for each strength."""
    lookup, draw = lookup_for(size, game.ranking), size - len(held)
    seen = [*seen, *game.left_out]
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
            flush = lookup.suited[(inside + grid[suit]) @ RANK_BITS, None]
            yield np.broadcast_to(flush, plain.shape), ways


def _draws(left: Integers, count: int) -> tuple[NDArray[np.uint8], Integers]:
    """Return each pattern of `count` cards from those `left` of each rank, and its ways."""
    patterns = rank_patterns(count, int(left.max()))
    ways = np.ones(len(patterns), np.int64)
    for rank, copies in enumerate(left):
        ways *= _CHOOSE[copies].take(patterns[:, rank])
    return patterns[ways > 0], ways[ways > 0]
