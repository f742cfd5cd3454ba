"""Measures the coach.

python -m tests.benchmarks.coach calibration [GAMES]
python -m tests.benchmarks.coach levels [DEALS]
python -m tests.benchmarks.coach blunders [OF EACH KIND]
"""

import sys
import time
from itertools import count
from statistics import fmean, stdev

from pokerdesk.big2.deal import Deal, numbered_hands
from pokerdesk.big2.plays import Kind
from pokerdesk.bots.arena import play_deal
from pokerdesk.bots.endgame import Endgame
from pokerdesk.bots.levels import LEVELS
from pokerdesk.bots.threats import Threats
from pokerdesk.coach.grades import Grade, decisions
from pokerdesk.coach.hints import ranked_moves
from pokerdesk.coach.outlook import win_chance
from pokerdesk.coach.review import judge, weigh
from tests.helpers import rules_for


def game(number, levels):
    """A finished deal under one of the presets, in turn."""
    return play_deal(
        Deal.start(rules_for(number % 4), numbered_hands(700_000 + number)), levels, number
    )


def calibration(games=2000):
    """Every third turn of each game at a table of experts, from each seat in rotation."""
    tenths = [[] for _ in range(10)]
    for number in range(games):
        deal = game(number, ["expert"] * 4)
        for step, moment in enumerate(list(deal.moments())[number % 3 : -1 : 3]):
            seat = (number // 4 + step // 2) % 4
            chance = win_chance(moment.view(seat))
            tenths[min(int(10 * chance), 9)].append((chance, seat == deal.board.winner))
    for tenth, cases in enumerate(tenths):
        said, won = (fmean(column) for column in zip(*cases, strict=True))
        print(
            f"{10 * tenth:2}-{10 * tenth + 10:3}%  {len(cases):6} cases  "
            f"said {said:6.1%}  won {won:6.1%}  off {100 * (won - said):+.1f}"
        )


def levels(deals=30):
    """Each level in one seat among experts, on the same deals."""
    for level in LEVELS:
        lost, judged, seconds, excused = [], [], [], 0
        for number in range(deals):
            deal, started = game(number, [level, *["expert"] * 3]), time.perf_counter()
            made = decisions(deal, 0).values()
            verdicts = [judge(*decision) for decision in made]
            seconds.append(time.perf_counter() - started)
            lost.append(sum(verdict.cost for verdict in verdicts))
            judged += verdicts
            excused += sum(
                weigh(view, move).grade >= Grade.MISTAKE
                for (view, move), verdict in zip(made, verdicts, strict=True)
                if verdict.grade is Grade.FINE and move == ranked_moves(view)[0]
            )
        margin = 1.96 * stdev(lost) / len(lost) ** 0.5
        bad = fmean(verdict.grade >= Grade.MISTAKE for verdict in judged)
        uncapped = bad + excused / len(judged)
        print(
            f"{level:7} lost {fmean(lost):5.2f} ± {margin:.2f} a deal  "
            f"mistakes or worse {bad:5.1%} of {len(judged)}  hints not excused {uncapped:5.1%}  "
            f"review mean {fmean(seconds):.1f} s, worst {max(seconds):.1f} s",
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
    one_card = view.board.counts[(view.seat + 1) % 4] == 1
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
