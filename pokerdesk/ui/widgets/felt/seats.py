"""What marks a seat: its plate with the portrait, a tag on its state, and its remarks."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from pokerdesk.big2.key_types import listed
from pokerdesk.big2.match import Player
from pokerdesk.big2.reckoning import place_name, signed
from pokerdesk.bots.levels import level_name
from pokerdesk.models.big2.play.commentary import ordinal, points
from pokerdesk.models.big2.play.pace import REMARK_MS
from pokerdesk.text import ngettext, tr
from pokerdesk.ui.widgets.builders import font_to_fit
from pokerdesk.ui.widgets.cards import PAPER
from pokerdesk.ui.widgets.felt.labels import SHADE, ScaledLabel, wrapped_font
from pokerdesk.ui.widgets.portraits import portrait
from pokerdesk.ui.widgets.theme import colours, font

ALARM = QColor("#d92b3a")
MEDALS = QColor("#f7cb5c"), QColor("#d9dee3"), QColor("#dda06a"), QColor("#a9b4b0")
SPEECH = QColor("#fff3c9")
_WHITE = QColor("white")
_Align = Qt.AlignmentFlag


class SeatSummary(NamedTuple):
    """What a plate says."""

    player: Player = Player("")
    total: int | None = None
    cards: int = 0
    on_turn: bool = False
    place: int | None = None
    """From 1, once the seat is out."""

    @property
    def details(self) -> list[str]:
        """The line under the name, and then shorter forms of it that keep the score."""
        level = level_name(self.player.level) if self.player.level else ""
        if self.total is None:
            return [level]
        score = signed(self.total)
        return [f"{level} · {score}" if level else points(self.total), score]


class NamePlate(ScaledLabel):
    """A seat's portrait, name and card count, or its place once it is out. On turn it is gold."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.seat, self.mood = SeatSummary(), "calm"
        self.speech = SpeechBubble(self)

    def show_seat(self, seat: SeatSummary) -> None:
        """Show `seat`."""
        if seat != self.seat:
            self.seat = seat
            cards = ngettext("{count} card", "{count} cards", seat.cards).format(count=seat.cards)
            state = place_name(seat.place) if seat.place else cards
            words = seat.player.name, seat.details[0], state, tr("to play") * seat.on_turn
            self.setAccessibleName(listed(filter(None, words)))
            self.update()

    def show_mood(self, mood: str = "calm") -> None:
        """Give the portrait `mood`."""
        self.mood = mood
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keep the remarks between the portrait and the count, where they cover no card."""
        tall = self.height()
        self.speech.setGeometry(self.rect().adjusted(round(0.9 * tall), 0, -round(0.7 * tall), 0))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the plate."""
        look, seat, tall = colours(), self.seat, self.height()
        box = QRectF(self.rect()).adjusted(tall / 2, 0.11 * tall, -1, -0.11 * tall)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(255, 255, 255, 200 if seat.on_turn else 36), 1))
            painter.setBrush(look.gold if seat.on_turn else SHADE)
            painter.drawRoundedRect(box, tall / 5, tall / 5)
            edge = max(2, tall // 22)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(look.gold if seat.on_turn else look.felt_muted)
            painter.drawEllipse(0, 0, tall, tall)
            face = portrait(seat.player, tall - 2 * edge, self.devicePixelRatioF(), self.mood)
            painter.drawPixmap(edge, edge, face)
            count = self._paint_count(painter, box)
            box.setLeft(1.1 * tall)
            box.setRight(count.left() - 0.05 * tall)
            self._paint_words(painter, box)

    def _paint_count(self, painter: QPainter, box: QRectF) -> QRectF:
        """The count on a little card, or the place on a medal; return where it lies."""
        seat, tall, ink = self.seat, 0.76 * box.height(), colours().on_gold
        wide, inset = tall if seat.place else 0.8 * tall, (box.height() - tall) / 2
        badge = QRectF(box.right() - inset - wide, box.top() + inset, wide, tall)
        if seat.place:
            painter.setPen(QPen(_WHITE, 1.5))
            painter.setBrush(MEDALS[seat.place - 1])
            painter.drawEllipse(badge)
        else:
            painter.setBrush(ALARM if seat.cards == 1 else PAPER)
            painter.drawRoundedRect(badge, tall / 7, tall / 7)
        figure = ordinal(seat.place) if seat.place else str(seat.cards)
        painter.setPen(_WHITE if seat.cards == 1 and not seat.place else ink)
        painter.setFont(font_to_fit(font(1.45 * self.scale, bold=True), figure, 0.84 * wide))
        painter.drawText(badge, _Align.AlignCenter, figure)
        return badge

    def _paint_words(self, painter: QPainter, box: QRectF) -> None:
        look, seat, room = colours(), self.seat, box.width()
        small = QFontMetrics(font(0.76 * self.scale))
        fitting = (text for text in seat.details if small.horizontalAdvance(text) <= room)
        detail = next(fitting, seat.details[-1])
        line = QRectF(box.left(), box.top(), room, box.height() * (0.66 if detail else 1))
        painter.setPen(look.on_gold if seat.on_turn else look.felt_text)
        usual, least = (font(size * self.scale, bold=True) for size in (1.15, 0.85))
        painter.setFont(
            max(font_to_fit(usual, seat.player.name, room), least, key=QFont.pointSizeF)
        )
        name = painter.fontMetrics().elidedText(
            seat.player.name, Qt.TextElideMode.ElideRight, int(room)
        )
        painter.drawText(line, _Align.AlignVCenter, name)
        painter.setPen(look.on_gold if seat.on_turn else look.felt_muted)
        painter.setFont(font_to_fit(font(0.9 * self.scale), detail, room))
        painter.drawText(line.translated(0, 0.38 * box.height()), _Align.AlignVCenter, detail)


class SeatTag(ScaledLabel):
    """A word on a seat's state: dark for a pass, red for a warning."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText)
        self._urgent = False

    def say(self, text: str, urgent: bool = False) -> None:
        """Show `text`, or nothing if it is empty."""
        self._urgent = urgent
        self.setText(text)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the text in a pill of its own width."""
        if not self.text():
            return
        tall = self.height() - 2
        lettering = font_to_fit(font(self.scale, bold=True), self.text(), self.width() - tall - 2)
        wide = QFontMetrics(lettering).horizontalAdvance(self.text()) + tall
        pill = QRectF((self.width() - wide) / 2, 1, wide, tall)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(255, 255, 255, 150), 1))
            painter.setBrush(ALARM if self._urgent else colours().felt_edge.darker(140))
            painter.drawRoundedRect(pill, tall / 2, tall / 2)
            painter.setPen(_WHITE)
            painter.setFont(lettering)
            painter.drawText(pill, _Align.AlignCenter, self.text())


class SpeechBubble(ScaledLabel):
    """A remark from the portrait on `plate`, which keeps its mood until the remark goes."""

    def __init__(self, plate: NamePlate) -> None:
        super().__init__(plate, textFormat=Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._plate = plate
        self._timer = QTimer(self, singleShot=True, interval=REMARK_MS)
        self._timer.timeout.connect(self.hush)
        self.hide()

    def say(self, mood: str, text: str) -> None:
        """Show `text` and `mood` for a few seconds."""
        self._plate.show_mood(mood)
        self.setText(text)
        self.show()
        self._timer.start()

    def hush(self) -> None:
        """Take the remark away."""
        self._timer.stop()
        self._plate.show_mood()
        self.clear()
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint a bubble over the name, whose tail points at the portrait."""
        tail, middle = self.height() // 7, self.height() / 2
        bubble = QRectF(self.rect()).adjusted(tail, 1, -1, -1)
        room = bubble.toRect().adjusted(tail // 2, 1, -tail // 2, -1)
        lettering, flags = wrapped_font(self.text(), room, self.scale, bold=True)
        lettering = font_to_fit(lettering, max(self.text().split(" "), key=len), room.width())
        outline, pointer = QPainterPath(), QPainterPath(QPointF(1, middle + tail))
        outline.addRoundedRect(bubble, 1.6 * tail, 1.6 * tail)
        pointer.lineTo(tail + 2, middle - 0.6 * tail)
        pointer.lineTo(tail + 2, middle + tail)
        pointer.closeSubpath()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colours().on_gold, 1.5))
            painter.setBrush(SPEECH)
            painter.drawPath(outline.united(pointer))
            painter.setPen(colours().on_gold)
            painter.setFont(lettering)
            painter.drawText(room, flags | _Align.AlignCenter.value, self.text())
