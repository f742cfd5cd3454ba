from datetime import date, timedelta
from itertools import product

from pokerdesk.big2.deal import Deal
from pokerdesk.big2.fair_deals import fewest_plays
from pokerdesk.big2.rules import preset, preset_names
from pokerdesk.cards.notation import parse_cards
from pokerdesk.coach.tour import TABLES, is_open
from pokerdesk.models.big2.daily.todays_deal import daily_setup, day_of
from pokerdesk.models.big2.tour.rewards import REWARDS
from pokerdesk.storage.settings import TOUR_LOOKS


def test_each_goal_gives_a_star_and_help_limits_them():
    kitchen, *_, final = TABLES
    assert [kitchen.stars(gap) for gap in (-21, -20, -9, -8, -1, 0, 99)] == [0, 1, 1, 2, 2, 3, 3]
    stars = [table.stars(gap, True) for table, gap in product((kitchen, final), (-21, 99))]
    assert stars == [0, 1, 0, 0]


def test_tables_open_one_by_one_and_par_wins_each():
    for won, table in enumerate(TABLES):
        stars = {each.id: 1 for each in TABLES[:won]}
        assert [each for each in TABLES if is_open(each, stars)] == [*TABLES[: won + 1]]
        assert table.stars(0)


def test_the_tour_visits_every_preset_and_gives_every_look_that_is_not_free():
    assert {table.rules.preset for table in TABLES} == {*preset_names()}
    rewards = [REWARDS[table.id] for table in TABLES]
    assert sorted(each.name for each in rewards if each.is_usable) == sorted(TOUR_LOOKS)


def test_the_fewest_plays_may_split_a_pair():
    assert fewest_plays(parse_cards("3c 4d 5h 6s 7c 7d 9c 9d 9h Kc Kd 2c 2d"), preset()) == 4


def test_the_days_deals_never_change_and_each_has_a_top_card():
    days = [date(2027, 1, 1) + timedelta(n) for n in range(10)]
    setups = [*map(daily_setup, days)]
    assert [setup.first_deal for setup in setups[:3]] == [620270101, 20270102, 20270103]
    assert [*map(day_of, setups)] == days
    for setup in setups:
        assert Deal.numbered(setup.rules, setup.first_deal).hand(0)[-1].code[0] in "A2"
