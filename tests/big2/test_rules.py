import json

import pytest

from pokerdesk.big2.errors import RuleError
from pokerdesk.big2.rules import Rules, preset, preset_names
from pokerdesk.cards import show
from tests.big2.referee import PRESETS, every_key
from tests.helpers import rules_for


@pytest.mark.parametrize("seed", range(12))
def test_rules_round_trip_through_json(seed):
    rules = rules_for(seed)
    assert Rules.from_json(json.loads(json.dumps(rules.to_json()))) == rules


@pytest.mark.parametrize("seats", [{}, {"seats": 2}, {"seats": 3}])
def test_each_preset_means_what_the_referee_was_told(seats):
    assert set(preset_names()) == set(PRESETS)
    for given in ({"preset": name, **seats} for name in PRESETS):
        assert Rules.from_json(given).to_json() == every_key(given)


def test_keys_vary_a_preset():
    rules = Rules.from_json({"preset": "classic", "triples": False})
    assert (rules.suits, rules.triples, preset("classic").triples) == ("dchs", False, True)
    assert show(preset().deck[:5] + preset().deck[-1:]) == "3♣ 3♠ 3♥ 3♦ 4♣ 2♦"


def test_the_highest_multiplier_that_applies_counts():
    assert [preset().multiplier_for(cards) for cards in (9, 10, 12, 13)] == [1, 2, 2, 3]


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
        ({"seats": 5}, "seats"),
        ({"seats": 3.0}, "seats"),
        ({"seats": 2, "hand_size": 26}, "hand_size"),
        ({"scoring": "golf"}, "golf"),
        ({"last_single": False}, "last_single"),
        ({"straights": [[]]}, "straights"),
        ({"straights": [["345A2", "A2345"]]}, "twice"),
        ({"hand_size": 17}, '"seats" and "hand_size" conflict'),
        ({"seats": 3, "dragon": True}, '"dragon" and "hand_size" conflict'),
        ({"seats": 2, "multipliers": [[18, 2]]}, '"multipliers" and "hand_size" conflict'),
    ],
)
def test_bad_rules_are_refused_by_name(data, named):
    with pytest.raises(RuleError, match=named):
        Rules.from_json(data)
