"""Works through puzzles: what the coach says of each move, and what counts towards progress."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Signal

from pokerdesk.big2.board import Move
from pokerdesk.big2.match import Match
from pokerdesk.coach.grades import move_name
from pokerdesk.coach.puzzle_choice import REST, puzzles_in_turn
from pokerdesk.coach.puzzle_judging import Defended, Right, Wrong, defend, judge_move
from pokerdesk.coach.puzzle_rating import PuzzleTry
from pokerdesk.coach.puzzles import Puzzle
from pokerdesk.coach.themes import Theme
from pokerdesk.models.background import LatestJob, Worker
from pokerdesk.models.big2.play import jobs
from pokerdesk.models.big2.play.exercise import ExerciseController, exercise_match, exercise_players
from pokerdesk.models.big2.progress.progress import Progress, is_playable
from pokerdesk.models.big2.review.move_lines import Line
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr

_OPPONENTS = "ming", "sol", "tala"
_LEAST_RECORD = 3
"""A shorter run is no record worth a mention."""


class PuzzleState(Enum):
    """How far the player has come with a puzzle."""

    ASKED = auto()
    """The player is to move, or will be once the defence has played."""
    JUDGING = auto()
    RIGHT = auto()
    WRONG = auto()


class PuzzleSession(QObject):
    """Sets the player's own mistakes and the `shipped` puzzles, at first those of `theme`.

    The first outcome of each goes to `progress` as a try. One that is solved after a wrong move
    counts as solved too, unless its answer was shown.
    """

    changed = Signal()
    solved = Signal()
    """The puzzle was solved at the first try. Follows `changed`."""

    def __init__(
        self,
        shipped: Sequence[Puzzle],
        theme: Theme | None,
        progress: Progress,
        settings: Settings,
        worker: Worker,
    ) -> None:
        super().__init__()
        self._shipped, self.progress, self._served = shipped, progress, list[Puzzle]()
        self.theme = theme if theme in self.themes else None
        self._choose()
        self.state = PuzzleState.ASKED
        self.lines: tuple[Line, Line] | None = None
        """After a wrong move, how the answer and that move go."""
        self._said = ""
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
        found = {puzzle.theme for puzzle in (*self.progress.own_puzzles(), *self._shipped)}
        return [theme for theme in Theme if theme in found]

    @property
    def rating_change(self) -> int:
        """What this puzzle has done to the player's rating."""
        return self.progress.puzzle_record.rating - self._before.rating

    @property
    def is_best_run(self) -> bool:
        """Whether this puzzle has made the run the player's longest yet."""
        return self.progress.puzzle_record.run > max(self._before.best_run, _LEAST_RECORD - 1)

    @property
    def about(self) -> str:
        """Where the puzzle is from. Its theme would be a hint, so that waits for the answer."""
        puzzle, setup = self.puzzle, self.controller.match.setup
        origin = tr("From your own deal")
        if puzzle.rating is not None:
            origin = tr("Rated {rating}").format(rating=puzzle.rating)
        known = self.state is PuzzleState.RIGHT or self.answer_shown
        return f"{origin} · {puzzle.theme.heading if known else setup.rules_name}"

    def explanation(self) -> tuple[str, str]:
        """Return the coach's heading and words."""
        answer = tr("The answer: {move}.").format(move=move_name(self.answer))
        shown = f"{answer} {self._rather or self._reason}" if self.answer_shown else ""
        match self.state:
            case PuzzleState.JUDGING if not self.puzzle.proved:
                return tr("The coach is looking at your move…"), ""
            case PuzzleState.RIGHT:
                return self._praise(), self._said or self._reason
            case PuzzleState.WRONG if self.puzzle.proved:
                return tr("✗ That lets the win go"), shown or self._said
            case PuzzleState.WRONG:
                return tr("✗ There is a better move"), shown or self._said
        heading, words = self._task()
        return heading, shown or self._said or words

    def limit_to(self, theme: Theme | None) -> None:
        """Set only puzzles of `theme` from now on, or with None any."""
        self.theme = theme
        if theme not in (None, self.puzzle.theme):
            self.next()
        self.changed.emit()

    def next(self) -> None:
        """Set the next puzzle. Skipping one costs nothing."""
        self._explaining.cancel()
        self._choose()
        self._ask()

    def try_again(self) -> None:
        """Take a wrong move back."""
        if self.state is PuzzleState.WRONG:
            self._ask()

    def show_answer(self) -> None:
        """Give the best answer away, with its reason once the coach has one."""
        self.answer_shown = True
        self._count(solved=False)
        self._explain(self.answer)
        self.changed.emit()

    def cancel(self) -> None:
        """Stop the coach."""
        self._judging.cancel()
        self._explaining.cancel()

    def _choose(self) -> None:
        achieved, self._before = self.progress.achieved, self.progress.puzzle_record
        tried = [each.key for each in achieved.tries.values()]
        done = achieved.solved.union(tried[-REST:])
        own, rating = self.progress.own_puzzles(), self._before.rating
        in_turn = puzzles_in_turn(own, self._shipped, rating, self._served, done)
        in_turn.sort(key=lambda puzzle: self.theme not in (None, puzzle.theme))
        self.puzzle = next(filter(is_playable, in_turn))
        self._served.append(self.puzzle)
        self.position, self.answer = self.puzzle.deal, self.puzzle.best
        """Where the player has come to, and the best move there."""
        self.answer_shown, self._reason = False, ""
        self._is_new = self.puzzle.key not in achieved.solved.union(tried)
        self._first_try: bool | None = None
        """Whether it was solved at the first try; None until that is known."""

    def _ask(self) -> None:
        self._judging.cancel()
        self.state, self.lines, self._said, self._rather = PuzzleState.ASKED, None, "", ""
        self.controller.script = ()
        self.controller.load(self._match())
        self.changed.emit()

    def _match(self) -> Match:
        board, own = self.position.board, self.progress.profiles.current.player
        players = self.puzzle.players or exercise_players(board.rules, board.turn, own, _OPPONENTS)
        return exercise_match("puzzle", self.position, players)

    def _task(self) -> tuple[str, str]:
        if not self.puzzle.proved:
            return tr("Find the best move."), tr(
                "Judge by the cards shown, and those not yet seen."
            )
        if self.position is self.puzzle.deal and self.position.board.out:
            return tr("Take the next place."), tr("Go out next, however the unseen cards lie.")
        if self.position is self.puzzle.deal:
            return tr("Win by force."), tr("Go out first, however the unseen cards lie.")
        return tr("✓ Now finish it."), tr("The others defend with the best cards they could hold.")

    def _praise(self) -> str:
        if self.answer_shown:
            return tr("✓ That is the way")
        if not self._first_try:
            return tr("✓ Solved in the end")
        if (run := self.progress.puzzle_record.run) == 1:
            return tr("✓ Solved. Well played!")
        text = (
            tr("★ {run} in a row: your best!")
            if self.is_best_run
            else tr("✓ Solved: {run} in a row!")
        )
        return text.format(run=run)

    def _judge(self, move: Move) -> bool:
        deal, puzzle, take = self.controller.match.deal, self.puzzle, partial(self._take, move)
        if puzzle.proved and not (move and move.mask == deal.view().mask):
            self.state = PuzzleState.JUDGING
            self._judging.start_cancellable(take, defend, deal, move, self.answer)
        elif puzzle.proved or puzzle.accepts(move):
            history = deal.board.history[len(puzzle.deal.board.history) :]
            self.position = puzzle.deal
            self._explain(history[0].play if history else move)
            self._take(move, Right(""))
            return True
        else:
            self.state = PuzzleState.JUDGING
            self._judging.start_cancellable(take, judge_move, puzzle, move)
        self.changed.emit()
        return True

    def _take(self, move: Move, judgement: Right | Wrong | Defended) -> None:
        match judgement:
            case Right(why):
                self.state, self._said = PuzzleState.RIGHT, why
                self._count(solved=True)
                if not self.answer_shown:
                    self.progress.mark_solved(self.puzzle.key)
            case Wrong(price, lines, rather):
                better, worse = (Line(each, self.controller.match.setup.players) for each in lines)
                self.state, self.lines, self._rather = PuzzleState.WRONG, (better, worse), rather
                self._said = tr("You tried: {move}. {price}").format(
                    move=move_name(move), price=price
                )
                self._count(solved=False)
            case Defended(line, answer):
                self._explaining.cancel()
                self.state, self.position, self.answer = PuzzleState.ASKED, line[-1], answer
                self._reason = ""
                self.controller.follow(line[1:])
        self.changed.emit()
        if self.state is PuzzleState.RIGHT and self._first_try:
            self.solved.emit()

    def _count(self, solved: bool) -> None:
        if self._first_try is None:
            self._first_try, puzzle = solved, self.puzzle
            rating = puzzle.rating if self._is_new else None
            self.progress.add_try(PuzzleTry(puzzle.key, solved, rating))

    def _explain(self, move: Move) -> None:
        view, self._reason = self.position.view(), ""
        self._explaining.start_cancellable(
            self._take_reason, jobs.reason, view, move, self.puzzle.players
        )

    def _take_reason(self, reason: str) -> None:
        self._reason = reason
        self.changed.emit()

    def _give_up(self, why: str) -> None:
        if self.state is PuzzleState.JUDGING:
            self._ask()
        self._said = why
        self.changed.emit()
