import json

import pytest

from tests.cli.files.samples import PAIR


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


def test_hands_keep_the_numbers_of_their_columns(run):
    assert run("Hand 2,Hand 1\nAsAhAd,2c2d2h", "compare")[1].startswith("Hand 2 wins")
    sheet = "Player 1,Player 2,Player 3,Board\nAs Ah,,Kd Kc,2c 7d 9h Kh 3s"
    assert run(sheet, "compare")[1].startswith("Hand 3 wins")
    found = json.loads(run(sheet, "compare", "--json")[1])
    assert (found["winner"], found["places"], found["hands"][1]) == (3, [2, None, 1], None)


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
