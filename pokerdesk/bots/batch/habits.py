"""The batched twin of `levels.choose`, without the solver: any level in any style."""

import numpy as np

from pokerdesk.big2.plays import POWER_BITS
from pokerdesk.big2.rules import TWOS
from pokerdesk.bots import styles
from pokerdesk.bots.batch.bits import Bools, Floats, Ints, argmax_of_runs, count, run_starts
from pokerdesk.bots.batch.casual import casual_scores
from pokerdesk.bots.batch.features import FeatureEncoder
from pokerdesk.bots.batch.simulator import Batch, Choices, Chooser
from pokerdesk.bots.beginner import OBVIOUS_KINDS
from pokerdesk.bots.expert import policy_for
from pokerdesk.bots.styles import Habit, Style

_OVERLOOKED, _DISLIKED, _GOES_OUT = -1e3, -1e5, 1e7
"""Added to a move's score; each outweighs those before it."""


def chooser(habit: Habit, encoder: FeatureEncoder) -> Chooser:
    """Return a player with `habit`, for the deals that `encoder` describes."""
    rng = np.random.default_rng(0)

    def choose(batch: Batch, choices: Choices) -> Ints:
        deals, lengths, moves = choices
        if habit.level == "random":
            return run_starts(lengths) + rng.integers(lengths)
        liked = _liked(habit.style, batch, choices)
        if habit.level == "beginner":
            scores = _beginner_scores(batch, choices) + _DISLIKED * ~liked
        elif habit.level == "casual":
            scores = casual_scores(batch, choices, liked) + _DISLIKED * ~liked
        else:
            position = encoder.position(batch.turn, deals)
            policy = policy_for(habit.level, batch.rule_sets[0])
            scores = policy.scores(position, encoder.moves(choices), lengths)
            if habit.style:
                first = run_starts(lengths)
                gap = np.maximum.reduceat(scores, first) - np.minimum.reduceat(scores, first)
                scores = scores + habit.style.bias * np.repeat(gap, lengths) * liked
        goes_out = moves["mask"] == np.repeat(batch.hands[batch.turn][deals], lengths)
        return argmax_of_runs(scores + _GOES_OUT * goes_out, lengths)

    return choose


def _beginner_scores(batch: Batch, choices: Choices) -> Floats:
    deals, lengths, moves = choices
    leading, mask = np.repeat(batch.holder[deals] < 0, lengths), moves["mask"]
    seen = np.isin(moves["strength"] >> POWER_BITS, OBVIOUS_KINDS) & (mask != 0)
    lead_order = 2.0 * count((mask & -mask) - 1) + (moves["size"] != 2)
    return np.where(seen, -lead_order * leading, _OVERLOOKED)


def _liked(style: Style | None, batch: Batch, choices: Choices) -> Bools:
    """Which moves of `choices` the `style` likes: all, where there is none or it likes none."""
    deals, lengths, moves = choices
    if style is None:
        return np.ones(len(moves), bool)
    held, size = count(batch.hands[:, deals]), moves["size"]
    early = np.repeat(((held == 0) | (held > styles.LATE)).all(axis=0), lengths)
    leading = np.repeat(batch.holder[deals] < 0, lengths)
    highest = np.arange(len(moves)) == np.repeat(np.cumsum(lengths) - 1, lengths)
    liked: Bools = {
        styles.LEADS_PAIRS: leading & (size == 2),
        styles.NEVER_PASSES: size > 0,
        styles.SAVES_TWOS: ~early | (moves["mask"] & TWOS == 0),
        styles.LEADS_FIVES: leading & (size == 5),
        styles.LEADS_SINGLES: leading & early & (size == 1),
        styles.ANSWERS_HIGH: ~leading & highest,
    }[style]
    liked |= ~np.repeat(np.logical_or.reduceat(liked, run_starts(lengths)), lengths)
    return liked
