"""The cards laid out on the Hands tab: an immutable value, so that undo is a list of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from pokerdesk.cards.card import DECK, Card
from pokerdesk.cards.notation import CardError, distinct, parse_cards, split_versus
from pokerdesk.text import pgettext, tr

Place = int
"""Where a card can lie: a player's index in `Desk.players`, or `BOARD`."""
BOARD: Place = -1

Pile = tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Desk:
    """Each player's cards and the board. A hand is `size` cards; sevens share a board of five.

    >>> desk = Desk().arrange(7, players=3).write(2, "As Ah")
    >>> desk.players, desk.capacity(BOARD)
    (((), (), (<As>, <Ah>)), 5)
    """

    size: int = 5
    players: tuple[Pile, ...] = ((),)
    board: Pile = ()
    ace_low: bool = False
    active: Place = 0
    """The place that the next card fills; it is full only when every place is."""

    @property
    def compare(self) -> bool:
        """Whether there is more than one player."""
        return len(self.players) > 1

    @property
    def showdown(self) -> bool:
        """Whether the players share a board."""
        return self.compare and self.size == 7

    @property
    def hands(self) -> tuple[Place, ...]:
        """The players' places."""
        return tuple(range(len(self.players)))

    @property
    def places(self) -> tuple[Place, ...]:
        """The places in use, in the order that they fill."""
        return (*self.hands, BOARD) if self.showdown else self.hands

    @property
    def cards(self) -> tuple[Card, ...]:
        """Every card that is out of the deck."""
        return sum(self.players, ()) + self.board

    @property
    def full(self) -> bool:
        """Whether there is no room for another card."""
        return not self.room(self.active)

    @property
    def awaiting_board(self) -> bool:
        """Whether a showdown's hands are complete and wait only for the board."""
        return self.showdown and not self.full and not any(map(self.room, self.hands))

    def name(self, place: Place) -> str:
        """Return what people call `place`."""
        if place == BOARD:
            return pgettext("shared poker cards", "Board")
        return tr("Hand {letter}").format(letter=letter(place)) if self.compare else tr("Your hand")

    def pile(self, place: Place) -> Pile:
        """Return the cards that lie in `place`; none if it is not in use."""
        if place == BOARD:
            return self.board
        return self.players[place] if place < len(self.players) else ()

    def capacity(self, place: Place) -> int:
        """Return how many cards `place` takes; none if it is not in use."""
        if place not in self.places:
            return 0
        if self.showdown:
            return 5 if place == BOARD else 2
        return self.size

    def room(self, place: Place) -> int:
        """Return how many more cards `place` takes."""
        return self.capacity(place) - len(self.pile(place))

    def held(self, hand: Place) -> tuple[Card, ...]:
        """Return the cards that count for `hand`: its own and the board's."""
        return self.pile(hand) + self.board

    def owner(self, card: Card) -> Place | None:
        """Return where `card` lies, or None if it is in the deck."""
        return next((place for place in self.places if card in self.pile(place)), None)

    def activate(self, place: Place) -> Self:
        """Return the desk with `place` next to fill, or else the first place that has room."""
        choices = (place, *self.places)
        fallback = place if place in self.places else 0
        return replace(self, active=next(filter(self.room, choices), fallback))

    def activate_next(self) -> Self:
        """Return the desk with the next place that has room as the one to fill."""
        after = self.places.index(self.active) + 1
        following = self.places[after:] + self.places[:after]
        return self.activate(next(filter(self.room, following), following[0]))

    def toggle(self, card: Card) -> Self:
        """Return the desk with `card` picked, or returned if it is out; `CardError` if full."""
        place = self.owner(card)
        if place is not None:
            return self.put(place, [other for other in self.pile(place) if other != card])
        if self.full:
            text = tr("No room for {card}: click a picked card to return it, or Clear")
            raise CardError(text.format(card=card))
        return self.put(self.active, [*self.pile(self.active), card])

    def put(self, place: Place, cards: Sequence[Card]) -> Self:
        """Return the desk with `cards` in `place`, or raise `CardError` if they cannot go there."""
        if len(cards) > self.capacity(place):
            text = tr("Too many cards: {place} takes {size}, not {count}")
            size = self.capacity(place)
            raise CardError(text.format(place=self.name(place), size=size, count=len(cards)))
        for card in distinct(cards):
            owner = self.owner(card)
            if owner is not None and owner != place:
                text = tr("Repeated card: {card} is already in {place}")
                raise CardError(text.format(card=card, place=self.name(owner)))
        if place == BOARD:
            return replace(self, board=tuple(cards)).activate(place)
        players = (tuple(cards) if hand == place else self.pile(hand) for hand in self.hands)
        return replace(self, players=tuple(players)).activate(place)

    def write(self, place: Place, text: str) -> Self:
        """Return the desk with the cards of `text` in `place`; "A vs B" sets both hands."""
        sides = [parse_cards(side) for side in split_versus(text)]
        if len(sides) == 1:
            return self.put(place, sides[0])
        if len(sides) > 2:
            raise CardError(tr("Give two hands, not {count}").format(count=len(sides)))
        desk = replace(self, players=((), ()))
        return desk.put(0, sides[0]).put(1, sides[1])

    def deal(self, random: Random) -> Self:
        """Return the desk with its empty slots filled at random, or all of them if it is full."""
        desk = self.clear() if self.full else self
        deck = [card for card in DECK if card not in desk.cards]
        for card in random.sample(deck, sum(map(desk.room, desk.places))):
            desk = desk.toggle(card)
        return desk

    def swap(self) -> Self:
        """Return the desk with the players' hands in reverse order, which exchanges two."""
        return replace(self, players=self.players[::-1]).activate(0) if self.compare else self

    def clear(self) -> Self:
        """Return the desk with every card back in the deck."""
        return replace(self, players=((),) * len(self.players), board=(), active=0)

    def arrange(self, size: int, players: int) -> Self:
        """Return the desk for that many `players` and `size` cards, keeping the cards that fit."""
        if (size, players) == (self.size, len(self.players)):
            return self
        desk = replace(self, size=size, players=((),) * players)
        first = self.held(0)[:size]
        own = desk.capacity(0)  # the rest of the first hand becomes the board
        others = (self.pile(hand)[:own] for hand in desk.hands[1:])
        return replace(desk, players=(first[:own], *others), board=first[own:]).activate(0)


def letter(hand: Place) -> str:
    """Return the letter that stands for the player at `hand`: "A" for the first."""
    return chr(ord("A") + hand)
