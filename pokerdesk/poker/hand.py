"""The poker evaluator: every name, comparison and lookup array derives from `evaluate`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import total_ordering
from itertools import combinations
from typing import NamedTuple

from pokerdesk.cards.card import Card, Rank, show
from pokerdesk.cards.notation import CardError
from pokerdesk.cards.shapes import Shape, Shapes
from pokerdesk.poker.category import Category, ranking
from pokerdesk.text import pgettext, tr

SIZES = (3, 5, 6, 7)


class Strength(NamedTuple):
    """What a hand is worth. The first element in which two differ is why one wins."""

    level: int
    """The category's position in the ranking, counted up from 0 for Nothing."""
    ranks: tuple[Rank, ...]
    """The ranks that break ties, most significant first."""


class _Evaluator:
    """The straights and the order of categories for hands of one size."""

    def __init__(self, size: int, ace_low: bool) -> None:
        ranks = [Rank.ACE, *Rank] if ace_low else list(Rank)
        self._runs = [ranks[low : low + size] for low in range(len(ranks) - size + 1)]
        self._shapes = Shapes(list(Rank), self._runs, size)
        self._levels = {
            Shape[category.name.removeprefix("ONE_")]: level
            for level, category in enumerate(reversed(ranking(size)))
            if category is not Category.ROYAL_FLUSH
        }
        self._royal = len(self._runs) - 1 if size == 5 else None

    def strength(self, cards: Sequence[Card]) -> Strength:
        shape, ranks, run = self._shapes.recognise(cards)
        if run is None:
            return Strength(self._levels[shape], ranks)
        royal = shape is Shape.STRAIGHT_FLUSH and run == self._royal
        return Strength(self._levels[shape] + royal, (self._runs[run][-1],))


_FIVE = _Evaluator(5, ace_low=True)
_THREE = {False: _Evaluator(3, ace_low=False), True: _Evaluator(3, ace_low=True)}


def evaluate(cards: Sequence[Card], ace_low: bool = False) -> Strength:
    """Return the strength of exactly three or five different `cards`, which are not checked."""
    return (_THREE[ace_low] if len(cards) == 3 else _FIVE).strength(cards)


def partial_strength(cards: Sequence[Card]) -> Strength:
    """Return what `cards`, which are five or fewer, are worth so far towards a hand of five."""
    return _FIVE.strength(cards)


def classify_partial(cards: Sequence[Card], size: int = 5) -> tuple[Category, tuple[Rank, ...]]:
    """Return the category and ranks of `cards`, which are fewer than a hand of `size`.

    >>> from pokerdesk.cards.notation import parse_cards
    >>> classify_partial(parse_cards("9h 9d"))
    (<Category.ONE_PAIR: 'One Pair'>, (<Rank.NINE: 9>,))
    """
    level, ranks = (_THREE[False] if size == 3 else _FIVE).strength(cards)
    return ranking(size)[-1 - level], ranks


@total_ordering
@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Hand:
    """A classified hand. Better hands are greater, and hands that tie are equal."""

    cards: tuple[Card, ...]
    """Every card held, in the order given."""
    best: tuple[Card, ...]
    """The three or five cards that count, most significant first."""
    strength: Strength

    @property
    def category(self) -> Category:
        """The kind of hand, which is also its name: "Full House"."""
        return ranking(len(self.best))[-1 - self.strength.level]

    @property
    def description(self) -> str:
        """The ranks that make the hand, in words: "eights full of sevens"."""
        first, *others = self.strength.ranks
        match self.category:
            case Category.ROYAL_FLUSH:
                return pgettext("poker hand ranks", "ten to ace")
            case Category.FULL_HOUSE:
                text = pgettext("poker hand ranks", "{three} full of {two}")
                return text.format(three=first.plural, two=others[0].plural)
            case Category.TWO_PAIR:
                return pgettext("poker hand ranks", "{high} and {low}").format(
                    high=first.plural, low=others[0].plural
                )
            case category if category in _GROUP_SIZES:
                return first.plural
            case _:
                return pgettext("poker hand ranks", "{rank} high").format(rank=first.word)

    @property
    def core(self) -> tuple[Card, ...]:
        """The cards that make the category; the rest of `best` are kickers."""
        return self.best[: 1 if self.strength.level == 0 else _GROUP_SIZES.get(self.category)]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Hand):
            return NotImplemented
        return len(self.best) == len(other.best) and self.strength == other.strength

    def __lt__(self, other: "Hand") -> bool:
        if not isinstance(other, Hand):
            return NotImplemented
        if len(self.best) != len(other.best):
            raise CardError(tr("A three-card hand cannot be compared with a five-card hand"))
        return self.strength < other.strength

    def __hash__(self) -> int:
        return hash(self.strength)

    def __str__(self) -> str:
        text = pgettext("poker hand", "{category}: {ranks}")
        return text.format(category=self.category.label, ranks=self.description)

    def __repr__(self) -> str:
        return f"<{self} ({show(self.cards)})>"


_GROUP_SIZES = {
    Category.FOUR_OF_A_KIND: 4,
    Category.TWO_PAIR: 4,
    Category.THREE_OF_A_KIND: 3,
    Category.ONE_PAIR: 2,
    Category.PAIR: 2,
}


def make_hand(cards: Sequence[Card], ace_low: bool = False) -> Hand:
    """Return the best hand among 3, 5, 6 or 7 different `cards`, which are not checked.

    `ace_low` makes A-2-3 the lowest three-card straight.
    """
    return best_of(combinations(cards, min(len(cards), 5)), cards, ace_low)


def best_of(choices: Iterable[Sequence[Card]], cards: Sequence[Card], ace_low: bool) -> Hand:
    """Return the hand of `cards` that the best of `choices`, each three or five of them, makes."""
    best = max(choices, key=lambda choice: evaluate(choice, ace_low))
    strength = evaluate(best, ace_low)
    return Hand(tuple(cards), _by_significance(best, strength), strength)


def _by_significance(cards: Sequence[Card], strength: Strength) -> tuple[Card, ...]:
    ranks = strength.ranks
    if len(ranks) == 1:  # a run, where an ace above the top card is the low one
        return tuple(sorted(cards, key=lambda card: (card.rank > ranks[0], -card.rank)))
    return tuple(sorted(cards, key=lambda card: ranks.index(card.rank)))
