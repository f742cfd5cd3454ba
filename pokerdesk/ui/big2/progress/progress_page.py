"""The Progress page: the rating over time, the costliest mistakes, and what has been done."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from pokerdesk.coach.rating import RECENT_DEALS, rating
from pokerdesk.models.big2.progress.figures import (
    among_characters,
    rating_text,
    ratings_over_time,
    theme_costs,
)
from pokerdesk.text import ngettext, tr
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.big2.progress.costs_panel import CostsPanel
from pokerdesk.ui.big2.progress.rating_chart import RatingChart
from pokerdesk.ui.big2.start.start_page import magnification
from pokerdesk.ui.big2.start.tiles import TileRow
from pokerdesk.ui.widgets.builders import button, label, scale_text
from pokerdesk.ui.widgets.felt.cloth import Cloth
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em, set_role


class ProgressPage(QWidget):
    """Shows the player's progress, and says so while the rater is adding to it."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        progress, rater = navigator.services.progress, navigator.services.rater
        set_role(self, "felt").setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._progress, self._rater, self._cloth = progress, rater, Cloth(self)
        self.back = button(tr("Back"), navigator.back)
        self.status, self.figure = label("", "muted"), label("", "title")
        self.standing, self.basis = text(""), text("", "caption")
        self.chart, self.costs = RatingChart(), CostsPanel()
        self.tiles = TileRow(navigator, left_out="progress")
        self.costs.chosen.connect(partial(navigator.open, "puzzles"))
        top, middle, column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        top.setSpacing(em(1.3))
        top.addWidget(label(tr("Your progress"), "title"))
        top.addStretch()
        top.addWidget(self.status)
        top.addWidget(self.back)
        middle.addWidget(self._rating_panel(), 2)
        middle.addWidget(self.costs, 1)
        column.setSpacing(em(0.9))
        column.addLayout(top)
        column.addLayout(middle, 1)
        column.addWidget(self.tiles)
        self._column = column
        self.setFocusProxy(self.back)
        progress.changed.connect(self._refresh)
        rater.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        """Catch up with what has happened out of sight."""
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter press the focused button, and Escape leave."""
        focused = self.focusWidget()
        enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat()
        if enter and isinstance(focused, QPushButton):
            focused.click()
        elif event.key() == Qt.Key.Key_Escape:
            self.back.click()
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Magnify the page in a large window, and keep it from stretching too far."""
        scale = magnification(self.size())
        scale_text(self, scale)
        across = max(em(2), (self.width() - em(88 * scale)) // 2)
        down = max(em(1.6), (self.height() - em(52 * scale)) // 2)
        self._column.setContentsMargins(across, down, across, down)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the felt."""
        with QPainter(self) as painter:
            self._cloth.paint(painter)

    def _rating_panel(self) -> QFrame:
        panel, top = set_role(QFrame(), "panel"), QHBoxLayout()
        top.setSpacing(em(1.3))
        top.addWidget(self.figure)
        top.addWidget(self.standing, 1)
        column = QVBoxLayout(panel)
        column.setContentsMargins(em(1.3), em(0.9), em(1.3), em(1.1))
        column.setSpacing(em(0.5))
        column.addWidget(label(tr("Rating"), "heading"))
        column.addLayout(top)
        column.addWidget(self.chart, 1)
        column.addWidget(self.basis)
        return panel

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        achieved = self._progress.achieved
        deals, working = list(achieved.rated.values()), self._rater.working
        self.status.setText(tr("The coach is going over your deals…") if working else "")
        self.chart.show_ratings(ratings_over_time(deals))
        self.costs.show_costs(theme_costs(achieved.mistakes.values()))
        if not deals:
            self.figure.setText(tr("Not rated yet"))
            self.standing.setText(tr("Finish one deal without help to see where you stand."))
            self.basis.setText(
                tr(
                    "A deal counts when you play it alone against bots, with no hint, undo or "
                    "replay. The rating judges your decisions, so bad cards do not lower it."
                )
            )
            return
        rated, count = rating(deals), min(len(deals), RECENT_DEALS)
        self.figure.setText(rating_text(rated))
        self.standing.setText(among_characters(rated.value))
        basis = ngettext(
            "From your decisions in {count} deal that you played without help. "
            "The band shows how sure the rating is, and narrows as you play.",
            "From your decisions in the last {count} deals that you played without help. "
            "The band shows how sure the rating is, and narrows as you play.",
            count,
        )
        self.basis.setText(basis.format(count=count))
