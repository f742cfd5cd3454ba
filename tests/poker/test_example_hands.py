from itertools import combinations
from random import Random

import pytest

from pokerdesk.cards import DECK, Rank
from pokerdesk.cards.notation import parse_cards
from pokerdesk.poker.category import Category
from pokerdesk.poker.classification import classify
from pokerdesk.poker.examples import example
from tests.helpers import game_of


def all_but(cards):
    return set(DECK) - set(cards)


@pytest.mark.parametrize("size", [3, 5, 7])
def test_every_category_is_dealt_in_many_ways(size):
    rng = Random(size)
    for category in game_of(size).ladder:
        hands = [example(category, game_of(size), rng) for _ in range(30)]
        assert {len(set(hand)) for hand in hands} == {size}
        assert {classify(hand).category for hand in hands} == {category}
        assert len(set(map(frozenset, hands))) >= (4 if category is Category.ROYAL_FLUSH else 15)


@pytest.mark.parametrize("size", [3, 5, 7])
def test_a_hand_is_found_exactly_when_the_cards_left_hold_one(size):
    rng = Random(size)
    for pool in [DECK, DECK[-24:], DECK[:20], [card for card in DECK if card.suit < 2]] * 4:
        left = rng.sample(pool, rng.randint(size - 1, size + 3))
        possible = {classify(cards).category for cards in combinations(left, size)}
        for category in Category:
            hand = example(category, game_of(size), rng, unavailable=all_but(left))
            assert (hand is not None) == (category in possible)
            assert hand is None or (set(hand) <= set(left) and classify(hand).category is category)


def test_ace_low_decides_what_ace_two_three_is():
    gone = all_but(parse_cards("Ah 2c 3d"))
    for ace_low, category in [(True, Category.STRAIGHT), (False, Category.NOTHING)]:
        found = [c for c in Category if example(c, game_of(3, ace_low), Random(1), gone)]
        assert found == [category]


def test_there_is_no_royal_flush_without_aces():
    aces = [card for card in DECK if card.rank is Rank.ACE]
    assert example(Category.ROYAL_FLUSH, game_of(7), Random(1), unavailable=aces) is None
