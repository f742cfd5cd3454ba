"""A table at play: the felt with its controls, and the side panel."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QMessageBox

from pokerdesk.models.big2.play import commentary, jobs
from pokerdesk.models.big2.play.controller import Controller, Phase
from pokerdesk.models.big2.play.events import Event, Loaded
from pokerdesk.models.big2.play.reactions import Reactions
from pokerdesk.models.big2.play.scene import live_scene
from pokerdesk.models.big2.play.thinking_ahead import ThinkingAhead
from pokerdesk.models.command import Command
from pokerdesk.models.sound.speaker import Speaker
from pokerdesk.text import tr
from pokerdesk.ui.big2.play.overlays import Overlays
from pokerdesk.ui.big2.play.side import SidePanel
from pokerdesk.ui.big2.play.table_page import TablePage
from pokerdesk.ui.widgets.builders import button, open_dialog
from pokerdesk.ui.widgets.gestures import gesture_guard
from pokerdesk.ui.widgets.screen_reader import announce


class PlayPage(TablePage):
    """Shows the match that `controller` runs. Its panels also offer `tab_commands`, by name."""

    def __init__(
        self, controller: Controller, speaker: Speaker, tab_commands: Mapping[str, Command]
    ) -> None:
        super().__init__(controller, speaker)
        felt = self.felt
        self.side = SidePanel(controller, tab_commands)
        self.commands |= {
            "replay": Command(self._ask_to_replay, self.commands["replay"].possible),
            "side": Command(self.side.fold, lambda: not self.side.practice),
        }
        self.fold_button = button("", self.commands["side"], "chip")
        self.fold_button.setParent(felt)
        self.fold_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.overlays = Overlays(controller, self.hand, {**self.commands, **tab_commands}, felt)
        self.thinking_ahead = ThinkingAhead(controller, self.hand)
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
        controller.settings.changed.connect(self._refresh)
        Reactions(controller).reacted.connect(self._react)
        self._refresh()
        felt.set_footer(self.footer)

    def take_focus(self) -> None:
        """Give the keyboard to whatever the table is waiting on."""
        if self.overlays.panel:
            self.overlays.panel.take_focus()
        elif self.controller.spectating:
            self.footer.buttons["pause"].setFocus()
        else:
            super().take_focus()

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
            rules, delay = self.controller.match.setup.rules, pace.dealing + pace.flight
            QTimer.singleShot(delay, self, lambda: worker.submit(jobs.warm_up, rules))
        super().showEvent(event)

    def _refresh(self) -> None:
        controller, felt, phase = self.controller, self.felt, self.controller.phase
        focused = QApplication.focusWidget()
        mine = focused is not None and felt.isAncestorOf(focused)
        overlays, before = self.overlays, self.overlays.panel
        overlays.refresh()
        self.footer.setVisible(overlays.panel is None)
        self.footer.refresh()
        felt.present(live_scene(controller, self.hand).beside_result())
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

    def _follow_event(self, event: Event) -> None:
        super()._follow_event(event)
        if isinstance(event, Loaded):
            self._deal_unseen = not self.isVisible()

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
