import json
from functools import cache
from itertools import islice

import pytest

from pokerdesk.big2.match import Player
from pokerdesk.big2.rules import preset
from pokerdesk.bots.characters import CHARACTERS, choose_for
from pokerdesk.bots.endgame import Endgame
from pokerdesk.bots.expert import load_policy, moves_by_preference
from pokerdesk.bots.levels import choose
from pokerdesk.bots.network import Policy
from pokerdesk.cli.main import main
from tests.benchmarks.characters import offers_choice, shares
from tests.helpers import played_out, position


@cache
def views_of(seed):
    return [at.view() for at in played_out(seed, "casual", preset()).moments() if not at.over]


def choices_for(key, count):
    views = (view for seed in range(1000) for view in views_of(seed))
    return list(islice((view for view in views if offers_choice(key, view)), count))


@pytest.mark.parametrize(("key", "share"), [("bao", 1), ("kiko", 0), ("luna", 0)])
def test_a_habit_that_is_claimed_always_holds_always_unlike_the_plain_level(key, share):
    own, plain = shares(key, choices_for(key, 80))
    assert own == share
    assert abs(own - plain) > 0.05


def test_pip_answers_with_the_lowest_and_ming_as_the_expert():
    assert shares("pip", choices_for("pip", 80))[0] == 1
    assert shares("ming", choices_for("ming", 30))[0] == 1


def test_mago_leads_five_unless_he_sees_a_sure_win():
    views = choices_for("mago", 40)
    for view in views:
        move = choose_for(CHARACTERS["mago"].player, view)
        assert len(move.cards) == 5 or move in Endgame(view).winning_moves([move])
    own, plain = shares("mago", views)
    assert own > plain


@pytest.mark.parametrize("key", ["tala", "sol"])
def test_a_liking_shows_clearly_more_often_than_in_the_plain_level(key):
    own, plain = shares(key, choices_for(key, 60))
    assert own >= plain + 0.1


def test_a_style_does_not_depend_on_the_scale_of_the_scores():
    policy, style = load_policy("expert"), CHARACTERS["sol"].style
    louder = Policy({k: v * 64 if "query" in k else v for k, v in policy.weights.items()})
    for view in choices_for("sol", 20):
        assert moves_by_preference(view, louder, style) == moves_by_preference(view, policy, style)


@pytest.mark.parametrize("key", CHARACTERS)
def test_a_character_moves_legally_under_any_rules_and_goes_out_when_it_can(key, quick_search):
    bot = CHARACTERS[key].player
    for seed in (2, 8, 11):
        for moment in list(played_out(seed).moments())[:-1:6]:
            assert choose_for(bot, moment.view()) in moment.view().legal
    view = position("9c 9s 9h", "Ac As", "Kc Ks").view()
    assert choose_for(bot, view).mask == view.mask


@pytest.mark.parametrize("character", ["from a later release", "ming"])
def test_an_unknown_or_mismatched_character_plays_as_its_level(character):
    for view in views_of(1):
        assert choose_for(Player("Bo", "casual", character), view) == choose("casual", view)


def test_the_arena_takes_characters_in_either_place(capsys):
    points = []
    for bots in (("casual", "beginner"), ("luna", "beginner"), ("casual", "bao")):
        assert main(["arena", *bots, "--deals", "3", "--json"]) == 0
        result = json.loads(capsys.readouterr().out)
        assert (result["level"], result["against"]) == bots
        points.append(result["points"])
    assert len(set(points)) == 3
