import tracemalloc

import pytest

from pokerdesk.cli.main import main
from tests.cli.files.samples import ANSWERS, CLEAN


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


def test_memory_does_not_grow_with_the_file(tmp_path, capfd):
    path = tmp_path / "long.txt"
    path.write_text("Qh Td Jh\n")
    main(["classify", "--file", str(path)])  # loads what is kept for good
    path.write_text(f"Qh Td Jh{' ' * 1980}\n" * 1500 + "x" * 5_000_000)
    tracemalloc.start()
    main(["classify", "--file", str(path), "--encoding", "utf-8"])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2_000_000
    assert capfd.readouterr().out.count("Straight") == 1501


def test_a_numbered_row_is_not_a_comment(run):
    assert run("#,Hand\n# 1,Qh Td Jh")[:2] == (0, "# 1: Straight: queen high\n")
