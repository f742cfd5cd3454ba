"""The tab's small displays: plain labels, a place's mark, and the bar of a showdown's chances."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from pokerdesk.models.hands.desk import Place
from pokerdesk.poker.chances import Showdown, percent
from pokerdesk.text import tr
from pokerdesk.ui.hands.painting import fill_round, paint_mark, place_colour
from pokerdesk.ui.theme import colours, em, set_role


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


class EquityBar(QWidget):
    """A bar divided in proportion to Hand A's wins, the ties and Hand B's wins."""

    def __init__(self) -> None:
        super().__init__()
        self._showdown: Showdown | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.hide()

    def set_showdown(self, showdown: Showdown | None) -> None:
        """Show the chances in `showdown`, or nothing."""
        self._showdown = showdown
        self.setVisible(showdown is not None)
        if showdown:
            a, b, tie = (percent(n, showdown.total) for n in (*showdown.wins, showdown.ties))
            text = tr("Hand A wins {a}, Hand B wins {b}, tie {tie}").format(a=a, b=b, tie=tie)
            self.setAccessibleName(text)
            self.setToolTip(text)
            self.update()

    def sizeHint(self) -> QSize:
        """Return room for the two marks and a short bar."""
        return QSize(em(8), em(1.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the bar between the two hands' marks."""
        if self._showdown is None:
            return
        side, (first, second) = self.height(), self._showdown.wins
        left, length = side * 1.25, self.width() - side * 2.5
        shares = (first, self._showdown.ties, second)
        inks = (place_colour(0), colours().disabled, place_colour(1))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_mark(painter, QRectF(0, 0, side, side), 0)
            paint_mark(painter, QRectF(self.width() - side, 0, side, side), 1)
            for share, ink in zip(shares, inks, strict=True):
                width = length * share / self._showdown.total
                if share:
                    fill_round(painter, QRectF(left, side / 4, max(1, width - 2), side / 2), 3, ink)
                left += width
