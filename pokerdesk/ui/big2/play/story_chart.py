"""The story of a match or an evening: each player's total, deal by deal."""

from collections.abc import Callable, Sequence
from html import escape
from itertools import accumulate
from math import ceil

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QSizePolicy, QToolTip

from pokerdesk.big2.match import Player
from pokerdesk.big2.reckoning import signed
from pokerdesk.text import tr
from pokerdesk.ui.widgets.portraits import portrait
from pokerdesk.ui.widgets.theme import colours

_INKS = "#ffd666", "#7fd4ff", "#ff9aa8", "#f2f2f2", "#b9f27c", "#d3b1ff", "#ffab66", "#6ff0dc"
SEAT_COLOURS = [*map(QColor, _INKS)]
_Align = Qt.AlignmentFlag
_MOST_SPOKEN, _MOST_POINTS = 50, 250


class StoryChart(QLabel):
    """A line for each seat, with the winner's portrait on each deal. A tooltip gives its scores."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._players: Sequence[Player] = ()
        self._winners: Sequence[int] = ()
        self._describe: Callable[[int], str] = str
        self._legend: Sequence[str] = ()
        self.totals: list[list[int]] = []

    def show_story(
        self,
        players: Sequence[Player],
        totals: list[list[int]],
        winners: Sequence[int],
        describe: Callable[[int], str],
    ) -> None:
        """Chart the `totals` of each of `players`, from before the first deal.

        `winners` has each deal's, and `describe` words the deal of a number, from 1.
        """
        self._players, self.totals, self._winners = players, totals, winners
        self._describe = describe
        counts = range(1, len(winners) + 1)[-_MOST_SPOKEN:]
        self.setAccessibleName(tr("The match, deal by deal"))
        self.setAccessibleDescription(". ".join(map(describe, counts)))
        self.update()

    def show_race(
        self, players: Sequence[Player], points: Sequence[Sequence[int]], rival: str
    ) -> None:
        """Chart two `players` who had the same cards, and their `points` in each deal.

        The second is called `rival`. Each deal has the portrait of whoever then leads.
        """

        def describe(count: int) -> str:
            own, other = (signed(each[count - 1]) for each in points)
            text = tr("Deal {count}: {name} {points}, {rival} {other}")
            return text.format(
                count=count, name=players[0].name, points=own, rival=rival, other=other
            )

        totals = [[*accumulate(each, initial=0)] for each in points]
        leaders = [int(other > own) for own, other in zip(*totals, strict=True)][1:]
        self._legend = players[0].name, rival
        self.show_story(players, totals, leaders, describe)

    def event(self, event: QEvent) -> bool:
        """Name the deal under the pointer."""
        if isinstance(event, QHelpEvent) and self._winners:
            area, deals = self._area(), len(self._winners)
            count = min(max(round((event.x() - area.left()) / area.width() * deals), 1), deals)
            text = escape(self._describe(count))
            QToolTip.showText(event.globalPos(), f"<nobr>{text}</nobr>", self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the chart."""
        if not self._winners:
            return
        area, line, deals = self._area(), self.fontMetrics().height(), len(self._winners)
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
            self._paint_legend(painter)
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
            for count in range(deals, 0, -ceil(max(2.4, 0.9 * len(str(deals))) * line / step)):
                foot.moveCenter(QPointF(point(count, 0).x(), foot.center().y()))
                painter.drawText(foot, _Align.AlignHCenter, str(count))
            last = [totals[-1] for totals in self.totals]
            counts = *range(0, deals, deals // _MOST_POINTS + 1), deals
            for seat in sorted(range(len(last)), key=last.__getitem__):
                painter.setPen(
                    QPen(SEAT_COLOURS[seat], line / (5 if last[seat] == max(last) else 8))
                )
                painter.drawPolyline([point(count, self.totals[seat][count]) for count in counts])
            size = int(min(1.6 * line, step - 4))
            for count, seat in enumerate(self._winners if size >= 0.8 * line else (), 1):
                at = point(count, self.totals[seat][count])
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(SEAT_COLOURS[seat])
                painter.drawEllipse(at, size / 2 + 2, size / 2 + 2)
                face = portrait(self._players[seat], size, self.devicePixelRatioF())
                painter.drawPixmap(at - QPointF(size / 2, size / 2), face)

    def _paint_legend(self, painter: QPainter) -> None:
        metrics, half = self.fontMetrics(), self.width() / 2
        gap = metrics.height() / 2
        for seat, name in enumerate(self._legend):
            cell = QRectF(seat * half + gap, gap / 2, half - 2 * gap, metrics.height())
            words = metrics.elidedText(f"● {name}", Qt.TextElideMode.ElideRight, int(cell.width()))
            painter.setPen(SEAT_COLOURS[seat])
            painter.drawText(cell, _Align.AlignLeft if seat else _Align.AlignRight, words)

    def _area(self) -> QRectF:
        metrics = self.fontMetrics()
        words = tr("Deal"), signed(min(map(min, self.totals))), signed(max(map(max, self.totals)))
        line, left = metrics.height(), max(map(metrics.horizontalAdvance, words))
        top = (2.3 if self._legend else 1.2) * line
        return QRectF(self.rect()).adjusted(left + line, top, -1.4 * line, -2.4 * line)
