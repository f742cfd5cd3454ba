"""Writes the cards in the log in their suits' colours."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from pokerdesk.cards import Suit
from pokerdesk.models.rows_model import Index
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.widgets.cards import suit_colour
from pokerdesk.ui.widgets.theme import colours, em, is_dark

_SUITS = {suit.symbol: suit for suit in Suit}


class SuitColourDelegate(QStyledItemDelegate):
    """Paints each word that ends in a suit's sign in that suit's ink, and other words muted."""

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """Paint the cell at `index`."""
        cell = QStyleOptionViewItem(option)
        self.initStyleOption(cell, index)
        words, cell.text, room = cell.text.split(), "", cell.rect.adjusted(em(0.3), 0, 0, 0)
        cell.widget.style().drawControl(
            QStyle.ControlElement.CE_ItemViewItem, cell, painter, cell.widget
        )
        painter.save()
        painter.setFont(cell.font)
        for word in words:
            suit, four_colour = _SUITS.get(word[-1]), self._settings.four_colour
            painter.setPen(
                colours().muted if suit is None else suit_colour(suit, four_colour, is_dark())
            )
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, word)
            room.adjust(painter.fontMetrics().horizontalAdvance(f"{word} "), 0, 0, 0)
        painter.restore()
