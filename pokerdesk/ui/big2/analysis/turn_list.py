"""The analysis board's turns as a list, for a window that has room for one."""

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QHeaderView, QVBoxLayout, QWidget

from pokerdesk.models.big2.analysis.session import AnalysisSession
from pokerdesk.models.rows_model import Rows
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr
from pokerdesk.ui.big2.play.log_delegate import SuitColourDelegate
from pokerdesk.ui.widgets.item_views import table_view
from pokerdesk.ui.widgets.theme import em


class TurnList(QWidget):
    """Lists the turns of `session`, with the last one made selected. A click goes to one."""

    def __init__(self, session: AnalysisSession, settings: Settings) -> None:
        super().__init__()
        self._session, self._rows = session, Rows(["", ""], 2)
        self.view = table_view(self._rows, tr("Turns"), range(1, 2))
        self.view.setItemDelegateForColumn(1, SuitColourDelegate(settings, self))
        self.view.horizontalHeader().hide()
        self.view.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
        self.view.setColumnWidth(0, em(10))
        self.view.clicked.connect(self._go_to)
        self.view.activated.connect(self._go_to)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.view)

    def refresh(self) -> None:
        """Bring the list up to date."""
        self._rows.set_rows(self._session.turn_rows)
        self.view.setCurrentIndex(self._rows.index(self._session.draft.cursor - 1, 0))

    def _go_to(self, index: QModelIndex) -> None:
        self._session.go_to(index.row() + 1)
