"""The deals that training plays: every preset, and random settings of every rule."""

from dataclasses import replace
from random import Random

import numpy as np

from pokerdesk.big2.rules import SEATS, Rules, preset, preset_names
from pokerdesk.big2.variety import random_rules
from pokerdesk.bots.batch.simulator import Batch, Group, shuffled_hands
from pokerdesk.bots.batch.table import whole_table

_RANDOM_SETS = 24
_LIFETIME = 10
"""Listing a rule set's plays is slow, so one random set is replaced every this many rounds."""
_FREE_LEADS = 0.2


def deal_batch(rules: list[Rules], deals: int, rng: np.random.Generator) -> Batch:
    """Return about `deals` fresh deals, shared equally among `rules`."""
    each = max(deals // len(rules), 1)
    groups = []
    for rule_set in rules:
        hands = shuffled_hands(rng, each)
        turned = rng.integers(SEATS, size=each) * (rng.random(each) < _FREE_LEADS)
        order = (np.arange(SEATS)[:, None] + turned) % SEATS
        groups.append(Group(rule_set, whole_table(rule_set), np.take_along_axis(hands, order, 0)))
    batch = Batch(groups)
    batch.open_low = batch.hands[0] & 1 == 1
    return batch


def round_rules(seed: int, number: int) -> list[Rules]:
    """Return the rule sets of round `number`: a quarter presets, the rest random."""
    rules = [preset(name) for name in preset_names()] * 2
    first = number // _LIFETIME
    for serial in range(first, first + _RANDOM_SETS):
        fresh = random_rules(Random(f"{seed}/{number}/{serial}"))
        rules.append(
            replace(
                random_rules(Random(f"{seed}/{serial}")),
                pass_locks=fresh.pass_locks,
                must_block=fresh.must_block,
                multipliers=fresh.multipliers,
                twos_double=fresh.twos_double,
            )
        )
    return rules
