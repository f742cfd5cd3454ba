"""Whole data folders, as the window of each version wrote them, and what that version read back."""

import json
import os
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from pokerdesk.big2.match import Match
from pokerdesk.big2.rules import preset
from pokerdesk.models.big2.daily.todays_deal import daily_setup, day_of
from pokerdesk.models.big2.progress import statistics
from pokerdesk.models.big2.setup.new_matches import first_setup
from pokerdesk.storage.history import History
from pokerdesk.storage.identities import player_id
from pokerdesk.storage.matches import load_match
from pokerdesk.storage.rule_sets import RuleSets
from pokerdesk.storage.settings import Settings
from tests.helpers import house, played_on

SAMPLES = Path(__file__).parent / "samples"
CONTENTS = json.loads((SAMPLES / "folder-1-contents.json").read_text(encoding="utf-8"))


@pytest.fixture
def old(home):
    shutil.copytree(SAMPLES / "folder-1", home)
    for second, name in enumerate(("previous", "window-1", "window-2"), 1_700_000_000):
        os.utime(home / f"matches/{name}.big2", (second, second))
    return home


def version_of(path):
    if path.suffix != ".sqlite":
        return json.loads(path.read_bytes())["version"]
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


@pytest.mark.parametrize("fault", [None, "read-only"])
def test_a_folder_of_version_1_opens_whole(old, open_window, disk, fault):
    disk.fault = fault
    window, history = open_window(), History(old)
    assert window.notices == []
    assert window.store.file.path.name == "window-1.big2"  # window-2 was only ever dealt
    matches = {}
    for file, summary, _ in window.listed():
        saved = file.read()
        orders = {str(seat): [c.code for c in cards] for seat, cards in saved.orders.items()}
        turns = [record.turns for record in saved.match.records]
        matches[file.path.name] = [[*summary.setup.names], [*summary.totals], turns, orders]
    assert matches == CONTENTS["matches"]
    people = {
        statistics.person_title(person): [
            [
                result.setup.rules_name.replace(" (Pusoy Dos)", ""),
                *(result.opponents, result.status, result.points, result.lost, result.ended),
                history.open(result.deal).record.turns,
            ]
            for result in history.results(person.id)
        ]
        for person in history.people()
    }
    for results in (*people.values(), *CONTENTS["people"].values()):
        for result in results:
            result[5] = round(result[5], 1)  # it differed between the seats of one deal
    assert people == CONTENTS["people"]
    assert statistics.wins(history.results("name:josé")) == [False, True]
    assert window.rule_sets.named == {"Family": house("hong-kong", bombs=True)}
    assert (Settings(old).colour_scheme, Settings(old).four_colour) == ("dark", True)
    assert version_of(old / "history.sqlite") == (1 if fault else 3)


def test_play_goes_on_from_version_1_in_the_same_rows(old, open_window):
    window = open_window()
    assert window.match.setup.rules_name == first_setup().rules_name
    window.keep(played_on(window.match))
    window.do(window.store.start, window.match.setup)
    window.keep(played_on(window.match))
    _, row = statistics.grouped(History(old).results("owner"))
    assert (len(row), row[0].setup.rules) == (len(CONTENTS["people"]["You"]) + 2, preset())
    assert version_of(old / "matches/window-1.big2") == 3


@pytest.mark.parametrize(("mine", "person"), [(True, "owner"), (False, "guest:owner")])
def test_a_file_of_version_1_is_mine_if_my_history_knows_it(old, open_window, mine, person):
    window = open_window(old if mine else old / "other")
    window.do(window.store.open_file, SAMPLES / "folder-1-saved-as.big2")
    assert player_id(window.match.setup.players[0]) == person


def test_rows_of_version_1_that_cannot_be_read_are_kept(old, open_window):
    with closing(sqlite3.connect(old / "history.sqlite")) as db, db:
        db.execute("UPDATE deals SET turns = 'nonsense' WHERE id = 1")
    open_window()
    assert len(History(old).results("owner")) == len(CONTENTS["people"]["You"]) - 1
    with closing(sqlite3.connect(old / "history.sqlite")) as db:
        assert db.execute("SELECT turns FROM deals_1 WHERE id = 1").fetchone() == ("nonsense",)


def test_a_folder_of_version_2_opens_whole(home, open_window):
    shutil.copytree(SAMPLES / "folder-2", home)
    window, saved = open_window(), load_match(SAMPLES / "folder-2/matches/sample.big2")
    assert (window.notices, window.store.current) == ([], saved)
    you, ana, luna = saved.match.setup.players
    assert (you.name, you.portrait, player_id(ana), luna.character) == (
        "You", "fox", "name:ana", "luna",
    )  # fmt: skip
    assert saved.match.setup.rules == house("filipino", seats=3, exchange=True)
    assert saved.match.deal.start.exchange.returned
    assert (len(set(saved.groups[0].values())), saved.started.year) == (3, 2026)
    results = History(home).results("owner")  # the second was still waiting in a file
    assert [r.points for r in results] == [record.scores[0] for record in saved.match.records[:2]]
    assert results[0].lost == 1.5
    assert RuleSets(home).load() == {"Family": saved.match.setup.rules}
    assert Settings(home).speed == "fast"
    assert version_of(home / "history.sqlite") == 3


def test_a_history_of_version_3_opens_whole(home):
    home.mkdir()
    shutil.copy(SAMPLES / "history-3.sqlite", home / "history.sqlite")
    history, days_deal = History(home), replace(daily_setup(date(2027, 1, 31)), first_deal=20270131)
    assert day_of(days_deal) == date(2027, 1, 31)
    [result] = history.results("owner")
    assert history.open(result.deal).totals[0] == result.points != 0
    assert history.seen_elsewhere(Match.start("another", days_deal))
    assert not history.seen_elsewhere(Match.start("shown", days_deal))
