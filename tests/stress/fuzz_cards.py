"""Feeds the card and range parsers and the file reader damaged input, under a memory cap."""

import contextlib
import io
import resource
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from pokerdesk.cards.notation import CardError, parse_cards
from pokerdesk.cli.main import main
from pokerdesk.cli.worksheets.cells import is_heading
from pokerdesk.poker.comparison import compare_table
from pokerdesk.poker.games import GAMES
from pokerdesk.poker.options import GameOptions
from pokerdesk.poker.range_notation import parse_range, uses_range_notation
from pokerdesk.poker.reading import read_showdown

MEMORY = 300_000_000
SEEDS = [
    "Qh 10d Jh",
    "AsKdQcJh10s vs 2c3c4c5c7d",
    "The queen of hearts, ♦10 and J♠\ufe0f",
    "[[12, 'hearts'], [10.0, 'diamonds'], [14, 'spades']]",
    "Q&hearts; 10&#9830; 🂡 | \x1b[31m2c 3c 4c",
    "22+, A2s-A5s,KTs+,AKo AsKd,any",
    "AsAh KdKc; QsQh",
    "Ana: joker As 2d 7c 7h vs Ben: 🃏KdKc3s4s",
    "15%,Ax,T9s-65s,99:0.75,[75]88,AKs[/75],77@50",
    "黑桃A紅心10 ＱＨ",
    'JD,"2h,5d 9c Js Jh",note',
]
HEADERS = ["", "Name,Hand,Board", "c1;c2;c3", '"Hand 1"\t"Hand 2"']
COLUMNS = [[], [], ["--columns", "hand"], ["--columns", "2-6"], ["--csv"]]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]
random = Random(1)


def damaged():
    text = list(random.choice(SEEDS))
    for _ in range(random.randrange(4)):
        start = random.randrange(len(text) + 1)
        piece = random.choice([*random.choices("".join(SEEDS), k=2), "", random_character()])
        text[start : start + random.randrange(3)] = piece * random.choice([1, 1, 1, 1, 2, 1900])
    return "".join(text)


def random_character():
    return chr(random.randrange(random.choice([0x100, 0x3000, 0x20000])))


def check_text(text):
    try:
        is_heading([text[:2000]])
        cards = parse_cards(text)
        assert parse_cards(" ".join(card.code for card in cards)) == cards, ascii(text)
    except CardError as error:
        assert str(error).isprintable() and len(str(error)) < 600, ascii(text)
    with contextlib.suppress(CardError):
        options = GameOptions.read(random.choice([None, *GAMES]), random.choice(["", "2"]))
        table = read_showdown([text], random.choice(["", "8d 9d 6h"]), options)
        assert abs(sum(compare_table(table, (), ()).shares) - 1) < 1e-9, ascii(text)
    try:
        uses_range_notation(text)
        found = parse_range(text)
        assert parse_range(str(found)) == found, ascii(text)
    except CardError as error:
        assert str(error).isprintable() and len(str(error)) < 600, ascii(text)


def check_file(path):
    text = "\n".join([random.choice(HEADERS), *(damaged() for _ in range(5))])
    content = bytearray(text.encode(random.choice(ENCODINGS), "replace"))
    content[random.randrange(len(content))] = random.randrange(256)
    path.write_bytes(content[: random.randrange(2 * len(content))])
    with (
        contextlib.redirect_stdout(io.StringIO()),
        contextlib.redirect_stderr(io.StringIO()) as err,
    ):
        command = random.choice(["classify", "compare"])
        assert main([command, "--file", str(path), *random.choice(COLUMNS)]) in (0, 2)
    assert "codec" not in err.getvalue(), content


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    end = time.monotonic() + float(sys.argv[1] if sys.argv[1:] else 15)
    count, slowest = 0, 0
    with tempfile.TemporaryDirectory() as folder:
        while time.monotonic() < end:
            count += 1
            text, start = damaged(), time.process_time()
            check_text(text)
            slowest = max(slowest, time.process_time() - start)
            if count % 50 == 0:
                check_file(Path(folder, "hands.txt"))
    print(
        f"{count:,} texts and {count // 50:,} files, no fault; slowest text {1000 * slowest:.0f} ms"
    )
