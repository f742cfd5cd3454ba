from dataclasses import replace

import pytest

from pokerdesk.bots.characters import CHARACTERS
from pokerdesk.bots.ratings import rating_scale
from pokerdesk.coach.puzzle_rating import PuzzleRecord
from pokerdesk.coach.puzzles import shipped_puzzles
from pokerdesk.coach.rating import DEALS_UNTIL_KNOWN, Mistake, RatedDeal, Rating, rating
from pokerdesk.coach.themes import Theme
from pokerdesk.coach.tour import TABLES
from pokerdesk.models.big2.progress import figures
from pokerdesk.storage.history import FinishedDeal
from pokerdesk.storage.progress import Achievements

FLAWLESS = RatedDeal(0, 9)


def test_form_is_the_last_ten_deals_once_there_are_more():
    deals = [FinishedDeal(n, 0, n in (0, 1, 11), 0) for n in range(12)]
    assert figures.deals_won(deals) == ("3", "of 12 deals (25%)", "Form: 1 of the last 10")
    assert figures.deals_won(deals[:1]) == ("1", "of 1 deal (100%)", "")


@pytest.mark.parametrize("count", [0, 1, DEALS_UNTIL_KNOWN - 1])
def test_a_provisional_rating_has_no_figure_and_names_nobody(count):
    standing = figures.standing([FLAWLESS] * count, working=False)
    assert standing[:2] == ("Provisional", f"{count} of {DEALS_UNTIL_KNOWN} deals rated")
    assert not standing.line


@pytest.mark.parametrize("count", [DEALS_UNTIL_KNOWN, 10_000])
def test_a_known_rating_ends_a_short_line(count):
    deals = [RatedDeal(n % 7, 7) for n in range(count)]
    standing = figures.standing(deals, working=False)
    assert int(standing.figure) == standing.line[-1] == rating(deals).value
    assert len(standing.line) <= 60


def test_a_rating_is_level_only_with_a_character_inside_its_margin():
    ratings = rating_scale().characters
    assert ratings.keys() == CHARACTERS.keys() - {"lola"}
    sol, ming = ratings["sol"], ratings["ming"]
    for rated, words in (
        (Rating(sol, 10), "About level with Sol. Ming is the next to catch."),
        (Rating(sol, ming - sol), "About level with Sol."),
        (Rating(sol + 20, 10), "Ming is the next to catch."),
    ):
        assert figures.among_characters(rated) == words


def test_the_kind_to_practise_is_that_whose_unsolved_mistakes_cost_most():
    cheap, dear = Theme.ORDER, Theme.FORCED_WIN
    costs = (cheap, 3.0), (dear, 2.5), (dear, 4.0)
    mistakes = {
        each.key: Mistake(replace(each, theme=theme), cost)
        for each, (theme, cost) in zip(shipped_puzzles(), costs, strict=False)
    }

    def after_solving(count):
        solved = frozenset([*mistakes][::-1][:count])
        return figures.practice(Achievements(solved, mistakes=mistakes, rated={0: FLAWLESS}))

    assert after_solving(0).reason == "Still to put right: 2 mistakes"
    pages = [after_solving(count).page for count in (0, 1, 3)]
    assert pages == [("puzzles", dear), ("puzzles", cheap), ("puzzles",)]
    assert figures.practice(Achievements()).page == ("lessons",)


def test_a_puzzle_rating_is_given_only_once_it_is_known():
    assert figures.puzzles_text(PuzzleRecord(1200, 1, 1, 1)) == "Best run: 1"
    assert figures.puzzles_text(PuzzleRecord(1200, 50, 0, 7)) == "Puzzle rating 1200 · Best run: 7"


def test_the_tour_counts_only_its_own_tables_and_only_those_with_a_star():
    stars = {TABLES[0].id: 3, TABLES[1].id: 1, TABLES[2].id: 0, "of a later version": 2}
    assert figures.tour_text(stars) == "2 of 12 tables won · 4 of 36 stars"
