"""Recognises groups, runs and flushes, for poker and Big 2 alike."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from pokerdesk.cards.card import Card, Rank


class Shape(Enum):
    """What one to five cards form. Each game names and ranks the shapes for itself."""

    NOTHING = auto()
    PAIR = auto()
    TWO_PAIR = auto()
    THREE_OF_A_KIND = auto()
    STRAIGHT = auto()
    FLUSH = auto()
    FULL_HOUSE = auto()
    FOUR_OF_A_KIND = auto()
    STRAIGHT_FLUSH = auto()
    FIVE_OF_A_KIND = auto()


class Pattern(NamedTuple):
    """A shape with the ranks behind it."""

    shape: Shape
    ranks: tuple[Rank, ...]
    """Each rank held, once: larger groups first, then higher ranks."""
    run: int | None
    """For a straight or straight flush, which of the game's runs it is."""


_GROUPED = {
    (2,): Shape.PAIR,
    (2, 2): Shape.TWO_PAIR,
    (3,): Shape.THREE_OF_A_KIND,
    (3, 2): Shape.FULL_HOUSE,
    (4,): Shape.FOUR_OF_A_KIND,
    (5,): Shape.FIVE_OF_A_KIND,
}


class Shapes:
    """Recognises the shapes of one game.

    `order` is its ranks from low to high, `runs` are the ranks of each of its straights, and
    `size` is how many cards make a straight or a flush.
    """

    def __init__(
        self, order: Sequence[Rank], runs: Sequence[Sequence[Rank]], size: int = 5
    ) -> None:
        self._height = {rank: height for height, rank in enumerate(order)}
        self._runs = {tuple(sorted(run)): number for number, run in enumerate(runs)}
        self._size = size
        self._cached_pattern = lru_cache(maxsize=None)(self.of_ranks)

    def recognise(self, cards: Sequence[Card]) -> Pattern:
        """Return the pattern of one to five different `cards`, given in any order."""
        suited = len(cards) == self._size and len({card.suit for card in cards}) == 1
        return self._cached_pattern(tuple(sorted([card.rank for card in cards])), suited)

    def of_ranks(self, held: tuple[Rank, ...], suited: bool) -> Pattern:
        """Return the pattern of the sorted ranks `held`, which make a flush if `suited`."""
        ranks = sorted(set(held), key=lambda rank: (-held.count(rank), -self._height[rank]))
        run = self._runs.get(held)
        if run is not None:
            shape = Shape.STRAIGHT_FLUSH if suited else Shape.STRAIGHT
        elif suited:
            shape = Shape.FLUSH
        else:
            groups = tuple(count for count in map(held.count, ranks) if count > 1)
            shape = _GROUPED.get(groups, Shape.NOTHING)
        return Pattern(shape, tuple(ranks), run)
