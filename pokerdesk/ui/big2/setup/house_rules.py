"""The editor of house rules: every key, by topic, with its meaning and example cards."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QHBoxLayout, QLineEdit, QWidget

from pokerdesk.big2.errors import ConflictError
from pokerdesk.big2.explain import preset_title, preview
from pokerdesk.big2.key_types import Topic
from pokerdesk.big2.keys import KEYS
from pokerdesk.big2.rules import Rules, preset_names
from pokerdesk.storage.setups import MAX_RULES_NAME, tidy_name
from pokerdesk.text import tr
from pokerdesk.ui.big2.setup.editors import SwitchEditor, editor_for
from pokerdesk.ui.big2.setup.rule_card import RuleCard
from pokerdesk.ui.widgets.builders import confirm, label
from pokerdesk.ui.widgets.screen_reader import announce
from pokerdesk.ui.widgets.segmented import Segmented
from pokerdesk.ui.widgets.sheet import Sheet, text
from pokerdesk.ui.widgets.theme import em, set_role

_Buttons = QDialogButtonBox.StandardButton


class HouseRules(Sheet):
    """Edits `rules`, which the user may save under a `name`. Read both back once accepted.

    It asks before taking the name of one of the `saved` rule sets for other rules.
    """

    def __init__(
        self,
        rules: Rules,
        name: str,
        four_colour: bool,
        parent: QWidget,
        saved: Mapping[str, Rules] | None = None,
    ) -> None:
        super().__init__(tr("House Rules"), 72, parent, height=58)
        self._saved = saved or {}
        self.rules = rules
        """The latest choices that did not contradict each other."""
        self.topics = Segmented({topic: topic.title for topic in Topic}, tr("Topics"))
        self.put_above_body(self.topics)
        self.editors: dict[str, Any] = {key: editor_for(kind) for key, kind in KEYS.items()}
        self.cards: dict[str, RuleCard] = {}
        self.editors["seats"].edited.connect(self._fit_hands)
        for key, editor in self.editors.items():
            switch = isinstance(editor, SwitchEditor)
            card = self.cards[key] = RuleCard(four_colour, editor if switch else None)
            if not switch:
                card.column.addWidget(editor, 0, Qt.AlignmentFlag.AlignLeft)
            self.body.addWidget(card)
            editor.write(rules.to_json()[key])
            editor.edited.connect(self._read)
        self.body.addStretch(1)
        self.topics.chosen.connect(self._show_topic)
        self._show_topic(Topic.TABLE)

        self.name_box = QLineEdit(name, maxLength=MAX_RULES_NAME)
        self.name_box.setPlaceholderText(tr("Name (optional)"))
        self.name_box.setAccessibleName(tr("Save as"))
        self.complaint = text("", "error")
        row = QHBoxLayout()
        row.setContentsMargins(em(1.4), 0, 0, 0)
        row.setSpacing(em(0.6))
        row.addWidget(label(tr("Save as")))
        row.addWidget(self.name_box, 1)
        self.put_below_body(self.complaint)
        self.name_box.textEdited.connect(self._read)
        self.buttons.setStandardButtons(_Buttons.Cancel | _Buttons.Ok)
        self.use = set_role(self.buttons.button(_Buttons.Ok), "primary")
        self.use.setText(tr("Use these rules"))
        self.buttons.accepted.connect(self._confirm)
        self.put_beside_buttons(row)
        self.topics.button(Topic.TABLE).setFocus()
        self._read()

    @property
    def name(self) -> str:
        """The name to save the rules under; "" to use them without saving."""
        return tidy_name(self.name_box.text())

    def _show_topic(self, topic: Topic) -> None:
        for key, card in self.cards.items():
            card.setVisible(KEYS[key].topic is topic)
        self.scroller.verticalScrollBar().setValue(0)

    def _fit_hands(self) -> None:
        """Deal the hands that are usual for the number of players just chosen."""
        seats = self.editors["seats"].read()
        self.editors["hand_size"].write(self.rules.with_seats(seats).hand_size)

    def _read(self) -> None:
        values = {key: editor.read() for key, editor in self.editors.items()}
        conflict = None
        try:
            self.rules = Rules.from_json({"preset": self.rules.preset, **values})
        except ConflictError as error:
            conflict = error
        for key, card in self.cards.items():
            card.show_rule(preview(key, self.rules))
            disputed = conflict is not None and key in conflict.keys
            card.set_dimmed(not disputed and not KEYS[key].matters(self.rules))
        self.use.setEnabled(conflict is None)
        self._complain(conflict.naming(_quoted_title) if conflict else "")

    def _complain(self, message: str) -> None:
        self.complaint.setText(message)
        self.complaint.setVisible(bool(message))
        if message:
            announce(self, message)

    def _confirm(self) -> None:
        if self.name.casefold() in (preset_title(name).casefold() for name in preset_names()):
            self._complain(tr("A preset has that name."))
            self.name_box.setFocus()
        elif self._saved.get(self.name, self.rules) != self.rules:
            self.name_box.setFocus()
            question = tr("“{name}” is saved with other rules. Replace them with these?")
            confirm(self, question.format(name=self.name), tr("Replace"), self.accept)
        else:
            self.accept()


def _quoted_title(key: str) -> str:
    return tr("“{rule}”").format(rule=KEYS[key].title())
