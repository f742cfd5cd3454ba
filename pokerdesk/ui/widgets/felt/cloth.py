"""The table's cloth: the chosen felt, with its grain, an emblem and a wooden rim."""

from collections.abc import Callable
from functools import cache, partial
from random import Random

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QRadialGradient,
)
from PySide6.QtWidgets import QWidget

from pokerdesk.cards import Suit
from pokerdesk.ui.widgets.cards import draw_suit
from pokerdesk.ui.widgets.colours import Colours
from pokerdesk.ui.widgets.theme import colours

RIM = 7
"""How far the rim reaches in from each edge, in logical pixels."""
_RIM_RADIUS = 14
_GRAIN_TILE = 128
_EDGE = 20
"""How far the rim's shadow reaches in, at a corner."""
_COARSE = 4
"""The light changes so slowly that one of its pixels serves for so many, each way."""


class Cloth:
    """The background of `widget`, which follows its size and the felt."""

    def __init__(self, widget: QWidget) -> None:
        self._widget = widget
        self._layers: _Layers | None = None
        self._made_for: object = None

    def paint(self, painter: QPainter, middle: QRect | None = None) -> None:
        """Cover the widget. The light and the emblem fall on any `middle`, where the plays go."""
        wanted = self._widget.size(), self._widget.devicePixelRatioF(), middle, colours()
        if not self._layers or wanted != self._made_for:
            self._made_for, self._layers = wanted, _Layers(*wanted)
        self._layers.paint(painter)


class _Layers:
    """Cloth as small pictures, which take a sixth of the memory of one as large as the window."""

    def __init__(self, size: QSize, ratio: float, middle: QRect | None, look: Colours) -> None:
        whole = self._whole = QRect(QPoint(), size)
        lit = QPoint(middle.center().x(), middle.bottom()) if middle else whole.center()
        glow = QRadialGradient(lit / _COARSE, 0.72 * max(size.width(), size.height()) / _COARSE)
        glow.setStops([(0, look.felt.lighter(112)), (0.45, look.felt), (1, look.felt_edge)])
        self._glow = QPixmap(size / _COARSE + QSize(1, 1))
        with QPainter(self._glow) as painter:
            painter.fillRect(self._glow.rect(), glow)
        wide, tall = size.width(), size.height()
        edges = [QRect(0, top, wide, _EDGE) for top in (0, tall - _EDGE)]
        edges += [QRect(left, _EDGE, _EDGE, tall - 2 * _EDGE) for left in (0, wide - _EDGE)]
        self._parts = [
            (edge, _picture(edge, ratio, partial(_paint_rim, QRectF(whole))))
            for edge in edges
            if edge.isValid()
        ]
        if middle:
            square = middle.adjusted(0, 0, middle.height() - middle.width(), 0)
            square.moveCenter(middle.center())
            self._parts.append(
                (square, _picture(square, ratio, partial(_paint_emblem, QRectF(square))))
            )

    def paint(self, painter: QPainter) -> None:
        painter.drawPixmap(self._whole, self._glow)
        painter.fillRect(self._whole, _grain())
        for place, picture in self._parts:
            painter.drawPixmap(place.topLeft(), picture)


def _picture(area: QRect, ratio: float, paint: Callable[[QPainter], None]) -> QPixmap:
    """Return the `area` of what `paint` paints, for a pixel `ratio`."""
    picture = QPixmap(area.size() * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-area.topLeft())
        paint(painter)
    return picture


@cache
def _grain() -> QImage:
    """Return a tile of faint light and dark specks, which also hide the gradient's bands."""
    side = _GRAIN_TILE
    specks = Random(0).randbytes(side * side)
    tile = QImage(specks, side, side, side, QImage.Format.Format_Indexed8)
    shades = [(255, alpha // 26) for alpha in range(128)] + [(0, a // 9) for a in range(128)]
    tile.setColorTable([QColor(grey, grey, grey, alpha).rgba() for grey, alpha in shades])
    return tile.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _paint_emblem(middle: QRectF, painter: QPainter) -> None:
    centre, tall, faint = middle.center(), middle.height(), QColor(255, 255, 255, 20)
    painter.setPen(QPen(faint, 2))
    painter.drawEllipse(centre, 0.47 * tall, 0.47 * tall)
    pip = 0.24 * tall
    for suit, (x, y) in zip(Suit, ((-1, 0), (0, 1), (1, 0), (0, -1)), strict=True):
        corner = centre + QPointF(x - 0.5, y - 0.5) * pip
        draw_suit(painter, suit, QRectF(corner.x(), corner.y(), pip, pip), faint)


def _paint_rim(whole: QRectF, painter: QPainter) -> None:
    inside, rim = QPainterPath(), QPainterPath()
    inside.addRoundedRect(whole.adjusted(RIM, RIM, -RIM, -RIM), _RIM_RADIUS, _RIM_RADIUS)
    for reach in (4, 9, 14):  # the rim's shadow on the felt
        painter.strokePath(inside, QPen(QColor(0, 0, 0, 22), reach))
    rim.addRect(whole.adjusted(0, 0, 1, 1))
    rim.addPath(inside)
    wood = QLinearGradient(whole.topLeft(), whole.bottomRight())
    wood.setStops([(0, QColor("#6b4428")), (0.5, QColor("#4c2e1a")), (1, QColor("#5e3a22"))])
    painter.fillPath(rim, wood)
    painter.strokePath(inside, QPen(QColor(226, 186, 112, 150), 1))
