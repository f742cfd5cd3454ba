"""Plays bots in your seat at each table of the tour, and gives the share of tries that they win.

python -m tests.benchmarks.tour DEALS FIRST_DEAL BOTS [TABLES]    (the last two with commas)

A bot plays DEALS deals in a row at a table. Its tries are drawn at random from those deals.
"""

import sys
import time
from dataclasses import replace
from random import Random
from statistics import fmean, stdev

from pokerdesk.big2.match import Match, Player
from pokerdesk.coach.tour import TABLES
from pokerdesk.models.big2.play.par import pars
from tests.helpers import played_by_seats

TRIES = 20_000


def gaps_to_par(setup, bot, known_pars):
    match, gaps = Match("m", setup), []
    while not match.over:
        match = played_by_seats(match.next_deal(), bot)
        if match.deal.start not in known_pars:
            known_pars[match.deal.start] = pars(match)[0]
        gaps.append(match.record.scores[0] - known_pars[match.deal.start])
    return gaps


def main(deals, first, bots, tables=""):
    rng = Random(1)
    print("table, bot: points a deal against par ± 95%; tries with 1, 2 and 3 stars or more")
    for number, table in enumerate(TABLES):
        if tables and table.id not in tables.split(","):
            continue
        setup = table.setup(Player("You"), int(first) + 1000 * number, table.id)
        known_pars = {}
        for bot in bots.split(","):
            gaps = gaps_to_par(replace(setup, deals=int(deals)), bot, known_pars)
            stars = [table.stars(sum(rng.choices(gaps, k=table.deals))) for _ in range(TRIES)]
            shares = " ".join(f"{fmean(won >= n for won in stars):.0%}" for n in (1, 2, 3))
            margin = 1.96 * stdev(gaps) / len(gaps) ** 0.5
            print(f"{table.id}, {bot}: {fmean(gaps):+.1f} ± {margin:.1f}; {shares}", flush=True)
    print(f"{time.process_time():.0f} s of processor time")


if __name__ == "__main__":
    main(*sys.argv[1:])
