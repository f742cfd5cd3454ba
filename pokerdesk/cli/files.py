"""Answers a file line by line, in constant memory, however it was saved."""

import io
import sys
from collections.abc import Callable, Iterator
from typing import cast

import chardet

from pokerdesk.cards.notation import MAX_TEXT, CardError, check_length, is_blank
from pokerdesk.cards.notation_tokens import quote
from pokerdesk.cli.columns import Columns, Row
from pokerdesk.cli.console import BAD_INPUT, complain, standard_input
from pokerdesk.cli.progress import progress_bar
from pokerdesk.text import tr

_ENDLESS = 100_000_000  # characters with no line end, after which there is no next line to find
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_ENCODINGS = ("ascii", *_UNICODE, "cp1252", "gb18030", "big5hkscs")
_SAMPLE_BYTES = 200_000
_CONTROLS_AS_SPACES = bytes.maketrans(b"\x1a\x1b", b"  ")  # Ctrl-Z and terminal colours are text
_WINDOWS_1252 = {0xDC00 + n: bytes([n]).decode("cp1252", "replace") for n in range(128, 256)}
"""The character for each byte that "surrogateescape" leaves undecoded."""


def answer_file(name: str, answer: Callable[[Row], str], choice: str | None = None) -> int:
    """Print `answer(row)` for each row of the file `name`, "-" being standard input.

    `choice` is the value of `--columns`. A row for which `answer` raises `CardError` is reported
    with its line, and the rest are still answered. Returns the exit status.
    """
    columns = Columns(choice)
    status, started, has_heading = 0, False, False
    with _open(name) as source, progress_bar(_size(source), tr("Reading")) as progress:
        seekable, to_terminal = source.seekable(), sys.stdout.isatty()
        lines = enumerate(_lines(source), 1)
        for number, line in lines:
            if number % 256 == 0 and not to_terminal:  # there, the answers show the progress
                progress.update((source.tell() if seekable else number) - progress.n)
            try:
                check_length(line)
                if line.split()[:1] == ["#"] or is_blank(line):  # "#N/A" is no comment
                    continue
                if started or not columns.take_heading(line):
                    row = columns.row(number, line, (text for _, text in lines))
                    print(answer(row), flush=not seekable)
                    started = True
                    continue
                has_heading = True
                notes = [tr("skipped {text} as a heading").format(text=quote(line.strip()))]
                notes.append(columns.note())
            except CardError as error:
                notes = [str(error), "" if "--columns" in str(error) else columns.advice(line)]
                status, started = BAD_INPUT, True
            progress.clear()
            problem = "; ".join(filter(None, notes))
            complain(tr("line {number}: {problem}").format(number=number, problem=problem))
    if has_heading and not started:
        raise ValueError(tr("No line holds a hand"))
    return status


def _open(name: str) -> io.BufferedReader:
    try:
        file = standard_input().fileno() if name == "-" else name
        return cast(io.BufferedReader, open(file, "rb", _SAMPLE_BYTES, closefd=name != "-"))
    except OSError as error:
        text = tr("Cannot read {file}: {why}")
        raise ValueError(text.format(file=name, why=error.strerror)) from None


def _size(source: io.BufferedReader) -> int | None:
    if not source.seekable():
        return None
    start, end = source.tell(), source.seek(0, io.SEEK_END)
    source.seek(start)
    return end


def _as_text(source: io.BufferedReader) -> io.TextIOWrapper:
    sample = source.peek().translate(_CONTROLS_AS_SPACES)
    if 0 in sample:  # in UTF-16 a suit symbol is two ASCII bytes, one "&", which misleads chardet
        sample = sample.replace(b"&", b"\0")
    encoding = chardet.detect(sample, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise ValueError(tr("This is not a text file; save it as text or CSV"))
    if encoding.lower().startswith(("utf-16", "utf-32", "gb", "big5")):
        return io.TextIOWrapper(source, encoding, "replace")
    # The sample cannot tell whether later lines are UTF-8 or Windows-1252, so both are read.
    return io.TextIOWrapper(source, "utf-8-sig", "surrogateescape")


def _lines(source: io.BufferedReader) -> Iterator[str]:
    """Yield each line; one that is too long comes at once, cut just past the limit."""
    with _as_text(source) as text:
        while line := text.readline(MAX_TEXT + 1):
            yield line.translate(_WINDOWS_1252).rstrip("\n\x1a")  # old files end with Ctrl-Z
            skipped = 0
            while line and not line.endswith("\n"):
                line = text.readline(1 << 16)
                skipped += len(line)
                if skipped > _ENDLESS:
                    return
