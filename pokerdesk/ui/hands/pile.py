"""The cards of one place, laid on a patch of felt."""

from PySide6.QtCore import QModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from pokerdesk.models.hands.description import Slot
from pokerdesk.models.hands.desk import Place
from pokerdesk.models.hands.pile import PileModel
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.hands import painting, slots
from pokerdesk.ui.hands.grid import CellGrid
from pokerdesk.ui.widgets import cards
from pokerdesk.ui.widgets.theme import colours, em

_EDGE = 4
_SMALLEST_SLOT = 22
_LARGEST_SLOT = 230


class PileView(CellGrid[Slot]):
    """A row of slots. Choosing a card returns it; choosing an empty slot fills this place next."""

    def __init__(self, session: HandsSession, settings: Settings, place: Place) -> None:
        super().__init__(PileModel(session, place), "")
        self._session = session
        self._settings = settings
        self._place = place
        self.captions = True
        """Whether there is room to raise the cards that make the hand, and to label the rest."""
        self.chosen.connect(self._choose)

    def paint_cell(self, painter: QPainter, box: QRectF, cell: Slot, hovered: bool) -> None:
        """Paint a slot, edging its card while the mouse is over it."""
        slots.paint_slot(painter, box, cell, self._settings.four_colour, self.captions)
        if hovered and cell.card:
            card = slots.card_box(box, cell, self.captions)
            pen = QPen(colours().gold, 2)
            painting.outline_round(painter, card, cards.CORNER * card.width(), pen)

    def paint_focus(self, painter: QPainter, box: QRectF) -> None:
        """Ring the focused slot in a colour that shows on felt."""
        painting.outline_round(painter, box, 7, QPen(colours().felt_text, 2))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Return the current card on Delete or Backspace too."""
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid() and (card := self.cells.cell(index).card):
            self._session.toggle(card)
        else:
            self._session.activate(self._place)


class PileBackground(QWidget):
    """Keeps `pile` in its middle, with the cards as large as fit."""

    def __init__(self, pile: PileView) -> None:
        super().__init__()
        self._pile = pile
        pile.setParent(self)
        pile.cells.modelReset.connect(self._fit)
        pile.cells.modelReset.connect(self.updateGeometry)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        """Return the size that holds the smallest readable cards."""
        return self._row(_SMALLEST_SLOT, 0) + QSize(2 * _EDGE, 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Resize the cards to fit."""
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the felt from a cache, since its gradient is slow to draw."""
        with QPainter(self) as painter:
            painting.draw_themed(painter, QRectF(self.rect()), "felt", painting.paint_felt)

    def width_for(self, height: int) -> int:
        """Return the width at which cards without captions fill `height`."""
        return self._row(_slot_for(height, 0), 0).width() + 2 * _EDGE + 1

    def _row(self, slot: int, margin: int) -> QSize:
        height = cards.height(round(slot * slots.CARD_SHARE)) + margin
        return QSize(slot * self._pile.cells.columnCount(), height)

    def _fit(self) -> None:
        across = (self.width() - 2 * _EDGE) // max(1, self._pile.cells.columnCount())
        self._pile.captions = self.height() >= em(9) and across >= em(3.6)
        margin = slots.caption_height() * self._pile.captions
        box = QRect()
        box.setSize(self._row(max(8, min(across, _slot_for(self.height(), margin))), margin))
        box.moveCenter(self.rect().center())
        self._pile.setGeometry(box)


def _slot_for(height: int, margin: int) -> int:
    """Return the width of the largest slot that fits in `height`, with `margin` for captions."""
    down = (height * (0.94 if margin else 0.9) - margin) / cards.ASPECT / slots.CARD_SHARE
    return min(int(down), _LARGEST_SLOT)
