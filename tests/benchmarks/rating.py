"""Rates bots as a player is rated, and sets the interval beside that of their raw points.

python -m tests.benchmarks.rating [DEALS [LEVEL_OR_CHARACTER ...]]

The figures go into resources/weights/ratings.json.
"""

import sys
from random import Random
from statistics import fmean, stdev

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.rules import preset
from pokerdesk.bots.characters import bot_called, choose_for
from pokerdesk.bots.levels import LEVELS
from pokerdesk.bots.ratings import rating_scale
from pokerdesk.coach.rating import EXPERT_RATING, RECENT_DEALS, rating
from pokerdesk.coach.report import rated_deal

FEW = 30
PER_POINT = 100  # rating points for each point a deal, at the default stakes


def played(name, number):
    deal = Deal.numbered(preset(), 800_000 + number)
    while not deal.over:
        mover = bot_called("expert" if deal.board.turn else name)
        deal = deal.play(cards_of(choose_for(mover, deal.view(), number)))
    return deal


def summary(rated, points):
    """Both figures over all the deals, after the first few, and over random draws of that few."""
    whole, first, spread = rating(rated), rating(rated[:FEW]), 1.96 * PER_POINT * stdev(points)
    rng = Random(0)
    draws = [rating(rng.choices(rated, k=FEW)) for _ in range(2000)]
    margin, raw_margin = fmean(each.margin for each in draws), spread / FEW**0.5
    held = fmean(abs(each.value - whole.value) <= each.margin for each in draws)
    return (
        f"{whole.value} ± {whole.margin:2}, by points "
        f"{EXPERT_RATING + PER_POINT * fmean(points):.0f} ± {spread / len(points) ** 0.5:.0f};  "
        f"first {FEW}: {first.value};  any {FEW}: ± {margin:3.0f}, by points ± {raw_margin:.0f} "
        f"({margin / raw_margin:.2f}), covers {held:.1%}"
    )


def main(deals=RECENT_DEALS, *names):
    for name in names or (*LEVELS[:-1], *rating_scale().characters):
        games = [played(name, number) for number in range(int(deals))]
        rated = [rated_deal(deal, 0) for deal in games]
        points = [deal.settlement().points[0] for deal in games]
        print(f"{name:8} {summary(rated, points)}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
