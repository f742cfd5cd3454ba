"""How long each level takes over a move, at every table.

python -m tests.benchmarks.bot_moves [DEALS]
"""

import os
import sys
import time
from statistics import fmean

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the app sets it

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.random_rules import SHAPES
from pokerdesk.bots.levels import LEVELS, choose
from tests.helpers import rules_for


def main(deals=300):
    for level in LEVELS[:-1]:  # coach_table.py times the master
        choose(level, Deal.numbered(rules_for(0), 1).view())  # loads the weights
        seconds = []
        for number in range(deals if level == "expert" else 40):
            rules = rules_for(number % 12).with_seats(*SHAPES[number % len(SHAPES)])
            deal = Deal.numbered(rules, 500_000 + number)
            while not deal.over:
                view, started = deal.view(), time.process_time()
                move = choose(level, view)
                if len(view.legal) > 1:
                    seconds.append(time.process_time() - started)
                deal = deal.play(cards_of(move))
        print(
            f"{level:8} mean {1000 * fmean(seconds):5.1f} ms  "
            f"worst {1000 * max(seconds):4.0f} ms  ({len(seconds):,} choices)"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
