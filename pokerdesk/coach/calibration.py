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
    odds_against = exp(_excess_log_odds(view, habits))
    return Estimate(win.mean / (win.mean + (1 - win.mean) * odds_against), win.noise)


def points_for_added_wins(
    view: View, habits: Sequence[Habit], win: Estimate, played: Outcomes
) -> float:
    """Return the worth, in the deals `played`, of the wins that `calibrated` adds to `win`."""
    won, more = played.wins >= 0.5, calibrated(view, habits, win).mean - win.mean
    if more <= 0 or won.all() or not won.any():
        return 0.0
    return more * float(played.points[won].mean() - played.points[~won].mean())


def _excess_log_odds(view: View, habits: Sequence[Habit]) -> float:
    """How much too high the raw log odds of going out first run.

    Among experts, the value network has an `optimism` for each opponent. For each beginner there
    is a `pessimism`, by the table's size: the expert plays the seat on in the guessed deals, but
    whoever follows the hints goes on finding better moves than that.
    """
    if among_experts(habits):
        return float(shipped_network("value").get("optimism", 0)) * len(view.opponent_counts)
    beginners = sum(habit.level == "beginner" for habit in habits)
    by_seats = shipped_tells().get("pessimism")
    return 0.0 if by_seats is None else -beginners * float(by_seats[view.rules.seats])
