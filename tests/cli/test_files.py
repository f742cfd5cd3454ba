import json
import tracemalloc

import pytest

from pokerdesk.cli.files import answer_file
from pokerdesk.cli.main import main

CLEAN = "Q♥ 10♦ J♥\n2c 2d 9s\n"
ANSWERS = "Straight: queen high\nPair: twos\n"


@pytest.fixture
def run(tmp_path, capsys):
    def run(content, *arguments):
        path = tmp_path / "hands.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return main([*(arguments or ["classify"]), "--file", str(path)]), *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    "content",
    [
        *map(CLEAN.encode, ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]),
        "“Qh”\u00a010d–Jh\n2c 2d 9s".encode("cp1252"),
        *map("# José, Zoë\nQh Td Jh\n2c 2d 9s".encode, ["utf-8", "utf-16", "cp1252"]),
        "\x1b[31mQh\x1b[0m Td Jh\n2c 2d 9s\x1a",
        pytest.param("# notes\n" * 40_000 + CLEAN, id="symbols only after a long plain start"),
        pytest.param(b"# notes\n" * 40_000 + b"Qh\xa0Td Jh\n2c 2d 9s", id="late Windows-1252"),
        "# José\n".encode("cp1252") + CLEAN.encode(),
        *map("Q♥ 10♦ J♥\n2♣ 2♦ 9♠\n".encode, ["utf-16-le", "utf-16-be"]),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\r\n") + "\x1a",
        '\n"Qh";"10d";"Jh";\n;;;\n  \n# a comment\n2c;2d;9s;\n',
    ],
)
def test_however_it_was_saved(run, content):
    assert run(content) == (0, ANSWERS, "")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Q♥T♦J♥", "utf-8"),
        ("Q♥T♦J♥", "utf-16"),
        ("Q♥ Td Jh", "utf-16-le"),
        ("♥Q♦T♥J", "utf-16-le"),
        ("QhTdJh", "utf-16-be"),
        ("Qh\u00a0Td Jh", "cp1252"),
    ],
)
def test_a_file_of_a_few_bytes(run, text, encoding):
    assert run(text.encode(encoding)) == (0, "Straight: queen high\n", "")


@pytest.mark.parametrize(
    "heading",
    [
        "sep=,",
        "Card 1,Card 2,Card 3",
        "Hands as of 2024-01-05",
        "rank,suit,rank,suit",
        "c1,c2,c3",
        "S1,C1,S2,C2,S3,C3",
        "1,2,3",
        "A,B,C",
    ],
)
def test_a_heading_is_skipped_with_a_note(run, heading):
    status, out, err = run(f"{heading}\n{CLEAN}")
    assert (status, out) == (0, ANSWERS)
    assert "line 1: skipped" in err


@pytest.mark.parametrize(
    "slip", ["Qh 10d Jack", "Xh Yh Zh", "AsKdQx", "Ah", "11h 12h 13h", "#N/A,2c,3c"]
)
def test_a_mistyped_first_hand_is_not_taken_for_a_heading(run, slip):
    status, out, err = run(f"{slip}\n{CLEAN}")
    assert (status, out) == (2, ANSWERS)
    assert "skipped" not in err


def test_bad_lines_are_numbered_and_the_rest_answered(run):
    status, out, err = run(f"Qh Td Jh\n\nnonsense\n{'Ah ' * 100_000}\nAh Ah 2c\n2c 2d 9s")
    assert (status, out) == (2, ANSWERS)
    assert [line.split(": ")[1] for line in err.splitlines()] == ["line 3", "line 4", "line 5"]
    assert len(err) < 300


@pytest.mark.parametrize(
    ("content", "cause"), [(b"PK\x03\x04", "not a text file"), ("only words", "No line")]
)
def test_a_file_without_hands_is_refused(run, content, cause):
    status, _, err = run(content)
    assert status == 2
    assert cause in err


def test_two_hands_a_line(run):
    lines = [
        "Th Td 4c vs 4h 4d Ac",
        "4h,4d,Ac,Th,Td,4c",
        "2c3c4c5c7d 2h3h4h5h7s",
        "2c3c4c5c | 6c7c",
    ]
    status, out, err = run("\n".join(lines), "compare")
    assert [line.split(":")[0] for line in out.splitlines()] == [
        "Hand 1 wins",
        "Hand 2 wins",
        "Tie",
    ]
    assert status == 2
    assert "line 4" in err


PAIR = "One Pair: jacks\n"


@pytest.mark.parametrize(
    ("content", "options"),
    [
        ("Name,Hand\nJD,2h 5d 9c Js Jh", ""),
        ("Worksheet, week 3\n\nHand;Name;\n2h,5d,9c,Js,Jh;JD;", ""),
        ('Name,Hand,Note\n"Doe, JD","2h,5d,9c,Js,Jh","two\nlines"', ""),
        ("Name,c1,c2,c3,c4,c5\nJD,2h,5d,9c,Js,Jh", ""),
        ("Nombre\tCarta 1\tCarta 2\tCarta 3\tCarta 4\tCarta 5\nJD\t2h\t5d\t9c\tJs\tJh", ""),
        ('Name,Hand\n"Ana\nLim",2h 5d 9c Js Jh', ""),
        ("c5,c4,c3,c2,c1,id\n2h,5d,9c,Js,Jh,JD", ""),
        ("Name,c1,c2,c3,c4,c5\nAlice,absent\nJD,2h,5d,9c,Js,Jh", ""),
        ("ID,Hole cards,Flop\nJD,2h 5d,9c Js Jh", ""),
        ("Nombre,Mano\nJD,2h 5d 9c Js Jh", "--columns MANO"),
        ("ID,H\nJD,2h 5d 9c Js Jh", "--columns h"),
        ("sep=;\nJD;2h;5d;9c;Js;Jh;KC", "--columns 2-6"),
        ("JD,2h 5d,KC,9c Js Jh", "--columns 2,4"),
    ],
)
def test_only_the_columns_of_cards_are_read(run, content, options):
    assert run(content, "classify", *options.split())[:2] == (0, PAIR)


@pytest.mark.parametrize(
    ("content", "options"),
    [
        ("JD,2h 5d 9c Js Jh", ""),
        ("JD: 2h 5d 9c Js Jh", ""),
        ("Name    Hand\nJD      2h 5d 9c Js Jh", ""),
        ("Nombre,Mano\nJD,2h 5d 9c Js Jh", ""),
        ("Nombre,Mano\nAna,2h 5d 9c Js Jh", ""),
        ("Name,Hand\nJD,2h,5d,9c,Js,Jh", ""),
        ("Hand,Mesa\n2h 5d 9c,Js Jh", ""),
        ("Name,Hand\nJD,2h 5d 9c Js Jh", "--columns cards"),
        ("JD,2h 5d 9c Js Jh", "--columns 0"),
        ("JD,2h 5d 9c Js Jh", "--columns 6-2"),
    ],
)
def test_columns_that_are_in_doubt_are_refused(run, content, options):
    status, out, err = run(content, "classify", *options.split())
    assert (status, out) == (2, "")
    assert "--columns" in err.splitlines()[-1]


def test_a_table_a_line_with_its_own_board(run):
    rows = [
        "Game,Hand 1,Hand 2,Hand 3,Board",
        "1,AsAh,KdKc,QsQh,2c 7d 9h Kh",
        "",
        "2,7s2h,7d3h,,AsAhAd",
    ]
    answers = map(json.loads, run("\n".join(rows), "compare", "--json")[1].splitlines())
    assert [(found["line"], found["places"]) for found in answers] == [(2, [2, 1, 3]), (4, [2, 1])]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("姓名,手牌\n小明,红桃2 方块5 梅花9 黑桃J 红桃J", "utf-8"),
        ("姓名,手牌\n小明,红桃2 方块5 梅花9 黑桃J 红桃J", "gbk"),
        ("姓名,手牌\n小明,紅心2 方塊5 梅花9 黑桃J 紅心J", "big5"),
    ],
)
def test_a_chinese_spreadsheet(run, text, encoding):
    assert run(text.encode(encoding))[:2] == (0, PAIR)


def test_hands_keep_the_numbers_of_their_columns(run):
    assert run("Hand 2,Hand 1\nAsAhAd,2c2d2h", "compare")[1].startswith("Hand 2 wins")
    assert "empty cell" in run("Hand 1,Hand 2,Hand 3\n,AsAhAd,2c2d2h", "compare")[2]


def test_memory_does_not_grow_with_the_file(tmp_path, capfd):
    path = tmp_path / "long.txt"
    path.write_text(f"Qh Td Jh{' ' * 1000}\n" * 3000 + "x" * 5_000_000)
    answer_file(str(path), lambda line: "")  # loads what is kept for good
    capfd.readouterr()
    tracemalloc.start()
    answer_file(str(path), lambda line: "")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2_000_000
    assert capfd.readouterr().out == "\n" * 3000
