"""The tour's map, with a button on each of its tables."""

from collections.abc import Mapping

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QRadialGradient,
    QResizeEvent,
)
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QSizePolicy, QWidget

from pokerdesk.assets import resource
from pokerdesk.coach.tour import MAX_STARS, TABLES, TourTable, is_open
from pokerdesk.text import ngettext, tr
from pokerdesk.ui.big2.tour.art import paint_star
from pokerdesk.ui.widgets.painting import outline_round
from pokerdesk.ui.widgets.portraits import portrait
from pokerdesk.ui.widgets.theme import font

_STOP = QRectF(-75, -125, 150, 185)
"""A table's button round its circle, in the drawing's units. It covers the building too."""
_FACE, _NUMBER = 29, 17
"""The radius of a table that is open, and of one that is not."""
_CORNER = 12


class TableButton(QRadioButton):
    """Table `number` of the tour: its host over its stars or, until it is open, only the number."""

    def __init__(self, table: TourTable, number: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.table, self._number, self.stars, self.is_open = table, number, 0, False
        self.setAccessibleName(table.title)
        self.setToolTip(table.title)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_stars(self, stars: Mapping[str, int]) -> None:
        """Show its part of the `stars`, by a table's identity."""
        self.stars, self.is_open = stars.get(self.table.id, 0), is_open(self.table, stars)
        won = ngettext("{count} star", "{count} stars", self.stars).format(count=self.stars)
        self.setAccessibleDescription(won if self.is_open else tr("Not reached yet"))
        self.update()

    def hitButton(self, point: QPoint) -> bool:
        """Take a click anywhere."""
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint it, in a glow if it is chosen, and a little larger under the pointer."""
        scale = self.width() / _STOP.width()
        radius = (_FACE if self.is_open else _NUMBER) + 2 * self.underMouse()
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.scale(scale, scale)
            painter.translate(-_STOP.topLeft())
            if self.isChecked():
                self._paint_glow(painter, radius)
            painter.setPen(QPen(QColor("#6b4428"), 2))
            painter.setBrush(QColor("#ffd54a" if self.is_open else "#fbeec4"))
            painter.drawEllipse(QPointF(), radius, radius)
            if self.is_open:
                self._paint_host(painter, radius - 4, scale)
            else:
                lettering = font(bold=True)
                lettering.setPixelSize(19)
                painter.setFont(lettering)
                disc = QRectF(-radius, -radius, 2 * radius, 2 * radius)
                painter.drawText(disc, Qt.AlignmentFlag.AlignCenter, str(self._number))

    def _paint_glow(self, painter: QPainter, radius: float) -> None:
        glow = QRadialGradient(QPointF(), radius + 28)
        glow.setStops([(0.55, QColor(255, 255, 255, 210)), (1, QColor(255, 255, 255, 0))])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(glow)
        painter.drawEllipse(QPointF(), radius + 28, radius + 28)
        painter.setBrush(QColor("#1667d9" if self.hasFocus() else "#d6362f"))
        painter.drawEllipse(QPointF(), radius + 6, radius + 6)

    def _paint_host(self, painter: QPainter, radius: float, scale: float) -> None:
        mood = "surprised" if self.stars == MAX_STARS else "calm" if self.stars else "happy"
        size, ratio = round(2 * radius * scale), self.devicePixelRatioF()
        face = portrait(self.table.opponents[0], size, ratio, mood)
        painter.drawPixmap(QRectF(-radius, -radius, 2 * radius, 2 * radius), face, face.rect())
        for place in range(MAX_STARS):
            centre = QPointF(25 * (place - 1), radius + 13 - 7 * abs(place - 1))
            paint_star(painter, centre, 14, place < self.stars)


class TourMap(QWidget):
    """The islands, in a sea that fills whatever room is left. Arrow keys move among the tables."""

    chosen = Signal(object)
    """Carries a `TourTable`."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("The map"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._drawing = QSvgRenderer(resource("tour/map.svg").read_bytes())
        self._islands, self._picture = self._drawing.viewBoxF(), QPixmap()
        self.buttons = {t.id: TableButton(t, number, self) for number, t in enumerate(TABLES, 1)}
        group = QButtonGroup(self)
        for button in self.buttons.values():
            group.addButton(button)
        group.buttonToggled.connect(self._toggled)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keep the islands whole and in the middle, with each button on its place."""
        islands = self._islands
        scale = max(min(self.width() / islands.width(), self.height() / islands.height()), 0.01)
        view = QRectF(0, 0, self.width() / scale, self.height() / scale)
        view.moveCenter(islands.center())
        self._drawing.setViewBox(view)
        self._picture = QPixmap()
        for name, button in self.buttons.items():
            centre = self._drawing.boundsOnElement(f"{name}-stop").center()
            stop = _STOP.translated(centre - view.topLeft())
            button.setGeometry(QRectF(stop.topLeft() * scale, stop.size() * scale).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the map in a frame."""
        ratio, box = self.devicePixelRatioF(), QRectF(self.rect())
        if self._picture.size() != (pixels := QSize(self.size() * ratio)):
            self._picture = QPixmap(pixels)
            with QPainter(self._picture) as painter:
                self._drawing.render(painter)
            self._picture.setDevicePixelRatio(ratio)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._picture)
            painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), _CORNER, _CORNER)
            outline_round(painter, box, _CORNER, QPen(QColor("#f3dfae"), 3))

    def _toggled(self, button: TableButton, is_checked: bool) -> None:
        if is_checked:
            self.chosen.emit(button.table)
