"""The bar of buttons along the tab's top."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QMenu, QPushButton, QWidget

from pokerdesk.models.hands.desk import Desk
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.poker.rankings import HAND_SIZE
from pokerdesk.text import pgettext, tr
from pokerdesk.ui.hands.actions import HandsActions
from pokerdesk.ui.hands.game_choice import GameChoice
from pokerdesk.ui.hands.game_options import wild_cards_label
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
        self.game_choice = GameChoice(session, commands)
        self.rules: RulesChoice | None = None
        """Built when Big 2 is first chosen."""
        self.switch_box = QCheckBox()
        self.switch_box.clicked.connect(commands.switch.trigger)
        self.wild_button = QPushButton()
        """Says what is wild, for as long as anything is."""
        self.wild_button.setMenu(commands.wild_cards)
        self.buttons = {
            action: _button(action, label, tip)
            for action, label, tip in (
                (commands.add_player, tr("+ Player"), tr("Add a hand to compare, up to nine")),
                (commands.pots, tr("Pots"), tr("Enter the chips, and see who is paid what")),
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
        add, pots, *others = self.buttons.values()
        self._row = QHBoxLayout(self)
        self._row.setSpacing(_SPACING)
        self._row.setContentsMargins(0, 0, 0, 0)
        for widget in (self.game_choice, self.wild_button, add, pots, self.switch_box):
            self._row.addWidget(widget)
        self._row.addStretch()
        for button in (*others, self.copy_button):
            self._row.addWidget(button)
        self._fill_menu([])
        self._options: object = None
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
            is_idle = action is commands.swap and len(self._session.desk.hands) != 2
            self.buttons[action].setHidden(is_idle or action in actions)
        menu.clear()
        menu.addActions([*actions, commands.copy_text, commands.copy_picture])
        more, copy = pgettext("Hands tab button", "More"), pgettext("Hands tab button", "Copy")
        self.copy_button.setText(more if actions else copy)
        self._enable_menu()

    def _enable_menu(self) -> None:
        self.copy_button.setEnabled(bool(self._in_menu) or self._commands.copy_text.isEnabled())

    def _sync(self) -> None:
        desk, commands = self._session.desk, self._commands
        if self._options != (options := (desk.game, desk.switch, len(desk.hands))):
            self._options = options
            self._show_options(desk)
        self.switch_box.setChecked(commands.switch.isChecked())
        self._enable_menu()
        for action, button in self.buttons.items():
            if button.hasFocus() and not action.isEnabled():
                self.buttons[commands.deal].setFocus()
            button.setEnabled(action.isEnabled())

    def _show_options(self, desk: Desk) -> None:
        commands, is_big2 = self._commands, desk.is_big2
        if is_big2 and self.rules is None:
            from pokerdesk.ui.hands.rules_choice import RulesChoice  # it brings in Big 2's storage

            self.rules = RulesChoice(self._session, self._rule_sets(), self)
            self._row.insertWidget(1, self.rules)
            self.setTabOrder(self.game_choice.last_button, self.rules)
        if self.rules is not None:
            self.rules.setVisible(is_big2)
        add = self.buttons[commands.add_player]
        add.setHidden(is_big2)
        add.setText(tr("+ Player") if desk.compare else pgettext("Hands tab button", "Compare"))
        self.buttons[commands.pots].setVisible(desk.takes_pots and desk.game.size > HAND_SIZE)
        self.wild_button.setVisible(desk.game.has_wild_cards)
        self.wild_button.setText(wild_cards_label(desk.game) if desk.game.has_wild_cards else "")
        self.switch_box.setVisible(desk.switch is not None)
        if desk.switch:
            self.switch_box.setText(desk.switch.label())
            self.switch_box.setToolTip(_with_keys(desk.switch.meaning(), commands.switch))
        self._in_menu = None
        if self.isVisible():  # until then it has no width of its own, and a resize is to come
            self._fit()
        else:
            self._fill_menu([])


def _button(action: QAction, label: str, tip: str) -> QPushButton:
    button = QPushButton(label)
    button.setToolTip(_with_keys(tip, action))
    button.clicked.connect(action.trigger)
    return button


def _with_keys(tip: str, action: QAction) -> str:
    keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    return pgettext("tooltip", "{tip} ({keys})").format(tip=tip, keys=keys)
