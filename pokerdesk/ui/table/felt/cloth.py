"""The table's cloth, painted once for each size."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QRadialGradient

from pokerdesk.cards import Suit
from pokerdesk.ui.cards import draw_suit
from pokerdesk.ui.theme import colours


def paint_cloth(size: QSize, ratio: float, middle: QRect) -> QPixmap:
    """Return felt of `size` for a pixel `ratio`, with an emblem where the plays go, in `middle`."""
    look, cloth = colours(), QPixmap(size * ratio)
    cloth.setDevicePixelRatio(ratio)
    cloth.fill(look.felt_edge)
    centre, tall = QRectF(middle).center(), middle.height()
    glow = QRadialGradient(centre + QPointF(0, tall / 2), 0.72 * max(size.width(), size.height()))
    glow.setStops([(0, look.felt.lighter(112)), (0.45, look.felt), (1, look.felt_edge)])
    with QPainter(cloth) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(QRectF(0, 0, size.width() + 1, size.height() + 1), glow)
        faint = QColor(255, 255, 255, 20)
        painter.setPen(QPen(faint, 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(centre, 0.47 * tall, 0.47 * tall)
        pip = 0.24 * tall
        for suit, (x, y) in zip(Suit, ((-1, 0), (0, 1), (1, 0), (0, -1)), strict=True):
            corner = centre + QPointF(x - 0.5, y - 0.5) * pip
            draw_suit(painter, suit, QRectF(corner.x(), corner.y(), pip, pip), faint)
    return cloth
