"""Measures the coach.

python -m tests.benchmarks.coach calibration [GAMES [SEATS]]
python -m tests.benchmarks.coach levels [DEALS [LEVEL ...]]
python -m tests.benchmarks.coach blunders [OF EACH KIND]
python -m tests.benchmarks.coach times [DEALS]
"""

import os
import sys
import time
from collections import defaultdict
from itertools import chain, count, pairwise
from math import hypot
from random import Random
from statistics import fmean, median

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the app sets it

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.plays import Kind
from pokerdesk.big2.rules import preset, preset_names
from pokerdesk.bots.endgame import Endgame
from pokerdesk.bots.levels import LEVELS, choose
from pokerdesk.bots.threats import Threats
from pokerdesk.coach.analysis import forget, win_chance
from pokerdesk.coach.grades import Grade, decisions
from pokerdesk.coach.grading import grade_move
from pokerdesk.models.big2.play import jobs
from pokerdesk.models.big2.play.aids import next_hint


def game(number, levels):
    """A finished deal under one of the presets, in turn, with a seat for each of `levels`."""
    rules = preset(preset_names()[number % len(preset_names())]).with_seats(len(levels))
    deal = Deal.numbered(rules, 700_000 + number)
    while not deal.over:
        deal = deal.play(cards_of(choose(levels[deal.board.turn], deal.view(), number)))
    return deal


def mixed_game(number, level):
    """`level` in seat 0 among experts, at tables of two to four."""
    return game(number, [level, *["expert"] * (3, 3, 3, 2, 1)[number % 5]])


def sampled_views(deal, rng):
    """Views of a deal, chosen by the public counts alone, which keeps the test fair.

    High chances are rare, so a seat is picked more often when it has few cards, or the fewest.
    """
    for moment in deal.moments():
        board = moment.board
        for seat, held in enumerate(() if board.out else board.counts):
            rate = (0.05 if held == min(board.counts) else 0.015) * (2 if held <= 7 else 1)
            if rng.random() < rate * 4 / len(board.counts):
                yield moment.view(seat)


def calibration(games=2000, seats=4):
    """The win chance against what happened, at a table of experts."""
    tenths = [defaultdict(list) for _ in range(10)]
    for number in range(10_000, 10_000 + games):
        deal = game(number, ["expert"] * seats)
        for view in sampled_views(deal, Random(number)):
            chance, won = win_chance(view), view.seat == deal.board.winner
            tenths[min(int(10 * chance), 9)][number].append((chance, won))
    for tenth, by_game in enumerate(tenths):
        cases = [*chain(*by_game.values())]
        said, won = (fmean(column) for column in zip(*cases, strict=True))
        # The cases of one game share its result, so the games are what is independent.
        errors = (sum(w - c - (won - said) for c, w in each) for each in by_game.values())
        margin = 196 * hypot(*errors) / len(cases)
        print(
            f"{10 * tenth:2}-{10 * tenth + 10:3}%  {len(cases):6} cases  "
            f"said {said:6.1%}  won {won:6.1%}  off {100 * (won - said):+.1f} ± {margin:.1f}"
        )


def levels(deals=30, *names):
    """How each level's decisions are graded, on the same deals."""
    for level in names or LEVELS[:-1]:
        tables = defaultdict(list)
        for number in range(1000, 1000 + deals):
            for view, move in decisions(mixed_game(number, level), 0).values():
                for table in ("all", view.rules.seats):
                    tables[table].append(grade_move(view, move).grade >= Grade.MISTAKE)
        for table, bad in tables.items():
            print(f"{level}, {table} seats: {sum(bad)} mistakes in {len(bad)}, {fmean(bad):.1%}")


def times(deals=30):
    """The window's own jobs, for a beginner, whose many mistakes make a review slowest."""
    taken, checks = defaultdict(list), []

    def timed(name, job, *args):
        wall, processor = time.perf_counter(), time.process_time()
        job(*args)
        taken[name].append((time.perf_counter() - wall, time.process_time() - processor))

    def cancelled():
        checks[-1].append(time.process_time())

    def hint(view):
        checks.append([time.process_time()])
        next_hint(view, None, cancelled=cancelled)
        cancelled()

    def review(deal, made):
        for turn, moment in enumerate(deal.moments()):
            jobs.finding(moment, 0, made[turn][1] if turn in made else None, True)

    for number in range(deals):
        deal = mixed_game(number, "beginner")
        timed("warm-up", jobs.warm_up, deal.board.rules)
        for view, _ in (made := decisions(deal, 0)).values():
            timed("hint", hint, view)
        forget()
        timed("review", review, deal, made)
    for name, seconds in taken.items():
        wall, processor = zip(*seconds, strict=True)
        print(
            f"{name:8} median {median(wall):.2f} s, worst {max(wall):.2f} s; processor: "
            f"median {median(processor):.2f} s, worst {max(processor):.2f} s  ({len(wall)})"
        )
    gap = max(later - earlier for each in checks for earlier, later in pairwise(each))
    print(f"a cancelled hint stops within {gap:.2f} s of processor time")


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
        graded = []
        for number in count():
            moments = list(game(number, ["casual"] * 4).moments())[:-1]
            found = [(at.view(), move) for at in moments for move in plant(at.view())]
            graded += [grade_move(view, move) for view, move in found[:1]]
            if len(graded) == each:
                break
        missed = [round(one.cost, 2) for one in graded if one.grade < Grade.MISTAKE]
        print(f"{plant.__name__}: {each - len(missed)} of {each} caught; the others cost {missed}")


if __name__ == "__main__":
    measure = {each.__name__: each for each in (calibration, levels, blunders, times)}[sys.argv[1]]
    measure(*(int(word) if word.isdigit() else word for word in sys.argv[2:]))
