"""Exact wins, ties and equity of a table's hands or of two ranges. Nothing is sampled.

`Boards` counts by ranks and then corrects suit by suit. Each of those parts sees little of the
hole cards, so two ranges have far fewer different parts than pairings, and each is counted once.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from pokerdesk.cards.card import DECK, Card, Suit, show
from pokerdesk.cards.notation import CardError, distinct
from pokerdesk.cards.notation_tokens import quote
from pokerdesk.poker.boards import Boards, Counts
from pokerdesk.poker.game import BOARD_SIZE, Game
from pokerdesk.poker.games import HOLDEM, find_game
from pokerdesk.poker.lookup import Integers
from pokerdesk.poker.ranges import Range
from pokerdesk.poker.reading import Cards, Seat, read_cards, read_dealt_hands
from pokerdesk.text import tr

Progress = Callable[[float], object]

_BATCH_BY_BOARD_SIZE = (8, 32, 128, 512, 2048, 2048)
"""How many showdowns to count at once, so that their arrays stay in the processor's cache."""


@dataclass(frozen=True, slots=True)
class Odds:
    """How a showdown ends, over each pairing of hands with each way to fill the board."""

    total: int
    wins: tuple[int, ...]
    """How often each player wins outright."""
    ties: int
    """How often the pot is split."""
    splits: tuple[int, ...]
    """How often each player is among those who split it."""
    equity: tuple[float, ...]
    """Each player's share of all the pots."""


def odds(
    *hands: Cards | Range,
    board: Cards = (),
    dead: Cards = (),
    game: str | Game | None = None,
    progress: Progress | None = None,
) -> Odds:
    """Return the exact odds of two to nine `hands`, or raise `ValueError`.

    Hands are given as `compare` takes them, and `dead` cards cannot come. `game` is Hold'em unless
    another is named; with two players there, either may be a range. `progress` is called with the
    fraction done, and may raise to cancel.

    >>> odds("AsAh", "KdKc").wins
    (1388072, 317694)
    """
    played, shared, gone = find_game(game) or HOLDEM, read_cards(board), read_cards(dead)
    if not played.shared:
        text = tr("The odds of a showdown need a game with a board, which {game} has not")
        raise CardError(text.format(game=played.title()))
    players = read_dealt_hands(hands, played)
    known = distinct([*(card for player in players for card in player.cards), *shared, *gone])
    _check_board(shared, len(DECK) - len(gone) - played.held * len(players))
    pairings = _Pairings([_holdings(player, known) for player in players])
    if not pairings.count:
        text = tr("The ranges {first} and {second} cannot both be dealt")
        raise CardError(text.format(first=quote(str(players[0])), second=quote(str(players[1]))))
    batch = _BATCH_BY_BOARD_SIZE[len(shared)]
    return _summary(_count(Boards(shared, gone, played), pairings, batch, progress), len(players))


def _check_board(board: Sequence[Card], available: int) -> None:
    if len(board) > BOARD_SIZE:
        text = tr("Wrong number of cards: a board has at most 5, not {count}")
        raise CardError(text.format(count=len(board)))
    if available < BOARD_SIZE:
        raise CardError(tr("Too many dead cards: too few are left to deal the hands and the board"))


def _holdings(player: Seat, known: Sequence[Card]) -> Integers:
    """Return the deck's numbers for the cards of each hand that `player` may hold."""
    if player.range is None:
        return np.array([[card.index for card in player.cards]], np.int64)
    if not player.range:
        raise CardError(tr("The range is empty"))
    if not (possible := player.range.without(known)):
        held = {card for cards in player.range.combos for card in cards}
        text = tr("The range {range} has no hand left without {cards}")
        blockers = show(card for card in known if card in held)
        raise CardError(text.format(range=quote(str(player)), cards=blockers))
    return np.array([[card.index for card in cards] for cards in possible.combos], np.int64)


class _Pairings:
    """Each way to give every player one of their `holdings`, without a card held twice."""

    def __init__(self, holdings: list[Integers]) -> None:
        self._holdings = holdings
        first, second = ((1 << hands).sum(axis=1) for hands in holdings[:2])
        # Only the first two players can have ranges.
        self._disjoint = np.array([second & cards == 0 for cards in first])
        self.count = int(self._disjoint.sum())

    def as_seen_by(self, suits: Sequence[Suit | None]) -> tuple[NDArray[np.integer], Integers]:
        """Return the different showdowns that `suits` see, and how often they see each.

        A suit sees a card as twice its rank, plus 1 if it is of that suit.
        """
        seen = [
            [np.sort(hands // 4 * 2 + (hands % 4 == suit), axis=1) for hands in self._holdings]
            for suit in suits
        ]
        if self._disjoint.size == 1:
            return np.array(seen)[:, :, 0], np.ones(len(suits), np.int64)
        (firsts, first_at), (seconds, second_at) = (
            np.unique(np.concatenate(views), axis=0, return_inverse=True)
            for views in zip(*seen, strict=True)
        )
        times = np.zeros((len(firsts), len(seconds)), np.int64)
        by_suit = (numbers.reshape(len(suits), -1) for numbers in (first_at, second_at))
        for rows, columns in zip(*by_suit, strict=True):
            for row, is_free in zip(rows, self._disjoint, strict=True):
                times[row] += np.bincount(columns[is_free], minlength=len(seconds))
        first, second = np.nonzero(times)
        codes = [firsts.astype(np.int8)[first], seconds.astype(np.int8)[second]]
        return np.stack(codes, axis=1), times[first, second]


def _count(boards: Boards, pairings: _Pairings, batch: int, progress: Progress | None) -> Counts:
    groups: list[Sequence[Suit | None]] = [[None], *boards.flush_suits()]
    parts = [(suits[0], *pairings.as_seen_by(suits)) for suits in groups]
    total, done = sum(len(times) for _, _, times in parts), 0
    counts = np.zeros(1)
    for suit, showdowns, all_times in parts:
        for start in range(0, len(all_times), batch):
            if progress:
                progress(done / total)
            ranks, suited = np.divmod(showdowns[start : start + batch].astype(np.int64), 2)
            times = all_times[start : start + batch]
            if suit is None:
                counts = counts + boards.count_by_rank(ranks, times)
            else:
                counts = counts + boards.flush_correction(suit, ranks, suited == 1, times)
            done += len(times)
    return counts


def _summary(counts: Counts, players: int) -> Odds:
    """Return the odds, from the boards that each set of winners takes."""
    by_winners = {int(winners): int(counts[winners]) for winners in np.flatnonzero(counts)}
    total = sum(by_winners.values())
    wins = tuple(by_winners.get(1 << player, 0) for player in range(players))
    splits, equity = [], []
    for player in range(players):
        pots = {winners: count for winners, count in by_winners.items() if winners >> player & 1}
        splits.append(sum(pots.values()) - wins[player])
        share = sum(Fraction(count, winners.bit_count()) for winners, count in pots.items())
        equity.append(float(share / total))
    return Odds(total, wins, total - sum(wins), tuple(splits), tuple(equity))
