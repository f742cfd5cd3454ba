"""Small pieces of painting: rounded boxes, cached pictures and the marks of the players."""

from collections.abc import Callable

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

from pokerdesk.models.picker import BOARD, DEAD, Place, letter
from pokerdesk.ui.widgets.theme import colours, em, font, is_dark

Align = Qt.AlignmentFlag
_MORE_HANDS = (
    ("#7b3fbf", "#c9a4ff"),
    ("#00747f", "#5ed4dd"),
    ("#b52670", "#ff9ccb"),
    ("#5c7000", "#bfd65c"),
    ("#b3261e", "#ff9a8f"),
    ("#3f4a9e", "#aab2f5"),
    ("#77582f", "#d9bd94"),
)
"""The third to ninth players' colours, light and dark. A letter always goes with them."""


def place_colour(place: Place) -> QColor:
    """Return the colour that, with its letter, stands for `place`."""
    look = colours()
    if place >= 2:
        return QColor(_MORE_HANDS[place - 2][is_dark()])
    return look.muted if place < 0 else (look.hand_a, look.hand_b)[place]


def faded(colour: QColor, opacity: float) -> QColor:
    """Return `colour` at `opacity`, from 0 to 1."""
    copy = QColor(colour)
    copy.setAlphaF(opacity)
    return copy


def draw_cached(
    painter: QPainter, box: QRectF, name: str, paint: Callable[[QPainter, QRectF], None]
) -> None:
    """Draw `paint` in `box` through a pixmap, cached by its size and `name`."""
    ratio, whole = painter.device().devicePixelRatio(), box.toRect()
    key = f"painting {name} {whole.width()}x{whole.height()}@{ratio}"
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


def draw_themed(
    painter: QPainter, box: QRectF, name: str, paint: Callable[[QPainter, QRectF], None]
) -> None:
    """Like `draw_cached`, for a `paint` that uses the colours of the scheme and the felt."""
    draw_cached(painter, box, f"{name} {colours().felt.rgb()}", paint)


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
    if place == BOARD:  # two linked rings, for what the hands share
        painter.setPen(QPen(ink, side / 11))
        for shift in (-side / 8, side / 8):
            painter.drawEllipse(box.center() + QPointF(shift, 0), side / 5, side / 5)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(box.center() - QPointF(side / 8, 0), side / 5, side / 5)
    elif place == DEAD:
        painter.setPen(QPen(ink, side / 8, c=Qt.PenCapStyle.RoundCap))
        for arm in (QPointF(side, side) / 5.5, QPointF(side, -side) / 5.5):
            painter.drawLine(box.center() - arm, box.center() + arm)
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
