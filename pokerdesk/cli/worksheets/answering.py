"""Answers each row of a file as it is read, in constant memory."""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice

from pokerdesk.cards.notation import CardError
from pokerdesk.cards.notation_tokens import quote
from pokerdesk.cli.answer import Answer, Question
from pokerdesk.cli.console import BAD_INPUT, complain
from pokerdesk.cli.progress import progress_bar
from pokerdesk.cli.worksheets.cells import is_heading
from pokerdesk.cli.worksheets.columns import (
    Choice,
    chosen_layout,
    columns_of,
    named_layout,
    parse_choice,
)
from pokerdesk.cli.worksheets.csv_output import CsvOutput
from pokerdesk.cli.worksheets.header import find_header, names_columns, plain_name, with_names_above
from pokerdesk.cli.worksheets.questions import Cells, ColumnReader, LineReader
from pokerdesk.cli.worksheets.sheet import Worksheet, WorksheetRow, open_sheet

_MOST_HEADINGS = 10_000
_ERROR_COLUMN = "Error"
_UNDECODED = "\ufffd"


def answer_file(
    args: argparse.Namespace,
    answer: Callable[[Question], Answer],
    new_columns: Sequence[str],
    is_showdown: bool,
) -> int:
    """Print `answer(question)` for each row of the file that `args` names; return the exit status.

    A row for which `answer` raises `CardError` is reported with its line, and the rest are still
    answered. `new_columns` name an answer's cells. With `is_showdown` a row holds several hands.
    """
    held = parse_choice(args.columns, "--columns")
    board = parse_choice(args.board_columns, "--board-columns")
    wanted = {item for item in (*held, *board) if isinstance(item, str)}
    new_columns = [*new_columns, _ERROR_COLUMN]
    with open_sheet(args.file, args.encoding) as sheet, progress_bar(None, "Rows") as progress:
        headings, first = _top_rows(sheet, wanted)
        header = find_header([row for row in headings if not row.is_skipped], wanted)
        rows: Iterator[WorksheetRow] = chain(headings, first, sheet.rows)
        names = header.cells if header else []
        if names[-len(new_columns) :] == new_columns:  # it has been answered before
            names = names[: -len(new_columns)]
            rows, first = _cut(rows, len(names)), list(_cut(iter(first), len(names)))
        sample = [row.cells for row in first if not row.is_skipped and not row.problem]
        last_heading = header.line if header else headings[-1].line if headings else 0
        has_title = any(not row.is_skipped for row in headings)
        lines = LineReader(sample, sheet.delimiter, is_showdown, has_title)
        above = next((row.cells for row in headings if row.line == last_heading - 1), [])
        titles = with_names_above(names, above) if header and not wanted else names
        read = _reader(titles, lines, held, board, refuses_each_row=args.csv)
        output = _csv_output(sheet, [names, *sample], [*headings, *first]) if args.csv else None
        status, to_terminal = 0, sys.stdout.isatty()
        for row in rows:
            progress.update(not to_terminal)  # there, the answers show the progress
            is_header_again = row.line > last_heading and names and row.cells == names
            if row.is_skipped or row.line <= last_heading or is_header_again:
                if output:
                    output.write(
                        row.cells, new_columns if header and row.line == header.line else ()
                    )
                elif not row.is_skipped:
                    title = quote(sheet.delimiter.join(row.cells).strip())
                    complain(f"line {row.line}: skipped {title} as a heading")
                continue
            try:
                found = answer(_question(row, read))
            except CardError as error:
                if names_columns(row.cells) and is_heading(row.cells):
                    read = _refusal(f"Line {row.line} begins another table: give it its own file")
                status = BAD_INPUT
                progress.clear()
                complain(f"line {row.line}: {error}")
                if output:
                    output.write(row.cells, [*[""] * (len(new_columns) - 1), str(error)])
            else:
                if output:
                    output.write(row.cells, [*found.cells, ""])
                else:
                    print(found.printed(args.json))
            if not sheet.is_whole:  # whoever writes to the pipe may be waiting for this answer
                sys.stdout.flush()
    return status


def _top_rows(sheet: Worksheet, wanted: set[str]) -> tuple[list[WorksheetRow], list[WorksheetRow]]:
    """Return the rows above the first hand, and the first few from it on, or raise."""
    headings: list[WorksheetRow] = []
    for row in sheet.rows:
        is_wanted = wanted and wanted <= set(map(plain_name, row.cells))
        is_title = not row.problem and (is_wanted or is_heading(row.cells))
        if not (row.is_skipped or is_title) or len(headings) == _MOST_HEADINGS:
            more = sheet.sample_size - (0 if sheet.is_whole else row.line)
            return headings, [row, *islice(sheet.rows, max(more, 0))]
        headings.append(row)
    raise ValueError("The file holds no hand")


def _reader(
    header: Cells, lines: LineReader, held: Choice, board: Choice, refuses_each_row: bool
) -> Callable[[Cells], Question]:
    """Return what reads a row. Columns in doubt raise `CardError`: now, or else at each row."""
    if not (header or held or board):
        return lines.read
    columns = columns_of(header, [row for row in lines.sample if len(row) > 1 or held])
    is_by_number = held and all(isinstance(item, int) for item in held)
    try:
        layout = (
            chosen_layout(columns, held, board)
            if held or board
            else named_layout(columns[: len(header)])
        )
        return ColumnReader(layout, 0 if is_by_number else len(header), lines).read
    except CardError as error:
        if not refuses_each_row:
            raise
        return _refusal(str(error))


def _refusal(reason: str) -> Callable[[Cells], Question]:
    def refuse(cells: Cells) -> Question:
        raise CardError(reason)

    return refuse


def _question(row: WorksheetRow, read: Callable[[Cells], Question]) -> Question:
    if row.problem:
        raise CardError(row.problem)
    if any(_UNDECODED in cell for cell in row.cells):
        raise CardError("Some characters are in another encoding: name the file's with --encoding")
    return read(row.cells)._replace(line=row.line)


def _cut(rows: Iterator[WorksheetRow], width: int) -> Iterator[WorksheetRow]:
    return (row._replace(cells=row.cells[:width]) for row in rows)


def _csv_output(
    sheet: Worksheet, sample: Sequence[Cells], top: Sequence[WorksheetRow]
) -> CsvOutput:
    is_ascii = all(cell.isascii() for row in top for cell in row.cells)
    return CsvOutput(sheet.delimiter, max(map(len, sample)), not (sheet.is_plain_utf8 or is_ascii))
