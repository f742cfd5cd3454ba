import pytest
from hypothesis import given
from hypothesis import strategies as st

import pokerdesk
from pokerdesk.poker.pots import describe_pots, settle

chips = st.integers(0, 12)


def test_a_three_way_all_in():
    found = pokerdesk.compare("AsAh KdKc QsQh", board="2c 7d 9h Js 3s", paid=[50, 200, 120])
    assert (found.payouts, found.shares) == ((150, 220, 0), (1, 0, 0))
    assert [*describe_pots(found.pots, "ABC")] == [
        ["Main pot: 150", "Open to A, B and C.", "Pays 150 to A."],
        ["Side pot 1: 140", "Open to B and C.", "Pays 140 to B."],
        ["Not matched: 80", "Returns 80 to B."],
    ]


def test_the_odd_chips_go_to_the_high_half_and_then_to_the_first_listed():
    hands, board = "As2dKhKd Ac2h9c9d QsQdJhTh", "3c 5d 8s Ks Jc"
    found = pokerdesk.compare(hands, board=board, game="omaha-hi-lo", paid=[101] * 3)
    assert (found.payouts, found.shares) == ((228, 75, 0), (0.75, 0.25, 0))
    assert (found.winner, found.places, found.low_places) == (1, (1, 3, 2), (1, 1, None))


@given(st.lists(chips, min_size=2, max_size=6), st.lists(chips, max_size=3), st.randoms())
def test_the_chips_add_up_and_go_where_dealing_them_one_by_one_sends_them(paid, folded, rng):
    places = rng.sample(range(1, len(paid) + 1), len(paid))
    expected = [0] * (len(paid) + len(folded))
    for payer, amount in enumerate([*paid, *folded]):
        for chip in range(1, amount + 1):
            rivals = [hand for hand in range(len(paid)) if paid[hand] >= chip]
            expected[min(rivals, key=places.__getitem__, default=payer)] += 1
    found = settle(paid, folded, places, [None] * len(paid))
    assert [*found.payouts, *found.returned[len(paid) :]] == expected
    tied, lows = ([rng.choice(among) for _ in paid] for among in ([1, 2], [1, 2, None]))
    split = settle(paid, folded, tied, lows)
    assert sum(split.payouts) + sum(split.returned[len(paid) :]) == sum(paid) + sum(folded)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"paid": [50]}, "each of the 2 hands"),
        ({"folded": [50]}, "each of the 2 hands"),
        ({"paid": [50, -1]}, "whole number"),
        ({"paid": [50, 2.5]}, "whole number"),
        ({"paid": "50,50"}, "whole number"),
        ({"paid": [5, 5], "board": "2c 7d 9h"}, "every card"),
    ],
)
def test_bad_chips_are_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        pokerdesk.compare("AsAh", "KdKc", **{"board": "2c 7d 9h Js 3s", **options})
