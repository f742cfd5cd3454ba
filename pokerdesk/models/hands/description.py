"""What a desk's cards make, in words, before any chances are counted."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from pokerdesk.cards.card import Card, Rank
from pokerdesk.models.hands.desk import Desk
from pokerdesk.models.picker import Place
from pokerdesk.poker.category import Category
from pokerdesk.poker.hand import Hand
from pokerdesk.text import ngettext, pgettext


class CardRole(Enum):
    """What a card does in a named hand."""

    CORE = auto()
    KICKER = auto()
    LOW = auto()
    """It is in the low of a hi-lo hand, and not in its high."""
    UNUSED = auto()

    @property
    def label(self) -> str:
        """The role in words."""
        if self is CardRole.CORE:
            return pgettext("card role", "makes the hand")
        if self is CardRole.KICKER:
            return pgettext("card role", "kicker")
        if self is CardRole.LOW:
            return pgettext("card role", "low")
        return pgettext("card role", "unused")


class Slot(NamedTuple):
    """Room for one card."""

    card: Card | None
    role: CardRole | None = None
    next: bool = False
    """Whether the next card picked comes here."""
    stands_for: Rank | None = None
    """What a wild card counts as."""
    face_down: bool = False
    """Whether it has a card that nobody knows."""


@dataclass(frozen=True, slots=True)
class PileDescription:
    """One place's cards, in the order to show them, and the text for them."""

    slots: tuple[Slot, ...]
    title: str = ""
    detail: str = ""
    note: str = ""
    hand: Hand | None = None
    """The poker hand, once there are enough cards to name one."""
    category: Category | IntEnum | None = None
    """Its row of the ranking: a poker category, or a kind of Big 2 play."""
    place: str = ""
    """Where it stands among the players: "WINS", "2nd"."""
    reason: str = ""
    """A sentence on why it beats the next player, or ties."""
    low: str = ""
    """In a hi-lo game, its low, if it has one."""
    payout: str = ""
    """What the pots pay it."""


@dataclass(frozen=True, slots=True)
class DeskDescription:
    """A description of each place of `desk`, and of how the players compare."""

    desk: Desk
    piles: Mapping[Place, PileDescription]
    outcome: str = ""
    """The verdict, once the hands are complete."""
    lead: str = ""
    """Until then, who is ahead on the cards so far."""
    winners: tuple[Place, ...] = ()
    """The players whom `outcome` gives the pot, or a part of it."""
    headline: str = ""
    """Who has won, in a few words. `why` has the rest of `outcome`."""
    why: str = ""
    pots: tuple[list[str], ...] = ()
    """Each pot's heading and sentences, once there are chips and an outcome."""

    def __getitem__(self, place: Place) -> PileDescription:
        return self.piles[place]


def pick_more(count: int) -> str:
    """Return the request for `count` more cards; nothing for none."""
    text = ngettext("Pick {count} more card", "Pick {count} more cards", count)
    return text.format(count=count) if count else ""
