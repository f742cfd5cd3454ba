"""The statistics page: a person's figures by rules and opponents, their form, and their deals."""

from math import ceil

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtWidgets import QComboBox, QDialogButtonBox, QHBoxLayout, QWidget

from pokerdesk.models.table import statistics
from pokerdesk.models.table.rows import Rows
from pokerdesk.storage.files import StorageError
from pokerdesk.storage.history import ABANDONED, History, Result
from pokerdesk.text import tr
from pokerdesk.ui.dialogs.sheet import Sheet, text
from pokerdesk.ui.table.review.chart import Chart
from pokerdesk.ui.table.widgets import button, label, table_view
from pokerdesk.ui.theme import em


class Statistics(Sheet):
    """Shows what `history` holds."""

    review_wanted = Signal(object, int)
    """Carries a match that holds one stored deal, and the seat to review."""

    def __init__(self, history: History, parent: QWidget) -> None:
        super().__init__(tr("Statistics"), 64, parent)
        self._history = history
        self._groups: list[list[Result]] = []
        self._listed = statistics.DealRows([])
        self.person = QComboBox()
        self.person.setAccessibleName(tr("Whose statistics"))
        self.note = text("", "caption")
        self._summary, self._deals = (
            Rows(statistics.summary_headers(), 2),
            Rows(self._listed.headers(), 4),
        )
        self.summary = table_view(self._summary, tr("By rules and opponents"), range(1))
        self.deals = table_view(self._deals, tr("Stored deals"), range(6))
        self.form = Chart(lambda value: f"{value:+g}".replace("-", "−") if value else "0", 10)
        self.lost = Chart("{:g}".format, 10)
        self.review = button(tr("Review this deal"), self._review, "primary")
        self.buttons.addButton(self.review, QDialogButtonBox.ButtonRole.ActionRole)
        self._lay_out()
        self.review.setEnabled(False)
        self._show_group(QModelIndex())
        self.person.currentTextChanged.connect(self._show_person)
        self.summary.selectionModel().currentRowChanged.connect(self._show_group)
        self.deals.selectionModel().currentRowChanged.connect(self._offer_review)
        self.deals.activated.connect(self._review)
        self.note.setText(tr("No deals yet. Finish one and it appears here."))
        try:
            self.person.addItems(history.people())
        except StorageError as error:
            self.note.setText(str(error))
        self.person.setVisible(self.person.count() > 0)

    def _lay_out(self) -> None:
        heading, charts = QHBoxLayout(), QHBoxLayout()
        heading.addWidget(label(tr("Statistics"), "title"), 1)
        heading.addWidget(self.person)
        charts.addWidget(self.form)
        charts.addWidget(self.lost)
        self.summary.setFixedHeight(em(10.2))
        self.deals.setMinimumHeight(em(12))
        self.body.addLayout(heading)
        self.body.addWidget(self.summary)
        self.body.addWidget(self.note)
        self.body.addLayout(charts)
        self.body.addWidget(self.deals, 1)

    def _show_person(self, name: str) -> None:
        try:
            self._groups = statistics.grouped(self._history.results(name))
        except StorageError as error:
            self.note.setText(str(error))
            return
        rows = [statistics.summary_row(group, group is self._groups[0]) for group in self._groups]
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
        points, lost = statistics.counted_points(results), statistics.points_lost(results)
        form, title = statistics.form(points), tr("Form: points a deal over the last {count}")
        title = title if points else tr("Form: no deals without help yet")
        reach = ceil(max(map(abs, form), default=0)) or 1
        self.form.plot(title.format(count=statistics.window(len(points))), form, -reach, reach)
        form, title = statistics.form(lost), tr("Points lost a deal over the last {count}")
        title = title if lost else tr("Points lost: review a deal played without help")
        reach = 2 * ceil(max(form, default=0) / 2) or 2
        self.lost.plot(title.format(count=statistics.window(len(lost))), form, 0, reach)
        self._listed = statistics.DealRows(results)
        self._deals.replace_rows(self._listed)
        self.deals.selectRow(0)

    def _offer_review(self, index: QModelIndex) -> None:
        self.review.setEnabled(
            index.isValid() and self._listed.results[index.row()].status != ABANDONED
        )

    def _review(self) -> None:
        if not self.review.isEnabled():
            return
        result = self._listed.results[self.deals.currentIndex().row()]
        try:
            match = self._history.open(result.deal)
        except StorageError as error:
            self.note.setText(str(error))
        else:
            self.accept()
            self.review_wanted.emit(match, result.seat)
