"""Mines the game's puzzles from seeded deals between bots.

python -m pokerdesk.training.puzzles resources/puzzles.json
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from itertools import count
from math import ceil
from pathlib import Path
from random import Random

from tqdm import tqdm

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.rules import preset
from pokerdesk.bots.expert import moves_by_preference, policy_for
from pokerdesk.bots.levels import choose
from pokerdesk.bots.search.search import equivalence_key, obvious_move
from pokerdesk.coach.grades import Grade
from pokerdesk.coach.grading import grade_move
from pokerdesk.coach.puzzle_making import difficulty, has_clear_answers, make_puzzle
from pokerdesk.coach.puzzles import VERSION, Puzzle
from pokerdesk.coach.themes import Theme

_MOST_MOVES = 10
_THEME_SHARE = 0.3
"""No theme takes more of the puzzles."""
_DIFFICULTY_SHARES = {1: 0.45, 2: 0.35, 3: 0.2}
"""Nor does a difficulty. Left alone, three in four would be easy."""


def mine_puzzles(wanted: int, seed: int) -> Iterator[Puzzle]:
    """Yield `wanted` puzzles: positions where the obvious move is a mistake for a reason that the
    coach can give, and so is every move but the answers. A deal gives one at most."""
    themes: Counter[Theme] = Counter()
    room = {level: ceil(share * wanted) for level, share in _DIFFICULTY_SHARES.items()}
    for number in count(seed):
        for deal in _promising_positions(number):
            view = deal.view()
            # The expert's move is nearly always the answer, and far cheaper than an analysis.
            likely = equivalence_key(choose("expert", view))
            if not room[difficulty(view, [m for m in view.legal if equivalence_key(m) == likely])]:
                continue
            graded = grade_move(view, obvious_move(view))
            if graded.grade < Grade.MISTAKE or not graded.theme:
                continue
            if themes[graded.theme] >= _THEME_SHARE * wanted:
                continue
            puzzle = make_puzzle(deal, graded.theme)
            if room[puzzle.difficulty] and has_clear_answers(puzzle):
                themes[puzzle.theme] += 1
                room[puzzle.difficulty] -= 1
                yield puzzle
                break
        if themes.total() == wanted:
            return


def _promising_positions(number: int) -> Iterator[Deal]:
    """Yield, shuffled, a deal's moments where the expert thinks little of the obvious move."""
    rng = Random(number)
    rules = preset().with_seats(rng.choice([4, 4, 4, 4, 3, 2]))
    deal = Deal.numbered(rules, number)
    while not deal.over:
        deal = deal.play(cards_of(choose("casual", deal.view())))
    moments, policy = list(deal.moments())[:-1], policy_for("expert", rules)
    rng.shuffle(moments)
    for moment in moments:
        view = moment.view()
        few = 2 < len(view.legal) <= _MOST_MOVES
        if few and obvious_move(view) not in moves_by_preference(view, policy)[:2]:
            yield moment


def main() -> None:
    """Write the puzzles that the command line asks for."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--seed", type=int, default=3_000_000, help="the first deal's number")
    args = parser.parse_args()
    found = list(tqdm(mine_puzzles(args.count, args.seed), total=args.count))
    found.sort(key=lambda puzzle: (puzzle.difficulty, len(puzzle.deal.view().hand)))
    lines = ",\n".join(json.dumps(puzzle.to_json()) for puzzle in found)
    args.output.write_text(f'{{"version": {VERSION}, "puzzles": [\n{lines}\n]}}\n', "utf-8")


if __name__ == "__main__":
    main()
