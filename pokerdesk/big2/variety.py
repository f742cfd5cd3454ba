"""Random rule sets, spread like the ones that people play, for training and for tests."""

from random import Random
from typing import Any

from pokerdesk.big2.rules import FLUSH_ORDERS, RUNS, Rules, preset, preset_names

_CHANCE_OF_TRUE = {
    "flushes": 0.88,
    "triples": 0.72,
    "quads_with_kicker": 0.68,
    "four_card_plays": 0.35,
    "match_type": 0.12,
    "bombs": 0.18,
    "pass_locks": 0.2,
    "must_block": 0.2,
    "winner_leads": 0.25,
    "twos_double": 0.15,
}
_PLAIN_RUNS = list(RUNS[:8])


def random_rules(rng: Random) -> Rules:
    """Return a rule set with every key drawn from `rng`."""
    keys: dict[str, Any] = {key: rng.random() < chance for key, chance in _CHANCE_OF_TRUE.items()}
    keys["suits"] = "".join(rng.sample("cdhs", 4))
    keys["flush_order"] = rng.choice(FLUSH_ORDERS)
    keys["straights"] = _random_straights(rng)
    keys["multipliers"] = rng.choices(
        [
            [],
            [[10, 2], [13, 3]],
            [[8, 2], [10, 3], [13, 4]],
            [[rng.randint(5, 13), rng.randint(2, 4)]],
        ],
        weights=[35, 40, 10, 15],
    )[0]
    return Rules.from_json(keys)


def _random_straights(rng: Random) -> list[str]:
    style = rng.random()
    if style < 0.25:
        return _PLAIN_RUNS
    if style < 0.5:
        return list(preset().straights)
    if style < 0.75:
        return list(preset(rng.choice(preset_names())).straights)
    if style < 0.77:
        return sorted(rng.sample(RUNS, rng.randint(0, 6)), key=RUNS.index)
    runs = list(_PLAIN_RUNS)
    for spellings in (["JQKA2"], ["QKA23"], ["KA234"], ["A2345", "345A2"], ["23456", "34562"]):
        if rng.random() < 0.5:
            runs.insert(rng.choice([0, len(runs)]), rng.choice(spellings))
    return runs
