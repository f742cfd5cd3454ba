"""The review of one finished deal from one seat: a cursor, and the coach's findings."""

from PySide6.QtCore import QObject, Signal

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.match import DealRecord, Match, Player, Setup
from pokerdesk.coach.advice import explain_verdict, price
from pokerdesk.coach.grades import Grade, GradedMove, decisions
from pokerdesk.models.background import LatestJob, Worker
from pokerdesk.models.table import jobs
from pokerdesk.models.table.commentary import action
from pokerdesk.models.table.rows import Row
from pokerdesk.models.table.scene import Scene
from pokerdesk.text import tr


class Review(QObject):
    """Reviews the latest deal of `match` for `seat`, a decision at a time, on `worker`."""

    changed = Signal()
    finished = Signal(object, int, float)
    """Every decision is graded; carries the match, the seat and the points lost."""

    def __init__(
        self, match: Match, seat: int, worker: Worker, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.match, self.seat = match, seat
        self.moments = list(match.deal.moments())
        self.decisions = decisions(match.deal, seat)
        self.turn = next(iter(self.decisions), 0)
        self.chances: list[float] = []
        self.verdicts: dict[int, GradedMove] = {}
        self.open_hands = False
        self.trouble = ""
        self._answered: set[int] = set()
        self._job = LatestJob(worker, self)
        self._job.failed.connect(self._give_up)

    @property
    def running(self) -> bool:
        """Whether the coach is at work."""
        return self._job.pending

    @property
    def complete(self) -> bool:
        """Whether the coach has nothing left to do."""
        return bool(self.chances) and len(self.verdicts) == len(self.decisions)

    @property
    def lost(self) -> float:
        """The points given away by the decisions graded so far."""
        return sum(verdict.cost for verdict in self.verdicts.values())

    @property
    def answer_hidden(self) -> bool:
        """Whether the cursor is at a mistake whose answer has not been asked for."""
        verdict = self.verdicts.get(self.turn)
        return bool(verdict and verdict.grade >= Grade.MISTAKE and self.turn not in self._answered)

    @property
    def answering(self) -> bool:
        """Whether the cursor is at a mistake whose answer has been asked for."""
        return self.turn in self._answered

    def run(self) -> None:
        """Start the coach, or let it go on after `cancel`."""
        self.trouble = ""
        if not self.chances:
            views = [moment.view(self.seat) for moment in self.moments]
            self._job.start(self._take_chances, jobs.win_chances, views)
        elif not self.complete:
            turn = list(self.decisions)[len(self.verdicts)]
            self._job.start(self._take_verdict, jobs.verdict, *self.decisions[turn])
        else:
            self.finished.emit(self.match, self.seat, self.lost)
        self.changed.emit()

    def cancel(self) -> None:
        """Stop the coach, keeping what it has found."""
        self._job.cancel()
        self.changed.emit()

    def go_to(self, turn: int) -> None:
        """Move the cursor to the moment before `turn`, or as near as there is one."""
        self.turn = max(0, min(turn, len(self.moments) - 1))
        self.changed.emit()

    def go_to_decision(self, forward: bool) -> None:
        """Move the cursor to the seat's next decision, or to the one before."""
        later = [turn for turn in self.decisions if turn > self.turn]
        earlier = [turn for turn in self.decisions if turn < self.turn]
        self.go_to(min(later, default=self.turn) if forward else max(earlier, default=self.turn))

    def show_hands(self, shown: bool) -> None:
        """Turn the other hands face up, or down."""
        self.open_hands = shown
        self.changed.emit()

    def show_answer(self) -> None:
        """Reveal the better play at the cursor."""
        if self.answer_hidden:
            self._answered.add(self.turn)
        self.changed.emit()

    def scene(self) -> Scene:
        """Return the table at the cursor, with the cards played there, or the answer, raised."""
        deal, history = self.moments[self.turn], self.match.deal.board.history
        mine = self.turn < len(history) and history[self.turn].seat == self.seat
        seats = range(deal.board.rules.seats)
        hands = [deal.hand(s) if self.open_hands or s == self.seat else None for s in seats]
        move = history[self.turn].play if mine else None
        raised = frozenset(cards_of(self.verdicts[self.turn].better if self.answering else move))
        return Scene(
            None, deal.board, self.match.setup.players, None, self.seat, tuple(hands), raised
        )

    def rows(self) -> list[Row]:
        """Return a row for each decision: the move, its grade and its cost."""
        rows = []
        for turn in self.decisions:
            verdict, move = self.verdicts.get(turn), action(self.match.deal.board.history[turn])
            grade = f"{verdict.grade.mark} {verdict.grade.word}" if verdict else "…"
            cost = f"−{verdict.cost:.1f}" if verdict and verdict.cost >= 0.05 else ""
            rows.append(Row((move, grade, cost), bool(verdict and verdict.grade >= Grade.MISTAKE)))
        return rows

    def explanation(self) -> str:
        """Return what the coach says about the graded decision at the cursor."""
        verdict = self.verdicts[self.turn]
        if self.answer_hidden:
            return tr("{price}. Can you find a better move?").format(price=price(verdict))
        return explain_verdict(*self.decisions[self.turn], verdict)

    def practice(self) -> Match:
        """Return a match to play on from the cursor; experts stand in for any other people."""
        setup = self.match.setup
        players = tuple(
            Player(player.name, None if seat == self.seat else player.level or "expert")
            for seat, player in enumerate(setup.players)
        )
        record = DealRecord(self.match.record.number, self.moments[self.turn], assisted=True)
        return Match("practice", Setup(setup.rules, setup.rules_name, players, deals=1), (record,))

    def _take_chances(self, chances: list[float]) -> None:
        self.chances = chances
        self.run()

    def _take_verdict(self, verdict: GradedMove) -> None:
        self.verdicts[list(self.decisions)[len(self.verdicts)]] = verdict
        self.run()

    def _give_up(self, why: str) -> None:
        self.trouble = why
        self.changed.emit()
