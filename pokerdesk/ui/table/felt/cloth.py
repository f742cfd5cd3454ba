"""The table's cloth: the chosen felt, with its grain, an emblem and a wooden rim."""

from functools import cache
from random import Random

from PySide6.QtCore import QEvent, QObject, QPointF, QRect, QRectF, QSize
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
from pokerdesk.ui.cards import draw_suit
from pokerdesk.ui.colours import Colours
from pokerdesk.ui.theme import colours

RIM = 7
"""How far the rim reaches in from each edge, in logical pixels."""
_RIM_RADIUS = 14
_GRAIN_TILE = 128


class Cloth(QObject):
    """The background of `widget`, which follows its size and the felt.

    Its picture is as large as the window, so it is kept only while `widget` is shown.
    """

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget = widget
        self.picture = QPixmap()
        self._painted_for: object = None
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Drop the picture when the widget is hidden."""
        if event.type() == QEvent.Type.Hide:
            self._painted_for, self.picture = None, QPixmap()
        return False

    def paint(self, painter: QPainter, middle: QRect | None = None) -> None:
        """Cover the widget, with the emblem in `middle` if given."""
        wanted = self._widget.size(), self._widget.devicePixelRatioF(), middle, colours()
        if wanted != self._painted_for:
            self.picture = QPixmap()  # or both would be in memory at once
            self._painted_for, self.picture = wanted, paint_cloth(*wanted)
        painter.drawPixmap(0, 0, self.picture)


def paint_cloth(
    size: QSize, ratio: float, middle: QRect | None = None, look: Colours | None = None
) -> QPixmap:
    """Return cloth of `size` for a pixel `ratio`, in the chosen felt or that of `look`.

    The light and the emblem fall on `middle`, where the plays go. Without one there is no emblem.
    """
    look, cloth = look or colours(), QPixmap(size * ratio)
    cloth.setDevicePixelRatio(ratio)
    cloth.fill(look.felt_edge)
    whole = QRectF(0, 0, size.width(), size.height())
    lit = QPointF(QRectF(middle).center().x(), middle.bottom()) if middle else whole.center()
    glow = QRadialGradient(lit, 0.72 * max(size.width(), size.height()))
    glow.setStops([(0, look.felt.lighter(112)), (0.45, look.felt), (1, look.felt_edge)])
    with QPainter(cloth) as painter:
        painter.fillRect(whole, glow)
        painter.fillRect(whole, _grain())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if middle:
            _paint_emblem(painter, QRectF(middle))
        _paint_rim(painter, whole)
    return cloth


@cache
def _grain() -> QImage:
    """Return a tile of faint light and dark specks, which also hide the gradient's bands."""
    side = _GRAIN_TILE
    specks = Random(0).randbytes(side * side)
    tile = QImage(specks, side, side, side, QImage.Format.Format_Indexed8)
    shades = [(255, alpha // 26) for alpha in range(128)] + [(0, a // 9) for a in range(128)]
    tile.setColorTable([QColor(grey, grey, grey, alpha).rgba() for grey, alpha in shades])
    return tile.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _paint_emblem(painter: QPainter, middle: QRectF) -> None:
    centre, tall, faint = middle.center(), middle.height(), QColor(255, 255, 255, 20)
    painter.setPen(QPen(faint, 2))
    painter.drawEllipse(centre, 0.47 * tall, 0.47 * tall)
    pip = 0.24 * tall
    for suit, (x, y) in zip(Suit, ((-1, 0), (0, 1), (1, 0), (0, -1)), strict=True):
        corner = centre + QPointF(x - 0.5, y - 0.5) * pip
        draw_suit(painter, suit, QRectF(corner.x(), corner.y(), pip, pip), faint)


def _paint_rim(painter: QPainter, whole: QRectF) -> None:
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
