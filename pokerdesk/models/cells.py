"""An item model whose cells are immutable values worked out from another model."""

from typing import Generic, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    SignalInstance,
)

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
Cell = TypeVar("Cell")

_ROOT = QModelIndex()


class CellModel(QAbstractTableModel, Generic[Cell]):
    """Follows `source`, and tells its views of just the cells that differ once it has `changed`."""

    def __init__(self, source: QObject, changed: SignalInstance) -> None:
        super().__init__(source)
        self._rows = self._compute()
        changed.connect(self.refresh)

    def cell(self, index: Index) -> Cell:
        """Return the value at the valid `index`."""
        return self._rows[index.row()][index.column()]

    def rowCount(self, parent: Index = _ROOT) -> int:
        """Return the number of rows."""
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        """Return the number of columns."""
        return 0 if parent.isValid() else len(self._rows[0])

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        """Return what the cell at `index` has for `role`."""
        return self._data(self.cell(index), role) if index.isValid() else None

    def refresh(self) -> None:
        """Work the cells out again."""
        old, new = self._rows, self._compute()
        if (len(old), len(old[0])) != (len(new), len(new[0])):
            self.beginResetModel()
            self._rows = new
            self.endResetModel()
            return
        self._rows = new
        for row, cells in enumerate(new):
            for column, cell in enumerate(cells):
                if cell != old[row][column]:
                    index = self.createIndex(row, column)
                    self.dataChanged.emit(index, index)

    def _compute(self) -> list[list[Cell]]:
        raise NotImplementedError

    def _data(self, cell: Cell, role: int) -> object:
        raise NotImplementedError
