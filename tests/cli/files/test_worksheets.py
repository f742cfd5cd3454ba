import csv
import io
import zipfile

import pytest
from openpyxl import Workbook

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


def test_a_cell_merged_down_a_workbook_is_in_each_of_its_rows(run):
    book, saved = Workbook(), io.BytesIO()
    for row in (["Name", "Hand", "Flop", "Turn"], ["Ana", "AcQd", "Qh7c2c", "9c"], ["Ben", "9s9d"]):
        book.active.append(row)
    book.active.merge_cells("C2:C3")
    book.active.merge_cells("D2:D3")
    book.save(saved)
    assert run(saved.getvalue())[1].endswith("Ben: Three of a Kind: nines\n")


@pytest.mark.parametrize(("stored", "status"), [(b"<c r=", 2), (b'<c t="str" r=', 0)])
def test_a_formula_is_an_empty_cell_only_if_that_is_its_result(run, stored, status):
    book, saved, changed = Workbook(), io.BytesIO(), io.BytesIO()
    book.active.append(["Ah", "Kh", "Qh", "Jh", "2c", '="T"&"h"'])
    book.save(saved)
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(changed, "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b'<c r="F1"', stored + b'"F1"'))
    found, _, said = run(changed.getvalue())
    assert (found, "F1 is a formula with no result" in said) == (status, bool(status))
