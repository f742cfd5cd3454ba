"""A rating from the quality of a player's decisions, which leaves the luck of the cards out.

Add up, over a deal, what each move is worth less what the expert's move is worth. On average that
sum is exactly the points by which the player trails the expert among experts, but it varies far
less than the points do. Light enough for the window to import.
"""

from collections.abc import Sequence
from statistics import variance
from typing import NamedTuple

from pokerdesk.coach.puzzles import Puzzle

EXPERT_RATING = 2000
PER_POINT = 100
"""Rating points for each point a deal, at the default stakes."""
RECENT_DEALS = 100

_PRIOR_EDGE, _PRIOR_SPREAD = -4.0, 3.0
"""What is assumed of an unknown player: their points a deal beside the expert's, and its spread."""
_DEAL_SPREAD, _DEALS_ASSUMED = 4.0, 3
"""How much one deal's figure is assumed to vary, and how many deals that assumption is worth."""


class Mistake(NamedTuple):
    """A decision that went wrong, as a puzzle, and its cost in points at the default stakes."""

    puzzle: Puzzle
    cost: float


class DealReport(NamedTuple):
    """How one seat played one deal."""

    edge: float
    """The worth of its moves less that of the expert's, in points at the default stakes."""
    mistakes: tuple[Mistake, ...]


class Rating(NamedTuple):
    """A place on the scale where the expert stands at `EXPERT_RATING`."""

    value: int
    margin: int
    """Half the width of the 95% interval."""


def rating(edges: Sequence[float]) -> Rating:
    """Return the rating after deals with these `DealReport.edge` figures, the latest last.

    >>> rating([])
    Rating(value=1600, margin=588)
    """
    recent = edges[-RECENT_DEALS:]
    squares = variance(recent) * (len(recent) - 1) if len(recent) > 1 else 0.0
    spread = (squares + _DEALS_ASSUMED * _DEAL_SPREAD**2) / (
        max(len(recent) - 1, 0) + _DEALS_ASSUMED
    )
    precision = 1 / _PRIOR_SPREAD**2 + len(recent) / spread
    edge = (_PRIOR_EDGE / _PRIOR_SPREAD**2 + sum(recent) / spread) / precision
    return Rating(round(EXPERT_RATING + PER_POINT * edge), round(1.96 * PER_POINT / precision**0.5))
