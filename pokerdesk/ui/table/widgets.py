"""Small builders shared by the Big 2 tab's pages."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractItemModel, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QDialog,
    QHeaderView,
    QLabel,
    QPushButton,
    QTableView,
    QWidget,
)

from pokerdesk.ui.theme import em, set_role


def button(label: str, act: Callable[[], object], role: str = "") -> QPushButton:
    """Return a button that calls `act`, in one of the theme's roles."""
    made = set_role(QPushButton(label), role)
    made.setAutoDefault(False)
    made.clicked.connect(lambda: act())
    return made


def label(text: str = "", role: str = "") -> QLabel:
    """Return a one-line label of plain `text`, in one of the theme's roles."""
    return set_role(QLabel(text, textFormat=Qt.TextFormat.PlainText), role)


def literal(text: str) -> str:
    """Return `text` so that a button shows any "&" in it instead of making a shortcut."""
    return text.replace("&", "&&")


def table_view(model: QAbstractItemModel, name: str, stretched: range) -> QTableView:
    """Return a plain view of `model` called `name`, whose `stretched` columns share the room."""
    view = QTableView(showGrid=False, wordWrap=False)
    view.setTabKeyNavigation(False)
    model.setParent(view)
    view.setModel(model)
    view.setAccessibleName(name)
    view.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.verticalHeader().hide()
    view.verticalHeader().setMinimumSectionSize(1)
    view.verticalHeader().setDefaultSectionSize(em(1.8))
    header, modes = view.horizontalHeader(), QHeaderView.ResizeMode
    header.setHighlightSections(False)
    header.setMinimumSectionSize(em(1))
    header.setTextElideMode(Qt.TextElideMode.ElideRight)
    header.setResizeContentsPrecision(0)
    for column in range(model.columnCount()):
        header.setSectionResizeMode(
            column, modes.Stretch if column in stretched else modes.ResizeToContents
        )
    return view


def announce(source: QWidget, text: str) -> None:
    """Have screen readers say `text`, on behalf of `source`."""
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


def open_dialog(dialog: QDialog) -> None:
    """Show `dialog` over its window without a loop of its own, and delete it once it closes."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()


def side_width(page_width: int, wanted: float) -> int:
    """Return the width of a side panel that wants `wanted` times the font, on a page so wide."""
    return min(max(em(wanted), page_width // 6), page_width // 3)
