"""Times exact equity beside xiapl and poker-equity, and checks that they agree.

Needs the `bench` extra. An argument names a program to time on the ranges too: given two ranges, it
prints the first one's equity and the seconds that it took on one thread.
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

TABLES = {
    "two hands": "AsKs QdJd",
    "three hands": "AsAh KdKc 8s7s",
    "nine hands": "AsAh KdKc QsJs Td9d 8c8h 7s6s 5h5d 4c3c 2h2d",
    "two Omaha hands": "AsAhKsKh JdTd9c8c",
}
RANGES = [("AsKs", "any"), ("22+,A2s+,KTs+,ATo+", "77+,AJs+,AQo+")]


def timed(work, times=7):
    seconds = []
    for _ in range(times):
        start = time.perf_counter()
        answer = work()
        seconds.append(time.perf_counter() - start)
    return answer, min(seconds)


def ours(hands, game):
    return list(pokerdesk.odds(*hands, game=game).equity)


def by_xiapl(hands, game):
    codes = ([hand[at : at + 2] for at in range(0, len(hand), 2)] for hand in hands)
    masks = [cards_to_mask([Card.from_string(code) for code in hand]) for hand in codes]
    kind = GameType.Plo if game == "omaha" else GameType.Holdem
    result = calculate_equity(masks, 0, SimulationOptions.exact(), game=kind)
    return [player.equity for player in result.players]


def by_poker_equity(hands, game):
    return [player["equity"] for player in poker_equity.exact_from_text(game, hands)["players"]]


def tables():
    for name, text in TABLES.items():
        question = text.split(), "omaha" if "Omaha" in name else "holdem"
        equity, seconds = timed(partial(ours, *question))
        peers = [timed(partial(peer, *question), 3) for peer in (by_xiapl, by_poker_equity)]
        for theirs, _ in peers:
            assert all(abs(a - b) < 1e-9 for a, b in zip(equity, theirs, strict=True)), name
        first, second = (1000 * taken for _, taken in peers)
        print(
            f"{name:16} {1000 * seconds:6.1f} ms; xiapl {first:.0f} ms,"
            f" poker-equity {second:.0f} ms; {min(first, second) / (1000 * seconds):.0f}x"
        )


def ranges(program):
    for sides in RANGES:
        equity, seconds = timed(partial(ours, sides, "holdem"), 3)
        line = f"{' against '.join(sides)}: {seconds:.2f} s"
        if program:
            runs = [subprocess.check_output([program, *sides]).split() for _ in range(3)]
            assert abs(float(runs[0][0]) - equity[0]) < 1e-9, sides
            line += f"; the peer {min(float(taken) for _, taken in runs):.2f} s"
        print(line)


if __name__ == "__main__":
    for game, hands in (("holdem", "two hands"), ("omaha", "two Omaha hands")):
        _, first = timed(partial(ours, TABLES[hands].split(), game), 1)
        print(f"the first {game} question, which builds the tables: {1000 * first:.0f} ms")
    tables()
    ranges(sys.argv[1] if sys.argv[1:] else None)
