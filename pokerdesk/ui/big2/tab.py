"""The Big 2 tab: its navigator, with the menu actions that run its commands."""

from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from pokerdesk.models.services import Services
from pokerdesk.text import tr
from pokerdesk.ui.big2.actions import Actions
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.big2.pages import PAGES


class Big2Tab(Navigator):
    """Opens on the start page, with the matches that `services` keep."""

    def __init__(self, services: Services, parent: QWidget | None = None) -> None:
        super().__init__(PAGES, services, parent)
        self.menu = Actions(self._run, self)
        self.commands_changed.connect(self._enable_actions)
        services.store.saved_as.connect(self._say_saved)
        self._enable_actions()

    def menu_actions(self) -> dict[str, list[QAction]]:
        """Return this tab's actions, by menu."""
        return self.menu.menus

    def _run(self, name: str) -> None:
        if command := self.command(name):
            command()

    def _enable_actions(self) -> None:
        for name, action in self.menu.named.items():
            command = self.command(name)
            action.setEnabled(bool(command and command.enabled))

    def _say_saved(self, path: Path) -> None:
        self.say(tr("Saved as {file}.").format(file=path.name))
