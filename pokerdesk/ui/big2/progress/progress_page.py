"""The Progress page: the rating over time, the costliest mistakes, and what has been done."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout

from pokerdesk.coach.rating import RECENT_DEALS, rating
from pokerdesk.models.big2.progress.figures import (
    among_characters,
    rating_text,
    ratings_over_time,
    theme_costs,
)
from pokerdesk.text import ngettext, tr
from pokerdesk.ui.big2.felt_page import FeltPage
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.big2.page import Group
from pokerdesk.ui.big2.progress.costs_panel import CostsPanel
from pokerdesk.ui.big2.progress.rating_chart import RatingChart
from pokerdesk.ui.big2.start.tiles import TileGroups
from pokerdesk.ui.widgets.builders import label
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em, set_role


class ProgressPage(FeltPage):
    """Shows the player's progress, and says so while the rater is adding to it."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(tr("Back"), navigator.back)
        progress, rater = navigator.services.progress, navigator.services.rater
        self._progress, self._rater = progress, rater
        self.status, self.figure = label("", "muted"), label("", "title")
        self.standing, self.basis = text(""), text("", "caption")
        self.chart, self.costs = RatingChart(), CostsPanel()
        self.tiles = TileGroups(navigator, (Group.PLAY, Group.LEARN))
        self.costs.chosen.connect(partial(navigator.open, "puzzles"))
        top, middle, column = QHBoxLayout(), QHBoxLayout(), self.column
        top.setSpacing(em(1.3))
        top.addWidget(label(tr("Your progress"), "title"))
        top.addWidget(label(navigator.services.profiles.current.name or "", "heading"))
        top.addStretch()
        top.addWidget(self.status)
        top.addWidget(self.back)
        middle.addWidget(self._rating_panel(), 2)
        middle.addWidget(self.costs, 1)
        column.addLayout(top)
        column.addLayout(middle, 1)
        column.addWidget(self.tiles)
        self.setFocusProxy(self.back)
        progress.changed.connect(self._refresh)
        rater.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        """Catch up with what has happened out of sight."""
        super().showEvent(event)
        self._refresh()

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
