"""The menu bar: the window's own actions around those of the current tab."""

import sys
from collections.abc import Mapping, Sequence

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow

from pokerdesk.text import pgettext, tr

_Key = QKeySequence.StandardKey
_Role = QAction.MenuRole


class Menus:
    """Fills the menu bar of `window`, which connects the actions that are attributes here."""

    def __init__(self, window: QMainWindow) -> None:
        self._window = window
        self.quit = self._action(tr("&Quit"), "Ctrl+Q", _Key.Quit, _Role.QuitRole)
        self.preferences = self._action(
            tr("&Preferences…"), "Ctrl+,", _Key.Preferences, _Role.PreferencesRole
        )
        self.tabs = [self._action(tr("&Hands"), "Ctrl+1"), self._action(tr("&Big 2"), "Ctrl+2")]
        self.next_tab = self._action(tr("&Other Tab"), "", _Key.NextChild)
        self.four_colour = self._action(tr("Four-&Colour Deck"))
        self.mute = self._action(tr("&Mute Sound"), "M")
        self.full_screen = self._action(tr("&Full Screen"), "F11", _Key.FullScreen)
        self.how_to_play = self._action(tr("&How to Play Big 2"), "F1", _Key.HelpContents)
        self.rankings = self._action(tr("Poker &Rankings"), "F1", _Key.HelpContents)
        self.quiz = self._action(tr("Poker &Quiz"), "F2")
        self.shortcuts = self._action(tr("&Keyboard Shortcuts"), "Ctrl+/")
        self.about = self._action(tr("&About pokerdesk"), role=_Role.AboutRole)

        self.only_on = {"hands": [self.rankings, self.quiz], "table": [self.mute, self.how_to_play]}
        """The actions that are shown, and have their keys, on just one tab."""

        one_tab = QActionGroup(window)
        for action in (*map(one_tab.addAction, self.tabs), self.four_colour, self.full_screen):
            action.setCheckable(True)
        self.mute.setCheckable(True)

        bar = window.menuBar()
        self._menus = {
            "game": bar.addMenu(pgettext("menu", "&Game")),
            "edit": bar.addMenu(pgettext("menu", "&Edit")),
            "view": bar.addMenu(pgettext("menu", "&View")),
            "help": bar.addMenu(pgettext("menu", "&Help")),
        }
        line = self._separator
        self._own = {
            "game": [line(), self.mute, line(), self.quit],
            "edit": [line(), self.preferences],
            "view": [*self.tabs, self.next_tab, line(), self.four_colour, self.full_screen],
            "help": [
                self.how_to_play,
                self.rankings,
                self.quiz,
                self.shortcuts,
                line(),
                self.about,
            ],
        }
        for name, menu in self._menus.items():
            menu.addActions(self._own[name])

    def own_actions(self) -> list[QAction]:
        """Return the actions that are there on either tab."""
        on_one = [each for actions in self.only_on.values() for each in actions]
        return [each for actions in self._own.values() for each in actions if each not in on_one]

    def set_tab_actions(self, actions: Mapping[str, Sequence[QAction]]) -> None:
        """Put a tab's `actions`, by menu name, in place of the last tab's."""
        for name, menu in self._menus.items():
            for action in menu.actions():
                if action not in self._own[name]:
                    menu.removeAction(action)
            for action in actions.get(name, ()):
                action.setMenuRole(_Role.NoRole)  # or macOS would move it, going by its words
            before = self.shortcuts if name == "help" else self._own[name][0]
            menu.insertActions(before, list(actions.get(name, ())))

    def _action(
        self, text: str, usual: str = "", standard: _Key | None = None, role: _Role = _Role.NoRole
    ) -> QAction:
        """Return an action on the platform's `standard` keys, if any, and on the `usual` ones."""
        action = QAction(text, self._window)
        action.setMenuRole(role)
        keys = QKeySequence.keyBindings(standard) if standard is not None else []
        if usual and not (keys and sys.platform == "darwin"):  # a Mac's F11 shows the desktop
            keys = [QKeySequence(usual), *(key for key in keys if key != QKeySequence(usual))]
        action.setShortcuts(keys)
        return action

    def _separator(self) -> QAction:
        action = self._action("")
        action.setSeparator(True)
        return action
