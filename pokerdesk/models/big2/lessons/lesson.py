"""What a lesson is made of. Cards are written as in files, and the player is at seat 0."""

from dataclasses import replace
from typing import NamedTuple

from pokerdesk.big2.deal import Deal
from pokerdesk.big2.dealing import StartingPosition
from pokerdesk.big2.match import Player
from pokerdesk.big2.rules import preset
from pokerdesk.bots.characters import CHARACTERS
from pokerdesk.cards import Card
from pokerdesk.cards.notation import parse_cards

ALL_PASS = "", "", ""


class Step(NamedTuple):
    """One thing that the teacher says, and the move that it waits for."""

    says: str
    move: str
    """No cards are a pass, and slashes divide moves that are equally good."""
    replies: tuple[str, ...] = ()
    """The bots' moves until the next step."""
    correction: str = ""
    """What is said of any other move, each of which must be provably worse.

    A step without one only shows its move, and calls no other wrong.
    """
    cards: str = ""
    """Cards to point at: in the hand, on the table or among the unseen."""
    seats: tuple[int, ...] = ()
    """Opponents to point at."""
    clue: str = ""
    """Cards that would give the answer away, and are pointed at only after a wrong move."""

    @property
    def moves(self) -> list[frozenset[Card]]:
        """The cards of each move that the step takes."""
        return [frozenset(parse_cards(move)) for move in self.move.split("/")]


class Example(NamedTuple):
    """Set hands under the default rules, played to the end in `steps`."""

    hands: tuple[str, str, str, str]
    steps: tuple[Step, ...]
    summary: str
    opening: tuple[str, ...] = ()
    """The moves that the seats before the player's have made."""

    def deal(self) -> Deal:
        """Return the deal at the first step. The cards that nobody holds count as played."""
        rules, hands = preset(), [parse_cards(hand) for hand in self.hands]
        is_first_trick = any(rules.deck[0] in hand for hand in hands)
        leader = None if is_first_trick else -len(self.opening) % rules.seats
        start = StartingPosition.of(rules, hands, leader)
        gone = rules.mask(rules.deck) - sum(map(rules.mask, hands))
        deal = Deal.at(replace(start, board=replace(start.board, played=gone)))
        for move in self.opening:
            deal = deal.play(parse_cards(move))
        return deal


class Lesson(NamedTuple):
    """One idea, which one of the characters shows in `examples`."""

    key: str
    """What the stored progress calls it."""
    title: str
    teacher_key: str
    examples: tuple[Example, ...]
    is_advanced: bool = False
    """Whether it is for people who already play, and so shows the cards not yet seen."""

    @property
    def teacher(self) -> Player:
        """The character who teaches it."""
        return CHARACTERS[self.teacher_key].player

    @property
    def opponents(self) -> tuple[str, ...]:
        """The characters at seats 1 to 3."""
        return "kiko" if self.is_advanced else "pip", "bao", "luna"
