"""Random rule sets, spread like the ones that people play, for training and for tests."""

from random import Random

from pokerdesk.big2.keys import KEYS
from pokerdesk.big2.rules import Rules

SHAPES = ((4, 13), (3, 17), (3, 13), (2, 17), (2, 13))
"""Every table: its seats, and the cards dealt to each."""


def random_rules(rng: Random, shape: tuple[int, int] | None = None) -> Rules:
    """Return a rule set with every key drawn from `rng`, at a table of `shape` if one is given."""
    keys = {name: key.random(rng) for name, key in KEYS.items()} | {"seats": 4, "hand_size": 13}
    return Rules.from_json(keys).with_seats(*shape or rng.choice(SHAPES))
