"""Measures the coach.

python -m tests.benchmarks.coach calibration [GAMES [SEATS]]
python -m tests.benchmarks.coach levels [DEALS]
python -m tests.benchmarks.coach blunders [OF EACH KIND]
"""

import sys
import time
from itertools import count
from statistics import fmean, stdev

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.plays import Kind
from pokerdesk.big2.rules import preset, preset_names
from pokerdesk.bots.endgame import Endgame
from pokerdesk.bots.levels import LEVELS, choose
from pokerdesk.bots.threats import Threats
from pokerdesk.coach.advice import advise
from pokerdesk.coach.analysis import analyse, win_chance
from pokerdesk.coach.grades import Grade, decisions
from pokerdesk.coach.grading import judge


def game(number, levels):
    """A finished deal under one of the presets, in turn, with a seat for each of `levels`."""
    rules = preset(preset_names()[number % len(preset_names())]).with_seats(len(levels))
    deal = Deal.numbered(rules, 700_000 + number)
    while not deal.over:
        deal = deal.play(cards_of(choose(levels[deal.board.turn], deal.view(), number)))
    return deal


def calibration(games=600, seats=4):
    """Every third turn of each game at a table of experts, from each seat in rotation."""
    tenths = [[] for _ in range(10)]
    for number in range(games):
        deal = game(number, ["expert"] * seats)
        moments = [moment for moment in deal.moments() if not moment.board.out]
        for step, moment in enumerate(moments[number % 3 :: 3]):
            seat = (number // 6 + step // 2) % seats
            chance = win_chance(moment.view(seat))
            tenths[min(int(10 * chance), 9)].append((chance, seat == deal.board.winner))
    for tenth, cases in enumerate(tenths):
        said, won = (fmean(column) for column in zip(*cases, strict=True))
        print(
            f"{10 * tenth:2}-{10 * tenth + 10:3}%  {len(cases):6} cases  "
            f"said {said:6.1%}  won {won:6.1%}  off {100 * (won - said):+.1f}"
        )


def levels(deals=30):
    """Each level in one seat among experts, on the same deals, at tables of two to four."""
    for level in LEVELS:
        lost, judged, hints, reviews = [], [], [], []
        for number in range(deals):
            deal = game(number, [level, *["expert"] * (3, 3, 3, 2, 1)[number % 5]])
            analyse.cache_clear()
            made, started = decisions(deal, 0).values(), time.process_time()
            for view, _ in made:
                asked = time.process_time()
                advise(view)
                hints.append(time.process_time() - asked)
            graded = [judge(*decision) for decision in made]
            for moment in deal.moments():
                win_chance(moment.view(0))
            reviews.append(time.process_time() - started)
            lost.append(
                sum(g.cost / analyse(v).point for g, (v, _) in zip(graded, made, strict=True))
            )
            judged += graded
        margin = 1.96 * stdev(lost) / len(lost) ** 0.5
        bad = fmean(each.grade >= Grade.MISTAKE for each in judged)
        print(
            f"{level:8} lost {fmean(lost):5.2f} ± {margin:.2f} a deal  "
            f"mistakes or worse {bad:5.1%} of {len(judged)}  "
            f"hint mean {fmean(hints):.2f} s, worst {max(hints):.2f} s  "
            f"review mean {fmean(reviews):.1f} s, worst {max(reviews):.1f} s",
            flush=True,
        )


def missed_win(view):
    """The weakest move that lets a forced win go."""
    endgame = Endgame(view)
    losing = [move for move in view.legal if not endgame.wins(move)]
    return losing[:1] if len(losing) < len(view.legal) else []


def fed_single(view):
    """The lowest single, if a quarter of the unseen cards beat it and a safe play is in hand."""
    singles = [move for move in view.legal if move and move.kind is Kind.SINGLE]
    threats = Threats(view.rules, view.unseen, 1)
    safe = any(move and not threats.can_beat(move) for move in view.legal)
    one_card = view.opponent_counts[0] == 1
    low = [
        s for s in singles[:1] if 4 * (view.unseen // s.mask).bit_count() >= view.unseen.bit_count()
    ]
    return low if one_card and safe else []


def blunders(each=100):
    for plant in (missed_win, fed_single):
        grades = []
        for number in count():
            moments = list(game(number, ["casual"] * 4).moments())[:-1]
            found = [(at.view(), move) for at in moments for move in plant(at.view())]
            grades += [judge(view, move).grade for view, move in found[:1]]
            if len(grades) == each:
                break
        print(f"{plant.__name__}: {fmean(g >= Grade.MISTAKE for g in grades):.0%} of {each} caught")


if __name__ == "__main__":
    {"calibration": calibration, "levels": levels, "blunders": blunders}[sys.argv[1]](
        *map(int, sys.argv[2:])
    )
