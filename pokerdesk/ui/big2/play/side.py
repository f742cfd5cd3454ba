"""The panel beside the felt: the match, the log, the score sheet and the tracker."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QHeaderView,
    QSizePolicy,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from pokerdesk.big2.view import View
from pokerdesk.models.big2.play.commentary import progress
from pokerdesk.models.big2.play.controller import Controller, Phase
from pokerdesk.models.big2.play.log_and_scores import log_rows, score_rows
from pokerdesk.models.command import Command
from pokerdesk.models.rows_model import Rows
from pokerdesk.text import tr
from pokerdesk.ui.big2.play.log_delegate import SuitColourDelegate
from pokerdesk.ui.big2.play.tracker import Tracker
from pokerdesk.ui.widgets.builders import (
    button,
    fit_side_panel,
    label,
)
from pokerdesk.ui.widgets.item_views import FittingDelegate, table_view
from pokerdesk.ui.widgets.screen_reader import announce
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em, font, set_role


class SidePanel(QWidget):
    """Follows `controller`; its buttons run `commands`, where "leave" marks a practice table."""

    message_changed = Signal()

    def __init__(self, controller: Controller, commands: Mapping[str, Command]) -> None:
        super().__init__()
        self._controller, self.practice = controller, "leave" in commands
        self._shown: object = None
        self._view: View | None = None
        self._sheet: object = None
        self._scale = 1.0
        self.title, self.details = label(role="heading"), label(role="caption")
        self._rules_name = text("", "caption")
        for line in (self.title, self.details):  # they change during play, so they never wrap
            line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._log, self._scores = Rows(["", ""], 2), Rows([""], 1)
        self.log = table_view(self._log, tr("Log"), range(1, 2))
        self.log.horizontalHeader().hide()
        self.log.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
        self.log.verticalScrollBar().rangeChanged.connect(self.log.scrollToBottom)
        self.scores = table_view(self._scores, tr("Score sheet"), range(0))
        self.scores.setItemDelegate(FittingDelegate(self))
        self.tabs = QTabWidget()
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for view, title in ((self.log, tr("Log")), (self.scores, tr("Scores"))):
            view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            view.setMinimumHeight(em(4))
            self.tabs.addTab(view, title)
        self.log.setItemDelegateForColumn(1, SuitColourDelegate(controller.settings, self))
        self.message = text("", "notice")
        self.message.setMargin(em(0.5))
        self.message.hide()
        self.goal_title, self.goal = text("", "heading"), text("")
        self.tracker = Tracker()
        labels = {"new": tr("New match…"), "rules": tr("Rules"), "leave": tr("Back")}
        self.buttons = {
            name: button(words, commands[name])
            for name, words in labels.items()
            if name in commands
        }
        row = QHBoxLayout()
        for widget in self.buttons.values():
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            row.addWidget(widget)
        column = QVBoxLayout(self)
        column.setContentsMargins(em(0.9), em(0.8), em(0.9), em(0.5))
        column.setSpacing(em(0.4))
        heading = QVBoxLayout()
        heading.setSpacing(0)
        for line in (self.title, self._rules_name, self.details):
            heading.addWidget(line)
        column.addLayout(heading)
        column.addLayout(row)
        column.addWidget(self._goal_panel())
        column.addWidget(self.message)
        column.addWidget(self.tracker)
        column.addWidget(self.tabs, 1)

    @property
    def wanted(self) -> bool:
        """Whether it should be unfolded, as it is for a message whatever the setting."""
        return self._controller.settings.side_panel or self.practice or bool(self.message.text())

    def fold(self) -> None:
        """Fold away, dropping any message, or unfold."""
        wanted = not self.wanted
        self.say("")
        self._controller.settings.side_panel = wanted

    def fit(self, page: QSize) -> None:
        """Take a width and a text size in proportion to `page`."""
        self._scale = fit_side_panel(self, page, 19.5)
        self.tracker.set_scale(self._scale)
        self._fit_names()

    def say(self, message: str) -> None:
        """Show `message` above the log; "" takes it away."""
        self.message.setText(message)
        self.message.setVisible(bool(message))
        self.message_changed.emit()
        if message:
            announce(self, message)

    def show_goal(self, title: str, words: str) -> None:
        """Show what the match is played for; a `title` of "" takes that away."""
        self.goal_title.setText(title)
        self.goal.setText(words)
        self._goal.setVisible(bool(title))

    def refresh(self) -> None:
        """Bring the panel up to date."""
        controller, settings = self._controller, self._controller.settings
        match = controller.match
        tracked = settings.coach_tracker and controller.phase is not Phase.RESULT
        self.tracker.setVisible(tracked and not controller.spectating)
        self.tracker.refresh(
            controller.view if tracked else None, match.setup, settings.four_colour
        )
        if match is self._shown and controller.view == self._view:
            return
        self._shown, self._view = match, controller.view
        self.title.setText(tr("Practice") if self.practice else progress(match))
        self._rules_name.setText(match.setup.rules_name)
        number = match.record.number  # 0 for a position that was never dealt
        details = [tr("Deal no. {number}").format(number=number)] if number else []
        if self.practice or match.record.assisted:
            details.append(tr("not counted") if self.practice else tr("assisted"))
        self.details.setText(" · ".join(details))
        self._log.set_rows(log_rows(match, self._view))
        self.log.scrollToBottom()
        sheet = match.setup, match.attempt_key, match.deal.over
        if sheet != self._sheet:
            self._sheet = sheet
            self._fit_names()
            self._scores.set_headers(["", *match.setup.names])
            for column in range(1, self._scores.columnCount()):
                header = self.scores.horizontalHeader()
                header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
            self._scores.set_rows(score_rows(match))
            self.scores.resizeColumnToContents(0)
            self.scores.scrollToBottom()

    def _goal_panel(self) -> QFrame:
        self._goal = set_role(QFrame(), "panel")
        self._goal.hide()
        column = QVBoxLayout(self._goal)
        column.setContentsMargins(em(0.6), em(0.4), em(0.6), em(0.5))
        column.setSpacing(em(0.15))
        column.addWidget(self.goal_title)
        column.addWidget(self.goal)
        return self._goal

    def _fit_names(self) -> None:
        metrics = QFontMetrics(font(self._scale, bold=True))
        widest = max(map(metrics.horizontalAdvance, self._controller.match.setup.names))
        self.log.setColumnWidth(0, min(widest + em(1), em(6 * self._scale)))
