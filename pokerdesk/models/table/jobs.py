"""The worker's jobs. Each imports what it needs, so that the window never waits for NumPy."""

from collections.abc import Sequence

from pokerdesk.big2.board import Move
from pokerdesk.big2.view import View
from pokerdesk.coach.figures import Advice
from pokerdesk.coach.grades import GradedMove


def warm_up() -> None:
    """Load the expert ahead of its first move or hint."""
    from pokerdesk.bots.expert import policy_for

    policy_for("expert")


def advice(view: View) -> list[Advice]:
    """Return the coach's advice on the serious moves of `view`, best first."""
    from pokerdesk.coach.advice import advise

    return advise(view)


def win_chances(views: Sequence[View]) -> list[float]:
    """Return the chance of winning in each of `views`."""
    from pokerdesk.coach.analysis import win_chance

    return [win_chance(view) for view in views]


def verdict(view: View, move: Move) -> GradedMove:
    """Return the coach's verdict on `move` in `view`."""
    from pokerdesk.coach.grading import judge

    return judge(view, move)
