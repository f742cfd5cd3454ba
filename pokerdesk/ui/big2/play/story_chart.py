"""A match's story: each seat's total, deal by deal."""

from html import escape
from math import ceil

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QSizePolicy, QToolTip

from pokerdesk.big2.match import Match
from pokerdesk.big2.reckoning import signed
from pokerdesk.models.big2.play.endings import deal_summary, running_totals
from pokerdesk.text import tr
from pokerdesk.ui.widgets.portraits import portrait
from pokerdesk.ui.widgets.theme import colours

SEAT_COLOURS = [QColor(name) for name in ("#ffd666", "#7fd4ff", "#ff9aa8", "#f2f2f2")]
_Align = Qt.AlignmentFlag
_MOST_SPOKEN = 50


class StoryChart(QLabel):
    """A line for each seat, with the winner's portrait on each deal. A tooltip gives its scores."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._match: Match | None = None
        self.totals: list[list[int]] = []

    def show_match(self, match: Match) -> None:
        """Chart the finished `match`."""
        self._match, self.totals = match, running_totals(match)
        counts = range(1, len(match.records) + 1)[-_MOST_SPOKEN:]
        self.setAccessibleName(tr("The match, deal by deal"))
        self.setAccessibleDescription(". ".join(deal_summary(match, count) for count in counts))
        self.update()

    def event(self, event: QEvent) -> bool:
        """Name the deal under the pointer."""
        if isinstance(event, QHelpEvent) and self._match:
            area, deals = self._area(), len(self._match.records)
            count = min(max(round((event.x() - area.left()) / area.width() * deals), 1), deals)
            text = escape(deal_summary(self._match, count))
            QToolTip.showText(event.globalPos(), f"<nobr>{text}</nobr>", self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the chart."""
        if (match := self._match) is None:
            return
        area, line, deals = self._area(), self.fontMetrics().height(), len(match.records)
        low, high = min(map(min, self.totals)), max(map(max, self.totals))
        step = area.width() / deals

        def point(count: int, total: int) -> QPointF:
            share = (total - low) / (high - low) if high > low else 0.5
            return QPointF(area.left() + count * step, area.bottom() - share * area.height())

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 45))
            painter.drawRoundedRect(self.rect(), line / 2, line / 2)
            zero = point(0, 0).y()
            for total in {low, 0, high}:
                y = point(0, total).y()
                painter.setPen(QColor(255, 255, 255, 24 if total else 70))
                painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
                if not total or abs(y - zero) > line:
                    painter.setPen(colours().felt_muted)
                    cell = QRectF(0, y - line, area.left() - line / 3, 2 * line)
                    painter.drawText(cell, _Align.AlignRight | _Align.AlignVCenter, signed(total))
            painter.setPen(colours().felt_muted)
            foot = QRectF(0, self.height() - 1.4 * line, area.left() - line / 3, line)
            painter.drawText(foot, _Align.AlignRight, tr("Deal"))
            for count in range(deals, 0, -ceil(2.4 * line / step)):
                foot.moveCenter(QPointF(point(count, 0).x(), foot.center().y()))
                painter.drawText(foot, _Align.AlignHCenter, str(count))
            for seat in sorted(range(len(self.totals)), key=match.totals.__getitem__):
                painter.setPen(QPen(SEAT_COLOURS[seat], line / (5 if seat in match.leaders else 8)))
                painter.drawPolyline([point(*each) for each in enumerate(self.totals[seat])])
            size = int(min(1.6 * line, step - 4))
            for count, record in enumerate(match.records if size >= 0.8 * line else (), 1):
                seat = record.deal.board.out[0]
                at = point(count, self.totals[seat][count])
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(SEAT_COLOURS[seat])
                painter.drawEllipse(at, size / 2 + 2, size / 2 + 2)
                face = portrait(match.setup.players[seat], size, self.devicePixelRatioF())
                painter.drawPixmap(at - QPointF(size / 2, size / 2), face)

    def _area(self) -> QRectF:
        metrics = self.fontMetrics()
        words = tr("Deal"), signed(min(map(min, self.totals))), signed(max(map(max, self.totals)))
        line, left = metrics.height(), max(map(metrics.horizontalAdvance, words))
        return QRectF(self.rect()).adjusted(left + line, 1.2 * line, -1.4 * line, -2.4 * line)
