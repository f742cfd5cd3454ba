"""Turns a sheet's rows into questions: whose row it is, each seat's cards, and the board."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pokerdesk.cards.hand_lists import check_player_name, marked_hands, read_side, split_versus
from pokerdesk.cards.notation import CardError, count_cards
from pokerdesk.cards.notation_tokens import quote
from pokerdesk.cli.answer import Question
from pokerdesk.cli.worksheets.cells import (
    has_a_card,
    is_blank,
    is_empty_seat,
    is_meant_as_cards,
    is_only_marks,
    is_rank,
    is_suit,
)
from pokerdesk.cli.worksheets.columns import HOW_TO_CHOOSE, Column, Layout
from pokerdesk.cli.worksheets.header import Heading
from pokerdesk.cli.worksheets.seats import columns_by_seat, seat_title
from pokerdesk.poker.hand import SIZES
from pokerdesk.poker.rankings import HAND_SIZE

_INITIALS = re.compile(r"\s*[A-Z0-9][A-Z]\s*")
_EMPTY_CELL = "An empty cell leaves in doubt whose cards follow it"

Cells = Sequence[str]


class LineReader(NamedTuple):
    """Reads rows that no header names. Any words and numbers before the cards are a row's name."""

    sample: Sequence[Cells]
    """The sheet's first rows."""
    delimiter: str
    is_showdown: bool
    """Whether a row holds several hands."""
    has_title: bool

    def read(self, cells: Cells) -> Question:
        """Return the question in the `cells` of a row, or raise `CardError`."""
        with_cards = [n for n in range(len(cells)) if _is_for_cards(cells, n)]
        if not with_cards:
            if len(cells) == 1:
                return Question(cells)  # the reader of cards says what is wrong with it
            raise _no_hand(cells)
        start, end = with_cards[0], max(n for n, cell in enumerate(cells) if not is_blank(cell))
        if len(with_cards) == 1 and not self.is_showdown and count_cards(cells[start]) > 1:
            end = start
        name = check_player_name(_joined(cells[:start]) or _joined(cells[end + 1 :])).rstrip(":")
        _refuse_marks(cells[start : end + 1])
        self._refuse_label_as_card(cells, start, end)
        while self.is_showdown and start and self._is_empty_seat(cells, start - 1):
            start -= 1
        seats = [None if is_blank(cell) else cell for cell in cells[start : end + 1]]
        if self.is_showdown and None in seats:
            if any(cell and count_cards(cell) == 1 for cell in seats):
                raise CardError(_EMPTY_CELL)
            return Question(seats, name=name)
        text = self.delimiter.join(filter(None, seats))
        if self.is_showdown and (name or self.has_title or not count_cards(text)):
            _refuse_one_hand_against_itself(text)
        return Question([text], name=name)

    def _column(self, index: int, rows: Sequence[Cells]) -> Column:
        cells = (row[index] for row in rows if index < len(row))
        return Column(index, "", [cell for cell in cells if not is_blank(cell)])

    def _is_empty_seat(self, cells: Cells, index: int) -> bool:
        """Say whether a cell before the cards is a seat, rather than a name or a sheet's margin."""
        others = self._column(index, self.sample)
        return is_blank(cells[index]) and (others.mostly(count_cards) or len(self.sample) == 1)

    def _refuse_label_as_card(self, cells: Cells, start: int, end: int) -> None:
        """Raise `CardError` if the first or the last of a row's cards may be someone's initials."""
        alike = [row for row in self.sample if len(row) == len(cells)] or [cells]
        cards = cells[start : end + 1]
        for index in (start, end) if end > start else ():
            column = self._column(index, alike)
            is_among_labels = column.mostly(_is_label)
            if count_cards(cell := cells[index]) == 1 and (
                is_among_labels or _may_be_initials(cell, column, cards)
            ):
                raise CardError(f"{quote(cell.strip())} may be a card or a label: {HOW_TO_CHOOSE}")


class ColumnReader:
    """Reads rows by the `layout` of a sheet, whose header has `width` cells; 0 allows any number.

    `lines` reads a row that is one cell. Raises `CardError` if the seats are in doubt.
    """

    def __init__(self, layout: Layout, width: int, lines: LineReader) -> None:
        self._layout, self._width, self._lines = layout, width, lines
        self._seats = columns_by_seat(layout, lines.is_showdown)
        numbered = enumerate(self._seats, 1) if len(self._seats) > 1 else ()
        self._titles = [seat_title(number, columns) for number, columns in numbered]
        first = min((column.position for column in layout.held), default=0)
        self._names = (
            [column for column in layout.labels if column.heading is Heading.NAME]
            or [column for column in layout.labels if column.position < first]
            or [column for column in layout.labels if column.heading is Heading.NUMBER]
        )

    def read(self, cells: Cells) -> Question:
        """Return the question in the `cells` of a row, or raise `CardError`."""
        layout = self._layout
        if len(cells) == 1 and not layout.is_chosen and is_meant_as_cards(cells[0]):
            return self._lines.read(cells)
        if self._width and not all(map(is_blank, cells[self._width :])):
            raise CardError("There are more cells than the header has: give --columns by number")

        def under(columns: Sequence[Column]) -> list[str]:
            return [
                cells[column.position] if column.position < len(cells) else "" for column in columns
            ]

        if not layout.is_chosen:
            for column, cell in zip(layout.labels, under(layout.labels), strict=True):
                _refuse_cards_as_label(column, cell)
            for seat in self._seats:
                _refuse_merged_hands(under(seat))
        _refuse_marks(under([*layout.held, *layout.board]))
        texts = (_joined(under(seat)) for seat in self._seats)
        hands = [None if is_empty_seat(text) else text for text in texts]
        if not any(map(_may_hold_cards, filter(None, hands))):
            raise _no_hand(cells)
        if len(hands) == 1 and self._lines.is_showdown:
            blanks = [*map(is_blank, under(self._seats[0]))]
            if blanks != sorted(blanks):
                raise CardError(_EMPTY_CELL)
            _refuse_one_hand_against_itself(hands[0] or "")
        board, names = _joined(under(layout.board)), under(self._names)
        if len(names) == len(hands) > 1 and all(c.heading is Heading.NAME for c in self._names):
            return Question(hands, board, titles=[name.strip() for name in names])
        return Question(hands, board, _joined(names), titles=self._titles)


def _joined(cells: Cells) -> str:
    return " ".join(cell.strip() for cell in cells if not is_blank(cell))


def _may_hold_cards(cell: str) -> bool:
    return is_meant_as_cards(cell) or has_a_card(cell)


def _is_label(cell: str) -> bool:
    return not (_may_hold_cards(cell) or is_rank(cell) or is_suit(cell))


def _is_for_cards(cells: Cells, index: int) -> bool:
    """Say whether a cell may hold cards, or is half of one whose other half is in the next."""
    cell, following = [*cells[index : index + 2], ""][:2]
    is_half = not count_cards(following) and count_cards(f"{cell} {following}")
    return not is_blank(cell) and bool(_may_hold_cards(cell) or is_half)


def _may_be_initials(cell: str, column: Column, row: Cells) -> bool:
    """Say whether `cell` of `column` is two capitals, beside enough single cards for a hand."""
    if not HAND_SIZE < len(row) <= max(SIZES) or not _INITIALS.fullmatch(cell):
        return False
    is_alone_in_capitals = sum(other.isupper() for other in row) == 1
    are_all_initials = all(each.strip().isalpha() and each.isupper() for each in column.sample)
    is_sixth_card = len(row) == HAND_SIZE + 1 and are_all_initials
    return is_alone_in_capitals or is_sixth_card


def _refuse_cards_as_label(column: Column, cell: str) -> None:
    fewest = 2 if column.heading.is_label else 1
    if count_cards(cell) >= fewest:
        raise CardError(f"{quote(cell.strip())} under {column} may be cards too: {HOW_TO_CHOOSE}")


def _refuse_marks(cells: Cells) -> None:
    if mark := next(filter(is_only_marks, cells), ""):
        raise CardError(f"A cell has only the mark {mark.strip()[:5]!r}: write its cards out")


def _refuse_merged_hands(cells: Cells) -> None:
    filled = [cell for cell in cells if not is_blank(cell)]
    if len(filled) > 1 and any(count_cards(cell) > 1 for cell in filled):
        listed = " and ".join(quote(cell.strip()) for cell in filled[:2])
        raise CardError(f"{listed} may be different hands: use compare, or {HOW_TO_CHOOSE}")


def _refuse_one_hand_against_itself(text: str) -> None:
    """Raise `CardError` for one person's undivided cards, if they are a hand by themselves."""
    if len(sides := split_versus(text)) == 1:
        written = read_side(sides[0]).written
        if len(written) in SIZES and not marked_hands(written):
            raise CardError('This may be one hand, for classify; for several, write "A vs B"')


def _no_hand(cells: Cells) -> CardError:
    return CardError(f"The row {quote(_joined(cells))} has no hand")
