"""The deals that training plays: every preset and table, and random settings of every rule."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np

from pokerdesk.big2.random_rules import random_rules
from pokerdesk.big2.rules import Rules, preset, preset_names
from pokerdesk.bots.batch.play_index import all_plays
from pokerdesk.bots.batch.simulator import Batch, Group, shuffled_hands

_ORDERINGS = 8
_LIFETIME = 400
"""Listing the plays of an order of straights and flushes is slow, so `_ORDERINGS` are in use at a
time, and one is replaced every this many batches."""
_FREE_LEADS, _PRESETS = 0.2, 0.6
_TABLES = {(4, 13): 2, (3, 17): 4, (3, 13): 1, (2, 17): 2, (2, 13): 1}
"""How many of a batch's rule sets each table gets. Hands of 17 take the longest to learn."""


def deal_batch(rule_sets: Sequence[Rules], deals: int, rng: np.random.Generator) -> Batch:
    """Return about `deals` fresh deals, shared equally among `rule_sets`."""
    each = max(deals // len(rule_sets), 1)
    free = rng.random((len(rule_sets), each)) < _FREE_LEADS
    groups = []
    for rules, anyone in zip(rule_sets, free, strict=True):
        hands = shuffled_hands(rules, rng, rng.integers(rules.seats, size=each) * anyone)
        groups.append(Group(rules, all_plays(rules), hands))
    batch = Batch(groups)
    batch.must_open_low = ~free.ravel()
    return batch


def batch_rules(seed: int, number: int) -> list[Rules]:
    """Return the rule sets of batch `number`: presets and random ones, at every table."""
    rng, rule_sets = Random(f"{seed}/{number}"), []
    for shape in Counter(_TABLES).elements():
        if rng.random() < _PRESETS:
            rule_sets.append(preset(rng.choice(preset_names())).with_seats(*shape))
        else:
            serial = number // _LIFETIME + rng.randrange(_ORDERINGS)
            listed = random_rules(Random(f"{seed}/ordering/{serial}"))
            rules = replace(random_rules(rng, shape), straights=listed.straights)
            rule_sets.append(replace(rules, flush_order=listed.flush_order))
    return rule_sets
