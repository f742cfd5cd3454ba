"""Prints a sheet again as CSV, with the answers in new columns."""

import csv
import io
import sys
from collections.abc import Sequence

from pokerdesk.spreadsheet import as_text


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
