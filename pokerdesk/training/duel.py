"""Measures one policy against three of another, fast enough to compare checkpoints."""

import numpy as np

from pokerdesk.big2.rules import SEATS, preset, preset_names
from pokerdesk.bots.batch.bits import Floats
from pokerdesk.bots.batch.features import Reader
from pokerdesk.bots.network import Policy
from pokerdesk.training.tables import deal_batch

_CHUNK = 2000


def duel(hero: Policy, others: Policy, deals: int, seed: int) -> tuple[float, float]:
    """Return `hero`'s points a game over the four presets, and the 95% margin.

    Each of about `deals` deals is played from every seat, always with the best-scored move.
    """
    means = []
    for chunk in range(-(-deals // _CHUNK)):
        size = min(deals, _CHUNK)
        means.append(
            np.mean([_play(hero, others, s, size, (seed, chunk)) for s in range(SEATS)], 0)
        )
    points = np.concatenate(means)
    return float(points.mean()), float(1.96 * points.std(ddof=1) / len(points) ** 0.5)


def _play(hero: Policy, others: Policy, seat: int, deals: int, seed: tuple[int, int]) -> Floats:
    batch = deal_batch([*map(preset, preset_names())], deals, np.random.default_rng(seed))
    reader = Reader(batch)
    mine, theirs = hero.chooser(reader), others.chooser(reader)
    while batch.live.any():
        batch.step(mine if batch.turn == seat else theirs)
    points: Floats = batch.scores()[seat].astype(float)
    return points
