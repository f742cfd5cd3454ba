"""The review of one finished deal from one seat: a cursor, and the coach's findings."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from pokerdesk.big2.board import Turn, cards_of
from pokerdesk.big2.match import DealRecord, Match, Setup
from pokerdesk.coach.grades import Grade, GradedMove, decisions
from pokerdesk.models.background import LatestJob, Worker
from pokerdesk.models.table import commentary, jobs
from pokerdesk.models.table.rows import Row
from pokerdesk.models.table.scene import Scene
from pokerdesk.text import tr


def graded(turn: Turn, verdict: GradedMove) -> str:
    """Return the move of `turn` after its grade: "★ Best: Pair of nines"."""
    grade, move = verdict.grade, commentary.action(turn)
    return tr("{mark} {grade}: {move}").format(mark=grade.mark, grade=grade.word, move=move)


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
            views = [moment.view(self.seat) for moment in self.moments if not moment.board.out]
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
        players, known = self.match.setup.players, deal.view(self.seat).known_holders
        return Scene(
            None, deal.board, players, None, self.seat, tuple(hands), raised, known_holders=known
        )

    def prompt(self) -> tuple[str, str]:
        """Return a line on what happened at the cursor, and a note to go under it."""
        deal, names = self.match.deal, self.match.setup.names
        history, exchange = deal.board.history, deal.start.exchange
        if self.turn == len(history):
            points = commentary.points(self.match.record.scores[self.seat])
            note = tr("{name}: {points}").format(name=names[self.seat], points=points)
            return commentary.outcome(self.match, whole=False), note
        turn = history[self.turn]
        line = commentary.about_to(turn, names)
        if self.answering:
            better = commentary.action(turn._replace(play=self.verdicts[self.turn].better))
            return tr("Better: {move}").format(move=better), line
        if exchange and self.turn == 0:
            if not self.open_hands and self.seat not in (exchange.loser, exchange.winner):
                return line, commentary.exchange_note(exchange, names, None)
            note = tr("{loser} gave {given} to {winner}, and got {returned} back")
            who = {"loser": names[exchange.loser], "winner": names[exchange.winner]}
            return line, note.format(given=exchange.given, returned=exchange.returned, **who)
        return line, tr("Turn {turn} of {turns}").format(turn=self.turn + 1, turns=len(history))

    def chart_title(self) -> str:
        """Return what the graph shows, with its value at the cursor once that is known."""
        places = self.match.setup.rules.scoring == "places"
        if not self.chances:
            return tr("Chance of going out first") if places else tr("Chance of winning")
        text = (
            tr("Chance of going out first: {chance:.0%}")
            if places
            else tr("Chance of winning: {chance:.0%}")
        )
        return text.format(chance=self.chances[self.turn])

    def rows(self) -> list[Row]:
        """Return a row for each decision: the move, its grade and its cost."""
        rows = []
        for turn in self.decisions:
            verdict, move = self.verdicts.get(turn), self.match.deal.board.history[turn]
            grade = f"{verdict.grade.mark} {verdict.grade.word}" if verdict else "…"
            cost = f"−{verdict.cost:.1f}" if verdict and verdict.cost >= 0.05 else ""
            bad = bool(verdict and verdict.grade >= Grade.MISTAKE)
            rows.append(Row((commentary.action(move), grade, cost), bad))
        return rows

    def explanation(self) -> tuple[str, str]:
        """Return the coach's heading and words for the turn at the cursor."""
        board, verdict = self.match.deal.board, self.verdicts.get(self.turn)
        if not board.history:
            return tr("Nothing to grade"), tr("A dragon won this deal before anyone played.")
        if verdict is None:
            deciding = self.turn in self.decisions
            heading = tr("Not graded yet") if deciding else tr("No decision here")
            return heading, tr("The coach judges only on what the player could see.")
        heading = graded(board.history[self.turn], verdict)
        if self.answer_hidden:
            return heading, tr("{price} Can you find a better move?").format(price=verdict.price)
        return heading, verdict.explanation

    def practice(self) -> Match:
        """Return a match to play on from the cursor; experts stand in for any other people."""
        setup = self.match.setup
        players = tuple(
            replace(player, level=None if seat == self.seat else player.level or "expert")
            for seat, player in enumerate(setup.players)
        )
        record = DealRecord(self.match.record.number, self.moments[self.turn], assisted=True)
        return Match("practice", Setup(setup.rules, setup.rules_name, players, deals=1), (record,))

    def _take_chances(self, chances: list[float]) -> None:
        """Keep the chances until someone went out; from then on the answer is known."""
        won = float(self.match.deal.board.winner == self.seat)
        self.chances = chances + [won] * (len(self.moments) - len(chances))
        self.run()

    def _take_verdict(self, verdict: GradedMove) -> None:
        self.verdicts[list(self.decisions)[len(self.verdicts)]] = verdict
        self.run()

    def _give_up(self, why: str) -> None:
        self.trouble = why
        self.changed.emit()
