from dataclasses import replace

import pytest

from pokerdesk.big2.explain import example_plays, explain, preview, summary
from pokerdesk.big2.key_types import Switch
from pokerdesk.big2.keys import KEYS
from pokerdesk.big2.plays import Kind, allows
from tests.big2.referee import Judge
from tests.helpers import house, rules_for


def codes(figure):
    return frozenset(card.code for card in figure.cards)


def results(explanation):
    return " ".join(figure.lines[-1].figure for figure in explanation.figures if figure.lines)


@pytest.mark.parametrize("seed", range(25))
def test_every_key_is_illustrated_and_the_examples_are_true_of_the_rules(seed):
    rules = rules_for(seed)
    judge = Judge(rules.to_json())
    assert [play.kind for play in example_plays(rules)] == [k for k in Kind if allows(rules, k)]
    for name, key in KEYS.items():
        assert any(figure.cards for figure in preview(name, rules).figures), name
        figures = explain(name, rules).figures
        assert bool(figures) is not (isinstance(key, Switch) and not getattr(rules, name))
        if key.matters(rules) and len(figures) == 3 and not figures[1].cards:
            play, on = codes(figures[0]), codes(figures[2])
            beats = bool(judge.value(play) and judge.value(on) and judge.beats(play, on))
            assert figures[1].caption == ("beats" if beats else "cannot answer"), name
            assert not play & on


@pytest.mark.parametrize(
    ("keys", "points"),
    [
        ({}, "+33 −3 −22 −8"),
        ({"scoring": "settle"}, "+33 +21 −55 +1"),
        ({"scoring": "penalties"}, "0 −3 −22 −8"),
        ({"scoring": "winner-only"}, "+4 0 0 0"),
        ({"scoring": "places"}, "+5 +3 0 +1"),
        ({"scoring": "places", "seats": 3}, "+3 +1 0"),
        ({"seats": 2, "multipliers": [[2, 5]]}, "+15 −15"),
    ],
)
def test_the_worked_example_of_a_scoring_follows_the_rules(keys, points):
    assert results(explain("scoring", house(**keys))) == points


@pytest.mark.parametrize("scoring", ["settle", "places"])
def test_a_doubling_is_previewed_at_work_whatever_the_scoring(scoring):
    keys = "multipliers", "twos_double", "bombs_double", "finish_doubles"
    shown = [results(preview(key, house(scoring=scoring))) for key in keys]
    assert shown == ["−20", "−12", "−10", "−6"]


def test_the_summary_names_only_the_changes_that_matter():
    rules = house(seats=2, scoring="winner-only", pass_locks=True, twos_double=True)
    assert summary(rules).endswith("Differs from Puso-Dos in: How points are won.")
    assert "Twos double" in summary(replace(rules, exchange=True))
