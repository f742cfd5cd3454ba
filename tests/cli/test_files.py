import csv
import io
import json
import tracemalloc
from random import Random

import pytest
from openpyxl import Workbook

from pokerdesk.cards.card import DECK, codes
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
        pytest.param("# notes\n" * 40_000 + CLEAN, id="symbols only after a long plain start"),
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
        "c1,c2,c3",
        "1,2,3",
        "A,B,C",
    ],
)
def test_a_heading_is_skipped_with_a_note(run, heading):
    status, out, err = run(f"{heading}\n{CLEAN}")
    assert (status, out) == (0, ANSWERS)
    assert "line 1: skipped" in err


@pytest.mark.parametrize(
    "slip", ["Qh 10d Jack", "Xh Yh Zh", "AsKdQx", "Ah", "11h 12h 13h", "AKQJT", "#N/A,2c,3c"]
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
    ("content", "cause"),
    [(b"PK\x03\x04", "whole .xlsx"), ("only words", "no hand"), ("", "no hand")],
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
        ("Nombre\tCarta 1\tCarta 2\tCarta 3\tCarta 4\tCarta 5\nAna\t2h\t5d\t9c\tJs\tJh", ""),
        ("Nombre,Mano\nAna,2h 5d 9c Js Jh", ""),
        ("rank,suit,rank,suit,rank,suit,rank,suit,rank,suit\n2,h,5,d,9,c,J,s,J,h", ""),
        ('Name,Hand\n"Ana\nLim",2h 5d 9c Js Jh', ""),
        ("c5,c4,c3,c2,c1,id\n2h,5d,9c,Js,Jh,JD", ""),
        ("ID,Hole cards,Flop\nJD,2h 5d,9c Js Jh", ""),
        ("Nombre,Mano\nJD,2h 5d 9c Js Jh", "--columns MANO"),
        ("ID,H\nJD,2h 5d 9c Js Jh", "--columns h"),
        ("sep=;\nJD;2h;5d;9c;Js;Jh;KC", "--columns 2-6"),
        ("JD,2h 5d,KC,9c Js Jh", "--columns 2,4"),
    ],
)
def test_only_the_columns_of_cards_are_read(run, content, options):
    status, out, _ = run(content, "classify", *options.split())
    assert (status, out.count("\n")) == (0, 1)
    assert out.endswith(PAIR)


@pytest.mark.parametrize(
    ("content", "options"),
    [
        ("Nombre,Mano\nJD,2h 5d 9c Js Jh", ""),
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
    assert [(found["line"], found["places"]) for found in answers] == [
        (2, [2, 1, 3]),
        (4, [2, 1, None]),
    ]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("姓名,手牌\n小明,红桃2 方块5 梅花9 黑桃J 红桃J", "utf-8"),
        ("姓名,手牌\n小明,红桃2 方块5 梅花9 黑桃J 红桃J", "gbk"),
        ("姓名,手牌\n小明,紅心2 方塊5 梅花9 黑桃J 紅心J", "big5"),
    ],
)
def test_a_chinese_spreadsheet(run, text, encoding):
    assert run(text.encode(encoding))[:2] == (0, f"小明: {PAIR}")


def test_hands_keep_the_numbers_of_their_columns(run):
    assert run("Hand 2,Hand 1\nAsAhAd,2c2d2h", "compare")[1].startswith("Hand 2 wins")
    sheet = "Player 1,Player 2,Player 3,Board\nAs Ah,,Kd Kc,2c 7d 9h Kh 3s"
    assert run(sheet, "compare")[1].startswith("Hand 3 wins")
    found = json.loads(run(sheet, "compare", "--json")[1])
    assert (found["winner"], found["places"], found["hands"][1]) == (3, [2, None, 1], None)


def test_memory_does_not_grow_with_the_file(tmp_path, capfd):
    path = tmp_path / "long.txt"
    path.write_text("Qh Td Jh\n")
    main(["classify", "--file", str(path)])  # loads what is kept for good
    path.write_text(f"Qh Td Jh{' ' * 1000}\n" * 3000 + "x" * 5_000_000)
    tracemalloc.start()
    main(["classify", "--file", str(path), "--encoding", "utf-8"])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2_000_000
    assert capfd.readouterr().out.count("Straight") == 3001


@pytest.mark.parametrize(
    ("command", "content", "cause"),
    [
        ("classify", "JD,2h 5d 9c Js Jh", "a card or a label"),
        ("classify", "JD: 2h 5d 9c Js Jh", "a card or a label"),
        ("classify", "Name    Hand\nJD      2h 5d 9c Js Jh", "a card or a label"),
        ("classify", "2c) 2h 5d 9c Js Kh", "a card or a label"),
        ("classify", "Name,Card 1,Card 2,Card 3,4th,5th\nAna,4h,5h,6h,Kc,Kd", '"4th" has cards'),
        ("classify", "Name,Hand 1,Hand 2\nAna,As Ah 4d,Ac 7d 7h", "different hands"),
        ("classify", "Name,Card 1,Card 2,Card 3\nTotal,,", "no hand"),
        ("compare", "Name,Hand\nAna,As Ah 4d 5c 9h 9d", "one hand"),
    ],
)
def test_a_row_that_could_be_misread_gets_no_answer(run, command, content, cause):
    status, out, err = run(content, command)
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize(
    ("command", "content", "answer"),
    [
        ("classify", "Initials,1,2,3,4,5\nJD,2h,5d,9c,Js,Kh", "JD: Nothing: king high"),
        ("classify", "Hand,ID\nQh Td Jh,7", "7: Straight: queen high"),
        (
            "classify",
            "```\n| Name | Hand |\n|:--|---|\n| Ana | Qh Td Jh |\n```",
            "Ana: Straight: queen high",
        ),
        ("classify", "1. Qh Td Jh", "1: Straight: queen high"),
        ("classify", "Ana: Qh Td Jh", "Ana: Straight: queen high"),
        ("classify", "Name;Blatt;Klasse\nAna;Qh Td Jh;7b", "Ana: Straight: queen high"),
        (
            "compare",
            "Hand 1,Hand 2,Flop,4th street,5th street\nAs Ah,Kd Kc,2c 7d 9h,3s,Kh",
            "Hand 2 wins: three of a kind beats one pair.",
        ),
    ],
)
def test_labels_stay_labels_and_every_column_of_cards_is_read(run, command, content, answer):
    assert run(content, command)[:2] == (0, f"{answer}\n")


def test_a_last_row_of_totals_is_named_as_no_hand(run):
    status, out, err = run("Name,Hand,Mark\nAna,Qh Td Jh,3\nTotal,,")
    assert (status, out) == (2, "Ana: Straight: queen high\n")
    assert 'line 3: The row "Total" has no hand' in err


def dealt_rows(count, *sizes):
    for seed in range(count):
        cards = iter(Random(seed).sample(DECK, sum(sizes)))
        yield ",".join(codes(next(cards) for _ in range(size)) for size in sizes)


@pytest.mark.parametrize("encoding", ["gbk", "big5"])
def test_a_chinese_header_over_plain_rows_reads_as_in_utf_8(run, encoding):
    header = "编号,手牌" if encoding == "gbk" else "編號,手牌"
    text = "\n".join([header, *(f"{n},{row}" for n, row in enumerate(dealt_rows(500, 5), 1))])
    status, out, _ = run(text.encode(encoding))
    assert (status, out.count("\n"), out) == (0, 500, run(text)[1])


@pytest.mark.parametrize("read_as", ["gbk", "big5", "cp1252", "latin-1", "utf-8"])
def test_a_header_decoded_wrongly_cannot_change_an_answer(run, read_as):
    text = "\n".join(["甲,乙,公共牌", *dealt_rows(50, 2, 2, 5)])
    right = run(text, "compare")[1]
    assert right.count("\n") == 50
    assert run(text.encode("gbk"), "compare")[:2] in [(0, right), (2, "")]
    assert run(text.encode("gbk"), "compare", "--encoding", read_as)[:2] == (
        (0, right) if read_as == "gbk" else (2, "")
    )


def test_text_that_is_in_two_encodings_loses_no_hand_in_silence(run):
    status, _, err = run("# José\n".encode("cp1252") + CLEAN.encode())
    assert status == 2
    assert "line 2" in err


def test_the_encoding_can_be_named(run):
    content = "Q♥ 10♦ J♥\n2♣ 2♦ 9♠\n".encode("utf-16-be")
    assert run(content, "classify", "--encoding", "utf-16-be") == (0, ANSWERS, "")
    assert run("\x1b[31mQh\x1b[0m Td Jh\n2c 2d 9s", "classify", "--encoding", "utf-8")[1] == ANSWERS
    assert "klingon" in run(content, "classify", "--encoding", "klingon")[2]


WORKSHEET = [
    ["Week 3"],
    ["Name", "Hand", "Mark"],
    ["Ana", "Qh Td Jh", 7],
    [],
    ['=HYPERLINK("x")', "2c 2d 9s", -1],
    ["@Ben", "2c 2d 1s", None],
]


def as_csv(rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue()


def test_a_worksheet_comes_back_with_a_row_for_every_row_and_no_formula(run):
    status, out, _ = run(as_csv(WORKSHEET), "classify", "--csv")
    *rows, last = csv.reader(io.StringIO(out))
    assert status == 2
    assert rows == [
        ["Week 3"],
        ["Name", "Hand", "Mark", "Read as", "Category", "Description", "Error"],
        ["Ana", "Qh Td Jh", "7", "Qh Td Jh", "Straight", "queen high", ""],
        [],
        ['\'=HYPERLINK("x")', "2c 2d 9s", "-1", "2c 2d 9s", "Pair", "twos", ""],
    ]
    assert last[:6] == ["'@Ben", "2c 2d 1s", "", "", "", ""]
    assert '"1s"' in last[6]
    assert run(out, "classify", "--csv")[1] == out


def test_a_workbook_is_read_as_the_csv_of_its_first_sheet(run):
    rows = [row for row in WORKSHEET if "=" not in str(row)]
    book, saved = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.create_sheet("Key").append(["As Ks Qs"])
    book.save(saved)
    assert run(saved.getvalue())[:2] == run(as_csv(rows))[:2]
    assert run(saved.getvalue())[1] == "Ana: Straight: queen high\n"


@pytest.mark.parametrize(
    ("header", "winner"),
    [
        ("Seat 2 - $20,Seat 4 - $50", "Hand 4 (Seat 4 - $50)"),
        ("Table 1 Seat 3,Table 1 Seat 5", "Hand 5 (Table 1 Seat 5)"),
        ("Spieler 1,Spieler 3", "Hand 3 (Spieler 3)"),
        ("Dealer hand,Player 1 hand", "Hand 2 (Player 1 hand)"),
        ("Player 0,Player 1", "Hand 2 (Player 1)"),
        ("mike7,mike3", "Hand 2 (mike3)"),
        ("Hero,Villain 1", "Hand 2 (Villain 1)"),
    ],
)
def test_the_winner_is_never_given_another_seats_number_alone(run, header, winner):
    assert run(f"{header},Board\nAc Qd,9s 9d,Qh 7c 9c", "compare")[1].startswith(f"{winner} wins")


@pytest.mark.parametrize(
    ("content", "winner"),
    [
        ("Seat 3,,Seat 5,,Board\nCard 1,Card 2,Card 1,Card 2,\nAc,Qd,9s,9d,Qh 7c 9c", "Hand 5"),
        ("Ana,,Ben,,Cy,,Board\nAc,Qd,9s,9d,2c,2d,Qh 7c 9c", "Hand 2 (Ben)"),
        ("Name 1,Hand 1,Name 2,Hand 2,Board\nAna,Ac Qd,Ben,9s 9d,Qh 7c 9c", "Hand 2 (Ben)"),
        ("Hand 1,Hand 2,Hand 3,Board\nAc Qd,folded,9s 9d,Qh 7c 9c", "Hand 3"),
    ],
)
def test_seats_as_hosts_lay_them_out(run, content, winner):
    status, out, _ = run(content, "compare")
    assert (status, out.split(" wins")[0]) == (0, winner)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("JD: As Td", "a card or a label"),
        ("2c) As 2d", "a card or a label"),
        ("7C,Ah,Kh,7d,Tc,3d", "a card or a label"),
        ('Hand,Flop,Turn\nAs Qs,Qh 7c 2c,""""', "write its cards out"),
        ("Board:,Qh 7c 2c", "not a player"),
    ],
)
def test_no_label_becomes_a_card_and_no_mark_is_dropped(run, content, cause):
    status, out, err = run(content)
    assert (status, out) == (2, "")
    assert cause in err


def test_a_repeated_header_is_skipped_and_another_ends_the_table(run):
    table = "Seat 1,Seat 2,Board\nAc Qd,9s 9d,Qh 7c 9c\n"
    assert run(table * 2, "compare")[:2] == (0, run(table, "compare")[1] * 2)
    status, out, err = run(table + table.replace("Seat 2", "Seat 6"), "compare")
    assert (status, out.count("wins")) == (2, 1)
    assert "line 4: Line 3 begins another table" in err


def test_a_numbered_row_is_not_a_comment(run):
    assert run("#,Hand\n# 1,Qh Td Jh")[:2] == (0, "# 1: Straight: queen high\n")


def test_a_cell_merged_down_a_workbook_is_in_each_of_its_rows(run):
    book, saved = Workbook(), io.BytesIO()
    for row in (["Name", "Hand", "Flop", "Turn"], ["Ana", "AcQd", "Qh7c2c", "9c"], ["Ben", "9s9d"]):
        book.active.append(row)
    book.active.merge_cells("C2:C3")
    book.active.merge_cells("D2:D3")
    book.save(saved)
    assert run(saved.getvalue())[1].endswith("Ben: Three of a Kind: nines\n")
