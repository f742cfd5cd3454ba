"""A line chart: the chance of winning in a review, and form and rating on the Progress page."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QLabel, QSizePolicy

from pokerdesk.ui.widgets.colours import Colours
from pokerdesk.ui.widgets.theme import colours, em, font

_MOST_POINTS = 250
_Align = Qt.AlignmentFlag


class Chart(QLabel):
    """Plots values left to right, `rows` font sizes high, labelling its axis through `word`."""

    clicked = Signal(int)
    """Carries the number of the value nearest the mouse."""

    def __init__(self, word: Callable[[float], str], rows: float, on_felt: bool = False) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._word, self._rows, self._on_felt = word, rows, on_felt
        self._values: Sequence[float] = ()
        self._low, self._high, self._last = 0.0, 1.0, 0
        self._title = ""
        self._marks: Mapping[int, tuple[str, str]] = {}
        self._cursor: int | None = None

    def plot(
        self, title: str, values: Sequence[float], low: float, high: float, places: int = 0
    ) -> None:
        """Show `values` under `title`, on an axis from `low` to `high`.

        If more are to come, `places` is how many there will be.
        """
        self._last = max(len(values), places) - 1
        self._title, self._values, self._low, self._high = title, values, low, high
        self.setAccessibleName(title)
        self.update()

    def annotate(self, marks: Mapping[int, tuple[str, str]], cursor: int) -> None:
        """Put a sign in a named theme colour on each value of `marks`, and a line at `cursor`."""
        self._marks, self._cursor = marks, cursor
        self.update()

    def sizeHint(self) -> QSize:
        """Return the usual size."""
        return QSize(em(20), em(self._rows))

    def minimumSizeHint(self) -> QSize:
        """Return the same."""
        return self.sizeHint()

    def point(self, number: int) -> QPointF:
        """Return where the value `number` is drawn."""
        return QPointF(self._x(number), self._y(self._values[number]))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Report the value under the mouse."""
        if self._values:
            share = (event.position().x() - self._area.left()) / self._area.width()
            self.clicked.emit(round(min(max(share, 0), 1) * self._last))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Follow a drag."""
        if event.buttons():
            self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the axis, the line and its marks."""
        look, area, scale = self._look, self._area, self._scale
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(look.panel if self._on_felt else look.border)
            painter.setBrush(look.panel)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
            painter.setFont(font(0.92 * scale, bold=True))
            painter.setPen(look.text)
            painter.drawText(
                QRectF(em(0.7), 0, self.width(), em(2 * scale)), _Align.AlignVCenter, self._title
            )
            if not self._values:
                return
            painter.setFont(font(0.85 * scale))
            for value in (self._low, (self._low + self._high) / 2, self._high):
                y = self._y(value)
                painter.setPen(look.border)
                painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
                painter.setPen(look.muted)
                box = QRectF(0, y - em(1), area.left() - em(0.5), em(2))
                painter.drawText(box, _Align.AlignRight | _Align.AlignVCenter, self._word(value))
            self._paint_line(painter)
            self._paint_marks(painter)

    @property
    def _look(self) -> Colours:
        """The window's colours, or those of a panel on the felt."""
        look = colours()
        inks = {"text": look.felt_text, "muted": look.felt_muted, "accent": look.gold}
        on_felt = look._replace(panel=look.felt_edge, border=look.felt, **inks)
        return on_felt if self._on_felt else look

    @property
    def _scale(self) -> float:
        """How much the page has magnified its text."""
        return self.fontInfo().pixelSize() / em()

    @property
    def _area(self) -> QRectF:
        """The plot, with room round it for its title and axis."""
        unit, top = self.fontInfo().pixelSize(), 2.3 if self._title else 0.7
        return QRectF(self.rect()).adjusted(3.8 * unit, top * unit, -unit, -0.9 * unit)

    def _paint_line(self, painter: QPainter) -> None:
        last, look = len(self._values) - 1, self._look
        points = [self.point(n) for n in (*range(0, last, last // _MOST_POINTS + 1), last)]
        floor, wash = self._y(max(self._low, 0)), QColor(look.accent)
        wash.setAlpha(50)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(wash)
        ends = [QPointF(points[-1].x(), floor), QPointF(points[0].x(), floor)]
        painter.drawPolygon(QPolygonF(points + ends))
        painter.setPen(QPen(look.accent, 2))
        painter.drawPolyline(QPolygonF(points))
        painter.setBrush(look.accent)
        painter.drawEllipse(points[-1], 2, 2)

    def _paint_marks(self, painter: QPainter) -> None:
        look, area = colours(), self._area
        if self._cursor is not None:
            x = self._x(self._cursor)
            painter.setPen(QPen(look.text, 1.5))
            painter.drawLine(QPointF(x, area.top() - 3), QPointF(x, area.bottom() + 3))
        painter.setFont(font(0.8 * self._scale, bold=True))
        for number, (sign, colour) in self._marks.items():
            at, radius = self.point(number), em((0.7 if sign else 0.25) * self._scale)
            painter.setPen(look.panel)
            painter.setBrush(getattr(look, colour))
            painter.drawEllipse(at, radius, radius)
            painter.drawText(
                QRectF(at.x() - em(1), at.y() - em(1), em(2), em(2)), _Align.AlignCenter, sign
            )

    def _x(self, number: int) -> float:
        return self._area.left() + self._area.width() * number / max(self._last, 1)

    def _y(self, value: float) -> float:
        area = self._area
        return area.bottom() - area.height() * (value - self._low) / (self._high - self._low)
