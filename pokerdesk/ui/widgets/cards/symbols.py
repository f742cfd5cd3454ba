"""The suits and the index letters as paths, so that cards look the same whatever the fonts."""

import re
from cmath import rect, tau
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform

from pokerdesk.cards import Rank, Suit

# Outlines in a square of 100, in the notation of SVG paths.
_SUITS = {
    Suit.CLUBS: "M50 1 C69 1 79 21 67 38 C85 30 99 43 99 58 C99 82 67 89 54 66 C55 82 59 92 68 99"
    "L32 99 C41 92 45 82 46 66 C33 89 1 82 1 58 C1 43 15 30 33 38 C21 21 31 1 50 1 Z",
    Suit.DIAMONDS: "M50 -2 Q69 27 92 50 Q69 73 50 102 Q31 73 8 50 Q31 27 50 -2 Z",
    Suit.HEARTS: "M50 98 C37 76 3 57 3 30 C3 14 14 4 27 4 C39 4 47 12 50 24 C53 12 61 4 73 4"
    "C86 4 97 14 97 30 C97 57 63 76 50 98 Z",
    Suit.SPADES: "M50 -1 C62 20 94 37 94 61 C94 84 65 89 54 71 C55 84 59 93 67 99 L33 99"
    "C41 93 45 84 46 71 C35 89 6 84 6 61 C6 37 38 20 50 -1 Z",
}

# Centre lines, 100 high and about 62 wide, for a round pen.
_RANKS = {
    Rank.TWO: "M2 24 C4 -8 60 -8 60 26 C60 52 16 68 2 100 L62 100",
    Rank.THREE: "M5 0 L58 0 L26 40 C74 36 73 101 29 101 C16 101 6 95 1 86",
    Rank.FOUR: "M48 100 L48 0 L-2 72 L65 72",
    Rank.FIVE: "M56 0 L10 0 L6 45 C30 28 62 40 62 68 C62 104 16 109 1 86",
    Rank.SIX: "M51 1 C18 -5 0 22 0 66 C0 112 62 112 62 69 C62 30 6 28 0 66",
    Rank.SEVEN: "M1 0 L61 0 Q30 46 22 100",
    Rank.EIGHT: "M31 46 C-4 46 -4 -1 31 -1 C66 -1 66 46 31 46 C-10 46 -10 101 31 101"
    "C72 101 72 46 31 46 Z",
    Rank.NINE: "M11 99 C44 105 62 78 62 34 C62 -12 0 -12 0 31 C0 70 56 72 62 34",
    Rank.TEN: "M-11 8 L-1 0 L-1 100 M51 -1 C35 -1 30 16 30 50 C30 84 35 101 51 101"
    "C67 101 72 84 72 50 C72 16 67 -1 51 -1 Z",
    Rank.JACK: "M30 0 L54 0 L54 72 C54 110 4 110 3 76",
    Rank.QUEEN: "M30 -1 C8 -1 -3 16 -3 49 C-3 82 8 99 30 99 C52 99 63 82 63 49"
    "C63 16 52 -1 30 -1 Z M34 70 L66 108",
    Rank.KING: "M3 0 L3 100 M58 0 L6 59 M25 40 L62 100",
    Rank.ACE: "M-3 100 L31 0 L65 100 M9 70 L53 70",
}
_PEN = 20
_RANK_BOX = QRectF(-22, -10, 106, 120)

_BLACK = ("#1a1d24", "#e9edeb")
_RED = ("#cf1f30", "#ff8088")
_BLUE = ("#1560d0", "#7db4ff")
_GREEN = ("#0f7d3b", "#5fd38a")


def suit_colour(suit: Suit, four_colour: bool = False, on_dark: bool = False) -> QColor:
    """Return the ink of `suit` on a card, or a lighter one to be read `on_dark` surfaces."""
    inks = (_GREEN, _BLUE, _RED, _BLACK) if four_colour else (_BLACK, _RED, _RED, _BLACK)
    return QColor(inks[suit][on_dark])


def suit_path(suit: Suit, box: QRectF | None = None) -> QPainterPath:
    """Return the outline of `suit`, as large as fits in the middle of `box` or the unit square."""
    return _fit(QRectF(0, 0, 100, 100), box or QRectF(0, 0, 1, 1)).map(_path(_SUITS[suit]))


def draw_suit(painter: QPainter, suit: Suit, box: QRectF, colour: QColor) -> None:
    """Paint `suit` in `colour`, as large as fits in the middle of `box`."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(suit_path(suit, box), colour)
    painter.restore()


def draw_rank(painter: QPainter, rank: Rank, box: QRectF, colour: QColor) -> None:
    """Paint the index of `rank` in `colour`, as large as fits in the middle of `box`."""
    pen = QPen(colour, _PEN - 2 if rank is Rank.TEN else _PEN)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setTransform(_fit(_RANK_BOX, box), combine=True)
    painter.strokePath(_path(_RANKS[rank]), pen)
    painter.restore()


def _fit(source: QRectF, box: QRectF) -> QTransform:
    scale = min(box.width() / source.width(), box.height() / source.height())
    shift = box.center() - source.center() * scale
    return QTransform(scale, 0, 0, scale, shift.x(), shift.y())


@cache
def _path(notation: str) -> QPainterPath:
    path = QPainterPath()
    for command, numbers in re.findall(r"([MLQCZ])([^A-Z]*)", notation):
        step = {"M": "moveTo", "L": "lineTo", "Q": "quadTo", "C": "cubicTo", "Z": "closeSubpath"}
        getattr(path, step[command])(*map(float, numbers.split()))
    return path


def draw_star(painter: QPainter, box: QRectF, colour: QColor) -> None:
    """Draw the joker's five-pointed star, as large as fits in the middle of `box`."""
    radius = min(box.width(), box.height()) / 2
    corners = (rect(radius * (0.45 if n % 2 else 1), tau * n / 10) for n in range(10))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPolygon([box.center() + QPointF(corner.imag, -corner.real) for corner in corners])
