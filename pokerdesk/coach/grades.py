"""A graded decision, and which turns of a deal get one. Needs no NumPy."""

from enum import IntEnum
from typing import NamedTuple

from pokerdesk.big2.board import Move
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.view import View
from pokerdesk.big2.words import play_name
from pokerdesk.cards import show
from pokerdesk.coach.themes import Theme
from pokerdesk.text import pgettext, tr

MISTAKE, BLUNDER = 2.0, 4.0
"""The points that a move must cost to earn each grade, at the default stakes; other scoring
scales them. Winning a deal is worth some 20 points more than losing it, so two are a tenth."""


class Grade(IntEnum):
    """How good a decision was; higher is worse."""

    BEST = 0
    FINE = 1
    MISTAKE = 2
    BLUNDER = 3

    @property
    def word(self) -> str:
        """The grade as people read it."""
        return (tr("Best"), tr("Fine"), tr("Mistake"), tr("Blunder"))[self]

    @property
    def mark(self) -> str:
        """The grade as a sign, so that it is never told by colour alone."""
        return ("★", "✓", "?", "??")[self]


class GradedMove(NamedTuple):
    """The coach's judgement of one move."""

    grade: Grade
    cost: float = 0.0
    """The points that it gave away, on average, compared with `better`."""
    noise: float = 0.0
    """Twice the standard error of `cost`."""
    better: Move = None
    """Meaningful unless the grade is best."""
    why: str = ""
    """What speaks for the move if it is best, and otherwise for the better one."""
    theme: Theme | None = None
    """The skill that the move lacked, unless the grade is best."""

    @property
    def cost_sentence(self) -> str:
        """What the move cost, in a sentence that does not give the better one away."""
        if self.cost > self.noise:
            text = tr("It cost about {cost:.1f} points (± {noise:.1f}).")
            if not round(self.noise, 1):
                text = tr("It cost about {cost:.1f} points.")
            return text.format(cost=self.cost, noise=self.noise)
        if self.grade >= Grade.MISTAKE:
            won = self.theme is Theme.FORCED_WIN
            return tr("It risked a deal that was won.") if won else tr("It could let someone out.")
        return tr("Any cost is within the margin of error.")


def move_name(move: Move) -> str:
    """Return `move` as it stands after a colon, with its cards where its name leaves a doubt."""
    if move is None:
        return pgettext("the name of a move", "pass")
    return f"{play_name(move)} ({show(move.cards)})" if len(move.cards) > 1 else play_name(move)


def decisions(deal: Deal, seat: int) -> dict[int, tuple[View, Move]]:
    """Return, by turn number, each view in which `seat` had several moves, and the one made."""
    moments = deal.moments_with_turns()
    views = {n: (at.view(), turn.play) for n, (at, turn) in enumerate(moments) if turn.seat == seat}
    return {number: pair for number, pair in views.items() if len(pair[0].legal) > 1}
