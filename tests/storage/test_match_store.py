import json
import os
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import pytest

from pokerdesk.big2.match import Match
from pokerdesk.models.table import disk_warnings, match_store
from pokerdesk.models.table.match_list import MatchList
from pokerdesk.storage import disk as real_disk
from pokerdesk.storage import disk_queue
from pokerdesk.storage.history import History
from pokerdesk.storage.matches import SavedMatch, now, save_match
from pokerdesk.storage.rule_sets import RuleSets
from tests.helpers import house, played_on, setup_of

YOU = ("You", "Bo", "Cy", "Di")


def begun(key, turns=9, **setup):
    return played_on(Match.start(key, setup_of(names=YOU, **setup)), turns)


def statuses(home, person="owner"):
    return [result.status for result in History(home).results(person)]


def test_every_match_stays_when_others_are_started_or_opened(open_window, tmp_path, home):
    window = open_window()
    window.keep(begun("first"), begun("second"))
    for key in ("third", "fourth"):
        save_match(tmp_path / "m.big2", SavedMatch(begun(key)))
        window.do(window.store.open_file, tmp_path / "m.big2")
    window.store.close()
    again = open_window()
    assert [match.key for match in again.kept()] == ["fourth", "third", "second", "first"]
    assert (again.match.key, again.kept()[-1]) == ("fourth", begun("first"))
    assert statuses(home) == []


def test_a_second_window_neither_takes_nor_hides_the_match(open_window, home):
    first = open_window()
    first.keep(begun("real"))
    second = open_window()
    [listed] = second.listed()
    second.do(second.store.continue_match, listed.file)
    second.do(second.store.delete, listed.file, lambda saved: None)
    assert listed.open_elsewhere
    assert second.store.current is None
    assert second.notices == ["That match is open in another window."] * 2
    first.store.close()
    second.store.close()
    assert open_window().match == begun("real")


def test_a_match_that_a_window_leaves_is_free_for_another(open_window):
    first = open_window()
    first.keep(begun("left"), begun("next"))
    assert open_window().match == begun("left")


def test_windows_do_not_overwrite_each_other_even_if_locks_fail(open_window, monkeypatch):
    def no_locks(path, wait_ms=0):
        raise OSError("no locks here")

    monkeypatch.setattr(real_disk, "lock", no_locks)
    first = open_window()
    first.keep(begun("key"))
    second = open_window()
    first.keep(begun("key", 12))
    second.keep(begun("key", 10), begun("key", 11))
    assert first.kept() == [begun("key", 11), begun("key", 12)]


def test_an_older_copy_opens_beside_the_match_and_the_same_position_does_not(open_window, tmp_path):
    window = open_window()
    window.keep(begun("key"))
    window.do(window.store.save_as, tmp_path / "m.big2")
    window.do(window.store.open_file, tmp_path / "m.big2")
    assert window.kept() == [begun("key")]
    window.keep(begun("key", 20))
    window.do(window.store.open_file, tmp_path / "m.big2")
    assert window.kept() == [begun("key"), begun("key", 20)]


def test_a_friends_match_counts_as_a_guests_here_and_as_theirs_at_home(open_window, tmp_path, home):
    friend, me, path = open_window(tmp_path / "friend"), open_window(), tmp_path / "m.big2"
    friend.keep(begun("theirs", 1000))
    friend.do(friend.store.save_as, path)
    friend.do(friend.store.delete, friend.store.file, lambda saved: None)
    me.do(me.store.open_file, path)
    assert History(home).people() == []
    me.keep(played_on(me.match.next_deal()))
    assert [person.id for person in History(home).people()] == ["guest:owner"]
    me.do(me.store.save_as, path)
    friend.do(friend.store.open_file, path)
    friend.keep(played_on(friend.match.next_deal()))
    assert statuses(tmp_path / "friend", "owner") == ["played", "played"]


def test_deleting_abandons_the_deal_and_undoing_takes_all_back(open_window, home, qtmodeltester):
    window = open_window()
    window.keep(begun("old"), begun("new"))
    model = MatchList(window.store)
    window.do(model.refresh)
    qtmodeltester.check(model)
    file = model.rows[0].file
    window.do(model.delete, file)
    assert [(row.deleted, row.open_here) for row in model.rows] == [(True, False), (False, False)]
    assert window.store.current is None
    assert (window.kept(), statuses(home)) == ([begun("old")], ["abandoned"])
    assert len(list(home.glob("matches/deleted/*.big2"))) == 1
    window.do(model.restore, file)
    assert (open_window().match, statuses(home)) == (begun("new"), [])


def test_only_finished_and_deleted_matches_expire(open_window, home):
    def write(name, match, days):
        save_match(home / "matches" / name, SavedMatch(match, updated=now() - timedelta(days)))

    write("a.big2", begun("recent", 1000, deals=1), 29)
    write("b.big2", begun("finished", 1000, deals=1), 31)
    write("c.big2", begun("unfinished"), 4000)
    for name in ("deleted/d.big2", "deleted/e.big2", ".0123ab.tmp", "c.big2.kept-1"):
        write(name, begun("other"), 0)
        if "e.big2" not in name:
            os.utime(home / "matches" / name, (0, 0))
    open_window().store.close()
    left = {path.name for path in home.glob("matches/*.*")}
    assert left == {"a.big2", "c.big2", "c.big2.kept-1"}
    assert {path.name for path in home.glob("matches/deleted/*")} == {"b.big2", "e.big2"}


@pytest.mark.parametrize("change", [{"version": 3}, {"deals": [{"turns": "pass"}]}, {"key": 1}])
def test_a_bad_kept_match_is_set_aside_and_the_next_one_opens(open_window, home, change):
    path = home / "matches/bad.big2"
    save_match(home / "matches/good.big2", SavedMatch(begun("good")))
    save_match(path, SavedMatch(begun("bad")))
    path.write_text(text := json.dumps(json.loads(path.read_text()) | change))
    window = open_window()
    assert window.match == begun("good")
    assert ["bad.big2.kept-1" in notice for notice in window.notices] == [True]
    assert (home / "matches/bad.big2.kept-1").read_text() == text


@pytest.mark.parametrize("fault", ["full", "read-only"])
def test_a_failing_disk_is_reported_and_caught_up_with(open_window, disk, home, fault):
    window, won = open_window(), begun("first", 1000)
    window.keep(begun("first"))
    disk.fault = fault
    window.keep(won, won.replay(), begun("second"))
    window.do(window.store.rule_sets.store, "Ours", house(bombs=True))
    assert sorted(notice.split(" not being saved")[0] for notice in window.notices) == [
        "Your deals are", "Your match is", "Your rule sets are",
    ]  # fmt: skip
    assert window.store.unsaved
    window.do(window.store.continue_match, window.listed()[1].file)
    assert window.match == won.replay()
    disk.fault = None
    window.do(window.store.retry)
    assert (window.notices, window.store.unsaved, statuses(home)) == ([], [], ["played"])
    assert open_window().kept() == [won.replay(), begun("second")]
    assert RuleSets(home).load() == {"Ours": house(bombs=True)}


def test_a_failed_save_is_tried_again_by_itself(open_window, disk, qtbot, monkeypatch):
    monkeypatch.setattr(disk_queue, "RETRY_MS", 1)
    window, disk.fault = open_window(), "full"
    window.keep(begun("key"))
    disk.fault = None
    qtbot.waitUntil(lambda: not window.notices)
    assert open_window().kept() == [begun("key")]


def test_a_locked_database_does_not_silence_a_failed_save(open_window, disk):
    window, disk.fault = open_window(), "locked database"
    window.keep(begun("key", 1000))
    assert "added to the statistics later" in window.notices[0]
    assert not window.store.unsaved
    disk.fault = "full"
    window.keep(window.match.next_deal())
    assert window.notices[-1].startswith("Your match is not being saved")


def test_deals_wait_for_a_locked_database_across_a_restart(open_window, home, monkeypatch):
    monkeypatch.setattr(real_disk, "_BUSY_SECONDS", 0)
    window, first = open_window(), begun("key", 1000)
    window.keep(first)
    with closing(sqlite3.connect(home / "history.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        window.keep(second := played_on(first.next_deal()))
        window.do(window.store.recorder.record_review, second, 0, 2.5)
        window.keep(played_on(second.replay()))
        window.store.close()
    assert statuses(home) == ["played"]
    open_window()
    assert statuses(home) == ["played", "played", "assisted"]
    assert History(home).results("owner")[1].lost == 2.5
    assert not list(home.glob("unrecorded/*"))


def test_a_damaged_history_is_kept_and_the_deal_goes_into_a_new_one(open_window, home):
    home.mkdir()
    (home / "history.sqlite").write_bytes(b"not a database" * 99)
    window = open_window()
    window.keep(begun("key", 1000))
    assert ["history.sqlite.kept-1" in notice for notice in window.notices] == [True]
    assert statuses(home) == ["played"]


def test_a_file_open_in_another_program_loses_nothing(open_window, disk, home):
    window = open_window()
    window.keep(begun("key"))
    disk.fault, disk.open_elsewhere = "open elsewhere", {window.store.file.path}
    window.keep(begun("key", 10), begun("key", 11))
    window.store.close()
    again = open_window()
    assert (again.kept(), window.notices) == ([begun("key", 11)], [])
    disk.fault = None
    again.keep(begun("key", 12))
    again.store.close()
    assert list(home.glob("matches/*")) == [window.store.file.path]
    assert open_window().match == begun("key", 12)


def test_a_read_only_folder_shows_its_match_despite_a_stale_lock(open_window, disk, home):
    save_match(home / "matches/m.big2", SavedMatch(begun("key")))
    (home / "matches/m.big2.lock").write_text("999999\npokerdesk\nelsewhere\n")
    disk.fault = "read-only"
    window = open_window()
    assert (window.match, window.notices) == (begun("key"), [])


def test_a_stalled_disk_is_never_waited_for(open_window, disk, qtbot, monkeypatch, home):
    monkeypatch.setattr(disk_warnings, "SLOW_MS", 1)
    window = open_window()
    disk.stall()
    for turns in range(5, 30):
        window.store.keep(begun("key", turns), {}, {})
    window.store.keep(begun("key", 1000), {}, {})
    qtbot.waitUntil(lambda: bool(window.notices))
    assert window.notices == ["The disk is slow, so your latest moves are not saved yet."]
    disk.resume()
    window.store.wait()
    assert (window.notices, disk.used_by_window) == ([], [])
    assert disk.written.count(window.store.file.path) <= 2
    assert (window.kept(), statuses(home)) == ([begun("key", 1000)], ["played"])


def test_slow_reading_is_not_called_a_slow_save(open_window, disk, qapp, qtbot, monkeypatch):
    monkeypatch.setattr(disk_warnings, "SLOW_MS", 0)
    open_window().keep(begun("key"))
    window = open_window()
    disk.stall()
    window.store.list_matches(list)
    qapp.processEvents()
    assert window.notices == []
    window.store.keep(begun("other"), {}, {})
    qtbot.waitUntil(lambda: bool(window.notices))


def test_a_save_is_worth_waiting_for_until_it_is_done_or_late(open_window, disk, monkeypatch):
    window = open_window()
    monkeypatch.setattr(match_store, "monotonic", lambda: 0)
    window.keep(begun("key"))
    assert not window.store.saving()
    disk.stall()
    window.store.keep(begun("key", 10), {}, {})
    assert window.store.saving()
    monkeypatch.setattr(match_store, "monotonic", lambda: match_store.SAVE_WAIT_SECONDS)
    window.store.keep(begun("key", 11), {}, {})
    assert not window.store.saving()


def test_a_deal_won_by_a_dragon_is_recorded(open_window, home):
    setup = setup_of(rules=house(dragon=True), names=YOU)
    setups = (replace(setup, first_deal=number) for number in range(1, 9999))
    window = open_window()
    window.do(window.store.start, next(s for s in setups if Match.start("key", s).deal.over))
    [result] = History(home).results("owner")
    assert History(home).open(result.deal).deal == window.match.deal
