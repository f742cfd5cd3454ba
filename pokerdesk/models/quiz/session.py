"""The quiz as the window sees it: the question in view, its explanation, and the summary."""

import math
from random import Random

from PySide6.QtCore import QObject, Signal

from pokerdesk.poker.category import Category
from pokerdesk.poker.examples import example
from pokerdesk.poker.game import Game
from pokerdesk.poker.games import FIVE_CARDS, HOLDEM, OMAHA, THREE_CARDS
from pokerdesk.poker.hand import Hand
from pokerdesk.poker.quiz import (
    RIGHT_TO_CLEAR,
    Choice,
    QuizQuestion,
    QuizRound,
    after_answer,
    traps_of,
)
from pokerdesk.poker.quiz_patterns import PATTERNS
from pokerdesk.poker.quiz_topics import QuizTopic
from pokerdesk.storage.settings import Settings
from pokerdesk.text import ngettext, pgettext, tr

_STREAK = 3
"""The fewest right answers in a row that are worth a mention."""


class QuizSession(QObject):
    """Runs one round after another, and keeps what was missed in `settings`."""

    asked = Signal()
    answered = Signal()
    finished = Signal()
    """The round is over."""
    game: Game = FIVE_CARDS
    """The one that the player has chosen, whose traps each new round asks about."""

    def __init__(self, settings: Settings, rng: Random, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings, self._rng = settings, rng
        self.new_round()

    @property
    def question(self) -> QuizQuestion:
        """The question in view, or the last once the round is over."""
        return self.round.questions[self.number]

    @property
    def is_answered(self) -> bool:
        """Whether the question in view has had its answer."""
        return len(self.round.given) > self.number

    @property
    def is_last(self) -> bool:
        """Whether no question follows the one in view."""
        return self.number + 1 == len(self.round.questions)

    def new_round(self) -> None:
        """Begin a round, and ask its first question."""
        self.round = QuizRound(list(self._missed()), self._rng, self.game)
        self.number, self.is_over = 0, False
        self.asked.emit()

    def answer(self, choice: Choice) -> None:
        """Answer the question in view, unless that has been done."""
        if not self.is_answered:
            right = self.round.answer(choice)
            pattern = self.question.pattern
            self._settings.update(
                "quiz_missed", lambda stored: after_answer(_counts(stored), pattern, right)
            )
            self.answered.emit()

    def advance(self) -> None:
        """Go on from an answer to the next question or the summary, and from that to a round."""
        if self.is_over:
            self.new_round()
        elif self.is_answered and self.is_last:
            self.is_over = True
            self.finished.emit()
        elif self.is_answered:
            self.number += 1
            self.asked.emit()

    def prompt(self) -> str:
        """Return what the question in view asks."""
        question = self.question
        naming = len(question.hands) == 1
        if question.game.has_wild_cards:
            return tr("With twos wild, which hand wins?")
        if question.game not in (HOLDEM, OMAHA, THREE_CARDS):
            return tr("In {game}, who wins?").format(game=question.game.title())
        if question.game.must_use:
            return tr("In Omaha, what is your hand?") if naming else tr("In Omaha, who wins?")
        if question.board:
            return tr("In Hold'em, what is your hand?") if naming else tr("In Hold'em, who wins?")
        if len(question.holes[0]) == 3:
            return tr("With three cards each, which hand wins?")
        if naming:
            return tr("What is this hand?")
        is_unusual = bool(traps_of(self.game))
        return tr("In ordinary poker, which hand wins?") if is_unusual else tr("Which hand wins?")

    def reaction(self) -> str:
        """Return a word on the latest answer."""
        marks = self.round.marks
        streak = [*reversed(marks), False].index(False)
        if not streak:
            return tr("Not quite.")
        if self.question.again:
            return tr("Right this time!")
        if streak < _STREAK:
            return pgettext("quiz answer", "Right!")
        text = ngettext(
            "Right! That is {count} in a row.", "Right! That is {count} in a row.", streak
        )
        return text.format(count=streak)

    def explanation(self) -> str:
        """Return the answer to the question in view, with the evaluator's reason."""
        hands = self.question.hands
        if len(hands) == 1:
            return tr("The cards make {hand}.").format(hand=hands[0].category.phrase)
        return self.question.comparison.sentence([choice_label(0), choice_label(1)])

    def score(self) -> str:
        """Return how many answers of the round were right."""
        marks = self.round.marks
        return tr("{right} of {all} right").format(right=sum(marks), all=len(marks))

    def praise(self) -> str:
        """Return a kind word on the round."""
        marks = self.round.marks
        if all(marks):
            return tr("A perfect round. You could settle any argument at the table.")
        if marks.count(False) <= 2:
            return tr("Nicely played. There is only a little left to learn.")
        if 2 * sum(marks) >= len(marks):
            return tr("You are getting there. These hands trip up old players too.")
        return tr("These are the tricky ones, and each round makes them easier.")

    def award(self) -> Hand:
        """Return a hand that is as good as the round was: a royal flush for a perfect one."""
        marks, order = self.round.marks, FIVE_CARDS.ladder[:-1]
        category = order[math.ceil(marks.count(False) / len(marks) * (len(order) - 1))]
        return FIVE_CARDS.best_hand(example(category, FIVE_CARDS, self._rng) or ())

    def to_practise(self) -> list[QuizTopic]:
        """Return the topics of the round that will come back in a later one."""
        missed = self._missed()
        patterns = (q.pattern for q in self.round.questions if q.pattern in missed)
        return list(dict.fromkeys(PATTERNS[key].topic for key in patterns))

    def _missed(self) -> dict[str, int]:
        return _counts(self._settings.quiz_missed)


def choice_label(choice: Choice, is_hi_lo: bool = False) -> str:
    """Return what `choice` is called: a hand's name, "Hand A", "Hand B", "Tie" or "Split pot"."""
    if isinstance(choice, Category):
        return choice.listed
    if choice is None:
        return pgettext("quiz answer", "Split pot") if is_hi_lo else pgettext("quiz answer", "Tie")
    return tr("Hand {letter}").format(letter="AB"[choice])


def _counts(stored: dict[str, object]) -> dict[str, int]:
    """Return the right answers that each pattern still needs, from the `stored` setting."""
    counts = {key: owed for key, owed in stored.items() if isinstance(owed, int) and owed > 0}
    return {key: min(owed, RIGHT_TO_CLEAR) for key, owed in counts.items()}
