import pytest

from pokerdesk.big2.deal import Deal
from pokerdesk.big2.rules import preset
from pokerdesk.bots.characters import bot_called
from pokerdesk.bots.search.estimate import Estimate
from pokerdesk.coach.analysis import analyse, habits_at
from pokerdesk.coach.calibration import calibrated
from tests.helpers import position

FIRST_TURN = Deal.numbered(preset(), 1).view()
LATE_TURN = position("4c 7c Kd", "9h 9c Ah 3d", "5d 6d 2d Qs", "5h 8h Js Ks").view()


def table(*names):
    return [*map(bot_called, ("ming", *names))]


def stated(chance, *names, view=FIRST_TURN):
    return calibrated(view, habits_at(view, table(*names)), Estimate(chance, 0)).mean


def test_a_chance_is_raised_for_each_beginner():
    assert stated(0.5, "ming", "sol", "ming") == pytest.approx(stated(0.5, "kiko", "luna", "mago"))
    assert 0.5 < stated(0.5, "kiko", "luna", "mago") < stated(0.5, "pip", "luna", "mago")
    assert stated(0.5, "pip", "luna", "mago") < stated(0.5, "pip", "bao", "luna") < 0.7
    assert [stated(sure, "pip", "bao", "luna") for sure in (0, 1)] == [0, 1]


@pytest.mark.parametrize("names", [("pip", "bao", "luna"), ("ming",) * 3])
def test_late_in_a_deal_the_hints_have_little_left_to_gain_and_the_chance_is_lowered(names):
    assert 0.4 < stated(0.5, *names, view=LATE_TURN) < 0.5 < 0.52 < stated(0.5, *names)


def test_long_odds_are_drawn_in_from_both_ends_except_among_experts():
    assert stated(0.02, "kiko", "luna", "mago") > 0.05 > 0.025 > stated(0.02, *["ming"] * 3)
    assert stated(0.98, "kiko", "luna", "mago") < 0.96 < 0.98 < stated(0.98, *["ming"] * 3)


def test_the_added_wins_add_the_same_points_to_every_move_that_can_win():
    analysis = analyse(FIRST_TURN, table("pip", "bao", "luna"))
    added = [c.points.mean - analysis.search.points(c.move).mean for c in analysis.candidates]
    assert added[0] > 0
    assert added == pytest.approx([added[0] * bool(c.win.mean) for c in analysis.candidates])
