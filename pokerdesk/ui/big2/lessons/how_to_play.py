"""How to Play: a few illustrated pages for someone who has never heard of Big 2."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from pokerdesk.big2.explain import Figure
from pokerdesk.big2.rules import Rules, preset
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr
from pokerdesk.ui.big2.lessons.chapters import chapters
from pokerdesk.ui.widgets.guide import Guide
from pokerdesk.ui.widgets.illustration import Illustration


class HowToPlay(Guide):
    """Teaches the rules that `in_force` gives each time it is shown, or else the default."""

    def __init__(
        self,
        settings: Settings,
        in_force: Callable[[], Rules | None],
        parent: QWidget | None = None,
    ) -> None:
        rules = in_force() or preset()
        super().__init__(tr("How to Play Big 2"), chapters(rules), settings, 50, parent)
        self._in_force, self._rules = in_force, rules

    def illustrate(self, figures: Sequence[Figure], four_colour: bool) -> Illustration:
        """Return a row of `figures`, with smaller cards over a reckoning."""
        return Illustration(figures, four_colour, 3.4 if figures[-1].lines else 4.6)

    def setVisible(self, visible: bool) -> None:
        """Bring the chapters up to date with the rules before they are shown."""
        if visible and (rules := self._in_force() or preset()) != self._rules:
            self._rules = rules
            self.rewrite(chapters(rules))
        super().setVisible(visible)
