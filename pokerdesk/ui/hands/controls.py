"""The tab's commands, as menu actions and as the bar of buttons along its top."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QActionGroup, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QMenu, QPushButton, QWidget

from pokerdesk.models.hands.session import HandsSession
from pokerdesk.text import ngettext, pgettext, tr
from pokerdesk.ui.segmented import Segmented
from pokerdesk.ui.theme import set_role

_Key = QKeySequence.StandardKey
_SPACING = 6


class HandsControls(QWidget):
    """Buttons and menu actions for `session`. The tab connects those that need its widgets."""

    def __init__(self, session: HandsSession) -> None:
        super().__init__()
        self._session = session
        self._make_actions()
        labels = {
            size: ngettext("{size} card", "{size} cards", size).format(size=size)
            for size in self._sizes
        }
        self.size_choice = Segmented(labels, tr("Cards in a hand"))
        self.size_choice.chosen.connect(session.set_size)
        self.compare_box = self._check_box(
            self.compare,
            pgettext("Hands tab button", "Compare"),
            tr("Lay out two hands from one deck"),
        )
        self.ace_low_box = self._check_box(
            self.ace_low, tr("Ace low"), tr("Count A-2-3 as the lowest three-card straight")
        )
        self.buttons = {
            action: self._button(action, label, tip)
            for action, label, tip in (
                (self.deal, tr("Deal random"), tr("Fill the empty slots, or deal afresh")),
                (self.swap, pgettext("Hands tab button", "Swap"), tr("Exchange the two hands")),
                (self.clear, pgettext("Hands tab button", "Clear"), tr("Return every card")),
                (self.undo, pgettext("Hands tab button", "Undo"), tr("Take back the last change")),
            )
        }
        set_role(self.buttons[self.deal], "primary")
        self._copy_button = QPushButton(pgettext("Hands tab button", "Copy"))
        self._copy_button.setMenu(QMenu(self._copy_button))
        self._copy_button.menu().addActions([self.copy_text, self.copy_picture])

        # Where a large font leaves no room for these, the menus still have them.
        self._optional = (self._copy_button, self.buttons[self.undo])
        row = QHBoxLayout(self)
        row.setSpacing(_SPACING)
        row.setContentsMargins(0, 0, 0, 0)
        for widget in (self.size_choice, self.compare_box, self.ace_low_box):
            row.addWidget(widget)
        row.addStretch()
        for button in (*self.buttons.values(), self._copy_button):
            row.addWidget(button)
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
        for button in reversed(self._optional):
            room -= button.sizeHint().width() + _SPACING
            button.setVisible(room >= 0)

    def _make_actions(self) -> None:
        session, action = self._session, self._action
        self.deal = action(tr("&Deal Random"), "Ctrl+D", session.deal)
        self.swap = action(tr("&Swap Hands"), "Ctrl+E", session.swap)
        self.clear = action(tr("C&lear"), "Ctrl+L", session.clear)
        self.next_place = action(tr("Fill the &Next Hand"), "F6", session.activate_next)
        self.compare = action(tr("&Compare Two Hands"), "Ctrl+K", checkable=True)
        self.compare.triggered.connect(session.set_compare)
        self.ace_low = action(tr("&Ace Low in Three Cards"), "Ctrl+Shift+A", checkable=True)
        self.ace_low.triggered.connect(session.set_ace_low)
        self._sizes = {}
        group = QActionGroup(self)
        for size in (3, 5, 7):
            text = ngettext("&{size} Card", "&{size} Cards", size).format(size=size)
            choose = partial(session.set_size, size)
            self._sizes[size] = group.addAction(action(text, f"Ctrl+{size}", choose, True))
        self.undo = action(tr("&Undo"), _Key.Undo, session.undo)
        self.redo = action(tr("&Redo"), _Key.Redo, session.redo)
        self.copy_text = action(tr("&Copy as Text"), _Key.Copy)
        self.copy_picture = action(tr("Copy as P&icture"), "Ctrl+Shift+C")
        self.paste = action(tr("Past&e Cards"), _Key.Paste)
        self.type_cards = action(tr("&Type Cards"), "Ctrl+T")
        self.menus = {
            "game": [
                *(self.deal, self.swap, self.clear, self.next_place, self._separator()),
                *(*self._sizes.values(), self._separator(), self.compare, self.ace_low),
            ],
            "edit": [
                *(self.undo, self.redo, self._separator()),
                *(self.copy_text, self.copy_picture, self.paste, self.type_cards),
            ],
        }

    def _action(
        self,
        text: str,
        keys: str | _Key,
        effect: Callable[[], None] | None = None,
        checkable: bool = False,
    ) -> QAction:
        action = QAction(text, self, checkable=checkable)
        action.setShortcuts(
            [QKeySequence(keys)] if isinstance(keys, str) else QKeySequence.keyBindings(keys)
        )
        if effect:
            action.triggered.connect(lambda: effect())
        self.addAction(action)
        return action

    def _separator(self) -> QAction:
        action = QAction(self)
        action.setSeparator(True)
        return action

    def _button(self, action: QAction, label: str, tip: str) -> QPushButton:
        button = QPushButton(label)
        button.setToolTip(_with_keys(tip, action))
        button.clicked.connect(action.trigger)
        return button

    def _check_box(self, action: QAction, label: str, tip: str) -> QCheckBox:
        box = QCheckBox(label)
        box.setToolTip(_with_keys(tip, action))
        box.clicked.connect(action.trigger)
        action.toggled.connect(box.setChecked)
        return box

    def _sync(self) -> None:
        session, desk = self._session, self._session.desk
        self._sizes[desk.size].setChecked(True)
        self.size_choice.set_value(desk.size)
        self.compare.setChecked(desk.compare)
        self.ace_low.setChecked(desk.ace_low)
        if self.ace_low_box.isHidden() != (desk.size == 7):
            self.ace_low_box.setHidden(desk.size == 7)
            self._fit()
        self.next_place.setEnabled(desk.compare)
        self.swap.setEnabled(desk.compare and any(desk.pile(place) for place in desk.hands))
        self.undo.setEnabled(session.can_undo)
        self.redo.setEnabled(session.can_redo)
        for control in (self.clear, self.copy_text, self.copy_picture, self._copy_button):
            control.setEnabled(bool(desk.cards))
        for action, button in self.buttons.items():
            if button.hasFocus() and not action.isEnabled():
                self.buttons[self.deal].setFocus()
            button.setEnabled(action.isEnabled())


def _with_keys(tip: str, action: QAction) -> str:
    keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    return pgettext("tooltip", "{tip} ({keys})").format(tip=tip, keys=keys)
