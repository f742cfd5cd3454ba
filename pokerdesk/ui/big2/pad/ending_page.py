"""The end of an evening: its standings, its chart, the payments, and its group's table."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout

from pokerdesk.models.big2.pad import report
from pokerdesk.text import tr
from pokerdesk.ui.big2.felt_page import FeltPage, panel, row_of
from pokerdesk.ui.big2.matches.match_files import ask_where_to_save
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.big2.pad.group_table import GroupTable
from pokerdesk.ui.big2.play.headline import Headline
from pokerdesk.ui.big2.play.standings import StandingsRow
from pokerdesk.ui.big2.play.story_chart import StoryChart
from pokerdesk.ui.widgets.builders import button
from pokerdesk.ui.widgets.screen_reader import announce
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em


class EndingPage(FeltPage):
    """Shows the open pad, which has at least one deal."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(tr("Evenings"), partial(navigator.open, "pad"))
        self._pads = navigator.services.pads
        pad = self._pad = self._pads.pad
        self.title, self.chart, self.group = (
            Headline(),
            StoryChart(),
            GroupTable(navigator.services),
        )
        self.title.say(report.outcome(pad), report.description(pad), cheering=True)
        winners = [deal.winner for deal in pad.deals]
        self.chart.show_story(
            pad.people, pad.running_totals(), winners, partial(report.deal_summary, pad)
        )
        self.group.show_group(pad)
        self.rows = []
        for finisher in report.standings(pad):
            self.rows.append(row := StandingsRow())
            row.show_finisher(pad.people[finisher.seat], finisher)
        lines = report.payment_lines(pad)
        self.payments = text("\n".join(lines), "title" if len(lines) < 5 else "heading")
        self.message = text("", "muted")
        self.copy_text = button(tr("Copy as text"), self._copy_text)
        self.copy_picture = button(tr("Copy as picture"), self._copy_picture)
        self.save = button(tr("Save as CSV…"), self._ask_to_save)
        self.deals = button(tr("Back to the deals"), partial(navigator.open, "scoring"))
        self._lay_out()
        self._pads.exported.connect(self._say_saved)
        self.setFocusProxy(self.copy_text)

    def _lay_out(self) -> None:
        rows, middle, foot = QVBoxLayout(), QHBoxLayout(), QHBoxLayout()
        rows.setSpacing(em(0.3))
        for row in self.rows:
            rows.addWidget(row)
        middle.addLayout(rows, 5)
        middle.addWidget(self.chart, 7)
        self._settling, column = panel(tr("To settle up"))
        column.addWidget(self.payments)
        column.addWidget(text(report.payment_note(self._pad), "caption"))
        column.addStretch()
        self.group.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        foot.addWidget(self._settling, 5)
        foot.addWidget(self.group, 7)
        buttons = row_of(
            self.copy_text, self.copy_picture, self.save, self.message, self.deals, self.back
        )
        buttons.setStretch(3, 1)
        self.column.addWidget(self.title)
        self.column.addLayout(middle, 8)
        self.column.addLayout(foot, 5)
        self.column.addLayout(buttons)

    def _say(self, message: str) -> None:
        self.message.setText(message)
        announce(self, message)

    def _say_saved(self, path: Path) -> None:
        self._say(tr("Saved as {file}.").format(file=path.name))

    def _copy_text(self) -> None:
        QGuiApplication.clipboard().setText(report.as_plain_text(self._pad))
        self._say(tr("Copied"))

    def _copy_picture(self) -> None:
        shown, edge = self.title.geometry() | self._settling.geometry(), em(0.6)
        picture = self.grab(shown.adjusted(-edge, -edge, edge, edge))
        QGuiApplication.clipboard().setImage(picture.toImage())
        self._say(tr("Copied"))

    def _ask_to_save(self) -> None:
        name = f"big2-{self._pad.started.astimezone().date()}.csv"
        ask_where_to_save(self, tr("Save as CSV"), name, "CSV (*.csv)", self._save)

    def _save(self, path: Path) -> None:
        self._pads.export(path, report.as_csv(self._pad))
