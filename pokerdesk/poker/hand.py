"""A poker hand with its name: the cards that count, and what they are worth."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import total_ordering

from pokerdesk.cards.card import Card, Rank, show
from pokerdesk.cards.notation import CardError
from pokerdesk.cards.shapes import Shape
from pokerdesk.poker.category import Category
from pokerdesk.poker.rankings import Ranking, Strength
from pokerdesk.text import pgettext, tr

SIZES = (3, 5, 6, 7)
"""How many cards can be named as a hand when no game is given."""

_GROUP_SIZES = {
    Shape.FIVE_OF_A_KIND: 5,
    Shape.FOUR_OF_A_KIND: 4,
    Shape.TWO_PAIR: 4,
    Shape.THREE_OF_A_KIND: 3,
    Shape.PAIR: 2,
}
_RARE = (Shape.FIVE_OF_A_KIND, Shape.STRAIGHT_FLUSH, Shape.FOUR_OF_A_KIND)
_RUNS = (Shape.STRAIGHT, Shape.STRAIGHT_FLUSH)


@total_ordering
@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Hand:
    """A classified hand. Better hands are greater, and hands that tie are equal."""

    cards: tuple[Card, ...]
    """Every card held, in the order given."""
    best: tuple[Card, ...]
    """The three or five cards that count, most significant first."""
    strength: Strength
    ranking: Ranking
    wild: tuple[tuple[Card, Rank], ...] = ()
    """Each wild card of `best`, with the rank that it stands for."""
    low: Hand | None = None
    """In a hi-lo game, the same player's low, if they have one."""

    @classmethod
    def of(
        cls, cards: Sequence[Card], chosen: Sequence[Card], ranking: Ranking, wild: Sequence[Card]
    ) -> Hand:
        """Return the hand of `cards` in which the `chosen` count, of which those in `wild` are."""
        natural = [card for card in chosen if card not in wild]
        stand_ins = dict(zip(wild, ranking.best_use(natural, len(wild)).wild_ranks, strict=True))
        strength = ranking.strength(natural, len(wild))
        ranks = strength.ranks
        if ranking.category(strength).shape in _RUNS:
            ranks = next(run for run in ranking.runs if run[-1] is ranks[0])[::-1]
        best = sorted([*natural, *wild], key=lambda c: ranks.index(stand_ins.get(c, c.rank)))
        return cls(tuple(cards), tuple(best), strength, ranking, tuple(stand_ins.items()))

    @property
    def category(self) -> Category:
        """The kind of hand: "Full House"."""
        return self.ranking.category(self.strength)

    @property
    def title(self) -> str:
        """What the hand is called, in the user's language: "Full House", or "8-6 low"."""
        return self.low_name(2) if self.category is Category.LOW else self.category.label

    @property
    def description(self) -> str:
        """The ranks that make the hand, in words: "eights full of sevens"."""
        first, *others = self.strength.ranks
        match self.category, self.category.shape:
            case Category.ROYAL_FLUSH, _:
                return pgettext("poker hand ranks", "ten to ace")
            case Category.LOW, _:
                return _hyphenated(self.strength.ranks)
            case Category.SEQUENCE | Category.PURE_SEQUENCE, _:
                ranks = [card.rank for card in self.best]
                return _hyphenated(ranks[::-1] if ranks[-1] is Rank.ACE else ranks)
            case _, Shape.FULL_HOUSE:
                text = pgettext("poker hand ranks", "{three} full of {two}")
                return text.format(three=first.plural, two=others[0].plural)
            case _, Shape.TWO_PAIR:
                text = pgettext("poker hand ranks", "{high} and {low}")
                return text.format(high=first.plural, low=others[0].plural)
            case _, shape if shape in _GROUP_SIZES:
                return first.plural
            case _:
                return pgettext("poker hand ranks", "{rank} high").format(rank=first.word)

    @property
    def core(self) -> tuple[Card, ...]:
        """The cards that make the category; the rest of `best` are kickers."""
        is_high_card = self.category.shape is Shape.NOTHING and not self.ranking.is_low
        return self.best[: 1 if is_high_card else _GROUP_SIZES.get(self.category.shape)]

    @property
    def is_rare(self) -> bool:
        """Whether it would be shown around: four of a kind or better, or a perfect low."""
        if self.category is Category.LOW:
            return self.description == ("7-5-4-3-2" if self.ranking.runs else "5-4-3-2-A")
        is_short_three = len(self.best) == 3 and self.category.shape is Shape.THREE_OF_A_KIND
        return not self.ranking.is_low and (is_short_three or self.category.shape in _RARE)

    def low_name(self, count: int) -> str:
        """Return the name of a low by its highest `count` cards: "8-6 low"."""
        ranks = _hyphenated(self.strength.ranks[:count])
        return pgettext("poker hand", "{ranks} low").format(ranks=ranks)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Hand):
            return NotImplemented
        return self.ranking.name == other.ranking.name and self.strength == other.strength

    def __lt__(self, other: Hand) -> bool:
        if not isinstance(other, Hand):
            return NotImplemented
        if len(self.best) != len(other.best):
            raise CardError(tr("A three-card hand cannot be compared with a five-card hand"))
        if self.ranking.name != other.ranking.name:
            raise CardError(tr("Hands of games with different rankings cannot be compared"))
        return self.strength < other.strength

    def __hash__(self) -> int:
        return hash(self.strength)

    def __str__(self) -> str:
        text = pgettext("poker hand", "{category}: {ranks}")
        return text.format(category=self.title, ranks=self.description)

    def __repr__(self) -> str:
        return f"<{self} ({show(self.cards)})>"


def _hyphenated(ranks: Sequence[Rank]) -> str:
    return "-".join(rank.label for rank in ranks)
