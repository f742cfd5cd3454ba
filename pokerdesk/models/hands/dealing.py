"""Deals cards to a desk: any at random, or an example of a row of the ranking."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING

from pokerdesk.cards.card import DECK, Card
from pokerdesk.cards.notation import CardError
from pokerdesk.models.hands.desk import BOARD, Desk
from pokerdesk.models.hands.mode import Mode
from pokerdesk.poker.category import Category
from pokerdesk.poker.examples import example
from pokerdesk.poker.game import Game, best_hand
from pokerdesk.text import tr

if TYPE_CHECKING:
    from pokerdesk.big2.plays import Kind

_OMAHA_TRIES = 300


def deal(desk: Desk, random: Random) -> Desk:
    """Return `desk` with its empty slots filled at random, or all of them if it is full.

    Ranges and dead cards stay. In Big 2, two plays of one size are dealt.
    """
    if desk.mode is Mode.BIG2:
        from pokerdesk.big2.random_plays import random_rivals
        from pokerdesk.models.hands.plays import rules_of

        first, second = random_rivals(rules_of(desk), random)
        return desk.clear().put(0, first.cards).put(1, second.cards)
    if desk.full:
        for place in filter(desk.pile, desk.places):
            desk = desk.put(place, ())
    taken = set(desk.owners)
    for hands in filter(None, map(desk.range, desk.hands)):  # each range keeps at least one hand
        free = [combo for combo in hands.combos if taken.isdisjoint(combo)]
        taken.update(random.choice(free) if free else ())
    deck = [card for card in random.sample(DECK, len(DECK)) if card not in taken]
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
        from pokerdesk.big2.random_plays import random_play
        from pokerdesk.models.hands.plays import rules_of

        play = random_play(wanted, rules_of(desk), random, taken)
        cards = list(play.cards) if play else None
    elif desk.mode is Mode.OMAHA:
        cards = _omaha_example(wanted, taken, random)
    else:
        cards = example(wanted, desk.mode.size, random, unavailable=taken, ace_low=desk.ace_low)
    if cards is None:
        raise CardError(
            tr("No example was found in the cards that are left: return some, or Clear")
        )
    own = desk.mode.own_cards
    desk = desk.put(BOARD, cards[own:]).put(hand, cards[:own])
    return desk.activate(1) if desk.mode is Mode.BIG2 and not desk.pile(1) else desk


def _omaha_example(wanted: Category, taken: list[Card], random: Random) -> list[Card] | None:
    """Return four hole cards and then a board, whose best hand is of the `wanted` category."""
    for _ in range(_OMAHA_TRIES):
        five = example(wanted, 5, random, unavailable=taken)
        if five is None:
            return None
        others = random.sample([card for card in DECK if card not in (*taken, *five)], 4)
        hole, board = [*five[:2], *others[:2]], [*five[2:], *others[2:]]
        if best_hand(hole, board, Game.OMAHA).category is wanted:
            return [*random.sample(hole, 4), *random.sample(board, 5)]
    return None
