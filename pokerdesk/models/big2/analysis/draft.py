"""All that has been entered on the analysis board, as one immutable value."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from pokerdesk.big2.deal import Deal
from pokerdesk.big2.errors import RuleError, quote
from pokerdesk.big2.match import Player
from pokerdesk.big2.position import Cards, Position
from pokerdesk.big2.position_text import (
    PERSON,
    read_position,
    read_turn_list,
    write_cards,
    write_position,
    write_turn_list,
)
from pokerdesk.big2.rules import MAX_SEATS, Rules
from pokerdesk.bots.characters import CHARACTERS, character_of
from pokerdesk.bots.levels import LEVELS
from pokerdesk.cards import Card
from pokerdesk.cards.notation import parse_cards
from pokerdesk.models.picker import BOARD, DEAD, Place, letter
from pokerdesk.text import tr

TO_BEAT, SEEN, MOVE, TURNS = BOARD, DEAD, MAX_SEATS, MAX_SEATS + 1
"""The places for cards besides the hands, each of which has its seat's number."""
_PORTRAITS = None, "bob", "glasses", "bun"


@dataclass(frozen=True)
class Draft:
    """A position, who sits at it, and where in its turns the board stands. Seat 0 is the user's."""

    position: Position
    players: tuple[Player, ...]
    cursor: int = 0
    """How many of the position's turns have been made."""
    move: Cards = ()
    """What is picked to be played at the cursor."""
    typed: Mapping[Place, str] = field(default_factory=dict)
    """The text of each place that was last changed by typing, readable or not."""

    @classmethod
    def empty(cls, rules: Rules) -> "Draft":
        """Return a draft under `rules` with nothing entered."""
        return cls(Position.empty(rules), tuple(player_for(PERSON, s) for s in range(rules.seats)))

    @classmethod
    def of(
        cls, deal: Deal, players: tuple[Player, ...], seat: int, turn: int, all_hands: bool
    ) -> "Draft":
        """Return `deal` at `turn` for `seat` of `players`, with its hand alone or `all_hands`."""
        return cls(Position.of(deal, seat, all_hands), (*players[seat:], *players[:seat]), turn)

    @classmethod
    def from_text(cls, text: str, rules: Rules) -> "Draft":
        """Return the draft in `text`, after its last turn, or raise `RuleError`.

        It is under `rules` unless it names others.
        """
        position, sitting = read_position(text, rules)
        players = tuple(player_for(who, seat) for seat, who in enumerate(sitting))
        return cls(position, players, len(position.turns))

    def to_text(self) -> str:
        """Return the position as `from_text` reads it."""
        return write_position(self.position, [*map(sitter, self.players)])

    @property
    def names(self) -> list[str]:
        """The players' names, by seat."""
        return [player.name for player in self.players]

    @property
    def places(self) -> list[Place]:
        """The places that cards are picked for."""
        return [*range(self.position.rules.seats), TO_BEAT, SEEN, MOVE]

    def title(self, place: Place) -> str:
        """Return what `place` is called."""
        titles = {TO_BEAT: tr("To beat"), SEEN: tr("Seen"), MOVE: tr("Move"), TURNS: tr("Turns")}
        return titles.get(place) or (self.names[place] if place else tr("Your hand"))

    def cards(self, place: Place) -> Cards:
        """Return the cards in one of `places`."""
        position = self.position
        others = {TO_BEAT: position.to_beat, SEEN: position.seen, MOVE: self.move}
        return others[place] if place in others else position.hands[place]

    def text(self, place: Place) -> str:
        """Return what is written in `place`."""
        if place in self.typed:
            return self.typed[place]
        if place == TURNS:
            return write_turn_list(self.position.turns)
        return write_cards(self.cards(place))

    def unreadable(self) -> dict[Place, str]:
        """Return, for each place whose text cannot be read, why not."""
        faults = {}
        for place, text in self.typed.items():
            try:
                read_turn_list(text) if place == TURNS else parse_cards(text)
            except ValueError as error:
                faults[place] = tr("{place}: {why}").format(place=self.title(place), why=error)
        return faults

    def expect_whole_hands(self) -> None:
        """Raise `RuleError` if an opponent's cards are not as many as they are said to hold."""
        for seat, hand in enumerate(self.position.hands):
            if seat and hand and (count := self.position.counts[seat]) not in (None, len(hand)):
                text = tr("{name}: {count} left, but {given} given. Give the whole hand, or none.")
                raise RuleError(text.format(name=self.names[seat], count=count, given=len(hand)))

    def repeated_card(self) -> str:
        """Return which card is in a hand and somewhere else too, and where; "" if none is."""
        holders: dict[Card, Place] = {}
        for place in self.places[:-1]:
            for card in self.cards(place):
                if card in holders:
                    text = tr("{card} is in two places: {first}, and {second}")
                    first, second = self.title(holders[card]), self.title(place)
                    return text.format(card=card, first=first, second=second)
                if place not in (TO_BEAT, SEEN):
                    holders[card] = place
        return ""

    def with_text(self, place: Place, text: str) -> "Draft":
        """Return the draft with `text` typed in `place`, whose cards stay if it cannot be read."""
        draft = self
        with suppress(ValueError):
            if place == TURNS:
                draft = self.with_turns(read_turn_list(text))
            else:
                draft = self.with_cards(place, tuple(parse_cards(text)))
        return replace(draft, typed={**self.typed, place: text})

    def with_cards(self, place: Place, cards: Cards) -> "Draft":
        """Return the draft with just `cards` in one of `places`."""
        draft, position = self._without_text(place), self.position
        if place == MOVE:
            return replace(draft, move=cards)
        if place == TO_BEAT:
            position = replace(position, to_beat=cards)
            position = position if cards else replace(position, passed=frozenset())
        elif place == SEEN:
            position = replace(position, seen=cards)
        else:
            hands = (cards if seat == place else hand for seat, hand in enumerate(position.hands))
            position = replace(position, hands=tuple(hands))
        return draft.with_position(position)

    def with_position(self, position: Position) -> "Draft":
        """Return the draft at an edited `position`. Any odd card and exchange are dropped."""
        if position == self.position:
            return self
        return replace(self, position=replace(position, odd_card=None, exchange=None))

    def toggled(self, place: Place, card: Card) -> "Draft":
        """Return the draft with `card` put in `place`, or taken out if it is there.

        It leaves any other place, except that a move's cards stay in their hand.
        """
        draft, was_there = self, card in self.cards(place)
        for other in [MOVE] if place == MOVE else self.places:
            if card in (cards := self.cards(other)):
                draft = draft.with_cards(other, tuple(each for each in cards if each != card))
        if was_there:
            return draft
        return draft.with_cards(place, self.position.rules.sort((*self.cards(place), card)))

    def with_turns(self, turns: tuple[Cards, ...]) -> "Draft":
        """Return the draft with just `turns`, standing after the last."""
        position = replace(self.position, turns=turns)
        return replace(self._without_text(TURNS), position=position).at(len(turns))

    def at(self, cursor: int) -> "Draft":
        """Return the draft after `cursor` of its turns, with no move picked."""
        cursor = min(max(cursor, 0), len(self.position.turns))
        return replace(self.with_cards(MOVE, ()), cursor=cursor)

    def with_rules(self, rules: Rules) -> "Draft":
        """Return the draft under `rules`, with a person in any seat that they add."""
        added = (player_for(PERSON, seat) for seat in range(len(self.players), rules.seats))
        gone = range(rules.seats, MAX_SEATS)
        return replace(
            self,
            position=self.position.with_rules(rules),
            players=(*self.players, *added)[: rules.seats],
            typed={place: text for place, text in self.typed.items() if place not in gone},
        )

    def _without_text(self, place: Place) -> "Draft":
        return replace(self, typed={key: text for key, text in self.typed.items() if key != place})


def sitter(player: Player) -> str:
    """Return what the text of a position calls `player`: a character, a level or `PERSON`."""
    character = character_of(player)
    return character.key if character else player.level or PERSON


def player_for(who: str, seat: int) -> Player:
    """Return the player in `seat` whose `sitter` is `who`, or raise `RuleError`."""
    if who in CHARACTERS:
        return CHARACTERS[who].player
    if who not in (PERSON, *LEVELS):
        raise RuleError(tr("There is no bot called {name}").format(name=quote(who)))
    name = tr("Seat {seat}").format(seat=letter(seat)) if seat else tr("You")
    return Player(name, portrait=_PORTRAITS[seat]) if who == PERSON else Player(name, who)
