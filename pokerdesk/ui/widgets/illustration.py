"""Example cards side by side, each over its caption and the reckoning of its points."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from pokerdesk.big2.explain import Figure
from pokerdesk.big2.reckoning import ScoreLine
from pokerdesk.ui.widgets.cards import CardStrip
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em, font

_Align = Qt.AlignmentFlag


class Illustration(QFrame):
    """Shows `figures`, with cards that are `size` times the system font wide, `step` apart."""

    def __init__(
        self, figures: Sequence[Figure], four_colour: bool, size: float, step: float = 0.34
    ) -> None:
        super().__init__()
        self.figures = figures
        row = QHBoxLayout(self)
        row.setContentsMargins(em(0.6), em(0.6), em(0.6), em(0.4))
        row.setSpacing(em(1.2))
        for figure in figures:
            caption = text(figure.caption)
            caption.setFont(font(0.92))
            caption.setAlignment(_Align.AlignCenter)
            if not figure.cards:
                row.addWidget(caption)
                continue
            strip = CardStrip((), four_colour, size=size, step=step)
            strip.set_cards(figure.cards, figure.dimmed)
            strip.setAccessibleDescription(figure.caption)
            strip.setEnabled(figure.allowed)
            column = QVBoxLayout()
            column.setSpacing(em(0.2))
            column.addWidget(strip, 0, _Align.AlignHCenter)
            if figure.caption:
                column.addWidget(caption)
            if figure.note:
                note = text(figure.note, "caption")
                note.setAlignment(_Align.AlignCenter)
                column.addWidget(note)
            if figure.lines:
                column.addWidget(_reckoning(figure.lines), 1, _Align.AlignHCenter)
            else:
                column.addStretch()
            row.addLayout(column, 1)


def _reckoning(lines: Sequence[ScoreLine]) -> QWidget:
    """Return `lines` as a sum, with the last in bold at its foot."""
    sheet = QWidget()
    grid = QGridLayout(sheet)
    grid.setContentsMargins(0, em(0.2), 0, 0)
    grid.setVerticalSpacing(0)
    grid.setHorizontalSpacing(em(1))
    grid.setRowStretch(len(lines) - 1, 1)
    for row, line in enumerate(lines):
        for column, side in enumerate((_Align.AlignLeft, _Align.AlignRight)):
            label = QLabel(line[column], alignment=side | _Align.AlignBottom)
            label.setFont(font(0.92, bold=row == len(lines) - 1))
            grid.addWidget(label, row, column)
    return sheet
