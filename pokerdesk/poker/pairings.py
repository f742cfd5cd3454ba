"""Counts every board for every pairing of the players' hands, in a game with no wild card.

`Boards` counts by ranks and then corrects suit by suit. Each of those parts sees little of the
hole cards, so ranges have far fewer different parts than pairings, and each is counted once.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

import numpy as np

from pokerdesk.cards.card import Suit
from pokerdesk.poker.boards import Boards
from pokerdesk.poker.deals import Deals
from pokerdesk.poker.game import FLOP_SIZE
from pokerdesk.poker.lookup import Integers
from pokerdesk.poker.outcomes import CardRows, Counts
from pokerdesk.poker.reading import Table

_BATCH_BY_BOARD_SIZE = (8, 32, 128, 512, 2048, 2048)
"""How many showdowns to count at once, so that their arrays stay in the processor's cache."""
_COST_BY_BOARD_SIZE = (130_000, 25_000, 6_000, 1_200, 500, 300)
"""Of one player in one part, in nanoseconds."""
_MOST_PAIRINGS_BEFORE_FLOP = 400_000
"""With more, the parts would cost too much, and are not worth finding."""
_COST_OF_PAIRING = 200
"""Of finding one player's parts."""


class _Part(NamedTuple):
    """The different showdowns that a suit sees, or with None the ranks alone, and how often."""

    suit: Suit | None
    showdowns: Integers
    """By showdown, player and card: twice the card's rank, plus 1 if it is of the suit."""
    times: Counts


class PairingsByBoard(NamedTuple):
    """The work of an exact count."""

    boards: Boards
    parts: list[_Part]
    batch: int

    @classmethod
    def if_cheaper_than(cls, most_cost: int, table: Table, deals: Deals) -> Self | None:
        """Return the count for the `deals` of `table`; None if its game or its cost rule it out."""
        game, players, shown = table.game, len(table.seats), len(table.board)
        cost = deals.most(with_board=False) * players * _COST_OF_PAIRING
        unknown = any(place < players for place in deals.missing)
        if not Boards.can_count(game) or (unknown and game.held > 2) or cost > most_cost:
            return None
        if shown < FLOP_SIZE and deals.most(with_board=False) > _MOST_PAIRINGS_BEFORE_FLOP:
            return None
        if not (batches := [*deals.every(with_board=False)]):
            return None
        holes = [np.vstack([batch.places[n] for batch in batches]) for n in range(players)]
        weights = np.hstack([batch.weights for batch in batches])
        boards = Boards(table.board, table.dead, game)
        groups: list[Sequence[Suit | None]] = [[None], *boards.flush_suits()]
        parts = []
        for suits in groups:
            parts.append(part := _as_seen_by(suits, holes, weights))
            if (cost := cost + len(part.times) * players * _COST_BY_BOARD_SIZE[shown]) > most_cost:
                return None
        return cls(boards, parts, _BATCH_BY_BOARD_SIZE[shown])

    def counts(self) -> Iterator[tuple[float, Counts]]:
        """Yield the fraction that is done, and what each step adds to the count of outcomes."""
        total, done = sum(len(part.times) for part in self.parts), 0
        for suit, showdowns, all_times in self.parts:
            for start in range(0, len(all_times), self.batch):
                ranks, suited = np.divmod(showdowns[start : start + self.batch], 2)
                times = all_times[start : start + self.batch]
                done += len(times)
                if suit is None:
                    yield done / total, self.boards.count_by_rank(ranks, times)
                else:
                    yield (
                        done / total,
                        self.boards.flush_correction(suit, ranks, suited == 1, times),
                    )


def _as_seen_by(suits: Sequence[Suit | None], holes: list[CardRows], weights: Counts) -> _Part:
    """Return the part of `suits`, which are alike in their known cards."""
    views = [np.vstack([hole // 4 * 2 + (hole % 4 == suit) for suit in suits]) for hole in holes]
    views = [np.sort(view, axis=1) if view.shape[1] > 2 else _in_order(view) for view in views]
    number = np.zeros(len(views[0]), np.int64)
    for view in views:  # numbers the different showdowns, and renumbers before that can overflow
        if number.max() >= 1 << 32:
            number = np.unique(number, return_inverse=True)[1]
        for column in view.T:
            number = number << 5 | column
    _, first, inverse = np.unique(number, return_index=True, return_inverse=True)
    showdowns = np.stack([view[first] for view in views], axis=1).astype(np.int64)
    times = np.bincount(inverse, np.tile(weights, len(suits))).astype(np.float64)
    return _Part(suits[0], showdowns, times)


def _in_order(pairs: CardRows) -> CardRows:
    """Return `np.sort(pairs, axis=1)`, ten times sooner."""
    return np.stack([np.minimum(*pairs.T), np.maximum(*pairs.T)], axis=1)
