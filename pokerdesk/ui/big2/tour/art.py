"""Paints the tour's stars and rewards."""

from cmath import rect
from functools import cache
from math import pi

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QRadialGradient
from PySide6.QtSvg import QSvgRenderer

from pokerdesk.assets import resource
from pokerdesk.cards import Suit
from pokerdesk.models.big2.tour.rewards import Reward
from pokerdesk.ui.widgets import cards
from pokerdesk.ui.widgets.colours import look_colours
from pokerdesk.ui.widgets.theme import colours, is_dark


@cache
def _trophy(name: str) -> QSvgRenderer:
    renderer = QSvgRenderer(resource(f"tour/trophy-{name}.svg").read_bytes())
    renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    return renderer


def paint_star(painter: QPainter, centre: QPointF, radius: float, is_won: bool) -> None:
    """Paint a gold star in two shades, or the outline of one that is not won."""
    corners = (rect(radius * (0.5 if n % 2 else 0.95), pi * (n / 5 - 0.5)) for n in range(10))
    tips = [centre + QPointF(corner.real, corner.imag) for corner in corners]
    edge = QColor("#8a5700" if is_won else "#f3dfae")
    painter.setPen(QPen(edge, max(radius / 16, 1.5), j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(QColor("#ffdf6b") if is_won else colours().felt_edge.darker(125))
    painter.drawPolygon(tips)
    if is_won:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("#f2b731"))
        for tip, notch in zip(tips[::2], tips[1::2], strict=True):
            painter.drawPolygon([centre, tip, notch])


def paint_reward(painter: QPainter, box: QRectF, reward: Reward) -> None:
    """Paint `reward` as large as fits in the middle of `box`."""
    side = min(box.width(), box.height())
    place = QRectF(0, 0, side / cards.ASPECT if reward.kind == "card_back" else side, side)
    place.moveCenter(box.center())
    if reward.kind == "trophy":
        _trophy(reward.name).render(painter, place)
    elif reward.kind == "card_back":
        ratio = painter.device().devicePixelRatio()
        painter.drawPixmap(place.topLeft().toPoint(), cards.back(place.width(), ratio, reward.name))
    else:
        _paint_table(painter, place.adjusted(0, 0.12 * side, 0, -0.12 * side), reward.name)


def _paint_table(painter: QPainter, box: QRectF, felt: str) -> None:
    look, rim = look_colours(is_dark(), felt), box.width() / 14
    light = QRadialGradient(box.center(), 0.7 * box.width())
    light.setStops([(0, look.felt.lighter(130)), (1, look.felt)])
    painter.setPen(QPen(QColor("#c89454"), rim))
    painter.setBrush(light)
    painter.drawRoundedRect(box.adjusted(rim / 2, 0, -rim / 2, 0), 2.5 * rim, 2.5 * rim)
    pip = QRectF(0, 0, 5 * rim, 5 * rim)
    pip.moveCenter(box.center())
    cards.draw_suit(painter, Suit.SPADES, pip, QColor(255, 255, 255, 110))
