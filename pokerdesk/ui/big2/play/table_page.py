"""What every page with a playable hand has: the felt, the hand's buttons and their keys."""

from collections.abc import Collection

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QMouseEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from pokerdesk.big2.match import Setup
from pokerdesk.models.big2.play import commentary
from pokerdesk.models.big2.play.commands import table_commands
from pokerdesk.models.big2.play.controller import Controller, Phase
from pokerdesk.models.big2.play.events import Dealt, Event, Exchanged, Loaded, Passed, Played
from pokerdesk.models.big2.play.hand import HandModel
from pokerdesk.models.big2.play.prompt import prompt
from pokerdesk.models.command import Command
from pokerdesk.models.sound.speaker import Speaker
from pokerdesk.models.sound.table_sounds import TableSounds
from pokerdesk.ui.big2.play.card_buttons import CardButtons
from pokerdesk.ui.big2.play.footer import Footer
from pokerdesk.ui.big2.play.moments import Moments
from pokerdesk.ui.widgets.enter_key import is_enter
from pokerdesk.ui.widgets.felt.felt import Felt
from pokerdesk.ui.widgets.gestures import gesture_guard
from pokerdesk.ui.widgets.screen_reader import announce


class TablePage(QWidget):
    """A table for `controller`, heard on `speaker`, `without` the commands of those names.

    A subclass lays `felt` out, and keeps it up to date.
    """

    refreshed = Signal()

    def __init__(
        self, controller: Controller, speaker: Speaker, without: Collection[str] = ()
    ) -> None:
        super().__init__()
        controller.setParent(self)
        self.controller, self.hand = controller, HandModel(controller, {})
        felt = self.felt = Felt(controller.settings, hints="hint" not in without)
        commands = table_commands(controller, self.hand) | {
            "trick": Command(felt.show_last_trick, lambda: controller.match.deal.board.last_trick)
        }
        self.commands = {name: each for name, each in commands.items() if name not in without}
        self.cards = CardButtons(self.hand, felt)
        self.footer = Footer(controller, self.hand, self.commands, felt)
        self.sounds = TableSounds(controller, self.hand, speaker)
        self._moments = Moments(controller, felt)
        controller.happened.connect(self._follow_event)
        gesture_guard().pressed.connect(self._skip)

    @property
    def setup(self) -> Setup:
        """The rules and players of the match on this table."""
        return self.controller.match.setup

    def take_focus(self) -> None:
        """Give the keyboard to whatever the table is waiting on."""
        if self.hand.cards:
            self.cards.take_focus()
        else:
            self.felt.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter press the focused button, or else play the raised cards.

        The curtain takes another key than the one that ends a turn.
        """
        focused = self.focusWidget()
        enter = is_enter(event) and not event.isAutoRepeat()
        if not enter or self.controller.phase is Phase.CURTAIN:
            event.ignore()
        elif isinstance(focused, QAbstractButton) and not focused.isCheckable():
            focused.click()
        else:
            self.commands["pass" if self.hand.pass_is_offered else "play"]()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Let a right-click on the felt play the raised cards, or pass if none is raised."""
        on_felt = self.felt.geometry().contains(event.position().toPoint())
        if event.buttons() == Qt.MouseButton.RightButton and on_felt and self.hand.on_turn:
            self.hand.play(self.hand.raised)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Pass the focus on."""
        self.take_focus()

    def showEvent(self, event: QShowEvent) -> None:
        """Play on."""
        self.controller.set_out_of_sight(False)
        self.take_focus()

    def hideEvent(self, event: QHideEvent) -> None:
        """Wait, so that no move is missed."""
        self.controller.set_out_of_sight(True)
        self.felt.effects.stop()

    def _skip(self) -> None:
        if self.felt.frames.running and self.isVisible():
            self.felt.skip()
            self.sounds.skip()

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
        if text := commentary.announcement(event, self.controller.match.setup.names):
            announce(self, text)
