"""Plays bots in your seat at today's deal, and at the day's first deal, which nothing picked.

python -m tests.benchmarks.todays_deal [DAYS [FIRST_DAY]]
"""

import sys
import time
from dataclasses import replace
from datetime import date, timedelta
from statistics import fmean

from pokerdesk.big2.dated_deals import deal_numbers_of
from pokerdesk.big2.match import Match
from pokerdesk.coach.grades import decisions
from pokerdesk.models.big2.daily.todays_deal import daily_setup
from tests.helpers import played_by_seats

LEVELS = ("beginner", "casual", "expert")


def main(count=200, first="2027-01-01"):
    days = [date.fromisoformat(first) + timedelta(n) for n in range(int(count))]
    began = time.process_time()
    picked = [daily_setup(day) for day in days]
    print(f"picking takes {1000 * (time.process_time() - began) / len(days):.0f} ms a day")
    firsts = [deal_numbers_of(day)[0] for day in days]
    unpicked = [replace(setup, first_deal=n) for setup, n in zip(picked, firsts, strict=True)]
    for name, setups in {"unpicked": unpicked, "picked": picked}.items():
        played = {
            level: [played_by_seats(Match.start("m", setup), level).deal for setup in setups]
            for level in LEVELS
        }
        for level, deals in played.items():
            print(f"{name}: {level} wins {fmean(deal.board.winner == 0 for deal in deals):.0%}")
        counts = [len(decisions(deal, 0)) for deal in played["expert"]]
        left = [len(deal.hand(0)) for deal in played["expert"]]
        print(f"{name}: the expert has {fmean(counts):.1f} decisions,", end=" ")
        print(f"under 4 on {fmean(n < 4 for n in counts):.0%} of days,", end=" ")
        print(f"and is left with over 5 cards on {fmean(n > 5 for n in left):.0%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
