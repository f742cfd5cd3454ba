import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from pokerdesk.big2.match import Match, Player
from pokerdesk.models.big2.daily.todays_deal import daily_setup, day_of
from pokerdesk.models.big2.profiles.seating import as_profiles_are
from pokerdesk.storage.deal_reports import DealReport
from pokerdesk.storage.history import History
from pokerdesk.storage.identities import player_id, visitor
from pokerdesk.storage.profiles import Profile, profiles_file
from pokerdesk.storage.progress import Achievements, ProgressFile
from tests.helpers import played_on, setup_of

SAMPLES = Path(__file__).parent / "samples"


def alone(player):
    setup = setup_of()
    return replace(setup, players=(player, *setup.players[1:]))


@pytest.fixture
def open_profiles(open_window):
    def open_profiles():
        window = open_window()
        window.profiles, window.progress = window.services.profiles, window.services.progress
        window.progress.switched.connect(window.progress.refresh)
        window.do(window.profiles.refresh)
        window.do(window.profiles.migrate, window.services.database)
        window.do(window.progress.refresh)
        return window

    return open_profiles


def test_profiles_of_version_1_open_whole(home):
    home.mkdir()
    shutil.copy(SAMPLES / "profiles-1.json", home / "profiles.json")
    assert profiles_file(home).load() == (Profile("owner", "Ben", "cap", ("name:benny",)),)


def test_progress_and_matches_are_a_profiles_own_until_two_are_merged(open_profiles):
    window = open_profiles()
    profiles, progress, matches = window.profiles, window.progress, window.services.matches
    for profile in (profiles.current, profiles.add("Ana")):
        window.do(profiles.choose, profile.id)
        progress.mark_solved(profile.title)
        window.keep(played_on(Match.start(profile.title, alone(profile.player))))
        window.do(matches.refresh)
        assert progress.solved == {profile.title}
        assert [row.summary.key for row in matches.rows.values()] == [profile.title]
    window.do(profiles.edit, profiles.current, "Anita", "hat")
    assert (window.match.setup.names[0], progress.solved) == ("Anita", {"Ana"})
    assert profiles.add("Ana").id != profiles.current.id
    window.do(profiles.merge, profiles.current, profiles.find("owner"))
    assert [row.summary.setup.names[0] for row in matches.rows.values()] == ["Anita", "Anita"]
    again = open_profiles()
    assert [profile.title for profile in again.profiles.all] == ["Anita", "Ana"]
    assert again.progress.solved == {"You", "Ana"}
    assert len(window.store.recorder.history.results(*profiles.current.identities)) == 2


def test_two_windows_keep_each_others_profiles_and_a_name_is_used_once(open_profiles):
    first, second = open_profiles(), open_profiles()
    first.do(first.profiles.add, "Ana")
    second.do(second.profiles.add, "Ben")
    assert [profile.title for profile in second.profiles.all] == ["You", "Ana", "Ben"]
    with pytest.raises(ValueError, match="already a profile called ANA"):
        second.profiles.add(" ANA ")


@pytest.mark.parametrize(
    ("played", "expected"),
    [(["You"], ["You"]), (["Ben"], ["Ben"]), (["Ana", "You", "Ben"], ["Ben", "You", "Ana"])],
)
def test_whoever_played_alone_keeps_the_whole_progress(home, open_profiles, played, expected):
    for name in played:
        History(home).record(DealReport.of(played_on(Match.start(name, alone(Player(name))))))
    shutil.copy(SAMPLES / "progress-1.json", home / "progress.json")
    window, shared = open_profiles(), ProgressFile(home).load()
    assert [profile.title for profile in window.profiles.all] == expected
    for profile in window.profiles.all:
        window.do(window.profiles.choose, profile.id)
        assert window.progress.achieved == shared != Achievements()


@pytest.mark.parametrize("fault", [None, "read-only"])
def test_the_names_of_version_1_become_profiles(home, open_profiles, disk, fault):
    shutil.copytree(SAMPLES / "folder-1", home)
    disk.fault = fault
    window = open_profiles()
    assert {"You", "José"} <= {profile.title for profile in window.profiles.all}
    assert window.notices == []


def test_each_profile_has_its_own_attempt_at_a_days_deal(home):
    day, history = date(2027, 1, 31), History(home)
    ana, ben, cy = (
        daily_setup(day, each) for each in (Player("Ana"), Player("Ben"), visitor("Cy"))
    )
    history.record(DealReport.of(played_on(Match.start("first", ana))))
    seen = [history.seen_elsewhere(Match.start("second", setup)) for setup in (ana, ben, cy)]
    assert (seen, day_of(ben), day_of(cy)) == ([True, False, True], day, None)


def test_one_person_never_has_two_seats_after_a_merge(open_profiles):
    profiles = open_profiles().profiles
    profiles.merge(profiles.add("Ana"), profiles.add("Bo"))
    players = as_profiles_are(setup_of(None, None, "casual", "casual"), profiles).players
    assert [*map(player_id, players[:2])] == ["name:ana", "seat:2"]
