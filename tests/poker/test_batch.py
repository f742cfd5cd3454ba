from itertools import chain, combinations

import numpy as np
import pytest

from pokerdesk import strengths
from pokerdesk.cards import DECK
from pokerdesk.poker.lookup import lookup_for, rank_patterns
from tests.helpers import game_of, independent_rank


def independent_ranks(hands):
    return [independent_rank([DECK[index] for index in hand]) for hand in hands.tolist()]


def every_hand(size):
    return np.fromiter(chain.from_iterable(combinations(range(52), size)), np.uint8).reshape(
        -1, size
    )


def evaluated(size, ace_low=False):
    numbers = lookup_for(size, ranking := game_of(size, ace_low).ranking).numbers
    return np.array([numbers[ranking.strength(cards)] for cards in combinations(DECK, size)])


def test_every_five_card_hand_in_the_lookup_the_evaluator_and_an_independent_one():
    hands = every_hand(5)
    found = strengths(hands)
    assert np.array_equal(found, evaluated(5))
    assert np.bincount(lookup_for(5).levels[found]).tolist() == [
        *(1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 36, 4)
    ]
    _, examples = np.unique(found, return_index=True)
    assert independent_ranks(hands[examples]) == list(range(7462, 0, -1))


@pytest.mark.parametrize("ace_low", [False, True])
def test_every_three_card_hand(ace_low):
    assert np.array_equal(strengths(every_hand(3), ace_low=ace_low), evaluated(3, ace_low))


@pytest.mark.parametrize("size", [5, 6, 7])
def test_shuffled_hands_agree_with_an_independent_evaluator(size):
    decks = np.tile(np.arange(52), (40_000, 1))
    hands = np.random.default_rng(size).permuted(decks, axis=1)[:, :size]
    assert strengths(hands).tolist() == [7462 - rank for rank in independent_ranks(hands)]


@pytest.mark.parametrize("size", [3, 5, 6, 7])
def test_no_two_patterns_of_ranks_share_a_key(size):
    sums = rank_patterns(size, 4) @ lookup_for(size).keys
    assert len(np.unique(sums)) == len(sums)


@pytest.mark.parametrize("dtype", ["i1", "u1", ">i4", "u8"])
def test_any_integer_type_and_layout(dtype):
    rows = [[51, 47, 43, 39, 35], [0, 5, 8, 12, 20]]
    assert strengths(np.array(rows, dtype, order="F")).tolist() == [7461, 0]
    assert strengths(np.empty((0, 7), dtype)).shape == (0,)


@pytest.mark.parametrize(
    ("hands", "message"),
    [
        ([[0, 1, 2]] * 70_000 + [[51, 3, 51]], "Row 70000: repeated card: A♠"),
        ([[51] * 7], "A♠"),
        ([[0, 1, 52]], "card 52 is out of range"),
        ([[0, 1, 258]], "card 258 is out of range"),
        ([[0, 1, -1]], "card -1 is out of range"),
        ([[0, 1, 2, 3]], r"not \(1, 4\)"),
        ([0, 1, 2], r"not \(3,\)"),
        ([[0.0, 1.5, 2.0]], "integers"),
    ],
)
def test_bad_input_raises_value_error(hands, message):
    with pytest.raises(ValueError, match=message):
        strengths(hands)
