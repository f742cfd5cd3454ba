"""How a kept match stands, in one row."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from pokerdesk.big2.reckoning import signed
from pokerdesk.storage.matches import MatchSummary
from pokerdesk.ui.widgets.portraits import portrait
from pokerdesk.ui.widgets.theme import colours, em, font


class StandingStrip(QLabel):
    """Each player's portrait, name and total, with the leaders' in gold."""

    def __init__(self) -> None:
        super().__init__()
        self.summary: MatchSummary | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        """Return room for four seats."""
        line = self.fontInfo().pixelSize()
        return QSize(28 * line, round(3.1 * line))

    def minimumSizeHint(self) -> QSize:
        """Return the same."""
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint each seat of `summary`."""
        if not self.summary:
            return
        look, totals, size = colours(), self.summary.totals, self.height()
        width, scale = self.width() // len(totals), self.fontInfo().pixelSize() / em()
        with QPainter(self) as painter:
            for seat, player in enumerate(self.summary.setup.players):
                leads = min(totals) < totals[seat] == max(totals)
                face = portrait(
                    player, size, self.devicePixelRatioF(), "happy" if leads else "calm"
                )
                painter.drawPixmap(seat * width, 0, face)
                area = QRect(seat * width + size + em(0.5), 0, width - size - em(0.8), size)
                painter.setFont(font(scale))
                painter.setPen(look.felt_muted)
                elide = painter.fontMetrics().elidedText
                painter.drawText(
                    area, elide(player.name, Qt.TextElideMode.ElideRight, area.width())
                )
                painter.setFont(font(1.25 * scale, bold=True))
                painter.setPen(look.gold if leads else look.felt_text)
                painter.drawText(area, Qt.AlignmentFlag.AlignBottom, signed(totals[seat]))
