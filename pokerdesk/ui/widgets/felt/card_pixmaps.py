"""A card as it lies on the felt: with its shadow, and veiled, starred or ringed."""

from cmath import rect
from collections.abc import Iterable
from math import pi

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from pokerdesk.ui.widgets.cards import CORNER, INDEX, height
from pokerdesk.ui.widgets.cards.art import CANVAS, paint_back, paint_face
from pokerdesk.ui.widgets.felt.poses import Pose
from pokerdesk.ui.widgets.theme import card_back

SHADOW = 5
"""The room round the card in its picture."""
_VEIL = QColor(244, 240, 226, 128)
"""Pales a card's ink, and leaves its paper."""
_STAR = QColor("#f7c23c")


class CardPixmaps:
    """The pictures of the cards on one felt. They are large, so only those in use are kept."""

    def __init__(self) -> None:
        self._kept: dict[tuple[object, ...], QPixmap] = {}

    def get(self, pose: Pose, ratio: float, four_colour: bool) -> QPixmap:
        """Return the picture of the card of `pose`, for a pixel `ratio`."""
        design = four_colour if pose.card else card_back()
        key = pose.card, pose.width, pose.dim, pose.starred, design, ratio
        if key not in self._kept:
            self._kept[key] = _posed_card(pose, ratio, four_colour)
        return self._kept[key]

    def keep_only(self, poses: Iterable[Pose]) -> None:
        """Drop the pictures of any card, or size of it, that is not among `poses`."""
        wanted = {(pose.card, pose.width) for pose in poses}
        self._kept = {key: kept for key, kept in self._kept.items() if key[:2] in wanted}


def _posed_card(pose: Pose, ratio: float, four_colour: bool) -> QPixmap:
    width = max(int(pose.width), 1)
    card = QRectF(SHADOW, SHADOW, width, height(width))
    pixmap = QPixmap((card.adjusted(0, 0, 2 * SHADOW, 2 * SHADOW).size() * ratio).toSize())
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 16))
        for spread in range(1, min(SHADOW, 2 + width // 30)):
            radius = CORNER * width + spread
            shadow = card.adjusted(-spread, 1 - spread, spread, spread + 1)
            painter.drawRoundedRect(shadow, radius, radius)
        painter.save()
        painter.translate(card.topLeft())
        painter.scale(card.width() / CANVAS.width(), card.height() / CANVAS.height())
        if pose.card:
            paint_face(painter, pose.card, four_colour)
        else:
            paint_back(painter, card_back())
        painter.restore()
        if pose.dim:
            painter.setBrush(_VEIL)
            painter.drawRoundedRect(card, CORNER * width, CORNER * width)
        if pose.starred:
            star(painter, card.bottomLeft() + QPointF(0.55, -0.6) * INDEX * width, 0.1 * width)
    return pixmap


def ring(painter: QPainter, pose: Pose, colour: QColor) -> None:
    """Paint a ring of `colour` round the card of `pose`."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(colour, 4))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    outline = QRectF(pose.x, pose.y, pose.width, height(pose.width)).adjusted(-1, -1, 1, 1)
    painter.drawRoundedRect(outline, CORNER * pose.width, CORNER * pose.width)


def star(painter: QPainter, centre: QPointF, radius: float, colour: QColor = _STAR) -> None:
    """Paint a star of `radius` and `colour` at `centre`."""
    tips = [rect(radius * (0.45 if n % 2 else 1), pi * (n / 5 - 0.5)) for n in range(10)]
    painter.setPen(QPen(QColor("#8a5700"), 1))
    painter.setBrush(colour)
    painter.drawPolygon([centre + QPointF(tip.real, tip.imag) for tip in tips])
