from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokerdesk import classify, strengths
from pokerdesk.cards import DECK
from pokerdesk.cards.notation import parse_cards
from pokerdesk.poker.chances import Percentile, one_in, percent
from pokerdesk.poker.games import HOLDEM
from pokerdesk.poker.lookup import lookup_for
from pokerdesk.poker.odds import chances, percentile, percentile_on_board
from tests.helpers import game_of

# Few ranks in two suits, so that flushes, runs and pairs collide often.
CROWDED = parse_cards("Ah Kh Qh Jh Th 9h 2h 3h As Ks Qs Js 2s Ad Ac")
decks = st.permutations(DECK) | st.permutations(CROWDED)


def dealt_one_by_one(held, seen, size, ace_low=False):
    rest = [card.index for card in DECK if card not in seen]
    start = [card.index for card in held]
    deals = [[*start, *more] for more in combinations(rest, size - len(held))]
    return strengths(deals, ace_low=ace_low)


def test_the_published_counts_of_all_seven_card_hands():
    found = chances([], game_of(7))
    assert found.total == 133_784_560
    assert list(found.counts.values()) == [
        *(4_324, 37_260, 224_848, 3_473_184, 4_047_644),
        *(6_180_020, 6_461_620, 31_433_400, 58_627_800, 23_294_460),
    ]


@given(decks, st.sampled_from([3, 5, 6, 7]), st.integers(0, 3), st.integers(0, 7), st.booleans())
def test_chances_equal_dealing_every_hand(deck, size, missing, dead, ace_low):
    held, others = deck[: size - missing], deck[size : size + dead]
    found = chances(held, game_of(size, ace_low), others)
    levels = lookup_for(size, game_of(size, ace_low).ranking).levels
    levels = levels[dealt_one_by_one(held, held + others, size, ace_low)]
    expected = np.bincount(levels, minlength=len(found.counts))
    assert list(found.counts.values()) == expected.tolist()[::-1]


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("As Ks Qs Js Ts", Percentile(5, 2_598_956, 2_598_960, 4, 2_598_960)),
        ("7s 5h 4d 3c 2c", Percentile(5, 0, 2_598_960, 1_302_540, 2_598_960)),
        ("2s 2h 3d", Percentile(3, 16_500, 22_100, 3_744, 22_100)),
        ("As Ks Qs Js Ts 2c", Percentile(6, 20_358_332, 20_358_520, 188, 20_358_520)),
    ],
)
def test_how_a_hand_stands(cards, expected):
    assert percentile(classify(cards), game_of(len(cards.split()))) == expected


def test_a_chance_is_never_rounded_to_certainty_or_to_nothing():
    shown = [percent(count, 2_598_960) for count in (0, 4, 54_912, 2_598_956, 2_598_960)]
    assert shown == ["0%", "0.00015%", "2.11%", "99.99985%", "100%"]
    assert [one_in(count, 2_598_960) for count in (3_744, 1_098_240)] == ["694", "2.4"]


@given(decks, st.integers(3, 5), st.integers(0, 3))
def test_on_a_board_a_hand_is_set_against_what_an_opponent_could_hold(deck, shared, gone):
    hole, board, dead = deck[:2], deck[2 : 2 + shared], deck[7 : 7 + gone]
    rivals = dealt_one_by_one(board, [*hole, *board, *dead], shared + 2)
    [own] = strengths([[card.index for card in (*hole, *board)]])
    found = percentile_on_board(HOLDEM.best_hand(hole, board), HOLDEM, board, dead)
    assert (found.beaten, found.rivals) == ((rivals < own).sum(), len(rivals))
