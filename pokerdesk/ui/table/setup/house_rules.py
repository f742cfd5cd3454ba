"""The editor of house rules: every key, each with its meaning and example cards."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QHBoxLayout, QLineEdit, QWidget

from pokerdesk.big2.explain import explain, preset_title
from pokerdesk.big2.keys import KEYS
from pokerdesk.big2.rules import Rules, preset_names
from pokerdesk.storage.matches import MAX_RULES_NAME, tidy_name
from pokerdesk.text import tr
from pokerdesk.ui.dialogs.sheet import Sheet, text
from pokerdesk.ui.table.setup.editors import (
    Choice,
    Multipliers,
    Straights,
    Switch,
    flush_choice,
    suit_choice,
)
from pokerdesk.ui.table.setup.rule_card import RuleCard
from pokerdesk.ui.table.widgets import label
from pokerdesk.ui.theme import em, set_role

_Buttons = QDialogButtonBox.StandardButton


class HouseRules(Sheet):
    """Edits `rules`, which the user may save under a `name`. Read both back once accepted."""

    def __init__(self, rules: Rules, name: str, four_colour: bool, parent: QWidget) -> None:
        super().__init__(tr("House Rules"), 58, parent)
        self.rules = rules
        special: dict[str, Choice | Straights | Multipliers] = {
            "suits": suit_choice(),
            "straights": Straights(),
            "flush_order": flush_choice(),
            "multipliers": Multipliers(),
        }
        self.editors = {key: special.get(key) or Switch(explain(key, rules).title) for key in KEYS}
        self._cards: dict[str, RuleCard] = {}
        for key, editor in self.editors.items():
            card = self._cards[key] = RuleCard(four_colour, None if key in special else editor)
            if key in special:
                card.column.addWidget(editor, 0, Qt.AlignmentFlag.AlignLeft)
            self.body.addWidget(card)
            editor.write(rules.to_json()[key])
            editor.edited.connect(self._read)

        self.name_box = QLineEdit(name, maxLength=MAX_RULES_NAME)
        self.name_box.setPlaceholderText(tr("Name (optional)"))
        self.name_box.setAccessibleName(tr("Save as"))
        self.complaint = text("", "error")
        row = QHBoxLayout()
        row.setContentsMargins(em(1.4), 0, 0, 0)
        row.setSpacing(em(0.6))
        row.addWidget(label(tr("Save as")))
        row.addWidget(self.name_box, 1)
        row.addWidget(self.complaint, 1)
        self.buttons.setStandardButtons(_Buttons.Cancel | _Buttons.Ok)
        set_role(self.buttons.button(_Buttons.Ok), "primary").setText(tr("Use these rules"))
        self.buttons.accepted.connect(self._confirm)
        self.put_beside_buttons(row)
        self._read()

    @property
    def name(self) -> str:
        """The name to save the rules under; "" to use them without saving."""
        return tidy_name(self.name_box.text())

    def _read(self) -> None:
        values = {key: editor.read() for key, editor in self.editors.items()}
        self.rules = Rules.from_json({"preset": self.rules.preset, **values})
        for key, card in self._cards.items():
            rule = explain(key, self.rules)
            if values[key] is False:  # beside an empty box, say and show what ticking it would do
                rule = explain(key, Rules.from_json(values | {key: True}))._replace(allowed=False)
            card.show_rule(rule)
        self._cards["flush_order"].setEnabled(self.rules.flushes)

    def _confirm(self) -> None:
        if self.name.casefold() in (preset_title(name).casefold() for name in preset_names()):
            self.complaint.setText(tr("A preset has that name."))
            self.name_box.setFocus()
        else:
            self.accept()
