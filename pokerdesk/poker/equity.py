"""Wins, ties and equity in any game: exact where the work is small, and else from a seeded sample.

The size of the work decides, never the clock, so a question has the same answer on any machine.
Costs are in nanoseconds of one core, as measured on the benchmark's machine.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from pokerdesk.cards.notation import CardError
from pokerdesk.poker.chances import Chances, margin_of
from pokerdesk.poker.deals import Deals, FinishedDeals
from pokerdesk.poker.game import Game
from pokerdesk.poker.options import GameOptions, WildRanks
from pokerdesk.poker.outcomes import (
    POT_PARTS,
    Counts,
    cost_of_hand,
    levels_of,
    outcome_count,
    outcomes_of,
    parts_of_pot,
)
from pokerdesk.poker.pairings import PairingsByBoard
from pokerdesk.poker.ranges import Range
from pokerdesk.poker.reading import Cards, Table, read_deal
from pokerdesk.text import tr

Progress = Callable[[float], object]

MOST_COST = 1_500_000_000
_COST_OF_CARD = 8
_MOST_SAMPLED = 1_000_000
"""Enough for a margin under 0.1 points, whatever the equity."""


@dataclass(frozen=True, slots=True)
class Odds:
    """How a showdown ends, over `total` deals. With weights, a deal counts for their product."""

    total: float
    wins: tuple[float, ...]
    """How often each player takes the whole pot."""
    ties: float
    """How often the pot is split."""
    splits: tuple[float, ...]
    """How often each player is among those who split it."""
    equity: tuple[float, ...]
    """Each player's share of all the pots."""
    exact: bool = True
    """Whether every deal was counted, rather than a sample."""
    margin: float = 0
    """For a sample, the largest half-width of an equity's 95% interval."""


def odds(
    *hands: Cards | Range,
    board: Cards = (),
    dead: Cards = (),
    game: str | Game | None = None,
    wild: WildRanks = (),
    jokers: int = 0,
    ace_low: bool = False,
    a23_first: bool = False,
    progress: Progress | None = None,
) -> Odds:
    """Return the odds of two to nine `hands`, or raise `ValueError`.

    Hands and options are given as `compare` takes them, and `game` is Hold'em by default. A hand
    may be "any", or at Hold'em a range. `dead` cards cannot come, and the deck has any written
    jokers, or else `jokers`. `progress` is called with the fraction done, and may raise to cancel.

    >>> odds("AsAh", "KdKc").wins
    (1388072, 317694)
    """
    options = GameOptions.read(game, wild, jokers, ace_low=ace_low, a23_first=a23_first)
    return odds_of_table(read_deal(hands, board, dead, options), progress)


def odds_of_table(table: Table, progress: Progress | None = None) -> Odds:
    """Return `odds` for a `table` that has been read."""
    game, players, deals = table.game, len(table.seats), Deals(table)
    if by_board := PairingsByBoard.if_cheaper_than(MOST_COST, table, deals):
        parts, exact = by_board.counts(), True
    else:
        batches, exact, count = _deals_within_cost(game, players, deals)
        parts = _counts_by_deal(game, players, batches, count)
    counts = np.zeros(outcome_count(game, players))
    for done, more in parts:
        counts += more
        if progress:
            progress(done)
    return _summary(counts, players, exact)


def chances_by_dealing(table: Table) -> Chances:
    """Return the ways for the one hand of `table` to end in each category, in any game."""
    categories = table.game.ranking.categories[::-1]
    batches, exact, _ = _deals_within_cost(table.game, 1, Deals(table))
    levels = (levels_of(table.game, *batch.places) for batch in batches)
    counts = np.sum([np.bincount(each, minlength=len(categories)) for each in levels], axis=0)
    return Chances({kind: int(counts[categories.index(kind)]) for kind in table.game.ladder}, exact)


def _deals_within_cost(
    game: Game, players: int, deals: Deals
) -> tuple[Iterator[FinishedDeals], bool, int]:
    """Return every deal or else a sample, whether it is every one, and about how many they are."""
    cost = players * cost_of_hand(game) + _COST_OF_CARD * (players * game.held + game.shared)
    if deals.most() * cost <= MOST_COST:
        return deals.every(), True, deals.most()
    count = min(_MOST_SAMPLED, round(MOST_COST // cost, -4))
    return deals.sample(count), False, count


def _counts_by_deal(
    game: Game, players: int, batches: Iterable[FinishedDeals], count: int
) -> Iterator[tuple[float, Counts]]:
    """Yield the fraction of `count` deals that is done, and each batch's count of outcomes."""
    done = 0
    for (*holes, board), weights in batches:
        outcomes, done = outcomes_of(game, holes, board), done + len(board)
        counts = np.bincount(outcomes, weights, outcome_count(game, players))
        yield done / count, counts.astype(np.float64)


def _summary(counts: Counts, players: int, exact: bool) -> Odds:
    outcomes = np.flatnonzero(counts > 1e-12 * counts.max())  # weights leave rounding errors
    times, parts = counts[outcomes], parts_of_pot(outcomes, players)
    if not (total := times.sum()):
        raise CardError(tr("The ranges share too many cards to be dealt together"))
    wins, splits = times @ (parts == POT_PARTS), times @ ((parts > 0) & (parts < POT_PARTS))
    equity = times @ parts / (total * POT_PARTS)
    variance = (times @ (parts / POT_PARTS) ** 2 / total - equity**2).max()
    deals, ties = _plain([total, total - wins.sum()])
    margin = 0 if exact else margin_of(max(variance, 0), total)
    return Odds(deals, _plain(wins), ties, _plain(splits), tuple(equity.tolist()), exact, margin)


def _plain(counts: Iterable[float]) -> tuple[float, ...]:
    """Return each of `counts` as an integer, unless weights have left it a fraction."""
    rounded = (round(float(count), 4) for count in counts)
    return tuple(int(count) if count.is_integer() else count for count in rounded)
