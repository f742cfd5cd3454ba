"""The desk as a picture to share: cards and results, with none of the controls."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter, QPen

from pokerdesk.models.hands.analysis import DeskAnalysis
from pokerdesk.models.hands.description import DeskDescription, Slot
from pokerdesk.models.hands.results import result
from pokerdesk.models.picker import DEAD, Place
from pokerdesk.text import as_sentences
from pokerdesk.ui.hands import slots
from pokerdesk.ui.hands.blocks import Block, Outs, Paragraph, Span, Stack
from pokerdesk.ui.hands.range_controls import paint_range
from pokerdesk.ui.hands.result_layout import ResultLayout
from pokerdesk.ui.widgets import cards, painting
from pokerdesk.ui.widgets.painting import Align
from pokerdesk.ui.widgets.theme import colours, em

_RATIO = 2


def draw_picture(
    description: DeskDescription, analysis: DeskAnalysis | None, four_colour: bool
) -> QImage:
    """Return a sharp image of the desk: a row for each place, and the verdict under them."""
    desk, margin, width = description.desk, em(1), em(72)
    rows: list[Block | None] = [
        _PictureRow(description, analysis, place, width, four_colour)
        for place in desk.places
        if place >= 0 or desk.board
    ]
    if desk.dead:
        rows.append(Outs(desk.name(DEAD), desk.dead, 1.2, width, four_colour))
    if verdict := description.outcome or description.lead:
        rows.append(Paragraph([Span(verdict, bold=True)], 1.3, width, Align.AlignHCenter))
    rows += [Paragraph([Span(as_sentences(*pot))], 1, width) for pot in description.pots]
    whole = Stack(rows, gap=em(0.6))
    size = QSizeF(width + 2 * margin, whole.height + 2 * margin) * _RATIO
    image = QImage(size.toSize(), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(_RATIO)
    image.fill(colours().window)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        whole.paint(painter, QPointF(margin, margin))
    image.setDevicePixelRatio(1)
    return image


class _PictureRow:
    """One place: its cards on felt, then its name, its place and its result."""

    def __init__(
        self,
        description: DeskDescription,
        analysis: DeskAnalysis | None,
        place: Place,
        width: int,
        four_colour: bool,
    ) -> None:
        desk, pile = description.desk, description[place]
        self._width, self._four_colour = width, four_colour
        self._won, self._range = place in description.winners, desk.range(place)
        self._slots = [*pile.slots, *[Slot(None)] * desk.room(place)]
        self._slot = max(em(5), 58)
        self._felt = desk.capacity(place) * self._slot + em(1)
        across = width - self._felt - em(2.5)
        name = [Span(desk.name(place), True, painting.place_colour(place)), Span(pile.place, True)]
        words: list[Block | None] = [Paragraph(name, 1.2, across)]
        if place >= 0:
            found = result(description, analysis, place)
            room = QSizeF(across, em(40))
            words.append(ResultLayout(found, place, room, 1, four_colour).in_row())
            for line in filter(None, [found.percentile, str(self._range or "")]):
                words.append(Paragraph([Span(line)], 1, across))
        self._words = Stack(words, gap=em(0.3))
        self._card = cards.height(round(self._slot * slots.CARD_SHARE))
        self.height = max(self._words.height, self._card + em(1)) + em(1)

    def paint(self, painter: QPainter, corner: QPointF) -> None:
        look, box = colours(), QRectF(corner, QSizeF(self._width, self.height))
        painting.fill_round(painter, box, 10, look.panel)
        edge = QPen(look.gold, 2.5) if self._won else QPen(look.border, 1)
        painting.outline_round(painter, box, 10, edge)
        felt = box.adjusted(em(0.5), em(0.5), 0, -em(0.5))
        felt.setWidth(self._felt)
        painting.paint_felt(painter, felt)
        if self._range is not None and not self._slots:
            paint_range(painter, felt, self._range)
        cell = QRectF(felt.left() + em(0.5), 0, self._slot, self._card)
        cell.moveTop(round(felt.center().y() - self._card / 2))
        for slot in self._slots:
            slots.paint_slot(painter, cell, slot, self._four_colour, False, self._slot)
            cell.translate(self._slot, 0)
        top = box.center().y() - self._words.height / 2
        self._words.paint(painter, QPointF(felt.right() + em(1), top))
