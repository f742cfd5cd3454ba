"""Times a click on the picker, from the press until the window has painted its result."""

import tests.benchmarks.app_process  # noqa: F401

# isort: split

import statistics
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from random import Random

import psutil
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pokerdesk.cards import DECK, Rank
from pokerdesk.models.hands.desk import BIG2_PLAYS
from pokerdesk.models.picker import BOARD
from pokerdesk.poker.games import FIVE_CARDS, HOLDEM, OMAHA, OMAHA_HI_LO, STUD, THREE_CARDS
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.shell.app import Application
from pokerdesk.ui.shell.window import MainWindow
from pokerdesk.ui.widgets.theme import AppStyle

TABLES = (
    *((THREE_CARDS, 1), (FIVE_CARDS, 1), (FIVE_CARDS, 2), (FIVE_CARDS, 9)),
    *((HOLDEM, 1), (HOLDEM, 2), (HOLDEM, 9), (OMAHA, 2), (OMAHA, 9)),
    *((OMAHA_HI_LO, 9), (replace(STUD, wild_ranks=frozenset([Rank.TWO])), 7), (BIG2_PLAYS, 2)),
)
CLICKS = 100
random = Random(1)


def wait(milliseconds):
    """Unlike QTest.qWait, this lets the worker thread run."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def click(tab):
    desk = tab.session.desk
    card = random.choice([card for card in DECK if card not in desk.owners])
    spot = tab.picker.visualRect(tab.picker.cells.find(card)).center()
    start = time.perf_counter()
    QTest.mouseClick(tab.picker.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    QApplication.sendPostedEvents()  # layout
    QApplication.sendPostedEvents()  # paint and flush
    spent = time.perf_counter() - start
    assert card in tab.session.desk.owners
    return 1000 * spent


def settle(tab):
    wait(5)
    while tab.session.analysis is None:
        wait(5)
    wait(5)


def describe(label, times):
    times = sorted(times)
    middle, high = statistics.median(times), times[len(times) * 95 // 100]
    print(f"{label:44} median {middle:5.1f} ms   95% {high:5.1f}   worst {times[-1]:5.1f}")


def clicks(tab, start):
    """Time CLICKS clicks, calling `start` whenever the cards are complete."""
    times = []
    start()
    while len(times) < CLICKS:
        if tab.session.desk.full:
            start()
        settle(tab)
        times.append(click(tab))
    return times


def new_board(session):
    session.clear()
    session.deal()
    session.write(BOARD, "")


def during_a_count(tab):
    """Time clicks that cancel the count of one wide range against another."""
    times = []
    tab.session.set_game(HOLDEM)
    for _ in range(20):
        tab.session.clear()
        tab.session.write(0, "any vs any")
        settle(tab)
        wait(random.randrange(150))
        times.append(click(tab))
    return times


def measure(window):
    tab = window.hands.tab()
    session, early = tab.session, []
    while session.analysis is None and not session.desk.full:
        early.append(click(tab))
        wait(30)
    if early:
        describe("while the tables are being built", early)
    for width, height in ((1024, 700), (1920, 1040)):
        window.resize(width, height)
        for game, players in TABLES:
            session.clear()
            session.set_game(FIVE_CARDS)
            while session.desk.compare:
                session.remove_player(1)
            for _ in range(players - 1):
                session.add_player()
            session.set_game(game)
            session.set_wild_cards(game.wild_ranks, 0)
            label = f"{width}x{height}, {game.title()}, {players} hands"
            describe(label, clicks(tab, session.clear))
            if game.shared and players == 9:  # each of these changes every row
                describe(f"{label}, board only", clicks(tab, lambda: new_board(session)))
        describe(f"{width}x{height}, during a range's count", during_a_count(tab))
        session.clear()
        print(f"{'':44} memory so far {psutil.Process().memory_info().rss / 1e6:.0f} MB")
    settle(tab)
    before = time.process_time()
    wait(2000)
    print(f"CPU over 2 s of waiting: {1000 * (time.process_time() - before):.1f} ms")


if __name__ == "__main__":
    app = Application()
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(Path(folder))
        AppStyle(settings)
        window = MainWindow(settings, Path(folder))
        window.show()
        QTest.qWaitForWindowExposed(window)
        wait(10)
        measure(window)
        window.close()
