"""The start page's title: the four 2s in a fan, beside the game's name."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from pokerdesk.cards import DECK, Rank
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr
from pokerdesk.ui.widgets.cards import CORNER, face, height
from pokerdesk.ui.widgets.theme import colours, em, font


class Banner(QLabel):
    """Grows into spare height, and has the cards in the colours that `settings` ask for."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.setAccessibleName(tr("Big 2"))
        self.setAccessibleDescription(tr("Be the first to play all your cards."))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        settings.changed.connect(self._follow_setting)

    def minimumSizeHint(self) -> QSize:
        """Return no height, since the page's buttons come first under a large font."""
        return QSize(em(18), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the fan and the words, together in the middle, if they can be read."""
        tall, look = min(self.height(), self.width() // 4), colours()
        if tall < em(3):
            return
        title, motto = font(0.42 * tall / em(), bold=True), font(max(1, 0.125 * tall / em()))
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.setFont(motto)
            words = painter.fontMetrics().horizontalAdvance(self.accessibleDescription())
            fan = round(1.6 * tall)
            left = (self.width() - fan - words) // 2
            area = QRect(left + fan, 0, self.width(), round(0.62 * tall))
            painter.setPen(look.felt_muted)
            painter.drawText(area.translated(0, round(0.66 * tall)), self.accessibleDescription())
            painter.setFont(title)
            for drop, ink in ((2, QColor(0, 0, 0, 80)), (0, look.gold)):
                painter.setPen(ink)
                where = area.translated(0, drop)
                painter.drawText(where, Qt.AlignmentFlag.AlignBottom, self.accessibleName())
            painter.translate(left + 0.45 * fan, 1.25 * tall)
            self._paint_fan(painter, round(0.54 * tall), round(1.18 * tall))

    def _paint_fan(self, painter: QPainter, width: int, radius: int) -> None:
        place = QRect(-width // 2, -radius, width, height(width))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 60))
        painter.rotate(-19.5)
        for card in (card for card in DECK if card.rank is Rank.TWO):
            painter.drawRoundedRect(place.adjusted(-1, 0, 1, 2), CORNER * width, CORNER * width)
            # At twice the size, since turning a picture blurs it.
            sharp = face(card, width, 2 * self.devicePixelRatioF(), self._settings.four_colour)
            painter.drawPixmap(place, sharp)
            painter.rotate(13)

    def _follow_setting(self, name: str) -> None:
        if name == "four_colour":
            self.update()
