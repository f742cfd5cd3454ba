"""A table at play: the felt with its controls, and the side panel."""

from collections.abc import Mapping

from PySide6.QtCore import QRect, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QMessageBox, QPushButton, QWidget

from pokerdesk.models.table import commentary, jobs
from pokerdesk.models.table.commands import Command, table_commands
from pokerdesk.models.table.controller import Controller, Phase
from pokerdesk.models.table.events import Dealt, Event, Exchanged, Loaded, Passed, Played
from pokerdesk.models.table.hand import HandModel
from pokerdesk.models.table.prompt import prompt
from pokerdesk.models.table.scene import live_scene
from pokerdesk.storage.matches import Orders
from pokerdesk.text import tr
from pokerdesk.ui.gestures import gesture_guard
from pokerdesk.ui.table.felt.felt import Felt
from pokerdesk.ui.table.play.card_buttons import CardButtons
from pokerdesk.ui.table.play.footer import Footer
from pokerdesk.ui.table.play.last_trick import LastTrick
from pokerdesk.ui.table.play.panels import Curtain, MessagePanel, OutPanel
from pokerdesk.ui.table.play.result import ResultPanel
from pokerdesk.ui.table.play.side import SidePanel
from pokerdesk.ui.table.widgets import announce, button, open_dialog


class PlayPage(QWidget):
    """Shows the match that `controller` runs. `tab_commands` are the tab's own, by name."""

    refreshed = Signal()

    def __init__(
        self, controller: Controller, orders: Orders, tab_commands: Mapping[str, Command]
    ) -> None:
        super().__init__()
        controller.setParent(self)
        self.controller, self.hand = controller, HandModel(controller, orders)
        self.commands = table_commands(controller, self.hand)
        self.commands["trick"] = Command(
            self._show_last_trick, lambda: controller.match.deal.board.last_trick
        )
        self.commands["replay"] = Command(self._ask_to_replay, self.commands["replay"].possible)
        felt = self.felt = Felt(controller.settings)
        self.cards = CardButtons(self.hand, felt)
        self.footer = Footer(controller, self.hand, self.commands, felt)
        self.last_trick = button(tr("Last trick"), self.commands["trick"])
        self.last_trick.setParent(felt)
        self.last_trick.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.result = ResultPanel({**self.commands, **tab_commands}, felt)
        self.curtain = Curtain(controller.reveal, felt)
        self.out_panel = OutPanel(self.commands["skip"], felt)
        self.side = SidePanel(controller, tab_commands)
        self._phase: Phase | None = None
        self._panel: ResultPanel | MessagePanel | None = None
        """The panel that stands in for the hand, if any does."""
        self._deal_unseen = True
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(felt, 1)
        row.addWidget(self.side)

        felt.posed.connect(self._place_panels)
        self.result.needs_fitting.connect(self._place_panels)
        self.hand.changed.connect(self._refresh)
        controller.happened.connect(self._follow_event)
        controller.settings.changed.connect(self._refresh)
        self._refresh()
        felt.set_footer(self.footer)

    def take_focus(self) -> None:
        """Give the keyboard to whatever the table is waiting on."""
        if self._panel:
            self._panel.take_focus()
        elif self.hand.cards:
            self.cards.take_focus()
        else:
            (self.footer.buttons["pause"] if self.controller.spectating else self.felt).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter press the focused button, or else play the raised cards.

        The curtain takes another key than the one that ends a turn.
        """
        focused = self.focusWidget()
        enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat()
        if not enter or focused is self.curtain.button:
            event.ignore()
        elif isinstance(focused, QPushButton) and not focused.isCheckable():
            focused.click()
        else:
            self.commands["pass" if self.hand.must_pass else "play"]()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Pass the focus on."""
        self.take_focus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keep the side panel in proportion."""
        self.side.fit(self.size())

    def showEvent(self, event: QShowEvent) -> None:
        """Play on."""
        if self._deal_unseen:
            self._deal_unseen = False
            self.felt.deal_out()
            # Once the cards are at rest, so that it costs no frames.
            pace, worker = self.controller.pace, self.controller.worker
            QTimer.singleShot(pace.dealing + pace.flight, self, lambda: worker.submit(jobs.warm_up))
        self.controller.hold(False)
        self.take_focus()

    def hideEvent(self, event: QHideEvent) -> None:
        """Wait, so that no move is missed."""
        self.controller.hold(True)

    def _refresh(self) -> None:
        controller, felt, phase = self.controller, self.felt, self.controller.phase
        focused = QApplication.focusWidget()
        mine = focused is not None and felt.isAncestorOf(focused)
        panel_before, self._panel = self._panel, self._refresh_panel()
        for panel in (self.result, self.curtain, self.out_panel):
            panel.setVisible(panel is self._panel)
        self.footer.setVisible(self._panel is None)
        self.last_trick.setVisible(self._panel in (None, self.out_panel))
        self.last_trick.setEnabled(self.commands["trick"].enabled)
        self.footer.refresh()
        felt.present(live_scene(controller, self.hand))
        self._place_panels()
        self.cards.follow()
        self.side.refresh()
        self._prompt()
        lost = mine and focused is not None and not (focused.isVisible() and focused.isEnabled())
        new_panel = self._panel is not None and self._panel is not panel_before
        if lost or new_panel or (phase is not self._phase and not mine):
            self.take_focus()
        if new_panel:
            gesture_guard().screen_changed(unasked=True)
        if new_panel and self._panel is self.result:
            announce(self, self.result.accessibleName())
        self._phase = phase
        self.refreshed.emit()

    def _refresh_panel(self) -> ResultPanel | MessagePanel | None:
        """Bring up to date the panel that the table now needs, if any, and return it."""
        controller, match = self.controller, self.controller.match
        if controller.phase is Phase.RESULT:
            self.result.refresh(match, controller.paused, controller.settings.four_colour)
            return self.result
        if controller.phase is Phase.CURTAIN:
            self.curtain.refresh(match)
            return self.curtain
        if controller.can_skip:
            self.out_panel.refresh(match)
            return self.out_panel
        return None

    def _prompt(self) -> None:
        shown, (line, note) = self.felt.prompt, prompt(self.controller, self.hand)
        if note and note != shown.note:
            announce(self, note)
        if self.hand.on_turn and line != shown.line:
            announce(self, line)
        shown.say(line, note, urgent=True)

    def _follow_event(self, event: Event) -> None:
        people = self.controller.match.setup.people
        moved = isinstance(event, Played | Passed) and event.seat in people
        if moved or isinstance(event, Loaded | Dealt | Exchanged):
            gesture_guard().screen_changed()
        if isinstance(event, Loaded):
            self._deal_unseen = not self.isVisible()
        if text := commentary.announcement(event, self.controller.match.setup.names):
            announce(self, text)

    def _place_panels(self) -> None:
        areas, hint = self.felt.areas, self.last_trick.sizeHint()
        self.last_trick.resize(hint)
        self.last_trick.move(
            areas.corner.right() - hint.width(), areas.corner.bottom() - hint.height()
        )
        self.curtain.setGeometry(areas.panel)
        below_prompt = QRect(areas.panel)
        below_prompt.setTop(areas.seats[0].fan.top())
        self.out_panel.setGeometry(below_prompt)
        if self._panel is self.result:
            self.result.fit(areas.panel, self.felt.scale)
        self.felt.cover(self._panel.geometry() if self._panel else QRect())

    def _ask_to_replay(self) -> None:
        if not self.controller.match.begun or self.side.practice:
            self.controller.replay()
            return
        question = tr("Start this deal again? Your play so far will count as abandoned.")
        buttons = QMessageBox.StandardButton.Ok | QMessageBox.StandardButton.Cancel
        box = QMessageBox(QMessageBox.Icon.NoIcon, tr("Replay This Deal"), question, buttons, self)
        box.button(QMessageBox.StandardButton.Ok).setText(tr("Replay"))
        box.accepted.connect(self.controller.replay)
        open_dialog(box)

    def _show_last_trick(self) -> None:
        match, four_colour = self.controller.match, self.controller.settings.four_colour
        open_dialog(LastTrick(match.deal.board, match.setup.names, four_colour, self))
