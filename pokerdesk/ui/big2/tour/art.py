"""Paints the tour's stars and rewards."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QRadialGradient
from PySide6.QtSvg import QSvgRenderer

from pokerdesk.assets import resource
from pokerdesk.cards import Suit
from pokerdesk.models.big2.tour.rewards import Reward
from pokerdesk.ui.widgets import cards
from pokerdesk.ui.widgets.colours import look_colours
from pokerdesk.ui.widgets.felt.card_pixmaps import star
from pokerdesk.ui.widgets.theme import is_dark

_UNWON_STAR = QColor("#3d4a55")


@cache
def drawing(name: str) -> QSvgRenderer:
    """Return the tour's picture called `name`."""
    renderer = QSvgRenderer(resource(f"tour/{name}.svg").read_bytes())
    renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    return renderer


def paint_star(painter: QPainter, centre: QPointF, radius: float, is_won: bool) -> None:
    """Paint a gold star, or the dark place of one that is not won."""
    star(painter, centre, radius, QColor("#ffd54a") if is_won else _UNWON_STAR)


def paint_reward(painter: QPainter, box: QRectF, reward: Reward) -> None:
    """Paint `reward` as large as fits in the middle of `box`."""
    side = min(box.width(), box.height())
    place = QRectF(0, 0, side / cards.ASPECT if reward.kind == "card_back" else side, side)
    place.moveCenter(box.center())
    if reward.kind == "trophy":
        drawing(f"trophy-{reward.name}").render(painter, place)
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
