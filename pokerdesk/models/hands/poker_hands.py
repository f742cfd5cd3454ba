"""Describes a desk of poker hands: each one's name, its cards' roles, its place and why."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from pokerdesk.models.hands.description import (
    CardRole,
    DeskDescription,
    PileDescription,
    Slot,
    pick_more,
)
from pokerdesk.models.hands.desk import BOARD, Desk, Pile, Place
from pokerdesk.poker.category import Category
from pokerdesk.poker.comparison import Comparison
from pokerdesk.poker.game import FLOP_SIZE, HAND_SIZE, Game
from pokerdesk.poker.hand import Hand, classify_partial, make_hand, partial_strength
from pokerdesk.text import ngettext, pgettext, tr


def describe_hands(desk: Desk) -> DeskDescription:
    """Return the description of `desk`, in any game but Big 2."""
    piles = {hand: _describe(desk, hand) for hand in desk.hands}
    hands = [pile.hand for pile in piles.values() if pile.hand]
    level = len(hands) == len(piles) and len({len(hand.cards) for hand in hands}) == 1
    if not (desk.compare and level and (desk.dealt or not desk.has_board)):
        lone = piles[0].hand if desk.full and not desk.compare else None
        return DeskDescription(desk, piles | {BOARD: PileDescription(_slots(desk.board, lone))})

    comparison = Comparison(tuple(hands))
    places, names = comparison.places, [desk.name(hand) for hand in desk.hands]
    first = tuple(hand for hand in desk.hands if places[hand] == 1)
    for hand in desk.hands:
        place, reason = _place(desk, places, hand), _reason(comparison, places, names, hand)
        piles[hand] = replace(piles[hand], place=place, reason=reason)
    if desk.full:
        marked = tr("Marked: the best five of {hand}").format(hand=names[first[0]])
        piles[BOARD] = PileDescription(_slots(desk.board, hands[first[0]]), note=marked)
        return DeskDescription(desk, piles, comparison.sentence(names), winners=first)
    if len(first) > 1:
        text = tr("{hands} are level so far: {reason}.")
    else:
        text = tr("{hands} leads: {reason}.")
    lead = text.format(hands=_listed([names[hand] for hand in first]), reason=comparison.reason)
    piles[BOARD] = PileDescription(_slots(desk.board, None))
    return DeskDescription(desk, piles, lead=lead)


def _describe(desk: Desk, place: Place) -> PileDescription:
    cards, game, more = desk.pile(place), desk.game, pick_more(desk.room(place))
    if (hands := desk.range(place)) is not None:
        count = len(hands.without(desk.owners))
        text = ngettext("{count} possible hand", "{count} possible hands", count)
        detail = text.format(count=f"{count:,}") if count else tr("Paint or type its hands")
        return PileDescription((), pgettext("poker hands that a player may hold", "Range"), detail)
    hand = _named(cards, desk.board, game, desk.ace_low)
    if hand is None:
        title = _so_far(cards if game.must_use or not cards else desk.held(place), game)
        note = _as_three_cards(cards, desk.ace_low) if desk.is_also_three_card_hand(place) else ""
        return PileDescription(
            _slots(cards, None), title, more or tr("Waiting for the board"), note
        )
    slots = _slots(hand.best, hand)
    if desk.has_board:  # until the river any card may count, and a row shows only its best five
        slots = _slots(cards, None if desk.room(BOARD) or len(desk.hands) > 2 else hand)
    note = more or _ace_low_note(hand)
    return PileDescription(slots, hand.category.label, hand.description, note, hand, hand.category)


@lru_cache(maxsize=64)
def _named(cards: Pile, board: Pile, game: Game, ace_low: bool) -> Hand | None:
    """Return the hand that `cards` make with `board`, if they are enough to have a name."""
    if game.must_use:
        enough = len(cards) == game.held and len(board) >= FLOP_SIZE
    else:
        enough = bool(cards) and len(cards + board) >= min(game.size, HAND_SIZE)
    return game.best_hand(cards, board, ace_low) if enough else None


def _as_three_cards(cards: Pile, ace_low: bool) -> str:
    hand = make_hand(cards, ace_low)
    name = tr("As three cards: {hand}").format(hand=hand.category.label)
    return " · ".join(filter(None, [name, _ace_low_note(hand)]))


def _ace_low_note(hand: Hand) -> str:
    is_wheel = len(hand.cards) == 3 and make_hand(hand.cards, ace_low=True) != hand
    return tr("With Ace low on, A-2-3 is a straight") if is_wheel else ""


def _slots(cards: Pile, hand: Hand | None) -> tuple[Slot, ...]:
    if hand is None:
        return tuple(map(Slot, cards))
    roles = dict.fromkeys(hand.best, CardRole.KICKER) | dict.fromkeys(hand.core, CardRole.CORE)
    return tuple(Slot(card, roles.get(card, CardRole.UNUSED)) for card in cards)


def _so_far(cards: Pile, game: Game) -> str:
    if not cards:
        return tr("No cards yet")
    could_count = combinations(cards, min(len(cards), game.must_use or HAND_SIZE))
    category, ranks = classify_partial(max(could_count, key=partial_strength))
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


def _place(desk: Desk, places: Sequence[int], hand: Place) -> str:
    number, shared = places[hand], places.count(places[hand]) > 1
    if number > 1:
        return (
            pgettext("place", "2nd"),
            pgettext("place", "3rd"),
            pgettext("place", "4th"),
            pgettext("place", "5th"),
            pgettext("place", "6th"),
            pgettext("place", "7th"),
            pgettext("place", "8th"),
            pgettext("place", "9th"),
        )[number - 2]
    if not desk.full:
        return pgettext("place", "Level") if shared else pgettext("place", "Leads")
    if shared and desk.has_board:
        return pgettext("badge on a poker hand", "SPLIT POT")
    if shared:
        return pgettext("badge on a poker hand", "TIE")
    return pgettext("badge on a poker hand", "WINS")


def _reason(
    comparison: Comparison, places: Sequence[int], names: Sequence[str], hand: Place
) -> str:
    def at(number: int) -> list[str]:
        return [names[n] for n, place in enumerate(places) if place == number and n != hand]

    equals = at(places[hand])
    others = equals or at(places[hand] + 1)
    if not others:
        return ""
    count = len(others)
    if count < 3:
        text = tr("Ties with {hands}: {reason}.") if equals else tr("Beats {hands}: {reason}.")
    elif equals:
        text = ngettext(
            "Ties with {count} other: {reason}.", "Ties with {count} others: {reason}.", count
        )
    else:
        text = ngettext(
            "Beats the next {count} hand: {reason}.",
            "Beats the next {count} hands: {reason}.",
            count,
        )
    return text.format(hands=_listed(others), count=count, reason=comparison.reason_for(hand))


def _listed(names: Sequence[str]) -> str:
    *others, last = names
    listed = pgettext("between the names of a list", ", ").join(others)
    return tr("{hands} and {last}").format(hands=listed, last=last) if others else last
