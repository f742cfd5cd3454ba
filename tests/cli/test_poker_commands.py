import io
import json
import shlex

import pytest

import pokerdesk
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
        ("classify 梅5红2黑3", "Nothing: five high"),
        ("classify Ah Ks Kd 2c --board 3h7h9hJh --game omaha", "One Pair: kings"),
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


@pytest.mark.parametrize(
    "hands",
    [
        "AsAh KdKc QsQh",
        "'As Ah' 'Kd Kc' 'Qs Qh'",
        "'AsAh KdKc QsQh'",
        "As Ah vs Kd Kc vs Qs Qh",
        "As Ah, Kd Kc, Qs Qh",
        "As,Ah Kd,Kc Qs,Qh",
        "'As Ah | Kd Kc | Qs Qh'",
        "'As Ah - Kd Kc - Qs Qh'",
        "'As Ah  Kd Kc  Qs Qh'",
        "'(As Ah) (Kd Kc) (Qs Qh)'",
        "'[[As, Ah], [Kd, Kc], [Qs, Qh]]'",
    ],
)
def test_three_hands_are_never_joined_into_two(run, hands):
    status, out, err = run(f"compare {hands} --board '2c 7d 9h Kh' --json")
    assert (status, err) == (0, "")
    assert json.loads(out).items() >= {"winner": 2, "places": [2, 1, 3]}.items()


@pytest.mark.parametrize(
    "hands",
    [
        "As Ah Ad Kd Kc Qs Qh Qd Js Jh",
        "AsAhAdKdKcQsQhQdJsJh",
        "As, Ah, Ad, Kd, Kc Qs, Qh, Qd, Js, Jh",
        "'As Ah  Ad Kd Kc Qs Qh Qd Js Jh'",
        "As-Ah-Ad-Kd-Kc Qs-Qh-Qd-Js-Jh",
    ],
)
def test_two_hands_may_run_together(run, hands):
    status, out, _ = run(f"compare {hands}")
    assert status == 0
    assert out.startswith("Hand 1 wins: both have a full house; three aces beat three queens.\n")


@pytest.mark.parametrize(
    ("line", "winner", "read_as"),
    [
        ("As Ah Kd Kc Qs Qh --board '2c 7d Kh'", 2, "As Ah vs Kd Kc vs Qs Qh on 2c 7d Kh"),
        ("As Ah Kd Kc Qs Qh --board 2c 7d Kh", 2, "As Ah vs Kd Kc vs Qs Qh on 2c 7d Kh"),
        ("As Ah Kd Kc Qs Qh", 1, "As Ah Kd vs Kc Qs Qh"),
        (
            "As Ks 2s 3s Qh Qc 7h 8c --board 4s9dJd --game omaha",
            2,
            "As Ks 2s 3s vs Qh Qc 7h 8c on 4s 9d Jd",
        ),
    ],
)
def test_undivided_cards_are_counted_off_by_the_game_and_shown(run, line, winner, read_as):
    status, out, err = run(f"compare {line}")
    assert (status, out[:11], err) == (0, f"Hand {winner} wins", "")
    assert out.endswith(f"Read as {read_as}.\n")


@pytest.mark.parametrize(
    ("line", "percents"),
    [
        ("'AsAh KdKc' --board '2c 7d 9h'", [91.62, 8.38]),
        ("'Hero: AsTs+ vs Villain: QdQh' --board Kd8c3s", [36.59, 63.41]),
        ("AsTs+ QdQh --board Kd8c3s", [36.59, 63.41]),
    ],
)
def test_odds_reads_hands_as_compare_does(run, line, percents):
    equity = json.loads(run(f"odds {line} --json")[1])["equity"]
    assert [round(100 * share, 2) for share in equity] == percents


def test_a_span_of_connected_cards(run):
    found = json.loads(run("odds 76s-AKs 2c2d --board 3c3d3h4c4d --json")[1])
    assert found["total"] == 8 * 4


def test_the_odds_of_one_hand_say_what_was_filled(run):
    assert run("odds AsKs")[1].startswith("As Ks, filled to 5 cards:\n")


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("AsAh KdKc QsQh", "2c 7d Kh"),
        ("As Ah Kd Kc Qs Qh", "2c 7d Kh"),
        ("Ana: As Ah vs Ben: Kd Kc", "2c 7d Kh 3s 4s"),
    ],
)
def test_the_commands_and_python_read_the_same_hands(run, text, board):
    compared = json.loads(run(f"compare '{text}' --board '{board}' --json")[1])
    counted = json.loads(run(f"odds '{text}' --board '{board}' --json")[1])
    assert [" ".join(hand["cards"][:2]) for hand in compared["hands"]] == counted["hands"]
    assert list(pokerdesk.compare(text, board=board).places) == compared["places"]
    assert list(pokerdesk.odds(text, board=board).wins) == counted["wins"]


def test_python_refuses_four_card_hands_without_their_game():
    with pytest.raises(ValueError, match='game="omaha"'):
        pokerdesk.compare("AsKs2s3s", "QhQc7h8c", board="4s 9d Jd")
    assert pokerdesk.compare("AsKs2s3s", "QhQc7h8c", board="4s 9d Jd", game="omaha").winner == 2


def test_a_split_pot_is_listed_by_place(run):
    assert run("compare 3d7d AhKh AcKc --board 5d5h5cQs2s")[1].splitlines() == [
        "Hand 2 and Hand 3 split the pot: both have three fives, and no kicker separates them.",
        "1. Hand 2  5d 5h 5c Ah Kh  Three of a Kind: fives",
        "1. Hand 3  5d 5h 5c Ac Kc  Three of a Kind: fives",
        "3. Hand 1  5d 5h 5c Qs 7d  Three of a Kind: fives",
    ]


def test_the_odds_of_a_table_and_of_ranges(run):
    found = json.loads(run("odds 3d7d 2h9h 2c9c --board 5d5h5c --dead 3s3c --json")[1])
    equity = pytest.approx([0.3049, 0.3476, 0.3476], abs=1e-4)
    assert [found[key] for key in ("total", "wins", "ties")] == [820, [183, 28, 28], 581]
    assert found["equity"] == equity
    for hands, pairings in [
        ("AKs,QQ+ any", 22 * 990),
        ("AsAh,AsAd vs KK", 12),
        ("AsAh,AsAd 3s3d", 2),
    ]:
        assert json.loads(run(f"odds {hands} --board 2c7d9hJs3c --json")[1])["total"] == pairings
    assert "equity 95.45%" in run("odds AsAh KdKc --board 2c7d9hJs")[1]
    assert "equity 100%" in " ".join(run("odds AA KK --board 2c7d9hJs3c")[1].split())


def test_a_hi_lo_showdown_with_its_pots(run):
    line = "compare As2dKhKd Ac2h9c9d QsQdJhTh --board 3c5d8sKsJc --game omaha-hi-lo"
    found = json.loads(run(f"{line} --paid 101,101,101 --json")[1])
    assert [found[key] for key in ("winner", "places", "low_places", "shares", "payouts")] == [
        *(1, [1, 3, 2], [1, 1, None], [0.75, 0.25, 0], [228, 75, 0])
    ]
    assert [hand["low"] and hand["low"]["description"] for hand in found["hands"]] == [
        *("8-5-3-2-A", "8-5-3-2-A", None)
    ]
    assert run(f"{line} --paid 50,200,120 --folded 30,10")[1].splitlines()[4:] == [
        "Main pot: 190. Open to Hand 1, Hand 2 and Hand 3. High to Hand 1; low to Hand 1 and"
        " Hand 2. Pays 143 to Hand 1 and 47 to Hand 2."
        " An odd chip goes to the high half, or the first in a half.",
        "Side pot 1: 140. Open to Hand 2 and Hand 3. High to Hand 3; low to Hand 2."
        " Pays 70 to Hand 2 and 70 to Hand 3.",
        "Not matched: 80. Returns 80 to Hand 2.",
        "In all: 143 to Hand 1, 197 to Hand 2, 70 to Hand 3.",
    ]


def test_wild_cards_say_what_they_stand_for(run):
    assert run("classify 9s 9h 2c joker 9d --wild 2,J")[1] == (
        "Five of a Kind: nines (2c as 9, joker as 9)\n"
    )


def test_sampled_odds_say_so_and_a_range_shows_what_it_has(run):
    found = json.loads(run("odds AsKsQs 2c3d --game teen-patti --json")[1])
    assert (found["exact"], found["total"]) == (True, 47)
    lines = run("odds AA,KQs any any --board Kh8h3s")[1].splitlines()
    assert lines[-3].startswith("A sample: each equity is within 0.0")
    assert lines[-1].startswith("Hand 1 draws: Backdoor flush draw")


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
        ("odds 2c2d 3c3d 4c4d 5c5d 6c6d 7c7d 8c8d 9c9d TcTd JcJd", "not 10"),
        ("odds AsKs QsJs --dead As", "A♠"),
        ("odds AsKsQsJs 2c2d3c3d", "--game omaha"),
        ("odds AsKs 2c2d --game omaha", "--game holdem"),
        ("odds AsKs 2c2d --game snap", "snap"),
        ("odds AA KK --game omaha", "Hold'em"),
        ("odds AsKs any --jokers 1 --game razz", "not Razz"),
        ("compare AsAh KdKc --board 2c7d9hJs3s --paid 1,000,50", "whole chips"),
        ("compare AsAh KdKc --board 2c7d9hJs3s --paid 50", "each of the 2 hands"),
        ("compare 8h4sQh7sThAdJdJh2c2dAsAh --board 8c7cAc --game omaha", "divide them"),
        ("odds AKs", "opponent"),
        ("odds AA,AKx any", '"AKx"'),
        ("odds AA AsAh --board Ad2c3c", '"AA" has no hand left without A♠ A♥ A♦'),
        ("odds AA AA --dead As", "share too many cards"),
        ("compare AsAh KdKc QsQh", "board has 3 to 5, not 0"),
        ("compare AsAh KdKcQsQh", "not 2 and 4"),
        ("compare 'As Ah' 'Kd Kc' 'Qs Qh Qd' --board 2c7d9h", "not 2 and 3"),
        ("compare AsKs2s3s QhQc7h8c --board '4s 9d Jd'", "--game omaha"),
        ("compare AsAh KdKc Qs Qh", "one size"),
        ("compare 'JD: Ac 9d vs KC: As Td' --board Jh7c2c", "a card or a label"),
        ("odds 76s+ AA", "76s-AKs"),
        ("odds As Ah Kd Kc", "--size 5"),
        ("classify As Ks Qs+", '"+"'),
        ("compare 8h4sQh7s ThAdJdJh --board 8c7cAs2d", "--game omaha"),
        ("compare 8h4sQh7s ThAdJdJh --game omaha", "board has 3 to 5"),
        ("classify As Ks Qs --columns 2", "--file"),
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
