"""Deals cards to a desk: any at random, or an example of a row of the ranking."""

from random import Random

from pokerdesk.big2.plays import Kind
from pokerdesk.big2.random_plays import random_play, random_rivals
from pokerdesk.cards.card import DECK, Card
from pokerdesk.cards.notation import CardError
from pokerdesk.models.hands.desk import BOARD, Desk
from pokerdesk.models.hands.plays import rules_of
from pokerdesk.poker.category import Category
from pokerdesk.poker.examples import example
from pokerdesk.poker.game import HAND_SIZE, Game
from pokerdesk.text import tr

_TRIES = 300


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
        play = random_play(wanted, rules_of(desk), random, taken)
        cards = list(play.cards) if play else None
    elif desk.game.must_use:
        cards = _example_on_board(desk.game, wanted, taken, random)
    else:
        cards = example(wanted, desk.game.size, random, unavailable=taken, ace_low=desk.ace_low)
    if cards is None:
        raise CardError(
            tr("No example was found in the cards that are left: return some, or Clear")
        )
    own = desk.game.held
    desk = desk.put(BOARD, cards[own:]).put(hand, cards[:own])
    return desk.activate(1) if desk.is_big2 and not desk.pile(1) else desk


def _example_on_board(
    game: Game, wanted: Category, taken: list[Card], random: Random
) -> list[Card] | None:
    """Return a player's cards and then a board, whose best hand in `game` is the `wanted` one."""
    for _ in range(_TRIES):
        best = example(wanted, HAND_SIZE, random, unavailable=taken)
        if best is None:
            return None
        left = [card for card in DECK if card not in (*taken, *best)]
        others = random.sample(left, game.size - HAND_SIZE)
        hole = [*best[: game.must_use], *others][: game.held]
        board = [card for card in (*best, *others) if card not in hole]
        if game.best_hand(hole, board).category is wanted:
            return [*random.sample(hole, len(hole)), *random.sample(board, len(board))]
    return None
