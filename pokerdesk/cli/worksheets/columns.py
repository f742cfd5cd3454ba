"""Decides which columns of a sheet hold the hands and the board, and never by a guess.

The header only names the columns. Which of them hold cards is seen in the rows below it, so a
header in an unknown language or a wrong encoding can get a file refused, but cannot change an
answer.
"""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pokerdesk.cards.notation import MAX_TEXT, CardError, count_cards
from pokerdesk.cards.notation_tokens import quote
from pokerdesk.cli.worksheets.cells import is_blank, is_meant_as_cards, is_rank, is_suit
from pokerdesk.cli.worksheets.header import Heading, heading_of, plain_name, split_number

HOW_TO_CHOOSE = "choose with --columns, and --board-columns for a board"

Choice = list[int | str]
"""Columns by their numbers from 0, or by their plain names."""

_NUMBERS = re.compile(r"([0-9]{1,4})(?:\s*-\s*([0-9]{1,4}))?")
_MAY_NAME_WORDS = ("hand", "rank", "player", "seat", "dealer", "hero", "villain")
"""Under these names a column may also hold a number, a person's name or a hand's."""


class Column(NamedTuple):
    """One column, with the cells that it has in the sheet's first rows."""

    position: int
    """From 0."""
    title: str
    sample: list[str]
    """Without the blank ones."""

    @property
    def name(self) -> str:
        """The title, as names are compared."""
        return plain_name(self.title)

    @property
    def heading(self) -> Heading:
        """What the title says that it holds."""
        return heading_of(self.name)

    @property
    def size(self) -> int:
        """The most cards that one of its cells has."""
        return max(map(count_cards, self.sample), default=0)

    def mostly(self, test: Callable[[str], object]) -> bool:
        """Say whether it has cells, and at least half of them pass `test`."""
        return bool(self.sample) and 2 * sum(map(bool, map(test, self.sample))) >= len(self.sample)

    def __str__(self) -> str:
        return quote(self.title.strip()) if self.title.strip() else f"column {self.position + 1}"


class Layout(NamedTuple):
    """What each column of a sheet is for."""

    held: list[Column]
    board: list[Column]
    labels: list[Column]
    is_chosen: bool = False
    """Whether the user chose the columns."""


def parse_choice(text: str | None, option: str) -> Choice:
    """Return the columns in "hand", "2-6" or "hole,board", the value of `option`."""
    items: Choice = []
    for item in [] if text is None else text.split(","):
        match = _NUMBERS.fullmatch(item.strip())
        if match and 1 <= int(match[1]) <= int(match[2] or match[1]) <= MAX_TEXT:
            items += range(int(match[1]) - 1, int(match[2] or match[1]))
        elif match or not plain_name(item):
            problem = "takes names or numbers from 1, such as hand or 2-6"
            raise ValueError(f"{option} {problem}, not {quote(text or '')}")
        else:
            items.append(plain_name(item))
    return items


def columns_of(header: Sequence[str], rows: Sequence[Sequence[str]]) -> list[Column]:
    """Return the columns of the sample `rows`, which have the names in `header`."""
    columns: list[Column] = []
    for index in range(max(map(len, [header, *rows]))):
        cells = [row[index] for row in rows if index < len(row) and not is_blank(row[index])]
        column = Column(index, header[index] if index < len(header) else "", cells)
        is_under_merged_cell = columns and not column.name and column.size == columns[-1].size == 1
        if is_under_merged_cell and not columns[-1].heading.is_label:
            column = column._replace(title=columns[-1].title)
        columns.append(column)
    return columns


def chosen_layout(columns: list[Column], held: Choice, board: Choice) -> Layout:
    """Return the layout in which the `held` columns and those of the `board` are read."""
    shared = _find(columns, board)
    others = [column for column in columns if column not in shared]
    own = _find(columns, held) if held else [*filter(_holder_of_cards(others), others)]
    shared += [each for each in own if each.heading is Heading.BOARD and each not in shared]
    own = [column for column in own if column not in shared]
    return Layout(own, shared, [c for c in columns if c not in (*own, *shared)], is_chosen=True)


def named_layout(columns: list[Column]) -> Layout:
    """Return the layout that the names and cells of `columns` agree on, or raise `CardError`."""
    with_cards = [*filter(_holder_of_cards(columns), columns)]
    board = [column for column in with_cards if column.heading is Heading.BOARD]
    held = [column for column in with_cards if column not in board]
    stems = [split_number(column.name)[0] for column in columns if _is_numbered(column)]
    unknown = [
        column
        for column in held
        if column.heading is not Heading.HELD
        and not (_is_numbered(column) and stems.count(split_number(column.name)[0]) > 1)
    ]
    set_aside = [column for column in held if column.heading is Heading.SET_ASIDE]
    doubtful = set_aside or (unknown if len(unknown) < len(held) else [])
    if doubtful and len(held) > 1:
        raise CardError(f"{doubtful[0]} has cards too, but is no hand or board: {HOW_TO_CHOOSE}")
    if unknown:  # they are people's names, so a column between two of them is one more person's
        between = columns[held[0].position : held[-1].position + 1]
        held = [c for c in between if c in held or (c.name and c.heading is Heading.UNKNOWN)]
    return Layout(held, board, [column for column in columns if column not in (*held, *board)])


def _holder_of_cards(columns: list[Column]) -> Callable[[Column], bool]:
    """Return the test of whether one of `columns` is for cards."""
    suits = {column.position for column in columns if column.mostly(is_suit)}
    ranks = {column.position for column in columns if column.mostly(is_rank)}
    halves = {n for suit in suits for rank in ranks if abs(suit - rank) == 1 for n in (suit, rank)}
    has_cards = {
        column.position
        for column in columns
        if column.mostly(is_meant_as_cards) or (column.position in halves and len(halves) >= 4)
    }
    series = {
        split_number(c.name)[0] for c in columns if c.position in has_cards and _is_numbered(c)
    }

    def holds_cards(column: Column) -> bool:
        if column.heading.is_label:
            return column.size > 1 and column.position in has_cards
        stem, number = split_number(column.name)
        if column.position in has_cards or (number is not None and stem in series):
            return True
        if stem in _MAY_NAME_WORDS and has_cards:
            return any(map(is_meant_as_cards, column.sample))
        return column.heading in (Heading.HELD, Heading.BOARD)

    return holds_cards


def _is_numbered(column: Column) -> bool:
    return split_number(column.name)[1] is not None


def _find(columns: list[Column], choice: Choice) -> list[Column]:
    found: dict[int, Column] = {}
    for item in choice:
        if isinstance(item, int):
            found[item] = columns[item] if item < len(columns) else Column(item, "", [])
        elif named := {column.position: column for column in columns if column.name == item}:
            found |= named
        else:
            raise ValueError(f"--columns: no header above the first hand has {quote(item)}")
    return list(found.values())
