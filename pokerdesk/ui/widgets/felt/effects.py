"""Passing flourishes on the felt. Each paints itself at a `share` of its time, from 0 to 1."""

from cmath import rect
from collections.abc import Callable
from math import cos, pi, radians, sin
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF, QTransform

from pokerdesk.cards import Suit
from pokerdesk.ui.widgets.cards import suit_path

GOLD = QColor("#ffd666")
_PARTY = [
    QColor(name) for name in ("#ffd666", "#ff6b7a", "#6fd3ff", "#ffffff", "#b69cff", "#8ff0b0")
]


class Effect(NamedTuple):
    """Something to paint inside `area`."""

    area: QRect
    paint: Callable[[QPainter, float], None]
    under_cards: bool = False


def ripples(source: QRect, colour: QColor, count: int) -> Effect:
    """Return `count` rings of `colour` that spread from the disc in `source`."""
    centre, radius = QRectF(source).center(), source.height() / 2

    def paint(painter: QPainter, share: float) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for number in range(count):
            age = share * (1 + 0.4 * (count - 1)) - 0.4 * number
            if 0 < age < 1:
                painter.setOpacity(1 - age)
                painter.setPen(QPen(colour, 0.2 * radius * (1.2 - age)))
                reach = radius * (1 + 1.1 * _eased(age))
                painter.drawEllipse(centre, reach, reach)

    return Effect(_around(centre, 2.3 * radius), paint)


def stars(source: QRect, reach: float, count: int) -> Effect:
    """Return `count` gold stars that fly up to `reach` from the middle of `source`."""
    centre, chance = QRectF(source).center(), Random(count)
    flights = [
        (rect(reach * chance.uniform(0.55, 1), 2 * pi * n / count), chance.uniform(0.04, 0.085))
        for n in range(count)
    ]
    tips = [rect(0.3 if n % 2 else 1, pi * n / 4) for n in range(8)]
    star = QPolygonF([QPointF(tip.real, tip.imag) for tip in tips])

    def paint(painter: QPainter, share: float) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(GOLD)
        painter.setOpacity(min(1, 3 * (1 - share)))
        for flight, size in flights:
            at = flight * (0.3 + 0.7 * _eased(share))
            _place(painter, centre.x() + at.real, centre.y() + at.imag, 160 * share, size * reach)
            painter.drawPolygon(star)

    return Effect(_around(centre, 1.1 * reach), paint)


def sunburst(pile: QRect) -> Effect:
    """Return rays that turn slowly behind the cards in `pile`."""
    centre, reach = QRectF(pile).center(), 1.7 * pile.height()
    tips = [rect((1, 0.3, 0.75, 0.3)[n % 4], pi * n / 24) for n in range(48)]
    rays = QPolygonF([QPointF(tip.real, tip.imag) for tip in tips])

    def paint(painter: QPainter, share: float) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(GOLD)
        painter.setOpacity(0.6 * min(1, 2.5 * (1 - share)))
        _place(painter, centre.x(), centre.y(), 30 * share, reach * _eased(min(1, 4 * share)))
        painter.drawPolygon(rays)

    return Effect(_around(centre, reach), paint, under_cards=True)


def confetti(table: QRect, count: int) -> Effect:
    """Return `count` scraps of paper that are thrown from the sides of `table` and flutter down."""
    chance, wide, tall = Random(count), table.width(), table.height()
    scraps = [
        (
            chance.uniform(0, 0.25),
            wide * (n % 2),
            wide * chance.uniform(0.03, 0.62) * (-1 if n % 2 else 1),
            tall * chance.uniform(0.3, 0.85),
            chance.uniform(9, 22),
            _PARTY[n // 2 % len(_PARTY)],
        )
        for n in range(count)
    ]
    scrap = QRectF(-1, -0.55, 2, 1.1)

    def paint(painter: QPainter, share: float) -> None:
        for wait, side, throw, rise, spin, colour in scraps:
            if 0 < (age := (share - wait) / 0.75) < 1:
                flown, turn = 1 - (1 - age) ** 6, spin * age
                x = side + throw * flown + 0.015 * wide * sin(turn / 2)
                y = 0.62 * tall - rise * flown + 0.75 * tall * age**1.6
                painter.setOpacity(min(1, 5 * (1 - age)))
                _place(painter, x, y, 25 * turn, 0.0095 * tall, cos(turn))
                painter.fillRect(scrap, colour)

    return Effect(table, paint)


def firework(table: QRect, number: int) -> Effect:
    """Return a burst of suit signs over `table`; each `number` has its own place and colour."""
    chance, reach = Random(number), 0.21 * table.height()
    across = 0.5 + (-1) ** number * chance.uniform(0.08, 0.36)
    centre = QPointF(across * table.width(), chance.uniform(0.14, 0.36) * table.height())
    sign = suit_path(list(Suit)[number % 4])
    middle, size = sign.boundingRect().center(), 0.13 * reach / sign.boundingRect().height()
    sign, colour = sign.translated(-middle), _PARTY[number % len(_PARTY)]

    def paint(painter: QPainter, share: float) -> None:
        painter.setOpacity(min(1, 2.5 * (1 - share)))
        grown = size * min(1, 5 * share)
        for spoke in range(20):
            at = rect(reach * _eased(share) * (0.6 if spoke % 2 else 1), pi * spoke / 10)
            y = centre.y() + at.imag + 0.25 * reach * share**2
            _place(painter, centre.x() + at.real, y, 0, grown * (0.7 if spoke % 2 else 1))
            painter.fillPath(sign, colour)

    return Effect(_around(centre, 1.35 * reach), paint)


def _eased(share: float) -> float:
    return 1 - (1 - share) ** 3


def _around(centre: QPointF, reach: float) -> QRect:
    return QRectF(centre.x() - reach, centre.y() - reach, 2 * reach, 2 * reach).toAlignedRect()


def _place(
    painter: QPainter, x: float, y: float, degrees: float, size: float, tilt: float = 1
) -> None:
    turn = rect(size, radians(degrees))
    across, down = (turn.real, turn.imag), (-turn.imag * tilt, turn.real * tilt)
    painter.setTransform(QTransform(*across, *down, x, y))
