"""Corrects the guessed deals' figures by measured errors, which are kept with the weights."""

from collections.abc import Sequence
from math import exp

import numpy as np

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


def share_unplayed(view: View) -> float:
    """Return the share of the cards dealt that are still held in `view`."""
    return sum(view.board.counts) / view.rules.cards_dealt


def share_of_beginners(view: View, habits: Sequence[Habit]) -> float:
    """Return the share of the opponents in `view` whose `habits` are a beginner's."""
    return sum(habit.level == "beginner" for habit in habits) / (view.rules.seats - 1)


def _error_in_log_odds(view: View, habits: Sequence[Habit]) -> tuple[float, float]:
    """What the raw log odds of going out first are to be multiplied by, and then lowered by.

    The guessed deals are too kind, by an `optimism`. But the expert plays the seat on in them, and
    whoever follows the hints does better: the more so with more of the deal to come, and against
    beginners. The tells also leave the odds too long, which a `log_odds_scale` draws in.
    """
    weights = shipped_network("value") if among_experts(habits) else shipped_tells()

    def fitted(name: str, otherwise: float = 0) -> float:
        """A constant of `weights`, which may be given for each size of table."""
        value = weights.get(name, np.array(otherwise))
        return float(value[view.rules.seats] if value.ndim else value)

    gain = fitted("gain_by_hints") + fitted("gain_on_beginners") * share_of_beginners(view, habits)
    return fitted("log_odds_scale", 1), fitted("optimism") - gain * share_unplayed(view)
