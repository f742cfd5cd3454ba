"""Kills the running app at random moments, at each table in turn, and checks what is kept.

python -m tests.stress.kills [KILLS]
"""

import json
import os
import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from pokerdesk.big2.match import Match
from pokerdesk.big2.random_rules import SHAPES
from pokerdesk.storage.matches import SavedMatch, load_match, save_match
from tests.helpers import house, setup_of
from tests.stress.ledger import deal_of, deals_in

# The real app, with a person as quick as its bots. It prints where the match stands as it opens
# and after each turn.
APP = """
import faulthandler
from pokerdesk.__main__ import main
from pokerdesk.big2.board import cards_of
from pokerdesk.bots.levels import choose
from pokerdesk.models.sound import output
from pokerdesk.models.big2.play.controller import Controller, Phase
from tests.fake_audio import FakeDevices
from tests.stress.kills import turns_in

def become(controller, match, events, become=Controller._become):
    print(match.key, turns_in(match), flush=True)
    become(controller, match, events)

def update(controller, update=Controller._update_phase):
    update(controller)
    if controller.phase is Phase.PERSON:
        controller._after(0, lambda: controller.play(cards_of(choose("casual", controller.view))))
    elif controller.phase is Phase.RESULT:
        controller._after(0, controller.next_deal)

Controller._become, Controller._update_phase = become, update
output.Device = FakeDevices().open
faulthandler.dump_traceback_later(60, exit=True)
main()
"""


def turns_in(match):
    """Every move so far, counting each dealing and each exchange as one."""
    return sum(1 + len(list(filter(None, each.turns.split(",")))) for each in match.records)


def play_until_killed(home, path, rng):
    """Return the turns that the match at `path` had as it opened, and as the app was killed."""
    command, variables = [sys.executable, "-c", APP, path], os.environ | {"POKERDESK_HOME": home}
    root, key = Path(__file__).parents[2], path.stem.encode()
    with subprocess.Popen(command, cwd=root, env=variables, stdout=subprocess.PIPE) as app:
        try:
            lines = list(islice((n for n in app.stdout if n.startswith(key)), rng.randint(1, 90)))
            time.sleep(rng.random() / 100)  # anywhere within a turn or two
            assert app.poll() is None, "the app ended, or stood still"
        finally:
            app.kill()
        lines += app.stdout.readlines()
    told = [int(line.split()[1]) for line in lines if line.startswith(key) and b"\n" in line]
    return told[0], told[-1]


def turns_missing(home, kills, seed=0, shapes=SHAPES):
    """Return how many turns the saved match was behind the last one made, after each kill."""
    rng, kept, missing = Random(seed), {}, []
    for seats, cards in shapes:
        rules = house(exchange=True).with_seats(seats, cards)
        match = Match.start(f"kept-{seats}-{cards}", setup_of(rules=rules, deals=1000))
        save_match(path := home / f"matches/{match.key}.big2", SavedMatch(match))
        kept[path] = match
    (home / "settings.json").write_text(json.dumps({"version": 2, "speed": "instant"}))
    for path in islice(cycle(list(kept)), kills):
        resumed, reached = play_until_killed(str(home), path, rng)
        assert resumed == turns_in(kept[path])
        kept[path] = load_match(path).match
        missing.append(reached - turns_in(kept[path]))
        assert set(home.glob("matches/*.big2")) == set(kept)
        finished = {deal_of(m.key, r) for m in kept.values() for r in m.records if r.deal.over}
        assert not (lost := finished - deals_in(home)), f"lost a deal: {lost}"
    assert all(load_match(path).match == match for path, match in kept.items())
    assert not [*home.rglob("*.kept-*"), *home.glob("errors.log")]
    return missing


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        behind = turns_missing(Path(folder), *map(int, sys.argv[1:] or [100]))
        print(f"kept: {len(deals_in(Path(folder)))} finished deals")
    print({f"{turns} turns missing": behind.count(turns) for turns in sorted(set(behind))})
    sys.exit(not set(behind) <= {0, 1})
