"""The cards laid out on the Hands tab: an immutable value, so that undo is a list of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from random import Random
from typing import Self

from pokerdesk.cards.card import DECK, Card
from pokerdesk.cards.notation import CardError, distinct, parse_cards, split_versus
from pokerdesk.text import tr


class Place(IntEnum):
    """Where a card can lie."""

    A = 0
    B = 1
    BOARD = 2


@dataclass(frozen=True, slots=True)
class Desk:
    """One hand of `size` cards, or two to compare. Two seven-card hands share a board of five."""

    size: int = 5
    compare: bool = False
    ace_low: bool = False
    piles: tuple[tuple[Card, ...], ...] = ((), (), ())
    active: Place = Place.A
    """The place that the next card fills; it is full only when every place is."""

    @property
    def showdown(self) -> bool:
        """Whether two hands share a board."""
        return self.compare and self.size == 7

    @property
    def hands(self) -> tuple[Place, ...]:
        """The places in use that are hands."""
        return (Place.A, Place.B) if self.compare else (Place.A,)

    @property
    def places(self) -> tuple[Place, ...]:
        """The places in use, in the order that they fill."""
        return tuple(Place) if self.showdown else self.hands

    @property
    def cards(self) -> tuple[Card, ...]:
        """Every card that is out of the deck."""
        return sum(self.piles, ())

    @property
    def full(self) -> bool:
        """Whether there is no room for another card."""
        return not self.room(self.active)

    @property
    def racing(self) -> bool:
        """Whether a showdown's hands are complete and wait only for the board."""
        return self.showdown and not self.full and not any(map(self.room, self.hands))

    def name(self, place: Place) -> str:
        """Return what people call `place`."""
        return (tr("Hand A"), tr("Hand B"), tr("Board"))[place] if self.compare else tr("Your hand")

    def capacity(self, place: Place) -> int:
        """Return how many cards `place` takes; none if it is not in use."""
        if self.showdown:
            return 5 if place is Place.BOARD else 2
        return self.size if place in self.hands else 0

    def room(self, place: Place) -> int:
        """Return how many more cards `place` takes."""
        return self.capacity(place) - len(self.piles[place])

    def held(self, hand: Place) -> tuple[Card, ...]:
        """Return the cards that count for `hand`: its own and the board's."""
        return self.piles[hand] + self.piles[Place.BOARD]

    def owner(self, card: Card) -> Place | None:
        """Return where `card` lies, or None if it is in the deck."""
        return next((place for place in Place if card in self.piles[place]), None)

    def activate(self, place: Place) -> Self:
        """Return the desk with `place` next to fill, or else the first place that has room."""
        choices = (place, *self.places)
        fallback = place if place in self.places else Place.A
        return replace(self, active=next(filter(self.room, choices), fallback))

    def activate_next(self) -> Self:
        """Return the desk with the next place that has room as the one to fill."""
        following = self.places[self.active + 1 :] + self.places[: self.active + 1]
        return self.activate(next(filter(self.room, following), following[0]))

    def toggle(self, card: Card) -> Self:
        """Return the desk with `card` picked, or returned if it is out; `CardError` if full."""
        place = self.owner(card)
        if place is not None:
            return self.put(place, [other for other in self.piles[place] if other != card])
        if self.full:
            text = tr("No room for {card}: click a picked card to return it, or Clear")
            raise CardError(text.format(card=card))
        return self.put(self.active, [*self.piles[self.active], card])

    def put(self, place: Place, cards: Sequence[Card]) -> Self:
        """Return the desk with `cards` in `place`, or raise `CardError` if they cannot go there."""
        if len(cards) > self.capacity(place):
            text = tr("Too many cards: {place} takes {size}, not {count}")
            size = self.capacity(place)
            raise CardError(text.format(place=self.name(place), size=size, count=len(cards)))
        for card in distinct(cards):
            owner = self.owner(card)
            if owner is not None and owner is not place:
                text = tr("Repeated card: {card} is already in {place}")
                raise CardError(text.format(card=card, place=self.name(owner)))
        piles = (*self.piles[:place], tuple(cards), *self.piles[place + 1 :])
        return replace(self, piles=piles).activate(place)

    def write(self, place: Place, text: str) -> Self:
        """Return the desk with the cards of `text` in `place`; "A vs B" sets both hands."""
        sides = [parse_cards(side) for side in split_versus(text)]
        if len(sides) == 1:
            return self.put(place, sides[0])
        if len(sides) > 2:
            raise CardError(tr("Give two hands, not {count}").format(count=len(sides)))
        desk = replace(self, compare=True, piles=((), (), self.piles[Place.BOARD]))
        return desk.put(Place.A, sides[0]).put(Place.B, sides[1])

    def deal(self, random: Random) -> Self:
        """Return the desk with its empty slots filled at random, or all of them if it is full."""
        desk = self.clear() if self.full else self
        deck = [card for card in DECK if card not in desk.cards]
        for card in random.sample(deck, sum(map(desk.room, desk.places))):
            desk = desk.toggle(card)
        return desk

    def swap(self) -> Self:
        """Return the desk with its two hands exchanged."""
        if not self.compare:
            return self
        first, second, board = self.piles
        return replace(self, piles=(second, first, board)).activate(Place.A)

    def clear(self) -> Self:
        """Return the desk with every card back in the deck."""
        return replace(self, piles=((), (), ()), active=Place.A)

    def arrange(self, size: int, compare: bool) -> Self:
        """Return the desk in another mode, keeping the cards that still fit."""
        if (size, compare) == (self.size, self.compare):
            return self
        desk = replace(self, size=size, compare=compare)
        first, second = self.held(Place.A)[:size], self.piles[Place.B][: desk.capacity(Place.B)]
        piles = (first[:2], second, first[2:]) if desk.showdown else (first, second, ())
        return replace(desk, piles=piles).activate(Place.A)
