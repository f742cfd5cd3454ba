"""Painting that the tab's views, and the picture that it copies, share."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QPainter,
    QPen,
    QPixmap,
    QPixmapCache,
    QRadialGradient,
)

from pokerdesk.models.hands.description import CardRole
from pokerdesk.models.hands.desk import BOARD, Place, letter
from pokerdesk.models.hands.pile import Slot
from pokerdesk.ui import cards
from pokerdesk.ui.theme import colours, em, font

Align = Qt.AlignmentFlag
CARD_SHARE = 0.92
"""How much of a slot's width its card takes."""


def place_colour(place: Place) -> QColor:
    """Return the colour that, with its letter, stands for `place`."""
    look = colours()
    return look.muted if place == BOARD else (look.hand_a, look.hand_b)[place]


def faded(colour: QColor, opacity: float) -> QColor:
    """Return `colour` at `opacity`, from 0 to 1."""
    copy = QColor(colour)
    copy.setAlphaF(opacity)
    return copy


def draw_cached(
    painter: QPainter, box: QRectF, name: str, paint: Callable[[QPainter, QRectF], None]
) -> None:
    """Draw `paint` in `box` through a pixmap, cached by `name`, size, scheme and felt."""
    ratio, whole = painter.device().devicePixelRatio(), box.toRect()
    key = f"hands {name} {whole.width()}x{whole.height()}@{ratio} {colours().felt.rgb()}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap) and not whole.isEmpty():
        pixmap = QPixmap(whole.size() * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as inner:
            inner.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint(inner, QRectF(QPointF(), pixmap.deviceIndependentSize()))
        QPixmapCache.insert(key, pixmap)
    painter.drawPixmap(whole.topLeft(), pixmap)


def fill_round(painter: QPainter, box: QRectF, radius: float, colour: QColor) -> None:
    """Fill `box`, with corners of `radius`, in `colour`."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(box, radius, radius)


def outline_round(painter: QPainter, box: QRectF, radius: float, pen: QPen) -> None:
    """Draw with `pen` just inside `box`, with corners of `radius`."""
    inset = pen.widthF() / 2
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius)


def draw_text(painter: QPainter, box: QRectF, text: str, colour: QColor, align: Align) -> None:
    """Draw one line of `text` in `box` in the painter's font, shortened if it does not fit."""
    painter.setPen(colour)
    fitted = QFontMetricsF(painter.font()).elidedText(
        text, Qt.TextElideMode.ElideRight, box.width()
    )
    painter.drawText(box, align | Align.AlignVCenter, fitted)


def paint_mark(painter: QPainter, box: QRectF, place: Place, lettered: bool = True) -> None:
    """Paint the round mark of `place` in the square `box`: its initial, or else a tick."""
    fill_round(painter, box, box.width() / 2, place_colour(place))
    ink, side = colours().on_accent, box.width()
    if place == BOARD:  # two linked rings, for what both hands share
        painter.setPen(QPen(ink, side / 11))
        for shift in (-side / 8, side / 8):
            painter.drawEllipse(box.center() + QPointF(shift, 0), side / 5, side / 5)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(box.center() - QPointF(side / 8, 0), side / 5, side / 5)
    elif lettered:
        painter.setFont(font(0.68 * side / em(), bold=True))
        painter.setPen(ink)
        painter.drawText(box, Align.AlignCenter, letter(place))
    else:
        painter.setPen(QPen(ink, side / 8, c=Qt.PenCapStyle.RoundCap))
        tick = ((0.28, 0.52), (0.44, 0.68), (0.72, 0.35))
        painter.drawPolyline([box.topLeft() + QPointF(x, y) * side for x, y in tick])


def paint_felt(painter: QPainter, box: QRectF, radius: float = 8) -> None:
    """Paint a patch of cloth, lit from the middle, in `box` with corners of `radius`."""
    light = QRadialGradient(box.center(), max(box.width(), box.height()) * 0.8)
    light.setColorAt(0, colours().felt)
    light.setColorAt(1, colours().felt_edge)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(light)
    painter.drawRoundedRect(box, radius, radius)


def slot_margin() -> int:
    """Return the height that a slot needs beyond its card's, for raising it and for a caption."""
    return em(1.7)


def card_box(cell: QRectF, slot: Slot) -> QRectF:
    """Return where the card of `slot` lies in `cell`; one that makes the hand is raised."""
    width = round(cell.width() * CARD_SHARE)
    top = (
        slot_margin() // 2 if slot.role is None else em(0.25 if slot.role is CardRole.CORE else 0.6)
    )
    return QRectF(
        round(cell.center().x() - width / 2), cell.top() + top, width, cards.height(width)
    )


def paint_slot(painter: QPainter, cell: QRectF, slot: Slot, four_colour: bool) -> None:
    """Paint `slot` in `cell`, on felt: a card with its part in the hand, or the room for one."""
    look, box = colours(), card_box(cell, slot)
    radius = cards.CORNER * box.width()
    if slot.card is None:
        draw_cached(painter, box, f"slot {slot.next}", partial(_paint_empty, is_next=slot.next))
        return
    shadow = QRectF(box.left(), box.bottom() + 2 - 2 * radius, box.width(), 2 * radius)
    fill_round(painter, shadow, radius, QColor(0, 0, 0, 70))
    face = cards.face(slot.card, box.width(), painter.device().devicePixelRatio(), four_colour)
    painter.drawPixmap(box.topLeft(), face)
    below = QRectF(cell.left(), box.bottom(), cell.width(), cell.bottom() - box.bottom())
    if slot.role is CardRole.CORE:
        bar = QRectF(box.left() + radius, below.top() + em(0.5), box.width() - 2 * radius, em(0.3))
        fill_round(painter, bar, bar.height() / 2, look.gold)
    elif slot.role is not None:
        veil = faded(look.felt_edge, 0.08 if slot.role is CardRole.KICKER else 0.55)
        fill_round(painter, box, radius, veil)
        painter.setFont(font(min(0.85, cell.width() / em(4.2))))
        draw_text(painter, below, slot.role.label, look.felt_muted, Align.AlignHCenter)


def _paint_empty(painter: QPainter, box: QRectF, is_next: bool) -> None:
    look, radius = colours(), cards.CORNER * box.width()
    fill_round(painter, box, radius, QColor(0, 0, 0, 40))
    if not is_next:
        outline_round(painter, box, radius, QPen(faded(look.felt_text, 0.25), 1))
        return
    outline_round(painter, box, radius, QPen(look.gold, 2))
    painter.setPen(QPen(look.gold, max(2, box.width() / 28), c=Qt.PenCapStyle.RoundCap))
    for arm in (QPointF(box.width() / 8, 0), QPointF(0, box.width() / 8)):
        painter.drawLine(box.center() - arm, box.center() + arm)
