"""The pieces that a result is set from. Each is laid out for a width, and then knows its height."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple, Protocol

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontInfo,
    QFontMetricsF,
    QPainter,
    QTextLayout,
    QTextOption,
)

from pokerdesk.cards import Card
from pokerdesk.ui.hands.slots import paint_small_card
from pokerdesk.ui.widgets.painting import Align, draw_text, faded, fill_round
from pokerdesk.ui.widgets.theme import colours, em, font

_GAP = "  "
_LINE_PITCH = 1.2
"""In ems. Some fonts, Chinese ones above all, ask for more than a low row can give."""


class Block(Protocol):
    """Something to paint, with its top left corner at a point."""

    height: float

    def paint(self, painter: QPainter, corner: QPointF) -> None:
        """Paint the block from `corner`."""


class Span(NamedTuple):
    """A run of plain text."""

    text: str
    bold: bool = False
    ink: QColor | None = None


class Paragraph:
    """`spans` wrapped to `width`, in the system font at `scale`."""

    def __init__(
        self, spans: Sequence[Span], scale: float, width: float, align: Align = Align.AlignLeft
    ) -> None:
        runs = tuple((text, bold, (ink or colours().text).rgb()) for text, bold, ink in spans)
        self._ink = QColor(runs[0][2])
        self._layout, self.height = _wrapped(runs, font(scale, bold=runs[0][1]), width, align)

    def paint(self, painter: QPainter, corner: QPointF) -> None:
        """Paint the text from `corner`."""
        painter.setPen(self._ink)
        self._layout.draw(painter, corner)


@lru_cache(maxsize=256)
def _wrapped(
    runs: tuple[tuple[str, bool, int], ...], typeface: QFont, width: float, align: Align
) -> tuple[QTextLayout, float]:
    """Return the layout of `runs` (text, bold, colour), and its height. Most outlast a click."""
    layout = QTextLayout(_GAP.join(text for text, _, _ in runs), typeface)
    option = QTextOption(align)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    if len(runs) > 1:  # one run needs only the font and the pen, which is quicker
        layout.setFormats(_formats(runs))
    layout.setCacheEnabled(True)
    height, pitch = 0.0, round(_LINE_PITCH * QFontInfo(typeface).pixelSize())
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, height + (pitch - line.height()) // 2))
        height += pitch
    layout.endLayout()
    return layout, height


def _formats(runs: tuple[tuple[str, bool, int], ...]) -> list["QTextLayout.FormatRange"]:
    formats, start = [], 0
    for text, bold, ink in runs:
        run = QTextLayout.FormatRange()
        length = sum(1 + (letter > "\uffff") for letter in text + _GAP)  # Qt counts UTF-16 units
        run.start, run.length = start, length
        run.format.setFontWeight(700 if bold else 400)
        run.format.setForeground(QColor(ink))
        formats.append(run)
        start += length
    return formats


class BestFive:
    """Five small cards, `height` high; the player's `own` are underlined in `ink`."""

    def __init__(
        self, cards: Sequence[Card], own: Collection[Card], ink: QColor, height: float, four: bool
    ) -> None:
        self._cards, self._own, self._ink, self._four_colour = cards, own, ink, four
        self.height = height
        self._step = round((height - 4) / 1.4) + 2
        self.width = 5 * self._step

    def paint(self, painter: QPainter, corner: QPointF) -> None:
        """Paint the cards from `corner`."""
        box = QRectF(corner.toPoint(), corner.toPoint())
        box.adjust(0, 0, self._step - 2, round(self.height) - 4)
        for card in self._cards:
            paint_small_card(painter, box, card, self._four_colour)
            if card in self._own:
                painter.fillRect(
                    QRectF(box.left() + 1, box.bottom() + 1, box.width() - 2, 2), self._ink
                )
            box.translate(self._step, 0)


class Outs:
    """A `label` and then `cards` as small as text, wrapped to `width`."""

    def __init__(
        self, label: str, cards: Sequence[Card], scale: float, width: float, four_colour: bool
    ) -> None:
        self._label, self._cards, self._four_colour = label, cards, four_colour
        self._font = font(scale)
        self._indent = ceil(QFontMetricsF(self._font).horizontalAdvance(label)) + em(0.4)
        self._line, self._step = em(1.35 * scale) + 1, em(1.95 * scale) + 1
        self._across = max(1, int((width - self._indent) // self._step))
        self.height = float(self._line * ceil(len(cards) / self._across))

    def paint(self, painter: QPainter, corner: QPointF) -> None:
        """Paint the label and the cards from `corner`."""
        left, top = round(corner.x()), round(corner.y())
        painter.setFont(self._font)
        label = QRectF(left, top, self._indent, self._line)
        draw_text(painter, label, self._label, colours().muted, Align.AlignLeft)
        for number, card in enumerate(self._cards):
            row, column = divmod(number, self._across)
            x, y = left + self._indent + column * self._step, top + row * self._line + 1
            box = QRectF(x, y, self._step - 1, self._line - 1)
            paint_small_card(painter, box, card, self._four_colour)


class Meter:
    """A bar, `width` by `thickness`, of which `share` is filled with `ink`."""

    def __init__(self, share: float, ink: QColor, thickness: int, width: float) -> None:
        self._share, self._ink, self._width = share, ink, width
        self.height = float(thickness + 2)

    def paint(self, painter: QPainter, corner: QPointF) -> None:
        """Paint the bar from `corner`."""
        track = QRectF(corner.x(), round(corner.y()) + 1, self._width, self.height - 2)
        fill_round(painter, track, track.height() / 2, faded(colours().outline, 0.2))
        if self._share:
            track.setWidth(max(2, self._width * self._share))
            fill_round(painter, track, track.height() / 2, self._ink)


class Stack:
    """`blocks` one under another, `gap` apart."""

    def __init__(self, blocks: Sequence[Block | None], gap: float = 0) -> None:
        self._blocks, self._gap = [block for block in blocks if block], gap
        self.height = sum((block.height + gap for block in self._blocks), -gap)

    def paint(self, painter: QPainter, corner: QPointF) -> None:
        """Paint each block, down from `corner`."""
        for block in self._blocks:
            block.paint(painter, corner)
            corner = corner + QPointF(0, block.height + self._gap)


class SideBySide:
    """Blocks side by side, each at its distance from the left, and centred in height."""

    def __init__(self, *columns: tuple[float, Block | None]) -> None:
        self._columns = [(left, block) for left, block in columns if block]
        self.height = max(block.height for _, block in self._columns)

    def paint(self, painter: QPainter, corner: QPointF) -> None:
        """Paint each block, across from `corner`."""
        for left, block in self._columns:
            block.paint(painter, corner + QPointF(left, (self.height - block.height) // 2))
