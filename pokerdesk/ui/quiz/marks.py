"""The quiz's ticks and crosses: on its buttons, and in a row for the round."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QLabel

from pokerdesk.text import tr
from pokerdesk.ui.widgets.theme import colours, em, font

_TICK = [[(0.28, 0.52), (0.44, 0.68), (0.72, 0.35)]]
_CROSS = [[(0.33, 0.33), (0.67, 0.67)], [(0.33, 0.67), (0.67, 0.33)]]
_STEP = 1.3


class RoundMarks(QLabel):
    """A tick or a cross for each answer, and a ring for each to come, `size` ems wide."""

    def __init__(self, size: float) -> None:
        super().__init__()
        self._size = size
        self.set_marks([], 0, None)

    def set_marks(self, marks: Sequence[bool], total: int, current: int | None) -> None:
        """Show the `marks` so far of `total` questions, of which index `current` is in view."""
        self._marks, self._total, self._current = marks, total, current
        text = tr("{right} right, {wrong} wrong, {left} to go")
        right, left = sum(marks), total - len(marks)
        self.setAccessibleName(text.format(right=right, wrong=len(marks) - right, left=left))
        side = em(self._size)
        self.setFixedSize(QSize(round(side * (1 + _STEP * max(0, total - 1))) + 1, side))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the marks from the left."""
        side, look = em(self._size), colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number in range(self._total):
                box = QRectF(number * side * _STEP, 0, side, side)
                if number < len(self._marks):
                    _draw_mark(painter, box, self._marks[number])
                else:
                    painter.setPen(QPen(look.accent if number == self._current else look.border, 2))
                    painter.setBrush(look.accent_soft if number == self._current else look.sunken)
                    painter.drawEllipse(box.adjusted(1, 1, -1, -1))


def answer_icon_size() -> QSize:
    """Return the size of `answer_icon`, which includes a gap before the button's text."""
    return QSize(em(2), em(1.6))


def answer_icon(key: int, mark: bool | None, ratio: float) -> QIcon:
    """Return an answer's `mark`, or without one the number `key` that chooses it."""
    side, look = answer_icon_size().height(), colours()
    pixmap = QPixmap(answer_icon_size() * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    box = QRectF(0, 0, side, side)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if mark is None:
            painter.setPen(look.outline)
            painter.drawRoundedRect(box.adjusted(1.5, 1.5, -1.5, -1.5), 4, 4)
            painter.setFont(font(0.92))
            painter.setPen(look.muted)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(key))
        else:
            _draw_mark(painter, box, mark)
    icon = QIcon(pixmap)
    if mark is not None:
        icon.addPixmap(pixmap, QIcon.Mode.Disabled)
    return icon


def _draw_mark(painter: QPainter, box: QRectF, right: bool) -> None:
    look = colours()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(look.good if right else look.bad)
    painter.drawEllipse(box)
    pen = QPen(look.on_accent, box.width() / 9)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    for line in _TICK if right else _CROSS:
        painter.drawPolyline([box.topLeft() + QPointF(*point) * box.width() for point in line])
