"""Chooses a preset or a saved rule set for a number of players, and opens House Rules."""

from collections.abc import Mapping

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from pokerdesk.big2.explain import explain, house_rules, preset_title, summary
from pokerdesk.big2.key_types import Choice, listed
from pokerdesk.big2.keys import KEYS
from pokerdesk.big2.rules import MAX_SEATS, Rules, preset, preset_names
from pokerdesk.models.big2.setup.saved_rules import SavedRules
from pokerdesk.storage.identities import rules_title
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr
from pokerdesk.ui.widgets.builders import button, open_dialog
from pokerdesk.ui.widgets.rules_box import RulesBox
from pokerdesk.ui.widgets.segmented import Segmented
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em


class RulesPicker(QWidget):
    """Offers the presets and the rule sets in `store`; call `fill` to choose the first.

    Its `summary` of the chosen rules is a label for the caller to place.
    """

    changed = Signal()
    """What `chosen` returns may be different."""

    def __init__(self, store: SavedRules, settings: Settings) -> None:
        super().__init__()
        self._store, self._settings = store, settings
        self._offered: list[tuple[str, Rules]] = []
        self._shape = MAX_SEATS, 13
        self.box, self.summary = RulesBox(), text("", "muted")
        self.box.setMinimumWidth(em(4))  # it gives way first, under a large font
        self.edit = button(tr("House rules…"), self._edit)
        self.delete = button(tr("Delete"), self._delete)
        self.box.currentIndexChanged.connect(self._pick)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(em(0.5))
        for widget in (self.box, self.edit, self.delete):
            row.addWidget(widget, widget is self.box)

    def chosen(self) -> tuple[str, Rules]:
        """Return the name and the rules that are chosen, fitted to the players and their hands."""
        name, rules = self._offered[self.box.currentIndex()]
        return name, rules.with_seats(*self._shape)

    def set_seats(self, seats: int, hand_size: int | None = None) -> None:
        """Fit the rules to `seats` players with `hand_size` cards each, or the usual number."""
        _, rules = self._offered[self.box.currentIndex()]
        own = rules.hand_size if seats == rules.seats else None
        self._shape = seats, rules.with_seats(seats, hand_size or own).hand_size
        self._describe()

    def fill(self, name: str, rules: Rules) -> None:
        """List what there is, and choose `rules`, adding them as `name` if they are not listed."""
        presets = [(preset_title(name), preset(name)) for name in preset_names()]
        self._offered = [*presets, *self._store.named.items()]
        shape = rules.seats, rules.hand_size
        same = (
            place
            for place, (title, known) in enumerate(self._offered)
            if title == name and known.with_seats(*shape) == rules
        )
        if (place := next(same, len(self._offered))) == len(self._offered):
            self._offered.append((name, rules))
        with QSignalBlocker(self.box):
            self.box.offer(title for title, _ in self._offered[len(presets) :])
            self.box.setCurrentIndex(place)
        self.set_seats(*shape)

    def _pick(self, index: int) -> None:
        """A preset keeps the players as they are; the user's own rules bring theirs."""
        if index >= len(preset_names()):
            _, rules = self._offered[index]
            self._shape = rules.seats, rules.hand_size
        self._describe()

    def _describe(self) -> None:
        (name, whole), (_, fitted) = self._offered[self.box.currentIndex()], self.chosen()
        resized = whole.to_json() | {"seats": fitted.seats, "hand_size": fitted.hand_size}
        cut = [KEYS[key].title() for key, kept in fitted.to_json().items() if kept != resized[key]]
        scoring = [explain("scoring", fitted).text] if "scoring" in house_rules(fitted) else []
        lines = [" ".join((summary(fitted), *scoring))]
        if cut:
            note = tr("Left out, wholly or in part, with {count} cards each: {rules}.")
            lines.append(note.format(count=fitted.hand_size, rules=listed(cut)))
        self.summary.setText("\n".join(lines))
        self.box.setAccessibleDescription(self.summary.text())
        self.delete.setVisible(self._store.named.get(name) == whole)
        self.changed.emit()

    def _edit(self) -> None:
        from pokerdesk.ui.big2.setup.house_rules import HouseRules

        (name, rules), four_colour = self.chosen(), self._settings.four_colour
        saved = self._store.named
        editor = HouseRules(rules, name if name in saved else "", four_colour, self.window(), saved)
        editor.accepted.connect(lambda: self._take(editor.name, editor.rules, saved))
        open_dialog(editor)

    def _take(self, name: str, rules: Rules, known: Mapping[str, Rules]) -> None:
        """Choose `rules`, saving them as any `name`; the player was shown the `known` sets."""
        if not name:
            self._choose_unnamed(rules)
            return
        if rules != known.get(name):
            self._store.store(name, rules, known.get(name))
        self.fill(name, rules)

    def _choose_unnamed(self, rules: Rules) -> None:
        shape = rules.seats, rules.hand_size
        same = (title for title, known in self._offered if known.with_seats(*shape) == rules)
        self.fill(next(same, rules_title(rules)), rules)

    def _delete(self) -> None:
        """Forget the saved name, but leave its rules chosen, so that a slip can be saved again."""
        name, rules = self._offered[self.box.currentIndex()]
        self._store.store(name, None, rules)
        self._offered = []
        self._choose_unnamed(rules)
        self.box.setFocus()


def rule_choice(name: str) -> Segmented:
    """Return buttons for the options of the rule key `name`."""
    key = KEYS[name]
    assert isinstance(key, Choice)
    return Segmented(key.labels(), key.title())
