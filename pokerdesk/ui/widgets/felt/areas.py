"""Where everything lies on a felt of a given size. Text gets the room it needs, cards the rest."""

from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize

from pokerdesk.big2.rules import Rules
from pokerdesk.ui.widgets.builders import text_scale_to_fit
from pokerdesk.ui.widgets.cards import ASPECT, height
from pokerdesk.ui.widgets.felt.cloth import RIM
from pokerdesk.ui.widgets.theme import em

RAISE = 0.16
"""How far a raised card rises, as a share of its height."""
SINK = 0.06
"""How far a card that cannot be played sinks."""


class Band(Enum):
    """What lies above the hand, with its height in ems."""

    PROMPT = 5
    HINT = 8.4
    """The prompt and the last trick, which a hint may cover."""
    TEACHER = 12
    """A line for the prompt, over a teacher who stays. The last trick is left out."""


class SeatAreas(NamedTuple):
    """One seat's rectangles."""

    plate: QRect
    fan: QRect
    """For its cards; one card high."""
    tag: QRect
    """For a word on its state. An opponent's lies over the foot of the fan."""

    @property
    def portrait(self) -> QRect:
        """The square at the left of the plate."""
        return QRect(self.plate.topLeft(), QSize(self.plate.height(), self.plate.height()))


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
    last_trick: QRect
    legend: QRect
    corner: QRect
    """For a button, opposite the legend."""
    footer: QRect
    hint: QRect
    """Beside the bottom plate, for a hint or a teacher."""
    panel: QRect
    """The foot of the table, for a result or the curtain."""


def text_scale(size: QSize) -> float:
    """Return how many times the system font's size the text on a felt of `size` is."""
    room = min(size.width() / em(62), size.height() / em(50))
    return round(float(room**0.7), 1) if room > 1 else text_scale_to_fit(1.3 * room)


def lay_out(
    size: QSize, footer_height: int, rules: Rules, above_hand: Band = Band.HINT
) -> FeltAreas:
    """Return the areas on a felt of `size` for a table of `rules`."""
    unit, width = em(text_scale(size)), size.width()
    gap = round(0.7 * unit)
    inner = QRect(0, 0, width, size.height()).adjusted(RIM + gap, RIM + gap, -RIM - gap, -RIM - gap)
    plate = QSize(min(round(16.5 * unit), inner.width() // 4 + gap), round(4.5 * unit))
    line, band = round(1.9 * unit), round(above_hand.value * unit)
    footer = QRect(inner.left(), inner.bottom() + 1 - footer_height, inner.width(), footer_height)

    def at(left: int, top: int, tall: int = plate.height()) -> QRect:
        return QRect(left, top, plate.width(), tall)

    def opponent(name: QRect, fan: QRect) -> SeatAreas:
        tag = at(fan.left(), fan.bottom() - round(0.65 * line), line)
        return SeatAreas(name, fan, tag)

    top = inner.top() + plate.height() + 2 * gap
    spare = footer.top() - top - line - band - 2 * gap
    widest = inner.width() / (2 + 0.385 * rules.hand_size)  # leaves room to part groups
    tall = height(int(min(0.51 * spare / ASPECT / (1 + RAISE + SINK), widest)))
    hand_top = footer.top() - round((1 + SINK) * tall) - gap
    hand = QRect(inner.left() + gap, hand_top, inner.width() - 2 * gap, tall)
    teaching = above_hand is Band.TEACHER
    floor = hand.top() - round(RAISE * tall) - gap // 2 - gap * teaching  # room to point at it
    hint = QRect(inner.left(), floor - band, inner.width(), band)
    hint.setLeft(inner.left() + plate.width() + gap)

    left, right = inner.left(), inner.right() + 1 - plate.width()
    between = inner.adjusted(plate.width() + gap, 0, -plate.width() - gap, 0)
    own = at(left, floor - plate.height())
    prompt = QRect(between.left(), floor - 5 * unit, between.width(), 5 * unit)
    own_tag = at(left, own.top() - line - gap // 2, line)
    seats = [SeatAreas(own, hand, own_tag)]

    room = hint.top() - top - line - gap // 2
    pile_height = min(round(0.92 * tall), room - gap // 2, height(between.width() / 4.8))
    pile = QRect(between.left(), top + (room - pile_height) // 2, between.width(), pile_height)
    caption = QRect(between.left(), pile.bottom() + gap // 2, between.width(), line)

    beside = hint.top() - top + gap - plate.height() - line // 2
    fan_height = min(height(plate.width() / 3.7), beside - gap // 2)
    side_top = top - gap + (beside - fan_height) // 2
    sides = [
        opponent(at(x, side_top), at(x, side_top + plate.height() + gap // 3, fan_height))
        for x in (left, right)
    ]
    name = at((width - plate.width()) // 2, inner.top())
    fan = at(name.right() + gap, name.top(), plate.height() + gap // 2)
    fan.setRight(min(fan.right(), inner.right() - 4 * unit))
    across = opponent(name, fan)
    across.tag.setWidth(fan.width())
    seats += {2: [across], 3: sides, 4: [sides[0], across, sides[1]]}[rules.seats]

    last_trick = at(right, own.top())
    if teaching:
        prompt, last_trick = QRect(between.left(), hint.top(), between.width(), line), QRect()
        hint.setTop(prompt.bottom() + 1)

    if rules.seats == 3:
        undealt = QRect(between.left(), inner.top(), between.width(), plate.height() - gap)
    else:
        undealt = at(left, pile.center().y() - fan_height // 2 - line // 2, fan_height)
    return FeltAreas(
        tuple(seats),
        pile,
        caption,
        undealt,
        QRect(undealt.left(), undealt.bottom() + gap // 2, undealt.width(), line),
        prompt,
        last_trick,
        at(left, inner.top(), 3 * unit),
        at(right, inner.top(), 3 * unit),
        footer,
        hint,
        QRect(inner.left(), hint.top(), inner.width(), inner.bottom() + 1 - hint.top()),
    )
