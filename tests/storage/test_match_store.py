import json
import os
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import pytest

from pokerdesk.big2.match import Match
from pokerdesk.models.big2.matches import disk_warnings, match_store
from pokerdesk.models.big2.setup.new_matches import rematch_setup, remember_setup
from pokerdesk.storage import disk as real_disk
from pokerdesk.storage import disk_queue
from pokerdesk.storage.history import History
from pokerdesk.storage.identities import player_id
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


def test_deleting_abandons_the_deal_and_restoring_takes_all_back(open_window, home):
    window = open_window()
    window.keep(begun("old"), begun("new"))
    model, file = window.services.matches, window.store.file
    window.do(model.refresh)
    window.do(model.delete, file)
    rows = model.rows.values()
    assert [(row.deleted, row.open_here) for row in rows] == [(True, False), (False, False)]
    assert window.store.current is None
    assert (window.kept(), statuses(home)) == ([begun("old")], ["abandoned"])
    window.store.close()
    again = open_window()
    [deleted] = again.listed(deleted=True)
    again.do(again.services.matches.restore, deleted.file)
    assert (open_window().match, statuses(home)) == (begun("new"), [])


@pytest.mark.parametrize("clock_error", [0, 400, -400])
def test_no_match_expires_whatever_the_clock_says(open_window, home, clock_error):
    for name in ("a.big2", "b.big2", "deleted/c.big2", "deleted/d.big2", ".0123ab.tmp"):
        played = now() - timedelta(4000 + 10 * clock_error)
        save_match(
            path := home / "matches" / name,
            SavedMatch(begun(name, 1000, deals=1), {}, {}, played, played),
        )
        os.utime(path, (0, 0))
    window = open_window()
    assert (len(window.listed()), len(window.listed(deleted=True))) == (2, 2)
    assert not list(home.glob("matches/*.tmp"))


def test_a_match_dated_in_the_future_does_not_stay_the_latest(open_window, home):
    save_match(home / "matches/a.big2", SavedMatch(begun("wrong"), updated=now() + timedelta(400)))
    save_match(home / "matches/b.big2", SavedMatch(begun("latest")))
    assert open_window().match == begun("latest")


def test_matches_of_one_file_name_never_replace_each_other(open_window, home):
    for name, key in (("window-1.big2", "kept"), ("deleted/window-1.big2", "deleted")):
        save_match(home / "matches" / name, SavedMatch(begun(key)))
    window = open_window()
    window.do(window.store.restore, window.listed(deleted=True)[0].file, id)
    assert window.kept() == [begun("deleted"), begun("kept")]
    save_match(home / "matches/deleted/window-1.big2", SavedMatch(begun("third")))
    window.do(window.store.delete, window.store.file, id)
    assert window.kept(deleted=True) == [begun("third"), begun("kept")]


def test_emptying_the_bin_spares_what_another_window_restored_or_deleted_since(open_window, home):
    for name in ("deleted/gone", "deleted/restored", "late"):
        save_match(home / f"matches/{name}.big2", SavedMatch(begun(name)))
    other, window = open_window(), open_window()
    shown = [each.file for each in window.listed(deleted=True)]
    other.do(other.store.restore, other.listed(deleted=True)[0].file, id)
    other.do(other.store.delete, other.store.file, id)
    window.do(window.store.erase, shown)
    assert (window.kept(), window.kept(True)) == ([begun("deleted/restored")], [begun("late")])


def test_a_match_that_the_disk_refused_reaches_the_bin_once_it_is_mended(open_window, disk):
    window, disk.fault = open_window(), "full"
    window.keep(begun("key"))
    window.do(window.store.delete, window.store.file, id)
    disk.fault = None
    window.do(window.services.flush)
    assert (window.notices, open_window().kept(deleted=True)) == ([], [begun("key")])


@pytest.mark.parametrize("emptied", [False, True])
def test_my_match_deleted_before_my_first_move_is_still_mine(open_window, tmp_path, emptied):
    window = open_window()
    window.keep(begun("key", 0))
    (tmp_path / "copy.big2").write_bytes((file := window.store.file).path.read_bytes())
    window.do(window.store.delete, file, id)
    window.do(window.store.erase, [file] * emptied)
    window.do(window.store.open_file, tmp_path / "copy.big2")
    assert (window.kept(), window.kept(deleted=True)) == ([begun("key", 0)], [])


@pytest.mark.parametrize(
    ("friends", "chosen", "people"),
    [
        (setup_of(names=YOU), None, ["owner"]),
        (setup_of(), None, ["owner"]),
        (setup_of(), setup_of(names=("Eve", "B", "C", "D")), ["name:eve"]),
        (setup_of(None, None, "casual", "casual"), None, ["name:ana", "name:bo"]),
    ],
)
def test_a_rematch_of_a_friends_match_is_no_guests(open_window, tmp_path, friends, chosen, people):
    window = open_window()
    if chosen:
        remember_setup(window.services.settings, chosen)
    save_match(tmp_path / "m.big2", SavedMatch(Match.start("theirs", friends)))
    window.do(window.store.open_file, tmp_path / "m.big2")
    setup = rematch_setup(window.match.setup, window.services.settings)
    assert [player_id(setup.players[seat]) for seat in setup.people] == people


@pytest.mark.parametrize("change", [{"version": 99}, {"deals": [{"turns": "pass"}]}, {"key": 1}])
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
    window.do(window.rule_sets.store, "Ours", house(bombs=True))
    assert sorted(notice.split(" not being saved")[0] for notice in window.notices) == [
        "Your deals are", "Your match is", "Your rule sets are",
    ]  # fmt: skip
    assert window.services.unsaved
    window.do(window.store.continue_match, window.listed()[1].file)
    assert window.match == won.replay()
    disk.fault = None
    window.do(window.services.flush)
    assert (window.notices, window.services.unsaved, statuses(home)) == ([], [], ["played"])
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
    assert not window.services.unsaved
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


@pytest.mark.parametrize(
    ("content", "said"),
    [(b"not a database" * 99, "sqlite.kept-1"), (b"", "has been emptied"), (None, "is missing")],
    ids=["damaged", "emptied", "removed"],
)
def test_a_lost_history_is_told_once_and_a_new_one_begun(open_window, home, content, said):
    open_window().keep(begun("lost", 1000))
    path = home / "history.sqlite"
    path.unlink() if content is None else path.write_bytes(content)
    window = open_window()
    assert [said in notice for notice in window.notices] == [True]
    window.keep(begun("key", 1000))
    assert (len(window.notices), open_window().notices, statuses(home)) == (1, [], ["played"])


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


def test_a_save_is_worth_waiting_for_until_it_is_done_or_late(
    open_window, disk, monkeypatch, qtbot
):
    window, saving = open_window(), []
    window.store.saving_changed.connect(saving.append)
    window.keep(begun("key"))
    assert saving == [True, False]
    monkeypatch.setattr(match_store, "SAVE_WAIT_MS", 0)
    disk.stall()
    window.store.keep(begun("key", 10), {}, {})
    qtbot.waitUntil(lambda: saving == [True, False, True, False])


def test_a_deal_won_by_a_dragon_is_recorded(open_window, home):
    setup = setup_of(rules=house(dragon=True), names=YOU)
    setups = (replace(setup, first_deal=number) for number in range(1, 9999))
    window = open_window()
    window.do(window.store.start, next(s for s in setups if Match.start("key", s).deal.over))
    [result] = History(home).results("owner")
    assert History(home).open(result.deal).deal == window.match.deal
