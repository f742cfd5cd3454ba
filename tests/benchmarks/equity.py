"""Times exact equity beside xiapl and poker-equity, and checks that they agree.

Needs the `bench` extra. An argument names a program to time on the ranges too: given the hands, it
prints the first one's equity and the seconds that it took on one thread. It counts two hands
exactly, and samples a million deals of more.
"""

import os
import subprocess
import sys
import time
from functools import partial

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import poker_equity
from xiapl.card import Card
from xiapl.simulation import GameType, SimulationOptions, calculate_equity
from xiapl.utils import cards_to_mask

import pokerdesk

TABLES = {  # each with its game here, in poker-equity and in xiapl
    "two hands": ("AsKs QdJd", "holdem", "holdem", GameType.Holdem),
    "three hands": ("AsAh KdKc 8s7s", "holdem", "holdem", GameType.Holdem),
    "nine hands": (
        "AsAh KdKc QsJs Td9d 8c8h 7s6s 5h5d 4c3c 2h2d",
        "holdem",
        "holdem",
        GameType.Holdem,
    ),
    "Omaha": ("AsAhKsKh JdTd9c8c", "omaha", "omaha", GameType.Plo),
    "short deck": ("AsKs QdJd", "short-deck", "short_deck", None),
    "Omaha hi-lo": ("As2dKhKd Ac3h9c9d", "omaha-hi-lo", "omaha_hi_lo", None),
    "five-card Omaha": ("AsAhKsKh2c JdTd9c8c7h", "omaha", "omaha_five", None),
}
RANGES = [("AsKs", "any"), ("22+,A2s+,KTs+,ATo+", "77+,AJs+,AQo+"), ("AsKs", *["any"] * 5)]


def timed(work, times=7):
    seconds = []
    for _ in range(times):
        start = time.perf_counter()
        answer = work()
        seconds.append(time.perf_counter() - start)
    return answer, min(seconds)


def ours(hands, game):
    return list(pokerdesk.odds(*hands, game=game).equity)


def by_xiapl(hands, kind):
    codes = ([hand[at : at + 2] for at in range(0, len(hand), 2)] for hand in hands)
    masks = [cards_to_mask([Card.from_string(code) for code in hand]) for hand in codes]
    result = calculate_equity(masks, 0, SimulationOptions.exact(), game=kind)
    return [player.equity for player in result.players]


def by_poker_equity(hands, game):
    return [player["equity"] for player in poker_equity.exact_from_text(game, hands)["players"]]


def tables():
    for name, (text, game, theirs, kind) in TABLES.items():
        hands = text.split()
        equity, seconds = timed(partial(ours, hands, game))
        peers = {"poker-equity": timed(partial(by_poker_equity, hands, theirs), 3)}
        if kind is not None:
            peers["xiapl"] = timed(partial(by_xiapl, hands, kind), 3)
        for answer, _ in peers.values():
            assert all(abs(a - b) < 1e-9 for a, b in zip(equity, answer, strict=True)), name
        times = ", ".join(f"{peer} {1000 * taken:.0f} ms" for peer, (_, taken) in peers.items())
        fastest = min(taken for _, taken in peers.values())
        print(f"{name:16} {1000 * seconds:6.1f} ms; {times}; {fastest / seconds:.0f}x")


def ranges(program):
    for sides in RANGES:
        found, seconds = timed(partial(pokerdesk.odds, *sides), 3)
        line = f"{' against '.join(sides)}: {seconds:.2f} s, ±{100 * found.margin:.3f} points"
        if program:
            runs = [subprocess.check_output([program, *sides]).split() for _ in range(3)]
            assert abs(float(runs[0][0]) - found.equity[0]) < 1e-9 + 3 * found.margin, sides
            line += f"; the peer {min(float(taken) for _, taken in runs):.3f} s"
        print(line)


if __name__ == "__main__":
    for name, (text, game, *_) in TABLES.items():
        _, first = timed(partial(ours, text.split(), game), 1)
        print(f"{name}, asked first, with any tables that it builds: {1000 * first:.0f} ms")
    tables()
    ranges(sys.argv[1] if sys.argv[1:] else None)
