"""A rating from the quality of a player's decisions, which leaves the luck of the cards out.

Each decision is charged for what it gives away beside the expert's move. The charge is bounded,
because a few costly positions would otherwise swamp the rest, and which deals hold those is luck.
Needs no NumPy.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pokerdesk.bots.ratings import rating_scale
from pokerdesk.coach.puzzles import Puzzle

EXPERT_RATING = 2000
RECENT_DEALS = 100
DEALS_UNTIL_KNOWN = 30
"""With fewer, a rating is provisional. These put the levels of the bots in their order."""

_HALF_CHARGE = 0.25
"""The cost, in points at the default stakes, that is charged a half."""
_PRIOR_CHARGE, _PRIOR_SPREAD = 0.25, 0.1875
"""What is assumed of an unknown player: their mean charge, and its spread among players."""
_DECISION_SPREAD, _DEALS_ASSUMED = 0.4, 8
"""How much one decision's charge is assumed to vary, and how many deals that is worth."""


class Mistake(NamedTuple):
    """A decision that went wrong, as a puzzle, and its cost in points at the default stakes."""

    puzzle: Puzzle
    cost: float


class RatedDeal(NamedTuple):
    """What one deal adds to a player's rating."""

    charge: float
    """The sum of `charge_for` over its decisions."""
    decisions: int


class Rating(NamedTuple):
    """A place on the scale where the expert stands at `EXPERT_RATING`."""

    value: int
    margin: int
    """Half the width of the 95% interval."""


def charge_for(cost: float) -> float:
    """Return the charge, from 0 towards 1, for a move that is `cost` points below the expert's.

    >>> [charge_for(cost) for cost in (-1, 0.25, 1, 6)]
    [0.0, 0.5, 0.8, 0.96]
    """
    return cost / (cost + _HALF_CHARGE) if cost > 0 else 0.0


def rating(deals: Sequence[RatedDeal]) -> Rating:
    """Return the rating after `deals`, the latest last.

    >>> rating([])
    Rating(value=1600, margin=588)
    """
    recent = [deal for deal in deals[-RECENT_DEALS:] if deal.decisions]
    total, decisions = sum(deal.charge for deal in recent), sum(deal.decisions for deal in recent)
    # The variance comes from whole deals, since the decisions of one are not independent.
    squares = sum((charge - made * total / decisions) ** 2 / made for charge, made in recent)
    freedom = max(len(recent) - 1, 0) + _DEALS_ASSUMED
    variance = (squares + _DEALS_ASSUMED * _DECISION_SPREAD**2) / freedom
    precision = 1 / _PRIOR_SPREAD**2 + decisions / variance
    mean = (_PRIOR_CHARGE / _PRIOR_SPREAD**2 + total / variance) / precision
    per_charge = rating_scale().per_charge
    margin = 1.96 * per_charge / precision**0.5
    return Rating(round(EXPERT_RATING - per_charge * mean), round(margin))


def known_rating(deals: Sequence[RatedDeal]) -> int | None:
    """Return the rating after `deals`; None while it is provisional."""
    return rating(deals).value if len(deals) >= DEALS_UNTIL_KNOWN else None
