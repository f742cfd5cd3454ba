import pytest

from pokerdesk.bots.search.rollouts import Rollouts
from pokerdesk.bots.stakes import usual_stake
from pokerdesk.coach import analysis
from pokerdesk.coach.analysis import analyse, win_chance
from pokerdesk.coach.grades import Grade
from pokerdesk.coach.grading import grade_move
from tests.coach.reasons.candidates import outcomes_of
from tests.helpers import house, play_of, position

pytestmark = pytest.mark.usefixtures("fewer_guesses")


def test_throwing_away_a_won_deal_is_a_blunder_and_keeping_it_is_certain():
    deal = position("4c Ac Ad", "9h", "5d 6d 7d 8s Ts Qs", "5h 6h 7h 8h Js Ks")
    view = deal.view()
    low, aces = play_of("4c", view.rules), play_of("Ac Ad", view.rules)
    graded = grade_move(view, low)
    assert graded.grade is Grade.BLUNDER
    assert graded.why.startswith("This wins by force")
    assert analyse(view).candidate(aces).win == (1, 0)
    assert win_chance(view) == win_chance(deal.play(aces.cards).view(0)) == 1


def test_a_low_single_to_a_last_card_is_a_mistake_though_higher_ones_can_be_beaten_too():
    view = position("3c 8c Qc Ac", "9d", "4d 5h 6s 7d", "4h 5s Td 2h").view()
    graded = grade_move(view, play_of("3c", view.rules))
    assert graded.grade >= Grade.MISTAKE
    assert graded.why.count("An opponent has one card left") == 1


def test_a_forced_win_let_go_is_a_mistake_even_if_it_would_come_round_again():
    view = position("2d", "4d 5h 9s", "4h 6s Td", "5c 7c 8d", on="3c").view()
    assert grade_move(view, None).grade >= Grade.MISTAKE


def test_higher_stakes_raise_the_cost_of_a_move_and_not_its_grade(monkeypatch):
    hands = "4c 9c 9d Kh", "5d 6d Qs 3s", "5h Jc Js As", "7h 8h Ts 3h"
    for times in (1, 10):
        view = position(*hands, rules=house(multipliers=[[1, times]])).view()
        point, bad = usual_stake(view.rules) / usual_stake(house()), play_of("9c", view.rules)
        for cost, grade in (
            (0.2, Grade.FINE),
            (1, Grade.FINE),
            (3, Grade.MISTAKE),
            (5, Grade.BLUNDER),
        ):

            def after(self, moves, laps, guesses=None, loss=cost * point, bad=bad):
                return [outcomes_of([-loss * (move == bad)] * 9) for move in moves]

            monkeypatch.setattr(Rollouts, "after", after)
            analysis.forget()
            graded = grade_move(view, bad)
            assert (graded.grade, graded.cost) == (grade, pytest.approx(cost * point))
            assert analyse(view).is_close(analyse(view).candidate(bad)) == (cost == 0.2)
