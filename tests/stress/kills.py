"""Kills the running app at random moments, and checks what each next start resumes.

python -m tests.stress.kills [KILLS]
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from pokerdesk.big2.match import Match
from pokerdesk.storage.matches import SavedMatch, save_match
from tests.helpers import setup_of

# The real app, printing where the match stands as it opens and after each turn.
APP = """
from pokerdesk.__main__ import main
from pokerdesk.models.table.match_store import MatchStore

def tell(match):
    turns = sum(len(record.deal.board.history) + 1 for record in match.records)
    print(match.key, turns, flush=True)

def keep(store, match, orders, groups, keep=MatchStore.keep):
    tell(match)
    keep(store, match, orders, groups)

MatchStore.keep = keep
main([])
"""


def turns_missing(home, kills, seed=0):
    """Return how many turns each start after a kill was behind the last one made."""
    rng, reached, missing = Random(seed), 1, []
    match = Match.start("kept", setup_of(*["casual"] * 4, deals=1000))
    save_match(home / "matches/kept.big2", SavedMatch(match))
    (home / "settings.json").write_text(
        json.dumps({"version": 1, "tab": "table", "speed": "instant"})
    )
    variables = os.environ | {"POKERDESK_HOME": str(home)}
    for _ in range(kills + 1):
        with subprocess.Popen(
            [sys.executable, "-c", APP], env=variables, stdout=subprocess.PIPE
        ) as app:
            lines = [app.stdout.readline() for _ in range(rng.randint(1, 40))]
            deadline = time.perf_counter() + rng.random() / 100  # anywhere within a turn or two
            while time.perf_counter() < deadline:
                pass
            app.kill()
            lines += app.stdout.readlines()
        told = [line.split() for line in lines if line.endswith(b"\n")]
        assert told[0][0] == b"kept"
        missing.append(reached - int(told[0][1]))
        reached = int(told[-1][1])
    assert not [*home.rglob("*.kept-*"), *home.glob("errors.log")]
    return missing[1:]


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        behind = turns_missing(Path(folder), *map(int, sys.argv[1:] or [100]))
    print({f"{turns} turns missing": behind.count(turns) for turns in sorted(set(behind))})
    sys.exit(not set(behind) <= {0, 1})
