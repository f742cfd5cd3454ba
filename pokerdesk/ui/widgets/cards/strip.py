"""A few cards to look at, for dialogs and help pages."""

from collections.abc import Iterable
from math import ceil

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from pokerdesk.cards import DECK, Card
from pokerdesk.text import tr
from pokerdesk.ui.widgets.cards.art import CORNER, INDEX
from pokerdesk.ui.widgets.cards.pixmaps import face, height
from pokerdesk.ui.widgets.theme import em

_SHADE = QColor(10, 20, 18, 115)
ROW_STEP = 0.5
"""The share of a card's height that shows above the next row."""


class CardStrip(QLabel):
    """Shows `cards` in a row, and names them to screen readers.

    A card is `size` times the system font wide, and each lies `step` of that to the right of the
    last: over 1 leaves gaps. Short of room, the cards overlap more.
    """

    def __init__(
        self,
        cards: Iterable[Card] = (),
        four_colour: bool = False,
        parent: QWidget | None = None,
        *,
        size: float = 3.8,
        step: float = 0.5,
    ) -> None:
        super().__init__(parent)
        self._four_colour = four_colour
        self._size = size
        self._step = step
        self._per_row = len(DECK)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.set_cards(cards)

    def cards(self) -> tuple[Card, ...]:
        """Return the cards shown."""
        return self._cards

    def lit(self) -> tuple[Card, ...]:
        """Return the cards that are not dimmed."""
        return tuple(card for card in self._cards if card not in self._dimmed)

    def set_cards(self, cards: Iterable[Card], dimmed: Iterable[Card] = ()) -> None:
        """Show `cards` instead, with those that are `dimmed` in shade."""
        self._cards, self._dimmed = tuple(cards), frozenset(dimmed)
        names = (
            tr("{card} (dimmed)").format(card=card.name) if card in self._dimmed else card.name
            for card in self._cards
        )
        self.setAccessibleName(", ".join(names))
        self.updateGeometry()
        self.update()

    def set_size(self, size: float, per_row: int = len(DECK)) -> None:
        """Make each card `size` times the system font wide, with at most `per_row` in a row."""
        if (size, per_row) != (self._size, self._per_row):
            self._size, self._per_row = size, per_row
            self.updateGeometry()

    def set_four_colour(self, four_colour: bool) -> None:
        """Use the four-colour deck, or the usual one."""
        self._four_colour = four_colour
        self.update()

    def sizeHint(self) -> QSize:
        """Return the room for the cards at their full step."""
        return self._room(self._step)

    def minimumSizeHint(self) -> QSize:
        """Return the room in which each card shows only its index."""
        return self._room(min(self._step, INDEX))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the cards from the left."""
        width, (_, columns) = em(self._size), self._grid()
        step = min(self._step * width, (self.width() - width) / max(1, columns - 1))
        top = (self.height() - self._room(self._step).height()) // 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(_SHADE)
            for place, card in enumerate(self._cards):
                pixmap = face(card, width, self.devicePixelRatioF(), self._four_colour)
                row = place // columns
                left = (self.drawn_at(place) - row * columns) * step
                corner = QPoint(int(left), top + int(row * ROW_STEP * height(width)))
                painter.drawPixmap(corner, pixmap)
                if card in self._dimmed:
                    box = QRect(corner, QSize(width, height(width)))
                    painter.drawRoundedRect(box, CORNER * width, CORNER * width)
            if not self.isEnabled():  # one veil, so that no card shows through another
                painter.setOpacity(0.55)
                painter.fillRect(self.rect(), self.palette().base())

    def drawn_at(self, place: int) -> float:
        """Return how many steps from the left the card at `place` lies; a subclass may move it."""
        return place

    def _room(self, step: float) -> QSize:
        width, (rows, columns) = em(self._size), self._grid()
        across = width * (1 + step * (columns - 1)) if self._cards else 0
        return QSize(round(across), round(height(width) * (1 + ROW_STEP * (rows - 1))))

    def _grid(self) -> tuple[int, int]:
        """The rows that the cards need, and how many lie in the longest once they are even."""
        rows = max(ceil(len(self._cards) / self._per_row), 1)
        return rows, ceil(len(self._cards) / rows)
