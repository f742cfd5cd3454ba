"""How long each level takes over a move, and what the endgame solver gains the expert.

python -m tests.benchmarks.bot_moves [DEALS]
"""

import sys
import time
from statistics import fmean, stdev

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.deal import Deal, numbered_hands
from pokerdesk.bots.expert import by_preference, policy_for
from pokerdesk.bots.levels import LEVELS, choose
from tests.helpers import rules_for


def without_solver(deal, seat):
    """The points of `seat` if it plays on by the network alone, among experts."""
    while not deal.over:
        view = deal.view()
        alone = view.seat == seat
        deal = deal.play(
            cards_of(
                by_preference(view, policy_for("expert"))[0] if alone else choose("expert", view)
            )
        )
    return deal.scores()[seat]


def main(deals=500):
    for level in LEVELS:
        seconds, gains = [], []
        for number in range(deals if level == "expert" else 40):
            deal, parted = Deal.start(rules_for(number % 12), numbered_hands(500_000 + number)), {}
            while not deal.over:
                view, started = deal.view(), time.perf_counter()
                move = choose(level, view)
                if len(view.legal) > 1:
                    seconds.append(time.perf_counter() - started)
                if level == "expert" and move != by_preference(view, policy_for(level))[0]:
                    parted.setdefault(view.seat, deal)
                deal = deal.play(cards_of(move))
            gains.append(
                sum(deal.scores()[s] - without_solver(at, s) for s, at in parted.items()) / 4
            )
        print(
            f"{level:7} mean {1000 * fmean(seconds):5.1f} ms  "
            f"worst {1000 * max(seconds):4.0f} ms  ({len(seconds):,} choices)"
        )
    margin = 1.96 * stdev(gains) / deals**0.5
    print(
        f"The solver gains {fmean(gains):+.3f} ± {margin:.3f} points a game ({4 * deals:,} games)"
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
