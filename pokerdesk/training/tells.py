"""Fits the weights of the tells: `python -m pokerdesk.training.tells FILE [DEALS]`.

Two seats play by a habit. At moments of those deals they swap a card, with each other or with those
that lie face down, and the weights are fitted to tell the real hands from the swapped ones, by
logistic regression. The other seats are `strong`, since beginners alone would never lead a triple
or five cards, nor be seen to pass on one.
"""

import sys
from pathlib import Path

import numpy as np

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.rules import ALL_CARDS, preset
from pokerdesk.bots.batch.bits import Floats, Ints, card_bits
from pokerdesk.bots.levels import choose
from pokerdesk.bots.search.tells import FITTED, SITUATIONS, TELLS, Turns
from pokerdesk.bots.styles import Habit
from pokerdesk.bots.weights import save_weights

_FIRST_DEAL, _MOMENTS, _SWAPS = 5_000_000, 8, 15
_RIDGE, _BEGINNER_RIDGE = 6.0, 0.5
"""How hard the weights are pulled to zero, as held-out deals favour. A beginner's never lie."""


def fit(habit: Habit, deals: int) -> Floats:
    """Return the weights of `habit`, [situation, tell], from so many `deals`."""
    rows = np.vstack([_differences(habit, number) for number in range(deals)])
    weights = np.zeros(rows.shape[1], np.float32)
    ridge = _BEGINNER_RIDGE if habit.level == "beginner" else _RIDGE
    for _ in range(14):  # Newton's method
        wrong = 1 / (1 + np.exp((rows @ weights).clip(-30, 30)))
        curvature = (rows.T * (wrong * (1 - wrong))) @ rows + ridge * np.eye(len(weights))
        weights += np.linalg.solve(curvature, wrong @ rows - ridge * weights)
    return weights.reshape(SITUATIONS, TELLS)


def _played(habit: Habit, number: int) -> tuple[Deal, list[int]]:
    """A finished deal, and the two seats that played it by `habit`."""
    rules = preset().with_seats((4, 4, 3, 2)[number % 4])
    deal = Deal.numbered(rules, _FIRST_DEAL + number)
    seats = np.random.default_rng(number).permutation(rules.seats)[:2].tolist()
    while not deal.over:
        level, style = habit if deal.board.turn in seats else Habit("strong")
        deal = deal.play(cards_of(choose(level, deal.view(), style=style)))
    return deal, seats


def _differences(habit: Habit, number: int) -> Floats:
    """A row for each swap at some moments of a deal: the real tells less the swapped ones."""
    deal, seats = _played(habit, number)
    rows, rules, moments = [], deal.board.rules, list(deal.moments())
    rng = np.random.default_rng([number, 1])
    for turn in rng.integers(1, len(moments) - 1, _MOMENTS):
        moment, turns = moments[turn], Turns.of(moments[turn].board)
        hands = [rules.mask(moment.hand(seat)) for seat in range(rules.seats)]
        piles = [hands[seat] for seat in seats]
        swaps = _swaps(piles, ALL_CARDS ^ moment.board.played ^ sum(hands), rng)
        totals = np.zeros((SITUATIONS, TELLS, 1 + _SWAPS), np.float32)
        for seat, hand, swapped in zip(seats, piles, swaps, strict=True):
            own = turns.by(seat)
            np.add.at(totals, own.situation, own.tells(np.append(hand, hand ^ swapped)))
        rows.append((totals[..., :1] - totals[..., 1:]).reshape(-1, _SWAPS).T)
    return np.vstack(rows)


def _swaps(hands: list[int], face_down: int, rng: np.random.Generator) -> Ints:
    """The cards that enter and leave two `hands`, [hand, swap], as they swap among all three."""
    piles = [np.flatnonzero(card_bits(np.array([m]))) for m in (*hands, face_down) if m]
    cards = np.array([1 << rng.choice(pile, _SWAPS) for pile in piles])
    swapping = rng.random(cards.shape).argsort(axis=0) < 2
    swaps: Ints = swapping * (cards * swapping).sum(axis=0)
    return swaps[:2]


def main(path: Path, deals: int = 1600) -> None:
    """Write the weights of every fitted habit to `path`."""
    weights = {f"{name}.weight": fit(habit, deals) for name, habit in FITTED.items()}
    save_weights(weights | {f"{name}.bias": np.zeros(TELLS) for name in FITTED}, path)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
