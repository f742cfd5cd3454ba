"""The score pad's first page: begin an evening, or go back to one."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout

from pokerdesk.big2.score_pad import Pad
from pokerdesk.models.big2.pad.tables import evening_headers, evening_row
from pokerdesk.models.rows_model import Rows
from pokerdesk.storage.pads import Evening
from pokerdesk.text import pgettext, tr
from pokerdesk.ui.big2.felt_page import FeltPage, panel, row_of
from pokerdesk.ui.big2.navigator import BRIEF_SECONDS, Navigator
from pokerdesk.ui.big2.pad.group_table import GroupTable
from pokerdesk.ui.big2.pad.new_evening_panel import NewEveningPanel
from pokerdesk.ui.widgets.builders import button, confirm, label
from pokerdesk.ui.widgets.item_views import table_view
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em, set_role


class EveningsPage(FeltPage):
    """The choices for a new evening, beside those that are kept and their group's table."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(tr("Start page"), navigator.back)
        services = navigator.services
        self._navigator, self._pads = navigator, services.pads
        self._evenings: list[Evening] = []
        self.new, self.group = NewEveningPanel(services, navigator.setup), GroupTable(services)
        self._rows = Rows(evening_headers(), 3)
        self.list = table_view(self._rows, tr("Evenings"), range(1, 3))
        self.open, self.delete = button("", self._open), button(tr("Delete…"), self._ask_to_delete)
        self._placeholder = text(
            tr(
                "Play with real cards, and enter who went out and the cards left. The pad does "
                "the sums, says who pays whom, and keeps every evening here."
            ),
            "muted",
        )
        self._placeholder.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._lay_out()
        self.new.begun.connect(self._begin)
        self.list.selectionModel().currentRowChanged.connect(self._show_selected)
        self.list.activated.connect(self._open)
        self._pads.listed.connect(self._fill)
        self.setFocusProxy(self.new.people)
        self._show_selected()
        self._pads.refresh()
        services.files.wait(BRIEF_SECONDS)

    @property
    def _selected(self) -> Evening | None:
        row = self.list.currentIndex().row()
        return self._evenings[row] if 0 <= row < len(self._evenings) else None

    def _lay_out(self) -> None:
        (kept, column), middle = panel(tr("Evenings")), QHBoxLayout()
        column.addWidget(self._placeholder, 1)
        column.addWidget(self.list, 1)
        column.addLayout(row_of(self.delete, None, self.open))
        column.addSpacing(em(0.6))
        column.addWidget(self.group, 1)
        middle.setSpacing(em(0.9))
        middle.addWidget(self.new, 1)
        middle.addWidget(kept, 1)
        self.column.addLayout(row_of(label(tr("Score pad"), "title"), None, self.back))
        self.column.addLayout(middle, 1)

    def _fill(self) -> None:
        evenings = self._evenings = self._pads.evenings
        self._rows.replace_rows([*map(evening_row, evenings)])
        self.list.selectRow(0)
        self._show_selected()
        self.new.show_groups(evenings)
        goes_on = bool(evenings) and not evenings[0].pad.ended
        set_role(self.new.start, "" if goes_on else "primary")
        self.setFocusProxy(self.open if goes_on else self.new.people)

    def _show_selected(self) -> None:
        evening = self._selected
        self._placeholder.setHidden(evening is not None)
        for part in (self.list, self.open, self.delete, self.group):
            part.setHidden(evening is None)
        if evening:
            self.open.setText(pgettext("a match", "View") if evening.pad.ended else tr("Continue"))
            set_role(self.open, "" if evening.pad.ended else "primary")
            self.group.show_group(evening.pad)

    def _begin(self, pad: Pad) -> None:
        self._pads.start(pad)
        self._navigator.open("scoring")

    def _open(self) -> None:
        if evening := self._selected:
            self._pads.open(evening.key, partial(_show_open_pad, self._navigator))

    def _ask_to_delete(self) -> None:
        if evening := self._selected:
            question = tr(
                "Take this evening off the list and out of its group's table? Its file is moved "
                "to “pads/deleted” in the data folder."
            )
            confirm(self, question, tr("Delete"), partial(self._pads.delete, evening.key))


def _show_open_pad(navigator: Navigator) -> None:
    """Go to the pad that has been read, unless the user has left the pad's pages meanwhile."""
    pad = navigator.services.pads.pad
    if navigator.in_front in ("pad", "scoring", "evening"):
        navigator.open("evening" if pad.ended and pad.deals else "scoring")
