import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QMessageBox

from pokerdesk.big2.match import Match
from pokerdesk.models.big2.matches import match_store
from pokerdesk.models.services import Services
from pokerdesk.storage.challenges import read_challenge
from pokerdesk.storage.history import History
from pokerdesk.storage.matches import SavedMatch, load_match, save_match
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.big2.tab import Big2Tab
from tests.helpers import played_on, setup_of
from tests.storage.faults import FaultyDisk


@pytest.fixture
def disk():
    with FaultyDisk() as disk:
        yield disk


def begun(open_table, key="key"):
    table = open_table(Match.start(key, setup_of()))
    table.settle()
    table.take_turn()
    table.tab.services.store.wait()
    return table


def nearly_over(key="key"):
    start = Match.start(key, setup_of())
    return played_on(start, len(played_on(start).deal.board.history) - 5)


def type_path(table, path):
    name = table.dialog().findChild(QLineEdit)
    name.clear()
    QTest.keyClicks(name, f"{path}\r")
    table.tab.services.store.wait()


def matches_section(table):
    table.refocus()
    table.press("Ctrl+L")
    table.tab.services.store.wait()
    return table.page.section


def test_the_match_resumes_with_the_hands_order_and_groups(open_table):
    table = begun(open_table)
    table.press("A")
    hand = table.page.hand
    table.wait(lambda: hand.gaps)
    before = table.match, hand.cards, hand.gaps
    table.window.close()
    again = open_table()
    assert (again.match, again.page.hand.cards, again.page.hand.gaps) == before


def test_moving_a_card_along_the_hand_is_saved_once(open_table, disk, monkeypatch):
    monkeypatch.setattr(match_store, "ARRANGING_MS", 500)
    table = begun(open_table)
    disk.written.clear()
    table.press("Home", *["Shift+Right"] * 6)
    table.wait(lambda: disk.written)
    table.tab.services.store.wait()
    [path] = disk.written
    assert load_match(path).orders == table.page.hand.orders


def test_save_and_open_through_the_dialogs(open_table, tmp_path):
    table = begun(open_table)
    saved = table.match
    table.press("Ctrl+S")
    type_path(table, tmp_path / "game")
    assert table.page.side.message.text() == "Saved as game.big2."
    table.tab.start_match(setup_of(first_deal=9))
    table.refocus()
    table.press("Ctrl+O")
    type_path(table, tmp_path / "game.big2")
    assert table.match == saved


def test_opening_a_bad_file_changes_nothing(open_table, tmp_path):
    table = begun(open_table)
    match = table.match
    (tmp_path / "bad.big2").write_text('{"version": 1, "key": ')
    table.window.open_match(tmp_path / "bad.big2")
    table.wait(lambda: table.notices)
    assert table.notices == ["bad.big2 is damaged: it is cut short, or is not JSON."]
    assert table.match == match


def test_the_list_saves_deletes_undoes_and_continues(open_table, tmp_path):
    table = begun(open_table)
    first = table.match
    table.tab.start_match(setup_of(first_deal=9))
    table.settle()
    view = matches_section(table).list
    assert [card.row.open_here for card in view.cards.values()] == [True, False]
    assert "Deal 1 of 10. Ana 0, Bo 0, Cy 0, Di 0" in view.cards[1].accessibleName()
    table.click(view.cards[1].buttons["save"])
    type_path(table, tmp_path / "first")
    assert load_match(tmp_path / "first.big2").match == first
    for name, deleted in (("delete", True), ("restore", False)):
        table.click(view.cards[1].buttons[name])
        table.tab.services.store.wait()
        assert [card.row.deleted for card in view.cards.values()] == [False, deleted]
    table.click(view.cards[1].buttons["continue"])
    table.tab.services.store.wait()
    assert table.match == first


def test_a_finished_match_is_copied_as_a_challenge_and_the_table_stays(open_table):
    finished = played_on(Match.start("finished", setup_of(deals=1, first_deal=4)))
    table = open_table(finished)
    table.tab.start_match(setup_of(first_deal=9))
    cards = matches_section(table).list.cards
    assert not cards[0].buttons["challenge"].isVisible()
    table.click(cards[1].buttons["challenge"])
    table.tab.services.store.wait()
    table.click(table.dialog().copy)
    challenge = read_challenge(QApplication.clipboard().text())
    assert (challenge.first_deal, challenge.sender.points) == (4, finished.totals[:1])
    assert table.tab.services.store.current.match.setup.first_deal == 9


def test_a_double_click_on_delete_deletes_one_match(open_table, qapp):
    table = begun(open_table)
    for number in range(2, 9):
        table.tab.start_match(setup_of(first_deal=number))
    table.settle()
    section = matches_section(table)
    qapp.processEvents()
    delete = section.list.cards[0].buttons["delete"]
    spot = delete.mapTo(table.window, delete.rect().center())
    for _ in range(2):
        QTest.mouseClick(table.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
        table.tab.services.store.wait()
        qapp.processEvents()
    assert [row.deleted for row in table.tab.services.matches.rows.values()] == [True] + [False] * 7
    assert table.window.childAt(spot) is section.list.cards[0].buttons["delete"]
    table.press("Esc")
    assert table.page is table.tab.kept_page("start")


def test_deleting_the_match_in_play_keeps_the_list_and_ctrl_z_undoes_it(open_table):
    table = open_table(played_on(Match.start("finished", setup_of(deals=1))))
    table.tab.start_match(setup_of(first_deal=9))
    table.settle()
    playing, view = table.match, matches_section(table).list
    for card in (0, 1):
        table.click(view.cards[card].buttons["delete"])
        table.tab.services.store.wait()
        assert (view.isVisible(), table.tab.services.store.current) == (True, None)
    for deleted in ([True, False], [False, False], [False, False]):
        table.press("Ctrl+Z")
        table.tab.services.store.wait()
        assert [card.row.deleted for card in view.cards.values()] == deleted
    table.click(view.cards[0].buttons["continue"])
    table.tab.services.store.wait()
    assert table.match == playing


def test_the_bin_restores_a_match_and_is_emptied_only_after_asking(open_table, home):
    for name in ("first", "second"):
        save_match(home / f"matches/deleted/{name}.big2", SavedMatch(nearly_over(name)))
    table = open_table(on_start_page=True)
    section = matches_section(table)
    assert section.bin.text() == "Bin (2)"
    table.click(section.bin)
    table.click(section.list.cards[0].buttons["restore"])
    table.tab.services.store.wait()
    assert table.tab.kept_page("start").kept.row.summary.key == "second"
    for answer, left in (
        (QMessageBox.StandardButton.Cancel, 1),
        (QMessageBox.StandardButton.Ok, 0),
    ):
        table.click(section.empty_bin)
        assert table.dialog().text().startswith("Remove 1 match for good?")
        table.click(table.dialog().button(answer))
        table.tab.services.store.wait()
        assert len(list(home.glob("matches/deleted/*"))) == left
    assert section.placeholder.words.text() == "The bin is empty."
    assert (home / "matches/second.big2").exists()


def test_a_long_list_makes_only_the_cards_in_view_and_tab_goes_through_it(open_table, home, qapp):
    for number in range(30):
        save_match(
            home / f"matches/{number}.big2", SavedMatch(Match.start(f"{number}", setup_of()))
        )
    table = open_table(on_start_page=True)
    section = matches_section(table)
    cards, bar = lambda: section.list.cards, section.scroller.verticalScrollBar()
    table.press("Tab")
    assert table.page.back.hasFocus()
    table.press(*["Tab"] * 3 * 10)
    assert cards()[9].buttons["continue"].hasFocus()
    bar.setValue(bar.maximum())
    assert len(cards()) < 12
    assert cards()[29].row.summary.key == "0"
    assert not cards()[29].visibleRegion().isEmpty()


def test_no_match_is_made_until_one_is_asked_for(open_table, home):
    table = open_table(on_start_page=True)
    table.tab.open("lessons")
    table.tab.services.store.wait()
    assert table.tab.services.store.current is None
    assert not table.tab.menu.named["save"].isEnabled()
    assert not list(home.glob("matches/*"))


def test_a_whole_deal_is_played_while_the_disk_stalls(open_table, disk, home):
    table = open_table(nearly_over())
    disk.used_by_window.clear()
    disk.stall()
    table.finish_deal()
    table.settings.four_colour = True
    table.press("Ctrl+T")
    table.click(table.page.sections.button("deals"))
    statistics = table.page.section
    disk.resume()
    table.wait(statistics.person.isVisible)
    statistics.person.setCurrentText("Ana")
    table.wait(statistics.deals.model().rowCount)
    assert disk.used_by_window == []


def test_the_tab_shows_before_a_slow_match_has_loaded(open_table, disk, home, qtbot):
    table = begun(open_table)
    table.window.close()
    disk.stall()
    services = Services(Settings(home), home)
    qtbot.addWidget(tab := Big2Tab(services))
    assert tab.currentWidget() is tab.kept_page("start")
    tab.open_match(table.tab.services.store.file.path)
    assert tab.currentWidget().text() == "Opening the match…"
    assert not tab.menu.named["save"].isEnabled()
    disk.resume()
    qtbot.waitUntil(lambda: tab.currentWidget() is tab.kept_page("table"))
    assert tab.kept_page("table").controller.match == table.match
    tab.shutdown()


def test_a_full_disk_is_told_while_it_lasts_and_quitting_asks_first(open_table, disk):
    table = begun(open_table)
    disk.fault, bar = "full", table.window.notices
    table.take_turn()
    table.wait(bar.isVisible)
    assert bar.label.text().startswith("Your match is not being saved")
    table.press("Ctrl+Q")
    table.click(table.dialog().matches)
    table.tab.services.store.wait()
    assert table.window.isVisible()
    assert [card.row.unsaved for card in table.page.section.list.cards.values()] == [True]
    disk.fault = None
    table.tab.services.flush()
    table.wait(bar.isHidden)
    table.click(table.page.back)
    assert load_match(table.tab.services.store.file.path).match == table.match


def test_a_folder_that_cannot_be_made_stops_nothing(open_table, tmp_path):
    (tmp_path / "file").touch()
    table = open_table(nearly_over(), folder=tmp_path / "file/home")
    table.finish_deal()
    table.wait(lambda: len(table.notices) == 2)
    assert all("not being saved" in notice for notice in table.notices)


def test_two_windows_play_their_own_matches_into_one_history(open_table, home):
    tables = open_table(nearly_over("first")), open_table(nearly_over("second"))
    for table in tables:
        table.finish_deal()
        table.tab.services.store.wait()
    kept = sorted(load_match(path).match.key for path in home.glob("matches/*.big2"))
    assert kept == ["first", "second"]
    assert len(History(home).results("name:ana")) == 2
