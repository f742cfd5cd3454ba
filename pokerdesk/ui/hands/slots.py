"""Paints cards at any size: in their slots on the felt, and as small as a line of text."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from pokerdesk.cards import Card, Rank
from pokerdesk.cards.card import Joker
from pokerdesk.models.hands.description import CardRole, Slot
from pokerdesk.ui.widgets import cards
from pokerdesk.ui.widgets.painting import (
    Align,
    draw_cached,
    draw_text,
    draw_themed,
    faded,
    fill_round,
    outline_round,
)
from pokerdesk.ui.widgets.theme import colours, em, font

CARD_SHARE = 0.92
"""How much of a slot's width its card takes."""
_SMALLEST_FACE = 52
"""A narrower card shows only its rank and suit, large."""


def caption_height() -> int:
    """Return the height that a slot needs beyond its card's, for raising it and for a caption."""
    return em(1.7)


def card_box(cell: QRectF, slot: Slot, captions: bool, pitch: float) -> QRectF:
    """Return where the card of `slot` lies from the left of `cell`; core cards may be raised.

    A card is as wide as suits cells of `pitch`, so it reaches under the next if `cell` is narrower.
    """
    width = round(pitch * CARD_SHARE)
    top = {None: caption_height() // 2, CardRole.CORE: em(0.25)}.get(slot.role, em(0.6)) * captions
    left = round(cell.left() + (pitch - width) / 2)
    return QRectF(left, cell.top() + top, width, cards.height(width))


def paint_slot(
    painter: QPainter, cell: QRectF, slot: Slot, four_colour: bool, captions: bool, pitch: float
) -> None:
    """Paint `slot` in `cell`, on felt: a card with its part in the hand, or the room for one."""
    look, box = colours(), card_box(cell, slot, captions, pitch)
    radius, ratio = cards.CORNER * box.width(), painter.device().devicePixelRatio()
    in_sight = box.intersected(cell.adjusted(0, 0, cell.left() - box.left(), 0))
    if slot.face_down:
        painter.drawPixmap(box.topLeft(), cards.back(box.width(), ratio))
    elif slot.card is None:
        paint = partial(_paint_empty, is_next=slot.next)
        draw_themed(painter, in_sight, f"slot {slot.next}", paint)
        if slot.next:
            _paint_plus(painter, in_sight)
    elif box.width() < _SMALLEST_FACE:
        paint_small_card(painter, box, slot.card, four_colour)
    else:
        fill_round(painter, box.translated(-1, 2), radius, QColor(0, 0, 0, 70))
        painter.drawPixmap(box.topLeft(), cards.face(slot.card, box.width(), ratio, four_colour))
    if slot.role is CardRole.UNUSED:
        fill_round(painter, box, radius, faded(look.felt_edge, 0.5))
    if slot.stands_for:
        _paint_wild_tag(painter, in_sight, slot.stands_for)
    if not (captions and slot.role):
        return
    below = QRectF(cell.left(), box.bottom(), cell.width(), cell.bottom() - box.bottom())
    if slot.role is CardRole.CORE:
        bar = QRectF(box.left() + 3, below.top() + em(0.5), in_sight.width() - 6, em(0.3))
        fill_round(painter, bar, bar.height() / 2, look.gold)
    else:
        painter.setFont(font(min(0.85, cell.width() / em(4.2))))
        draw_text(painter, below, slot.role.label, look.felt_muted, Align.AlignHCenter)


def _paint_wild_tag(painter: QPainter, card: QRectF, rank: Rank) -> None:
    """Paint the rank that a wild `card` stands for, in gold along its foot."""
    height = min(em(2), card.height() * 0.42)
    tag = QRectF(card.left() + 1, card.bottom() - height - 1, card.width() - 2, height)
    fill_round(painter, tag, min(5, height / 3), colours().gold)
    painter.setFont(font(min(0.7 * height, 0.4 * tag.width()) / em(), bold=True))
    painter.setPen(colours().on_gold)
    painter.drawText(tag, Align.AlignCenter, f"={rank.label}")


def _paint_plus(painter: QPainter, box: QRectF) -> None:
    painter.setPen(QPen(colours().gold, max(2, box.width() / 28), c=Qt.PenCapStyle.RoundCap))
    length = max(4, box.width() / 8)
    for arm in (QPointF(length, 0), QPointF(0, length)):
        painter.drawLine(box.center() - arm, box.center() + arm)


def paint_small_card(painter: QPainter, box: QRectF, card: Card, four_colour: bool) -> None:
    """Paint `card` as its rank over its suit or, if `box` is wider than high, beside it."""
    paint = partial(_paint_small, card, four_colour)
    draw_cached(painter, box, f"small {card.index} {four_colour}", paint)


def _paint_small(card: Card, four_colour: bool, painter: QPainter, box: QRectF) -> None:
    width, height, ink = box.width(), box.height(), cards.suit_colour(card.suit, four_colour)
    radius = max(2.5, cards.CORNER * width)
    fill_round(painter, box, radius, cards.PAPER)
    outline_round(painter, box, radius, QPen(QColor("#a5a79f"), 1))
    if isinstance(card, Joker):
        cards.draw_star(painter, box.adjusted(2, 2, -2, -2), ink)
        return
    if width > height:
        rank = QRectF(0.06 * width, 0.16 * height, 0.46 * width, 0.68 * height)
        suit = QRectF(0.52 * width, 0.16 * height, 0.4 * width, 0.68 * height)
    else:
        rank = QRectF(0.1 * width, 0.09 * height, 0.8 * width, 0.42 * height)
        suit = QRectF(0.1 * width, 0.54 * height, 0.8 * width, 0.37 * height)
    cards.draw_rank(painter, card.rank, rank, ink)
    cards.draw_suit(painter, card.suit, suit, ink)


def _paint_empty(painter: QPainter, box: QRectF, is_next: bool) -> None:
    look, radius = colours(), max(2.5, cards.CORNER * box.width())
    fill_round(painter, box, radius, look.felt_edge)
    edge = QPen(look.gold, 2) if is_next else QPen(faded(look.felt_text, 0.25), 1)
    outline_round(painter, box, radius, edge)
