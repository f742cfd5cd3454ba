"""The tab's small parts: plain labels, a place's mark, and the cross that removes a player."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QLabel, QSizePolicy, QWidget

from pokerdesk.models.picker import Place
from pokerdesk.ui.widgets.painting import fill_round, outline_round, paint_mark
from pokerdesk.ui.widgets.theme import colours, em, set_role


def plain_label(role: str = "") -> QLabel:
    """Return an empty label with the theme's `role`, which never reads its text as markup."""
    label = set_role(QLabel(), role)
    label.setTextFormat(Qt.TextFormat.PlainText)
    return label


class PlaceMark(QWidget):
    """The mark by which the picker and the ranking refer to `place`."""

    def __init__(self, place: Place) -> None:
        super().__init__()
        self._place = place
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        """Return a square as high as a line of text."""
        return QSize(em(1.5), em(1.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the mark."""
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_mark(painter, QRectF(self.rect()), self._place)


class RemoveButton(QAbstractButton):
    """A small cross."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def sizeHint(self) -> QSize:
        """Return a square that is easy to hit."""
        return QSize(em(1.9), em(1.9))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the cross, on a plate while it is pointed at."""
        look, box = colours(), QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.underMouse():
                fill_round(painter, box, 6, look.hover)
            if self.hasFocus():
                outline_round(painter, box, 6, QPen(look.focus, 2))
            painter.setPen(QPen(look.muted, 1.5, c=Qt.PenCapStyle.RoundCap))
            for arm in (QPointF(1, 1) * box.width() / 6, QPointF(1, -1) * box.width() / 6):
                painter.drawLine(box.center() - arm, box.center() + arm)
