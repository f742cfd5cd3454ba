"""The analysis board at work: each edit is judged at once, and the coach follows on the worker."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from random import Random

from PySide6.QtCore import QObject, QTimer, Signal

from pokerdesk.big2.board import Board, Move, cards_of
from pokerdesk.big2.errors import RuleError
from pokerdesk.big2.match import DealRecord, Match, Player, Setup
from pokerdesk.big2.position import Cards, Position
from pokerdesk.big2.view import View
from pokerdesk.cards import Card, show
from pokerdesk.coach.cancellation import cancellable
from pokerdesk.coach.figures import Advice, Read
from pokerdesk.models.background import LatestJob, Worker
from pokerdesk.models.big2.analysis.draft import MOVE, Draft, player_for
from pokerdesk.models.big2.play import commentary, jobs
from pokerdesk.models.big2.play.aids import Hint, hint_among
from pokerdesk.models.big2.play.scene import Scene
from pokerdesk.models.picker import Place
from pokerdesk.models.rows_model import Row
from pokerdesk.storage.identities import rules_title
from pokerdesk.text import pgettext, tr

_QUIET_MS = 60
"""The coach begins so long after the last edit, so that it is painted first."""


class AnalysisSession(QObject):
    """Holds the `draft` on the board, and has the coach look at it on `worker`."""

    edited = Signal()
    """`draft` or `target` is another."""
    moved = Signal()
    """A move has been made, and picked cards now go to the next."""
    changed = Signal()
    """Anything that the page shows may have changed, the coach's word included."""

    def __init__(self, draft: Draft, worker: Worker) -> None:
        super().__init__()
        self.draft = draft
        self.target: Place = MOVE if draft.position.turns else 0
        """Where picked cards go."""
        self.board: Board | None = None
        """The table at the cursor; None while the position is impossible."""
        self.fault = ""
        """Why the position, or the last thing tried, is refused."""
        self.news = ""
        """What the last move did that the table does not show."""
        blank = Draft.empty(draft.position.rules)
        self.scene = _scene(blank, blank.position.boards(blank.names)[0])
        """The last table that was possible."""
        self.turn_rows: list[Row] = []
        """Each turn that led to that table or follows it."""
        self._line: object = None
        self._boards: list[Board] = []
        self._earlier: list[Draft] = []
        self._asked: object = None
        self._options: tuple[Advice, ...] = ()
        self._reads: tuple[Read, ...] = ()
        self._choice = 0
        self._job = LatestJob(worker, self)
        self._job.failed.connect(self._refuse)
        self._timer = QTimer(self, singleShot=True, interval=_QUIET_MS)
        self._timer.timeout.connect(self._ask)
        self._show(draft)

    @property
    def view(self) -> View | None:
        """What the seat to move sees, if its hand is known and the deal is not over."""
        board = self.board
        return self.draft.position.view(board, board.turn) if board and not board.over else None

    @property
    def can_move(self) -> bool:
        """Whether some seat is to move, in a position that is possible."""
        return self.board is not None and not self.board.over

    @property
    def can_play_on(self) -> bool:
        """Whether the user's hand is known, and is still in play."""
        return self.can_move and bool(self.scene.hands[0])

    @property
    def can_undo(self) -> bool:
        """Whether there is an edit to take back."""
        return bool(self._earlier)

    @property
    def is_thinking(self) -> bool:
        """Whether the coach has yet to answer."""
        return self._job.pending or self._timer.isActive()

    def hint(self) -> Hint | None:
        """Return the coach's moves for the seat to move, once they have come."""
        if not self._options:
            return None
        played = self._place_among_options(self._next_turn())
        return hint_among(self._options, self._choice, self._reads)._replace(played=played)

    def prompt(self) -> tuple[str, str]:
        """Return a line on how things stand, and a note on what to do next."""
        board, names = self.board, self.draft.names
        if board is None:
            return tr("This position cannot be analysed"), self.fault
        if not any(self.draft.position.hands):
            return tr("Pick or type your hand"), tr("Then add as much as you remember.")
        waiting = commentary.waiting_for(board, names)
        if view := self.view:
            note = tr("The coach is thinking…") if self.is_thinking else ""
            return waiting if view.seat else commentary.expectation(view, names), note
        return waiting, "" if board.over else tr("Pick the cards of this move.")

    def aim(self, place: Place) -> None:
        """Send the cards that are picked next to `place`."""
        if place != self.target and place in self.draft.places:
            self.target = place
            self.edited.emit()
            self.changed.emit()

    def edit(self, draft: Draft) -> None:
        """Put `draft` on the board, as a change that can be undone."""
        if draft != self.draft:
            self._earlier.append(self.draft)
            self._show(draft)

    def edit_position(self, position: Position) -> None:
        """Put `position` in place of the draft's, at the same table."""
        self.edit(self.draft.with_position(position))

    def set_count(self, seat: int, count: int) -> None:
        """Say that `seat` holds `count` cards."""
        position = self.draft.position
        counts = (count if each == seat else old for each, old in enumerate(position.counts))
        self.edit_position(replace(position, counts=tuple(counts)))

    def set_sitter(self, seat: int, who: str) -> None:
        """Put a person, or the level or character `who`, in `seat`."""
        players = [*self.draft.players]
        players[seat] = player_for(who, seat)
        self.edit(replace(self.draft, players=tuple(players)))

    def undo(self) -> None:
        """Take back the last edit."""
        if self._earlier:
            self._show(self._earlier.pop())

    def clear(self) -> None:
        """Empty the board, but for its rules."""
        self.edit(Draft.empty(self.draft.position.rules))
        self.aim(0)

    def paste(self, text: str) -> None:
        """Put the position in `text` on the board, or else say why it cannot be read."""
        try:
            self.edit(Draft.from_text(text, self.draft.position.rules))
        except RuleError as error:
            self._refuse(tr("Nothing was pasted. {why}").format(why=error))

    def go_to(self, cursor: int) -> None:
        """Stand after `cursor` turns."""
        self._show(self.draft.at(cursor))

    def choose(self, choice: int) -> None:
        """Pick the coach's move at `choice`."""
        self._choice = choice
        self.edit(self.draft.with_cards(MOVE, cards_of(self._options[choice].candidate.move)))
        self.changed.emit()

    def play(self, cards: Cards) -> None:
        """Have the seat to move play `cards`, none being a pass, in place of any later turns."""
        draft, position = self.draft, self.draft.position
        if self.board is None:
            return
        try:
            position.after(self.board, cards, draft.names)
        except RuleError as error:
            self._refuse(str(error))
            return
        self.target, following = MOVE, self._next_turn()
        if following is not None and {*following} == {*cards}:
            self.go_to(draft.cursor + 1)
        else:
            self.edit(draft.with_turns((*position.turns[: draft.cursor], cards)))
            if following is not None:
                self.news = tr("This move replaces the later turns. Edit ▸ Undo brings them back.")
                self.changed.emit()
        self.moved.emit()

    def practice(self) -> Match:
        """Return a match that plays on from here, if `can_play_on`; experts stand in for people."""
        assert self.board
        position, (user, *others) = self.draft.position, self.draft.players
        bots = (replace(player, level=player.level or "expert") for player in others)
        players = (replace(user, level=None), *bots)
        setup = Setup(position.rules, rules_title(position.rules), players, deals=1)
        return Match(
            "practice", setup, (DealRecord(0, position.dealt(self.board, Random()), True),)
        )

    def cancel(self) -> None:
        """Stop the coach."""
        self._timer.stop()
        self._job.cancel()

    def _show(self, draft: Draft) -> None:
        self.cancel()
        self.news = ""
        self.draft, self.board, faults = draft, None, draft.unreadable()
        self.target = self.target if self.target in draft.places else 0
        self.fault = next(iter(faults.values()), "")
        if not faults.keys() - {MOVE}:
            try:
                draft.expect_whole_hands()
                if (line := (draft.position, draft.names)) != self._line:
                    self._line, self._boards = line, draft.position.boards(draft.names)
                    self.turn_rows = _turn_rows(self._boards, draft.names)
                self.board = self._boards[draft.cursor]
                self.scene = _scene(draft, self.board)
            except RuleError as error:
                self.fault = draft.repeated_card() or str(error)
        self._follow_view()
        self.edited.emit()
        self.changed.emit()

    def _follow_view(self) -> None:
        """Drop advice that is out of date, and ask for what is missing."""
        view = self.view
        if (asked := (view, self.draft.players)) != self._asked:
            self._asked, self._options, self._choice = asked, (), 0
        if view:
            listed = {each.candidate.move for each in self._options}
            if not listed or not listed.issuperset(self._wanted(view)):
                self._timer.start()
            elif self.draft.move:
                self._choice = self._place_among_options(self.draft.move) or 0

    def _wanted(self, view: View) -> list[Move]:
        """The move to weigh beside the coach's own: the picked one if legal, or else the next."""
        for cards in (self.draft.move or None, self._next_turn()):
            if cards is not None:
                with suppress(RuleError):
                    return [view.check(cards)]
        return []

    def _ask(self) -> None:
        if view := self.view:
            players = self.draft.players
            self._job.start_cancellable(self._take, _advice, view, self._wanted(view), players)

    def _take(self, found: tuple[tuple[Advice, ...], tuple[Read, ...]]) -> None:
        self._options, self._reads = found
        self._choice = self._place_among_options(self.draft.move or None) or 0
        self.changed.emit()

    def _next_turn(self) -> Cards | None:
        return next(iter(self.draft.position.turns[self.draft.cursor :]), None)

    def _place_among_options(self, cards: Collection[Card] | None) -> int | None:
        listed = [{*cards_of(each.candidate.move)} for each in self._options]
        return listed.index({*cards}) if cards is not None and {*cards} in listed else None

    def _refuse(self, why: str) -> None:
        self.fault = why
        self.changed.emit()


@cancellable
def _advice(
    view: View, wanted: Sequence[Move], players: Sequence[Player]
) -> tuple[tuple[Advice, ...], tuple[Read, ...]]:
    return jobs.advice(view, *wanted, players=players), jobs.reads(view, players)


def _turn_rows(boards: Sequence[Board], names: Sequence[str]) -> list[Row]:
    rows = []
    for number, (before, after) in enumerate(pairwise(boards), 1):
        turn = after.history[-1]
        cards = show(turn.play.cards) if turn.play else pgettext("in the log", "pass")
        cells = f"{number}. {names[turn.seat]}", cards
        rows.append(Row(cells, not before.to_beat, commentary.spoken(turn, names)))
    return rows


def _scene(draft: Draft, board: Board) -> Scene:
    views = [draft.position.view(board, seat) for seat in range(board.rules.seats)]
    hands = tuple(view.hand if view else None for view in views)
    raised = frozenset(draft.move).intersection(hands[board.turn] or ())
    known = views[0].known_holders if views[0] else {}
    return Scene(None, board, draft.players, None, 0, hands, raised, known_holders=known)
