import json
import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokerdesk.big2.rules import preset
from pokerdesk.cli.main import main
from pokerdesk.cli.protocol import answer
from tests.helpers import house, played_out, request_for, scores_request_for
from tests.strategies import mutated

DEAL = played_out(0).rewound(6)
GOOD = request_for(DEAL, "casual")
THREE = played_out(1, rules=house(seats=3))
ODD, SCORES = request_for(THREE.rewound(4), "beginner"), scores_request_for(THREE)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"colour": 1}, "colour"),
        ({"level": "god"}, "god"),
        ({"seed": "7"}, "seed"),
        ({"seat": 4}, "seat"),
        ({"seat": True}, "seat"),
        ({"free_lead": 1}, "free_lead"),
        ({"rules": {"jokers": 2}}, "jokers"),
        ({"hand": GOOD["hand"][1:]}, "13 cards"),
        ({"hand": ["1x"]}, "1x"),
        ({"hand": GOOD["hand"][1:] + GOOD["history"][0]["cards"][:1]}, "twice"),
        ({"history": GOOD["history"][:-1]}, "seat"),
        ({"history": GOOD["history"][1:]}, "Turn 1"),
        ({"history": [{"seat": 0}]}, "cards"),
    ],
)
def test_an_impossible_request_gets_an_error_that_names_the_cause(change, named):
    assert named in answer(json.dumps(GOOD | change))["error"]


@pytest.mark.parametrize(
    ("good", "change", "named"),
    [
        (ODD, {"odd_card": None}, "odd_card"),
        (ODD, {"odd_card": 7}, "odd_card"),
        (ODD, {"odd_card": ODD["hand"][-1]}, "goes to whoever leads"),
        (ODD, {"seat": 3}, "seat"),
        (ODD, {"rules": {"seats": 3, "dragon": True}}, '"dragon" and "hand_size"'),
        (GOOD, {"odd_card": "7d"}, "odd_card"),
        (SCORES, {"history": SCORES["history"][:-1]}, "not finished"),
        (SCORES, {"history": SCORES["history"] * 2}, "over"),
        (SCORES, {"history": SCORES["history"][1:]}, "(?i)seat"),
        (SCORES, {"hands": SCORES["hands"][:2]}, "3 seats"),
        (SCORES, {"hands": [SCORES["hands"][0]] * 3}, "twice"),
        (SCORES, {"hands": [hand[1:] for hand in SCORES["hands"]]}, "was dealt"),
        (SCORES, {"seat": 0}, "seat"),
    ],
)
def test_the_odd_card_and_whole_deals_are_checked(good, change, named):
    assert "error" not in answer(json.dumps(good))
    assert re.search(named, answer(json.dumps(good | change))["error"])


def test_only_the_lowest_card_or_a_free_lead_opens():
    deal = played_out(0).rewound(0)
    other = (deal.board.turn + 1) % 4
    request = request_for(deal, "casual") | {
        "seat": other,
        "hand": [c.code for c in deal.hand(other)],
    }
    assert "3♣" in answer(json.dumps(request))["error"]
    assert answer(json.dumps(request | {"free_lead": True}))["move"]


@given(
    st.one_of(st.binary(max_size=60), *(mutated(r).map(json.dumps) for r in (GOOD, ODD, SCORES)))
)
def test_any_line_gets_an_answer_or_an_error(line):
    assert set(answer(line)) in ({"error"}, {"move", "legal"}, {"scores"})


def test_the_engine_reads_on_after_bad_lines_and_repeats_itself():
    good = json.dumps(GOOD | {"level": "expert"}).replace('"T', '"10').encode()
    lines = [good, b"{", b"\xff\xfe", b"[" * 60_000, b"x" * 200_000, b"", good]
    command = [sys.executable, "-m", "pokerdesk", "engine"]
    done = subprocess.run(command, input=b"\n".join(lines), capture_output=True, check=True)
    first, *errors, last = map(json.loads, done.stdout.splitlines())
    assert first == last
    assert first["move"] in first["legal"]
    assert [list(reply) for reply in errors] == [["error"]] * 4
    assert done.stderr == b""


def test_the_arena_reports_points_with_an_interval(capsys):
    assert main(["arena", "casual", "casual", "--deals", "3", "--rules", "taiwan", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["points"], result["margin"], result["won"], result["games"]) == (0, 0, 0.25, 12)
    assert main(["arena", "casual", "random", "--deals", "2", "--rules", '{"bombs": true}']) == 0
    assert "points a game (95% interval)" in capsys.readouterr().out


@pytest.mark.parametrize(
    "bad", [["--deals", "1"], ["--rules", "dutch"], ["--rules", "{x"], ["god"]]
)
def test_the_arena_refuses_bad_arguments_in_one_line(bad, capsys):
    assert main(["arena", *bad]) == 2
    assert capsys.readouterr().err.count("\n") == 1


def test_explain_adds_the_analysis_and_changes_nothing_else(quick_search):
    request = request_for(played_out(0, "casual").rewound(0), "casual")
    reply = answer(json.dumps(request | {"explain": True}))
    choices = reply.pop("choices")
    assert reply == answer(json.dumps(request))
    assert len(choices) >= min(len(reply["legal"]), 3)
    assert choices == sorted(choices, key=lambda choice: -choice["points"])
    assert all(c["move"] in reply["legal"] and 0 < c["win"] < 1 and c["why"] for c in choices)
    assert "explain" in answer(json.dumps(request | {"explain": 1}))["error"]


def test_a_character_or_the_master_moves_and_the_players_change_the_analysis(quick_search):
    request = request_for(played_out(0, "casual", preset()).rewound(0), "casual")
    for level in ("luna", "master"):
        reply = answer(json.dumps(request | {"level": level}))
        assert reply["move"] in reply["legal"]

    def explained(players):
        return answer(json.dumps(request | {"explain": True, "players": players}))

    assert explained(["expert"] * 4) == explained(None) != explained(["person", "pip"] * 2)
    assert "players" in explained(["pip"])["error"]
    assert "nobody" in explained(["nobody"] * 4)["error"]
