"""The character who teaches on the felt: a portrait and a speech bubble, above the hand."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton

from pokerdesk.models.big2.lessons.session import Speech
from pokerdesk.ui.widgets.builders import font_to_fit
from pokerdesk.ui.widgets.colours import LIGHT
from pokerdesk.ui.widgets.felt.felt import Felt
from pokerdesk.ui.widgets.felt.labels import ScaledLabel, wrapped_font
from pokerdesk.ui.widgets.felt.seats import SPEECH
from pokerdesk.ui.widgets.portraits import portrait
from pokerdesk.ui.widgets.theme import colours, em, font

_WIDEST, _FACE, _WORDS = 50, 6.6, 1.3
"""In ems: the whole, the portrait, and the type."""
_HEADING_INK = {"calm": LIGHT.muted, "happy": LIGHT.good, "surprised": LIGHT.bad}
_Align = Qt.AlignmentFlag
_WRAPPED = Qt.TextFlag.TextWordWrap.value | _Align.AlignVCenter.value


class Teacher(ScaledLabel):
    """Says `speech` in the room that `felt` leaves for it, with `button` in the bubble's corner."""

    def __init__(self, felt: Felt, speech: Speech, button: QPushButton) -> None:
        super().__init__(felt, textFormat=Qt.TextFormat.PlainText)
        self._felt, self.speech, self._button = felt, speech, button
        button.setParent(felt)
        felt.posed.connect(self._place)

    def say(self, speech: Speech) -> None:
        """Show `speech`."""
        self.speech = speech
        self.setText(f"{speech.teacher.name}: {speech.heading}. {speech.words}")
        self._place()

    def words_font(self) -> QFont:
        """Return the font in which the words fit the bubble."""
        return wrapped_font(self.speech.words, self._words_area(), _WORDS * self.scale)[0]

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the portrait over the name, and the bubble with its tail towards them."""
        look, speech, unit, bubble = colours(), self.speech, em(self.scale), self._bubble()
        side = round(_FACE * unit)
        face = QRect(self.width() - side, (self.height() - side) // 2 - unit // 2, side, side)
        mouth = QPointF(face.left() + 0.2 * unit, face.center().y() + unit)
        outline, tail = QPainterPath(), QPainterPath(mouth)
        outline.addRoundedRect(QRectF(bubble), unit, unit)
        tail.lineTo(bubble.right() - 1, mouth.y() - 1.6 * unit)
        tail.lineTo(bubble.right() - 1, mouth.y())
        tail.closeSubpath()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(look.gold)
            painter.drawEllipse(face)
            disc = portrait(speech.teacher, side - 6, self.devicePixelRatioF(), speech.mood)
            painter.drawPixmap(face.left() + 3, face.top() + 3, disc)
            painter.setPen(look.felt_text)
            painter.setFont(font(1.15 * self.scale, bold=True))
            name = QRect(face.left(), face.bottom(), side, 2 * unit)
            painter.drawText(name, _Align.AlignCenter, speech.teacher.name)
            painter.setPen(QPen(look.on_gold, 1.5))
            painter.setBrush(SPEECH)
            painter.drawPath(outline.united(tail))
            painter.setFont(self.words_font())
            painter.drawText(self._words_area(), _WRAPPED, speech.words)
            heading = self._heading_area().adjusted(0, 0, -self._button.width() - unit // 2, 0)
            painter.setPen(_HEADING_INK[speech.mood])
            bold = font(1.1 * self.scale, bold=True)
            painter.setFont(font_to_fit(bold, speech.heading, heading.width()))
            painter.drawText(heading, _Align.AlignVCenter, speech.heading)

    def _bubble(self) -> QRect:
        return self.rect().adjusted(1, 1, -em((_FACE + 0.8) * self.scale), -1)

    def _heading_area(self) -> QRect:
        area = self._bubble().adjusted(
            em(self.scale), em(0.4 * self.scale), -em(0.5 * self.scale), 0
        )
        area.setHeight(em(2.3 * self.scale))
        return area

    def _words_area(self) -> QRect:
        area = self._heading_area()
        area.setCoords(area.left(), area.bottom(), area.right(), self._bubble().bottom() - em(0.5))
        return area

    def _place(self) -> None:
        """Keep the bubble as nearly over the middle of the hand as the player's plate allows."""
        room = self._felt.areas.hint
        width = min(room.width(), em(_WIDEST * self.scale))
        left = max(room.left(), (self._felt.width() - width + em(_FACE * self.scale)) // 2)
        self.setGeometry(min(left, room.right() + 1 - width), room.top(), width, room.height())
        corner = self._heading_area().translated(self.pos())
        corner.setLeft(corner.right() - self._button.sizeHint().width())
        self._button.setGeometry(corner)
        self._button.raise_()
        self.update()
