import errno
import os

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from pokerdesk.big2.match import Match
from pokerdesk.storage.history import History
from pokerdesk.storage.matches import load_match
from tests.helpers import setup_of


def begun(open_table, key="key"):
    table = open_table(Match.start(key, setup_of()))
    table.settle()
    table.take_turn()
    return table


def test_the_match_and_the_hands_order_resume(open_table, home):
    table = begun(open_table)
    table.press("Home", "Shift+Right")
    match, cards = table.match, table.page.hand.cards
    assert load_match(home / "matches/window-1.big2").match == match
    table.window.close()
    again = open_table()
    assert (again.match, again.page.hand.cards) == (match, cards)


def test_save_and_open_through_the_dialogs(open_table, tmp_path, home):
    table = begun(open_table)
    saved = table.match
    table.press("Ctrl+S")
    name = table.dialog().findChild(QLineEdit)
    name.clear()
    QTest.keyClicks(name, f"{tmp_path / 'game'}\r")
    assert table.page.side.message.text() == "Saved as game.big2."
    table.tab.start(setup_of(first_deal=9))
    assert [result.status for result in History(home).results("Ana")] == ["abandoned"]
    assert load_match(home / "matches/previous.big2").match == saved
    table.refocus()
    table.press("Ctrl+O")
    QTest.keyClicks(table.dialog().findChild(QLineEdit), f"{tmp_path / 'game.big2'}\r")
    assert table.match == saved


def test_opening_a_bad_file_changes_nothing(open_table, tmp_path):
    table = begun(open_table)
    match = table.match
    (tmp_path / "bad.big2").write_text('{"version": 1, "key": ')
    table.window.open_match(tmp_path / "bad.big2")
    assert table.notices == ["bad.big2 is truncated: it ends before it is complete."]
    assert table.match == match


def test_a_damaged_kept_match_is_reported_and_a_new_one_dealt(open_table, home):
    (home / "matches").mkdir(parents=True)
    (home / "matches/window-1.big2").write_text("[]")
    table = open_table()
    table.wait(lambda: table.notices)
    assert "damaged" in table.notices[0]
    assert (home / "matches/window-1.big2.kept-1").read_text() == "[]"


def test_a_full_disk_is_reported_once_and_play_goes_on(open_table, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    table = begun(open_table)
    monkeypatch.setattr(os, "fsync", full)
    table.finish_deal()
    assert table.notices == [
        "window-1.big2 could not be saved: no space left on device. Play goes on."
    ]


def test_a_folder_that_cannot_be_written_is_reported_once(open_table, tmp_path):
    (tmp_path / "file").touch()
    table = open_table(Match.start("key", setup_of()), folder=tmp_path / "file/home")
    table.finish_deal()
    assert len(table.notices) == 1


def test_two_windows_play_their_own_matches_into_one_history(open_table, home):
    first, second = begun(open_table, "first"), begun(open_table, "second")
    first.finish_deal()
    second.finish_deal()
    kept = sorted(load_match(path).match.key for path in home.glob("matches/window-*.big2"))
    assert kept == ["first", "second"]
    assert len(History(home).results("Ana")) == 2
