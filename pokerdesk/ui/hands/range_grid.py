"""The grid of starting hands, on which a range is painted."""

from PySide6.QtCore import QEvent, QLineF, QModelIndex, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QRegion
from PySide6.QtWidgets import QTableView

from pokerdesk.models.hands.starting_hands import RangeCell, StartingHandsModel
from pokerdesk.poker.ranges import GRID
from pokerdesk.text import tr
from pokerdesk.ui.widgets.grid import PRESS_KEYS, make_bare_grid
from pokerdesk.ui.widgets.theme import colours, em

_ERASE_KEYS = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
_RADIUS = 3


class RangeGrid(QTableView):
    """Shows `hands`. A stroke that starts on a painted cell erases, and any other paints."""

    painted = Signal()
    """A stroke of the mouse has ended, or a key has painted or erased."""

    def __init__(self, hands: StartingHandsModel) -> None:
        super().__init__()
        self._hands = hands
        self._stroke: tuple[QPointF, bool] | None = None
        """Where the stroke in progress has got to, and whether it paints."""
        self._hovered = QModelIndex()
        self._by_mouse = False
        self.setModel(hands)
        self.setAccessibleName(tr("Starting hands"))
        self.setAccessibleDescription(
            tr("Space adds or removes a hand, and Shift with an arrow key does so to the next.")
        )
        make_bare_grid(self)

    def sizeHint(self) -> QSize:
        """Return a size at which the names are comfortable to read."""
        return QSize(em(2.7), em(2.3)) * len(GRID)

    def minimumSizeHint(self) -> QSize:
        """Return the least size at which the names can be read."""
        return QSize(em(1.9), em(1.4)) * len(GRID)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Begin a stroke. The right button always erases."""
        index = self.indexAt(event.position().toPoint())
        if index.isValid():
            self._by_mouse = True
            self.setCurrentIndex(index)
            is_left = event.button() == Qt.MouseButton.LeftButton
            paints = is_left and not self._hands.is_painted(index)
            self._stroke = event.position(), paints
            self._hands.choose(index, paints)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Take the second click as a click of its own."""
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Carry the stroke over every cell on the way, however fast the mouse moves."""
        self._hover(self.indexAt(event.position().toPoint()))
        if self._stroke:
            start, paints = self._stroke
            self._stroke = event.position(), paints
            line = QLineF(start, event.position())
            steps = 1 + int(line.length() / min(self.rowHeight(0), self.columnWidth(0)) * 1.2)
            for step in range(1, steps + 1):
                if (index := self.indexAt(line.pointAt(step / steps).toPoint())).isValid():
                    self._hands.choose(index, paints)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """End the stroke."""
        if self._stroke:
            self._stroke = None
            self.painted.emit()

    def viewportEvent(self, event: QEvent) -> bool:
        """Ring no cell once the mouse has left."""
        if event.type() == QEvent.Type.Leave:
            self._hover(QModelIndex())
        return super().viewportEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Toggle on Space or Enter and erase on Delete; a move with Shift carries a cell along."""
        self._by_mouse = False
        start = self.currentIndex()
        full = start.isValid() and self._hands.is_painted(start)
        if start.isValid() and event.key() in PRESS_KEYS + _ERASE_KEYS:
            self._hands.choose(start, event.key() in PRESS_KEYS and not full)
            self.painted.emit()
        else:
            super().keyPressEvent(event)
            end = self.currentIndex()
            shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            if shifted and end != start and not event.text():
                self._hands.choose(end, full)
                self.painted.emit()
        self.viewport().update()

    def event(self, event: QEvent) -> bool:
        """Keep the grid's keys from the window's shortcuts, and ring the focus when Tab returns."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            if event.key() in PRESS_KEYS + _ERASE_KEYS:
                event.accept()
        elif event.type() == QEvent.Type.FocusOut:
            self._by_mouse = False
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the cells, with names as large as they have room for."""
        name_font = QFont(self.font())
        fitting = min(self.columnWidth(0) * 0.39, self.rowHeight(0) * 0.55, em(1.3))
        name_font.setPixelSize(max(1, round(fitting)))
        focused = self.currentIndex() if self.hasFocus() and not self._by_mouse else None
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(name_font)
            for row in range(len(GRID)):
                for column in range(len(GRID)):
                    index = self._hands.index(row, column)
                    if (box := self.visualRect(index)).intersects(event.rect()):
                        ring = 2.5 if index == focused else 1 if index == self._hovered else 0
                        _paint(painter, box.adjusted(0, 0, -1, -1), self._hands.cell(index), ring)

    def _hover(self, index: QModelIndex) -> None:
        if index != self._hovered:
            self.update(self._hovered)
            self.update(index)
            self._hovered = index


def _paint(painter: QPainter, box: QRect, cell: RangeCell, ring: float) -> None:
    """Paint `cell` filled from the left as far as it is chosen, in a ring `ring` pixels thick."""
    look, hand = colours(), cell.hand
    paper = look.border if hand.high is hand.low else look.button if hand.suited else look.sunken
    filled = QRegion(box.x(), box.y(), round(box.width() * cell.share), box.height())
    painter.save()
    for part, fill, ink in (
        (QRegion(box) - filled, paper, look.text),
        (filled, look.accent, look.on_accent),
    ):
        if not part.isEmpty():
            painter.setClipRegion(part)
            painter.setOpacity(0.3 if cell.blocked else 1)
            painter.setPen(look.border if fill == paper else fill)
            painter.setBrush(fill)
            painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), _RADIUS, _RADIUS)
            painter.setPen(look.text if cell.blocked else ink)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, hand.name)
    painter.restore()
    if ring:
        painter.setPen(QPen(look.text, ring))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        inset = ring / 2
        edge = QRectF(box).adjusted(inset, inset, -inset, -inset)
        painter.drawRoundedRect(edge, _RADIUS, _RADIUS)
