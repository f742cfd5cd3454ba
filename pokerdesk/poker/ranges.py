"""Ranges of Hold'em starting hands, each hand with a weight, and their shortest notation."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations, groupby, product
from typing import Self

from pokerdesk.cards.card import DECK, Card, Rank, Suit

Combo = tuple[Card, Card]
"""Two cards, the later in the deck first."""

ANY = "any"


@dataclass(frozen=True)
class StartingHand:
    """One of the 169 cells of the grid: a pair, or two ranks that are suited or offsuit."""

    high: Rank
    low: Rank
    suited: bool

    @property
    def name(self) -> str:
        """The cell as a range writes it: "QQ", "AKs" or "AKo"."""
        suffix = "" if self.high is self.low else "s" if self.suited else "o"
        return self.high.letter + self.low.letter + suffix

    @cached_property
    def combos(self) -> frozenset[Combo]:
        """The 6, 4 or 12 ways to hold it."""
        suits = combinations(Suit, 2) if self.high is self.low else product(Suit, Suit)
        return frozenset(
            combo(Card(self.high, first), Card(self.low, second))
            for first, second in suits
            if (first is second) == self.suited
        )


GRID = tuple(
    tuple(StartingHand(max(row, column), min(row, column), row > column) for column in ranks)
    for ranks in [sorted(Rank, reverse=True)]
    for row in ranks
)
"""The usual grid: aces first, pairs on the diagonal, and suited hands above it."""


@dataclass(frozen=True)
class Range:
    """The two-card hands that a player may hold. It is never changed once made."""

    weights: Mapping[Combo, float] = field(default_factory=dict)
    """How likely each hand is beside the others: above 0, and at most 1."""

    @classmethod
    def of(cls, combos: Iterable[Combo], weight: float = 1) -> Self:
        """Return the range in which each of `combos` has `weight`."""
        return cls(dict.fromkeys(combos, weight))

    def without(self, cards: Iterable[Card]) -> "Range":
        """Return the hands that hold none of `cards`."""
        gone = set(cards)
        return Range({hand: w for hand, w in self.weights.items() if gone.isdisjoint(hand)})

    def count_without(self, cards: Iterable[Card]) -> int:
        """Return the length of `without`, quickly enough for every click.

        >>> ANY_HAND.count_without(DECK[:3]) == len(ANY_HAND.without(DECK[:3]))
        True
        """
        blocked = {combo(card, other) for card in cards for other in DECK}
        return len(self) - sum(hand in self.weights for hand in blocked)

    def with_weight(self, combos: Iterable[Combo], weight: float) -> "Range":
        """Return the range with `combos` at `weight`; 0 takes them out."""
        weights = {**self.weights, **dict.fromkeys(combos, weight)}
        return Range({hand: each for hand, each in weights.items() if each})

    def __iter__(self) -> Iterator[Combo]:
        return iter(sorted(self.weights, key=lambda hand: (hand[0].index, hand[1].index)))

    def __len__(self) -> int:
        return len(self.weights)

    def __hash__(self) -> int:
        return len(self)

    def __str__(self) -> str:
        return self._notation

    @cached_property
    def _notation(self) -> str:
        written = []
        for weight in sorted({*self.weights.values()}, reverse=True):
            items = _items({hand for hand, each in self.weights.items() if each == weight})
            written += [item if weight == 1 else f"{item}:{weight:g}" for item in items]
        return ",".join(written)


def combo(first: Card, second: Card) -> Combo:
    """Return two cards in the order that a `Range` keeps them."""
    return (first, second) if first.index > second.index else (second, first)


ANY_HAND = Range.of(combinations(reversed(DECK), 2))
"""All 1,326 hands. In a game that takes no ranges, it stands for any unknown hand."""


def _items(combos: set[Combo]) -> Iterator[str]:
    """Yield the pairs, the suited and offsuit hands, and then whatever fills no whole cell."""
    if len(combos) == len(ANY_HAND):
        yield ANY
        return
    size = len(GRID)
    lines: list[Sequence[StartingHand]] = [[GRID[top][top] for top in range(size)]]
    lines += [GRID[top][top + 1 :] for top in range(size)]
    lines += [[row[top] for row in GRID[top + 1 :]] for top in range(size)]
    left = set(combos)
    for line in lines:
        for is_whole, cells in groupby(line, lambda cell: cell.combos <= combos):
            if not is_whole:
                continue
            first, *rest = run = list(cells)
            left.difference_update(*(cell.combos for cell in run))
            if not rest:
                yield first.name
            else:
                yield f"{rest[-1].name}+" if first == line[0] else f"{first.name}-{rest[-1].name}"
    for one, other in sorted(left, key=lambda cards: [-card.index for card in cards]):
        yield one.code + other.code
