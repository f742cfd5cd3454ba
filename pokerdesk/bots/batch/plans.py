"""How a hand would best be laid out as plays: up to two five-card plays, and groups of a rank."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from pokerdesk.bots.batch.bits import Bools, Ints, count, joined_ranges, run_starts

# How hard a group of one, two or three cards is to get rid of, by rank from 3 to 2.
_BURDEN = np.array(
    [
        [0] * 13,
        [22, 21, 20, 19, 18, 17, 16, 15, 13, 11, 8, 4, 0],
        [18, 17, 16, 15, 14, 13, 12, 10, 8, 6, 4, 2, 0],
        [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0],
    ]
)
_BURDEN_SHIFT = 6  # a burden and a count of plays share one integer, so that one sum adds both
_BEST_FEW = 8
_LAYOUTS_AT_ONCE = 50_000  # 17-card hands have a million between them, which would take 40 MB


@dataclass(frozen=True, eq=False)
class Burdens:
    """How hard plays are to get rid of, in whole numbers."""

    groups: Ints
    """By how many cards of one rank, up to three, and by that rank."""
    fives: Callable[[np.ndarray], Ints]
    """Gives the burdens of five-card plays, from their records."""

    @cached_property
    def group_costs(self) -> Ints:
        """For each block of three ranks, the cost of every holding; bit 13 allows triples."""
        one = (self.groups << _BURDEN_SHIFT) + (np.arange(4) > 0)[:, None]
        without = np.array([one[0], one[1], one[2], one[1] + one[2], 2 * one[2]])
        by_count = np.stack([without, without])
        by_count[1, 3] = one[3]
        index = np.arange(1 << 14)
        costs = np.zeros((5, len(index)), np.int32)
        for rank in range(13):
            costs[rank // 3] += by_count[index >> 13, count(index >> 4 * (rank % 3) & 15), rank]
        return costs


NETWORK_BURDENS = Burdens(_BURDEN, lambda plays: 11 - plays["level"].astype(np.int32) // 6)
"""Those that the networks were trained on."""


class Plan(NamedTuple):
    """The least burdensome layout of each of many hands."""

    rest: Ints
    """The cards outside its five-card plays."""
    fives: Ints
    """The levels of those plays, 0 for none: 256 × the higher + the lower."""
    burden: Ints
    fewest: Ints
    """The fewest plays that empty the hand, under any layout."""


class Layouts:
    """The ways to set aside up to two five-card plays from each of one seat's `hands`.

    `hands` and `triples`, which says whether triples are a play, have an entry for each deal.
    `plays` lists all that the hands hold, and `deal` says which hand each is from.
    """

    def __init__(
        self, triples: Bools, hands: Ints, deal: Ints, plays: np.ndarray, burdens: Burdens
    ) -> None:
        self.burdens = burdens
        five = np.flatnonzero(plays["size"] == 5)
        deal, mask, level = deal[five], plays["mask"][five], plays["level"][five].astype(np.int32)
        self._tables = triples.astype(np.int64) << 13
        cost = (burdens.fives(plays.take(five)) << _BURDEN_SHIFT) + 1
        # A rich hand has thousands of pairs of plays, so one of each pair is among its best few.
        alone = cost + self._rest_cost(deal, hands[deal] ^ mask)
        order = np.argsort(deal << 32 | alone, kind="stable")
        mask, level, cost = mask[order], level[order], cost[order]
        each, index = np.bincount(deal, minlength=len(hands)), np.arange(len(deal))
        later = (np.cumsum(each)[deal] - index - 1) * (index - run_starts(each)[deal] < _BEST_FEW)
        pairs = [
            _disjoint_pairs(mask, index[part], later[part]) for part in _slices_of_even_total(later)
        ]
        first, second = np.concatenate(pairs, axis=1, dtype=np.int32)
        both = 256 * np.maximum(level[first], level[second])
        both += np.minimum(level[first], level[second])
        none = np.zeros(len(hands), np.int32)
        owner = np.concatenate([np.arange(len(hands)), deal, deal[first]], dtype=np.int32)
        order = np.argsort(owner, kind="stable")
        self._deal = owner[order]
        self._mask = np.concatenate([none, mask, mask[first] | mask[second]])[order]
        self._cost = np.concatenate([none, cost, cost[first] + cost[second]])[order]
        self._fives = np.concatenate([none, 256 * level, both])[order]

    def plan(self, deal: Ints, hands: Ints) -> Plan:
        """Return the plan for each of `hands`, which is part of this seat's hand in `deal`."""
        per_deal = np.bincount(self._deal, minlength=len(self._tables))
        firsts, lengths = run_starts(per_deal)[deal], per_deal[deal]
        plans = [
            self._plan(hands[part], firsts[part], lengths[part])
            for part in _slices_of_even_total(lengths)
        ]
        return Plan(*map(np.concatenate, zip(*plans, strict=True)))

    def _plan(self, hands: Ints, firsts: Ints, lengths: Ints) -> Plan:
        layout = joined_ranges(firsts, lengths)
        held, aside = np.repeat(hands, lengths), self._mask[layout]
        fitting = np.flatnonzero(aside & ~held == 0)
        layout, aside = layout[fitting], aside[fitting]
        rest = held[fitting] ^ aside
        first = np.flatnonzero(aside == 0)
        cost = self._cost[layout] + self._rest_cost(self._deal[layout], rest)
        fewest = np.minimum.reduceat(cost & (1 << _BURDEN_SHIFT) - 1, first)
        best = np.minimum.reduceat(cost.astype(np.int64) << 32 | np.arange(len(cost)), first)
        chosen = best & 0xFFFFFFFF
        return Plan(rest[chosen], self._fives[layout[chosen]], best >> 32 + _BURDEN_SHIFT, fewest)

    def _rest_cost(self, deal: Ints, rest: Ints) -> Ints:
        table = self._tables[deal]
        total = np.zeros(len(rest), np.int32)
        for costs, shift in zip(self.burdens.group_costs, (0, 12, 24, 36, 48), strict=True):
            total += costs[rest >> shift & 4095 | table]
        return total


def _slices_of_even_total(lengths: Ints) -> list[slice]:
    """Return slices of `lengths` that each add up to about `_LAYOUTS_AT_ONCE`."""
    cuts = np.flatnonzero(np.diff(run_starts(lengths) // _LAYOUTS_AT_ONCE)) + 1
    return [slice(*ends) for ends in pairwise([0, *cuts, len(lengths)])]


def _disjoint_pairs(mask: Ints, index: Ints, later: Ints) -> Ints:
    """Return, as two rows, each `index` with those of its `later` plays that share no card."""
    first, second = np.repeat(index, later), joined_ranges(index + 1, later)
    apart = np.flatnonzero(mask[first] & mask[second] == 0)
    return np.stack([first[apart], second[apart]])
