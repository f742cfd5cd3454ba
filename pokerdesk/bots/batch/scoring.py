"""The batched twin of `big2.settlement`: penalties and points for many deals at once."""

from collections.abc import Callable
from typing import get_args

import numpy as np

from pokerdesk.big2.key_types import MAX_HAND
from pokerdesk.big2.plays import POWER_BITS
from pokerdesk.big2.rule_values import Scoring
from pokerdesk.big2.rules import MAX_SEATS, TWOS, Rules
from pokerdesk.big2.runs import RANKS, RUNS
from pokerdesk.big2.settlement import BIG_FINISHES, PLACE_POINTS
from pokerdesk.bots.batch.bits import LOWEST_SUIT, Bools, Ints, count, repeated_ranks

PerDeal = Callable[[Callable[[Rules], object]], np.ndarray]
"""Gives, as an array, what a function reads from each deal's rules."""

_HEIGHTS = {rank.letter: height for height, rank in enumerate(RANKS)}


class Scorer:
    """Scores deals whose rules `per_deal` reads."""

    def __init__(self, per_deal: PerDeal) -> None:
        self.factors = per_deal(lambda rules: [*map(rules.multiplier_for, range(MAX_HAND + 1))])
        self.place_points = per_deal(lambda r: (0, *PLACE_POINTS[r.seats], 0, 0)[: MAX_SEATS + 1])
        self._seats = per_deal(lambda rules: rules.seats)
        self._scoring = per_deal(lambda rules: get_args(Scoring).index(rules.scoring))
        self._twos_double = per_deal(lambda rules: rules.twos_double)
        self._bombs_double = per_deal(lambda rules: rules.bombs_double)
        self._finish_doubles = per_deal(lambda rules: rules.finish_doubles)
        self._runs = per_deal(_run_masks)

    def penalty(self, deal: Ints, hands: Ints) -> Ints:
        """Return a loser's penalty for each of `hands`, under the rules of `deal`."""
        cards = count(hands).astype(np.int64)
        doublings = count(hands & TWOS) * self._twos_double[deal]
        if len(rows := np.flatnonzero(self._bombs_double[deal])):
            doublings[rows] += self._holds_bomb(deal[rows], hands[rows])
        owed: Ints = cards * self.factors[deal, cards] << doublings
        return owed

    def points(self, hands: Ints, places: Ints, last: np.ndarray) -> Ints:
        """Return each seat's points, [seat, deal], in finished deals.

        `places` is 0 for a seat that did not go out, and `last` holds each deal's last play.
        """
        deals, won = np.arange(len(last)), places == 1
        big = np.isin(last["strength"] >> POWER_BITS, BIG_FINISHES) | (last["mask"] & ~TWOS == 0)
        owed = np.array([self.penalty(deals, held) for held in hands])
        owed <<= self._finish_doubles & big
        by_scoring = {
            "winner-collects": np.where(won, owed.sum(axis=0), -owed),
            "settle": owed.sum(axis=0) - self._seats * owed,
            "penalties": -owed,
            "winner-only": won.astype(np.int64) << count(last["mask"] & TWOS),
            "places": self.place_points[deals, places],
        }
        points: Ints = np.choose(self._scoring, [by_scoring[name] for name in get_args(Scoring)])
        return np.where(np.arange(MAX_SEATS)[:, None] < self._seats, points, 0)

    def _holds_bomb(self, deal: Ints, hands: Ints) -> Bools:
        found: Bools = repeated_ranks(hands)[2] != 0
        for suit in range(4):
            ranks = hands >> suit & LOWEST_SUIT
            rows = np.flatnonzero(count(ranks) >= 5)
            found[rows] |= (self._runs[deal[rows]] & ~ranks[rows, None] == 0).any(axis=1)
        return found


def _run_masks(rules: Rules) -> list[int]:
    """Each run of `rules` in the lowest suit, padded with masks that no hand holds."""
    masks = [sum(1 << 4 * _HEIGHTS[letter] for letter in run) for run in rules.runs]
    return masks + [-1] * (len(RUNS) - len(masks))
