from random import Random

import pytest

from pokerdesk.cards.card import DECK, codes
from tests.cli.files.samples import ANSWERS, CLEAN, PAIR


def dealt_rows(count, *sizes):
    for seed in range(count):
        cards = iter(Random(seed).sample(DECK, sum(sizes)))
        yield ",".join(codes(next(cards) for _ in range(size)) for size in sizes)


@pytest.mark.parametrize(
    "content",
    [
        *map(CLEAN.encode, ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]),
        "“Qh”\u00a010d–Jh\n2c 2d 9s".encode("cp1252"),
        *map("# José, Zoë\nQh Td Jh\n2c 2d 9s".encode, ["utf-8", "utf-16", "cp1252"]),
        pytest.param(
            f"{'# notes':1000}\n" * 320 + CLEAN, id="symbols only after a long plain start"
        ),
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
    ("text", "encoding"),
    [
        ("姓名,手牌\n小明,红桃2 方块5 梅花9 黑桃J 红桃J", "utf-8"),
        ("姓名,手牌\n小明,红桃2 方块5 梅花9 黑桃J 红桃J", "gbk"),
        ("姓名,手牌\n小明,紅心2 方塊5 梅花9 黑桃J 紅心J", "big5"),
    ],
)
def test_a_chinese_spreadsheet(run, text, encoding):
    assert run(text.encode(encoding))[:2] == (0, f"小明: {PAIR}")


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
