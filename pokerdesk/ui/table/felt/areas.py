"""Where everything lies on a felt of a given size. Text gets the room it needs, cards the rest."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QSize

from pokerdesk.big2.rules import Rules
from pokerdesk.ui.cards import ASPECT, INDEX, height
from pokerdesk.ui.table.widgets import shrunk
from pokerdesk.ui.theme import em

RAISE = 0.16
"""How far a raised card rises, as a share of its height."""


class SeatAreas(NamedTuple):
    """One seat's rectangles."""

    plate: QRect
    bubble: QRect
    fan: QRect
    """For its cards; one card high."""


class FeltAreas(NamedTuple):
    """Rectangles in the felt's coordinates."""

    seats: tuple[SeatAreas, ...]
    """Clockwise from the bottom."""
    pile: QRect
    caption: QRect
    undealt: QRect
    """For the cards that stay face down; one card high."""
    undealt_caption: QRect
    prompt: QRect
    corner: QRect
    """For a button, opposite the bottom seat's plate."""
    legend: QRect
    footer: QRect
    panel: QRect
    """The foot of the table, for the result or the curtain."""


class _Measures(NamedTuple):
    """The lengths that follow the size of the text."""

    width: int
    margin: int
    plate: QSize
    bubble: int

    def below(self, rect: QRect, tall: int) -> QRect:
        return QRect(rect.left(), rect.bottom() + self.margin // 2, rect.width(), tall)

    def mirrored(self, rect: QRect) -> QRect:
        return QRect(self.width - rect.left() - rect.width(), rect.top(), *rect.size().toTuple())

    def plate_at(self, left: int, top: int) -> QRect:
        return QRect(left, top, self.plate.width(), self.plate.height())


def text_scale(size: QSize) -> float:
    """Return how many times the system font's size the text on a felt of `size` is."""
    room = min(size.width() / em(62), size.height() / em(50))
    return round(float(room**0.7), 1) if room > 1 else shrunk(1.3 * room)


def lay_out(size: QSize, footer_height: int, rules: Rules) -> FeltAreas:
    """Return the areas on a felt of `size` for a table of `rules`, over its footer."""
    unit, width, seats = em(text_scale(size)), size.width(), rules.seats
    margin = round(0.8 * unit)
    plate = QSize(min(round(15.5 * unit), width // 4), round(4.1 * unit))
    bubble, caption_height, prompt_height = round(1.9 * unit), round(3 * unit), round(4.9 * unit)
    measures = _Measures(width, margin, plate, bubble)
    footer = QRect(
        margin, size.height() - margin - footer_height, width - 2 * margin, footer_height
    )

    top = margin + plate.height() + bubble + margin
    spare = footer.top() - margin - top - caption_height - prompt_height
    widest = (width - 2 * margin) / (2 + 0.385 * rules.hand_size)  # leaves room to part groups
    card = int(min(0.5 * spare / ASPECT / (1 + RAISE / 2), widest))
    hand = QRect(2 * margin, footer.top() - margin - height(card), width - 4 * margin, height(card))
    floor = hand.top() - round(RAISE * hand.height()) - margin // 2
    between = QRect(2 * margin + plate.width(), 0, width - 4 * margin - 2 * plate.width(), 0)
    prompt = QRect(between.left(), floor - prompt_height, between.width(), prompt_height)
    own_plate = measures.plate_at(margin, floor - plate.height())
    own_bubble = QRect(margin, own_plate.top() - bubble - margin // 2, plate.width(), bubble)
    legend, side_top = measures.plate_at(margin, margin), top
    if seats == 2:
        others = _facing(measures, between)
    elif seats == 3:
        legend.moveLeft((width - plate.width()) // 2)
        others = _in_corners(measures, legend.left() - 2 * margin, hand.height() // 2)
        top, side_top = others[0].fan.bottom() + margin, others[0].bubble.bottom() + margin
    else:
        others = _on_three_sides(measures, top, own_plate.top())
        legend.setRight(others[1].plate.left() - margin)

    room = prompt.top() - top - caption_height
    pile_height = min(hand.height(), room - 2 * margin, height(between.width() / 4.5))
    pile_top = top + (room - pile_height + margin) // 2
    pile = QRect(between.left(), pile_top, between.width(), pile_height)
    side_room = own_bubble.top() - side_top - bubble - margin
    stack_height = min(round(0.7 * pile_height), side_room)
    stack_top = side_top + (side_room - stack_height) // 2
    undealt = QRect(margin, stack_top, plate.width(), stack_height)
    return FeltAreas(
        (SeatAreas(own_plate, own_bubble, hand), *others),
        pile,
        measures.below(pile, caption_height),
        undealt,
        measures.below(undealt, bubble),
        prompt,
        measures.mirrored(own_plate),
        legend,
        footer,
        QRect(margin, prompt.top(), width - 2 * margin, size.height() - margin - prompt.top()),
    )


def _facing(measures: _Measures, between: QRect) -> list[SeatAreas]:
    """One opponent: the bottom seat as it looks from across the table."""
    _, margin, size, bubble = measures
    plate = measures.mirrored(measures.plate_at(margin, margin))
    tall = min(size.height() + bubble + margin // 2, height(between.width() / (1 + 17 * INDEX)))
    fan = QRect(between.left(), margin, between.width(), tall)
    return [SeatAreas(plate, measures.below(plate, bubble), fan)]


def _in_corners(measures: _Measures, wide: int, tallest: int) -> list[SeatAreas]:
    """Two opponents in the top corners, each at most `wide`, with cards at most `tallest`."""
    _, margin, size, bubble = measures
    plate = measures.plate_at(margin, margin)
    wide = min(wide, round(1.35 * size.width()))
    plate.moveLeft(margin + (wide - size.width()) // 2)
    fan = measures.below(QRect(margin, margin, wide, size.height()), 0)
    fan.setHeight(min(height(wide / (1 + 17 * INDEX)), tallest))
    below_fan = measures.below(fan, bubble).top()
    left = SeatAreas(plate, QRect(plate.left(), below_fan, size.width(), bubble), fan)
    return [left, SeatAreas(*map(measures.mirrored, left))]


def _on_three_sides(measures: _Measures, top: int, bottom: int) -> list[SeatAreas]:
    """Three opponents: one across, and one on each side between `top` and `bottom`."""
    width, margin, size, bubble = measures
    spare = bottom - top - size.height() - bubble - 2 * margin
    tall = min(height(size.width() / (1 + 12 * INDEX)), spare)
    plate = measures.plate_at(margin, top - bubble + (spare - tall) // 2)
    fan = measures.below(plate, tall)
    left = SeatAreas(plate, measures.below(fan, bubble), fan)
    plate = measures.plate_at((width - margin) // 2 - size.width(), margin)
    fan = QRect(plate.right() + margin, margin, size.width(), tall)
    across = SeatAreas(plate, measures.below(plate, bubble), fan)
    return [left, across, SeatAreas(*map(measures.mirrored, left))]
