"""Times a click on the picker, from the press until the window has painted its result."""

import statistics
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import psutil
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pokerdesk.cards import DECK
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.theme import Theme
from pokerdesk.ui.window import MainWindow

MODES = ((3, False), (5, False), (5, True), (7, False), (7, True))
CLICKS = 100
random = Random(1)


def wait(milliseconds):
    """Unlike QTest.qWait, this lets the worker thread run."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def click(tab):
    desk = tab.session.desk
    card = random.choice([card for card in DECK if card not in desk.cards])
    spot = tab.picker.visualRect(tab.picker.cells.find(card)).center()
    start = time.perf_counter()
    QTest.mouseClick(tab.picker.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    QApplication.sendPostedEvents()  # layout
    QApplication.sendPostedEvents()  # paint and flush
    spent = time.perf_counter() - start
    assert card in tab.session.desk.cards
    return 1000 * spent


def settle(tab):
    wait(5)
    while tab.session.analysis is None:
        wait(5)
    wait(5)


def describe(label, times):
    times = sorted(times)
    middle, high = statistics.median(times), times[len(times) * 95 // 100]
    print(f"{label:36} median {middle:5.1f} ms   95% {high:5.1f}   worst {times[-1]:5.1f}")


def measure(window):
    tab = window.hands.tab()
    early = []
    while tab.session.analysis is None and not tab.session.desk.full:
        early.append(click(tab))
        wait(30)
    if early:
        describe("while the tables are being built", early)
    for width, height in ((1024, 700), (1920, 1040)):
        window.resize(width, height)
        for size, compare in MODES:
            tab.session.set_size(size)
            tab.session.set_compare(compare)
            times = []
            while len(times) < CLICKS:
                if tab.session.desk.full:
                    tab.session.clear()
                settle(tab)
                times.append(click(tab))
            describe(f"{width}x{height}, {size} cards{', compare' * compare}", times)
            print(f"{'':36} memory so far {psutil.Process().memory_info().rss / 1e6:.0f} MB")
    settle(tab)
    before = time.process_time()
    wait(2000)
    print(f"CPU over 2 s of waiting: {1000 * (time.process_time() - before):.1f} ms")


if __name__ == "__main__":
    app = QApplication(sys.argv)
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(Path(folder))
        Theme(settings)
        window = MainWindow(settings, Path(folder))
        window.show()
        QTest.qWaitForWindowExposed(window)
        wait(10)
        measure(window)
        window.close()
