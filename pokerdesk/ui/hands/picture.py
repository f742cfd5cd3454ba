"""The desk as a picture to share: cards and results, with none of the controls."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from pokerdesk.models.hands.analysis import DeskAnalysis
from pokerdesk.models.hands.description import DeskDescription
from pokerdesk.models.hands.desk import BOARD, Place
from pokerdesk.models.hands.pile import Slot
from pokerdesk.ui import cards
from pokerdesk.ui.hands import painting
from pokerdesk.ui.hands.painting import Align
from pokerdesk.ui.theme import colours, em, font

_RATIO = 2


def draw_picture(
    description: DeskDescription, analysis: DeskAnalysis | None, four_colour: bool
) -> QImage:
    """Return a sharp image of the desk: a row for each place, and the verdict under them."""
    desk, look = description.desk, colours()
    margin, slot, text_width = em(2), em(6.5), em(28)
    row = cards.height(slot * painting.CARD_SHARE) + painting.slot_margin()
    text_left = margin + slot * desk.capacity(0) + em(1.5)
    footer = em(4) if description.verdict else 0
    width, height = text_left + text_width + margin, row * len(desk.places) + footer + 2 * margin
    image = QImage(width * _RATIO, height * _RATIO, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(_RATIO)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painting.paint_felt(painter, QRectF(-1, -1, width + 2, height + 2), 0)
        for number, place in enumerate(desk.places):
            top = margin + number * row
            slots = [Slot(*laid) for laid in description.laid_out(place)]
            for column, held in enumerate(slots + [Slot(None)] * desk.room(place)):
                cell = QRectF(margin + column * slot, top, slot, row)
                painting.paint_slot(painter, cell, held, four_colour)
            left = margin + slot * desk.capacity(place) + em(1.5)
            _draw_results(
                painter, QRectF(left, top, width - left, row), description, analysis, place
            )
        if description.verdict:
            painter.setFont(font(1.25, bold=True))
            painter.setPen(look.gold)
            box = QRectF(margin, height - margin - footer, width - 2 * margin, footer + margin / 2)
            painter.drawText(
                box, Align.AlignCenter | Qt.TextFlag.TextWordWrap, description.outcome()
            )
    image.setDevicePixelRatio(1)
    return image


def _draw_results(
    painter: QPainter,
    box: QRectF,
    description: DeskDescription,
    analysis: DeskAnalysis | None,
    place: Place,
) -> None:
    look, pile = colours(), description[place]
    lines = [(description.desk.name(place), font(1, bold=True), look.gold)]
    if place != BOARD:
        lines += [
            (pile.title, font(1.6, bold=True), look.felt_text),
            (pile.detail if pile.hand else "", font(1.1), look.felt_text),
            (pile.note, font(), look.felt_muted),
            (analysis.summary(place) if analysis else "", font(), look.felt_muted),
        ]
    line = QRectF(box.left(), box.top() + em(0.5), box.width(), 0)
    for text, typeface, ink in lines:
        if text:
            painter.setFont(typeface)
            line = QRectF(line.left(), line.bottom(), line.width(), painter.fontMetrics().height())
            painting.draw_text(painter, line, text, ink, Align.AlignLeft)
