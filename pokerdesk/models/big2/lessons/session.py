"""Takes the player through the lessons, a step at a time."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from pokerdesk.big2.board import Move, cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.dealing import StartingPosition
from pokerdesk.big2.match import Match
from pokerdesk.big2.rules import preset
from pokerdesk.cards import Card
from pokerdesk.cards.notation import parse_cards
from pokerdesk.models.background import Worker
from pokerdesk.models.big2.lessons.lesson_texts import Lesson, lessons
from pokerdesk.models.big2.play.controller import Phase
from pokerdesk.models.big2.play.exercise import ExerciseController, exercise_match, exercise_players
from pokerdesk.models.big2.progress.progress import Progress
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr


def lesson_match(lesson: Lesson) -> Match:
    """Return `lesson` at its first step. The cards that nobody holds count as played."""
    rules, hands = preset(), [parse_cards(hand) for hand in lesson.hands]
    leader = None if any(rules.deck[0] in hand for hand in hands) else 0
    start = StartingPosition.of(rules, hands, leader)
    gone = rules.mask(rules.deck) - sum(map(rules.mask, hands))
    deal = Deal.at(replace(start, board=replace(start.board, played=gone)))
    for move in lesson.opening:
        deal = deal.play(parse_cards(move))
    return exercise_match(
        lesson.key, deal, exercise_players(deal.board.rules, 0, ("pip", "bao", "luna"))
    )


class LessonSession(QObject):
    """Begins at the first lesson that `progress` lacks, and adds each to it as it is finished."""

    changed = Signal()

    def __init__(self, progress: Progress, settings: Settings, worker: Worker) -> None:
        super().__init__()
        self._progress, self.lessons = progress, lessons()
        undone = (each for each in self.lessons if each.key not in progress.lessons_done)
        self.lesson = next(undone, self.lessons[0])
        self.step, self.correction = 0, ""
        self._moved = False
        """Whether the step's move has been made, so that the next one waits for the bots."""
        self.controller = ExerciseController(lesson_match(self.lesson), settings, worker)
        self.controller.allows = self._judge
        self.controller.changed.connect(self._follow_table)

    @property
    def finished(self) -> bool:
        """Whether the lesson has been played to its end."""
        return self.controller.match.deal.over

    @property
    def following(self) -> Lesson | None:
        """The next lesson, unless this is the last."""
        return next(iter(self.lessons[self.lessons.index(self.lesson) + 1 :]), None)

    @property
    def right_cards(self) -> frozenset[Card]:
        """The cards of the move that the step asks for."""
        return frozenset(parse_cards(self.lesson.steps[self.step].move))

    def is_done(self, lesson: Lesson) -> bool:
        """Return whether `lesson` has ever been finished."""
        return lesson.key in self._progress.lessons_done

    def explanation(self) -> tuple[str, str]:
        """Return a heading and the words for this step, or for the lesson's end."""
        if self.finished:
            return tr("✓ You won. Lesson done!"), self.lesson.summary
        heading = tr("Step {step} of {steps}").format(
            step=self.step + 1, steps=len(self.lesson.steps)
        )
        return heading, self.lesson.steps[self.step].says

    def begin(self, lesson: Lesson) -> None:
        """Start `lesson` from its first step."""
        self.lesson, self.step, self.correction, self._moved = lesson, 0, "", False
        self.controller.script = ()
        self.controller.load(lesson_match(lesson))

    def _judge(self, move: Move) -> bool:
        step = self.lesson.steps[self.step]
        self._moved = set(cards_of(move)) == self.right_cards
        self.correction = "" if self._moved else step.correction
        if self._moved:
            self.controller.script = tuple(map(parse_cards, step.replies))
        else:
            self.changed.emit()
        return self._moved

    def _follow_table(self) -> None:
        if self.finished:
            self._progress.mark_lesson_done(self.lesson.key)
        elif self._moved and self.controller.phase is Phase.PERSON:
            self.step, self._moved = self.step + 1, False
        self.changed.emit()
