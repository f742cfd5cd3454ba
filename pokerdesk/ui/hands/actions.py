"""The Hands tab's commands, with their keys and their places in the menus."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from pokerdesk.models.hands.desk import DESK_GAMES
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.models.picker import DEAD
from pokerdesk.poker.game import Game
from pokerdesk.text import tr
from pokerdesk.ui.hands.game_options import CardsEachMenu, WildCardsMenu

_Key = QKeySequence.StandardKey
_KEYS = {
    "three": "Ctrl+3",
    "five": "Ctrl+5",
    "holdem": "Ctrl+7",
    "omaha": "Ctrl+9",
    "big2": "Ctrl+B",
}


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
        self.switch = action(tr("Ace low"), "Ctrl+Shift+A", self._toggle_switch)
        group = QActionGroup(self)
        self.games = {name: group.addAction(self._game_action(name)) for name in DESK_GAMES}
        self.wild_cards, self.cards_each = WildCardsMenu(session, tab), CardsEachMenu(session, tab)
        self.game_options = [self.wild_cards.menuAction(), self.cards_each.menuAction()]
        self.pots = action(tr("Settle the P&ots"), "Ctrl+Shift+O")
        self.chances = action(tr("Show &Chances"), "Ctrl+Shift+H")
        self.chances.triggered.connect(session.show_chances)
        for checkable in (self.dead, self.switch, self.chances, *self.games.values()):
            checkable.setCheckable(True)
        self.undo = action(tr("&Undo"), _Key.Undo, session.undo)
        self.redo = action(tr("&Redo"), _Key.Redo, session.redo)
        self.copy_text = action(tr("&Copy as Text"), _Key.Copy)
        self.copy_picture = action(tr("Copy as P&icture"), "Ctrl+Shift+C")
        self.paste = action(tr("Past&e Cards"), _Key.Paste)
        self.type_cards = action(tr("&Type Cards"), "Ctrl+T")
        self.games_menu = QMenu(tr("Choose the &Game"), tab, toolTipsVisible=True)
        self.games_menu.addActions([*self.games.values()])
        line = self._separator
        self.menus = {
            "game": [
                *(self.deal, self.swap, self.clear, self.next_place, self.dead, line()),
                *(self.add_player, self.remove_player, self.rename, self.edit_range),
                *(self.pots, self.chances, line()),
                *(self.games_menu.menuAction(), *self.game_options, self.switch),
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

    def _game_action(self, name: str) -> QAction:
        game = DESK_GAMES[name]
        action = self._action(game.title(), _KEYS.get(name, ""), partial(self._choose_game, game))
        action.setToolTip(game.rules())
        return action

    def _choose_game(self, game: Game) -> None:
        if game.name != self._session.desk.game.name:
            self._session.set_game(game)

    def _separator(self) -> QAction:
        action = QAction(self)
        action.setSeparator(True)
        return action

    def _toggle_switch(self) -> None:
        if switch := self._session.desk.switch:
            self._session.set_switch(switch.name, self.switch.isChecked())

    def _remove(self) -> None:
        self._session.remove_player(self._session.desk.hands[-1])

    def _sync(self) -> None:
        session, desk = self._session, self._session.desk
        poker, players = not desk.is_big2, len(desk.hands)
        self.games[desk.game.name].setChecked(True)
        self.switch.setVisible(desk.switch is not None)
        if desk.switch:
            self.switch.setText(desk.switch.label())
            self.switch.setChecked(desk.switch.name in desk.switches)
        self.wild_cards.menuAction().setEnabled(desk.takes_wild_cards)
        self.cards_each.menuAction().setVisible(bool(desk.game.may_hold))
        self.chances.setChecked(desk.shows_chances)
        self.chances.setEnabled(poker)
        self.pots.setEnabled(desk.takes_pots)
        self.dead.setChecked(desk.active == DEAD)
        self.dead.setEnabled(bool(desk.room(DEAD)))
        self.add_player.setEnabled(poker and players < desk.game.most_players)
        self.remove_player.setEnabled(poker and players > 1)
        self.edit_range.setEnabled(desk.game.takes_ranges and desk.compare)
        self.next_place.setEnabled(len(desk.places) > 1)
        self.swap.setEnabled(players == 2 and not desk.empty)
        self.undo.setEnabled(session.can_undo)
        self.redo.setEnabled(session.can_redo)
        for action in (self.clear, self.copy_text, self.copy_picture):
            action.setEnabled(not desk.empty)
