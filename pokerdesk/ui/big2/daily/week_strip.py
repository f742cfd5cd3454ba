"""The last seven days' deals, as the leaves of a calendar."""

from collections.abc import Mapping
from datetime import date, timedelta

from PySide6.QtCore import QLocale, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel

from pokerdesk.big2.reckoning import signed
from pokerdesk.cards import Suit
from pokerdesk.models.big2.daily.todays_deal import day_text, par_verdict
from pokerdesk.storage.progress import DayResult
from pokerdesk.text import tr
from pokerdesk.ui.widgets.builders import font_to_fit
from pokerdesk.ui.widgets.cards import CORNER, PAPER, suit_colour
from pokerdesk.ui.widgets.colours import LIGHT
from pokerdesk.ui.widgets.felt.card_pixmaps import star
from pokerdesk.ui.widgets.theme import colours, em, font

_DAYS = 7


class WeekStrip(QLabel):
    """The week up to `last`. A day played shows its score against par, starred unless below."""

    def __init__(self, last: date) -> None:
        super().__init__()
        self._week = [last - timedelta(ago) for ago in reversed(range(_DAYS))]
        self._results: Mapping[date, DayResult] = {}
        self.setAccessibleName(tr("Your week against par"))

    def show_results(self, results: Mapping[date, DayResult]) -> None:
        """Show those of `results` that fall in the week."""
        self._results = results
        lines = (
            f"{day_text(day)} · {par_verdict(results[day])}" for day in self._week if day in results
        )
        self.setAccessibleDescription("\n".join(lines))
        self.update()

    def sizeHint(self) -> QSize:
        """Return the room for seven small cards."""
        return QSize(em(4 * _DAYS), em(6.2))

    def minimumSizeHint(self) -> QSize:
        """Return the same."""
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint a leaf for each day played, and an empty place for each day missed."""
        step, inset = self.width() / _DAYS, em(0.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, day in enumerate(self._week):
                cell = QRectF(place * step, 0, step, self.height())
                self._paint_day(painter, day, cell.adjusted(inset, inset, -inset, -inset))

    def _paint_day(self, painter: QPainter, day: date, leaf: QRectF) -> None:
        look, result, corner = colours(), self._results.get(day), 1.5 * CORNER * leaf.width()
        head = leaf.adjusted(0, 0, 0, -0.68 * leaf.height())
        painter.setPen(Qt.PenStyle.NoPen)
        if day == self._week[-1]:
            painter.setBrush(look.gold)
            painter.drawRoundedRect(leaf.adjusted(-3, -3, 3, 3), corner + 3, corner + 3)
            painter.setBrush(look.felt_edge)
            painter.drawRoundedRect(leaf, corner, corner)
        if result:
            painter.setBrush(PAPER)
            painter.drawRoundedRect(leaf, corner, corner)
            painter.setBrush(suit_colour(Suit.HEARTS))
            painter.drawRoundedRect(head, corner, corner)
            painter.drawRect(head.adjusted(0, corner, 0, 0))
        else:
            painter.setPen(QPen(QColor(255, 255, 255, 70), 1, Qt.PenStyle.DashLine))
            painter.setBrush(QColor(0, 0, 0, 40))
            painter.drawRoundedRect(leaf, corner, corner)
        weekday = QLocale().dayName(day.isoweekday(), QLocale.FormatType.ShortFormat)
        _write(painter, head, weekday, 0.9, PAPER if result else look.felt_muted)
        if result:
            gap, body = result.points - result.par, leaf.adjusted(0, head.height(), 0, 0)
            _write(painter, body, signed(gap), 1.5, LIGHT.good if gap >= 0 else LIGHT.muted)
            if gap >= 0:
                star(painter, leaf.adjusted(0, 0, -2, -3).bottomRight(), em(0.65))


def _write(painter: QPainter, box: QRectF, words: str, scale: float, ink: QColor) -> None:
    painter.setFont(font_to_fit(font(scale, bold=True), words, box.width() - 4))
    painter.setPen(ink)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, words)
