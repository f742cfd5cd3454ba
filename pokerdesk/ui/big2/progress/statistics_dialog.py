"""The statistics page: a person's figures by rules and opponents, their form, and their deals."""

from functools import partial
from math import ceil

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtWidgets import QDialogButtonBox, QHBoxLayout, QWidget

from pokerdesk.big2.match import Match
from pokerdesk.models.big2.matches.recorder import DealRecorder
from pokerdesk.models.big2.profiles.profiles import Profiles
from pokerdesk.models.big2.progress import statistics
from pokerdesk.models.rows_model import Row, Rows
from pokerdesk.storage.deal_reports import ABANDONED
from pokerdesk.storage.history import Person, Result
from pokerdesk.text import tr
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.widgets.builders import button, label, open_dialog
from pokerdesk.ui.widgets.chart import Chart
from pokerdesk.ui.widgets.fields import ComboBox
from pokerdesk.ui.widgets.item_views import table_view
from pokerdesk.ui.widgets.sheet import Sheet, text
from pokerdesk.ui.widgets.theme import em


class Statistics(Sheet):
    """Shows what the history of `recorder` holds, for each of `profiles` and each guest."""

    review_wanted = Signal(object, int)
    """Carries a match that holds one stored deal, and the seat to review."""

    def __init__(self, recorder: DealRecorder, profiles: Profiles, parent: QWidget) -> None:
        super().__init__(tr("Statistics"), 74, parent)
        self._reader = statistics.StatisticsReader(recorder, profiles)
        self._groups: list[list[Result]] = []
        self._listed = statistics.DealRows([])
        self._form_is_points = True
        self.person = ComboBox(sizeAdjustPolicy=ComboBox.SizeAdjustPolicy.AdjustToContents)
        self.person.setAccessibleName(tr("Whose statistics"))
        self.note = text("", "caption")
        self._summary, self._deals = (
            Rows(statistics.summary_headers(), 3),
            Rows(self._listed.headers(), 5),
        )
        self.summary = table_view(self._summary, tr("By rules and opponents"), range(1))
        self.deals = table_view(self._deals, tr("Stored deals"), range(2))
        self.form = Chart(self._form_label, 10)
        self.lost = Chart("{:g}".format, 10)
        self.review = button(tr("Review this deal"), self._review, "primary")
        self.buttons.addButton(self.review, QDialogButtonBox.ButtonRole.ActionRole)
        self._lay_out()
        self.review.setEnabled(False)
        self._show_group(QModelIndex())
        self.person.currentIndexChanged.connect(self._read_person)
        self.summary.selectionModel().currentRowChanged.connect(self._show_group)
        self.deals.selectionModel().currentRowChanged.connect(self._offer_review)
        self.deals.activated.connect(self._review)
        self._reader.people_read.connect(self._show_people)
        self._reader.results_read.connect(self._show_person)
        self._reader.deal_read.connect(self._open_review)
        self._reader.failed.connect(self.note.setText)
        self.note.setText(tr("Reading your deals…"))
        policy = self.person.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.person.setSizePolicy(policy)
        self.person.hide()
        self._reader.read_people()

    def _lay_out(self) -> None:
        heading, charts = QHBoxLayout(), QHBoxLayout()
        heading.addWidget(label(tr("Statistics"), "title"), 1)
        heading.addWidget(self.person)
        charts.addWidget(self.form)
        charts.addWidget(self.lost)
        self.summary.setFixedHeight(em(10.2))
        self.deals.setMinimumHeight(em(10))
        self.body.addLayout(heading)
        self.body.addWidget(self.summary)
        self.body.addWidget(self.note)
        self.body.addLayout(charts)
        self.body.addWidget(self.deals, 1)

    def _show_people(self, people: list[Person]) -> None:
        if not people:
            self.note.setText(tr("No deals yet. Finish one and it appears here."))
        for person in people:
            self.person.addItem(statistics.person_title(person), person.id)
        self.person.setVisible(bool(people))

    def _read_person(self) -> None:
        self._reader.read_results(self.person.currentData())

    def _show_person(self, person: str, groups: list[list[Result]], rows: list[Row]) -> None:
        if person != self.person.currentData():
            return
        self._groups = groups
        self._summary.replace_rows(rows)
        self.summary.selectRow(0)
        self.note.setText(
            tr(
                "Deals with undo, replay or a hint count only as assisted. “Points lost” is "
                "what the coach found given away in a deal, among the deals that you reviewed."
            )
        )

    def _show_group(self, index: QModelIndex) -> None:
        results = self._groups[index.row()] if index.isValid() else []
        self._plot_form(results)
        lost = statistics.points_lost(results)
        form, title = statistics.form(lost), tr("Points lost a deal over the last {count}")
        title = title if lost else tr("Points lost: review a deal played without help")
        reach = 2 * ceil(max(form, default=0) / 2) or 2
        self.lost.plot(title.format(count=statistics.window(len(lost))), form, 0, reach)
        self._listed = statistics.DealRows(results)
        self._deals.replace_rows(self._listed)
        self.deals.selectRow(0)

    def _plot_form(self, results: list[Result]) -> None:
        """Plot points a deal or, where scorings differ and points do not compare, deals won."""
        points, wins = statistics.counted_points(results), statistics.wins(results)
        self._form_is_points, count = bool(points), statistics.window(len(wins))
        if points:
            form, title = statistics.form(points), tr("Form: points a deal over the last {count}")
            reach = ceil(max(map(abs, form))) or 1
            self.form.plot(title.format(count=count), form, -reach, reach)
        else:
            title = tr("Form: deals won over the last {count}").format(count=count)
            title = title if wins else tr("Form: no deals without help yet")
            self.form.plot(title, statistics.form(wins), 0, 1)

    def _form_label(self, value: float) -> str:
        if not self._form_is_points:
            return f"{value:.0%}"
        return f"{value:+g}".replace("-", "−") if value else "0"

    def _offer_review(self, index: QModelIndex) -> None:
        self.review.setEnabled(
            index.isValid() and self._listed.results[index.row()].status != ABANDONED
        )

    def _review(self) -> None:
        if self.review.isEnabled():
            self._reader.read_deal(self._listed.results[self.deals.currentIndex().row()])

    def _open_review(self, match: Match, seat: int) -> None:
        if not match.record.turns:
            self.note.setText(tr("That deal was won as it was dealt, so it has no play to review."))
        elif self.isVisible():
            self.accept()
            self.review_wanted.emit(match, seat)


def show_statistics(navigator: Navigator) -> None:
    """Show the statistics, from which any deal can be reviewed."""
    dialog = Statistics(navigator.services.recorder, navigator.services.profiles, navigator)
    dialog.review_wanted.connect(partial(navigator.open, "review"))
    open_dialog(dialog)
