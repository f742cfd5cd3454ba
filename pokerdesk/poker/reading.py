"""What can be said of a desk at once, without counting: names, roles and the verdict."""

from dataclasses import dataclass
from enum import Enum, auto

from pokerdesk.cards.card import Card, show
from pokerdesk.poker.category import Category
from pokerdesk.poker.desk import Desk, Place
from pokerdesk.poker.hand import Hand, classify, so_far
from pokerdesk.poker.verdict import Verdict, group_phrase, judge
from pokerdesk.text import tr


class Part(Enum):
    """The part that a card plays in a named hand."""

    CORE = auto()
    KICKER = auto()
    UNUSED = auto()

    @property
    def label(self) -> str:
        """The part in words."""
        if self is Part.CORE:
            return tr("makes the hand")
        return tr("kicker") if self is Part.KICKER else tr("unused")


@dataclass(frozen=True, slots=True)
class Reading:
    """What one place's cards amount to. `hand` is there once they have a name."""

    title: str
    detail: str
    note: str = ""
    hand: Hand | None = None
    complete: bool = False


class Readings:
    """The reading of each place of `desk`, and the verdict once both hands are complete."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._hands = {place: _read(desk, place) for place in desk.hands}
        named = [reading.hand for reading in self._hands.values() if reading.hand]
        comparable = len(named) == 2 and len(named[0].cards) == len(named[1].cards)
        self.lead: Verdict | None = judge(*named) if comparable else None
        """Who is ahead on the cards so far."""
        self.verdict = self.lead if desk.full else None

    def __getitem__(self, place: Place) -> Reading:
        return self._hands.get(place) or self._board()

    def laid_out(self, place: Place) -> list[tuple[Card, Part | None]]:
        """Return the cards of `place` in the order to show them, each with its part if any."""
        cards = self.desk.piles[place]
        hand = self[place].hand
        if hand is None:
            return [(card, None) for card in cards]
        if not self.desk.showdown:
            cards = (*hand.best, *(card for card in cards if card not in hand.best))
        parts = dict.fromkeys(hand.best, Part.KICKER) | dict.fromkeys(hand.core, Part.CORE)
        return [(card, parts.get(card, Part.UNUSED)) for card in cards]

    def outcome(self) -> str:
        """Return the verdict, or the name of a lone complete hand; until then, nothing."""
        if self.verdict:
            return self.verdict.sentence([self.desk.name(place) for place in self.desk.hands])
        return str(self[Place.A].hand) if self.desk.full else ""

    def spoken(self, place: Place) -> str:
        """Return the reading of `place` as sentences, for a screen reader."""
        reading = self[place]
        said = (self.desk.name(place), reading.title, reading.detail, reading.note)
        return " ".join(f"{words}." for words in said if words)

    def _board(self) -> Reading:
        detail = _more(self.desk.room(Place.BOARD))
        if self.lead is None:
            return Reading(tr("Shared by both hands"), detail)
        place = Place(self.lead.winner or 0)
        if self.lead.winner is None:
            title = tr("A split pot") if self.verdict else tr("Level so far")
        else:
            title = tr("{hand} wins") if self.verdict else tr("{hand} leads")
        name = self.desk.name(place)
        detail = detail or tr("Marked: the best five of {hand}").format(hand=name)
        return Reading(title.format(hand=name), detail, hand=self[place].hand)


def preview(desk: Desk, card: Card) -> str:
    """Return what picking `card` would make, if it is the last card to come; else nothing."""
    if desk.full or desk.owner(card) is not None:
        return ""
    hand = Place.A if desk.active is Place.BOARD else desk.active
    if len(desk.held(hand)) != desk.size - 1:
        return ""
    after = Readings(desk.toggle(card))
    result = after.outcome() if after.verdict else str(after[hand].hand)
    return tr("With {card} → {result}").format(card=card, result=result)


def _read(desk: Desk, place: Place) -> Reading:
    cards = desk.held(place)
    more = _more(desk.room(place))
    if len(cards) not in (desk.size, 5, 6) and (len(cards), desk.size) != (3, 5):
        return Reading(_held_so_far(cards), more or tr("Waiting for the board"))
    hand = classify(cards, ace_low=desk.ace_low)
    notes = []
    if len(cards) < desk.size:
        notes += [tr("As a three-card hand") if len(cards) == 3 else tr("Best five so far"), more]
    elif desk.showdown:  # the board can mark only one hand's cards
        notes.append(show(hand.best))
    if len(cards) == 3 and classify(cards, ace_low=True) != hand:
        notes.append(tr("With Ace low on, A-2-3 is a straight"))
    note = " · ".join(filter(None, notes))
    return Reading(hand.category.label, hand.description, note, hand, len(cards) == desk.size)


def _held_so_far(cards: tuple[Card, ...]) -> str:
    if not cards:
        return tr("No cards yet")
    category, ranks = so_far(cards)
    top = ranks[0]
    if category is Category.NOTHING:
        held = tr("{rank} high").format(rank=top.word)
    elif category is Category.TWO_PAIR:
        held = tr("{high} and {low}").format(high=top.plural, low=ranks[1].plural)
    else:
        held = group_phrase(top, sum(card.rank is top for card in cards))
    return tr("So far: {held}").format(held=held)


def _more(count: int) -> str:
    if count > 1:
        return tr("Pick {count} more cards").format(count=count)
    return tr("Pick 1 more card") if count else ""
