"""The result of a day's deal, to look at and to copy."""

from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialogButtonBox, QVBoxLayout, QWidget

from pokerdesk.models.table.daily import shared_text
from pokerdesk.models.table.par import against_par
from pokerdesk.models.table.progress import Progress
from pokerdesk.models.table.rater import Rater
from pokerdesk.text import tr
from pokerdesk.ui.dialogs.sheet import Sheet, text
from pokerdesk.ui.screen_reader import announce
from pokerdesk.ui.table.widgets import button
from pokerdesk.ui.theme import em


class DayDialog(Sheet):
    """Shows the result of `day` in `progress`, as soon as `rater` has put it there."""

    def __init__(self, day: date, progress: Progress, rater: Rater, parent: QWidget) -> None:
        super().__init__(tr("Today's Deal"), 38, parent, height=20)
        self._day, self._progress, self._rater = day, progress, rater
        self.summary, self.remark = text("", "prose"), text("", "muted")
        self.summary.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        inside = QVBoxLayout(self.add_panel(tr("Your result")))
        inside.setContentsMargins(em(1.2), em(1), em(1.2), em(1))
        inside.addWidget(self.summary)
        self.body.addWidget(self.remark)
        self.body.addWidget(text(tr("There is a new deal each day, the same for all."), "muted"))
        self.body.addStretch()
        self.copy = button(tr("Copy result"), self._copy, "primary")
        self.buttons.addButton(self.copy, QDialogButtonBox.ButtonRole.ActionRole)
        self.copy.setDefault(True)
        progress.changed.connect(self._refresh)
        rater.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        days = self._progress.achieved.days
        self.copy.setEnabled(self._day in days)
        if result := days.get(self._day):
            self.summary.setText(shared_text(self._day, result, days))
            self.remark.setText(against_par(result.points, result.par))
        elif self._rater.working:
            self.summary.setText(tr("Working out par…"))
        else:
            self.summary.setText(tr("This result has not been counted yet."))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.summary.text())
        self.copy.setText(tr("Copied"))
        announce(self, self.copy.text())
