"""Works through puzzles: which comes next, and what the coach says of each try."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Signal

from pokerdesk.big2.board import Move
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.match import Match
from pokerdesk.coach.grades import Grade, GradedMove, move_name
from pokerdesk.coach.puzzles import HARDEST, Puzzle
from pokerdesk.coach.themes import Theme
from pokerdesk.models.background import LatestJob, Worker
from pokerdesk.models.big2.play import jobs
from pokerdesk.models.big2.play.exercise import ExerciseController, exercise_match, exercise_players
from pokerdesk.models.big2.progress.progress import Progress, is_playable
from pokerdesk.models.big2.review.move_lines import Line
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr

_OPPONENTS = "ming", "sol", "tala"


class PuzzleState(Enum):
    """How far the player has come with a puzzle."""

    ASKED = auto()
    JUDGING = auto()
    RIGHT = auto()
    WRONG = auto()


class PuzzleSession(QObject):
    """Sets the player's own mistakes and then the `shipped` puzzles, at first those of `theme`.

    A puzzle counts as solved in `progress` unless its answer was shown.
    """

    changed = Signal()

    def __init__(
        self,
        shipped: Sequence[Puzzle],
        theme: Theme | None,
        progress: Progress,
        settings: Settings,
        worker: Worker,
    ) -> None:
        super().__init__()
        self._shipped = sorted(shipped, key=lambda puzzle: puzzle.difficulty)
        self._progress, self._seen = progress, dict[str, None]()
        self.theme = theme if theme in self.themes else None
        self.puzzle = self._choose()
        self.state, self.answer_shown = PuzzleState.ASKED, False
        self.lines: tuple[Line, Line] | None = None
        """After a wrong move, how the answer and that move go."""
        self._said = self._reason = ""
        self._rather = ""
        """After a wrong move, what speaks for the answer against that move."""
        self.controller = ExerciseController(self._match(), settings, worker)
        self.controller.allows = self._judge
        self._judging, self._explaining = LatestJob(worker, self), LatestJob(worker, self)
        for job in (self._judging, self._explaining):
            job.failed.connect(self._give_up)

    @property
    def themes(self) -> list[Theme]:
        """The themes that have puzzles."""
        found = {puzzle.theme for puzzle in (*self._progress.own_puzzles(), *self._shipped)}
        return [theme for theme in Theme if theme in found]

    @property
    def difficulty(self) -> str:
        """The puzzle's difficulty, as dots and a word."""
        level = self.puzzle.difficulty
        word = (tr("Easy"), tr("Medium"), tr("Hard"))[level - 1]
        return f"{'●' * level}{'○' * (HARDEST - level)} {word}"

    @property
    def tally(self) -> str:
        """How many puzzles of the chosen theme are solved, and how many mistakes are waiting.

        At one of the player's own mistakes, it counts those alone.
        """
        mistakes, solved = self._progress.achieved.mistakes, self._progress.solved
        if self.puzzle.key in mistakes:
            keys = {each.key for each in self._themed([each for each, _ in mistakes.values()])}
            text = tr("Your own mistakes solved: {solved} of {count}")
            return text.format(solved=len(keys & solved), count=len(keys))
        keys = {puzzle.key for puzzle in self._themed(self._shipped)}
        own = len(self._themed(self._progress.own_puzzles()))
        text = (
            tr("Solved: {solved} of {count} · Your own to solve: {own}")
            if own
            else tr("Solved: {solved} of {count}")
        )
        return text.format(solved=len(keys & solved), count=len(keys), own=own)

    def explanation(self) -> tuple[str, str]:
        """Return the coach's heading and words."""
        answer = tr("The answer: {move}.").format(move=move_name(self.puzzle.best))
        shown = f"{answer} {self._rather or self._reason}" if self.answer_shown else ""
        match self.state:
            case PuzzleState.JUDGING:
                return tr("The coach is looking at your move…"), ""
            case PuzzleState.RIGHT if self.answer_shown:
                return tr("✓ That is the move"), tr(
                    "The puzzle will come back, for you to solve without help."
                )
            case PuzzleState.RIGHT:
                return tr("✓ Solved. Well played!"), self._said
            case PuzzleState.WRONG:
                return tr("✗ There is a better move"), shown or self._said
        return self.puzzle.task, shown or self._said or self._origin()

    def limit_to(self, theme: Theme | None) -> None:
        """Set only puzzles of `theme` from now on, or with None any."""
        self.theme = theme
        if theme not in (None, self.puzzle.theme):
            self.next()
        self.changed.emit()

    def next(self) -> None:
        """Set the next puzzle."""
        self._explaining.cancel()
        self.puzzle, self.answer_shown, self._reason = self._choose(), False, ""
        self.try_again()

    def try_again(self) -> None:
        """Set the puzzle up as it was."""
        self._judging.cancel()
        self.state, self.lines, self._said, self._rather = PuzzleState.ASKED, None, "", ""
        self.controller.load(self._match())
        self.changed.emit()

    def show_answer(self) -> None:
        """Give the best answer away, with its reason once the coach has one."""
        self.answer_shown, view = True, self.puzzle.deal.view()
        self._explaining.start_cancellable(
            self._take_reason, jobs.reason, view, self.puzzle.best, self.puzzle.players
        )
        self.changed.emit()

    def cancel(self) -> None:
        """Stop the coach."""
        self._judging.cancel()
        self._explaining.cancel()

    def _match(self) -> Match:
        deal = self.puzzle.deal
        players = self.puzzle.players or exercise_players(
            deal.board.rules, deal.board.turn, _OPPONENTS
        )
        return exercise_match("puzzle", deal, players)

    def _origin(self) -> str:
        if self.puzzle.key in self._progress.solved:
            return tr("You have solved this one before.")
        own = self.puzzle.key in self._progress.achieved.mistakes
        return tr("You went wrong here in one of your own deals.") if own else ""

    def _themed(self, puzzles: Sequence[Puzzle]) -> list[Puzzle]:
        return [puzzle for puzzle in puzzles if self.theme in (None, puzzle.theme)]

    def _choose(self) -> Puzzle:
        """The first unsolved puzzle not yet seen, else the one seen longest ago."""
        pool = [*self._progress.own_puzzles(), *self._shipped]
        solved = self._progress.solved
        order = {key: place for place, key in enumerate(self._seen, 1)}
        just_seen = next(reversed(self._seen), None)
        pool.sort(key=lambda p: (p.key == just_seen, p.key in solved, order.get(p.key, 0)))
        puzzle = next(filter(is_playable, [*self._themed(pool), *pool]))
        self._seen.pop(puzzle.key, None)
        self._seen[puzzle.key] = None
        return puzzle

    def _judge(self, move: Move) -> bool:
        view = self.puzzle.deal.view()
        if self.puzzle.accepts(move):
            self._judging.start_cancellable(self._say, jobs.reason, view, move, self.puzzle.players)
            self._solve()
        else:
            self.state = PuzzleState.JUDGING
            self._judging.start_cancellable(
                partial(self._take_verdict, move), jobs.verdict, view, move, self.puzzle.players
            )
            self.changed.emit()
        return True

    def _take_verdict(self, move: Move, verdict: GradedMove) -> None:
        if verdict.grade is Grade.BEST:  # as good as the answers, though it was never weighed
            self._said = verdict.why
            self._solve()
        else:
            view, take = self.puzzle.deal.view(), partial(self._take_lines, move, verdict)
            self._judging.start_cancellable(
                take, jobs.lines, view, self.puzzle.best, move, self.puzzle.players
            )

    def _take_lines(self, move: Move, verdict: GradedMove, lines: Sequence[list[Deal]]) -> None:
        better, worse = (Line(deals, self.controller.match.setup.players) for deals in lines)
        self.state, self.lines = PuzzleState.WRONG, (better, worse)
        self._rather = verdict.why if verdict.better == self.puzzle.best else ""
        text = tr("You tried: {move}. {price}")
        self._say(text.format(move=move_name(move), price=verdict.cost_sentence))

    def _solve(self) -> None:
        self.state = PuzzleState.RIGHT
        if not self.answer_shown:
            self._progress.mark_solved(self.puzzle.key)
        self.changed.emit()

    def _say(self, words: str) -> None:
        self._said = words
        self.changed.emit()

    def _take_reason(self, reason: str) -> None:
        self._reason = reason
        self.changed.emit()

    def _give_up(self, why: str) -> None:
        if self.state is PuzzleState.JUDGING:
            self.try_again()
        self._say(why)
