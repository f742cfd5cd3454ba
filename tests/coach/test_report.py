from random import Random

import pytest

from pokerdesk.big2.rules import preset
from pokerdesk.bots.levels import choose
from pokerdesk.coach import analysis
from pokerdesk.coach.rating import EXPERT_RATING, PER_POINT, rating
from pokerdesk.coach.report import par, report
from tests.helpers import played_out


@pytest.fixture
def fewer_guesses(monkeypatch):
    monkeypatch.setattr(analysis, "_GUESSES", 32)
    yield
    analysis.analyse.cache_clear()


def test_the_expert_has_no_edge_on_itself_and_makes_par():
    deal = played_out(0, "expert")
    assert report(deal, 1) == (0, ())
    assert par(deal, 1, lambda view: choose("expert", view)) == deal.settlement().points[1]


def test_random_play_trails_and_its_mistakes_become_puzzles(fewer_guesses):
    deal = played_out(0, "random", preset().with_seats(2, 13))
    edge, mistakes = report(deal, 0)
    assert edge < -2
    assert mistakes
    for puzzle, cost in mistakes:
        assert cost > 0
        assert not puzzle.accepts(deal.board.history[len(puzzle.deal.board.history)].play)


def test_a_rating_holds_the_true_edge_about_nineteen_times_in_twenty():
    rng, held = Random(0), 0
    for _ in range(400):
        edge = rng.gauss(-4, 3)
        value, margin = rating([rng.gauss(edge, 4) for _ in range(30)])
        held += abs(value - EXPERT_RATING - PER_POINT * edge) < margin
    assert 365 < held < 395
