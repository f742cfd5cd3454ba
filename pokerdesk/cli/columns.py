"""Finds the cells of a CSV file that hold the cards: by `--columns`, or by the header's names."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from pokerdesk.cards.notation import (
    MAX_TEXT,
    CardError,
    check_length,
    is_blank,
    is_heading,
    parse_cards,
)
from pokerdesk.cards.notation_tokens import quote
from pokerdesk.text import tr

_DELIMITERS = "\t;|,"
_QUOTED = re.compile(r'"[^"]*"')
_NUMBERS = re.compile(r"([0-9]{1,4})(?:\s*-\s*([0-9]{1,4}))?")
_SUFFIX = r"(?: ?[0-9]+| [a-i])?"
_BOARD = re.compile(rf"(?:board|community|flop|turn|river|公共牌)(?: cards?)?{_SUFFIX}")
_CARDS = re.compile(
    rf"(?:(?:\w+ )*(?:hand|cards?)|hands|baraha|[手底]?牌|hole|pocket|rank|suit){_SUFFIX}"
    r"|[chrs][0-9]+"
)
_NUMBERED = re.compile(r"(\D+?) ?([0-9]{1,2})")
_CELL_ENDS = re.compile(r"[,;|:\t]|\s{2,}")


class Row(NamedTuple):
    """The text of one question in a file."""

    line: int
    cards: str
    board: str = ""
    """What stands in columns that are headed as the board."""


class Columns:
    """Takes the cards out of a file's lines. `choice` is the value of `--columns`, if any."""

    def __init__(self, choice: str | None) -> None:
        self._choice = None if choice is None else _parse_choice(choice)
        self._delimiter = ""
        self._header: list[str] = []
        self._chosen: list[int] = []

    def take_heading(self, line: str) -> bool:
        """Say whether `line`, which is above the first hand, is a title or header, and heed it."""
        delimiter = _delimiter(line)
        header = _cells(line, delimiter)
        while header and not header[-1].strip():
            header.pop()
        names = list(map(_plain, header))
        wanted = {item for item in self._choice or () if isinstance(item, str)}
        is_named = bool(wanted) and wanted <= set(names)
        is_open_cell = len(self._header) > 1 and line.count('"') % 2
        if not is_named and (is_open_cell or not is_heading(line)):
            return False
        found = _card_columns(names) if len(names) > 1 else []
        if is_named or (found and not wanted) or len(self._header) < 2:
            self._delimiter, self._header = delimiter, header
            self._chosen = found if self._choice is None else []
        return True

    def note(self) -> str:
        """Return which columns the header had read, if it has others and none were asked for."""
        if self._choice is not None or not 0 < len(self._chosen) < len(self._header):
            return ""
        names = ", ".join(quote(self._header[column].strip()) for column in self._chosen)
        return tr("reading the cards under {names}; --columns chooses others").format(names=names)

    def row(self, number: int, line: str, following: Iterator[str]) -> Row:
        """Return the cards of `line`, or raise `CardError`; a quoted cell may take `following`."""
        if self._choice is not None and not self._chosen:
            self._chosen = self._resolve(self._choice)
            self._delimiter = self._delimiter if len(self._header) > 1 else _delimiter(line)
        if not self._chosen or self._is_whole(line):
            _refuse_initials(line)
            return Row(number, line)
        cells = _cells(line, self._delimiter, following)
        self._check_shape(cells)
        cards: list[str] = []
        board: list[str] = []
        for column in self._chosen:
            is_board = column < len(self._header) and _BOARD.fullmatch(_plain(self._header[column]))
            if column < len(cells):
                (board if is_board else cards).append(cells[column])
        return Row(number, "\t".join(cards), " ".join(board))

    def advice(self, line: str) -> str:
        """Return how to mend a refused `line` that seems to have more than cards, or ""."""
        cells = _cells(line, _delimiter(line))
        is_mixed = any(map(_count_cards, cells)) or len(self._header) > 1
        has_other = any(not is_blank(cell) and not _count_cards(cell) for cell in cells)
        if self._choice is None and len(cells) > 1 and is_mixed and has_other:
            return tr("if the file has other columns, name those with cards in --columns")
        return ""

    def _resolve(self, choice: Sequence[int | str]) -> list[int]:
        names = list(map(_plain, self._header))
        chosen = []
        for item in choice:
            if isinstance(item, str) and item not in names:
                text = tr("--columns: no header above the first hand has the column {name}")
                raise ValueError(text.format(name=quote(item)))
            chosen += [item] if isinstance(item, int) else _places(names, item)
        return list(dict.fromkeys(chosen))

    def _is_whole(self, line: str) -> bool:
        """Say whether `line` is not laid out as the header is, and has no cell to leave out."""
        if self._choice is not None or line.count('"') % 2:
            return False
        cells = _cells(line, self._delimiter)
        has_only_cards = len(self._chosen) == len(self._header)
        return len(cells) == 1 or (has_only_cards and len(cells) > len(self._header))

    def _check_shape(self, cells: list[str]) -> None:
        if self._choice is not None and all(isinstance(item, int) for item in self._choice):
            return
        if not all(map(is_blank, cells[len(self._header) :])):
            text = tr("There are more cells than the header has: give --columns by number")
            raise CardError(text)
        for column, cell in enumerate(cells):
            if self._choice is None and column not in self._chosen and _count_cards(cell) > 1:
                text = tr("The column {name} has cards too: choose with --columns")
                raise CardError(text.format(name=quote(self._header[column])))


def _parse_choice(choice: str) -> list[int | str]:
    """Return the columns in "hand", "2-6" or "hole,board": numbers from 0, and plain names."""
    items: list[int | str] = []
    for item in choice.split(","):
        match = _NUMBERS.fullmatch(item.strip())
        if match and 1 <= int(match[1]) <= int(match[2] or match[1]) <= MAX_TEXT:
            items += range(int(match[1]) - 1, int(match[2] or match[1]))
        elif match or not _plain(item):
            text = tr("--columns takes names or numbers from 1, such as hand or 2-6, not {text}")
            raise ValueError(text.format(text=quote(choice)))
        else:
            items.append(_plain(item))
    return items


def _card_columns(names: list[str]) -> list[int]:
    """Return the columns headed as cards, or else those numbered as "Karte 1", "Karte 2" are.

    Numbered columns come in the order of their numbers, so that "Hand 2" is the second hand.
    """
    named = [n for n, name in enumerate(names) if _CARDS.fullmatch(name) or _BOARD.fullmatch(name)]
    matches = [_NUMBERED.fullmatch(name) for name in names]
    stems = [match and match[1] for match in matches]
    numbered = [n for n, stem in enumerate(stems) if stem and stems.count(stem) > 1]
    if all(_BOARD.fullmatch(names[column]) for column in named):
        others = [n for n in range(len(names)) if n not in named] if named else []
        named += numbered or others
    held = [n for n in named if not _BOARD.fullmatch(names[n])]
    if len({stems[n] for n in held}) == 1 and len({names[n] for n in held}) == len(held):
        return sorted(named, key=lambda n: int(match[2]) if (match := matches[n]) else n)
    return sorted(named)


def _refuse_initials(line: str) -> None:
    """Raise `CardError` for one card beside a whole hand, as "JD" before five cards is."""
    cells = [cell for cell in _CELL_ENDS.split(line) if not is_blank(cell)]
    if len(cells) == 2:
        name, hand = sorted(cells, key=_count_cards)
        if _count_cards(name) == 1 and _count_cards(hand) >= 5:
            text = tr("{text} may be a card or a name: say which cells are cards with --columns")
            raise CardError(text.format(text=quote(name.strip())))


def _places(names: list[str], name: str) -> list[int]:
    return [column for column, other in enumerate(names) if other == name]


def _plain(name: str) -> str:
    return " ".join(re.sub(r"[_\ufeff]", " ", name).casefold().split())


def _delimiter(line: str) -> str:
    outside = _QUOTED.sub("", line)
    return next((mark for mark in _DELIMITERS if mark in outside), ",")


def _cells(line: str, delimiter: str, following: Iterator[str] | None = None) -> list[str]:
    def continued() -> Iterator[str]:
        text = line
        for more in following or ():
            check_length(text := f"{text} {more}")
            yield f" {more}"

    lines = chain([line], continued())
    return next(csv.reader(lines, delimiter=delimiter, skipinitialspace=True), [])


def _count_cards(text: str) -> int:
    try:
        return len(parse_cards(text))
    except CardError:
        return 0
