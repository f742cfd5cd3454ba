"""Where everything lies on a felt of a given size. Text gets the room it needs, cards the rest."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QSize

from pokerdesk.ui.cards import ASPECT, INDEX, height
from pokerdesk.ui.table.widgets import shrunk
from pokerdesk.ui.theme import em

BOTTOM, LEFT, TOP, RIGHT = range(4)
RAISE = 0.16
"""How far a raised card rises, as a share of its height."""


class Places(NamedTuple):
    """Rectangles in the felt's coordinates; the tuples go bottom, left, top, right."""

    plates: tuple[QRect, ...]
    bubbles: tuple[QRect, ...]
    fans: tuple[QRect, ...]
    """Each is one card high."""
    pile: QRect
    caption: QRect
    prompt: QRect
    corner: QRect
    """For a button, opposite the bottom seat's plate."""
    legend: QRect
    footer: QRect
    panel: QRect
    """The foot of the table, for the result or the curtain."""


def text_scale(size: QSize) -> float:
    """Return how many times the system font's size the text on a felt of `size` is."""
    room = min(size.width() / em(62), size.height() / em(50))
    return round(float(room**0.7), 1) if room > 1 else shrunk(1.3 * room)


def lay_out(size: QSize, footer_height: int) -> Places:
    """Return the places on a felt of `size` whose controls need `footer_height`."""
    unit, width = em(text_scale(size)), size.width()
    margin = round(0.8 * unit)
    plate = QSize(min(round(15.5 * unit), width // 4), round(4.1 * unit))
    bubble, caption_height, prompt_height = round(1.9 * unit), round(3 * unit), round(4.9 * unit)
    footer = QRect(
        margin, size.height() - margin - footer_height, width - 2 * margin, footer_height
    )

    top = margin + plate.height() + bubble + margin
    spare = footer.top() - margin - top - caption_height - prompt_height
    card = int(min(0.5 * spare / ASPECT / (1 + RAISE / 2), (width - 2 * margin) / 7))
    hand = QRect(2 * margin, footer.top() - margin - height(card), width - 4 * margin, height(card))
    floor = hand.top() - round(RAISE * hand.height()) - margin // 2
    between = QRect(2 * margin + plate.width(), 0, width - 4 * margin - 2 * plate.width(), 0)
    prompt = QRect(between.left(), floor - prompt_height, between.width(), prompt_height)
    room = prompt.top() - top - caption_height
    pile_height = min(hand.height(), room - 2 * margin, height(between.width() / 4.5))
    pile_top = top + (room - pile_height + margin) // 2
    pile = QRect(between.left(), pile_top, between.width(), pile_height)

    own = QRect(margin, floor - plate.height(), plate.width(), plate.height())
    side_room = own.top() - top
    fan_height = min(
        height(plate.width() / (1 + 12 * INDEX)), side_room - plate.height() - bubble - 2 * margin
    )
    side_top = (
        top - bubble + max(side_room - plate.height() - fan_height - bubble - 2 * margin, 0) // 2
    )
    left = QRect(margin, side_top, plate.width(), plate.height())
    right = left.translated(width - 2 * margin - plate.width(), 0)
    across = QRect((width - margin) // 2 - plate.width(), margin, plate.width(), plate.height())

    def below(rect: QRect, tall: int) -> QRect:
        return QRect(rect.left(), rect.bottom() + margin // 2, rect.width(), tall)

    fans = (
        hand,
        below(left, fan_height),
        QRect(across.right() + margin, margin, plate.width(), fan_height),
        below(right, fan_height),
    )
    bubbles = (
        QRect(own.left(), own.top() - bubble - margin // 2, own.width(), bubble),
        below(fans[LEFT], bubble),
        below(across, bubble),
        below(fans[RIGHT], bubble),
    )
    return Places(
        (own, left, across, right),
        bubbles,
        fans,
        pile,
        below(pile, caption_height),
        prompt,
        own.translated(right.left() - own.left(), 0),
        QRect(margin, margin, across.left() - 2 * margin, plate.height()),
        footer,
        QRect(margin, prompt.top(), width - 2 * margin, size.height() - margin - prompt.top()),
    )
