"""Deals cards to a desk: any at random, or an example of a row of the ranking."""

from random import Random

from pokerdesk.big2.plays import Kind
from pokerdesk.big2.random_plays import random_play, random_rivals
from pokerdesk.cards.card import Card
from pokerdesk.cards.notation import CardError
from pokerdesk.models.hands.desk import BOARD, Desk
from pokerdesk.models.hands.plays import rules_of
from pokerdesk.poker.category import Category
from pokerdesk.poker.examples import example
from pokerdesk.text import tr


def deal(desk: Desk, random: Random) -> Desk:
    """Return `desk` with its empty slots filled at random, or all of them if it is full.

    Ranges and dead cards stay. In Big 2, two plays of one size are dealt.
    """
    if desk.is_big2:
        first, second = random_rivals(rules_of(desk), random)
        return desk.clear().put(0, first.cards).put(1, second.cards)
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


def deal_example(desk: Desk, wanted: Category | Kind, random: Random) -> Desk:
    """Return `desk` with an example of `wanted` in the active hand, or else in the first.

    A board is dealt afresh. Raises `CardError` if the other cards leave no example.
    """
    hand = max(desk.active, 0)
    desk = desk.put(hand, ())
    desk = desk.put(BOARD, ())
    taken = list(desk.owners)
    cards: list[Card] | None
    if not isinstance(wanted, Category):
        play = random_play(wanted, rules_of(desk), random, taken)
        cards = list(play.cards) if play else None
    else:
        cards = example(wanted, desk.game, random, taken)
    if cards is None:
        raise CardError(
            tr("No example was found in the cards that are left: return some, or Clear")
        )
    own = desk.game.held
    desk = desk.put(BOARD, cards[own:]).put(hand, cards[:own])
    return desk.activate(1) if desk.is_big2 and not desk.pile(1) else desk
