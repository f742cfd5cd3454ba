"""An item view with no headers, grid lines or selection, whose cells a subclass paints."""

from typing import Generic

from PySide6.QtCore import QEvent, QModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from pokerdesk.models.cells import Cell, CellModel, Index
from pokerdesk.ui.widgets.painting import outline_round
from pokerdesk.ui.widgets.theme import colours, set_role

_Modifier = Qt.KeyboardModifier
PRESS_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Select)
_KEYBOARD_REASONS = (
    Qt.FocusReason.TabFocusReason,
    Qt.FocusReason.BacktabFocusReason,
    Qt.FocusReason.ShortcutFocusReason,
)


def typed_text(event: QKeyEvent) -> str:
    """Return what the key of `event` would type in a box; nothing if it is a command."""
    commands = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier
    return event.text() if event.text().isprintable() and not event.modifiers() & commands else ""


def make_bare_grid(view: QTableView) -> None:
    """Stretch the cells of `view` to fill it, with no lines, headers, scroll bars or selection."""
    set_role(view, "grid")
    view.setShowGrid(False)
    view.setTabKeyNavigation(False)
    view.setMouseTracking(True)
    view.setSelectionMode(QTableView.SelectionMode.NoSelection)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    for header in (view.horizontalHeader(), view.verticalHeader()):
        header.hide()
        header.setMinimumSectionSize(1)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)


class CellGrid(QTableView, Generic[Cell]):
    """Shows `cells` stretched to fill it, under the accessible `name`.

    One cell at a time is pointed at, by the mouse or by the keyboard, whichever moved last.
    """

    chosen = Signal(QModelIndex)
    """A cell was clicked, or Space or Enter was pressed on it."""
    pointed = Signal()
    """`pointed_cell` may have changed."""

    def __init__(self, cells: CellModel[Cell], name: str) -> None:
        super().__init__()
        self.cells = cells
        self._hovered = QModelIndex()
        self._by_keyboard = False
        # To wrap the viewport that Qt made, PySide would first load every widget class: 25 ms.
        self.setViewport(QWidget())
        self.setAccessibleName(name)
        self.setModel(cells)
        self.setItemDelegate(_Delegate(self))
        make_bare_grid(self)
        self.setAutoScroll(False)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.clicked.connect(self.chosen)
        cells.modelAboutToBeReset.connect(self._unhover)

    def paint_cell(self, painter: QPainter, box: QRectF, cell: Cell, hovered: bool) -> None:
        """Paint `cell` in `box`."""
        raise NotImplementedError

    def paint_focus(self, painter: QPainter, box: QRectF) -> None:
        """Ring the cell in `box`, which has the keyboard's focus."""
        outline_round(painter, box, 7, QPen(colours().text, 2.5))  # blue would mean Hand A

    def pointed_cell(self) -> Cell | None:
        """Return the cell under the mouse or the keyboard's focus, if any."""
        index = self.currentIndex() if self._shows_focus() else self._hovered
        return self.cells.cell(index) if index.isValid() else None

    def sizeHint(self) -> QSize:
        """Return the minimum size; the layout stretches the view from there."""
        return self.minimumSizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Choose the current cell on Space or Enter, and move on the arrow keys."""
        if event.key() in PRESS_KEYS and self.currentIndex().isValid():
            self.chosen.emit(self.currentIndex())
        elif typed_text(event):
            event.ignore()  # the page takes it for a card's name
        else:
            super().keyPressEvent(event)
        if event.isAccepted():
            self._use_keyboard(True)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Show the focus if the keyboard brought it here."""
        super().focusInEvent(event)
        if event.reason() in _KEYBOARD_REASONS:
            self._use_keyboard(True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """Stop pointing at the current cell."""
        super().focusOutEvent(event)
        self.pointed.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Hide the keyboard's focus ring."""
        self._use_keyboard(False)
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Point at the cell under the mouse."""
        super().mouseMoveEvent(event)
        self._hover(self.indexAt(event.position().toPoint()))

    def viewportEvent(self, event: QEvent) -> bool:
        """Point at nothing once the mouse has left."""
        if event.type() == QEvent.Type.Leave:
            self._unhover()
        return super().viewportEvent(event)

    def _shows_focus(self) -> bool:
        return self._by_keyboard and self.hasFocus()

    def _use_keyboard(self, used: bool) -> None:
        self._by_keyboard = used
        self.update(self.currentIndex())
        self.pointed.emit()

    def _unhover(self) -> None:
        self._hover(QModelIndex())

    def _hover(self, index: QModelIndex) -> None:
        if index != self._hovered:
            self.update(self._hovered)
            self.update(index)
            self._hovered = index
            self._use_keyboard(self._by_keyboard and not index.isValid())

    def _paint(self, painter: QPainter, box: QRectF, index: Index) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.paint_cell(painter, box, self.cells.cell(index), index == self._hovered)
        if self._shows_focus() and index == self.currentIndex():
            self.paint_focus(painter, box)
        painter.restore()


class _Delegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        grid = self.parent()
        assert isinstance(grid, CellGrid)
        grid._paint(painter, QRectF(option.rect), index)

    def editorEvent(self, *_: object) -> bool:
        return False  # there is no check box to hit: clicks go through `CellGrid.chosen`
