"""A row of joined buttons of which one is chosen."""

from collections.abc import Mapping
from typing import Any, cast

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QButtonGroup,
    QFrame,
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from pokerdesk.ui.widgets.theme import set_role

_NO_TAB = Qt.FocusPolicy.ClickFocus


class Segmented(QFrame):
    """Offers `choices`, a label for each value, under the accessible `name`. Arrow keys move."""

    chosen = Signal(object)
    """Another value is now chosen, by the user or by `set_value`; carries the value."""

    def __init__(
        self, choices: Mapping[Any, str], name: str = "", parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        set_role(self, "segments")
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self._values = list(choices)
        self._group = QButtonGroup(self)
        row = QHBoxLayout(self)
        row.setContentsMargins(2, 2, 2, 2)
        row.setSpacing(2)
        for number, label in enumerate(choices.values()):
            button = set_role(QPushButton(label), "segment")
            button.setCheckable(True)
            button.setChecked(number == 0)
            button.setAutoDefault(False)
            self._group.addButton(button, number)
            row.addWidget(button)
        self._group.idToggled.connect(self._toggled)

    def button(self, value: object) -> QPushButton:
        """Return the button of `value`."""
        return cast(QPushButton, self._group.button(self._values.index(value)))

    def value(self) -> object:
        """Return the chosen value."""
        return self._values[self._group.checkedId()]

    def set_value(self, value: object) -> None:
        """Choose `value`."""
        self._group.button(self._values.index(value)).setChecked(True)

    def _toggled(self, number: int, checked: bool) -> None:
        if checked:
            for place, button in enumerate(self._group.buttons()):  # Tab stops at the chosen one
                button.setFocusPolicy(Qt.FocusPolicy.StrongFocus if place == number else _NO_TAB)
            self.chosen.emit(self._values[number])
