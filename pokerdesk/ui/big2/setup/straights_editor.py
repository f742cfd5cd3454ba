"""The editor of the runs that are straights."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from pokerdesk.big2.runs import RUNS, run_name
from pokerdesk.text import tr
from pokerdesk.ui.widgets.builders import button
from pokerdesk.ui.widgets.theme import em


@dataclass
class _ListedRun:
    run: str
    ticked: bool
    equal: bool = False
    """Whether it ranks equally with the run above it."""


class StraightsEditor(QWidget):
    """Which runs count, in what order or equally, and which rank of each decides a tie."""

    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._listed: list[_ListedRun] = []
        self.runs = QListWidget()
        self.runs.setAccessibleName(tr("Straights, from low to high"))
        self.runs.setFixedWidth(em(13))
        self.runs.setSizeAdjustPolicy(QListWidget.SizeAdjustPolicy.AdjustToContents)
        self.runs.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.runs.addItems(RUNS)
        for number in range(len(RUNS)):
            self.runs.item(number).setSizeHint(QSize(em(11), em(1.7)))  # room for the tick box
        self.runs.itemChanged.connect(self._tick)
        self.runs.currentRowChanged.connect(self._show)
        self.demote = button(tr("Rank lower"), lambda: self._shift(-1))
        self.promote = button(tr("Rank higher"), lambda: self._shift(1))
        self.turn = button(tr("Change deciding card"), self._turn)
        self.equal = QCheckBox(tr("Equal to the one above"))
        self.equal.clicked.connect(self._equate)
        side = QVBoxLayout()
        for widget in (self.demote, self.promote, self.turn, self.equal):
            side.addWidget(widget)
        side.addStretch()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.runs)
        row.addLayout(side)

    def read(self) -> list[list[str]]:
        """Return the ticked runs, in groups that rank equally."""
        groups: list[list[str]] = []
        for listed in self._listed:
            if not listed.equal:
                groups.append([])
            if listed.ticked:
                groups[-1].append(listed.run)
        return [group for group in groups if group]

    def write(self, value: Sequence[str | Sequence[str]]) -> None:
        """Tick the runs of `value`, and list the others after them."""
        groups = [[item] if isinstance(item, str) else item for item in value]
        self._listed = [_ListedRun(run, True, run != each[0]) for each in groups for run in each]
        taken = [sorted(listed.run) for listed in self._listed]
        self._listed += [_ListedRun(run, False) for run in RUNS if sorted(run) not in taken]
        self.runs.setCurrentRow(0)
        self._show()

    def _show(self) -> None:
        states, row = Qt.CheckState, self.runs.currentRow()
        with QSignalBlocker(self.runs):
            for number, listed in enumerate(self._listed):
                item = self.runs.item(number)
                item.setText(f"= {run_name(listed.run)}" if listed.equal else run_name(listed.run))
                item.setCheckState(states.Checked if listed.ticked else states.Unchecked)
        self.equal.setEnabled(row > 0)
        self.equal.setChecked(self._listed[row].equal)

    def _report(self) -> None:
        self._show()
        self.edited.emit()

    def _tick(self, item: QListWidgetItem) -> None:
        self._listed[self.runs.row(item)].ticked = item.checkState() == Qt.CheckState.Checked
        self._report()

    def _equate(self, equal: bool) -> None:
        self._listed[self.runs.currentRow()].equal = equal
        self._report()

    def _shift(self, step: int) -> None:
        """Move the current run, parting those whose neighbour changes so that no tie is made."""
        row = self.runs.currentRow()
        if 0 <= row + step < len(self._listed):
            self._listed.insert(row + step, self._listed.pop(row))
            for listed in self._listed[min(row, row + step) :][:3]:
                listed.equal = False
            self.runs.setCurrentRow(row + step)
            self._report()

    def _turn(self) -> None:
        listed = self._listed[self.runs.currentRow()]
        listed.run = listed.run[1:] + listed.run[0]
        self._report()
