"""Runs a match: whose turn it is, who may see what, and when the next automatic move comes."""

from collections.abc import Callable, Collection
from enum import Enum, auto

from PySide6.QtCore import QObject, QTimer, Signal

from pokerdesk.big2.board import Move, cards_of
from pokerdesk.big2.match import Match
from pokerdesk.big2.view import View
from pokerdesk.bots.levels import QUICK_LEVELS, choose
from pokerdesk.cards import Card
from pokerdesk.models.background import LatestJob, Worker
from pokerdesk.models.table.pace import PACES, Pace
from pokerdesk.storage.settings import Settings


class Phase(Enum):
    """What the table is waiting for."""

    BOT = auto()
    CURTAIN = auto()
    """For the next of several people to say that they are there."""
    PERSON = auto()
    RESULT = auto()
    STUCK = auto()
    """A bot could not move; `Controller.trouble` says why."""


class Controller(QObject):
    """Plays `match` on. It starts held: call `hold(False)` once the table can be seen."""

    changed = Signal()
    """Anything that the table shows may have changed."""
    advanced = Signal(object, object)
    """The match is another; carries the one before and the new one, ahead of `changed`."""

    def __init__(
        self, match: Match, settings: Settings, worker: Worker, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.match, self.settings, self.worker = match, settings, worker
        self.phase = Phase.BOT
        self.trouble = ""
        self.paused = False
        self.open_hands = False
        self.anchor = 0
        """The seat at the bottom of the screen."""
        self._present: int | None = None
        self._held = True
        self._due: Callable[[], None] = self._settle
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._fire)
        self._thought = LatestJob(worker, self)
        self._thought.failed.connect(self._give_up)
        settings.changed.connect(self._setting_changed)
        self._settle()

    @property
    def pace(self) -> Pace:
        """The durations in force."""
        return PACES[self.settings.speed]

    @property
    def spectating(self) -> bool:
        """Whether every seat holds a bot."""
        return not self.match.setup.people

    @property
    def view(self) -> View | None:
        """The view of the person at the screen; None behind the curtain or with no people."""
        people = self.match.setup.people
        seat = people[0] if len(people) == 1 else self._present
        return None if seat is None else self.match.deal.view(seat)

    def load(self, match: Match) -> None:
        """Play `match` instead."""
        self.paused = False
        self._become(match)

    def play(self, cards: Collection[Card]) -> None:
        """Make the waiting person's move, none being a pass; raises `RuleError` if illegal."""
        if self.phase is Phase.PERSON:
            self._become(self.match.play(cards))

    def reveal(self) -> None:
        """Lift the curtain for the person whose turn it is."""
        if self.phase is Phase.CURTAIN:
            self._present = self.match.deal.board.turn
            self._settle()

    def assist(self) -> None:
        """Mark the deal as assisted."""
        before, self.match = self.match, self.match.assist()
        self.advanced.emit(before, self.match)
        self.changed.emit()

    def undo(self) -> None:
        """Go back to a person's last decision, if there is one."""
        self._become(self.match.undo())

    def replay(self) -> None:
        """Begin this deal again."""
        self._become(self.match.replay())

    def next_deal(self) -> None:
        """Deal again, if this deal is over and the match is not."""
        if self.phase is Phase.RESULT and not self.match.over:
            self._become(self.match.next_deal())

    def step(self) -> None:
        """Make the next automatic move now, or try again after trouble."""
        if self.phase is Phase.RESULT:
            self.next_deal()
        elif self.phase in (Phase.BOT, Phase.STUCK) and not self._thought.pending:
            self._timer.stop()
            self._think()

    def pause(self, paused: bool) -> None:
        """Stop or restart the automatic moves at the user's wish."""
        self.paused = paused
        self._settle()

    def show_hands(self, shown: bool) -> None:
        """Open or close the hands at a table of bots."""
        self.open_hands = shown
        self.changed.emit()

    def hold(self, held: bool) -> None:
        """Stop everything automatic while the table cannot be seen, and go on once it can."""
        if held != self._held:
            self._held, self._present = held, None
            self._settle()

    def _become(self, match: Match) -> None:
        before, self.match, self._present = self.match, match, None
        self.advanced.emit(before, match)
        self._settle()

    def _settle(self) -> None:
        """Work out the phase from the match, and start the timer if something comes by itself."""
        self._timer.stop()
        self._thought.cancel()
        match, pace, view = self.match, self.pace, self.view
        board, people = match.deal.board, match.setup.people
        delay = pace.flight + pace.pause + (0 if board.history else pace.dealing)
        if match.deal.over:
            self.phase = Phase.RESULT
            if self.spectating and not match.over:
                self._after(pace.result, self.next_deal)
        elif board.turn not in people:
            self.phase = Phase.BOT
            self._after(delay, self._think)
        elif view is None:
            self.phase = Phase.CURTAIN
        else:
            self.phase = Phase.PERSON
            if self.settings.auto_pass and view.legal == (None,):
                self._after(delay, lambda: self.play(()))
        if board.turn in people and not match.deal.over:
            self.anchor = board.turn
        elif self.anchor not in people:
            self.anchor = people[0] if people else 0
        self.changed.emit()

    def _after(self, delay: int, due: Callable[[], None]) -> None:
        if not self._held and not self.paused:
            self._due = due
            self._timer.start(delay)

    def _fire(self) -> None:
        self._due()

    def _think(self) -> None:
        view, seed = self.match.deal.view(), self.match.record.number
        level = self.match.setup.players[view.seat].level
        assert level
        try:
            if level in QUICK_LEVELS:
                self._move(choose(level, view, seed))
            else:
                self._thought.start(self._move, choose, level, view, seed)
        except Exception as error:  # offer another try rather than a table that waits for ever
            self._give_up(str(error))
            raise

    def _move(self, move: Move) -> None:
        self._become(self.match.play(cards_of(move)))

    def _give_up(self, why: str) -> None:
        self.phase, self.trouble = Phase.STUCK, why
        self.changed.emit()

    def _setting_changed(self, name: str) -> None:
        if name in ("speed", "auto_pass"):
            self._settle()
