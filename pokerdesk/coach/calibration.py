"""Corrects the guessed deals' figures by measured errors, which are kept with the weights."""

from collections.abc import Sequence
from math import exp

from pokerdesk.big2.view import View
from pokerdesk.bots.search.estimate import Estimate
from pokerdesk.bots.search.networks import shipped_network
from pokerdesk.bots.search.rollouts import Outcomes, among_experts
from pokerdesk.bots.search.tells import shipped_tells
from pokerdesk.bots.styles import Habit


def calibrated(view: View, habits: Sequence[Habit], win: Estimate) -> Estimate:
    """Return the chance `win` in `view`, corrected for a table of those `habits`."""
    scale, excess = _error_in_log_odds(view, habits)
    wins, losses = win.mean**scale, (1 - win.mean) ** scale
    return Estimate(wins / (wins + losses * exp(excess)), win.noise)


def points_for_added_wins(
    view: View, habits: Sequence[Habit], win: Estimate, played: Outcomes
) -> float:
    """Return the worth, in the deals `played`, of the wins that `calibrated` adds to `win`."""
    won, more = played.wins >= 0.5, calibrated(view, habits, win).mean - win.mean
    if more <= 0 or won.all() or not won.any():
        return 0.0
    return more * float(played.points[won].mean() - played.points[~won].mean())


def _error_in_log_odds(view: View, habits: Sequence[Habit]) -> tuple[float, float]:
    """What the raw log odds of going out first are to be multiplied by, and then lowered by.

    Among experts, the value network has an `optimism` for each opponent. Beginners bring a
    `pessimism` each and a `log_odds_scale`, by the table's size: the expert plays the seat on in
    the guessed deals, but whoever follows the hints finds better moves, most of all when behind.
    """
    if among_experts(habits):
        return 1, float(shipped_network("value").get("optimism", 0)) * len(view.opponent_counts)
    beginners, tells = sum(habit.level == "beginner" for habit in habits), shipped_tells()
    if not beginners or "pessimism" not in tells:
        return 1, 0
    scale, pessimism = (tells[name][view.rules.seats] for name in ("log_odds_scale", "pessimism"))
    return float(scale), -beginners * float(pessimism)
