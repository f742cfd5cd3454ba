"""A read-only table model over rows of cells, for the log, the score sheet and the statistics."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QFont

Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class Row(NamedTuple):
    """One row's plain texts."""

    cells: tuple[str, ...]
    bold: bool = False
    spoken: str = ""
    """Said by a screen reader in place of any cell, if given."""


class Rows(QAbstractTableModel):
    """Rows under `headers`; the columns from `numbers` on are aligned to the right."""

    def __init__(self, headers: Sequence[str], numbers: int, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._headers, self._numbers = list(headers), numbers
        self._rows: Sequence[Row] = []

    def set_headers(self, headers: Sequence[str]) -> None:
        """Have columns called `headers`. If they are new, the rows are dropped."""
        if list(headers) != self._headers:
            self.beginResetModel()
            self._headers, self._rows = list(headers), []
            self.endResetModel()

    def set_rows(self, rows: Sequence[Row]) -> None:
        """Show `rows`, changing as little as can be, so that views keep their place."""
        old, shared = self._rows, min(len(self._rows), len(rows))
        differing = [number for number in range(shared) if old[number] != rows[number]]
        if len(rows) < len(old):
            self.beginRemoveRows(_ROOT, shared, len(old) - 1)
            self._rows = old[:shared]
            self.endRemoveRows()
        elif len(rows) > len(old):
            self.beginInsertRows(_ROOT, shared, len(rows) - 1)
            self._rows = [*old, *rows[shared:]]
            self.endInsertRows()
        self._rows = rows
        if differing:
            last = self.index(differing[-1], len(self._headers) - 1)
            self.dataChanged.emit(self.index(differing[0], 0), last)

    def replace_rows(self, rows: Sequence[Row]) -> None:
        """Show unrelated `rows`, which are not read until they are on screen."""
        self.beginResetModel()
        self._rows = rows
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        """Return the number of rows."""
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        """Return the number of columns."""
        return 0 if parent.isValid() else len(self._headers)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        """Return what `role` asks about the cell at `index`."""
        if role not in _ANSWERED or not index.isValid():
            return None
        if role == _Role.TextAlignmentRole:
            return self._alignment(index.column())
        row = self._rows[index.row()]
        if role == _Role.FontRole:
            font = QFont()
            font.setBold(True)
            return font if row.bold else None
        return (role == _Role.AccessibleTextRole and row.spoken) or row.cells[index.column()]

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> object:
        """Return the name or the alignment of the column `section`."""
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < len(self._headers):
            return None
        if role == _Role.TextAlignmentRole:
            return self._alignment(section)
        return self._headers[section] if role == _Role.DisplayRole else None

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        flags = Qt.AlignmentFlag
        return (
            flags.AlignRight if column >= self._numbers else flags.AlignLeft
        ) | flags.AlignVCenter


_ANSWERED = {_Role.DisplayRole, _Role.AccessibleTextRole, _Role.FontRole, _Role.TextAlignmentRole}
