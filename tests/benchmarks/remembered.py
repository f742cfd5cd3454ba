"""Measures what the coach loses when less of a deal among experts is remembered.

Usage: python -m tests.benchmarks.remembered [DEALS]
"""

import sys
from dataclasses import replace
from random import Random
from statistics import fmean

from pokerdesk.tuning import use_one_blas_thread

use_one_blas_thread()

from pokerdesk.big2.rules import preset  # noqa: E402
from pokerdesk.coach.analysis import analyse  # noqa: E402
from tests.helpers import played_out, snapshot  # noqa: E402


def views(moment):
    """What the seat to move knows at `moment`, by how much it remembers."""
    position, seat = snapshot(moment), moment.board.turn
    found = {"Every turn": moment.view()}
    for name, seen in (("The cards seen", position.seen), ("Only the counts", ())):
        remembered = replace(position, seen=seen)
        found[name] = remembered.view(remembered.boards("ABCD")[0], seat)
    return found


if __name__ == "__main__":
    rows, random = {}, Random(1)
    for number in range(int(sys.argv[1]) if sys.argv[1:] else 300):
        deal = played_out(number, "expert", preset())
        moment = random.choice([at for at in deal.moments() if len(at.view().legal) > 1])
        made = deal.board.history[len(moment.board.history)].play
        won, full = deal.board.winner == moment.board.turn, analyse(moment.view())
        for name, view in views(moment).items():
            analysis = analyse(view)
            best, chance = analysis.candidates[0].move, analysis.candidate(made).win.mean
            same, cost = best == full.candidates[0].move, full.candidate(best).cost.mean
            rows.setdefault(name, []).append((same, cost, chance, won, (chance - won) ** 2))
    for name, row in rows.items():
        same, cost, chance, won, error = map(fmean, zip(*row, strict=True))
        print(
            f"{name:16} same hint {same:.0%}   cost {cost:.2f}   "
            f"stated {chance:.0%}   came true {won:.0%}   Brier {error:.3f}"
        )
