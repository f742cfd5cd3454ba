import json

import pytest

from pokerdesk.big2.errors import RuleError
from pokerdesk.big2.rules import Rules, preset
from pokerdesk.cards import show
from tests.helpers import rules_for


@pytest.mark.parametrize("seed", range(12))
def test_rules_round_trip_through_json(seed):
    rules = rules_for(seed)
    assert Rules.from_json(json.loads(json.dumps(rules.to_json()))) == rules


def test_keys_vary_a_preset():
    rules = Rules.from_json({"preset": "classic", "triples": False})
    assert (rules.suits, rules.triples, preset("classic").triples) == ("dchs", False, True)
    assert show(preset().deck[:5] + preset().deck[-1:]) == "3♣ 3♠ 3♥ 3♦ 4♣ 2♦"


def test_the_highest_multiplier_that_applies_counts():
    assert [preset().factor(cards) for cards in (9, 10, 12, 13)] == [1, 2, 2, 3]


@pytest.mark.parametrize(
    ("data", "named"),
    [
        ([], "must be an object"),
        ({"preset": "dutch"}, "dutch"),
        ({"preset": []}, "preset"),
        ({"jokers": True}, "jokers"),
        ({"triples": 1}, "triples"),
        ({"suits": "cchd"}, "cchd"),
        ({"straights": ["3579J"]}, "3579J"),
        ({"straights": ["A2345", "345A2"]}, "twice"),
        ({"flush_order": "colour"}, "colour"),
        ({"multipliers": [[14, 2]]}, r"\[14, 2\]"),
        ({"multipliers": [[10, True]]}, "multipliers"),
    ],
)
def test_bad_rules_are_refused_by_name(data, named):
    with pytest.raises(RuleError, match=named):
        Rules.from_json(data)
