from datetime import UTC, datetime
from random import Random

import pytest

from pokerdesk.big2.match import Player
from pokerdesk.big2.payments import fewest_payments
from pokerdesk.big2.real_deals import RealDeal
from pokerdesk.big2.reckoning import reckoning
from pokerdesk.big2.score_pad import Pad
from pokerdesk.big2.settlement import Finish, Left
from tests.helpers import house


def pad_of(people, **keys):
    return Pad("", house(**keys), "", tuple(map(Player, "ABCDEFGH"[:people])), datetime.now(UTC))


def with_next_deal(pad, *counts):
    seated = [p for p in range(len(pad.people)) if p not in pad.next_sitting_out()]
    ending = RealDeal((counts.index(0),), tuple(map(Left, counts)))
    return pad.with_deal(len(pad.deals), pad.scored(seated, ending))


def least_payments(balances):
    """Try every way of clearing the first person against one other."""
    first, *rest = [each for each in balances if each] or [0]
    moved = ([*rest[:i], b + first, *rest[i + 1 :]] for i, b in enumerate(rest) if b * first < 0)
    return 1 + min(map(least_payments, moved)) if first else 0


def test_the_payments_clear_everyone_and_none_are_fewer():
    rng = Random(1)
    for _ in range(150):
        balances = [rng.randint(-6, 6) for _ in range(rng.randint(1, 7))]
        balances.append(-sum(balances))
        payments, left = fewest_payments(balances), list(balances)
        for payer, payee, points in payments:
            assert balances[payer] < 0 < min(points, balances[payee])
            left[payer] += points
            left[payee] -= points
        assert (any(left), len(payments)) == (False, least_payments(balances))


@pytest.mark.parametrize(("people", "seats"), [(2, 2), (4, 2), (5, 4), (6, 4), (7, 3), (8, 4)])
def test_everyone_sits_out_as_often_as_the_others(people, seats):
    pad = pad_of(people, seats=seats)
    for _ in range(people):
        pad = with_next_deal(pad, *range(seats))
    assert {tally.deals for tally in pad.tallies} == {seats}


def test_points_that_do_not_cancel_are_settled_between_those_who_shared_the_deal():
    pad = with_next_deal(pad_of(4, seats=3, scoring="penalties"), 0, 2, 7)
    assert sorted(pad.payments()) == [(2, 0, 9), (2, 1, 3)]


def test_the_reckoning_shows_who_pays_for_whom():
    ending = RealDeal((0,), tuple(map(Left, (0, 3, 11, 8))), pays_all=1)
    settlement = ending.settlement(house())
    assert (settlement.points, settlement.places) == ((33, -33, 0, 0), (1, 4, 2, 2))
    assert reckoning(settlement, 1, "ABCD")[1:] == [("Pays for C", "22"), ("Pays for D", "8")]
    assert reckoning(settlement, 3, "ABCD") == [("8 cards left", "8"), ("Paid by B", "8")]


@pytest.mark.parametrize(
    ("left", "finish", "named"),
    [
        ([Left(18), Left(18)], Finish(), "B and C cannot both have the odd card"),
        ([Left(19), Left(1)], Finish(), "B cannot have 19 cards"),
        ([Left(1), Left(1, 2)], Finish(), "C has more twos"),
        ([Left(5, 2, True), Left(1)], Finish(), "B has too few cards left to hold a bomb"),
        ([Left(5, 2), Left(5, 2)], Finish(1), "5 twos"),
    ],
)
def test_an_impossible_ending_is_refused_by_name(left, finish, named):
    with pytest.raises(ValueError, match=named):
        pad_of(3, seats=3).scored(range(3), RealDeal((0,), (Left(), *left), finish))


def test_whoever_was_passed_over_sits_out_next():
    pad = Pad("", house(), "", tuple(map(Player, "ABCDE")), datetime(2026, 1, 1))
    for _ in range(3):  # E, A and B sit out
        pad = with_next_deal(pad, 0, 1, 2, 3)
    ending = RealDeal((0,), tuple(map(Left, (0, 1, 2, 3))))
    pad = pad.with_deal(3, pad.scored([1, 2, 3, 4], ending))  # A again, in C's place
    assert pad.next_sitting_out() == [2]
