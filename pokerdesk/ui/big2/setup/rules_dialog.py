"""The rules in force, generated from them."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from pokerdesk.big2.explain import explain
from pokerdesk.big2.key_types import Topic
from pokerdesk.big2.keys import KEYS
from pokerdesk.big2.match import Setup
from pokerdesk.text import tr
from pokerdesk.ui.big2.lessons.chapters import aim, play_figures
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.big2.setup.rule_card import RuleCard
from pokerdesk.ui.widgets.builders import open_dialog
from pokerdesk.ui.widgets.illustration import Illustration
from pokerdesk.ui.widgets.sheet import Sheet, text
from pokerdesk.ui.widgets.theme import em


class RulesDialog(Sheet):
    """Explains the rules of `setup`, less those that make no difference."""

    def __init__(self, setup: Setup, four_colour: bool, parent: QWidget) -> None:
        super().__init__(tr("Rules of This Match"), 68, parent)
        rules = setup.rules
        basics = tr(
            "Ranks rise from 3 to ace, then 2. In turn, pass or beat the last play with the same "
            "number of cards. When everyone else has passed, the last to play leads anything."
        )
        self.body.addWidget(text(setup.rules_name, "title"))
        self.body.addWidget(text(aim(rules), "prose"))
        self.body.addWidget(text(basics, "prose"))
        plays = QVBoxLayout(self.add_panel(tr("The plays; five-card ones from low to high")))
        for figures in play_figures(rules):
            plays.addWidget(Illustration(figures, four_colour, 3.4))
        for topic in Topic:
            self.body.addSpacing(em(0.5))
            self.body.addWidget(text(topic.title, "heading"))
            for name, key in KEYS.items():
                if key.topic is topic and key.matters(rules):
                    card = RuleCard(four_colour)
                    self.body.addWidget(card)
                    card.show_rule(explain(name, rules))


def show_rules(navigator: Navigator) -> None:
    """Show the rules of the page in front."""
    open_dialog(RulesDialog(navigator.setup, navigator.services.settings.four_colour, navigator))
