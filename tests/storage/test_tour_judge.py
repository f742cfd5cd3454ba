from dataclasses import replace
from pathlib import Path

import pytest

from pokerdesk.big2.challenge import Entrant
from pokerdesk.big2.match import Player
from pokerdesk.coach.tour import TABLES
from pokerdesk.models.big2.tour.attempts import attempt_in
from pokerdesk.storage.matches import SavedMatch, load_match, save_match
from pokerdesk.storage.progress import ProgressFile
from tests.helpers import played_to_end

SAMPLE = Path(__file__).parent / "samples/match-3.big2"


@pytest.fixture(scope="module")
def at_par():
    return played_to_end(TABLES[0].setup(Player("You"), 5, "House"), "expert")


def test_a_match_of_version_3_opens_whole():
    saved = load_match(SAMPLE)
    attempt = attempt_in(saved, {})
    assert (attempt.table.id, attempt.pars, attempt.points) == ("kitchen", (5,), [5])
    assert saved.rival == Entrant("Ana", "bob", (4, -2, 7))
    assert attempt_in(replace(saved, tour_table="stall"), {}) is None


@pytest.mark.parametrize(("helped", "stars"), [(False, 3), (True, 1)])
def test_a_table_that_a_kill_left_unjudged_gives_its_stars_at_the_next_start(
    qtbot, home, open_window, at_par, helped, stars
):
    first = replace(at_par.records[0], assisted=helped)
    match = replace(at_par, records=(first, *at_par.records[1:]))
    (home / "matches").mkdir(parents=True)
    save_match(home / "matches/m.big2", SavedMatch(match, tour_table="kitchen"))
    window = open_window()
    qtbot.waitUntil(lambda: window.services.tour.attempt.is_judged, timeout=30_000)
    window.services.flush()
    assert ProgressFile(home).load().stars == {"kitchen": stars}
    assert load_match(home / "matches/m.big2").pars == tuple(r.scores[0] for r in match.records)


def test_leaving_before_par_is_known_loses_no_star(qtbot, open_window, at_par):
    window = open_window()
    judge, progress = window.services.tour, window.services.progress
    window.store.start(at_par.setup, "kitchen")
    window.store.keep(replace(at_par, key=window.match.key), {}, {})
    window.store.start(at_par.setup)
    assert judge.attempt is None
    qtbot.waitUntil(lambda: progress.achieved.stars == {"kitchen": 3}, timeout=30_000)


def test_a_friends_file_and_another_profiles_match_are_not_judged(open_window):
    window = open_window()
    services = window.services
    window.do(window.store.open_file, SAMPLE)
    assert services.tour.attempt is None
    window.do(window.store.start, TABLES[0].setup(Player("You"), 5, "House"), "kitchen")
    assert services.tour.attempt
    services.profiles.choose(services.profiles.add("Ben").id)
    assert services.tour.attempt is None
