"""Deals poker cards to a desk: any at random, or an example of a row of the ranking."""

from collections.abc import Callable, Sequence
from random import Random

from pokerdesk.cards.card import Card
from pokerdesk.cards.notation import CardError
from pokerdesk.models.hands.desk import Desk
from pokerdesk.models.picker import BOARD
from pokerdesk.poker.category import Category
from pokerdesk.poker.examples import example
from pokerdesk.text import tr


def deal(desk: Desk, random: Random) -> Desk:
    """Return `desk` with its empty slots filled at random, or all of them if it is full.

    Ranges and dead cards stay.
    """
    if desk.full:
        for place in filter(desk.pile, desk.places):
            desk = desk.put(place, ())
    taken = set(desk.owners)
    ranges = map(desk.range, desk.live) if desk.game.takes_ranges else ()
    for hands in filter(None, ranges):  # each range keeps at least one hand
        free = [combo for combo in hands if taken.isdisjoint(combo)]
        taken.update(random.choice(free) if free else ())
    deck = [
        card for card in random.sample(desk.game.deck, len(desk.game.deck)) if card not in taken
    ]
    for place in filter(desk.room, desk.places):
        desk = desk.put(place, [*desk.pile(place), *(deck.pop() for _ in range(desk.room(place)))])
    return desk.activate(0)


def deal_example(desk: Desk, wanted: Category, random: Random) -> Desk:
    """Return `desk` with an example of `wanted` in the active hand, and a board dealt afresh."""
    return with_example(desk, lambda taken: example(wanted, desk.game, random, taken))


def with_example(desk: Desk, find: Callable[[list[Card]], Sequence[Card] | None]) -> Desk:
    """Return `desk` with what `find` gives in the active hand, or else the first, and the board.

    `find` takes the cards that are elsewhere. If it finds none, this raises `CardError`.
    """
    hand, own = max(desk.active, 0), desk.game.held
    desk = desk.put(hand, ()).put(BOARD, ())
    if (cards := find([*desk.owners])) is None:
        text = tr("No example was found in the cards that are left: return some, or Clear")
        raise CardError(text)
    return desk.put(BOARD, cards[own:]).put(hand, cards[:own])
