"""Reads a text file, a CSV file or a workbook's first sheet as rows of cells."""

import csv
import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time
from itertools import chain, islice
from typing import NamedTuple, cast
from warnings import catch_warnings

import chardet

from pokerdesk.cards.notation import MAX_TEXT, CardError, check_length
from pokerdesk.cards.notation_tokens import quote
from pokerdesk.cli.console import standard_input

MAX_WORKBOOK_BYTES = 20_000_000
"""Unpacked."""
_SAMPLE_BYTES, _SAMPLE_ROWS = 200_000, 200
_ENDLESS = 100_000_000  # characters with no line end, after which there is no next line to find
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_ENCODINGS = (*_UNICODE, "cp1252", "gb18030", "big5hkscs")
_DELIMITERS = "\t;|,"
_QUOTED = re.compile(r'"[^"]*"')
_RULE = re.compile(r"[-–—=:+`\s]*")
_ZIP = b"PK\x03\x04"


class WorksheetRow(NamedTuple):
    """One row of a file, as it came."""

    line: int
    cells: list[str]
    problem: str = ""
    """Why it cannot be read."""

    @property
    def is_skipped(self) -> bool:
        """Whether it is empty, only a rule of dashes, or a comment."""
        is_empty = all(map(_RULE.fullmatch, self.cells))
        return not self.problem and (is_empty or _is_comment(self.cells[0], len(self.cells) == 1))


class Worksheet(NamedTuple):
    """A file's rows, which are read as they are asked for."""

    rows: Iterator[WorksheetRow]
    is_whole: bool
    """Whether all the rows are there to be read, as they may not yet be in a pipe."""
    sample_size: int
    """How many rows can be looked at before any is answered, without waiting for more."""
    delimiter: str
    is_plain_utf8: bool
    """Whether it is UTF-8 with no byte-order mark."""


@contextmanager
def open_sheet(name: str, encoding: str | None) -> Iterator[Worksheet]:
    """Give the rows of the file `name`, "-" being standard input, or raise `ValueError`.

    Text is in `encoding`; with None, its encoding is detected.
    """
    try:
        file = standard_input().fileno() if name == "-" else name
        source = open(file, "rb", _SAMPLE_BYTES, closefd=name != "-")  # noqa: SIM115
    except OSError as error:
        raise ValueError(f"Cannot read {name}: {error.strerror}") from None
    with cast(io.BufferedReader, source) as source:
        if source.peek().startswith(_ZIP):
            yield Worksheet(_workbook_rows(source), True, _SAMPLE_ROWS, ",", is_plain_utf8=False)
        else:
            yield _text_sheet(source, encoding)


def _text_sheet(source: io.BufferedReader, encoding: str | None) -> Worksheet:
    sample = source.peek()
    encoding = encoding or chardet.detect(sample, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise ValueError("This is not text or .xlsx: save it as one, or name its --encoding")
    try:
        text = io.TextIOWrapper(source, encoding, "replace")
    except LookupError:
        raise ValueError(f"--encoding {quote(encoding)} is unknown: try utf-8 or gbk") from None
    is_whole = source.seekable()
    at_hand = _SAMPLE_ROWS if is_whole else min(sample.count(b"\n"), _SAMPLE_ROWS)
    lines = _lines(text)
    first = list(islice(lines, max(at_hand, 1)))
    delimiter = _delimiter(first)
    rows = _text_rows(chain(first, lines), delimiter)
    return Worksheet(rows, is_whole, at_hand, delimiter, encoding.lower() in ("utf-8", "utf8"))


def _lines(text: io.TextIOWrapper) -> Iterator[str]:
    """Yield each line; one that is too long comes at once, cut just past the limit."""
    with text:
        while line := text.readline(MAX_TEXT + 1):
            yield line.lstrip("\ufeff").rstrip("\n\x1a")  # old files end with Ctrl-Z
            skipped = 0
            while line and not line.endswith("\n"):
                line = text.readline(1 << 16)
                skipped += len(line)
                if skipped > _ENDLESS:
                    return


def _delimiter(lines: list[str]) -> str:
    """Return the mark that divides cells in the most of `lines`; a comma if none does."""
    outside = [_QUOTED.sub("", line) for line in lines if not _is_comment(line)]
    counts = {mark: sum(mark in line for line in outside) for mark in _DELIMITERS}
    return max(counts, key=counts.__getitem__) if any(counts.values()) else ","


def _text_rows(lines: Iterator[str], delimiter: str) -> Iterator[WorksheetRow]:
    numbered = enumerate(lines, 1)

    def with_rest_of_quoted_cell(line: str) -> Iterator[str]:
        check_length(line)
        yield line
        for _, more in numbered:
            check_length(line := f"{line}\n{more}")
            yield f"\n{more}"
        raise CardError("A quotation mark opens a cell, and none closes it")

    for number, line in numbered:
        if _is_comment(line) and line.strip() != "#":
            yield WorksheetRow(number, [line])
            continue
        reader = csv.reader(
            with_rest_of_quoted_cell(line), delimiter=delimiter, skipinitialspace=True
        )
        try:
            row = WorksheetRow(number, next(reader))
        except (CardError, csv.Error) as error:
            last = f" (read to line {number + reader.line_num - 1})" if reader.line_num > 1 else ""
            row = WorksheetRow(number, [line], f"{error}{last}")
        yield row


def _is_comment(text: str, is_whole_line: bool = True) -> bool:
    """Say whether `text` begins a comment. "#N/A" does not, nor a row's number: "# 1,"."""
    opening = r"\s*#\s+(?![0-9]+\s*(?:$|[,;|\t.:)]))\w"
    return bool(re.match(opening + r"|\s*#[#\s]*$" * is_whole_line, text))


def _workbook_rows(source: io.BufferedReader) -> Iterator[WorksheetRow]:
    from openpyxl import load_workbook  # it loads NumPy

    too_large = ValueError("The workbook is too large: save its first sheet as CSV")
    data = source if source.seekable() else io.BytesIO(source.read(MAX_WORKBOOK_BYTES))
    try:
        if sum(part.file_size for part in zipfile.ZipFile(data).infolist()) > MAX_WORKBOOK_BYTES:
            raise too_large
        with catch_warnings(action="ignore"):  # of styles and extensions that it does not read
            sheet = load_workbook(data, data_only=True).worksheets[0]
            formulas = load_workbook(data).worksheets[0]
        if sheet.max_row * sheet.max_column > MAX_WORKBOOK_BYTES:
            raise too_large
        rows = [[*map(_cell_text, values)] for values in sheet.values]
        uncomputed = {
            cell.row: f"{cell.coordinate} is a formula with no result: save it from a spreadsheet"
            for cell in chain.from_iterable(formulas.rows)
            if cell.data_type == "f"
            and (result := sheet[cell.coordinate]).value is None
            and result.data_type == "n"  # a result that is empty text has another type
        }
        for merged in sheet.merged_cells.ranges:  # a cell that spans rows is in each of them
            for row in rows[merged.min_row : merged.max_row]:
                row[merged.min_col - 1] = rows[merged.min_row - 1][merged.min_col - 1]
    except Exception as error:  # a damaged part raises whatever its parser does
        if error is too_large:
            raise
        raise ValueError("This is not text or a whole .xlsx: save it as one of them") from error
    for number, cells in enumerate(rows, 1):
        yield WorksheetRow(number, cells, uncomputed.get(number, ""))


def _cell_text(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    return "" if value is None else str(value)
