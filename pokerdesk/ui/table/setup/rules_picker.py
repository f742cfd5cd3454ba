"""Chooses a preset or a saved rule set, and opens the house-rules editor."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from pokerdesk.big2.explain import preset_title, summary
from pokerdesk.big2.rules import Rules, preset, preset_names
from pokerdesk.storage.files import StorageError
from pokerdesk.storage.rule_sets import RuleSets
from pokerdesk.text import tr
from pokerdesk.ui.dialogs.sheet import text
from pokerdesk.ui.table.setup.house_rules import HouseRules
from pokerdesk.ui.table.widgets import button, open_dialog


class RulesPicker(QWidget):
    """Offers the presets and the rule sets in `store`; call `fill` to choose the first."""

    problem = Signal(str)

    def __init__(self, store: RuleSets, four_colour: bool) -> None:
        super().__init__()
        self._store, self._four_colour = store, four_colour
        self._saved: dict[str, Rules] = {}
        self._offered: list[tuple[str, Rules]] = []
        self.box, self.summary = QComboBox(), text("", "muted")
        self.box.setAccessibleName(tr("Rules"))
        self.box.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.edit = button(tr("House rules…"), self._edit)
        self.delete = button(tr("Delete"), self._delete)
        self.box.currentIndexChanged.connect(self._describe)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(0, 1)
        for column, widget in enumerate((self.box, self.delete, self.edit)):
            grid.addWidget(widget, 0, column)
        grid.addWidget(self.summary, 1, 0, 1, 3)

    def chosen(self) -> tuple[str, Rules]:
        """Return the name and the rules that are chosen."""
        return self._offered[self.box.currentIndex()]

    def fill(self, name: str, rules: Rules) -> None:
        """List what there is, and choose `rules`, adding them as `name` if they are not listed."""
        self._guarded(lambda: self._saved.update(self._store.load()))
        presets = [(preset_title(name), preset(name)) for name in preset_names()]
        self._offered = [*presets, *self._saved.items()]
        if (name, rules) not in self._offered:
            self._offered.append((name, rules))
        self.box.clear()
        self.box.addItems([title for title, _ in self._offered])
        self.box.setCurrentIndex(self._offered.index((name, rules)))

    def _describe(self) -> None:
        if self.box.currentIndex() >= 0:
            name, rules = self.chosen()
            self.summary.setText(summary(rules))
            self.delete.setVisible(self._saved.get(name) == rules)

    def _edit(self) -> None:
        name, rules = self.chosen()
        editor = HouseRules(rules, name if name in self._saved else "", self._four_colour, self)
        editor.accepted.connect(lambda: self._take(editor.name, editor.rules))
        open_dialog(editor)

    def _take(self, name: str, rules: Rules) -> None:
        if name:
            self._guarded(lambda: self._store.store(name, rules))
        else:
            changed = tr("{preset}, changed").format(preset=preset_title(rules.preset))
            name = next((title for title, known in self._offered if known == rules), changed)
        self.fill(name, rules)

    def _delete(self) -> None:
        """Forget the saved name, but leave its rules chosen, so that a slip can be saved again."""
        name, rules = self.chosen()
        self._guarded(lambda: self._store.store(name, None))
        del self._saved[name]
        self._offered = []
        self._take("", rules)
        self.box.setFocus()

    def _guarded(self, act: Callable[[], None]) -> None:
        try:
            act()
        except StorageError as error:
            self.problem.emit(str(error))
