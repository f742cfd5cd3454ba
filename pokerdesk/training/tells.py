"""Fits the weights of the tells: `python -m pokerdesk.training.tells FILE [DEALS]`.

Two seats play by a habit. At moments of those deals they swap a card, and the weights are fitted to
tell the real hands from the swapped ones, by logistic regression. The other seats are `strong`,
since beginners alone would never lead a triple or five cards, nor be seen to pass on one.
"""

import sys
from pathlib import Path

import numpy as np

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.rules import preset
from pokerdesk.bots.batch.bits import Floats
from pokerdesk.bots.expert import moves_by_preference, policy_for
from pokerdesk.bots.levels import QUICK_LEVELS, choose
from pokerdesk.bots.search.tells import FITTED, SITUATIONS, TELLS, Turns
from pokerdesk.bots.styles import Habit
from pokerdesk.bots.weights import save_weights

_FIRST_DEAL, _MOMENTS, _SWAPS = 5_000_000, 6, 20
_RIDGE, _BEGINNER_RIDGE = 6.0, 0.5
"""How hard the weights are pulled to zero, as held-out deals favour. A beginner's never lie."""


def fit(habit: Habit, deals: int) -> Floats:
    """Return the weights of `habit`, [situation, tell], from so many `deals`."""
    rng = np.random.default_rng(0)
    rows = np.vstack([_differences(*_played(habit, number, rng), rng) for number in range(deals)])
    weights = np.zeros(rows.shape[1], np.float32)
    ridge = _BEGINNER_RIDGE if habit.level == "beginner" else _RIDGE
    for _ in range(14):  # Newton's method
        wrong = 1 / (1 + np.exp((rows @ weights).clip(-30, 30)))
        curvature = (rows.T * (wrong * (1 - wrong))) @ rows + ridge * np.eye(len(weights))
        weights += np.linalg.solve(curvature, wrong @ rows - ridge * weights)
    return weights.reshape(SITUATIONS, TELLS)


def _played(habit: Habit, number: int, rng: np.random.Generator) -> tuple[Deal, list[int]]:
    """A finished deal, and the two seats that played it by `habit`."""
    rules = preset().with_seats((4, 4, 4, 3)[number % 4])
    deal, seats = (
        Deal.numbered(rules, _FIRST_DEAL + number),
        rng.permutation(rules.seats)[:2].tolist(),
    )
    while not deal.over:
        if deal.board.turn not in seats:
            move = choose("strong", deal.view())
        elif habit.level in QUICK_LEVELS:
            move = choose(habit.level, deal.view(), style=habit.style)
        else:
            move = moves_by_preference(deal.view(), policy_for(habit.level, rules))[0]
        deal = deal.play(cards_of(move))
    return deal, seats


def _differences(deal: Deal, seats: list[int], rng: np.random.Generator) -> Floats:
    """A row for each swap at some moments of `deal`: the real tells less the swapped ones."""
    rows, rules, moments = [], deal.board.rules, list(deal.moments())
    for turn in rng.integers(1, len(moments) - 1, _MOMENTS):
        turns = Turns.of(moments[turn].board)
        hands = [np.array([1 << rules.place[c] for c in moments[turn].hand(s)]) for s in seats]
        swaps = np.append(0, sum(rng.choice(hand, _SWAPS) for hand in hands))
        totals = np.zeros((SITUATIONS, TELLS, len(swaps)), np.float32)
        for seat, hand in zip(seats, hands, strict=True):
            own = turns.by(seat)
            np.add.at(totals, own.situation, own.tells(hand.sum() ^ swaps))
        rows.append((totals[..., :1] - totals[..., 1:]).reshape(-1, _SWAPS).T)
    return np.vstack(rows)


def main(path: Path, deals: int = 800) -> None:
    """Write the weights of every fitted habit to `path`."""
    weights = {f"{name}.weight": fit(habit, deals) for name, habit in FITTED.items()}
    save_weights(weights | {f"{name}.bias": np.zeros(TELLS) for name in FITTED}, path)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
