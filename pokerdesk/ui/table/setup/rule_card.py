"""One rule in words and cards, for the house-rules editor and the rules page."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from pokerdesk.big2.explain import Explanation
from pokerdesk.text import tr
from pokerdesk.ui.cards import CardStrip
from pokerdesk.ui.dialogs.sheet import text
from pokerdesk.ui.table.widgets import label
from pokerdesk.ui.theme import em, font, set_role


class RuleCard(QFrame):
    """A rule's title, or a `head` widget in its place, over its text and beside its examples."""

    def __init__(self, four_colour: bool, head: QWidget | None = None) -> None:
        super().__init__()
        set_role(self, "panel")
        self._title, self.words = label(), text("", "muted")
        self._strips = [CardStrip((), four_colour, size=3, step=0.4) for _ in range(2)]
        self._verb = label(role="caption")
        self._verb.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.column = QVBoxLayout()
        """Takes further controls, under the text."""
        self.column.setSpacing(em(0.3))
        self.column.addWidget(head or self._title)
        self.column.addWidget(self.words)
        (head or self._title).setFont(font(bold=True))
        row = QHBoxLayout(self)
        row.setContentsMargins(em(0.9), em(0.6), em(0.9), em(0.6))
        row.addLayout(self.column, 1)
        row.addSpacing(em(0.8))
        for widget in (self._strips[0], self._verb, self._strips[1]):
            row.addWidget(widget)

    def show_rule(self, rule: Explanation) -> None:
        """Show `rule`."""
        self._title.setText(rule.title)
        self.setAccessibleName(rule.title)
        self.words.setText(rule.text)
        for strip, cards in zip(self._strips, (*rule.examples, (), ()), strict=False):
            strip.set_cards(cards)
            strip.setVisible(bool(cards))
            strip.setEnabled(rule.allowed)
        self._verb.setText(tr("beats") if rule.beats else tr("cannot\nanswer"))
        self._verb.setVisible(len(rule.examples) == 2)
