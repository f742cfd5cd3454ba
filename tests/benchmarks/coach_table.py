"""Measures the coach and the master at a table. OPPONENTS are levels or characters.

The deals are those after the number in the variable FIRST_DEAL, if that is set.

python -m tests.benchmarks.coach_table follow DEALS [OPPONENT ...]
    A seat follows every hint: what it was told against what it got, and its gain over the expert.
    An opponent called `any` is drawn for each deal, from the characters below the master.
python -m tests.benchmarks.coach_table master DEALS SEATS
    The master's gain over the expert among experts, judged in the true deals.
python -m tests.benchmarks.coach_table charges DEALS
    The rating of a `casual` seat at the default table, with the opponents modelled and as experts.
python -m tests.benchmarks.coach_table rich
    How long a hint and the master's move take with 13 diamonds among 17 cards.
"""

import os
import sys
import time
from collections import defaultdict
from math import hypot
from random import Random
from statistics import fmean, median, stdev

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the app sets it

import numpy as np

from pokerdesk.big2.board import Board, cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.match import Player
from pokerdesk.big2.rules import MAX_SEATS, preset
from pokerdesk.big2.view import View
from pokerdesk.bots.arena import play_deal
from pokerdesk.bots.batch.bits import argmax_of_runs
from pokerdesk.bots.batch.features import FeatureEncoder
from pokerdesk.bots.batch.from_view import batch_from_view, batch_seat
from pokerdesk.bots.batch.play_index import all_plays, move_records
from pokerdesk.bots.characters import CHARACTERS, bot_called, choose_for
from pokerdesk.bots.expert import policy_for
from pokerdesk.bots.levels import choose
from pokerdesk.coach.advice import preload
from pokerdesk.coach.analysis import analyse, habits_at
from pokerdesk.coach.calibration import share_of_beginners, share_unplayed
from pokerdesk.coach.rating import rating
from pokerdesk.coach.report import rated_deal
from pokerdesk.models.big2.play.aids import next_hint

FIRST_DEAL, REPLAYS = int(os.environ.get("FIRST_DEAL", "900000")), 32
BELOW_MASTER = [key for key, each in CHARACTERS.items() if each.level != "master"]


def interval(values):
    return f"{fmean(values):+.2f} ± {1.96 * stdev(values) / len(values) ** 0.5:.2f}"


def clustered(by_deal):
    """The mean of all the values, with an interval that takes only the deals to be independent."""
    values = [value for each in by_deal for value in each]
    mean = fmean(values)
    margin = 1.96 * hypot(*(sum(each) - mean * len(each) for each in by_deal)) / len(values)
    return f"{mean:+.1f} ± {margin:.1f} ({len(values)})"


def follow(deals, *opponents):
    table = opponents or ("pip", "bao", "luna")
    rules, gains, points = preset().with_seats(len(table) + 1), [], []
    fifths, outcomes = [defaultdict(list) for _ in range(5)], []
    for number in range(1, deals + 1):
        deal = start = Deal.numbered(rules, FIRST_DEAL + number)
        drawn = Random(FIRST_DEAL + number).sample(BELOW_MASTER, len(table))
        opponents = [d if name == "any" else name for name, d in zip(table, drawn, strict=True)]
        players, told, views = (Player("You"), *map(bot_called, opponents)), [], []
        while not deal.over:
            view = deal.view()
            if view.seat:
                move = choose_for(players[view.seat], view)
            elif len(view.legal) > 1:
                told.append(analyse(view, players).candidates[0])
                views.append(view)
                move = told[-1].move
            else:
                move = view.legal[0]
            deal = deal.play(cards_of(move))
        got = deal.settlement().points[0]
        gains.append(got - play_deal(start, ["expert", *opponents]).points[0])
        points.append([got - each.points.mean for each in told])
        for view, each in zip(views, told, strict=True):
            chance, won = each.win.mean, deal.board.winner == 0
            beginners = share_of_beginners(view, habits_at(view, players))
            outcomes.append((chance, won, share_unplayed(view), beginners))
            fifths[min(int(5 * chance), 4)][number].append(100 * (won - chance))
        if number % 10 == 0 or number == deals:
            off = (clustered(each.values()) if each else "none" for each in fifths)
            print(f"{number} deals: over the expert {interval(gains)}; got less told:", end=" ")
            print(f"points {clustered(points)}, chance by fifths {' | '.join(off)}", flush=True)
    for name, value in best_fit(outcomes).items():
        print(f"{name}: {value:+.2f}")


def best_fit(outcomes):
    """The further corrections of the stated log odds that fit best, by logistic regression."""
    chances, won, unplayed, beginners = np.array([e for e in outcomes if 0 < e[0] < 1]).T
    terms = {
        "log_odds_scale": np.log(chances / (1 - chances)),
        "optimism": -np.ones_like(won),
        "gain_by_hints": unplayed,
        "gain_on_beginners": unplayed * beginners,
    }
    rows, weights = np.column_stack([*terms.values()]), np.zeros(len(terms))
    for _ in range(12):  # Newton's method
        fitted = 1 / (1 + np.exp(-rows @ weights))
        curvature = (rows.T * fitted * (1 - fitted)) @ rows
        weights += np.linalg.pinv(curvature) @ ((won - fitted) @ rows)
    return dict(zip(terms, weights, strict=True))


def true_gain(deal, move, other, rng):
    """How much more `move` scores than `other`, played out from the true hands many times.

    The expert's network plays every seat, at half its temperature.
    """
    view, rules = deal.view(), deal.board.rules
    hands = np.zeros((MAX_SEATS, 2 * REPLAYS), np.int64)
    for seat in range(rules.seats):
        hands[batch_seat(view, seat)] = rules.mask(deal.hand(seat))
    batch = batch_from_view(view, hands, all_plays(rules))
    batch.advance(np.arange(batch.size), np.repeat(move_records([move, other], rules), REPLAYS))
    encoder, policy = FeatureEncoder(batch), policy_for("expert", rules)

    def sample(batch, choices):
        position = encoder.position(batch.turn, choices.deals)
        scores = policy.scores(position, encoder.moves(choices), choices.lengths)
        return argmax_of_runs(2 * scores + rng.gumbel(size=len(scores)), choices.lengths)

    mine, theirs = batch.play_out(sample)[0].reshape(2, -1).mean(axis=1)
    return mine - theirs


def master(deals, seats):
    """Wherever the master would leave the expert's move, the gain of that one change, by deal."""
    rules, gains, seconds, changed = preset().with_seats(seats), [], [], 0
    preload(rules)
    for number in range(1, deals + 1):
        deal, rng = Deal.numbered(rules, FIRST_DEAL + number), np.random.default_rng(number)
        gains.append(0.0)
        while not deal.over:
            view = deal.view()
            experts = choose("expert", view)
            if view.seat == 0 and len(view.legal) > 1:
                began = time.process_time()
                move = choose("master", view)
                seconds.append(time.process_time() - began)
                if move != experts:
                    changed += 1
                    gains[-1] += true_gain(deal, move, experts, rng)
            deal = deal.play(cards_of(experts))
        if number % 10 == 0 or number == deals:
            print(
                f"{number} deals: {interval(gains)} a game; {changed} of {len(seconds)} moves "
                f"changed; a move takes {median(seconds):.2f} s, {max(seconds):.2f} s at worst",
                flush=True,
            )


def charges(deals):
    players = bot_called("casual"), *map(bot_called, ("pip", "bao", "luna"))
    modelled, as_experts = [], []
    for number in range(deals):
        deal = Deal.numbered(preset(), FIRST_DEAL + number)
        while not deal.over:
            deal = deal.play(cards_of(choose_for(players[deal.board.turn], deal.view())))
        modelled.append(rated_deal(deal, 0, players))
        as_experts.append(rated_deal(deal, 0))
    print(f"modelled: {rating(modelled)}; as experts: {rating(as_experts)}")


def rich():
    for names in (("pip", "luna"), ("ming", "ming"), ("ming",)):
        rules = preset().with_seats(len(names) + 1, 17)
        diamonds = [card for card in rules.deck if card.code[1] == "d"]
        rest = [card for card in rules.deck if card not in diamonds]
        board = Board(rules, 0, (17,) * rules.seats, free_lead=True)
        view = View(board, 0, rules.sort(diamonds + rest[:20:5]))
        preload(rules)
        began = time.process_time()
        next_hint(view, None, [Player("You"), *map(bot_called, names)])
        hinted = time.process_time()
        choose("master", view)
        moved = time.process_time()
        print(f"{names}: a hint {hinted - began:.2f} s, the master {moved - hinted:.2f} s")


if __name__ == "__main__":
    measure = {each.__name__: each for each in (follow, master, charges, rich)}[sys.argv[1]]
    measure(*(int(word) if word.isdigit() else word for word in sys.argv[2:]))
