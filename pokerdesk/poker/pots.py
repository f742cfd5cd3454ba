"""Divides the chips into the main pot and the side pots, and pays each in whole chips."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pokerdesk.text import listed, pgettext, tr

Places = Sequence[int | None]
"""Each hand's place in one half of a showdown; None for a hand that has no part in it."""

MOST_CHIPS = 999_999_999
"""That one player may put in."""


class Pot(NamedTuple):
    """One pot. Hands are given by their indexes."""

    chips: int
    contenders: tuple[int, ...]
    """The hands that could win it."""
    high_winners: tuple[int, ...]
    low_winners: tuple[int, ...]
    payouts: tuple[int, ...]
    """What each hand of the showdown takes from it."""


class Pots(NamedTuple):
    """Where every chip goes."""

    pots: tuple[Pot, ...]
    """The main pot, and then each side pot."""
    returned: tuple[int, ...]
    """What nobody matched: for each hand, and then for each player who folded."""
    payouts: tuple[int, ...]
    """What each hand receives in all."""


def settle(paid: Sequence[int], folded: Sequence[int], places: Places, low_places: Places) -> Pots:
    """Return the pots of hands that put in `paid`, beside players who put in `folded`.

    >>> settle([50, 200, 120], [], [1, 2, 3], [None] * 3).payouts
    (150, 220, 0)
    """
    everyone = [*paid, *folded]
    most_at_stake = min(max(paid), sorted(everyone)[-2])
    at_stake = [min(chips, most_at_stake) for chips in everyone]
    pots = []
    for floor, ceiling in pairwise(sorted({0, *at_stake[: len(paid)]})):
        chips = sum(min(each, ceiling) - min(each, floor) for each in at_stake)
        contenders = tuple(hand for hand in range(len(paid)) if at_stake[hand] >= ceiling)
        high, low = best_of(contenders, places), best_of(contenders, low_places)
        payouts, low_half = [0] * len(paid), chips // 2 if low else 0
        for half, winners in ((chips - low_half, high), (low_half, low)):
            for order, hand in enumerate(winners):  # odd chips go one each from the first
                payouts[hand] += half // len(winners) + (order < half % len(winners))
        pots.append(Pot(chips, contenders, high, low, tuple(payouts)))
    returned = tuple(chips - risked for chips, risked in zip(everyone, at_stake, strict=True))
    won = (sum(pot.payouts[hand] for pot in pots) + returned[hand] for hand in range(len(paid)))
    return Pots(tuple(pots), returned, tuple(won))


def best_of(hands: Sequence[int], places: Places) -> tuple[int, ...]:
    """Return those of `hands` that have the best of their `places`."""
    best = min(filter(None, (places[hand] for hand in hands)), default=0)
    return tuple(hand for hand in hands if places[hand] == best)


def share_of_pot(hand: int, high: Sequence[int], low: Sequence[int]) -> float:
    """Return the part of a pot that `hand` takes, given the winners of its `high` and `low`."""
    return sum((hand in half) / (2 * len(half)) for half in (high, low or high))


def _is_odd(pot: Pot) -> bool:
    """Say whether `pot` does not divide evenly between its halves or among their winners."""
    halves = [winners for winners in (pot.high_winners, pot.low_winners) if winners]
    return any(pot.chips % (len(halves) * len(winners)) for winners in halves)


def describe_pots(pots: Pots, names: Sequence[str]) -> Iterator[list[str]]:
    """Yield a heading and then sentences for each pot, and last for any chips that go back.

    `names` are the hands', and then those of the players who folded.
    """

    def amounts(chips: Sequence[int]) -> str:
        text = pgettext("who is paid how many chips", "{chips} to {hand}")
        paid = ((name, count) for name, count in zip(names, chips, strict=False) if count)
        return listed([text.format(hand=name, chips=f"{count:,}") for name, count in paid])

    def called(hands: Sequence[int]) -> str:
        return listed([names[hand] for hand in hands])

    for number, pot in enumerate(pots.pots):
        heading = tr("Side pot {number}: {chips}") if number else tr("Main pot: {chips}")
        halves = tr("High to {high}; low to {low}.") if pot.low_winners else ""
        odd = tr("An odd chip goes to the first hand.")
        odd = tr("An odd chip goes to the high half, or the first in a half.") if halves else odd
        lines = [
            heading.format(number=number, chips=f"{pot.chips:,}"),
            tr("Open to {hands}.").format(hands=called(pot.contenders)),
            halves and halves.format(high=called(pot.high_winners), low=called(pot.low_winners)),
            tr("Pays {amounts}.").format(amounts=amounts(pot.payouts)),
            odd if _is_odd(pot) else "",
        ]
        yield [line for line in lines if line]
    if any(pots.returned):
        heading = tr("Not matched: {chips}").format(chips=f"{sum(pots.returned):,}")
        yield [heading, tr("Returns {amounts}.").format(amounts=amounts(pots.returned))]
