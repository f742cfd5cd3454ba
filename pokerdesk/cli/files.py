"""Answers a file line by line, in constant memory, however it was saved."""

import codecs
import io
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import cast

from pokerdesk.cards.notation import MAX_TEXT, CardError, check_length, is_blank, is_heading
from pokerdesk.cards.notation_tokens import quote
from pokerdesk.cli.console import BAD_INPUT, complain
from pokerdesk.cli.progress import Progress
from pokerdesk.text import tr

_ENDLESS = 100_000_000  # characters with no line end, after which there is no next line to find
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"\x1f\x8b", b"\x89PNG")


def answer_file(name: str, answer: Callable[[str], str]) -> int:
    """Print `answer(line)` for each line of the file `name`, "-" being standard input.

    A line for which `answer` raises `CardError` is reported with its number, and the rest are
    still answered. Returns the exit status.
    """
    status, started, headed = 0, False, False
    with _open(name) as source, Progress(_size(source), tr("Reading")) as progress:
        seekable, to_terminal = source.seekable(), sys.stdout.isatty()
        for number, line in enumerate(_lines(source), 1):
            if number % 256 == 0 and not to_terminal:  # there, the answers show the progress
                progress.update(source.tell() if seekable else number)
            try:
                check_length(line)
                if line.split()[:1] == ["#"] or is_blank(line):  # "#N/A" is no comment
                    continue
                if not started and is_heading(line):
                    problem = tr("skipped {text} as a heading").format(text=quote(line.strip()))
                    headed = True
                else:
                    print(answer(line), flush=not seekable)
                    started = True
                    continue
            except CardError as error:
                problem, status, started = str(error), BAD_INPUT, True
            progress.clear()
            complain(tr("line {number}: {problem}").format(number=number, problem=problem))
    if headed and not started:
        raise ValueError(tr("No line holds a hand"))
    return status


def _open(name: str) -> AbstractContextManager[io.BufferedReader]:
    if name == "-":
        if sys.stdin is None:
            raise ValueError(tr("Standard input is closed"))
        return nullcontext(cast(io.BufferedReader, sys.stdin.buffer))
    try:
        return Path(name).open("rb")
    except OSError as error:
        text = tr("Cannot read {file}: {why}")
        raise ValueError(text.format(file=name, why=error.strerror)) from None


def _size(source: io.BufferedReader) -> int | None:
    if not source.seekable():
        return None
    start, end = source.tell(), source.seek(0, io.SEEK_END)
    source.seek(start)
    return end


def _lines(source: io.BufferedReader) -> Iterator[str]:
    """Yield each line; one that is too long comes at once, cut just past the limit."""
    codecs.register_error("pokerdesk.windows", _as_windows_text)
    encoding = _encoding(source.peek(64)[:64])
    errors = "pokerdesk.windows" if encoding == "utf-8-sig" else "replace"
    text = io.TextIOWrapper(source, encoding, errors)
    try:
        while line := text.readline(MAX_TEXT + 1):
            yield line.rstrip("\n\x1a")  # old Windows tools end a file with Ctrl-Z
            skipped = 0
            while line and not line.endswith("\n"):
                line = text.readline(1 << 16)
                skipped += len(line)
                if skipped > _ENDLESS:
                    return
    finally:
        if not source.closed:
            text.detach()  # or the wrapper would close standard input


def _encoding(start: bytes) -> str:
    if start.startswith(_NOT_TEXT):
        raise ValueError(tr("This is not a text file; save it as text or CSV"))
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if start.count(0) > len(start) // 5:  # plain letters in UTF-16 have a zero byte each
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    return "utf-8-sig"


def _as_windows_text(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end
