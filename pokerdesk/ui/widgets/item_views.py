"""Plain views of the Big 2 tab's lists and score sheets."""

from PySide6.QtCore import QAbstractItemModel, Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from pokerdesk.models.rows_model import Index
from pokerdesk.ui.widgets.builders import ROW_EMS, font_to_fit
from pokerdesk.ui.widgets.theme import em


class FittingDelegate(QStyledItemDelegate):
    """Writes a figure smaller where its cell is too narrow for it, rather than cutting it."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        """Give `option` a font in which the text at `index` fits."""
        super().initStyleOption(option, index)
        option.textElideMode = Qt.TextElideMode.ElideNone
        if option.rect.isValid():
            option.font = font_to_fit(option.font, option.text, option.rect.width() - em(0.6))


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
    view.verticalHeader().setDefaultSectionSize(em(ROW_EMS))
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
