"""A group's standings over all its evenings."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from pokerdesk.big2.score_pad import Pad
from pokerdesk.models.big2.pad.tables import group_headers, group_rows, group_title
from pokerdesk.models.rows_model import Rows
from pokerdesk.models.services import Services
from pokerdesk.text import tr
from pokerdesk.ui.widgets.item_views import table_view
from pokerdesk.ui.widgets.sheet import text


class GroupTable(QWidget):
    """A heading and a table, from the evenings that `services` keep."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services, self._heading = services, text("", "heading")
        self.rows = Rows(group_headers(), 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._heading)
        column.addWidget(table_view(self.rows, tr("Group"), range(1)), 1)

    def show_group(self, pad: Pad) -> None:
        """Show the group of `pad`."""
        title = tr("{group}: all evenings with this scoring")
        self._heading.setText(title.format(group=group_title(pad)))
        self.rows.set_rows(group_rows(pad, self._services.pads.evenings, self._services.profiles))
