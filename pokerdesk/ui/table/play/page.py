"""A table at play: the felt with its controls, and the side panel."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QMouseEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QHBoxLayout, QMessageBox, QWidget

from pokerdesk.models.table import commentary, jobs
from pokerdesk.models.table.commands import Command, table_commands
from pokerdesk.models.table.controller import Controller, Phase
from pokerdesk.models.table.events import Dealt, Event, Exchanged, Loaded, Passed, Played
from pokerdesk.models.table.hand import HandModel
from pokerdesk.models.table.prompt import prompt
from pokerdesk.models.table.reactions import Reactions
from pokerdesk.models.table.scene import live_scene
from pokerdesk.storage.matches import Orders
from pokerdesk.text import tr
from pokerdesk.ui.gestures import gesture_guard
from pokerdesk.ui.table.felt.felt import Felt
from pokerdesk.ui.table.play.card_buttons import CardButtons
from pokerdesk.ui.table.play.footer import Footer
from pokerdesk.ui.table.play.moments import Moments
from pokerdesk.ui.table.play.overlays import Overlays
from pokerdesk.ui.table.play.side import SidePanel
from pokerdesk.ui.table.widgets import announce, button, open_dialog


class PlayPage(QWidget):
    """Shows the match that `controller` runs. `tab_commands` are the tab's own, by name."""

    refreshed = Signal()
    skipped = Signal()
    """A click or a key has cut an animation short."""
    rematch_wanted = Signal()
    start_page_wanted = Signal()

    def __init__(
        self, controller: Controller, orders: Orders, tab_commands: Mapping[str, Command]
    ) -> None:
        super().__init__()
        controller.setParent(self)
        self.controller, self.hand = controller, HandModel(controller, orders)
        felt = self.felt = Felt(controller.settings, hints=True)
        self.side = SidePanel(controller, tab_commands)
        self.commands = table_commands(controller, self.hand)
        self.commands |= {
            "trick": Command(felt.show_last_trick, lambda: controller.match.deal.board.last_trick),
            "replay": Command(self._ask_to_replay, self.commands["replay"].possible),
            "side": Command(self.side.fold, lambda: not self.side.practice),
            "rematch": Command(self.rematch_wanted.emit),
            "start_page": Command(self.start_page_wanted.emit),
        }
        self.cards = CardButtons(self.hand, felt)
        self.footer = Footer(controller, self.hand, self.commands, felt)
        self.fold_button = button("", self.commands["side"], "chip")
        self.fold_button.setParent(felt)
        self.fold_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.overlays = Overlays(controller, self.hand, {**self.commands, **tab_commands}, felt)
        self._moments = Moments(controller, felt)
        self._phase: Phase | None = None
        self._deal_unseen = True
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(felt, 1)
        row.addWidget(self.side)

        felt.posed.connect(self._place_fold_button)
        self.side.message_changed.connect(self._fold)
        self.overlays.turned.connect(self._refresh)
        self.hand.changed.connect(self._refresh)
        controller.happened.connect(self._follow_event)
        controller.settings.changed.connect(self._refresh)
        Reactions(controller).reacted.connect(self._react)
        gesture_guard().pressed.connect(self._skip)
        self._refresh()
        felt.set_footer(self.footer)

    def take_focus(self) -> None:
        """Give the keyboard to whatever the table is waiting on."""
        if self.overlays.panel:
            self.overlays.panel.take_focus()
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
        if not enter or self.controller.phase is Phase.CURTAIN:
            event.ignore()
        elif isinstance(focused, QAbstractButton) and not focused.isCheckable():
            focused.click()
        else:
            self.commands["pass" if self.hand.must_pass else "play"]()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Let a right-click on the felt play the raised cards, or pass if none is raised."""
        on_felt = self.felt.geometry().contains(event.position().toPoint())
        if event.buttons() == Qt.MouseButton.RightButton and on_felt and self.hand.on_turn:
            self.hand.play(self.hand.raised)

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
        self.felt.effects.stop()

    def _refresh(self) -> None:
        controller, felt, phase = self.controller, self.felt, self.controller.phase
        focused = QApplication.focusWidget()
        mine = focused is not None and felt.isAncestorOf(focused)
        overlays, before = self.overlays, self.overlays.panel
        overlays.refresh()
        self.footer.setVisible(overlays.panel is None)
        self.footer.refresh()
        felt.present(live_scene(controller, self.hand))
        overlays.place()
        self.cards.follow()
        self.side.refresh()
        self._fold()
        self._prompt()
        self._moments.play()
        lost = mine and focused is not None and not (focused.isVisible() and focused.isEnabled())
        new_panel = overlays.panel if overlays.panel is not before else None
        if lost or new_panel or (phase is not self._phase and not mine):
            self.take_focus()
        if new_panel and self.isVisible():
            gesture_guard().screen_changed(unasked=self._phase is not Phase.RESULT)
        if new_panel and phase is Phase.RESULT:
            announce(self, new_panel.accessibleName())
        self._phase = phase
        self.refreshed.emit()

    def _fold(self) -> None:
        """Fold or unfold the side panel. Folded, its button says how far the match has come."""
        unfolded, fold = self.side.wanted, self.fold_button
        self.side.setVisible(unfolded)
        fold.setVisible(not self.side.practice)
        fold.setText("»" if unfolded else f"«  {commentary.progress(self.controller.match)}")
        fold.setAccessibleName(
            tr("Fold the side panel") if unfolded else tr("Unfold the side panel")
        )
        fold.setToolTip(fold.accessibleName())
        self._place_fold_button()

    def _place_fold_button(self) -> None:
        corner, size = self.felt.areas.corner, self.fold_button.sizeHint()
        self.fold_button.setGeometry(corner.right() - size.width(), corner.top(), *size.toTuple())

    def _react(self, seat: int, mood: str, text: str) -> None:
        self.felt.speech[seat].say(mood, text)

    def _skip(self) -> None:
        if self.felt.frames.running and self.isVisible():
            self.felt.skip()
            self.skipped.emit()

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
