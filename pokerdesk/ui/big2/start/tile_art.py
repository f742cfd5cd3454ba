"""The pictures on the tiles. Each fills a square of `SIDE` at the painter's origin."""

from PySide6.QtCore import QDate, QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from pokerdesk.cards import Card, Rank, Suit
from pokerdesk.ui.widgets.cards import ASPECT, CORNER, PAPER, back, face, suit_colour
from pokerdesk.ui.widgets.colours import LIGHT
from pokerdesk.ui.widgets.theme import colours, font

SIDE = 100
_CARD = QRectF(-29, -29 * ASPECT, 58, 58 * ASPECT)
_CENTRE = Qt.AlignmentFlag.AlignCenter


def calendar(painter: QPainter, four_colour: bool) -> None:
    """Paint a card that is a calendar's leaf for today, over the deck."""
    today, red = QDate.currentDate(), suit_colour(Suit.HEARTS)
    _card(painter, None, 40, 50, -12, four_colour)
    painter.translate(58, 52)
    painter.rotate(6)
    _plate(painter, _CARD.adjusted(-1.5, 0, 1.5, 3), QColor(0, 0, 0, 70))
    _plate(painter, _CARD, PAPER)
    head = QRectF(_CARD.topLeft(), QPointF(_CARD.right(), _CARD.top() + 26))
    _plate(painter, head, red)
    painter.drawRect(head.adjusted(0, 13, 0, 0))
    _write(painter, head, QLocale().toString(today, "MMM"), 18, PAPER)
    _write(painter, _CARD.adjusted(0, 24, 0, 0), str(today.day()), 36, LIGHT.text)


def island(painter: QPainter, four_colour: bool) -> None:
    """Paint a map of an island, with a trail that leads to a flag."""
    painter.translate(50, 50)
    painter.rotate(-5)
    sheet = QRectF(-46, -38, 92, 76)
    _plate(painter, sheet.adjusted(-1.5, 0, 1.5, 3), QColor(0, 0, 0, 70))
    _plate(painter, sheet, PAPER)
    _plate(painter, sheet.adjusted(4, 4, -4, -4), QColor("#3fa9d0"))
    for colour, shrink in (("#f6e3ab", 0), ("#74bf62", 4)):
        painter.setBrush(QColor(colour))
        for x, y, across, down in ((-13, 11, 25, 18), (13, -3, 25, 22)):
            painter.drawEllipse(QPointF(x, y), across - shrink, down - shrink)
    painter.setBrush(PAPER)
    for x, y in ((-25, 15), (-14, 17), (-4, 12), (5, 6)):
        painter.drawEllipse(QPointF(x, y), 3, 3)
    painter.setBrush(suit_colour(Suit.HEARTS))
    painter.drawPolygon([QPointF(16, -46), QPointF(46, -34), QPointF(16, -21)])
    painter.setPen(QPen(QColor("#4c2e1a"), 4.5, c=Qt.PenCapStyle.RoundCap))
    painter.drawLine(16, 1, 16, -45)


def question(painter: QPainter, four_colour: bool) -> None:
    """Paint an ace, and a card face down under a question mark."""
    _card(painter, Card(Rank.ACE, Suit.HEARTS), 37, 50, -12, four_colour)
    _card(painter, None, 62, 52, 9, four_colour)
    disc = QRectF(42, 32, 40, 40)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colours().gold)
    painter.drawEllipse(disc)
    _write(painter, disc, "?", 31, colours().on_gold)


def magnifier(painter: QPainter, four_colour: bool) -> None:
    """Paint a 2 under a gold magnifying glass."""
    _card(painter, Card(Rank.TWO, Suit.SPADES), 42, 48, -8, four_colour)
    painter.setPen(QPen(colours().gold, 9, c=Qt.PenCapStyle.RoundCap))
    painter.drawLine(76, 72, 91, 89)
    painter.setPen(QPen(colours().gold, 6))
    painter.setBrush(QColor(255, 255, 255, 70))
    painter.drawEllipse(QPointF(59, 53), 23, 23)


def first_steps(painter: QPainter, four_colour: bool) -> None:
    """Paint the three lowest ranks in a fan."""
    cards = Card(Rank.THREE, Suit.CLUBS), Card(Rank.FOUR, Suit.HEARTS), Card(Rank.FIVE, Suit.SPADES)
    for place, card in enumerate(cards, -1):
        _card(painter, card, 50 + 15 * place, 50 + 2 * abs(place), 11 * place, four_colour)


def score_pad(painter: QPainter, four_colour: bool) -> None:
    """Paint a ruled sheet with scores on it, over a card."""
    _card(painter, Card(Rank.TWO, Suit.SPADES), 35, 50, -12, four_colour)
    painter.translate(60, 52)
    painter.rotate(7)
    _plate(painter, _CARD.adjusted(-1.5, 0, 1.5, 3), QColor(0, 0, 0, 70))
    _plate(painter, _CARD, PAPER)
    _plate(painter, QRectF(_CARD.left(), _CARD.top(), _CARD.width(), 14), colours().gold)
    _write(painter, _CARD.adjusted(0, 12, 0, -34), "+9", 28, LIGHT.accent)
    _write(painter, _CARD.adjusted(0, 44, 0, -2), "−3", 28, suit_colour(Suit.HEARTS))


def _card(
    painter: QPainter, card: Card | None, x: float, y: float, degrees: float, four_colour: bool
) -> None:
    """Paint `card`, or a back, from a picture of twice the size, since turning one blurs it."""
    width = 2 * _CARD.width() * painter.deviceTransform().m11()
    picture = face(card, width, 1, four_colour) if card else back(width)
    painter.save()
    painter.translate(x, y)
    painter.rotate(degrees)
    _plate(painter, _CARD.adjusted(-1.5, 0, 1.5, 3), QColor(0, 0, 0, 70))
    painter.drawPixmap(_CARD, picture, picture.rect())
    painter.restore()


def _plate(painter: QPainter, box: QRectF, colour: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(box, CORNER * _CARD.width(), CORNER * _CARD.width())


def _write(painter: QPainter, box: QRectF, words: str, size: int, ink: QColor) -> None:
    lettering = font(bold=True)
    lettering.setPixelSize(size)
    painter.setFont(lettering)
    painter.setPen(ink)
    painter.drawText(box, _CENTRE, words)
