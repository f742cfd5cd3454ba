"""Rates bots as a player is rated, and sets the interval beside that of their raw points.

python -m tests.benchmarks.rating [DEALS [LEVEL_OR_CHARACTER ...]]

The characters' figures go into `RATINGS` in pokerdesk/bots/characters.py.
"""

import sys
from statistics import fmean, stdev

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.rules import preset
from pokerdesk.bots.characters import CHARACTERS, bot_called, choose_for
from pokerdesk.bots.levels import LEVELS
from pokerdesk.coach.rating import EXPERT_RATING, PER_POINT, rating
from pokerdesk.coach.report import edge


def main(deals=30, *names):
    for name in names or (*LEVELS, *CHARACTERS):
        edges, points = [], []
        for number in range(int(deals)):
            deal = Deal.numbered(preset(), 800_000 + number)
            while not deal.over:
                mover = bot_called("expert" if deal.board.turn else name)
                deal = deal.play(cards_of(choose_for(mover, deal.view(), number)))
            edges.append(edge(deal, 0))
            points.append(deal.settlement().points[0])
        value, margin = rating(edges)
        raw = EXPERT_RATING + PER_POINT * fmean(points)
        raw_margin = 1.96 * PER_POINT * stdev(points) / len(points) ** 0.5
        print(f"{name:8} {value} ± {margin:3}  by points {raw:4.0f} ± {raw_margin:.0f}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
