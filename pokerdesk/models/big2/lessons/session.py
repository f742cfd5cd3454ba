"""Takes the player through the lessons, a step at a time."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from pokerdesk.big2.board import Move, cards_of
from pokerdesk.big2.match import Match, Player
from pokerdesk.cards import Card
from pokerdesk.cards.notation import parse_cards
from pokerdesk.models.background import Worker
from pokerdesk.models.big2.lessons.course import lessons
from pokerdesk.models.big2.lessons.lesson import Example, Lesson, Step
from pokerdesk.models.big2.play.controller import Phase
from pokerdesk.models.big2.play.exercise import ExerciseController, exercise_match, exercise_players
from pokerdesk.models.big2.progress.progress import Progress
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr


class Speech(NamedTuple):
    """What the `teacher` says, with which face, and the `cards` and `seats` pointed at."""

    teacher: Player
    heading: str
    words: str
    mood: str = "calm"
    cards: frozenset[Card] = frozenset()
    seats: tuple[int, ...] = ()


class LessonSession(QObject):
    """Begins at the first lesson that `progress` lacks, and adds each to it as it is finished."""

    changed = Signal()

    def __init__(self, progress: Progress, settings: Settings, worker: Worker) -> None:
        super().__init__()
        self._progress, self.lessons = progress, lessons()
        self.lesson = self._first_undone()
        self._example_number = self._step_number = 0
        self._strayed = False
        """Whether another move than the step's has been tried."""
        self._moved = False
        """Whether the step's move has been made, so that the next one waits for the bots."""
        self.controller = ExerciseController(self._match(), settings, worker)
        self.controller.allows = self._judge
        self.controller.changed.connect(self._follow_table)

    @property
    def example(self) -> Example:
        """The example on the table."""
        return self.lesson.examples[self._example_number]

    @property
    def step(self) -> Step:
        """The step that the example has come to."""
        return self.example.steps[self._step_number]

    @property
    def is_played_out(self) -> bool:
        """Whether the example has been played to its end."""
        return self.controller.match.deal.over

    @property
    def is_finished(self) -> bool:
        """Whether the lesson's last example has been played to its end."""
        return self.is_played_out and self.example is self.lesson.examples[-1]

    @property
    def following(self) -> Lesson | None:
        """The next lesson, unless this is the last."""
        return next(iter(self.lessons[self.lessons.index(self.lesson) + 1 :]), None)

    @property
    def right_cards(self) -> frozenset[Card]:
        """The cards of a move that the step takes; none once it is made."""
        hand = self.controller.match.deal.hand(0)
        held = (move for move in self.step.moves if move.issubset(hand) and not self._moved)
        return next(held, frozenset())

    def is_done(self, lesson: Lesson) -> bool:
        """Return whether `lesson` has ever been finished."""
        return lesson.key in self._progress.lessons_done

    def speech(self) -> Speech:
        """Return what the teacher says now. Only a step that shows its move points at it."""
        teacher, step, examples = self.lesson.teacher, self.step, self.lesson.examples
        if self.is_played_out:
            heading = tr("✓ Lesson done!") if self.is_finished else tr("✓ Well played!")
            return Speech(teacher, heading, self.example.summary, "happy")
        earlier = sum(len(each.steps) for each in examples[: self._example_number])
        heading = tr("Step {step} of {steps}").format(
            step=earlier + self._step_number + 1, steps=sum(len(each.steps) for each in examples)
        )
        if self._moved:
            return Speech(teacher, heading, step.says, "happy")
        cards = frozenset(parse_cards(step.cards))
        if not step.correction:
            heading = tr("Allowed, but try my move") if self._strayed else heading
            return Speech(teacher, heading, step.says, "calm", cards | self.right_cards, step.seats)
        if self._strayed:
            heading, cards = tr("There is a better move"), cards.union(parse_cards(step.clue))
            return Speech(teacher, heading, step.correction, "surprised", cards, step.seats)
        return Speech(teacher, heading, step.says, "calm", cards, step.seats)

    def begin(self, lesson: Lesson, example: int = 0) -> None:
        """Start `lesson` at the first step of its `example`."""
        self.lesson, self._example_number, self._step_number = lesson, example, 0
        self._strayed = self._moved = False
        self.controller.script = ()
        self.controller.load(self._match())

    def go_on(self) -> bool:
        """Begin the next example, or else the next lesson; return whether there was one."""
        if self.example is not self.lesson.examples[-1]:
            self.begin(self.lesson, self._example_number + 1)
        elif following := self.following:
            self.begin(following)
        else:
            return False
        return True

    def _first_undone(self) -> Lesson:
        """Someone who has finished an advanced lesson is not sent back to the beginners'."""
        is_advanced = any(each.is_advanced and self.is_done(each) for each in self.lessons)
        suitable = [each for each in self.lessons if each.is_advanced or not is_advanced]
        return next((each for each in suitable if not self.is_done(each)), suitable[0])

    def _match(self) -> Match:
        deal = self.example.deal()
        player = self._progress.profiles.current.player
        players = exercise_players(deal.board.rules, 0, player, self.lesson.opponents)
        return exercise_match(f"{self.lesson.key} {self._example_number}", deal, players)

    def _judge(self, move: Move) -> bool:
        self._moved = frozenset(cards_of(move)) in self.step.moves
        self._strayed = not self._moved
        if self._moved:
            self.controller.script = tuple(map(parse_cards, self.step.replies))
        else:
            self.changed.emit()
        return self._moved

    def _follow_table(self) -> None:
        if self.is_finished:
            self._progress.mark_lesson_done(self.lesson.key)
        elif self._moved and self.controller.phase is Phase.PERSON:
            self._step_number, self._moved = self._step_number + 1, False
        self.changed.emit()
