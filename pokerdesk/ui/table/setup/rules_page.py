"""The rules in force, generated from them."""

from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from pokerdesk.big2.explain import example_plays, explain
from pokerdesk.big2.keys import KEYS
from pokerdesk.big2.match import Setup
from pokerdesk.big2.words import kind_title
from pokerdesk.text import tr
from pokerdesk.ui.cards import CardStrip
from pokerdesk.ui.dialogs.sheet import Sheet, text
from pokerdesk.ui.table.setup.rule_card import RuleCard
from pokerdesk.ui.theme import em

_COLUMNS = 5


class RulesPage(Sheet):
    """Explains the rules of `setup`."""

    def __init__(self, setup: Setup, four_colour: bool, parent: QWidget) -> None:
        super().__init__(tr("Rules of This Match"), 58, parent)
        self.body.addWidget(text(setup.rules_name, "title"))
        basics = tr(
            "Be first to get rid of your 13 cards. Ranks rise from 3 to ace, then 2. In turn, "
            "pass or beat the last play with the same number of cards. When everyone else has "
            "passed, the last to play leads anything."
        )
        self.body.addWidget(text(basics, "prose"))
        grid = QGridLayout(self.add_panel(tr("The plays; five-card ones from low to high")))
        grid.setSpacing(em(0.8))
        plays = example_plays(setup.rules)
        for row, five in enumerate((False, True)):
            for column, play in enumerate(p for p in plays if (len(p.cards) == _COLUMNS) is five):
                cell = QVBoxLayout()
                cell.setSpacing(em(0.2))
                cell.addWidget(CardStrip(play.cards, four_colour, size=3.4, step=0.4))
                cell.addWidget(text(kind_title(play.kind), "caption"))
                cell.addStretch()
                grid.addLayout(cell, row, column)
                grid.setColumnStretch(column, 1)
        for key in KEYS:
            if key != "flush_order" or setup.rules.flushes:
                card = RuleCard(four_colour)
                self.body.addWidget(card)
                card.show_rule(explain(key, setup.rules))
