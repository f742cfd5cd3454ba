"""The orders of poker hands. Every name, comparison and lookup array derives from `Ranking`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self

from pokerdesk.cards.card import Card, Rank
from pokerdesk.cards.shapes import Shape, Shapes
from pokerdesk.poker.category import Category

HAND_SIZE = 5

Ranks = tuple[Rank, ...]

_ACE_HIGH: Ranks = tuple(Rank)
_ACE_LOW: Ranks = (Rank.ACE, *_ACE_HIGH[:-1])


class Strength(NamedTuple):
    """What a hand is worth; a better hand's is greater."""

    level: int
    """The category's position in the ranking, counted up from 0 for the worst."""
    order: tuple[int, ...]
    """Where the hand stands within its category."""
    ranks: Ranks
    """The ranks behind `order`, most significant first; for a run, its top card."""
    wild_ranks: Ranks = ()
    """What the wild cards stand for. `Ranking.strength` leaves it out, so that equals tie."""


@dataclass(frozen=True, eq=False)
class Ranking:
    """One way to order hands of `size` cards. Those of one `name` can be set against each other."""

    name: str
    categories: tuple[Category, ...]
    """Best first."""
    runs: tuple[Ranks, ...]
    """The straights from the lowest, each ending with its top card."""
    ranks: Ranks = _ACE_HIGH
    """The deck's ranks, from low to high."""
    size: int = HAND_SIZE
    is_low: bool = False
    """Whether lower cards win."""
    _known: dict[tuple[Ranks, bool, int], Strength] = field(
        default_factory=dict, init=False, repr=False
    )

    @cached_property
    def has_flushes(self) -> bool:
        """Whether cards of one suit are worth anything else than mixed ones."""
        return any(category.shape is Shape.FLUSH for category in self.categories)

    @property
    def has_wild_cards(self) -> bool:
        """Whether it is a ranking `with_wild_cards`."""
        return Category.FIVE_OF_A_KIND in self.categories

    @cached_property
    def with_wild_cards(self) -> Self:
        """This ranking, with five of a kind above all."""
        return replace(self, categories=(Category.FIVE_OF_A_KIND, *self.categories))

    def category(self, strength: Strength) -> Category:
        """Return the category of a hand of `strength`."""
        return self.categories[-1 - strength.level]

    def strength(self, cards: Sequence[Card], wilds: int = 0) -> Strength:
        """Return what different `cards` and `wilds` wild ones are worth; at most `size` in all."""
        found = self.best_use(cards, wilds)
        return found._replace(wild_ranks=()) if wilds else found

    def best_use(self, cards: Sequence[Card], wilds: int) -> Strength:
        """Return `strength`, with the ranks that the wild cards take to reach it."""
        suited = len(cards) + wilds == self.size and len({card.suit for card in cards}) <= 1
        key = tuple(sorted([card.rank for card in cards])), suited and self.has_flushes, wilds
        if key not in self._known:
            self._known[key] = max(self._uses_of_wild_cards(*key))
        return self._known[key]

    def _uses_of_wild_cards(self, held: Ranks, suited: bool, wilds: int) -> Iterator[Strength]:
        """Yield the only uses that can be best: all in one group, or filling a run or a flush."""
        if not wilds:
            yield self._strength_of(held, (), suited)
            return
        for rank in {*held} or {self.ranks[-1]}:
            yield self._strength_of(held, (rank,) * wilds, False)
        if len({*held}) + wilds == self.size:
            for run in self.runs:
                if {*held} <= {*run}:
                    yield self._strength_of(held, tuple(r for r in run if r not in held), suited)
            lacking = tuple(rank for rank in self.ranks if rank not in held)
            yield self._strength_of(held, lacking[-wilds:], suited)

    def _strength_of(self, held: Ranks, wild_ranks: Ranks, suited: bool) -> Strength:
        shape, ranks, run = self._shapes.of_ranks(tuple(sorted(held + wild_ranks)), suited)
        order = [self.ranks.index(rank) for rank in ranks]
        if run is not None:  # counted from the top, so that a further low run changes no other
            ranks, order = (self.runs[run][-1],), [run - len(self.runs)]
        alike = [category for category in self.categories if category.shape is shape]
        category = alike[0] if order == [-1] else alike[-1]  # the top straight flush may be royal
        level = self.categories[::-1].index(category)
        return Strength(level, tuple(-n if self.is_low else n for n in order), ranks, wild_ranks)

    @cached_property
    def _shapes(self) -> Shapes:
        return Shapes(self.ranks, self.runs, self.size)


def _runs(line: Ranks, size: int = HAND_SIZE) -> tuple[Ranks, ...]:
    return tuple(line[low : low + size] for low in range(len(line) - size + 1))


def _categories(names: str) -> tuple[Category, ...]:
    return tuple(map(Category, names.split(", ")))


HIGH = Ranking(
    "high",
    _categories(
        "Royal Flush, Straight Flush, Four of a Kind, Full House, Flush, Straight, "
        "Three of a Kind, Two Pair, One Pair, Nothing"
    ),
    _runs((Rank.ACE, *_ACE_HIGH)),
)
SHORT_DECK = Ranking(
    "short deck",
    _categories(
        "Royal Flush, Straight Flush, Four of a Kind, Flush, Full House, Straight, "
        "Three of a Kind, Two Pair, One Pair, Nothing"
    ),
    _runs((Rank.ACE, *_ACE_HIGH[4:])),
    _ACE_HIGH[4:],
)
ACE_TO_FIVE = Ranking(
    "ace to five",
    _categories("Low, One Pair, Two Pair, Three of a Kind, Full House, Four of a Kind"),
    (),
    _ACE_LOW,
    is_low=True,
)
DEUCE_TO_SEVEN = Ranking(
    "deuce to seven", (Category.LOW, *HIGH.categories[-2:0:-1]), _runs(_ACE_HIGH), is_low=True
)

_ACE_TWO_THREE = _ACE_LOW[:3]
THREE_CARD = Ranking(
    "three cards",
    _categories("Straight Flush, Three of a Kind, Straight, Flush, Pair, Nothing"),
    _runs(_ACE_HIGH, 3),
    size=3,
)
THREE_CARD_ACE_LOW = replace(THREE_CARD, runs=(_ACE_TWO_THREE, *THREE_CARD.runs))
TEEN_PATTI = Ranking(
    "teen patti",
    _categories("Trail, Pure Sequence, Sequence, Colour, Pair, High Card"),
    (*THREE_CARD.runs[:-1], _ACE_TWO_THREE, THREE_CARD.runs[-1]),
    size=3,
)
TEEN_PATTI_A23_FIRST = replace(
    TEEN_PATTI, name="teen patti, A-2-3 first", runs=(*THREE_CARD.runs, _ACE_TWO_THREE)
)


def is_eight_or_better(low: Strength) -> bool:
    """Say whether an ace-to-five strength counts in a hi-lo game: five ranks, none above eight."""
    return ACE_TO_FIVE.category(low) is Category.LOW and low.ranks[0] <= Rank.EIGHT
