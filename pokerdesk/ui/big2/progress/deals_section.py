"""The Progress page's deals: a person's figures by rules and opponents, their form, each deal."""

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from pokerdesk.models.big2.progress import statistics
from pokerdesk.models.rows_model import Row, Rows
from pokerdesk.storage.history import Person, Result
from pokerdesk.text import tr
from pokerdesk.ui.big2.felt_page import panel, panel_grid
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.big2.progress.placeholder import Placeholder
from pokerdesk.ui.widgets.builders import button
from pokerdesk.ui.widgets.chart import Chart
from pokerdesk.ui.widgets.fields import ComboBox
from pokerdesk.ui.widgets.item_views import table_view
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import set_role


class DealsSection(QStackedWidget):
    """Shows what `reader` finds for each profile and guest, and has it read a deal to review."""

    def __init__(self, navigator: Navigator, reader: statistics.StatisticsReader) -> None:
        super().__init__()
        self._reader = reader
        self._groups: list[list[Result]] = []
        self._listed = statistics.DealRows([])
        self.person = ComboBox(sizeAdjustPolicy=ComboBox.SizeAdjustPolicy.AdjustToContents)
        self.person.setAccessibleName(tr("Whose statistics"))
        self.placeholder, self._panels = Placeholder(navigator), QWidget()
        self.placeholder.say(tr("Reading your deals…"))
        self._summary = Rows(statistics.summary_headers(), 3)
        self._deals = Rows(self._listed.headers(), 4)
        self.summary = table_view(self._summary, tr("By rules and opponents"), range(1))
        self.deals = table_view(self._deals, tr("Stored deals"), range(1, 3))
        header = self.deals.horizontalHeader()
        header.setResizeContentsPrecision(20)  # while it is hidden, Qt would measure every row
        self.form = Chart("{:.0%}".format, 6, on_felt=True)
        self.review = button(tr("Review this deal"), self._review, "primary")
        self._lay_out()
        self.review.setEnabled(False)
        self.person.hide()
        self.person.currentIndexChanged.connect(self._read_person)
        self.summary.selectionModel().currentRowChanged.connect(self._show_group)
        self.deals.selectionModel().currentRowChanged.connect(self._offer_review)
        self.deals.activated.connect(self._review)
        reader.people_read.connect(self._show_people)
        reader.results_read.connect(self._show_person)
        reader.failed.connect(self.placeholder.words.clear)  # the page says why
        reader.read_people()

    def showEvent(self, event: QShowEvent) -> None:
        """Catch up with a review, which adds the points lost."""
        self._read_person()

    def _lay_out(self) -> None:
        self.addWidget(self.placeholder)
        self.addWidget(self._panels)
        grid = panel_grid(self._panels, columns=(7, 2), rows=(3, 5))
        summary, above = panel(self.summary.accessibleName(), self.person)
        deals, below = panel(self.deals.accessibleName(), self.review)
        chart, beside = panel(tr("Form"))
        above.addWidget(set_role(self.summary, "ledger"))
        lost = tr("“Points lost” is what the coach found given away in a deal that you reviewed.")
        above.addWidget(text(lost, "caption"))
        below.addWidget(set_role(self.deals, "ledger"))
        beside.addWidget(self.form, 1)
        grid.addWidget(summary, 0, 0, 1, 2)
        grid.addWidget(deals, 1, 0)
        grid.addWidget(chart, 1, 1)

    def _show_people(self, people: list[Person]) -> None:
        for person in people:
            self.person.addItem(statistics.person_title(person), person.id)
        self.person.setVisible(len(people) > 1)

    def _read_person(self) -> None:
        if self.person.count():
            self._reader.read_results(self.person.currentData())

    def _show_person(self, person: str, groups: list[list[Result]], rows: list[Row]) -> None:
        if person != self.person.currentData():
            return
        is_same = [*map(len, groups)] == [*map(len, self._groups)]
        group, deal = (view.currentIndex().row() * is_same for view in (self.summary, self.deals))
        self._groups = groups
        self._summary.replace_rows(rows)
        self.summary.selectRow(group)
        self.deals.selectRow(deal)
        self.placeholder.say(tr("No deals yet. Finish one and it appears here."), offer_play=True)
        has_any = groups[0] or self.person.count() > 1
        self.setCurrentWidget(self._panels if has_any else self.placeholder)

    def _show_group(self, index: QModelIndex) -> None:
        results = self._groups[index.row()] if index.isValid() else []
        wins = statistics.wins(results)
        title = tr("Deals won, last {count} deals").format(count=statistics.window(len(wins)))
        self.form.plot(title, statistics.form(wins), 0, 1)
        self._listed = statistics.DealRows(results)
        self._deals.replace_rows(self._listed)
        self.deals.selectRow(0)

    def _offer_review(self, index: QModelIndex) -> None:
        self.review.setEnabled(index.isValid() and bool(self._listed.results[index.row()].place))

    def _review(self) -> None:
        if self.review.isEnabled():
            self._reader.read_deal(self._listed.results[self.deals.currentIndex().row()])
