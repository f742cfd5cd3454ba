"""Closing the real window on a disk that begins to fail only then."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from pokerdesk.big2.match import Match
from pokerdesk.storage.matches import load_match
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.shell.unsaved_warning import UnsavedWarning
from pokerdesk.ui.shell.window import MainWindow
from tests.helpers import house, played_on, setup_of
from tests.storage.faults import FaultyDisk

MATCH = played_on(Match.start("key", setup_of()), 8)
CHANGES = {
    "match": lambda tab, settings: tab.services.store.keep(MATCH, {}, {}),
    "rule sets": lambda tab, settings: tab.services.rule_sets.store("Ours", house(bombs=True)),
    "progress": lambda tab, settings: tab.services.progress.mark_solved("puzzle"),
    "preferences": lambda tab, settings: setattr(settings, "four_colour", True),
}


@pytest.fixture
def disk():
    with FaultyDisk() as disk:
        yield disk


@pytest.fixture
def settings(qapp, home):
    return Settings(home)


@pytest.fixture
def window(qtbot, home, settings, disk):
    settings.tab = "table"
    window = MainWindow(settings, home)
    qtbot.addWidget(window, before_close_func=MainWindow.close_anyway)
    with qtbot.waitExposed(window):
        window.show()
    window.services.start()
    window.services.store.wait()
    settings.flush()
    disk.fault = "full"
    return window


@pytest.mark.parametrize("subject", CHANGES)
def test_a_write_that_first_fails_while_closing_is_asked_about(window, settings, subject):
    CHANGES[subject](window.big2.built, settings)
    assert not window.unsaved
    assert not window.close()
    warning = window.findChild(UnsavedWarning)
    said = " ".join(label.text() for label in warning.findChildren(QLabel))
    assert window.isVisible()
    assert f"Your {subject}" in said
    assert "No space left" in said
    QTest.mouseClick(warning.quit, Qt.MouseButton.LeftButton)
    assert not window.isVisible()


def test_an_order_of_cards_that_awaits_its_save_is_kept_once_the_disk_is_mended(window, disk):
    store, order = window.services.store, list(MATCH.deal.start.hands[0])[::-1]
    disk.fault = None
    store.keep(MATCH, {}, {})
    store.wait()
    disk.fault = "full"
    store.keep_arrangement({0: order}, {})
    assert not window.close()
    QTest.keyClick(window.findChild(UnsavedWarning), Qt.Key.Key_Escape)
    disk.fault = None
    assert window.close()
    assert load_match(store.file.path).orders[0] == order


def test_the_tab_and_the_place_of_the_window_are_not_worth_asking_about(window, settings):
    settings.tab = "hands"
    assert window.close()
