"""Counts the shipped puzzles, and weighs a sample's rejected moves again in fresh guessed deals.

python -m tests.benchmarks.puzzles [SAMPLE]
"""

import sys
from collections import Counter
from random import Random
from statistics import median

from pokerdesk.bots.search.rollouts import TO_THE_END
from pokerdesk.coach.cards_shown import even_rollouts
from pokerdesk.coach.puzzles import shipped_puzzles

GUESSES, UNUSED_SEED = 300, 99


def rejected_costs(puzzle):
    view = puzzle.deal.view()
    moves = [puzzle.best, *(move for move in view.legal if not puzzle.accepts(move))]
    best, *others = even_rollouts(view, GUESSES, UNUSED_SEED).after(moves, TO_THE_END)
    return [best.difference(best.points, each.points).mean for each in others]


def main(sample=60):
    puzzles = shipped_puzzles()
    held = [len(puzzle.deal.view().hand) for puzzle in puzzles]
    middle = sum(n >= 6 and p.deal.board.played > 0 for n, p in zip(held, puzzles, strict=True))
    print(f"{len(puzzles)} puzzles, {middle} after a play with 6 cards or more in hand")
    print("median hand:", median(held))
    print("themes:", Counter(puzzle.theme.value for puzzle in puzzles).most_common())
    print("ratings:", sorted(Counter(puzzle.rating // 400 * 400 for puzzle in puzzles).items()))
    chosen = Random(0).sample([puzzle for puzzle in puzzles if not puzzle.proved], sample)
    costs = sorted(cost for puzzle in chosen for cost in rejected_costs(puzzle))
    print(f"{len(costs)} rejected moves: median cost {median(costs):.1f}, least {costs[0]:.1f}")
    print(f"{sum(cost < 1 for cost in costs)} cost under 1 point")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
