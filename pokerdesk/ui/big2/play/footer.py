"""The controls under the hand: a player's, or a spectator's."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from pokerdesk.big2.plays import Kind, identify
from pokerdesk.big2.words import kind_title, play_name
from pokerdesk.models.big2.play.controller import Controller, Phase
from pokerdesk.models.big2.play.hand import HandModel
from pokerdesk.models.command import Command
from pokerdesk.text import tr
from pokerdesk.ui.widgets.builders import as_large_button, button
from pokerdesk.ui.widgets.gestures import gesture_guard
from pokerdesk.ui.widgets.segmented import Segmented
from pokerdesk.ui.widgets.theme import em, set_role

_HAND_TOOLS = "sort", "arrange", "clear"
_SHARES = {"hint": 2, "undo": 2, "play": 8, "pass": 4, "pause": 3, "step": 3}
"""The buttons of the lower row, each with its share of the width."""


class Footer(QWidget):
    """Buttons for the `commands` of the table that `controller` runs."""

    def __init__(
        self,
        controller: Controller,
        hand: HandModel,
        commands: Mapping[str, Command],
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._controller, self._hand, self._commands = controller, hand, commands
        labels = {
            "sort": "",
            "arrange": tr("Arrange"),
            "clear": tr("Clear"),
            "hint": tr("Hint"),
            "undo": tr("Undo"),
            "play": "",
            "pass": tr("Pass"),
            "pause": "",
            "step": "",
        }
        self.chips = {
            kind: self._button("", partial(hand.select_next, kind)) for kind in list(Kind)[1:]
        }
        self.buttons = {
            name: self._button(label, partial(self._run, name)) for name, label in labels.items()
        }
        self.buttons["undo"].clicked.connect(lambda: gesture_guard().screen_changed())
        self.buttons["hint"].setToolTip(tr("The coach's choice. The deal then counts as assisted."))
        self.buttons["arrange"].setToolTip(tr("Group the hand into a good plan of plays"))
        speeds = {
            "slow": tr("Slow"),
            "normal": tr("Normal"),
            "fast": tr("Fast"),
            "instant": tr("No animation"),
        }
        self.speed = Segmented(speeds, tr("Speed"))
        self.speed.set_value(controller.settings.speed)
        self.speed.chosen.connect(lambda speed: setattr(controller.settings, "speed", speed))
        self.open_hands = QCheckBox(tr("Open hands"))
        self.open_hands.toggled.connect(controller.show_hands)
        self._turn_row = QHBoxLayout()
        self._lay_out()

    def refresh(self) -> None:
        """Bring every control up to date."""
        controller, hand, buttons = self._controller, self._hand, self.buttons
        watching, stuck = controller.spectating, controller.phase is Phase.STUCK
        shown = dict.fromkeys(buttons, not watching) | {
            "arrange": not watching and controller.settings.coach_arrange,
            "hint": not watching and controller.settings.coach_hint,
            "play": not watching and not hand.must_pass,
            "pause": watching,
            "step": watching or stuck,
        }
        for name, widget in buttons.items():
            widget.setVisible(shown[name] and name in self._commands)
            widget.setEnabled(name in self._commands and self._commands[name].enabled)
        for control in (self.speed, self.open_hands):
            control.setVisible(watching)
        self.speed.set_value(controller.settings.speed)
        buttons["pause"].setText(tr("Resume") if controller.paused else tr("Pause"))
        buttons["step"].setText(tr("Try again") if stuck else tr("Step"))
        by_suit = hand.next_sort_by_suit
        buttons["sort"].setText(tr("Sort by suit") if by_suit else tr("Sort by rank"))
        buttons["play"].setText(self._play_text())
        set_role(buttons["pass"], "primary" if hand.pass_is_offered else "")
        turn = _SHARES["pass"] + _SHARES["play"] * hand.must_pass
        self._turn_row.setStretchFactor(buttons["pass"], turn)
        self._refresh_chips()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Show the chips that fit."""
        self._refresh_chips()

    def _run(self, name: str) -> None:
        self._commands[name]()

    def _play_text(self) -> str:
        view, raised = self._hand.view, self._hand.raised
        if view and view.board.exchanging and self._hand.on_turn:
            text = tr("Give back {card}") if len(raised) == 1 else tr("Give back")
            return text.format(card=next(iter(raised), ""))
        play = identify(raised, view.rules) if view and raised else None
        return tr("Play {play}").format(play=play_name(play)) if play else tr("Play")

    def _refresh_chips(self) -> None:
        """Short of room, the lowest kinds give way: they are the easiest to pick by hand."""
        tools = (self.buttons[name].sizeHint().width() + em(0.5) for name in _HAND_TOOLS)
        held, room = self._hand.combinations, self.width() - sum(tools)
        for kind, chip in reversed(self.chips.items()):
            choices, name = held.get(kind, []), kind_title(kind)
            chip.setText(f"{name} ×{len(choices)}" if len(choices) > 1 else name * len(choices))
            chip.setToolTip(tr("Click again for the next one") if len(choices) > 1 else "")
            chip.setChecked(any(map(self._hand.is_raised, choices)))
            room -= chip.sizeHint().width() + em(0.5) if choices else 0
            chip.setVisible(bool(choices) and room >= 0)

    def _button(self, label: str, act: Callable[[], None]) -> QPushButton:
        made = button(label, act)
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the hand
        return made

    def _lay_out(self) -> None:
        """The hand's tools in one row, over the large buttons for the turn."""
        tools, row, buttons = QHBoxLayout(), self._turn_row, self.buttons
        for name in _HAND_TOOLS:
            set_role(buttons[name], "chip")
        tools.addWidget(buttons["sort"])
        tools.addWidget(buttons["arrange"])
        tools.addStretch(2)
        for chip in self.chips.values():
            chip.setCheckable(True)
            tools.addWidget(set_role(chip, "chip"))
        tools.addWidget(self.speed)
        tools.addWidget(self.open_hands)
        tools.addStretch(2)
        tools.addWidget(buttons["clear"])
        row.addStretch(2)
        for name, share in _SHARES.items():
            row.addWidget(as_large_button(buttons[name]), share)
        row.addStretch(2)
        set_role(buttons["play"], "primary")
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(em(0.5))
        column.addLayout(tools)
        column.addLayout(row)
