"""Describes one poker hand of a desk: its name, or what it has so far, and its cards' roles."""

from functools import lru_cache
from itertools import combinations

from pokerdesk.cards.card import Card, Rank
from pokerdesk.cards.shapes import Shape
from pokerdesk.models.hands.description import CardRole, PileDescription, Slot, pick_more
from pokerdesk.models.hands.desk import Desk, Pile, depends_on_ace_low
from pokerdesk.models.picker import BOARD, Place
from pokerdesk.poker.game import FLOP_SIZE, Game
from pokerdesk.poker.games import THREE_CARDS
from pokerdesk.poker.hand import Hand
from pokerdesk.poker.ranges import ANY, Range
from pokerdesk.text import ngettext, tr


def describe_hand(desk: Desk, place: Place) -> PileDescription:
    """Return the description of the player at `place`, without any comparison."""
    cards, game, more = desk.pile(place), desk.game, pick_more(desk.room(place))
    if place not in desk.live:
        return PileDescription(tuple(Slot(card, CardRole.UNUSED) for card in cards), tr("Folded"))
    if (hands := desk.range(place)) is not None:
        return _describe_range(hands, desk)
    hand = _named(cards, desk.board, game)
    if hand is None:
        title = _so_far(cards if game.must_use or not cards else desk.held(place), game)
        note = _as_three_cards(cards, desk) if desk.is_also_three_card_hand(place) else ""
        detail = more or tr("Waiting for the board")
        return PileDescription(marked_slots(cards, None), title, detail, note)
    slots = marked_slots((*hand.best, *(card for card in cards if card not in hand.best)), hand)
    if desk.has_board:  # until the river any card may count, and a row shows only its best five
        slots = marked_slots(cards, hand, not desk.room(BOARD) and len(desk.hands) <= 2)
    notes = [more, *(_stands_for(*pair) for pair in hand.wild), _ace_low_note(cards, desk)]
    low = str(hand.low or "")
    note = " · ".join(filter(None, [*notes, tr("No low") if game.is_hi_lo and not low else ""]))
    return PileDescription(slots, hand.title, hand.description, note, hand, hand.category, low=low)


def marked_slots(cards: Pile, hand: Hand | None, with_roles: bool = True) -> tuple[Slot, ...]:
    """Return slots for `cards` that say what each is in `hand`, if there is one."""
    if hand is None:
        return tuple(map(Slot, cards))
    roles = dict.fromkeys(cards, CardRole.UNUSED)
    roles |= dict.fromkeys(hand.low.best if hand.low else (), CardRole.LOW)
    roles |= dict.fromkeys(hand.best, CardRole.KICKER) | dict.fromkeys(hand.core, CardRole.CORE)
    wild = dict(hand.wild)
    return tuple(Slot(c, roles[c] if with_roles else None, stands_for=wild.get(c)) for c in cards)


def _describe_range(hands: Range, desk: Desk) -> PileDescription:
    if not desk.game.takes_ranges:
        return PileDescription((Slot(None, face_down=True),) * desk.game.held, tr("Unknown hand"))
    count = hands.count_without([*desk.owners, *desk.game.left_out])
    text = ngettext("{count} possible hand", "{count} possible hands", count)
    title = text.format(count=f"{count:,}") if count else tr("Paint or type its hands")
    if str(hands) == ANY:
        return PileDescription((), tr("Unknown hand"), title)
    return PileDescription((), title)


@lru_cache(maxsize=64)
def _named(cards: Pile, board: Pile, game: Game) -> Hand | None:
    """Return the hand that `cards` make with `board`, if they are enough to have a name."""
    if game.must_use:
        enough = len(cards) == game.held and len(board) >= FLOP_SIZE
    else:
        enough = bool(cards) and len(cards + board) >= game.ranking.size
    return game.best_hand(cards, board) if enough else None


def _stands_for(card: Card, rank: Rank) -> str:
    return tr("{card} as {rank}").format(card=card, rank=rank.word)


def _as_three_cards(cards: Pile, desk: Desk) -> str:
    hand = desk.with_game(THREE_CARDS).game.best_hand(cards)
    name = tr("As three cards: {hand}").format(hand=hand.title)
    return " · ".join(filter(None, [name, _ace_low_note(cards, desk)]))


def _ace_low_note(cards: Pile, desk: Desk) -> str:
    is_off = desk.switch == THREE_CARDS.switch and "ace_low" not in desk.switches
    return (
        tr("With Ace low on, A-2-3 is a straight") if is_off and depends_on_ace_low(cards) else ""
    )


def _so_far(cards: Pile, game: Game) -> str:
    if not cards:
        return tr("No cards yet")
    could_count = combinations(cards, min(len(cards), game.must_use or len(cards)))
    strength = max(map(game.strength, could_count))
    top, *others = strength.ranks
    match game.ranking.category(strength).shape:
        case Shape.TWO_PAIR:
            return tr("So far: {high} and {low}").format(high=top.plural, low=others[0].plural)
        case Shape.FOUR_OF_A_KIND:
            return tr("So far: four {ranks}").format(ranks=top.plural)
        case Shape.THREE_OF_A_KIND:
            return tr("So far: three {ranks}").format(ranks=top.plural)
        case Shape.PAIR:
            return tr("So far: a pair of {ranks}").format(ranks=top.plural)
        case _ if game.ranking.is_low:
            return tr("So far: {ranks}").format(ranks="-".join(r.label for r in strength.ranks))
        case _:
            return tr("So far: {rank} high").format(rank=top.word)
