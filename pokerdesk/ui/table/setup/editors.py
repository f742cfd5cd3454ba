"""Editors for the rules that are more than a switch. Each reads and writes its key's JSON value."""

from collections.abc import Mapping
from itertools import permutations
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QGridLayout,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from pokerdesk.big2.key_types import MAX_FACTOR, MAX_HAND
from pokerdesk.big2.runs import RUNS, run_name
from pokerdesk.cards import Suit
from pokerdesk.text import tr
from pokerdesk.ui.table.widgets import button, label
from pokerdesk.ui.theme import em

_RUN = Qt.ItemDataRole.UserRole


class Switch(QCheckBox):
    """Yes or no."""

    edited = Signal()

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.clicked.connect(self.edited)

    def read(self) -> bool:
        """Return the value."""
        return self.isChecked()

    def write(self, value: bool) -> None:
        """Show `value`."""
        self.setChecked(value)


class Choice(QComboBox):
    """One of `choices`, each a value and its label."""

    edited = Signal()

    def __init__(self, choices: Mapping[Any, str], name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        for value, words in choices.items():
            self.addItem(words, value)
        self.currentIndexChanged.connect(self.edited)

    def read(self) -> Any:  # noqa: ANN401
        """Return the value."""
        return self.currentData()

    def write(self, value: object) -> None:
        """Show `value`."""
        with QSignalBlocker(self):
            self.setCurrentIndex(self.findData(value))

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Leave the wheel to the page, so that scrolling changes no rule."""
        event.ignore()


def suit_choice() -> Choice:
    """Return a choice among all 24 orders of the suits."""
    orders = {
        "".join(suit.letter for suit in order): "  <  ".join(suit.symbol for suit in order)
        for order in permutations(Suit)
    }
    return Choice(orders, tr("Suit order"))


def flush_choice() -> Choice:
    """Return a choice among the ways to rank flushes."""
    ways = {"suit": tr("By suit"), "high-card": tr("By top card"), "ranks": tr("By all five ranks")}
    return Choice(ways, tr("Flush against flush"))


class Straights(QWidget):
    """Which runs count, in what order, and which rank of each decides a tie."""

    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.runs = QListWidget()
        self.runs.setAccessibleName(tr("Straights, from low to high"))
        self.runs.setFixedSize(em(13), em(13))
        self.runs.itemChanged.connect(self.edited)
        self.demote = button(tr("Rank lower"), lambda: self._shift(-1))
        self.promote = button(tr("Rank higher"), lambda: self._shift(1))
        self.turn = button(tr("Change deciding card"), self._turn)
        side = QVBoxLayout()
        for widget in (self.demote, self.promote, self.turn):
            side.addWidget(widget)
        side.addStretch()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.runs)
        row.addLayout(side)
        row.addStretch()

    def read(self) -> list[str]:
        """Return the ticked runs."""
        items = map(self.runs.item, range(self.runs.count()))
        return [item.data(_RUN) for item in items if item.checkState() == Qt.CheckState.Checked]

    def write(self, value: list[str]) -> None:
        """Tick the runs of `value`, and list the others after them."""
        if self.runs.count() and value == self.read():
            return
        with QSignalBlocker(self.runs):
            self.runs.clear()
            for run in [*value, *(run for run in RUNS if sorted(run) not in map(sorted, value))]:
                item = QListWidgetItem(run_name(run), self.runs)
                item.setData(_RUN, run)
                item.setCheckState(
                    Qt.CheckState.Checked if run in value else Qt.CheckState.Unchecked
                )
        self.runs.setCurrentRow(0)

    def _shift(self, step: int) -> None:
        row = self.runs.currentRow()
        if row >= 0 and 0 <= row + step < self.runs.count():
            self.runs.insertItem(row + step, self.runs.takeItem(row))
            self.runs.setCurrentRow(row + step)
            self.edited.emit()

    def _turn(self) -> None:
        if item := self.runs.currentItem():
            run = item.data(_RUN)[1:] + item.data(_RUN)[0]
            item.setText(run_name(run))
            item.setData(_RUN, run)


class Multipliers(QWidget):
    """The steps of the penalty, as many as are wanted."""

    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.steps: list[tuple[QWidget, QSpinBox, QSpinBox]] = []
        self.add = button(tr("Add a step"), self._add_step)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setColumnStretch(1, 1)
        self._grid.addWidget(self.add, 1, 0, Qt.AlignmentFlag.AlignLeft)
        self._rows = QVBoxLayout()
        self._grid.addLayout(self._rows, 0, 0)

    def read(self) -> list[list[int]]:
        """Return the steps."""
        return [[cards.value(), factor.value()] for _, cards, factor in self.steps]

    def write(self, value: list[list[int]]) -> None:
        """Show the steps of `value`."""
        if set(map(tuple, value)) != set(map(tuple, self.read())):
            for row, _, _ in list(self.steps):
                self._remove(row)
            for cards, factor in value:
                self._append(cards, factor)

    def _add_step(self) -> None:
        cards, factor = max(self.read(), default=[7, 1])
        self._append(min(cards + 1, MAX_HAND), min(factor + 1, MAX_FACTOR))
        self.edited.emit()

    def _append(self, least: int, times: int) -> None:
        row = QWidget()
        cards = QSpinBox(minimum=1, maximum=MAX_HAND, value=least)
        factor = QSpinBox(minimum=1, maximum=MAX_FACTOR, value=times, prefix="× ")
        cards.setAccessibleName(tr("Cards left, at least"))
        factor.setAccessibleName(tr("Factor"))
        remove = button(tr("Remove"), lambda: self._drop(row), "flat")
        line = QHBoxLayout(row)
        line.setContentsMargins(0, 0, 0, 0)
        for widget in (cards, label(tr("or more cards left:")), factor, remove):
            line.addWidget(widget)
        for spin in (cards, factor):
            spin.valueChanged.connect(self.edited)
        self._rows.addWidget(row)
        self.steps.append((row, cards, factor))

    def _drop(self, row: QWidget) -> None:
        self.add.setFocus()
        self._remove(row)
        self.edited.emit()

    def _remove(self, row: QWidget) -> None:
        self.steps = [step for step in self.steps if step[0] is not row]
        row.hide()
        row.deleteLater()
