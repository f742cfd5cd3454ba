"""The rating over time, with its band of uncertainty, on a scale where the characters stand."""

from collections.abc import Mapping
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QSizePolicy

from pokerdesk.big2.match import Player
from pokerdesk.bots.characters import CHARACTERS, RATINGS
from pokerdesk.coach.rating import EXPERT_RATING, Rating
from pokerdesk.text import tr
from pokerdesk.ui.widgets.portraits import portrait
from pokerdesk.ui.widgets.theme import colours

_Align = Qt.AlignmentFlag
_RIGHT = _Align.AlignRight | _Align.AlignVCenter
_MOST_GRID_LINES = 8
_TICKS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)
"""How many deals there may be between two figures on the axis."""


class RatingChart(QLabel):
    """With no ratings, it shows the characters and says what will come."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setAccessibleName(tr("Your rating, deal by deal"))
        self.show_ratings({})

    def show_ratings(self, ratings: Mapping[int, Rating]) -> None:
        """Chart `ratings`, which are by the number of deals played."""
        self.ratings = ratings
        ladder = [(CHARACTERS[key].player, value) for key, value in RATINGS.items()]
        values = [*RATINGS.values(), *(each.value for each in ratings.values())]
        for value, margin in list(ratings.values())[-1:]:
            values += [value - margin, value + margin]
            ladder.append((Player(tr("You")), value))
        self.ladder = sorted(ladder, key=lambda rung: -rung[1])
        """The characters and, once rated, the player, each with a rating: the highest first."""
        self.setAccessibleDescription("\n".join(f"{who.name} {n}" for who, n in self.ladder))
        self._low, self._high = 100 * floor(min(values) / 100), 100 * ceil(max(values) / 100 + 0.1)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the chart."""
        line = self.fontMetrics().height()
        area = QRectF(self.rect()).adjusted(3.4 * line, 1.2 * line, -10.4 * line, -2.2 * line)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 45))
            painter.drawRoundedRect(self.rect(), line / 2, line / 2)
            self._paint_scale(painter, area, line)
            self._paint_ladder(painter, area, line)
            if self.ratings:
                self._paint_ratings(painter, area, line)
            else:
                above = QRectF(area.topLeft(), QPointF(area.right(), self._y(area, EXPERT_RATING)))
                painter.setPen(colours().felt_text)
                painter.drawText(above, _Align.AlignCenter, tr("Your rating will be drawn here."))

    def _y(self, area: QRectF, value: float) -> float:
        return area.bottom() - area.height() * (value - self._low) / (self._high - self._low)

    def _paint_scale(self, painter: QPainter, area: QRectF, line: int) -> None:
        step = 100 * ceil((self._high - self._low) / 100 / _MOST_GRID_LINES)
        painter.setPen(colours().felt_muted)
        for value in range(step * ceil(self._low / step), self._high + 1, step):
            cell = QRectF(0, self._y(area, value) - line, area.left() - line / 2, 2 * line)
            painter.drawText(cell, _RIGHT, str(value))
        painter.setPen(QColor(255, 255, 255, 70))
        painter.drawPolyline([area.topLeft(), area.bottomLeft(), area.bottomRight()])

    def _paint_ladder(self, painter: QPainter, area: QRectF, line: int) -> None:
        """Paint a line at each one's rating, which leads to a portrait that no other covers."""
        look, ladder = colours(), self.ladder
        pitch = min(2.2 * line, (self.height() - line) / len(ladder))
        size, y = int(pitch - 3), (line - pitch) / 2
        for place, (player, value) in enumerate(ladder):
            level = self._y(area, value)
            lowest = self.height() - line / 2 - (len(ladder) - place - 0.5) * pitch
            y = min(max(level, y + pitch), lowest)
            end = QPointF(area.right() + 1.6 * line, y)
            disc = QRectF(round(end.x()), round(y - size / 2), size, size)
            if player.is_person:
                painter.setPen(QPen(look.gold, 1.5))
                painter.setBrush(look.gold)
                painter.drawLine(QPointF(area.right(), level), disc.center())
                painter.drawEllipse(disc.center(), size / 4, size / 4)
            else:
                painter.setPen(QPen(QColor(255, 255, 255, 55), 1, Qt.PenStyle.DashLine))
                painter.drawLine(QPointF(area.left(), level), QPointF(area.right(), level))
                painter.setPen(QColor(255, 255, 255, 80))
                painter.drawLine(QPointF(area.right(), level), end)
                painter.drawPixmap(disc.topLeft(), portrait(player, size, self.devicePixelRatioF()))
            words = QRectF(end.x() + size + line / 2, y - line, 0, 2 * line)
            words.setRight(self.width() - 0.7 * line)
            painter.setPen(look.gold if player.is_person else look.felt_text)
            painter.drawText(words, _Align.AlignVCenter, player.name)
            painter.setPen(look.gold if player.is_person else look.felt_muted)
            painter.drawText(words, _RIGHT, str(value))

    def _paint_ratings(self, painter: QPainter, area: QRectF, line: int) -> None:
        deals, gold, band = max(self.ratings), colours().gold, QColor(colours().felt_muted)
        step = area.width() / deals
        below, middle, above = (
            [
                QPointF(area.left() + count * step, self._y(area, value + side * margin))
                for count, (value, margin) in self.ratings.items()
            ]
            for side in (-1, 0, 1)
        )
        painter.setPen(colours().felt_muted)
        foot = QRectF(0, area.bottom() + line / 2, area.left() - line / 2, line)
        painter.drawText(foot, _RIGHT, tr("Deal"))
        every = next((n for n in _TICKS if n * step >= 3 * line), deals)
        for count in range(every, deals + 1, every):
            foot.moveCenter(QPointF(area.left() + count * step, foot.center().y()))
            painter.drawText(foot, _Align.AlignCenter, str(count))
        band.setAlpha(38)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(band)
        painter.setClipRect(area)
        painter.drawPolygon(above + below[::-1])
        painter.setClipping(False)
        painter.setPen(QPen(gold, line / 5, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(middle)
        painter.setPen(QPen(colours().felt_text, line / 8))
        painter.setBrush(gold)
        painter.drawEllipse(middle[-1], line / 2.6, line / 2.6)
