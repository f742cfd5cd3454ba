"""Prints a sheet again as CSV, with the answers in new columns."""

import csv
import io
import re
import sys
from collections.abc import Sequence

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_NUMBER = re.compile(r"\s*[+-]?[0-9]*[.,]?[0-9]*%?\s*")


class CsvOutput:
    """Writes rows to standard output in UTF-8, with the new cells after the first `width`.

    `with_mark` begins with the byte-order mark by which Excel knows UTF-8.
    """

    def __init__(self, delimiter: str, width: int, with_mark: bool) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="")
        sys.stdout.write("\ufeff" * with_mark)
        self._width, self._writer = width, csv.writer(sys.stdout, delimiter=delimiter)

    def write(self, cells: Sequence[str], added: Sequence[str] = ()) -> None:
        """Write a row of `cells` as they came, and then any `added` ones."""
        padding = [""] * (self._width - len(cells)) if added else []
        self._writer.writerow(map(as_text, [*cells, *padding, *added]))


def as_text(cell: str) -> str:
    """Return `cell` so that a spreadsheet shows it, and does not run it as a formula.

    >>> as_text("=1+1"), as_text("-3")
    ("'=1+1", '-3')
    """
    return f"'{cell}" if _FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell
