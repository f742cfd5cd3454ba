"""The bar of buttons along the tab's top."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QMenu, QPushButton, QWidget

from pokerdesk.models.hands.mode import Mode
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.text import pgettext, tr
from pokerdesk.ui.hands.actions import HandsActions
from pokerdesk.ui.segmented import Segmented
from pokerdesk.ui.theme import set_role

if TYPE_CHECKING:
    from pokerdesk.ui.hands.rules_choice import RulesChoice

_SPACING = 6


class HandsControls(QWidget):
    """The choice of mode, its options and buttons for `commands`. Rule sets are in `folder`."""

    def __init__(self, session: HandsSession, commands: HandsActions, folder: Path) -> None:
        super().__init__()
        self._session = session
        self._commands = commands
        self._folder = folder
        self.mode_choice = Segmented({mode: mode.label for mode in Mode}, tr("Game"))
        self.mode_choice.chosen.connect(self._choose_mode)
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
        self.copy_button = QPushButton(pgettext("Hands tab button", "Copy"))
        self.copy_button.setMenu(QMenu(self.copy_button))
        self.copy_button.menu().addActions([commands.copy_text, commands.copy_picture])

        # Where long words or a large font leave no room for these, the menus still have them.
        self._optional = (
            self.copy_button,
            self.buttons[commands.undo],
            self.buttons[commands.swap],
        )
        add, *others = self.buttons.values()
        self._row = QHBoxLayout(self)
        self._row.setSpacing(_SPACING)
        self._row.setContentsMargins(0, 0, 0, 0)
        for widget in (self.mode_choice, add, self.ace_low_box):
            self._row.addWidget(widget)
        self._row.addStretch()
        for button in (*others, self.copy_button):
            self._row.addWidget(button)
        self._mode: Mode | None = None
        session.changed.connect(self._sync)
        self._sync()

    def minimumSizeHint(self) -> QSize:
        """Return the size of the bar without its optional buttons."""
        shown = [button for button in self._optional if not button.isHidden()]
        spare = sum(button.sizeHint().width() + _SPACING for button in shown)
        return super().minimumSizeHint() - QSize(spare, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Show as many of the optional buttons as fit."""
        self._fit()

    def _fit(self) -> None:
        room = self.width() - self.minimumSizeHint().width()
        for button in self._optional:
            room -= button.sizeHint().width() + _SPACING
            button.setVisible(room >= 0)

    def _choose_mode(self, mode: str) -> None:
        self._session.set_mode(Mode(mode))

    def _sync(self) -> None:
        desk, commands = self._session.desk, self._commands
        if self._mode != desk.mode:
            self._mode = desk.mode
            self._show_options(desk.mode)
        self.ace_low_box.setChecked(desk.ace_low)
        self.copy_button.setEnabled(commands.copy_text.isEnabled())
        for action, button in self.buttons.items():
            if button.hasFocus() and not action.isEnabled():
                self.buttons[commands.deal].setFocus()
            button.setEnabled(action.isEnabled())

    def _show_options(self, mode: Mode) -> None:
        self.mode_choice.set_value(mode)
        if mode is Mode.BIG2 and self.rules is None:
            from pokerdesk.ui.hands.rules_choice import RulesChoice

            self.rules = RulesChoice(self._session, self._folder, self)
            self._row.insertWidget(1, self.rules)
            self.setTabOrder(self.mode_choice.button(Mode.BIG2), self.rules)
        if self.rules is not None:
            self.rules.setVisible(mode is Mode.BIG2)
        self.buttons[self._commands.add_player].setHidden(mode is Mode.BIG2)
        self.ace_low_box.setHidden(mode not in (Mode.THREE, Mode.FIVE))
        self._fit()


def _button(action: QAction, label: str, tip: str) -> QPushButton:
    button = QPushButton(label)
    button.setToolTip(_with_keys(tip, action))
    button.clicked.connect(action.trigger)
    return button


def _with_keys(tip: str, action: QAction) -> str:
    keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    return pgettext("tooltip", "{tip} ({keys})").format(tip=tip, keys=keys)
