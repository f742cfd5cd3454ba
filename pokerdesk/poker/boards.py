"""Counts who wins on every way to fill a board, by kinds of board rather than one by one.

Without a flush, only the board's ranks matter, and there are 6,175 patterns of those. So boards are
first counted by pattern, each weighted by the ways to give it suits. A board has three or more
cards of at most one suit, so each suit then corrects the count on its own: by the ranks in that
suit and the pattern of the others, it moves the boards that a flush decides to their true winners.

A count is indexed by its outcome, as in `outcomes`. Many showdowns are counted at once.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb

import numpy as np
from numpy.typing import NDArray

from pokerdesk.cards.card import Card, Suit
from pokerdesk.poker.game import BOARD_SIZE, MAX_PLAYERS, Game
from pokerdesk.poker.lookup import RANK_BITS, Integers, Strengths, by_suit_and_rank, lookup_for
from pokerdesk.poker.outcomes import Counts, outcome_count, without_poor_lows
from pokerdesk.poker.rankings import ACE_TO_FIVE, HAND_SIZE, Ranking

OFFSUIT = 13
"""Stands for the rank of a card that is not of the suit in question."""

_FLUSH_ON_BOARD = 3  # the fewest cards of a suit that a board needs to allow a flush
_WINNERS = (1 << MAX_PLAYERS) - 1
_CHOOSE = np.array([[comb(n, k) for k in range(BOARD_SIZE + 1)] for n in range(5)], np.int16)


@dataclass(frozen=True)
class _Tables:
    """For two hole cards' ranks, the best strength that they make with each kind of board."""

    plain: Strengths
    """By rank, rank and the board's pattern, ignoring suits."""
    flush: Strengths
    """By rank or `OFFSUIT` twice, and the board's ranks in the suit as 13 bits; 0 for no flush."""


class Boards:
    """Every way to fill `board` in `game` without using a `dead` card.

    Its methods take showdowns as an array of ranks from 0 to 12, by showdown, player and hole
    card, and `times`, how often each showdown is to be counted.
    """

    def __init__(self, board: Sequence[Card], dead: Sequence[Card], game: Game) -> None:
        self._game, self._tables = game, _tables(game.ranking, game.must_use)
        dead = [*dead, *game.left_out]
        self._draw = BOARD_SIZE - len(board)
        self._board = by_suit_and_rank(board)
        self._unseen = 1 - self._board - by_suit_and_rank(dead)
        keys = self._board.sum(axis=0) @ lookup_for(BOARD_SIZE).keys + _draws(self._draw).keys
        self._patterns = _draws(BOARD_SIZE).number_at.take(keys, mode="clip")
        """The full board's pattern, for each pattern that can be drawn."""

    @staticmethod
    def can_count(game: Game) -> bool:
        """Say whether `game` is for the highest hand, of two held cards and a board, none wild."""
        uses_two = game.shared == BOARD_SIZE and (game.must_use or game.held) == 2
        return uses_two and not (game.ranking.is_low or game.has_wild_cards)

    def flush_suits(self) -> list[list[Suit]]:
        """Return the suits that can make a flush, grouped where their known cards are alike."""
        groups: dict[bytes, list[Suit]] = {}
        for suit in Suit:
            if self._board[suit].sum() + self._draw >= _FLUSH_ON_BOARD:
                known = self._board[suit].tobytes() + self._unseen[suit].tobytes()
                groups.setdefault(known, []).append(suit)
        return list(groups.values())

    def count_by_rank(self, ranks: Integers, times: Counts) -> Counts:
        """Return the boards that end in each outcome, as if no flush existed."""
        draws = _draws(self._draw)
        ways = draws.ways(self._unseen.sum(axis=0) - _tally(ranks)) * times[:, None]
        return self._by_outcome(self._plain_results(ranks), self._lows(ranks), ways, ranks.shape[1])

    def flush_correction(
        self, suit: Suit, ranks: Integers, suited: NDArray[np.bool_], times: Counts
    ) -> Counts:
        """Return what flushes in `suit` add to `count_by_rank`; `suited` marks its hole cards."""
        players = ranks.shape[1]
        in_suit = np.where(suited, ranks, OFFSUIT)
        held = _tally(in_suit)
        free_bits = (self._unseen[suit] - held) @ RANK_BITS
        left_offsuit = self._unseen.sum(axis=0) - self._unseen[suit] - _tally(ranks) + held
        on_board = int(self._board[suit].sum())
        plain, lows = self._plain_results(ranks), self._lows(ranks)
        counts = np.zeros(outcome_count(self._game, players))
        for count in range(max(_FLUSH_ON_BOARD - on_board, 0), self._draw + 1):
            inside, outside = _draws(count, most=1), _draws(self._draw - count)
            possible = inside.bits & ~free_bits[:, None] == 0
            columns = np.flatnonzero(possible.any(axis=0))
            bits = inside.bits[columns] | self._board[suit] @ RANK_BITS
            flush = _results(_best_of_pairs(self._tables.flush, in_suit, bits))
            rows = np.flatnonzero((flush > _WINNERS).any(axis=1))
            if not len(rows):
                continue
            keys = np.add.outer(outside.keys, inside.keys[columns])
            patterns = _draws(self._draw).number_at.take(keys)
            before = plain[rows].take(patterns, axis=1, mode="clip")
            low = None if lows is None else lows[rows].take(patterns, axis=1, mode="clip")
            after = np.maximum(before, np.where(flush > _WINNERS, flush, 0)[rows, None])
            weights = possible[rows][:, columns] * times[rows, None]
            ways = outside.ways(left_offsuit[rows])[:, :, None] * weights[:, None]
            counts += self._by_outcome(after, low, ways, players)
            counts -= self._by_outcome(before, low, ways, players)
        return counts

    def _plain_results(self, ranks: Integers) -> NDArray[np.int32]:
        """Return each showdown's result without flushes, for each pattern that can be drawn."""
        return _results(_best_of_pairs(self._tables.plain, ranks, self._patterns))

    def _lows(self, ranks: Integers) -> NDArray[np.int32] | None:
        """In a hi-lo game, return who has the best low, if anyone, as `_plain_results` would."""
        if not self._game.is_hi_lo:
            return None
        best = _best_of_pairs(
            _tables(ACE_TO_FIVE, self._game.must_use).plain, ranks, self._patterns
        )
        results = _results(without_poor_lows(best))
        return np.where(results > _WINNERS, results & _WINNERS, 0)

    def _by_outcome(
        self, results: NDArray[np.int32], lows: NDArray[np.int32] | None, ways: Counts, players: int
    ) -> Counts:
        outcomes = results & _WINNERS if lows is None else results & _WINNERS | lows << players
        counts = np.bincount(outcomes.ravel(), ways.ravel(), outcome_count(self._game, players))
        return counts.astype(np.float64)


class _Draws:
    """The patterns of `count` cards with at `most` so many of a rank."""

    def __init__(self, count: int, most: int) -> None:
        found = list(combinations_with_replacement(range(13), count))
        ranks = np.array(found, np.int64).reshape(len(found), count)
        copies = _tally(ranks)
        allowed = copies.max(axis=1) <= most
        self.ranks, copies = ranks[allowed], copies[allowed]
        self.keys: Integers = lookup_for(BOARD_SIZE).keys[self.ranks].sum(axis=1)
        self.bits: Integers = (copies > 0) @ RANK_BITS
        self.number_at = np.zeros(self.keys.max() + 1, np.int16)
        self.number_at[self.keys] = np.arange(len(self.keys))
        # Each rank's factor is taken at its first card; a repeat takes C(n, 0), which is 1.
        is_first = np.diff(self.ranks, axis=1, prepend=-1) > 0
        taken = np.take_along_axis(copies, self.ranks, axis=1) * is_first
        self._factors = (self.ranks * _CHOOSE.shape[1] + taken).T.copy()

    def ways(self, left: Integers) -> NDArray[np.int16]:
        """Return the ways to draw each pattern, for each row of how many of a rank are `left`."""
        choices = _CHOOSE[left].reshape(len(left), -1)
        ways: NDArray[np.int16] = choices.take(self._factors, axis=1).prod(axis=1, dtype=np.int16)
        return ways


@cache
def _draws(count: int, most: int = 4) -> _Draws:
    return _Draws(count, most)


def _tally(ranks: Integers) -> Integers:
    """Return how many of each rank there are under each first index of `ranks`."""
    tally: Integers = (ranks.reshape(len(ranks), -1, 1) == np.arange(13)).sum(axis=1)
    return tally


def _best_of_pairs(table: Strengths, ranks: Integers, columns: NDArray[np.integer]) -> Strengths:
    """Return, by showdown, player and column, the best entry for any two of the hole cards."""
    first, second = np.array(list(combinations(range(ranks.shape[2]), 2))).T
    if len(columns) * 4 < table.shape[2]:  # whichever order copies less
        entries = table[ranks[..., first, None], ranks[..., second, None], columns]
    else:
        entries = table[ranks[..., first], ranks[..., second]].take(columns, axis=-1)
    best: Strengths = entries.max(axis=2)
    return best


def _results(strengths: Strengths) -> NDArray[np.int32]:
    """Return the best of the players' strengths, above a bit for each player who has it."""
    best = strengths.max(axis=1)
    results: NDArray[np.int32] = best.astype(np.int32) << MAX_PLAYERS
    for player in range(strengths.shape[1]):
        results |= (strengths[:, player] == best) * np.int16(1 << player)
    return results


@cache
def _tables(ranking: Ranking, must_use: int | None) -> _Tables:
    boards = _draws(BOARD_SIZE)
    suited_boards = [_draws(count, most=1) for count in range(_FLUSH_ON_BOARD, BOARD_SIZE + 1)]
    hole_bits = np.bitwise_or.outer(*[np.append(RANK_BITS, 0)] * 2)[..., None]
    lookup = lookup_for(BOARD_SIZE + 2 if must_use is None else HAND_SIZE, ranking)
    hole_keys = np.add.outer(lookup.keys, lookup.keys)[..., None]
    used = HAND_SIZE - (must_use or 0)  # how many of the board join two hole cards
    plain = np.zeros((13, 13, len(boards.keys)), np.int16)
    for places in combinations(range(BOARD_SIZE), used):
        keys = lookup.keys[boards.ranks[:, places]].sum(axis=1)
        for rank in range(13):  # "clip" is for five of a rank, which is never weighed
            made = lookup.plain.take(hole_keys[rank] + keys, mode="clip")
            plain[rank] = np.maximum(plain[rank], made)
    flush = np.zeros((14, 14, 1 << 13), np.int16)
    for suited in suited_boards:
        count = suited.ranks.shape[1]
        for places in combinations(range(count), min(count, used)):
            made = lookup.suited[hole_bits | RANK_BITS[suited.ranks[:, places]].sum(axis=1)]
            flush[..., suited.bits] = np.maximum(flush[..., suited.bits], made)
    return _Tables(plain, flush)
