"""The top of a result: gold for a person's win, and quiet otherwise."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from pokerdesk.ui.widgets.builders import font_to_fit
from pokerdesk.ui.widgets.felt.card_pixmaps import star
from pokerdesk.ui.widgets.theme import colours

_CENTRE = Qt.AlignmentFlag.AlignCenter


class Headline(QLabel):
    """Its text, large, over a note."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.note, self.cheering = "", False

    def say(self, title: str, note: str, cheering: bool) -> None:
        """Show `title` and `note`, on a gold ribbon if `cheering`."""
        self.note, self.cheering = note, cheering
        self.setText(title)
        self.setAccessibleDescription(note)
        self.update()

    def sizeHint(self) -> QSize:
        """Return the height of both lines."""
        return QSize(0, round(3.6 * self.fontMetrics().height()))

    def minimumSizeHint(self) -> QSize:
        """Return the same."""
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the headline."""
        look, box, tall = colours(), QRectF(self.rect()), self.height()
        large = self.font()
        large.setBold(True)
        large.setPointSizeF(1.8 * self.fontInfo().pointSizeF())
        title = box.adjusted(0, 0, 0, -0.34 * tall * bool(self.note))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font_to_fit(large, self.text(), box.width() - 2.5 * tall))
            if self.cheering:
                sheen = QLinearGradient(box.topLeft(), box.bottomLeft())
                sheen.setStops([(0, QColor("#ffe9a6")), (0.5, look.gold), (1, QColor("#e5ae3a"))])
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(sheen)
                painter.drawRoundedRect(box, tall / 6, tall / 6)
                reach = painter.fontMetrics().horizontalAdvance(self.text()) / 2 + 0.45 * tall
                for side in (-reach, reach):
                    star(painter, title.center() + QPointF(side, 0), tall / 5, QColor("white"))
            painter.setPen(look.on_gold if self.cheering else look.felt_text)
            painter.drawText(title, _CENTRE, self.text())
            painter.setPen(look.on_gold if self.cheering else look.felt_muted)
            painter.setFont(font_to_fit(self.font(), self.note, box.width() - tall / 2))
            painter.drawText(box.adjusted(0, 0.56 * tall, 0, -0.05 * tall), _CENTRE, self.note)
