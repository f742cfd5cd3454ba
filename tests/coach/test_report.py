from random import Random

import pytest

from pokerdesk.big2.rules import preset
from pokerdesk.bots.levels import choose
from pokerdesk.bots.search import search
from pokerdesk.coach import analysis
from pokerdesk.coach.grades import Grade, GradedMove, decisions
from pokerdesk.coach.rating import EXPERT_RATING, RatedDeal, rating
from pokerdesk.coach.report import mistakes, par, rated_deal
from tests.helpers import played_out


@pytest.fixture
def fewer_guesses(monkeypatch):
    monkeypatch.setitem(search._GUESSES, 2, (16, 16))
    monkeypatch.setitem(search._LAPS, 2, 3)
    yield
    analysis.forget()


def test_the_expert_is_charged_nothing_and_makes_par():
    deal = played_out(0, "expert")
    assert rated_deal(deal, 1) == (0, len(decisions(deal, 1)))
    assert par(deal, 1, lambda view: choose("expert", view)) == deal.settlement().points[1]


def test_random_play_trails_and_its_mistakes_become_puzzles(fewer_guesses):
    deal = played_out(0, "random", preset().with_seats(2, 13))
    (charge, made), found = rated_deal(deal, 0), mistakes(deal, 0)
    assert made / 4 < charge < made
    assert found
    for puzzle, cost in found:
        assert cost > 0
        assert not puzzle.accepts(deal.board.history[len(puzzle.deal.board.history)].play)


def deals_erring(rng, rate, count):
    """Deals of 1 to 12 decisions, each charged in full at `rate`, give or take the day's form."""
    sizes = ((rng.randint(1, 12), rate + rng.uniform(-0.1, 0.1)) for _ in range(count))
    return [RatedDeal(sum(rng.random() < form for _ in range(n)), n) for n, form in sizes]


@pytest.mark.parametrize("count", [5, 30])
def test_a_rating_holds_the_true_one_about_nineteen_times_in_twenty(count):
    rng, held = Random(0), 0
    for _ in range(400):
        rate = rng.uniform(0.1, 0.5)
        value, margin = rating(deals_erring(rng, rate, count))
        held += abs(value - (EXPERT_RATING - 1600 * rate)) < margin
    assert 365 < held < 395


def test_a_deal_without_a_choice_says_nothing():
    assert rating([RatedDeal(0, 0)]) == rating([])
    assert rating([RatedDeal(2, 6), RatedDeal(0, 0)]) == rating([RatedDeal(2, 6)])


@pytest.mark.parametrize(
    ("cost", "noise", "sentence"),
    [
        (3, 0.01, "It cost about 3.0 points."),
        (3, 1, "It cost about 3.0 points (± 1.0)."),
        (2.6, 3, "Any cost is within the margin of error."),
    ],
)
def test_a_cost_is_given_with_its_margin(cost, noise, sentence):
    assert GradedMove(Grade.FINE, cost, noise).cost_sentence == sentence
