import io
import json
import shlex

import pytest

from pokerdesk.cli.main import COMMANDS, main


@pytest.fixture
def run(capsys, monkeypatch):
    def run(line, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        status = main(shlex.split(line))
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("classify Qh 10d Jh", "Straight: queen high"),
        ("classify ace of hearts 2d --ace-low 3c", "Straight: three high"),
        ("compare 'Th Td 4c' '4h 4d Ac'", "Hand 1 wins: a pair of tens beats a pair of fours."),
        ("compare 2h 5h 9h vs Ah 2d 3c --ace-low", "Hand 2 wins: a straight beats a flush."),
        ("compare AsAh KdKc --board 'Ks 7d 2c'", "Hand 2 wins: three of a kind beats one pair."),
    ],
)
def test_plain_answers(run, line, answer):
    assert run(line) == (0, answer + "\n", "")


@pytest.mark.parametrize(
    ("line", "fields"),
    [
        (
            "classify Qh 10d Jh",
            {"cards": ["Qh", "Td", "Jh"], "category": "Straight", "description": "queen high"},
        ),
        ("compare 'Th Td 4c' '4h 4d Ac'", {"winner": 1}),
        ("compare 'Th 9d 4c' 'Ts 9c 4d'", {"winner": None}),
        ("odds As Ah", {"total": 19_600}),
        ("odds --size 3", {"total": 22_100}),
        ("odds AsAh --board 'Kd 7c 2h'", {"total": 1_081}),
        ("odds 'As Ah' 'Kd Kc'", {"total": 1712304, "wins": [1388072, 317694], "ties": 6538}),
        ("odds As Ah vs Kd Kc --board 2c7d9hJs", {"total": 44, "wins": [42, 2], "ties": 0}),
    ],
)
def test_json_answers(run, line, fields):
    status, out, _ = run(line + " --json")
    assert status == 0
    assert json.loads(out).items() >= fields.items()


def test_odds_by_category(run):
    assert json.loads(run("odds 'As Ah' --json")[1])["categories"]["One Pair"] == 14_080
    assert "One Pair 14,080 71.84%" in " ".join(run("odds 'As Ah'")[1].split())


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("classify As 8s Kd 8s 3s", "8♠"),
        ("classify As Ks Qs Js", "not 4"),
        ("classify As Ks 1s", '"1s"'),
        ("classify", "No cards"),
        ("classify As --file -", "not both"),
        ("classify --file no-such-file", "no-such-file"),
        ("classify --loud", "--loud"),
        ("compare AsKsQs AsKdQd", "A♠"),
        ("compare As Ks Qs", "3 do not make two hands"),
        ("odds AsKsQsJs --size 3", "4 cannot be filled"),
        ("odds AsKs QsJsTs", "not 3"),
        ("odds AsKs QsJs --board 2c3c4c5c6c7c", "not 6"),
        ("odds AsKs QsJs --size 5", "--size"),
        ("odds AsKs QsJs 2c2d", "not 3"),
        ("shuffle", "shuffle"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(run, line, cause):
    status, out, err = run(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_help_lists_every_command(run):
    assert all(f"\n  {name} " in run("--help")[1] for name in COMMANDS)
    assert "--board" in run("odds --help")[1]


def test_the_dialogue(run):
    status, out, _ = run("ask", "Q\nHearts\n10\nDiamonds\nJ\nHearts\n")
    prompts = [f"Enter the {part} of card {n}: " for n in (1, 2, 3) for part in ("rank", "suit")]
    assert status == 0
    assert out.splitlines() == [*prompts, "*" * 27, "You are holding a straight", "*" * 27]


def test_the_dialogue_for_two(run):
    _, out, _ = run("ask --two", "\n".join("2c5d9h" + "4c4dKs"))
    assert "holding nothing" in out
    assert out.endswith("Hand 2 wins: a pair beats a high card.\n")


@pytest.mark.parametrize(
    ("typed", "prompts", "cause"),
    [("1", 1, 'rank "1"'), ("Qx", 2, 'suit "x"'), ("QhQh2c", 4, "Q♥"), ("Qh", 3, "ended")],
)
def test_the_dialogue_stops_at_the_first_mistake(run, typed, prompts, cause):
    status, out, err = run("ask", "\n".join(typed))
    assert (status, out.count("Enter")) == (2, prompts)
    assert cause in err


def test_the_demo(run):
    _, dashes, *lines = run("demo")[1].splitlines()
    assert set(dashes) == {"-"}
    assert lines[0] == f"{[[rank, 'spades'] for rank in range(10, 15)]} --> Royal Flush"
    assert [line.split(" --> ")[1] for line in lines[1:]] == [
        *("Straight Flush", "Four of a Kind", "Full House", "Flush", "Straight"),
        *("Three of a Kind", "Two Pair", "One Pair", "Nothing"),
    ]
