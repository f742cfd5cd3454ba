import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokerdesk.big2.board import cards_of
from pokerdesk.bots.protocol import answer
from pokerdesk.cli.main import main
from tests.helpers import played_out, request_for
from tests.strategies import mutated

DEAL = played_out(0).rewound(6)
GOOD = request_for(DEAL, "casual")


@pytest.mark.parametrize("seed", range(12))
def test_replies_list_the_legal_plays_at_every_turn(seed):
    for deal in list(played_out(seed).moments())[:-1:3]:
        reply = answer(json.dumps(request_for(deal, "random")))
        assert reply["legal"] == [[c.code for c in cards_of(move)] for move in deal.view().legal]
        assert reply["move"] in reply["legal"]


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


def test_only_the_lowest_card_or_a_free_lead_opens():
    deal = played_out(0).rewound(0)
    other = (deal.board.turn + 1) % 4
    request = request_for(deal, "casual") | {
        "seat": other,
        "hand": [c.code for c in deal.hand(other)],
    }
    assert "3♣" in answer(json.dumps(request))["error"]
    assert answer(json.dumps(request | {"free_lead": True}))["move"]


@given(st.one_of(st.binary(max_size=60), mutated(GOOD).map(json.dumps)))
def test_any_line_gets_a_move_or_an_error(line):
    assert set(answer(line)) in ({"error"}, {"move", "legal"})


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
