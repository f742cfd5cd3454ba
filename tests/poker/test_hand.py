import dataclasses
from collections import Counter
from itertools import combinations, pairwise, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokerdesk import classify
from pokerdesk.cards import DECK, Card, Suit, show
from tests.helpers import game_of, independent_rank

BEST_FIRST = [
    ("Ts As Qs Ks Js", "Royal Flush: ten to ace"),
    ("2c 3c 4c 5c 6c", "Straight Flush: six high"),
    ("Ah 2h 3h 4h 5h", "Straight Flush: five high"),
    ("2d 7c 2h 2c 2s", "Four of a Kind: twos"),
    ("8d 7c 8h 8c 7s", "Full House: eights full of sevens"),
    ("9c 10h Jh Qh Kh 2h 3h", "Flush: king high"),
    ("Tc 9c 6c 7c 8s", "Straight: ten high"),
    ("Ac 2d 3h 4s 5c Kd", "Straight: five high"),
    ("Kd 7c 7h 8c 7s", "Three of a Kind: sevens"),
    ("7c 7d 2h 2s Ac", "Two Pair: sevens and twos"),
    ("6c 6d 3h 3s Ad", "Two Pair: sixes and threes"),
    ("Ts Qc 6d 9d Qh", "One Pair: queens"),
    ("Qc Kd Ah 2s 3c", "Nothing: ace high"),
    ("4c 5d 6h 7s 9c", "Nothing: nine high"),
]


def hands(size):
    return st.lists(st.sampled_from(DECK), min_size=size, max_size=size, unique=True)


def test_the_ranking_of_reference_hands():
    classified = [classify(cards) for cards, _ in BEST_FIRST]
    assert list(map(str, classified)) == [name for _, name in BEST_FIRST]
    assert all(better > worse for better, worse in pairwise(classified))


@pytest.mark.parametrize(
    ("ace_low", "counts"),
    [(False, [44, 52, 660, 1100, 3744, 16500]), (True, [48, 52, 720, 1096, 3744, 16440])],
)
def test_every_three_card_hand(ace_low, counts):
    ranking = game_of(3, ace_low).ranking
    levels = Counter(ranking.strength(cards).level for cards in combinations(DECK, 3))
    assert [levels[level] for level in range(5, -1, -1)] == counts
    names = ["Straight Flush", "Three of a Kind", "Straight", "Flush", "Pair", "Nothing"]
    assert list(ranking.categories) == names


def test_ace_low_makes_the_lowest_three_card_straight():
    assert str(classify("Ah 2d 3c")) == "Nothing: ace high"
    low = classify("Ah 2d 3c", ace_low=True)
    assert str(low) == "Straight: three high"
    assert classify("Ah Kh 9h") < low < classify("2h 3d 4c")
    assert classify("Kh Ad 2c", ace_low=True).category == "Nothing"
    assert classify("Qh Kh Ah").category == "Straight Flush"


@pytest.mark.parametrize(
    ("cards", "best", "core"),
    [
        ("2c Td Ah Th 5s", "10♦ 10♥ A♥ 5♠ 2♣", 2),
        ("Ac 2d 3h 4s 5c", "5♣ 4♠ 3♥ 2♦ A♣", 5),
        ("3c 3d 9h 9s Kc Kd 4h", "K♣ K♦ 9♥ 9♠ 4♥", 4),
        ("3c Kd 9h", "K♦ 9♥ 3♣", 1),
    ],
)
def test_the_cards_that_count_come_weightiest_first(cards, best, core):
    hand = classify(cards)
    assert (show(hand.best), hand.core) == (best, hand.best[:core])


def test_a_hand_is_an_immutable_value():
    hand = classify("Qh 10d Jh")
    assert {hand} == {classify(["Qs", [10, "clubs"], DECK[36]])}
    assert hand != classify("Qh Jd Th 9c 8c")
    with pytest.raises(dataclasses.FrozenInstanceError):
        hand.cards = ()
    with pytest.raises(ValueError, match="three-card"):
        assert hand < classify("Qh Jd Th 9c 8c")


@pytest.mark.parametrize(
    ("cards", "message"),
    [("Ah Kh Qh Jh", "not 4"), ("", "not 0"), (["Ah", "Ah", "2c"], "A♥"), (None, "NoneType")],
)
def test_bad_cards_raise_value_error(cards, message):
    with pytest.raises(ValueError, match=message):
        classify(cards)


@given(st.sampled_from([3, 5, 7]).flatmap(hands), st.sampled_from(list(permutations(Suit))))
def test_order_and_suit_names_never_matter(cards, suits):
    assert classify([Card(card.rank, suits[card.suit]) for card in cards[::-1]]) == classify(cards)


@given(hands(7), hands(7))
def test_seven_cards_order_as_an_independent_evaluator_does(first, second):
    one, two = independent_rank(first), independent_rank(second)
    assert (classify(first) > classify(second)) == (one < two)
