"""The cards laid out on the Hands tab: an immutable value, so that undo is a list of them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Self

from pokerdesk.cards.card import DECK, Card
from pokerdesk.cards.notation import CardError, distinct
from pokerdesk.models.hands.mode import Mode
from pokerdesk.poker.game import MAX_PLAYERS
from pokerdesk.text import pgettext, tr

if TYPE_CHECKING:
    from pokerdesk.big2.rules import Rules
    from pokerdesk.poker.ranges import Range

Place = int
"""Where a card can lie: a player's index in `Desk.players`, `BOARD` or `DEAD`."""
BOARD: Place = -1
DEAD: Place = -2
MAX_NAME = 20

Pile = tuple[Card, ...]


class Holding(NamedTuple):
    """One player's cards, or else the range of hands that they may hold."""

    name: str = ""
    """What the user calls the player; empty for the letter's name."""
    cards: Pile = ()
    range: Range | None = None


@dataclass(frozen=True)
class Desk:
    """The players' cards, the board and the dead cards. An impossible change raises `CardError`.

    >>> desk = Desk().with_mode(Mode.OMAHA).with_players(3).toggle(DECK[0])
    >>> desk.pile(0), desk.room(0), desk.places
    ((<2c>,), 3, (0, 1, 2, -1))
    """

    mode: Mode = Mode.FIVE
    players: tuple[Holding, ...] = (Holding(),)
    """Big 2 uses the first two, and the rest wait for another mode."""
    board: Pile = ()
    dead: Pile = ()
    ace_low: bool = False
    rules: Rules | None = None
    """Big 2's rules; None for the default."""
    active: Place = 0
    """The place that the next card fills; it is full only when every place is."""

    @cached_property
    def hands(self) -> tuple[Place, ...]:
        """The players' places."""
        return tuple(range(2 if self.mode is Mode.BIG2 else len(self.players)))

    @cached_property
    def places(self) -> tuple[Place, ...]:
        """The places that make up a deal, in the order that they fill."""
        return (*self.hands, BOARD) if self.mode.has_board else self.hands

    @cached_property
    def compare(self) -> bool:
        """Whether there is more than one player."""
        return len(self.players) > 1

    @cached_property
    def takes_ranges(self) -> bool:
        """Whether a player may hold a range, as either may in two-player Hold'em."""
        return self.mode is Mode.HOLDEM and len(self.players) == 2

    @cached_property
    def has_range(self) -> bool:
        """Whether a player holds a range."""
        return any(player.range is not None for player in self.players)

    @cached_property
    def owners(self) -> Mapping[Card, Place]:
        """Where each card lies that is out of the deck."""
        return {card: place for place in (*self.places, DEAD) for card in self.pile(place)}

    @cached_property
    def empty(self) -> bool:
        """Whether there is nothing to clear."""
        return not (self.owners or self.has_range)

    @cached_property
    def full(self) -> bool:
        """Whether every hand, and the board, has all its cards."""
        return not any(map(self.room, self.places))

    @cached_property
    def dealt(self) -> bool:
        """Whether every player has all their own cards, or a range that is not empty."""
        players = (self.players[hand] for hand in self.hands)
        return all(player.range or len(player.cards) == self.mode.own_cards for player in players)

    @cached_property
    def position(self) -> Self:
        """The desk less its names and its active place, which change no count."""
        players = tuple(player._replace(name="") for player in self.players)
        return replace(self, players=players, active=0)

    def name(self, place: Place) -> str:
        """Return what people call `place`."""
        if place == BOARD:
            return pgettext("shared poker cards", "Board")
        if place == DEAD:
            return tr("Dead cards")
        return self.players[place].name or self.default_name(place)

    def default_name(self, hand: Place) -> str:
        """Return what `hand` is called until it is given a name."""
        if self.mode is Mode.BIG2:
            return pgettext("cards put down in Big 2", "Play {letter}").format(letter=letter(hand))
        return tr("Hand {letter}").format(letter=letter(hand)) if self.compare else tr("Your hand")

    def pile(self, place: Place) -> Pile:
        """Return the cards that lie in `place`; none if it is not in use."""
        if place < 0:
            return self.board if place == BOARD else self.dead
        return self.players[place].cards if place < len(self.players) else ()

    def range(self, place: Place) -> Range | None:
        """Return the range that `place` holds instead of cards, if any."""
        return self.players[place].range if 0 <= place < len(self.players) else None

    def capacity(self, place: Place) -> int:
        """Return how many cards `place` takes. Dead cards must leave enough for the deal."""
        if place < 0 and not self.mode.has_board:
            return 0
        if place < 0:
            return 5 if place == BOARD else len(DECK) - 5 - self.mode.own_cards * len(self.players)
        return self.mode.own_cards if place in self.hands else 0

    def room(self, place: Place) -> int:
        """Return how many more cards `place` takes; none while it holds a range."""
        return self.capacity(place) - len(self.pile(place)) if self.range(place) is None else 0

    def held(self, hand: Place) -> Pile:
        """Return the cards that `hand` can use: its own and the board's."""
        return self.pile(hand) + self.board

    def activate(self, place: Place) -> Self:
        """Return the desk with `place` next to fill, or else the first place that has room."""
        fallback = place if place in self.places else 0
        return replace(self, active=next(filter(self.room, (place, *self.places)), fallback))

    def activate_next(self) -> Self:
        """Return the desk with the next place that has room as the one to fill."""
        after = self.places.index(self.active) + 1 if self.active in self.places else 0
        following = self.places[after:] + self.places[:after]
        return self.activate(next(filter(self.room, following), following[0]))

    def toggle(self, card: Card) -> Self:
        """Return the desk with `card` picked for the active place, or returned if it is out."""
        place = self.owners.get(card)
        if place is not None:
            desk = self.put(place, [other for other in self.pile(place) if other != card])
            return desk.activate(self.active) if place == DEAD else desk
        if not self.room(self.active):
            text = tr("No room for {card}: click a picked card to return it, or Clear")
            raise CardError(text.format(card=card))
        return self.put(self.active, [*self.pile(self.active), card])

    def toggle_dead(self, card: Card) -> Self:
        """Return the desk with `card` marked dead or, if it was, back in the deck."""
        if not self.mode.has_board:
            raise CardError(tr("Dead cards are for Hold'em and Omaha"))
        if card in self.dead:
            return self.toggle(card)
        return self.put(DEAD, [*self.dead, card]).activate(self.active)

    def put(self, place: Place, cards: Sequence[Card]) -> Self:
        """Return the desk with `cards` in `place`, instead of what was there."""
        if len(cards) > (size := self.capacity(place)):
            text = tr("Too many cards: {place} takes {size}, not {count}")
            raise CardError(text.format(place=self.name(place), size=size, count=len(cards)))
        owners, pile = self.owners, tuple(distinct(cards))
        for card in pile:
            if owners.get(card, place) != place:
                raise CardError(self._repeated(card))
        if place < 0:
            desk = replace(self, board=pile) if place == BOARD else replace(self, dead=pile)
        else:
            desk = self._with_player(place, Holding(self.players[place].name, pile))
        return desk._with_ranges_checked().activate(place)

    def put_range(self, hand: Place, hands: Range) -> Self:
        """Return the desk with the range `hands` in `hand`, instead of what was there."""
        if not self.takes_ranges:
            raise CardError(tr("A range needs Hold'em with two players"))
        desk = self._with_player(hand, Holding(self.players[hand].name, range=hands))
        return desk._with_ranges_checked().activate(hand)

    def rename(self, hand: Place, name: str) -> Self:
        """Return the desk with `hand` called `name`, or by its letter again if that is blank."""
        name = tidy(name)
        name = "" if name == self.default_name(hand) else name
        if name in (self.name(other) for other in self.hands if other != hand):
            raise CardError(tr("Another player is called {name}").format(name=name))
        return self._with_player(hand, self.players[hand]._replace(name=name))

    def swap(self) -> Self:
        """Return the desk with two players' cards exchanged, and their names left in place."""
        if len(self.hands) != 2:
            return self
        one, two, *others = self.players
        players = (two._replace(name=one.name), one._replace(name=two.name), *others)
        return replace(self, players=players).activate(0)

    def clear(self) -> Self:
        """Return the desk with every card back in the deck. The players stay."""
        players = tuple(Holding(player.name) for player in self.players)
        return replace(self, players=players, board=(), dead=(), active=0)

    def with_players(self, count: int) -> Self:
        """Return the desk for `count` players, adding or dropping the last."""
        if self.mode is Mode.BIG2:
            if count != 2:
                raise CardError(tr("Give two plays, not {count}").format(count=count))
            return self
        if count > MAX_PLAYERS:
            text = tr("Too many players: the most is {most}, not {count}")
            raise CardError(text.format(most=MAX_PLAYERS, count=count))
        if count > 2 and self.has_range:
            raise CardError(tr("A range needs Hold'em with two players"))
        return replace(self, players=(self.players + (Holding(),) * count)[:count])._trimmed()

    def without_player(self, hand: Place) -> Self:
        """Return the desk without the player at `hand`, who must not be the only one."""
        return replace(self, players=self.players[:hand] + self.players[hand + 1 :])._trimmed()

    def with_mode(self, mode: Mode) -> Self:
        """Return the desk in `mode`, with the cards that fit. A lone hand flows to the board."""
        if mode is self.mode:
            return self
        desk = replace(self, mode=mode)
        if not self.compare:
            held = self.held(0)
            desk = desk._with_player(0, Holding(self.players[0].name, held))
            desk = replace(desk, board=held[mode.own_cards :])
            if mode is Mode.BIG2:
                desk = replace(desk, players=(*desk.players, Holding()))
        return desk._trimmed()

    def _repeated(self, card: Card) -> str:
        owner = self.owners[card]
        if owner >= 0 and self.players[owner].name:
            text = tr("Repeated card: {place} already has {card}")
        else:
            text = tr("Repeated card: {card} is already in {place}")
        return text.format(card=card, place=self.name(owner))

    def _with_player(self, hand: Place, player: Holding) -> Self:
        return replace(self, players=(*self.players[:hand], player, *self.players[hand + 1 :]))

    def _trimmed(self) -> Self:
        """Return the desk less what its mode and its number of players leave no room for."""
        players = tuple(
            Holding(name, cards[: self.capacity(hand)], hands if self.takes_ranges else None)
            for hand, (name, cards, hands) in enumerate(self.players)
        )
        board, dead = self.board[: self.capacity(BOARD)], self.dead[: self.capacity(DEAD)]
        return replace(self, players=players, board=board, dead=dead).activate(0)

    def _with_ranges_checked(self) -> Self:
        known = self.owners.keys()
        for hand in self.hands:
            if (hands := self.range(hand)) and not any(map(known.isdisjoint, hands.combos)):
                text = tr("The known cards leave {place} no hand in the range {range}")
                raise CardError(text.format(place=self.name(hand), range=hands))
        return self


def letter(hand: Place) -> str:
    """Return the letter that stands for the player at `hand`: "A" for the first."""
    return chr(ord("A") + hand)


def tidy(name: str) -> str:
    """Return a typed `name` as one short line."""
    return " ".join(name.split())[:MAX_NAME].strip()
