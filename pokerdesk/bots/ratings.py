"""The figures of the rating scale. They are kept beside the weights that they were fitted to."""

import json
from functools import cache
from typing import NamedTuple

from pokerdesk.assets import resource


class RatingScale(NamedTuple):
    """What tests/benchmarks/rating.py measures. It ends at the expert, and omits the master."""

    weights: dict[str, str]
    """How the SHA-256 of each file of weights began when the rest was measured."""
    per_charge: int
    """How far a bot trails the expert, in rating points, over the mean charge of its decisions."""
    levels: dict[str, int]
    characters: dict[str, int]

    def nearest_level(self, rating: int) -> str:
        """Return the level whose rating is nearest to `rating`."""
        return min(self.levels, key=lambda level: abs(self.levels[level] - rating))


@cache
def rating_scale() -> RatingScale:
    """Return the scale of the shipped weights."""
    return RatingScale(**json.loads(resource("weights/ratings.json").read_bytes()))
