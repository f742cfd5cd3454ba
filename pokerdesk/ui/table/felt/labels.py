"""The painted labels on the felt. As `QLabel`s they reach screen readers."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QWidget

from pokerdesk.big2.key_types import listed
from pokerdesk.big2.reckoning import place_name
from pokerdesk.big2.rules import Rules
from pokerdesk.big2.runs import RANKS
from pokerdesk.cards import Suit
from pokerdesk.models.table.commentary import ordinal
from pokerdesk.text import ngettext, tr
from pokerdesk.ui.cards import draw_rank, draw_suit
from pokerdesk.ui.theme import colours, em, font

ALARM = QColor("#c62836")
SHADE = QColor(0, 0, 0, 78)
_WHITE = QColor("white")
_Align = Qt.AlignmentFlag


class SeatSummary(NamedTuple):
    """What a plate says."""

    name: str = ""
    detail: str = ""
    cards: int = 0
    on_turn: bool = False
    place: int | None = None
    """From 1, once the seat is out."""


class ScaledLabel(QLabel):
    """A label that paints its own text, at `scale` times the usual size."""

    scale = 1.0


class NamePlate(ScaledLabel):
    """A seat's name and card count, or its place once it is out. On turn it is gold."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.seat = SeatSummary()

    def show_seat(self, seat: SeatSummary) -> None:
        """Show `seat`."""
        if seat != self.seat:
            self.seat = seat
            cards = ngettext("{count} card", "{count} cards", seat.cards).format(count=seat.cards)
            state = place_name(seat.place) if seat.place else cards
            turn = tr("to play") if seat.on_turn else ""
            self.setAccessibleName(listed(filter(None, (seat.name, seat.detail, state, turn))))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the plate."""
        look, seat, box = colours(), self.seat, QRectF(self.rect()).adjusted(1, 1, -1, -1)
        tall = box.height()
        ink, soft = (look.on_gold,) * 2 if seat.on_turn else (look.felt_text, look.felt_muted)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(_WHITE if seat.on_turn else QColor(255, 255, 255, 40), 1.5))
            painter.setBrush(look.gold if seat.on_turn else SHADE)
            painter.drawRoundedRect(box, tall / 4, tall / 4)

            disc = QRectF(
                box.right() - 0.88 * tall, box.top() + 0.12 * tall, 0.76 * tall, 0.76 * tall
            )
            painter.setPen(Qt.PenStyle.NoPen)
            plain = ALARM if seat.cards == 1 else look.felt_edge if seat.on_turn else SHADE
            painter.setBrush(look.gold if seat.place == 1 else _WHITE if seat.place else plain)
            painter.drawEllipse(disc)
            left = box.left() + 0.22 * tall
            if seat.on_turn:
                middle, reach = box.center().y(), 0.15 * tall
                painter.setBrush(ink)
                tips = (0, -reach), (1.4 * reach, 0), (0, reach)
                painter.drawPolygon([QPointF(left - 2 + x, middle + y) for x, y in tips])
                left += 2 * reach
            painter.setPen(look.on_gold if seat.place else _WHITE)
            painter.setFont(font((1.15 if seat.place else 1.65) * self.scale, bold=True))
            figure = ordinal(seat.place) if seat.place else str(seat.cards)
            painter.drawText(disc, _Align.AlignCenter, figure)

            line = QRectF(
                left,
                box.top() + (0.12 if seat.detail else 0.29) * tall,
                disc.left() - left - 4,
                0.42 * tall,
            )
            for text, colour, size in ((seat.name, ink, 1.15), (seat.detail, soft, 0.92)):
                painter.setPen(colour)
                painter.setFont(font(size * self.scale, bold=size > 1))
                shown = painter.fontMetrics().elidedText(
                    text, Qt.TextElideMode.ElideRight, int(line.width())
                )
                painter.drawText(line, _Align.AlignLeft | _Align.AlignVCenter, shown)
                line.translate(0, 0.36 * tall)


class Bubble(ScaledLabel):
    """A seat's last action: light for a play, dark for a pass."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText)
        self._played = False

    def say(self, text: str, played: bool) -> None:
        """Show `text`, or nothing if it is empty."""
        self._played = played
        self.setText(text)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the text in a pill of its own width."""
        if not self.text():
            return
        lettering, tall = font(self.scale, bold=True), self.height()
        metrics = QFontMetrics(lettering)
        text = metrics.elidedText(
            self.text(), Qt.TextElideMode.ElideRight, self.width() - tall // 2
        )
        wide = min(metrics.horizontalAdvance(text) + tall, self.width())
        pill = QRectF((self.width() - wide) / 2, 0, wide, tall)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(255, 255, 255, 225) if self._played else SHADE)
            painter.drawRoundedRect(pill, tall / 2, tall / 2)
            painter.setPen(colours().on_gold if self._played else colours().felt_muted)
            painter.setFont(lettering)
            painter.drawText(pill, _Align.AlignCenter, text)


class Legend(ScaledLabel):
    """The order of the ranks and of the suits."""

    _suits: tuple[Suit, ...] = ()

    def show_order(self, rules: Rules) -> None:
        """Show the order under `rules`."""
        suits = tuple(card.suit for card in rules.deck[:4])
        if suits != self._suits:
            self._suits = suits
            text = tr("From low to high, ranks {ranks}; suits {suits}")
            ranks = listed(rank.word for rank in RANKS)
            self.setAccessibleName(text.format(ranks=ranks, suits=listed(s.word for s in suits)))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint a row of ranks over a row of suits."""
        look, cell = colours(), min(self.width() / len(RANKS), em(1.2 * self.scale))
        with QPainter(self) as painter:
            for place, rank in enumerate(RANKS):
                draw_rank(
                    painter,
                    rank,
                    QRectF(place * cell + 1, 2, cell - 3, 0.85 * cell),
                    look.felt_text,
                )
            for place, suit in enumerate(self._suits):
                box = QRectF(1.35 * place * cell, 1.5 * cell, 1.05 * cell, 1.05 * cell)
                draw_suit(painter, suit, box, look.felt_text)
            painter.setPen(look.felt_muted)
            painter.setFont(font(0.85 * cell / em()))
            rest = QRectF(5.7 * cell, 1.2 * cell, self.width(), 1.65 * cell)
            painter.drawText(rest, _Align.AlignVCenter, tr("low to high"))


class TwoLineLabel(ScaledLabel):
    """A bold line over a lighter note, in plain text that shrinks rather than being cut."""

    def __init__(self, parent: QWidget, size: float, align: Qt.AlignmentFlag) -> None:
        super().__init__(parent)
        self._size, self._align = size, align
        self.line = self.note = ""
        self._urgent = False

    def say(self, line: str, note: str = "", urgent: bool = False) -> None:
        """Show `line` and `note`; an `urgent` note is gold."""
        if (line, note, urgent) != (self.line, self.note, self._urgent):
            self.line, self.note, self._urgent = line, note, urgent
            self.setAccessibleName(". ".join(filter(None, (line, note))))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint both texts, wrapped, at the largest size that fits."""
        look, box = colours(), self.rect()
        across = self._align & _Align.AlignHorizontal_Mask
        flags = across.value | Qt.TextFlag.TextWordWrap.value
        for shrink in (1, 0.92, 0.84, 0.76, 0.68):
            scale = self.scale * shrink
            fonts = font(self._size * scale, bold=True), font(scale, bold=self._urgent)
            tall = [
                QFontMetrics(lettering).boundingRect(box, flags, text).height() if text else 0
                for lettering, text in zip(fonts, (self.line, self.note), strict=True)
            ]
            if sum(tall) <= box.height():
                break
        top = max(box.height() - sum(tall), 0) // 2 if self._align & _Align.AlignVCenter else 0
        with QPainter(self) as painter:
            painter.setPen(look.felt_text)
            painter.setFont(fonts[0])
            painter.drawText(box.adjusted(0, top, 0, 0), flags, self.line)
            painter.setPen(look.gold if self._urgent else look.felt_muted)
            painter.setFont(fonts[1])
            painter.drawText(box.adjusted(0, top + tall[0], 0, 0), flags, self.note)
