import pytest

from pokerdesk.bots.characters import bot_called
from pokerdesk.bots.search.estimate import Estimate
from pokerdesk.coach.analysis import analyse, habits_at
from pokerdesk.coach.calibration import calibrated
from tests.helpers import position

VIEW = position("4c 7c Kd", "9h 9c Ah 3d", "5d 6d 2d Qs", "5h 8h Js Ks").view()


def table(*names):
    return [*map(bot_called, ("ming", *names))]


def stated(chance, *names):
    return calibrated(VIEW, habits_at(VIEW, table(*names)), Estimate(chance, 0)).mean


def test_a_chance_is_raised_for_each_beginner_and_lowered_among_experts():
    assert stated(0.5, "ming", "sol", "ming") < stated(0.5, "kiko", "luna", "mago") == 0.5
    assert 0.5 < stated(0.5, "pip", "luna", "mago") < stated(0.5, "pip", "bao", "luna") < 0.65
    assert [stated(sure, "pip", "bao", "luna") for sure in (0, 1)] == [0, 1]


def test_against_beginners_long_odds_are_drawn_in_from_both_ends():
    assert stated(0.02, "pip", "bao", "luna") > 0.06
    assert stated(0.98, "pip", "bao", "luna") < 0.98 == stated(0.98, "kiko", "luna", "mago")


def test_the_added_wins_add_the_same_points_to_every_move_that_can_win():
    analysis = analyse(VIEW, table("pip", "bao", "luna"))
    added = [c.points.mean - analysis.search.points(c.move).mean for c in analysis.candidates]
    assert added[0] > 0
    assert added == pytest.approx([added[0] * bool(c.win.mean) for c in analysis.candidates])
