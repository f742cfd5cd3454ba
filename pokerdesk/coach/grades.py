"""A graded decision, and which turns of a deal get one. Light enough for the window to import."""

from enum import IntEnum
from typing import NamedTuple

from pokerdesk.big2.board import Move
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.view import View
from pokerdesk.text import tr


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


def decisions(deal: Deal, seat: int) -> dict[int, tuple[View, Move]]:
    """Return, by turn number, each view in which `seat` had a real choice, and its move."""
    moments = zip(deal.moments(), deal.board.history, strict=False)
    views = {n: (at.view(), turn.play) for n, (at, turn) in enumerate(moments) if turn.seat == seat}
    return {number: pair for number, pair in views.items() if len(pair[0].legal) > 1}
