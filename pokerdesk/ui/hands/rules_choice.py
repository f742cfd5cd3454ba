"""Chooses the rules that Big 2 plays are judged by."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from pokerdesk.big2.explain import summary
from pokerdesk.big2.rules import Rules, preset, preset_names
from pokerdesk.models.big2.setup.saved_rules import SavedRules
from pokerdesk.models.hands.plays import rules_of
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.storage.identities import rules_title
from pokerdesk.ui.widgets.rules_box import RulesBox


class RulesChoice(RulesBox):
    """Offers the presets, and the saved `rule_sets`, which it reads each time it is shown."""

    def __init__(self, session: HandsSession, rule_sets: SavedRules, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self._rule_sets = rule_sets
        self._offered: list[Rules] = []
        self._summarised: Rules | None = None
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)  # as the bar
        self.activated.connect(self._choose)
        session.changed.connect(self._sync)
        rule_sets.changed.connect(self._offer)
        self._offer()

    def showEvent(self, event: QShowEvent) -> None:
        """Look for rule sets that have been saved meanwhile."""
        super().showEvent(event)
        self._offer()
        self._rule_sets.refresh()

    def _offer(self) -> None:
        saved = self._rule_sets.named
        self._offered = [*map(preset, preset_names()), *saved.values()]
        self.offer(saved)
        self._sync()

    def _choose(self, index: int) -> None:
        self._session.set_rules(self._offered[index])

    def _sync(self) -> None:
        rules = rules_of(self._session.desk)
        if rules not in self._offered:  # saved once, and since changed or deleted
            self._offered.append(rules)
            self.addItem(rules_title(rules))
        if self._offered[self.currentIndex()] != rules:
            self.setCurrentIndex(self._offered.index(rules))
        if self._summarised != rules:
            self._summarised = rules
            self.setToolTip(summary(rules))
