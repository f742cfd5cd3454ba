"""The Hands tab's commands, with their keys and their places in the menus."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QWidget

from pokerdesk.models.hands.desk import DEAD, DESK_GAMES
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.poker.game import MAX_PLAYERS, Game
from pokerdesk.text import tr

_Key = QKeySequence.StandardKey


class HandsActions(QObject):
    """The actions for `session`, whose keys work in `tab`. It connects those that need widgets."""

    def __init__(self, session: HandsSession, tab: QWidget) -> None:
        super().__init__(tab)
        self._session = session
        self._tab = tab
        action = self._action
        self.deal = action(tr("&Deal Random"), "Ctrl+D", session.deal)
        self.swap = action(tr("&Swap Hands"), "Ctrl+E", session.swap)
        self.clear = action(tr("C&lear"), "Ctrl+L", session.clear)
        self.next_place = action(tr("Fill the &Next Hand"), "F6", session.activate_next)
        self.dead = action(tr("Mar&k Dead Cards"), "Ctrl+Shift+D", session.toggle_marking_dead)
        self.add_player = action(tr("Add a &Player"), "Ctrl+K", session.add_player)
        self.remove_player = action(tr("Remo&ve the Last Player"), "Ctrl+Shift+K", self._remove)
        self.rename = action(tr("Name th&e Player"), "Ctrl+Shift+N")
        self.edit_range = action(tr("Edit a &Range"), "Ctrl+R")
        self.ace_low = action(tr("&Ace Low in Three Cards"), "Ctrl+Shift+A")
        self.ace_low.triggered.connect(session.set_ace_low)
        group = QActionGroup(self)
        self.games = {
            game: group.addAction(self._game_action(game)) for game in DESK_GAMES.values()
        }
        for checkable in (self.dead, self.ace_low, *self.games.values()):
            checkable.setCheckable(True)
        self.undo = action(tr("&Undo"), _Key.Undo, session.undo)
        self.redo = action(tr("&Redo"), _Key.Redo, session.redo)
        self.copy_text = action(tr("&Copy as Text"), _Key.Copy)
        self.copy_picture = action(tr("Copy as P&icture"), "Ctrl+Shift+C")
        self.paste = action(tr("Past&e Cards"), _Key.Paste)
        self.type_cards = action(tr("&Type Cards"), "Ctrl+T")
        line = self._separator
        self.menus = {
            "game": [
                *(self.deal, self.swap, self.clear, self.next_place, self.dead, line()),
                *(self.add_player, self.remove_player, self.rename, self.edit_range, line()),
                *(*self.games.values(), line(), self.ace_low),
            ],
            "edit": [
                *(self.undo, self.redo, line()),
                *(self.copy_text, self.copy_picture, self.paste, self.type_cards),
            ],
        }
        session.changed.connect(self._sync)
        self._sync()

    def _action(
        self, text: str, keys: str | _Key, effect: Callable[[], object] | None = None
    ) -> QAction:
        action = QAction(text, self)
        action.setShortcuts(
            [QKeySequence(keys)] if isinstance(keys, str) else QKeySequence.keyBindings(keys)
        )
        if effect:
            action.triggered.connect(lambda: effect())
        self._tab.addAction(action)
        return action

    def _game_action(self, game: Game) -> QAction:
        """Return the action that changes to `game`. Only the commonest games have keys."""
        text, keys = {
            "three": (tr("&3 Cards"), "Ctrl+3"),
            "five": (tr("&5 Cards"), "Ctrl+5"),
            "holdem": (tr("&Hold'em"), "Ctrl+7"),
            "omaha": (tr("&Omaha"), "Ctrl+9"),
            "big2": (tr("&Big 2 Plays"), "Ctrl+B"),
        }.get(game.name, (game.title(), ""))
        return self._action(text, keys, partial(self._session.set_game, game))

    def _separator(self) -> QAction:
        action = QAction(self)
        action.setSeparator(True)
        return action

    def _remove(self) -> None:
        self._session.remove_player(self._session.desk.hands[-1])

    def _sync(self) -> None:
        session, desk = self._session, self._session.desk
        poker, players = not desk.is_big2, len(desk.hands)
        self.games[desk.game].setChecked(True)
        self.ace_low.setChecked(desk.ace_low)
        self.dead.setChecked(desk.active == DEAD)
        self.dead.setEnabled(bool(desk.room(DEAD)))
        self.add_player.setEnabled(poker and players < MAX_PLAYERS)
        self.remove_player.setEnabled(poker and players > 1)
        self.edit_range.setEnabled(desk.takes_ranges)
        self.next_place.setEnabled(len(desk.places) > 1)
        self.swap.setEnabled(players == 2 and not desk.empty)
        self.undo.setEnabled(session.can_undo)
        self.redo.setEnabled(session.can_redo)
        for action in (self.clear, self.copy_text, self.copy_picture):
            action.setEnabled(not desk.empty)
