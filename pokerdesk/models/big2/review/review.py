"""The review of one finished deal from one seat: a cursor, and the coach's findings."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from pokerdesk.big2.board import Move, Turn, cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.match import DealRecord, Match, Setup
from pokerdesk.big2.words import kind_title
from pokerdesk.coach.grades import Grade, GradedMove, decisions
from pokerdesk.models.background import LatestJob, Worker
from pokerdesk.models.big2.play import commentary, jobs
from pokerdesk.models.big2.play.aids import Hint, hint_among
from pokerdesk.models.big2.play.par import pars
from pokerdesk.models.big2.play.scene import Scene
from pokerdesk.models.big2.progress.progress import among_players, is_own_seat
from pokerdesk.models.big2.review import summary
from pokerdesk.models.big2.review.move_lines import Line
from pokerdesk.models.rows_model import Row
from pokerdesk.text import tr


def graded(turn: Turn, verdict: GradedMove) -> str:
    """Return the move of `turn` after its grade: "★ Best: Pair of nines"."""
    grade, move = verdict.grade, commentary.action(turn)
    return tr("{mark} {grade}: {move}").format(mark=grade.mark, grade=grade.word, move=move)


class Review(QObject):
    """Reviews the latest deal of `match` for `seat`, a turn at a time, on `worker`."""

    changed = Signal()
    finished = Signal(object, int, float)
    """Every decision is graded; carries the match, the seat and the points lost."""
    mistake_found = Signal(object)
    """Carries a `Mistake`, if the seat is the player's own."""

    def __init__(
        self, match: Match, seat: int, worker: Worker, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.match, self.seat = match, seat
        self.moments = list(match.deal.moments())
        self.decisions = decisions(match.deal, seat)
        self.turn = next(iter(self.decisions), 0)
        self.chances: list[float] = []
        """For each turn that has been reviewed so far."""
        self.verdicts: dict[int, GradedMove] = {}
        self.open_hands = False
        self.trouble = ""
        self.lines: tuple[Line, Line] | None = None
        """How the better move and the one played go from the cursor, while that is asked for."""
        self._findings: dict[int, jobs.Finding] = {}
        """For each decision that has been graded."""
        self._par: int | None = None
        self._moved = False
        """Whether the player has moved the cursor, or acted at it."""
        self._choice: int | None = None
        """Which of the top moves has been clicked at the cursor."""
        self._answered: set[int] = set()
        self._job, self._comparing = LatestJob(worker, self), LatestJob(worker, self)
        for job in (self._job, self._comparing):
            job.failed.connect(self._give_up)

    @property
    def running(self) -> bool:
        """Whether the coach is at work."""
        return self._job.pending

    @property
    def complete(self) -> bool:
        """Whether the coach has nothing left to do."""
        return len(self.chances) == len(self.moments) and self._par is not None

    @property
    def lost(self) -> float:
        """The points given away by the decisions graded so far, as their rows add up."""
        return round(sum(round(verdict.cost, 1) for verdict in self.verdicts.values()), 1)

    @property
    def answer_hidden(self) -> bool:
        """Whether the cursor is at a mistake whose answer has not been asked for."""
        verdict = self.verdicts.get(self.turn)
        return bool(verdict and verdict.grade >= Grade.MISTAKE and self.turn not in self._answered)

    @property
    def answering(self) -> bool:
        """Whether the cursor is at a mistake whose answer has been asked for."""
        return self.turn in self._answered

    @property
    def can_compare(self) -> bool:
        """Whether a clearly better move is known at the cursor, and may be shown."""
        verdict = self.verdicts.get(self.turn)
        clear = verdict and (verdict.grade >= Grade.MISTAKE or verdict.cost > verdict.noise)
        return bool(clear) and not self.answer_hidden

    @property
    def comparing(self) -> bool:
        """Whether `lines` have been asked for."""
        return bool(self.lines or self._comparing.pending)

    @property
    def raised(self) -> Move:
        """The seat's move at the cursor: the one clicked, or the answer, or the one played."""
        history = self.match.deal.board.history
        if self._choice is not None:
            return self._findings[self.turn].advice[self._choice].candidate.move
        if self.answering:
            return self.verdicts[self.turn].better
        mine = self.turn < len(history) and history[self.turn].seat == self.seat
        return history[self.turn].play if mine else None

    def hint(self) -> Hint | None:
        """Return the top moves at the cursor and the one played, open at the raised one."""
        if not (finding := self._findings.get(self.turn)) or self.answer_hidden:
            return None
        options = finding.advice
        moves = [advice.candidate.move for advice in options]
        played = moves.index(self.decisions[self.turn][1])
        return hint_among(options, moves.index(self.raised), finding.reads)._replace(played=played)

    def run(self) -> None:
        """Start the coach, or let it go on after `cancel`."""
        self.trouble = ""
        if len(self.chances) < len(self.moments):
            turn = len(self.chances)
            move = self.decisions[turn][1] if turn in self.decisions else None
            deal, own = self.moments[turn], is_own_seat(self.match.setup, self.seat)
            self._job.start_cancellable(
                self._take, jobs.finding, deal, self.seat, move, own, self.match.setup.players
            )
        elif self._par is None:
            self._job.start_cancellable(
                self._take_par, partial(pars, seats=[self.seat]), self.match
            )
        else:
            self.finished.emit(self.match, self.seat, self.lost)
        self.changed.emit()

    def cancel(self) -> None:
        """Stop the coach, keeping what it has found."""
        self._job.cancel()
        self._comparing.cancel()
        self.changed.emit()

    def go_to(self, turn: int) -> None:
        """Move the cursor to the moment before `turn`, or as near as there is one."""
        self.turn, self._choice = max(0, min(turn, len(self.moments) - 1)), None
        self._moved = True
        self.compare(False)

    def choose(self, choice: int) -> None:
        """Raise the move at `choice` among the top moves."""
        self._choice, self._moved = choice, True
        self.changed.emit()

    def compare(self, wanted: bool) -> None:
        """Have the coach find `lines`, if `can_compare`; or put them away."""
        self.lines = None
        self._comparing.cancel()
        if wanted and self.can_compare:
            (view, move), better = self.decisions[self.turn], self.verdicts[self.turn].better
            self._comparing.start_cancellable(
                self._take_lines, jobs.lines, view, better, move, self.match.setup.players
            )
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
            self._moved = True
        self.changed.emit()

    def scene(self) -> Scene:
        """Return the table at the cursor, with the cards of `raised` raised."""
        deal = self.moments[self.turn]
        seats = range(deal.board.rules.seats)
        hands = [deal.hand(s) if self.open_hands or s == self.seat else None for s in seats]
        raised = frozenset(cards_of(self.raised))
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
        if self.turn >= len(self.chances):
            return tr("Chance of going out first") if places else tr("Chance of winning")
        text = (
            tr("Chance of going out first: {chance:.0%}")
            if places
            else tr("Chance of winning: {chance:.0%}")
        )
        return text.format(chance=self.chances[self.turn])

    def key_turns(self) -> dict[int, str]:
        """Return the turns that decided the deal, each with a caption; none until `complete`."""
        close = [
            turn for turn, each in self._findings.items() if each.advice and each.advice[0].close
        ]
        turns = summary.key_turns(self.verdicts, self.chances, close) if self.complete else []
        return {turn: tr("Turn {turn}").format(turn=turn + 1) for turn in turns}

    def gap_to_par(self) -> str:
        """Return the score beside par, with the gap split into play and luck, once known."""
        if self._par is None or not self.decisions:
            return ""
        play = sum(finding.over_expert for finding in self._findings.values())
        return summary.gap_to_par(self.match.record.scores[self.seat], self._par, play)

    def rows(self) -> list[Row]:
        """Return a row for each decision: its turn, the move, its grade and its cost."""
        rows = []
        for turn in self.decisions:
            verdict, move = self.verdicts.get(turn), self.match.deal.board.history[turn]
            grade = f"{verdict.grade.mark} {verdict.grade.word}" if verdict else "…"
            cost = f"−{verdict.cost:.1f}" if verdict and verdict.cost >= 0.05 else ""
            bad = bool(verdict and verdict.grade >= Grade.MISTAKE)
            name = commentary.action(move)
            if move.play and len(move.play.cards) == 5:  # its full name would not fit
                name = kind_title(move.play.kind)
            rows.append(Row((str(turn + 1), name, grade, cost), bad))
        return rows

    def explanation(self) -> tuple[str, str]:
        """Return the coach's heading and words for the turn at the cursor."""
        board, verdict = self.match.deal.board, self.verdicts.get(self.turn)
        if not board.history:
            return tr("Nothing to grade"), tr("A dragon won this deal before anyone played.")
        if self.turn not in self.decisions:
            return tr("No decision here"), tr("Choose a move in the list to see its grade.")
        if verdict is None:
            return tr("Not graded yet"), tr("The coach judges only on what the player could see.")
        heading = f"{verdict.grade.mark} {verdict.grade.word}"
        if self.answer_hidden:
            return heading, tr("{price} Can you find a better move?").format(
                price=verdict.cost_sentence
            )
        if verdict.grade is Grade.BEST:  # the moves and the reasons are in the hint
            if any(each.candidate.forced for each in self._findings[self.turn].advice):
                return heading, tr("It wins by force, which the coach puts before points.")
            return heading, tr("The coach found nothing better.")
        return heading, f"{verdict.cost_sentence} {self._fault(verdict)}".strip()

    def _fault(self, verdict: GradedMove) -> str:
        """What was wrong with the move played, unless the hint beside it already says."""
        hint = self.hint()
        if not hint or hint.played is None or hint.choice == hint.played:
            return ""
        is_said = hint.options[hint.choice].why in verdict.why
        return hint.options[hint.played].price or ("" if is_said else verdict.why)

    def practice(self) -> Match:
        """Return a match to play on from the cursor; experts stand in for any other people."""
        setup = self.match.setup
        players = tuple(
            replace(player, level=None if seat == self.seat else player.level or "expert")
            for seat, player in enumerate(setup.players)
        )
        record = DealRecord(self.match.record.number, self.moments[self.turn], assisted=True)
        return Match("practice", Setup(setup.rules, setup.rules_name, players, deals=1), (record,))

    def _take(self, finding: jobs.Finding) -> None:
        turn = len(self.chances)
        self.chances = [*self.chances, finding.chance]
        if finding.verdict:
            self.verdicts[turn], self._findings[turn] = finding.verdict, finding
        if finding.mistake:
            self.mistake_found.emit(among_players(finding.mistake, self.match.setup))
        self.run()

    def _take_par(self, by_seat: dict[int, int]) -> None:
        self._par = by_seat[self.seat]
        if not self._moved:
            self.turn = next(iter(self.key_turns()), self.turn)
        self.run()

    def _take_lines(self, lines: Sequence[list[Deal]]) -> None:
        better, worse = (Line(deals, self.match.setup.players) for deals in lines)
        self.lines = better, worse
        self.changed.emit()

    def _give_up(self, why: str) -> None:
        self.trouble = why
        self.changed.emit()
