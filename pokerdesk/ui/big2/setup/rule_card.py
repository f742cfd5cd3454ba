"""One rule in words and cards, for House Rules and the rules page."""

from PySide6.QtWidgets import QBoxLayout, QFrame, QVBoxLayout, QWidget

from pokerdesk.big2.explain import Explanation
from pokerdesk.text import tr
from pokerdesk.ui.widgets.builders import label
from pokerdesk.ui.widgets.illustration import Illustration
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em, font, set_role

_Direction = QBoxLayout.Direction
_EXAMPLE_WIDTH = 29
"""Beside the text, an example is this many font sizes wide."""
_MOST_CARDS = 17
"""More cards than this go under the text; each figure takes the room of two more."""


class RuleCard(QFrame):
    """A rule's title, or a `head` widget in its place, with its text and its example."""

    def __init__(self, four_colour: bool, head: QWidget | None = None) -> None:
        super().__init__()
        set_role(self, "panel")
        self._four_colour = four_colour
        self._title, self.words = label(), text("", "muted")
        self._idle = text(tr("With your other rules, there is nothing to choose here."), "caption")
        self.example = Illustration([], four_colour, 3)
        self.column = QVBoxLayout()
        """Takes further controls, under the text."""
        self.column.setSpacing(em(0.3))
        self.column.addWidget(head or self._title)
        self.column.addWidget(self.words)
        self.column.addWidget(self._idle)
        self._idle.hide()
        (head or self._title).setFont(font(bold=True))
        self._parts = QBoxLayout(_Direction.LeftToRight, self)
        self._parts.setContentsMargins(em(0.9), em(0.5), em(0.9), em(0.5))
        holder = QVBoxLayout()
        holder.addWidget(self.example)
        for stretch, part in ((1, self.column), (0, holder)):
            centred = QVBoxLayout()
            centred.addStretch(1)
            centred.addLayout(part)
            centred.addStretch(1)
            self._parts.addLayout(centred, stretch)

    def show_rule(self, rule: Explanation) -> None:
        """Show `rule`."""
        self._title.setText(rule.title)
        self.setAccessibleName(rule.title)
        self.words.setText(rule.text)
        if rule.figures != self.example.figures:
            old, self.example = self.example, Illustration(rule.figures, self._four_colour, 3)
            self._parts.replaceWidget(old, self.example)
            old.hide()
            old.deleteLater()
            beside = sum(len(figure.cards) + 2 for figure in rule.figures) <= _MOST_CARDS
            self._parts.setDirection(_Direction.LeftToRight if beside else _Direction.TopToBottom)
            if beside:
                self.example.setFixedWidth(em(_EXAMPLE_WIDTH))
        self.example.setVisible(bool(rule.figures))

    def set_dimmed(self, dimmed: bool) -> None:
        """Fade and disable the rule, which makes no difference, or bring it back."""
        self.setEnabled(not dimmed)
        self._idle.setVisible(dimmed)
