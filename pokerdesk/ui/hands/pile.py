"""The cards of one place, laid on a patch of felt."""

from PySide6.QtCore import QModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QWidget

from pokerdesk.models.hands.description import Slot
from pokerdesk.models.hands.pile import PileModel
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.models.picker import Place
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.hands import slots
from pokerdesk.ui.hands.sparkles import Sparkles
from pokerdesk.ui.widgets import cards, painting
from pokerdesk.ui.widgets.grid import CellGrid
from pokerdesk.ui.widgets.theme import colours, em

_EDGE = 4
_SMALLEST_SLOT = 22
_LARGEST_SLOT = 260
_LEAST_IN_SIGHT = 0.36
"""Of a card that the next one overlaps."""
_SMALLEST_OVERLAPPED = 62
"""A smaller card's rank fills its width."""
_WORTH_OVERLAPPING = 0.75
"""Cards lie side by side if they can at this share of the size that overlapping would give."""


class PileView(CellGrid[Slot]):
    """A row of slots. Choosing a card returns it; choosing an empty slot fills this place next."""

    def __init__(self, session: HandsSession, settings: Settings, place: Place) -> None:
        super().__init__(PileModel(session, place), "")
        self._session = session
        self._settings = settings
        self._place = place
        self.captions = True
        """Whether there is room to raise the cards that make the hand, and to label the rest."""
        self.pitch = 0
        """The width of a slot whose card is wholly in sight, as the last card is."""
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.chosen.connect(self._choose)
        for signal in (self.cells.dataChanged, self.pointed):  # a card reaches into the next cell
            signal.connect(self._repaint)

    def paint_cell(self, painter: QPainter, box: QRectF, cell: Slot, hovered: bool) -> None:
        """Paint a slot, edging its card while the mouse is over it."""
        slots.paint_slot(painter, box, cell, self._settings.four_colour, self.captions, self.pitch)
        if hovered and cell.card:
            card = slots.card_box(box, cell, self.captions, self.pitch)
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

    def _repaint(self) -> None:
        self.viewport().update()

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid() and (card := self.cells.cell(index).card):
            self._session.toggle(card)
        else:
            self._session.activate(self._place)


class PileBackground(QWidget):
    """Keeps `pile` in its middle, with the cards as high as fit, overlapping if need be."""

    def __init__(self, pile: PileView) -> None:
        super().__init__()
        self._pile = pile
        pile.setParent(self)
        self.sparkles = Sparkles(self)
        pile.cells.modelReset.connect(self._fit)
        pile.cells.dataChanged.connect(self._fit)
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
        count, room = max(1, self._pile.cells.columnCount()), self.width() - 2 * _EDGE
        self._pile.captions = self.height() >= em(9) and room >= em(2.8) * count
        margin = slots.caption_height() * self._pile.captions
        highest = _slot_for(self.height(), margin)
        pitch = min(highest, int(room / (1 + _LEAST_IN_SIGHT * (count - 1))))
        if pitch < _SMALLEST_OVERLAPPED or room // count > _WORTH_OVERLAPPING * pitch:
            pitch = max(8, min(highest, room // count))
        step = min(pitch, (room - pitch) // max(1, count - 1))
        self._pile.pitch = pitch
        cells = self._pile.cells
        row = [cells.cell(cells.index(0, column)) for column in range(cells.columnCount())]
        on_top = max((n for n, slot in enumerate(row) if slot.card or slot.face_down), default=0)
        for column in range(count):
            self._pile.setColumnWidth(column, pitch if column == on_top else step)
        box = QRect(0, 0, pitch + step * (count - 1), self._row(pitch, margin).height())
        box.moveCenter(self.rect().center())
        self._pile.setGeometry(box)


def _slot_for(height: int, margin: int) -> int:
    """Return the width of the largest slot that fits in `height`, with `margin` for captions."""
    down = (height * (0.94 if margin else 0.9) - margin) / cards.ASPECT / slots.CARD_SHARE
    return min(int(down), _LARGEST_SLOT)
