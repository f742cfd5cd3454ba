"""The shell alone, around two plain tabs that record what it asks of them."""

import sys
import threading
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QPushButton, QVBoxLayout, QWidget

from pokerdesk.big2.rules import preset
from pokerdesk.poker.games import FIVE_CARDS
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.big2.lessons.how_to_play import HowToPlay
from pokerdesk.ui.quiz.rankings_guide import PokerRankings
from pokerdesk.ui.shell.about import About
from pokerdesk.ui.shell.errors import LOG_LIMIT, ErrorLog
from pokerdesk.ui.shell.preferences import Preferences
from pokerdesk.ui.shell.shortcuts import Shortcuts
from pokerdesk.ui.shell.window import MainWindow

LEFT = Qt.MouseButton.LeftButton


class Tab(QWidget):
    poker_game = FIVE_CARDS

    def __init__(self, verb):
        super().__init__()
        self.calls = []
        self.action = QAction(f"&{verb}…", self, shortcut=QKeySequence("Ctrl+N"))
        self.action.triggered.connect(lambda: self.calls.append("action"))
        self.button = QPushButton()
        QVBoxLayout(self).addWidget(self.button)

    def menu_actions(self):
        return {"game": [self.action], "edit": []}

    def open_match(self, path):
        self.calls.append(path)

    def shutdown(self):
        self.calls.append("shutdown")


@pytest.fixture
def start(qtbot, home, monkeypatch):
    monkeypatch.setattr(MainWindow, "_build_hands", lambda window: Tab("Deal"))
    monkeypatch.setattr(MainWindow, "_build_big2", lambda window: Tab("New Match"))

    def start(match=None):
        window = MainWindow(Settings(home), home, match)
        qtbot.addWidget(window, before_close_func=MainWindow.close_anyway)
        with qtbot.waitActive(window):
            window.show()
        return window

    return start


@pytest.fixture
def errors(home, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    errors = ErrorLog(home)
    errors.install()
    return errors


def press(window, keys):
    QTest.keySequence(window, QKeySequence(keys))


def labels(widget):
    return [label.text() for label in widget.findChildren(QLabel)]


def test_a_tab_is_built_when_clicked_and_only_its_shortcuts_are_live(start):
    window = start()
    press(window, "Ctrl+N")
    assert window.big2.built is None
    QTest.mouseClick(window.tab_bar, LEFT, pos=window.tab_bar.tabRect(1).center())
    press(window, "Ctrl+N")
    press(window, "Ctrl+N")
    assert window.big2.built.isVisible()
    press(window, "Ctrl+1")
    press(window, "Ctrl+N")
    assert window.hands.built.isVisible()
    assert window.hands.built.calls == window.big2.built.calls == ["action", "action"]


def test_a_match_given_at_the_start_is_opened_and_gets_the_keys(start, qtbot):
    window = start(Path("friday.big2"))
    qtbot.waitUntil(lambda: window.windowTitle().startswith("Big 2"))
    assert window.big2.built.calls == [Path("friday.big2")]
    assert window.big2.built.isVisible()
    assert window.big2.built.hasFocus()


def test_a_tab_that_is_first_shown_gives_the_focus_to_its_main_control(qtbot, home):
    window = MainWindow(Settings(home), home)
    qtbot.addWidget(window, before_close_func=MainWindow.close_anyway)
    with qtbot.waitActive(window):
        window.show()
    assert window.hands.built.picker.hasFocus()
    press(window, "Ctrl+2")
    assert window.big2.built.currentWidget().new.deal.hasFocus()


def test_the_next_start_has_the_same_tab_and_size(start):
    window = start()
    press(window, "Ctrl+2")
    window.setMinimumSize(0, 0)
    window.resize(window.width(), 720)
    press(window, "Ctrl+Q")
    window.close()
    assert window.hands.built.calls == window.big2.built.calls == ["shutdown"]
    again = start()
    assert (again.tab_bar.currentIndex(), again.height()) == (1, 720)
    assert again.hands.built is None


def test_a_match_is_opened_from_the_command_line_or_a_drop(start, tmp_path):
    window = start(Path("friday.big2"))
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(tmp_path / name) for name in ("a.txt", "b.big2")])
    copy, plain = Qt.DropAction.CopyAction, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(), copy, dropped, LEFT, plain))
    assert window.big2.built.isVisible()
    assert window.big2.built.calls == [Path("friday.big2"), tmp_path / "b.big2"]


def test_a_tab_too_big_for_the_window_scrolls(start, qtbot):
    window = start()
    bar = window.hands.verticalScrollBar()
    assert not bar.isVisible()
    window.hands.built.button.setMinimumHeight(2000)
    qtbot.waitUntil(bar.isVisible)
    assert window.hands.built.height() > 2000


def test_notices_are_plain_text_and_dismissed_one_by_one(start):
    window = start()
    for text in ("<b>Ann</b>", "second", "second"):
        window.notify(text)
    assert window.notices.label.text() == "second"
    QTest.mouseClick(window.notices.button, LEFT)
    assert window.notices.label.text() == "<b>Ann</b>"
    assert window.notices.label.textFormat() == Qt.TextFormat.PlainText
    QTest.mouseClick(window.notices.button, LEFT)
    assert not window.notices.isVisible()


def test_damaged_settings_are_reported_in_the_window(start, home, qtbot):
    home.mkdir()
    (home / "settings.json").write_text("nonsense")
    window = start()
    qtbot.waitUntil(window.notices.isVisible)
    assert "settings.json is damaged" in window.notices.label.text()


@pytest.mark.parametrize(("keys", "kind"), [("Ctrl+,", Preferences), ("F1", PokerRankings)])
def test_a_dialog_opens_once_and_closes_with_the_window(start, qtbot, keys, kind):
    window = start()
    for _ in range(2):
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        press(window, keys)
    [dialog] = window.findChildren(kind)
    assert dialog.isVisible()
    window.close()
    assert not dialog.isVisible()


def test_f1_teaches_the_game_of_the_tab_in_view(start, monkeypatch):
    monkeypatch.setattr(MainWindow, "_rules", lambda window: preset())
    window = start()
    window.show_tab("table")
    press(window, "F1")
    assert window.findChild(HowToPlay).isVisible()
    assert window.findChild(PokerRankings) is None


def test_the_shortcuts_page_lists_both_tabs_and_opens_no_match(start):
    window = start()
    press(window, "Ctrl+/")
    listed = labels(window.findChild(Shortcuts))
    assert {"Raise or lower the card", "Space", "Hint", "Deal", "Quit"} <= set(listed)
    assert window.big2.built is None


def test_about_says_where_the_data_is(start, home):
    window = start()
    window.menus.about.trigger()
    assert any(str(home) in text for text in labels(window.findChild(About)))


@pytest.mark.qt_no_exception_capture
def test_an_error_in_a_click_is_shown_and_logged(start, errors, qtbot):
    window = start()
    errors.reported.connect(window.notify)
    window.hands.built.button.clicked.connect(lambda: 1 / 0)
    QTest.mouseClick(window.hands.built.button, LEFT)
    qtbot.waitUntil(window.notices.isVisible)
    assert "division by zero" in window.notices.label.text()
    assert "Traceback" in errors.path.read_text("utf-8")


@pytest.mark.qt_no_exception_capture
def test_a_tab_that_cannot_be_built_leaves_the_other_working(start, errors, monkeypatch):
    monkeypatch.setattr(MainWindow, "_build_hands", lambda window: {}["broken"])
    window = start()
    press(window, "Ctrl+2")
    assert window.big2.built.isVisible()
    assert "broken" in errors.path.read_text("utf-8")


@pytest.mark.qt_no_exception_capture
def test_an_error_on_a_thread_is_reported(errors, qtbot):
    with qtbot.waitSignal(errors.reported) as report:
        threading.Thread(target=int, args=["oops"]).start()
    assert "oops" in report.args[0]


def test_the_log_stays_small(qapp, home):
    errors = ErrorLog(home)
    for _ in range(60):
        errors.record(ValueError("x" * 100_000))
    assert LOG_LIMIT < sum(log.stat().st_size for log in home.iterdir()) <= 2 * LOG_LIMIT


def test_dealing_while_the_last_match_is_looked_for_shows_the_table(qtbot, home):
    settings = Settings(home)
    settings.tab = "table"
    window = MainWindow(settings, home)
    qtbot.addWidget(window, before_close_func=MainWindow.close_anyway)
    tab = window.big2.built
    tab.kept_page("start").new.deal.click()
    assert tab.currentWidget() is tab.kept_page("table")
