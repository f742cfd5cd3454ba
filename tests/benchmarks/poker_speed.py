"""Times the poker engine beside phevaluator, eval7 and treys. Needs the `bench` extra."""

import subprocess
import sys
import time

import eval7
import numpy as np
import treys
from phevaluator import _pheval

import pokerdesk
from pokerdesk.cards import DECK
from pokerdesk.cards.notation import parse_cards
from pokerdesk.poker import odds
from pokerdesk.poker.games import FIVE_CARDS, STUD
from pokerdesk.poker.lookup import lookup_for

HANDS = 1_000_000


def best_of(times, work):
    seconds = []
    for _ in range(times):
        start = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - start)
    return min(seconds)


def random_hands(size):
    decks = np.tile(np.arange(52, dtype=np.int8), (HANDS, 1))
    return np.random.default_rng(size).permuted(decks, axis=1)[:, :size].astype(np.int64, order="C")


def phevaluator_loop(rows):
    if len(rows[0]) == 5:
        evaluate = _pheval.evaluate_5cards
        return [evaluate(a, b, c, d, e) for a, b, c, d, e in rows]
    evaluate = _pheval.evaluate_7cards
    return [evaluate(a, b, c, d, e, f, g) for a, b, c, d, e, f, g in rows]


def throughput(size):
    hands = random_hands(size)
    rows, small = hands.tolist(), hands.astype(np.uint8)
    eval7_deck = [eval7.Card(card.code) for card in DECK]
    eval7_rows = [[eval7_deck[card] for card in row] for row in rows[:100_000]]
    treys_deck = [treys.Card.new(card.code) for card in DECK]
    treys_rows = [[treys_deck[card] for card in row] for row in rows[:20_000]]
    judge = treys.Evaluator()
    rates = {
        "pokerdesk": HANDS / best_of(9, lambda: pokerdesk.strengths(hands)),
        "from uint8": HANDS / best_of(9, lambda: pokerdesk.strengths(small)),
        "phevaluator": HANDS / best_of(3, lambda: phevaluator_loop(rows)),
        "eval7": len(eval7_rows) / best_of(3, lambda: list(map(eval7.evaluate, eval7_rows))),
        "treys": len(treys_rows) / best_of(1, lambda: [judge.evaluate(r, []) for r in treys_rows]),
    }
    for name, rate in rates.items():
        ratio = rate / rates["phevaluator"]
        print(f"{size} cards  {name:12} {rate / 1e6:7.2f} M hands/s  {ratio:5.2f}x phevaluator")


def chances():
    aces, kings = parse_cards("As Ah"), parse_cards("Kd Kc")
    cases = {
        "ranking, empty five": lambda: odds.chances([], FIVE_CARDS),
        "ranking, empty seven": lambda: odds.chances([], STUD),
        "ranking, empty seven, two dead": lambda: odds.chances([], STUD, kings),
        "ranking, one card of seven": lambda: odds.chances(aces[:1], STUD),
    }
    for name, work in cases.items():  # the first call of each, so that no kept answer helps
        print(f"{name:32} {1000 * best_of(1, work):6.1f} ms")


def start_up():
    def run(*arguments):
        return best_of(
            9, lambda: subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
        )

    bare = run("-c", "import argparse, dataclasses, enum, json, typing")
    ours = run("-m", "pokerdesk", "classify", "Qh", "10d", "Jh")
    print(f"classify starts in {1000 * ours:.0f} ms, {ours / bare:.2f}x a bare Python")


if __name__ == "__main__":
    built = best_of(1, lambda: [lookup_for(size) for size in (3, 5, 6, 7)])
    print(f"{'building every table':32} {1000 * built:6.1f} ms")
    chances()
    throughput(5)
    throughput(7)
    start_up()
