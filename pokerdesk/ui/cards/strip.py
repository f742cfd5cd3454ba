"""A few cards to look at, for dialogs and help pages."""

from collections.abc import Iterable

from PySide6.QtCore import QPoint, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from pokerdesk.cards import Card
from pokerdesk.ui.cards.art import INDEX
from pokerdesk.ui.cards.pixmaps import face, height
from pokerdesk.ui.theme import em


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
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.set_cards(cards)

    def cards(self) -> tuple[Card, ...]:
        """Return the cards shown."""
        return self._cards

    def set_cards(self, cards: Iterable[Card]) -> None:
        """Show `cards` instead."""
        self._cards = tuple(cards)
        self.setAccessibleName(", ".join(card.name for card in self._cards))
        self.updateGeometry()
        self.update()

    def set_size(self, size: float) -> None:
        """Make each card `size` times the system font wide."""
        if size != self._size:
            self._size = size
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
        width = em(self._size)
        step = min(self._step * width, (self.width() - width) / max(1, len(self._cards) - 1))
        top = (self.height() - height(width)) // 2
        with QPainter(self) as painter:
            for place, card in enumerate(self._cards):
                pixmap = face(card, width, self.devicePixelRatioF(), self._four_colour)
                painter.drawPixmap(QPoint(int(place * step), top), pixmap)
            if not self.isEnabled():  # one veil, so that no card shows through another
                painter.setOpacity(0.55)
                painter.fillRect(self.rect(), self.palette().base())

    def _room(self, step: float) -> QSize:
        width = em(self._size)
        across = width * (1 + step * (len(self._cards) - 1)) if self._cards else 0
        return QSize(round(across), height(width))
