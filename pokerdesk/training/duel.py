"""Measures one policy against a table of another, fast enough to compare checkpoints."""

from collections.abc import Sequence

import numpy as np

from pokerdesk.big2.rules import Rules
from pokerdesk.bots.batch.bits import Floats
from pokerdesk.bots.batch.features import FeatureEncoder
from pokerdesk.bots.network import Policy
from pokerdesk.training.deals import deal_batch

_CHUNK = 2000


def duel(
    policy: Policy, others: Policy, rule_sets: Sequence[Rules], deals: int, seed: int
) -> tuple[float, float]:
    """Return `policy`'s points a game above the table's average, and the 95% margin.

    About `deals` deals are shared among `rule_sets`, which have one number of seats. Each is
    played from every seat, always with the best-scored move.
    """
    seats = range(rule_sets[0].seats)

    def play(seat: int, chunk: int) -> Floats:
        batch = deal_batch(rule_sets, min(deals, _CHUNK), np.random.default_rng([seed, chunk]))
        encoder = FeatureEncoder(batch)
        mine, theirs = policy.chooser(encoder), others.chooser(encoder)
        while batch.live.any():
            batch.step(mine if batch.turn == seat else theirs)
        scores = batch.scores()
        points: Floats = scores[seat] - scores.sum(axis=0) / len(seats)
        return points

    chunks = range(-(-deals // _CHUNK))
    points = np.concatenate([np.mean([play(s, chunk) for s in seats], axis=0) for chunk in chunks])
    return float(points.mean()), float(1.96 * points.std(ddof=1) / len(points) ** 0.5)
