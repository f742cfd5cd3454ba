"""Runs a match: whose turn it is, who may see what, and when the next automatic move comes."""

from collections.abc import Callable, Collection, Sequence
from enum import Enum, auto

from PySide6.QtCore import QObject, QTimer, Signal

from pokerdesk.big2.board import Board, cards_of
from pokerdesk.big2.match import Match, Player
from pokerdesk.big2.view import View
from pokerdesk.bots.characters import choose_for
from pokerdesk.bots.levels import QUICK_LEVELS
from pokerdesk.cards import Card
from pokerdesk.models.background import LatestJob, Worker
from pokerdesk.models.big2.play.events import (
    Event,
    Loaded,
    Undone,
    deal_events,
    ending_events,
    move_events,
)
from pokerdesk.models.big2.play.pace import PACES, Pace
from pokerdesk.storage.settings import Settings


class Phase(Enum):
    """What the table is waiting for."""

    BOT = auto()
    """For a bot's move, or a pass that needs no hand-over."""
    CURTAIN = auto()
    """For the next of several people to say that they are there."""
    PERSON = auto()
    RESULT = auto()
    STUCK = auto()
    """A bot could not move; `Controller.trouble` says why."""


class Controller(QObject):
    """Plays `match` on. It starts held: call `hold(False)` once the table can be seen."""

    abandoned = Signal(object)
    """A deal that a person had begun is being left unfinished; carries its match."""
    happened = Signal(object)
    """Carries each `Event` in order, once `match` includes it and ahead of the next two."""
    match_changed = Signal()
    """`match` is another value."""
    played_on = Signal()
    """`match` has changed by anything but `load`, and so needs saving."""
    changed = Signal()
    """Anything that the table shows may have changed."""

    def __init__(
        self, match: Match, settings: Settings, worker: Worker, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.match, self.settings, self.worker = match, settings, worker
        self.with_ratings: Callable[[tuple[Player, ...]], tuple[Player, ...]] = tuple
        """Gives the people among some players their ratings."""
        self.phase = Phase.BOT
        self.trouble = ""
        self.paused = False
        self.open_hands = False
        self.anchor = 0
        """The seat at the bottom of the screen."""
        self._present: int | None = None
        self._move_unseen = False
        """Whether a person has moved, and nobody has lifted the curtain or undone since."""
        self._saving = False
        self.awaiting_save = False
        """Whether an automatic move is due, and waits for the last one to be saved."""
        self._is_out_of_sight = True
        self._due: Callable[[], None] = self._update_phase
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._fire)
        self._thought = LatestJob(worker, self)
        self._thought.failed.connect(self._give_up)
        settings.changed.connect(self._setting_changed)
        self._update_phase()

    @property
    def pace(self) -> Pace:
        """The durations in force."""
        return PACES[self.settings.speed]

    @property
    def known_players(self) -> tuple[Player, ...]:
        """The players as the coach is to know them."""
        return self.with_ratings(self.match.setup.players)

    @property
    def is_out_of_sight(self) -> bool:
        """Whether the table is out of sight."""
        return self._is_out_of_sight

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

    @property
    def can_undo(self) -> bool:
        """Whether a decision can be taken back: among several people, until the next one looks."""
        return self.match.can_undo and (len(self.match.setup.people) == 1 or self._move_unseen)

    @property
    def can_skip(self) -> bool:
        """Whether every person is out, and bots are playing on for places."""
        return self.phase is Phase.BOT and not self.spectating and not self._people_in(self.match)

    def load(self, match: Match) -> None:
        """Play `match` instead."""
        self.paused = False
        self._jump_to(match, [Loaded()])

    def play(self, cards: Collection[Card]) -> None:
        """Make the waiting person's move, none being a pass; raises `RuleError` if illegal."""
        if self.phase is Phase.PERSON:
            match, seat = self.match.play(cards), self.match.deal.board.turn
            self._move_unseen = True
            board = match.deal.board
            while self._skips_hand_over(board):
                board = board.after(None)
            if board.turn != seat and self._people_in(match) != [seat]:
                self._present = None
            self._become(match, move_events(match.deal))

    def reveal(self) -> None:
        """Lift the curtain for the person whose turn it is."""
        if self.phase is Phase.CURTAIN:
            self._present, self._move_unseen = self.match.deal.board.turn, False
            self._update_phase()

    def assist(self) -> None:
        """Mark the deal as assisted."""
        if not self.match.record.assisted:
            self.match = self.match.assist()
            self.match_changed.emit()
            self.played_on.emit()
            self.changed.emit()

    def undo(self) -> None:
        """Go back to a person's last decision, if `can_undo`."""
        if self.can_undo:
            match = self.match.undo()
            while self._skips_hand_over(match.deal.board) and match.can_undo:
                match = match.undo()
            self._jump_to(match, [Undone()])

    def replay(self) -> None:
        """Begin this deal again."""
        self._abandon()
        match = self.match.replay()
        self._jump_to(match, deal_events(match.deal, again=True))

    def next_deal(self) -> None:
        """Deal again, if this deal is over and the match is not."""
        if self.phase is Phase.RESULT and not self.match.over:
            match = self.match.next_deal()
            self._jump_to(match, deal_events(match.deal))

    def skip_to_end(self) -> None:
        """If `can_skip`, have the bots finish unwatched. Only places and the result are events."""
        if self.can_skip:
            self._stop_timer()
            self._thought.start(self._skipped, _played_out, self.match)

    def step(self) -> None:
        """Make the next automatic move now, or try again after trouble."""
        if self.phase is Phase.RESULT:
            self.next_deal()
        elif self.phase in (Phase.BOT, Phase.STUCK) and not self._thought.pending:
            self._stop_timer()
            self._think()

    def pause(self, paused: bool) -> None:
        """Stop or restart the automatic moves at the user's wish."""
        self.paused = paused
        self._update_phase()

    def show_hands(self, shown: bool) -> None:
        """Open or close the hands at a table of bots."""
        self.open_hands = shown
        self.changed.emit()

    def set_out_of_sight(self, hidden: bool) -> None:
        """Stop everything automatic while the table cannot be seen, and go on once it can."""
        if hidden != self._is_out_of_sight:
            self._is_out_of_sight, self._present = hidden, None
            self._update_phase()

    def set_saving(self, saving: bool) -> None:
        """Keep automatic moves waiting while the last move is `saving`."""
        self._saving = saving
        if self.awaiting_save and not saving:
            self._after(0, self._due)

    @staticmethod
    def _people_in(match: Match) -> list[int]:
        return [seat for seat in match.setup.people if seat not in match.deal.board.out]

    def _skips_hand_over(self, board: Board) -> bool:
        """Whether one of several people is passed for unasked, which gives no card away."""
        people = self.match.setup.people
        is_shared = len(people) > 1 and board.turn in people
        return is_shared and self.settings.auto_pass and board.counts_force_pass

    def _abandon(self) -> None:
        if self.match.begun:
            self.abandoned.emit(self.match)

    def _jump_to(self, match: Match, events: Sequence[Event]) -> None:
        """Change the match by anything but a move, which also brings the curtain down."""
        self._present, self._move_unseen = None, False
        self._become(match, events)

    def _become(self, match: Match, events: Sequence[Event]) -> None:
        self.match = match
        if match.deal.over:
            self._present = None
        for event in events:
            self.happened.emit(event)
        self.match_changed.emit()
        if not any(isinstance(event, Loaded) for event in events):
            self.played_on.emit()
        self._update_phase()

    def _update_phase(self) -> None:
        """Work out the phase from the match, and start the timer if something comes by itself."""
        self._stop_timer()
        self._thought.cancel()
        match, pace, view = self.match, self.pace, self.view
        board, people = match.deal.board, match.setup.people
        delay = pace.flight + pace.pause + (0 if board.history else pace.dealing)
        if match.deal.over:
            self.phase = Phase.RESULT
            if self.spectating and not match.over:
                self._after(pace.result, self.next_deal)
        elif board.turn not in people or self._skips_hand_over(board):
            self.phase = Phase.BOT
            self._after(delay, self._think)
        elif view is None:
            self.phase = Phase.CURTAIN
        else:
            self.phase = Phase.PERSON
            if self.settings.auto_pass and view.legal == (None,):
                self._after(delay, lambda: self.play(()))
        if self.phase in (Phase.CURTAIN, Phase.PERSON):
            self.anchor = board.turn
        elif self.anchor not in people:
            self.anchor = people[0] if people else 0
        self.changed.emit()

    def _after(self, delay: int, due: Callable[[], None]) -> None:
        if not self._is_out_of_sight and not self.paused:
            self._due, self.awaiting_save = due, False
            self._timer.start(delay)

    def _stop_timer(self) -> None:
        self._timer.stop()
        self.awaiting_save = False

    def _fire(self) -> None:
        self.awaiting_save = self._saving
        if not self._saving:
            self._due()

    def _think(self) -> None:
        match = self.match
        try:
            if self._skips_hand_over(match.deal.board):
                self._bot_moved(match.play(()))
            elif match.setup.players[match.deal.board.turn].level in QUICK_LEVELS:
                self._bot_moved(_after_bot_move(match))
            else:
                self._thought.start(self._bot_moved, _after_bot_move, match)
        except Exception as error:  # offer another try rather than a table that waits for ever
            self._give_up(str(error))
            raise

    def _bot_moved(self, match: Match) -> None:
        self._become(match, move_events(match.deal))

    def _skipped(self, match: Match) -> None:
        self._become(match, ending_events(match.deal, len(self.match.deal.board.out)))

    def _give_up(self, why: str) -> None:
        self.phase, self.trouble = Phase.STUCK, why
        self.changed.emit()

    def _setting_changed(self, name: str) -> None:
        if name in ("speed", "auto_pass"):
            self._update_phase()


def _after_bot_move(match: Match) -> Match:
    view = match.deal.view()
    bot = match.setup.players[view.seat]
    return match.play(cards_of(choose_for(bot, view, match.record.number)))


def _played_out(match: Match) -> Match:
    while not match.deal.over:
        match = _after_bot_move(match)
    return match
