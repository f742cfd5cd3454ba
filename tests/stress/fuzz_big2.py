"""Fuzzes match files, challenges and the engine protocol under caps on time and memory (POSIX).

python -m tests.stress.fuzz_big2 [SECONDS]
"""

import json
import resource
import signal
import sys
import time
from collections import Counter
from copy import deepcopy
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from pokerdesk.big2.errors import RuleError
from pokerdesk.big2.match import Match, Player
from pokerdesk.cli.protocol import answer
from pokerdesk.models.big2.challenges.challenges import message, setup_for
from pokerdesk.storage.challenges import read_challenge
from pokerdesk.storage.files import StorageError
from pokerdesk.storage.matches import load_match
from tests.helpers import challenge_code, played_out, request_for

MEMORY, SECONDS_A_CASE = 400_000_000, 2
ODD = [None, True, -1, 0, 3, 10**30, 1.5, float("nan"), "", "3c", "pass", "\ud800", "x" * 9000]
ODD += [[], {}, [[]], ["3c"] * 60, [[13, 100]] * 500, ["JQKA2"], {"preset": "taiwan"}, "," * 9000]


def spoiled(good, rng):
    whole = deepcopy(good)
    for _ in range(rng.randint(0, 2)):
        holder = whole
        while holder:
            key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not (isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.8):
                holder[key] = deepcopy(rng.choice(ODD))
                break
            holder = holder[key]
    data = bytearray(json.dumps(whole).encode())
    for _ in range(rng.choice([0, 0, 1, 3])):
        at, to = rng.randrange(len(data) + 1), rng.randrange(len(data) + 1)
        scraps = [b"", rng.randbytes(1), data[to : to + 9], b"[" * 5000, b"9" * 5000]
        data[at : at + rng.choice([1, 1, 9])] = rng.choice(scraps)
    return bytes(data)


def spoiled_challenge(rng):
    """A code whose contents are spoiled under a right check, and then perhaps its text too."""
    fields = ["taiwan", {"bombs": False}, "Ours", "pip - casual", 42, "Ana", "bob", [3, -9], 0]
    text = challenge_code(spoiled(fields, rng))
    for _ in range(rng.choice([0, 0, 1, 3])):
        at = rng.randrange(len(text) + 1)
        scraps = ["", "\n> ", "]", "[BIG2:1:" * 999, "\ufdfa" * 9999, chr(rng.randrange(0x11000))]
        text = text[:at] + rng.choice(scraps) + text[at + rng.choice([0, 0, 1, 9]) :]
    return text


def try_challenge(text):
    try:
        challenge = read_challenge(text)
    except RuleError as error:
        assert len(str(error)) < 400, error
        return "challenges refused"
    Match.start("m", setup_for(challenge, Player("Bo")))
    assert read_challenge(message(challenge)) == challenge
    return "challenges read"


def main(seconds=30):
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    rng, seen, end = Random(1), Counter(), time.monotonic() + seconds
    requests = [request_for(played_out(seed).rewound(seed), "casual") for seed in range(20)]
    samples = sorted((Path(__file__).parents[1] / "storage/samples").glob("match-*.big2"))
    matches = [json.loads(sample.read_bytes()) for sample in samples]
    with TemporaryDirectory() as folder:
        path = Path(folder, "m.big2")
        while time.monotonic() < end:
            signal.alarm(SECONDS_A_CASE)  # unhandled, so a slow case ends the run
            reply = answer(spoiled(rng.choice(requests), rng))
            assert len(reply.get("error", "")) < 400, reply
            seen["requests refused" if "error" in reply else "requests answered"] += 1
            seen[try_challenge(spoiled_challenge(rng))] += 1
            path.write_bytes(spoiled(rng.choice(matches), rng))
            try:
                load_match(path)
                seen["files opened"] += 1
            except StorageError as error:
                assert len(str(error)) < 400, error
                seen["files refused"] += 1
    signal.alarm(0)
    print(dict(seen))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
