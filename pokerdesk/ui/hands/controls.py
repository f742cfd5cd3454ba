"""The bar of buttons along the tab's top."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QMenu, QPushButton, QWidget

from pokerdesk.models.hands.desk import DESK_GAMES
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.poker.game import Game
from pokerdesk.text import pgettext, tr
from pokerdesk.ui.hands.actions import HandsActions
from pokerdesk.ui.widgets.segmented import Segmented
from pokerdesk.ui.widgets.theme import set_role

if TYPE_CHECKING:
    from pokerdesk.models.big2.setup.saved_rules import SavedRules
    from pokerdesk.ui.hands.rules_choice import RulesChoice

_SPACING = 6


class HandsControls(QWidget):
    """The choice of game, its options and buttons for `commands`. `rule_sets` gives Big 2's."""

    def __init__(
        self, session: HandsSession, commands: HandsActions, rule_sets: Callable[[], SavedRules]
    ) -> None:
        super().__init__()
        self._session = session
        self._commands = commands
        self._rule_sets = rule_sets
        titles = {game: game.title() for game in DESK_GAMES.values()}
        self.game_choice = Segmented(titles, tr("Game"))
        self.game_choice.chosen.connect(session.set_game)
        self.rules: RulesChoice | None = None
        """Built when Big 2 is first chosen."""
        self.ace_low_box = QCheckBox(tr("Ace low"))
        tip = tr("Count A-2-3 as the lowest three-card straight")
        self.ace_low_box.setToolTip(_with_keys(tip, commands.ace_low))
        self.ace_low_box.clicked.connect(commands.ace_low.trigger)
        self.buttons = {
            action: _button(action, label, tip)
            for action, label, tip in (
                (commands.add_player, tr("+ Player"), tr("Add a hand to compare, up to nine")),
                (commands.deal, tr("Deal random"), tr("Fill the empty slots, or deal afresh")),
                (commands.swap, pgettext("Hands tab button", "Swap"), tr("Exchange the two hands")),
                (commands.clear, pgettext("Hands tab button", "Clear"), tr("Return every card")),
                (
                    commands.undo,
                    pgettext("Hands tab button", "Undo"),
                    tr("Take back the last change"),
                ),
            )
        }
        set_role(self.buttons[commands.deal], "primary")
        self.copy_button = QPushButton()
        """Its menu also takes the buttons for which long words or a large font leave no room."""
        self.copy_button.setMenu(QMenu(self.copy_button))
        self._optional = (commands.undo, commands.clear, commands.swap)
        self._in_menu: list[QAction] | None = None
        add, *others = self.buttons.values()
        self._row = QHBoxLayout(self)
        self._row.setSpacing(_SPACING)
        self._row.setContentsMargins(0, 0, 0, 0)
        for widget in (self.game_choice, add, self.ace_low_box):
            self._row.addWidget(widget)
        self._row.addStretch()
        for button in (*others, self.copy_button):
            self._row.addWidget(button)
        self._fill_menu([])
        self._options: tuple[Game, bool] | None = None
        session.changed.connect(self._sync)
        self._sync()

    def minimumSizeHint(self) -> QSize:
        """Return the size of the bar without its optional buttons."""
        shown = (action for action in self._optional if not self.buttons[action].isHidden())
        return super().minimumSizeHint() - QSize(sum(map(self._width_of, shown)), 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Show as many of the optional buttons as fit."""
        self._fit()

    def _width_of(self, action: QAction) -> int:
        return self.buttons[action].sizeHint().width() + _SPACING

    def _fit(self) -> None:
        for kept in reversed(range(len(self._optional) + 1)):
            self._fill_menu(list(self._optional[kept:]))
            if super().minimumSizeHint().width() <= self.width():
                return

    def _fill_menu(self, actions: list[QAction]) -> None:
        """Offer `actions` in the last button's menu, instead of as buttons."""
        if self._in_menu == actions:
            return
        self._in_menu, commands, menu = actions, self._commands, self.copy_button.menu()
        for action in self._optional:
            self.buttons[action].setHidden(action in actions)
        menu.clear()
        menu.addActions([*actions, commands.copy_text, commands.copy_picture])
        more, copy = pgettext("Hands tab button", "More"), pgettext("Hands tab button", "Copy")
        self.copy_button.setText(more if actions else copy)
        self._enable_menu()

    def _enable_menu(self) -> None:
        self.copy_button.setEnabled(bool(self._in_menu) or self._commands.copy_text.isEnabled())

    def _sync(self) -> None:
        desk, commands = self._session.desk, self._commands
        if self._options != (options := (desk.game, desk.ace_low_matters)):
            self._options = options
            self._show_options(*options)
        self.ace_low_box.setChecked(desk.ace_low)
        self._enable_menu()
        for action, button in self.buttons.items():
            if button.hasFocus() and not action.isEnabled():
                self.buttons[commands.deal].setFocus()
            button.setEnabled(action.isEnabled())

    def _show_options(self, game: Game, ace_low: bool) -> None:
        self.game_choice.set_value(game)
        is_big2 = self._session.desk.is_big2
        if is_big2 and self.rules is None:
            from pokerdesk.ui.hands.rules_choice import RulesChoice  # it loads all of the storage

            self.rules = RulesChoice(self._session, self._rule_sets(), self)
            self._row.insertWidget(1, self.rules)
            self.setTabOrder(self.game_choice.button(game), self.rules)
        if self.rules is not None:
            self.rules.setVisible(is_big2)
        self.buttons[self._commands.add_player].setHidden(is_big2)
        self.ace_low_box.setVisible(ace_low)
        if self.isVisible():  # until then it has no width of its own, and a resize is to come
            self._fit()


def _button(action: QAction, label: str, tip: str) -> QPushButton:
    button = QPushButton(label)
    button.setToolTip(_with_keys(tip, action))
    button.clicked.connect(action.trigger)
    return button


def _with_keys(tip: str, action: QAction) -> str:
    keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    return pgettext("tooltip", "{tip} ({keys})").format(tip=tip, keys=keys)
