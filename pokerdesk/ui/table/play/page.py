"""A table at play: the felt with its controls, and the side panel."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QElapsedTimer, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QMessageBox, QPushButton, QWidget

from pokerdesk.big2.match import Match
from pokerdesk.big2.rules import MAX_SEATS as SEATS
from pokerdesk.cards import Card
from pokerdesk.models.table import commentary, jobs
from pokerdesk.models.table.controller import Controller, Phase
from pokerdesk.models.table.hand import Hand
from pokerdesk.models.table.prompt import prompt
from pokerdesk.models.table.scene import live_scene
from pokerdesk.storage.matches import Orders
from pokerdesk.text import tr
from pokerdesk.ui.table.felt.felt import Felt
from pokerdesk.ui.table.play.card_buttons import CardButtons
from pokerdesk.ui.table.play.commands import Command, attempt, table_commands
from pokerdesk.ui.table.play.footer import Footer
from pokerdesk.ui.table.play.last_trick import LastTrick
from pokerdesk.ui.table.play.panels import Curtain, ResultPanel
from pokerdesk.ui.table.play.side import SidePanel
from pokerdesk.ui.table.widgets import announce, button, open_dialog


class PlayPage(QWidget):
    """Shows the match that `controller` runs. `acts` are the tab's own commands, by name."""

    refreshed = Signal()

    def __init__(
        self, controller: Controller, orders: Orders, acts: Mapping[str, Callable[[], None]]
    ) -> None:
        super().__init__()
        controller.setParent(self)
        self.controller, self.hand = controller, Hand(controller, orders)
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
        self.result = ResultPanel({**self.commands, **acts}, felt)
        self.curtain = Curtain(controller.reveal, felt)
        self.side = SidePanel(controller, acts)
        self._phase: Phase | None = None
        self._phase_age = QElapsedTimer()
        self._seen = False
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(felt, 1)
        row.addWidget(self.side)

        felt.posed.connect(self._place_panels)
        self.cards.single_chosen.connect(self._play_single)
        self.hand.changed.connect(self._refresh)
        controller.advanced.connect(self._announce_turn)
        controller.settings.changed.connect(self._refresh)
        self._refresh()
        felt.set_footer(self.footer)

    def take_focus(self) -> None:
        """Give the keyboard to whatever the table is waiting on."""
        phase = self.controller.phase
        if phase in (Phase.RESULT, Phase.CURTAIN):
            (self.result if phase is Phase.RESULT else self.curtain).take_focus()
        elif self.hand.cards:
            self.cards.take_focus()
        else:
            (self.footer.buttons["pause"] if self.controller.spectating else self.felt).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter press the focused button, or else play the raised cards.

        Enter also ends a turn, so a second press must not lift the curtain or skip a result.
        """
        phase, focused = self.controller.phase, self.focusWidget()
        fresh = phase is Phase.RESULT and self._phase_age.elapsed() < self.controller.pace.pause
        enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat()
        if not enter or fresh or focused is self.curtain.button:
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
        if not self._seen:
            self._seen = True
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
        controller, felt = self.controller, self.felt
        match, phase = controller.match, controller.phase
        focused = QApplication.focusWidget()
        mine = focused is not None and felt.isAncestorOf(focused)
        covered = phase in (Phase.RESULT, Phase.CURTAIN)
        if phase is Phase.RESULT:
            self.result.refresh(match, controller.paused, controller.settings.four_colour)
        elif phase is Phase.CURTAIN:
            self.curtain.refresh(match.setup.names[match.deal.board.turn])
        self.result.setVisible(phase is Phase.RESULT)
        self.curtain.setVisible(phase is Phase.CURTAIN)
        for widget in (self.footer, self.last_trick, felt.prompt):
            widget.setVisible(not covered)
        for seat in range(SEATS):
            for part in (felt.plates[seat], felt.bubbles[seat]):
                part.setVisible(not covered or seat != controller.anchor)
        self.last_trick.setEnabled(bool(self.commands["trick"].possible()))
        self.footer.refresh()
        felt.present(live_scene(controller, self.hand))
        self.cards.follow()
        self.side.refresh()
        self._prompt()
        lost = mine and focused is not None and not (focused.isVisible() and focused.isEnabled())
        if lost or (phase is not self._phase and (covered or not mine)):
            self.take_focus()
        if phase is Phase.RESULT and self._phase is not phase:
            self._phase_age.start()
            announce(self, self.result.accessibleName())
        self._phase = phase
        self.refreshed.emit()

    def _prompt(self) -> None:
        shown, (line, note) = self.felt.prompt, prompt(self.controller, self.hand)
        if note and note != shown.note:
            announce(self, note)
        if self.hand.on_turn and line != shown.line:
            announce(self, line)
        shown.say(line, note, urgent=True)

    def _announce_turn(self, before: Match, match: Match) -> None:
        history = match.deal.board.history
        if history and history[:-1] == before.deal.board.history:
            announce(self, commentary.spoken(history[-1], match.setup.names))

    def _place_panels(self) -> None:
        places, hint = self.felt.places, self.last_trick.sizeHint()
        self.last_trick.resize(hint)
        self.last_trick.move(
            places.corner.right() - hint.width(), places.corner.bottom() - hint.height()
        )
        self.curtain.setGeometry(places.panel)
        self.result.fit(places.panel, self.felt.scale)

    def _play_single(self, card: Card) -> None:
        attempt(self.controller, self.hand, [card])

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
        open_dialog(LastTrick(match.deal.board.last_trick, match.setup.names, four_colour, self))
