"""Pictures of the felts and card backs to choose from, and of a table that wears the choice."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QPoint, QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QLabel, QRadioButton, QWidget

from pokerdesk.cards import Card, Rank, Suit
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr
from pokerdesk.ui.widgets import cards
from pokerdesk.ui.widgets.colours import look_colours
from pokerdesk.ui.widgets.felt.cloth import Cloth
from pokerdesk.ui.widgets.theme import colours, em, is_dark

Paint = Callable[[QPainter, QRectF, str], None]

_RING = 5
"""The room round a swatch for the ring that marks it."""


def paint_felt_swatch(painter: QPainter, box: QRectF, felt: str) -> None:
    """Fill `box` with the colour of the felt named `felt`."""
    look = look_colours(is_dark(), felt)
    painter.setPen(QPen(look.outline, 1))
    painter.setBrush(look.felt)
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)


def paint_back_swatch(painter: QPainter, box: QRectF, design: str) -> None:
    """Fill `box` with the card back named `design`."""
    ratio = painter.device().devicePixelRatio()
    painter.drawPixmap(box.topLeft(), cards.back(box.width(), ratio, design))


class Swatches(QWidget):
    """A row of radio buttons called `name`, one for each value and title of `choices`.

    Each is a picture of `size` that `paint` draws. Arrow keys move.
    """

    chosen = Signal(str)

    def __init__(self, choices: Mapping[str, str], name: str, size: QSize, paint: Paint) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._buttons = {value: _Swatch(value, size, paint) for value in choices}
        group, row = QButtonGroup(self), QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        for value, button in self._buttons.items():
            button.setAccessibleName(choices[value])
            button.setToolTip(choices[value])
            group.addButton(button)
            row.addWidget(button)
        group.buttonToggled.connect(self._toggled)

    def button(self, value: str) -> QWidget:
        """Return the button of `value`."""
        return self._buttons[value]

    def set_value(self, value: str) -> None:
        """Choose `value`."""
        self._buttons[value].setChecked(True)

    def _toggled(self, button: "_Swatch", checked: bool) -> None:
        if checked:
            self.chosen.emit(button.value)


class _Swatch(QRadioButton):
    def __init__(self, value: str, size: QSize, paint: Paint) -> None:
        super().__init__()
        self.value, self._paint = value, paint
        self.setFixedSize(size + QSize(2 * _RING, 2 * _RING))

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, box = colours(), QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isChecked() or self.hasFocus() or self.underMouse():
                ring = look.accent if self.isChecked() else look.border
                painter.setPen(QPen(look.focus if self.hasFocus() else ring, 2.5))
                painter.drawRoundedRect(box.adjusted(1.5, 1.5, -1.5, -1.5), 7, 7)
            self._paint(painter, box.adjusted(_RING, _RING, -_RING, -_RING), self.value)


class TablePreview(QLabel):
    """A small table with the felt, the card back and the deck that `settings` ask for."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings, self._cloth = settings, Cloth(self)
        self.setAccessibleName(tr("Preview of the table"))
        self.setMinimumSize(em(22), em(12))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint some backs beside some faces."""
        width, ratio = em(5), self.devicePixelRatioF()
        four_colour, ranks = self._settings.four_colour, (Rank.QUEEN, Rank.KING, Rank.ACE, Rank.TWO)
        faces = [cards.face(card, width, ratio, four_colour) for card in map(Card, ranks, Suit)]
        with QPainter(self) as painter:
            self._cloth.paint(painter)
            self._paint_row(painter, 0.25, [cards.back(width, ratio)] * 3, 0.2 * width)
            self._paint_row(painter, 0.69, faces, 0.36 * width)

    def _paint_row(self, painter: QPainter, across: float, row: list[QPixmap], step: float) -> None:
        size = row[0].deviceIndependentSize()
        left = across * self.width() - (size.width() + step * (len(row) - 1)) / 2
        for place, pixmap in enumerate(row):
            painter.drawPixmap(
                round(left + place * step), int(self.height() - size.height()) // 2, pixmap
            )
