"""The text for a desk that needs no odds: each hand's name, each card's role, and the verdict."""

from dataclasses import dataclass
from enum import Enum, auto

from pokerdesk.cards.card import Card, show
from pokerdesk.models.hands.desk import BOARD, Desk, Place
from pokerdesk.poker.category import Category
from pokerdesk.poker.hand import Hand, classify, classify_partial
from pokerdesk.poker.verdict import Verdict, judge
from pokerdesk.text import ngettext, pgettext, tr


class CardRole(Enum):
    """What a card does in a named hand."""

    CORE = auto()
    KICKER = auto()
    UNUSED = auto()

    @property
    def label(self) -> str:
        """The role in words."""
        if self is CardRole.CORE:
            return pgettext("card role", "makes the hand")
        if self is CardRole.KICKER:
            return pgettext("card role", "kicker")
        return pgettext("card role", "unused")


@dataclass(frozen=True, slots=True)
class PileDescription:
    """The text for one place's cards. `hand` is set once there are enough cards to classify."""

    title: str
    detail: str
    note: str = ""
    hand: Hand | None = None
    complete: bool = False


class DeskDescription:
    """A description of each place of `desk`, and the verdict once two players' hands are full."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._hands = {place: _describe(desk, place) for place in desk.hands}
        named = [pile.hand for pile in self._hands.values() if pile.hand]
        sizes = {len(hand.cards) for hand in named}
        comparable = len(named) == len(desk.players) == 2 and len(sizes) == 1
        self.lead: Verdict | None = judge(*named) if comparable else None
        """Who is ahead on the cards so far."""
        self.verdict = self.lead if desk.full else None

    def __getitem__(self, place: Place) -> PileDescription:
        return self._hands.get(place) or self._board()

    def laid_out(self, place: Place) -> list[tuple[Card, CardRole | None]]:
        """Return the cards of `place` in the order to show them, each with its role if any."""
        cards = self.desk.pile(place)
        hand = self[place].hand
        if hand is None:
            return [(card, None) for card in cards]
        if not self.desk.showdown:
            cards = (*hand.best, *(card for card in cards if card not in hand.best))
        roles = dict.fromkeys(hand.best, CardRole.KICKER) | dict.fromkeys(hand.core, CardRole.CORE)
        return [(card, roles.get(card, CardRole.UNUSED)) for card in cards]

    def outcome(self) -> str:
        """Return the verdict, or the name of a lone complete hand; until then, nothing."""
        if self.verdict:
            return self.verdict.sentence([self.desk.name(place) for place in self.desk.hands])
        return str(self[0].hand) if self.desk.full and not self.desk.compare else ""

    def spoken(self, place: Place) -> str:
        """Return the description of `place` as sentences, for a screen reader."""
        pile = self[place]
        return as_sentences(self.desk.name(place), pile.title, pile.detail, pile.note)

    def _board(self) -> PileDescription:
        detail = _pick_more(self.desk.room(BOARD))
        if self.lead is None:
            return PileDescription(tr("Shared by both hands"), detail)
        place = self.lead.winner or 0
        if self.lead.winner is None:
            title = tr("A split pot") if self.verdict else tr("Level so far")
        else:
            title = tr("{hand} wins") if self.verdict else tr("{hand} leads")
        name = self.desk.name(place)
        detail = detail or tr("Marked: the best five of {hand}").format(hand=name)
        return PileDescription(title.format(hand=name), detail, hand=self[place].hand)


def as_sentences(*lines: str) -> str:
    """Return `lines` as one text for a screen reader, with a full stop after each."""
    sentence = pgettext("a line read aloud", "{line}.")
    return " ".join(sentence.format(line=line) for line in lines if line)


def preview(desk: Desk, card: Card) -> str:
    """Return what picking `card` would make, if it is the last card to come; else nothing."""
    if desk.full or desk.owner(card) is not None:
        return ""
    hand = 0 if desk.active == BOARD else desk.active
    if len(desk.held(hand)) != desk.size - 1:
        return ""
    after = DeskDescription(desk.toggle(card))
    result = after.outcome() if after.verdict else str(after[hand].hand)
    return tr("With {card} → {result}").format(card=card, result=result)


def _describe(desk: Desk, place: Place) -> PileDescription:
    cards = desk.held(place)
    more = _pick_more(desk.room(place))
    if len(cards) not in (desk.size, 5, 6) and (len(cards), desk.size) != (3, 5):
        return PileDescription(_held_so_far(cards), more or tr("Waiting for the board"))
    hand = classify(cards, ace_low=desk.ace_low)
    notes = []
    if len(cards) < desk.size:
        notes += [tr("As a three-card hand") if len(cards) == 3 else tr("Best five so far"), more]
    elif desk.showdown:  # the board can mark only one hand's cards
        notes.append(show(hand.best))
    if len(cards) == 3 and classify(cards, ace_low=True) != hand:
        notes.append(tr("With Ace low on, A-2-3 is a straight"))
    note = " · ".join(filter(None, notes))
    return PileDescription(
        hand.category.label, hand.description, note, hand, len(cards) == desk.size
    )


def _held_so_far(cards: tuple[Card, ...]) -> str:
    if not cards:
        return tr("No cards yet")
    category, ranks = classify_partial(cards)
    top = ranks[0]
    match category:
        case Category.TWO_PAIR:
            return tr("So far: {high} and {low}").format(high=top.plural, low=ranks[1].plural)
        case Category.FOUR_OF_A_KIND:
            return tr("So far: four {ranks}").format(ranks=top.plural)
        case Category.THREE_OF_A_KIND:
            return tr("So far: three {ranks}").format(ranks=top.plural)
        case Category.ONE_PAIR:
            return tr("So far: a pair of {ranks}").format(ranks=top.plural)
        case _:
            return tr("So far: {rank} high").format(rank=top.word)


def _pick_more(count: int) -> str:
    text = ngettext("Pick {count} more card", "Pick {count} more cards", count)
    return text.format(count=count) if count else ""
