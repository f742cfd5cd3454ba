"""Paints a card's face or back on a canvas 100 wide and 140 high."""

from functools import cache
from string import Template

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen
from PySide6.QtSvg import QSvgRenderer

from pokerdesk.assets import resource
from pokerdesk.cards import Card, Rank, Suit
from pokerdesk.cards.card import Joker
from pokerdesk.ui.widgets.cards.symbols import draw_rank, draw_star, draw_suit, suit_colour

ASPECT = 1.4
"""A card's height over its width."""
CORNER = 0.075
"""The radius of its corners over its width."""
INDEX = 0.25
"""The share of its width, from the left, that holds the rank and suit."""
PAPER = QColor("#fffefb")

CANVAS = QRectF(0, 0, 100, 100 * ASPECT)

_GOLD = QColor("#e3b04b")
_LEFT, _MIDDLE, _RIGHT = 37.5, 50, 62.5
_CORNERS = [(x, y) for x in (_LEFT, _RIGHT) for y in (27, 113)]
_SIX = [*_CORNERS, (_LEFT, 70), (_RIGHT, 70)]
_EIGHT = [*_CORNERS, *((x, y) for x in (_LEFT, _RIGHT) for y in (55.7, 84.3))]
_PIPS: dict[int, list[tuple[float, float]]] = {
    2: [(_MIDDLE, 33), (_MIDDLE, 107)],
    3: [(_MIDDLE, 31), (_MIDDLE, 70), (_MIDDLE, 109)],
    4: [*_CORNERS],
    5: [*_CORNERS, (_MIDDLE, 70)],
    6: [*_SIX],
    7: [*_SIX, (_MIDDLE, 48.5)],
    8: [*_SIX, (_MIDDLE, 48.5), (_MIDDLE, 91.5)],
    9: [*_EIGHT, (_MIDDLE, 70)],
    10: [*_EIGHT, (_MIDDLE, 41.3), (_MIDDLE, 98.7)],
}
_PIP_SIZES = {2: 26, 3: 25, 9: 17, 10: 17}
_HAIR = {
    Suit.CLUBS: "#6b4226",
    Suit.DIAMONDS: "#c9772e",
    Suit.HEARTS: "#8a4a2a",
    Suit.SPADES: "#3a3f4d",
}
_SKIN = {
    Suit.CLUBS: "#e2ae82",
    Suit.DIAMONDS: "#fbdfc2",
    Suit.HEARTS: "#f6d0ac",
    Suit.SPADES: "#f2cda6",
}


def paint_face(painter: QPainter, card: Card, four_colour: bool) -> None:
    """Paint the face of `card` over `CANVAS`."""
    ink = suit_colour(card.suit, four_colour)
    _paint_paper(painter)
    if isinstance(card, Joker):
        _paint_joker(painter, card, ink)
        return
    if card.rank is Rank.ACE:
        _paint_ace(painter, card.suit, ink)
    elif card.rank > Rank.TEN:
        _paint_figure(painter, card.rank.name.lower(), card.suit, ink)
        draw_suit(painter, card.suit, _square(50, 70, 10.5), ink)
    else:
        _paint_pips(painter, card, ink)
    for _ in range(2):
        draw_rank(painter, card.rank, _square(13.5, 18, 23.5), ink)
        draw_suit(painter, card.suit, _square(13.5, 42.5, 19.5), ink)
        _turn(painter)


def paint_back(painter: QPainter, design: str) -> None:
    """Paint the card back named `design` over `CANVAS`."""
    _paint_paper(painter)
    _drawing(f"back-{design}").render(painter, CANVAS)
    for suit in (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS):
        draw_suit(painter, suit, _square(50, 58.5, 12.5), QColor("#f6dc9c"))
        _turn(painter, 90)


def _paint_paper(painter: QPainter) -> None:
    pixel = 1 / painter.deviceTransform().m11()
    edge = max(pixel, 0.6)
    sheen = QLinearGradient(CANVAS.topLeft(), CANVAS.bottomRight())
    sheen.setColorAt(0, PAPER)
    sheen.setColorAt(1, QColor("#f6f3ea"))
    painter.setPen(QPen(QColor("#a5a79f"), edge))
    painter.setBrush(sheen)
    inset, radius = edge / 2, 100 * CORNER
    painter.drawRoundedRect(CANVAS.adjusted(inset, inset, -inset, -inset), radius, radius)


def _paint_pips(painter: QPainter, card: Card, ink: QColor) -> None:
    size = _PIP_SIZES.get(card.rank, 19)
    for x, y in _PIPS[card.rank]:
        painter.save()
        if y > CANVAS.center().y():  # the lower pips face the other way, as on a printed card
            _turn(painter)
            x, y = CANVAS.width() - x, CANVAS.height() - y
        draw_suit(painter, card.suit, _square(x, y, size), ink)
        painter.restore()


def _paint_ace(painter: QPainter, suit: Suit, ink: QColor) -> None:
    _drawing("ace").render(painter, CANVAS)
    draw_suit(painter, suit, _square(50, 71 if suit is Suit.HEARTS else 69, 35), ink)


def _paint_joker(painter: QPainter, joker: Joker, ink: QColor) -> None:
    _paint_figure(painter, "joker", joker.suit, ink)
    draw_star(painter, _square(50, 70, 12), ink)
    for _ in range(2):
        for y, size in ((18, 22), (40, 14), (55, 9)):
            draw_star(painter, _square(13.5, y, size), ink)
        _turn(painter)


def _paint_figure(painter: QPainter, name: str, suit: Suit, ink: QColor) -> None:
    """Paint the two-headed figure called `name`, around an empty medallion."""
    black = ink.lightness() < 50
    robe = QColor("#2c3a5c") if black else ink
    tint = QColor(robe)
    tint.setAlpha(22)
    painter.setPen(QPen(_GOLD, 0.8))
    painter.setBrush(tint)
    painter.drawRoundedRect(QRectF(26.5, 7, 47, 126), 23.5, 23.5)
    figure = _drawing(
        name,
        robe=robe.name(),
        lining="#c5303c" if black else "#2c3a5c",
        hair=_HAIR[suit],
        skin=_SKIN[suit],
    )
    for _ in range(2):
        figure.render(painter, CANVAS)
        _turn(painter)
    painter.setPen(QPen(_GOLD, 1.6, Qt.PenStyle.SolidLine))
    painter.setBrush(PAPER)
    painter.drawEllipse(_square(50, 70, 17))


@cache
def _drawing(name: str, **colours: str) -> QSvgRenderer:
    source = resource(f"cards/{name}.svg").read_text(encoding="utf-8")
    return QSvgRenderer(QByteArray(Template(source).substitute(colours).encode()))


def _square(x: float, y: float, size: float) -> QRectF:
    return QRectF(x - size / 2, y - size / 2, size, size)


def _turn(painter: QPainter, degrees: float = 180) -> None:
    painter.translate(CANVAS.center())
    painter.rotate(degrees)
    painter.translate(-CANVAS.center())
