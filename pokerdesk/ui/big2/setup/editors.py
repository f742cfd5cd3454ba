"""An editor for each type of rule key. Each reads and writes its key's JSON value."""

from collections.abc import Mapping
from itertools import permutations
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QGridLayout,
    QHBoxLayout,
    QVBoxLayout,
    QWidget,
)

from pokerdesk.big2.key_types import (
    MAX_FACTOR,
    MAX_HAND,
    Choice,
    Key,
    Multipliers,
    Straights,
    SuitOrder,
    Switch,
)
from pokerdesk.cards import Suit
from pokerdesk.text import tr
from pokerdesk.ui.big2.setup.straights_editor import StraightsEditor
from pokerdesk.ui.widgets.builders import button, label
from pokerdesk.ui.widgets.fields import ComboBox, SpinBox


class SwitchEditor(QCheckBox):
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


class ChoiceBox(ComboBox):
    """One of `choices`, each a value and its label."""

    edited = Signal()

    def __init__(self, choices: Mapping[Any, str], name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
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


class MultipliersEditor(QWidget):
    """The steps of the penalty, as many as are wanted."""

    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.steps: list[tuple[QWidget, SpinBox, SpinBox]] = []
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
        self._append(cards if cards >= 13 else cards + 1, min(factor + 1, MAX_FACTOR))
        self.edited.emit()

    def _append(self, least: int, times: int) -> None:
        row = QWidget()
        cards = SpinBox(minimum=1, maximum=MAX_HAND, value=least)
        factor = SpinBox(minimum=1, maximum=MAX_FACTOR, value=times, prefix="× ")
        cards.setAccessibleName(tr("Cards left, at least"))
        factor.setAccessibleName(tr("Factor"))
        remove = button(tr("Remove"), lambda: self._drop(row), "flat")
        line = QHBoxLayout(row)
        line.setContentsMargins(0, 0, 0, 0)
        for widget in (label(tr("Cards left, at least")), cards, factor, remove):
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


KeyEditor = SwitchEditor | ChoiceBox | StraightsEditor | MultipliersEditor


def editor_for(key: Key) -> KeyEditor:
    """Return an editor for the values of `key`."""
    match key:
        case Switch():
            return SwitchEditor(key.title())
        case Choice():
            return ChoiceBox(key.labels(), key.title())
        case SuitOrder():
            orders = {
                "".join(suit.letter for suit in order): "  <  ".join(suit.symbol for suit in order)
                for order in permutations(Suit)
            }
            return ChoiceBox(orders, key.title())
        case Straights():
            return StraightsEditor()
        case Multipliers():
            return MultipliersEditor()
    raise TypeError(key)
