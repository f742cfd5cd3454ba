"""Says who wins each of many finished deals, in any game, with NumPy.

An outcome is one number: a bit for each player who has the best hand and, above those, a bit for
each who has the best low of a hi-lo game.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pokerdesk.cards.card import DECK, JOKERS, Card
from pokerdesk.poker.batch import look_up_rows
from pokerdesk.poker.game import Game
from pokerdesk.poker.lookup import KEYS, Integers, Strengths, lookup_for, one_of_each_pattern
from pokerdesk.poker.rankings import ACE_TO_FIVE, HAND_SIZE, Ranking, is_eight_or_better

CardRows = NDArray[np.uint8]
"""A row for each deal, of cards by their `index`."""
Counts = NDArray[np.float64]
"""How often each outcome comes. Floats hold whole numbers of these sizes exactly."""

POT_PARTS = 5040
"""Each half of a pot can be split among up to nine players in whole parts of this."""

_KEY_SUMS = HAND_SIZE * KEYS[HAND_SIZE][-1]
"""More than five cards' keys can add up to. A wild card adds this in place of a key."""
_ALL_SUITS = 0b1111
_CHOICES_AT_ONCE = 1 << 17  # so that the working arrays stay in the processor's cache


class _FiveCardTable(NamedTuple):
    """Strengths by the sum of five cards' keys, wild ones too; then again, for one suit."""

    strengths: Strengths
    levels: Integers


def as_array(rows: Sequence[Sequence[Card]]) -> CardRows:
    """Return one or more `rows` of as many cards each as an array."""
    return np.array([[card.index for card in row] for row in rows], np.uint8)


def outcome_count(game: Game, players: int) -> int:
    """Return one more than the greatest outcome."""
    return 1 << players * (1 + game.is_hi_lo)


def parts_of_pot(outcomes: NDArray[np.integer], players: int) -> Integers:
    """Return, for each of `outcomes` and each player, how many of `POT_PARTS` they take."""
    high, low = (outcomes[:, None] >> np.arange(players) + at & 1 for at in (0, players))
    low = np.where(low.any(axis=1, keepdims=True), low, high)
    halves = [POT_PARTS // 2 * half // half.sum(axis=1, keepdims=True) for half in (high, low)]
    return np.sum(halves, axis=0, dtype=np.int64)  # type: ignore[no-any-return]


def outcomes_of(game: Game, holes: Sequence[CardRows], board: CardRows) -> NDArray[np.int32]:
    """Return the outcome of each deal, from each player's `holes` and the `board`."""
    outcomes = _winners([_best(game, game.ranking, hole, board) for hole in holes])
    if game.is_hi_lo:
        lows = [without_poor_lows(_best(game, ACE_TO_FIVE, hole, board)) for hole in holes]
        outcomes |= np.where(np.any(lows, axis=0), _winners(lows), 0) << len(holes)
    return outcomes


def levels_of(game: Game, hole: CardRows, board: CardRows) -> Integers:
    """Return the level of the category that each row of `hole` makes with that of `board`."""
    ranking = game.ranking
    table = lookup_for(ranking.size, ranking) if _is_looked_up_whole(game) else _table(ranking)
    return table.levels[_best(game, ranking, hole, board)]


def cost_of_hand(game: Game) -> int:
    """Return about how many nanoseconds one core takes to rank one player's finished hand."""
    choices = sum(1 for _ in game.choices(DECK[: game.held], DECK[: game.shared]))
    return (25 if _is_looked_up_whole(game) else 25 + 5 * choices) * (1 + game.is_hi_lo)


def without_poor_lows(lows: Strengths) -> Strengths:
    """Return ace-to-five strengths with 0 for each that is not eight or better."""
    return lows * (lows >= _worst_low())


@cache
def _worst_low() -> int:
    numbers = lookup_for(HAND_SIZE, ACE_TO_FIVE).numbers
    return min(number for low, number in numbers.items() if is_eight_or_better(low))


def _winners(strengths: Sequence[Strengths]) -> NDArray[np.int32]:
    best, winners = np.maximum.reduce(strengths), np.zeros(len(strengths[0]), np.int32)
    for player, own in enumerate(strengths):
        winners |= (own == best) * np.int16(1 << player)
    return winners


def _is_looked_up_whole(game: Game) -> bool:
    return game.must_use is None and not game.has_wild_cards


def _best(game: Game, ranking: Ranking, hole: CardRows, board: CardRows) -> Strengths:
    """Return the strength of each deal's best hand: in one look-up, or else by trying each five."""
    if game.must_use:
        parts = [(hole, game.must_use), (board, HAND_SIZE - game.must_use)]
    elif _is_looked_up_whole(game):
        cards = np.concatenate([hole, board], axis=1)
        return look_up_rows(cards, lookup_for(cards.shape[1], ranking))
    else:
        parts = [(np.concatenate([hole, board], axis=1), HAND_SIZE), (board, 0)]
    table, best = _table(ranking).strengths, np.empty(len(hole), np.int16)
    at_once = _CHOICES_AT_ONCE // cost_of_hand(game) * 5
    for start in range(0, len(hole), at_once):
        rows = slice(start, start + at_once)
        (keys, suits), (more_keys, more_suits) = (_sums(game, c[rows], n) for c, n in parts)
        sums = keys[:, None] + more_keys
        if ranking.has_flushes:
            sums += (suits[:, None] & more_suits != 0) * np.int32(len(table) // 2)
        best[rows] = table.take(sums, mode="clip").max(axis=(0, 1))
    return best


def _sums(game: Game, cards: CardRows, count: int) -> tuple[NDArray[np.int32], NDArray[np.uint8]]:
    """Return, by choice of `count` of `cards` and by deal, their keys' sum and their one suit."""
    choices = np.array([*combinations(range(cards.shape[1]), count)], np.intp)
    keys, suits = (values.take(cards.T)[choices] for values in _card_values(game))
    return keys.sum(axis=1, dtype=np.int32), np.bitwise_and.reduce(suits, axis=1)


@cache
def _card_values(game: Game) -> tuple[NDArray[np.int32], NDArray[np.uint8]]:
    """Return each card's key, and a bit for each suit that it can be."""
    keys, suits = zip(
        *(
            (_KEY_SUMS, _ALL_SUITS) if game.is_wild(c) else (KEYS[5][c.rank - 2], 1 << c.suit)
            for c in (*DECK, *JOKERS)
        ),
        strict=True,
    )
    return np.array(keys, np.int32), np.array(suits, np.uint8)


@cache
def _table(ranking: Ranking) -> _FiveCardTable:
    wild_counts = range(HAND_SIZE + 1 if ranking.has_wild_cards else 1)
    entries = {
        (suited, wilds * _KEY_SUMS + sum(KEYS[5][card.rank - 2] for card in cards)): (
            ranking.strength(cards, wilds)
        )
        for suited, wilds in product((False, True), wild_counts)
        for cards in one_of_each_pattern(ranking, HAND_SIZE - wilds, suited)
    }
    ordered = sorted({*entries.values()})
    numbers = {strength: number for number, strength in enumerate(ordered)}
    table = np.zeros((2, len(wild_counts) * _KEY_SUMS), np.int16)
    table[tuple(np.array([*entries]).T)] = [numbers[strength] for strength in entries.values()]
    return _FiveCardTable(table.ravel(), np.array([strength.level for strength in ordered]))
