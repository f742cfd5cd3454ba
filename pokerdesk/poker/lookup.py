"""Lookup arrays that give a hand's strength as an integer, built from a ranking on first use.

Without a flush, a hand's worth depends only on its ranks. Each rank has a key, chosen so that no
two patterns of ranks have the same sum, and that sum indexes `Lookup.plain`. With a flush, seven
cards can hold nothing better outside that suit, so its ranks, as 13 bits, index `Lookup.suited`.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain, combinations, combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from pokerdesk.cards.card import DECK, Card
from pokerdesk.poker.rankings import HIGH, Ranking, Strength

Integers = NDArray[np.int64]
Strengths = NDArray[np.int16]

RANK_BITS = 1 << np.arange(13)
_NO_FLUSH = 8

# Small keys under which no two hands of a size share a sum; those for five serve three too.
KEYS = {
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
    """How many cards of a suit make a flush; more than a hand has, where none does."""
    numbers: dict[Strength, int]
    """The integer that stands for each of the evaluator's strengths."""
    levels: Integers
    """For each strength, the level of its category."""


def lookup_for(size: int, ranking: Ranking = HIGH) -> Lookup:
    """Return the lookup for the best hand of `size` cards: the ranking's size, or else 6 or 7."""
    return _best_five(size, ranking) if size > ranking.size else _evaluated(ranking)


def one_of_each_pattern(ranking: Ranking, count: int, suited: bool) -> Iterator[list[Card]]:
    """Yield `count` cards for each pattern of ranks: of one suit if `suited`, else of several."""
    in_deck = sorted(rank - 2 for rank in ranking.ranks)
    for ranks in (combinations if suited else combinations_with_replacement)(in_deck, count):
        if not ranks or ranks.count(ranks[0]) <= 4:  # neighbours' suits differ, so none repeats
            yield [DECK[4 * rank + (0 if suited else n % 4)] for n, rank in enumerate(ranks)]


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
def _evaluated(ranking: Ranking) -> Lookup:
    """Build the lookup by evaluating one hand of each pattern of ranks, and each flush."""
    plain = {
        sum(KEYS[5][card.rank - 2] for card in cards): ranking.strength(cards)
        for cards in one_of_each_pattern(ranking, ranking.size, suited=False)
    }
    suited = {
        sum(1 << card.rank - 2 for card in cards): ranking.strength(cards)
        for cards in one_of_each_pattern(ranking, ranking.size, suited=True)
    }
    ordered = sorted(set(chain(plain.values(), suited.values())))
    numbers = {strength: number for number, strength in enumerate(ordered)}

    def to_array(entries: dict[int, Strength], length: int) -> Strengths:
        filled = np.zeros(length, np.int16)
        filled[list(entries)] = [numbers[strength] for strength in entries.values()]
        return filled

    return Lookup(
        keys=np.array(KEYS[5]),
        plain=to_array(plain, max(plain) + 1),
        suited=to_array(suited, 1 << 13),
        flush_size=ranking.size if ranking.has_flushes else _NO_FLUSH,
        numbers=numbers,
        levels=np.array([strength.level for strength in ordered]),
    )


@cache
def _best_five(size: int, ranking: Ranking) -> Lookup:
    """Build the lookup from the one a card smaller, taking the best card to drop from each hand."""
    smaller = lookup_for(size - 1, ranking)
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
    keys = np.array(KEYS[size])
    sums = patterns @ keys
    plain = np.zeros(sums.max() + 1, np.int16)
    plain[sums] = best
    return Lookup(keys, plain, suited, smaller.flush_size, smaller.numbers, smaller.levels)
