"""Times an edit on the analysis board: until it is painted, and until the coach has followed."""

import tests.benchmarks.app_process  # noqa: F401

# isort: split

import tempfile
import time
from pathlib import Path
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pokerdesk.big2.match import Match
from pokerdesk.cards import DECK
from pokerdesk.models.big2.analysis.draft import SEEN, Draft
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.shell.app import Application
from pokerdesk.ui.shell.window import MainWindow
from pokerdesk.ui.widgets.theme import AppStyle
from tests.benchmarks.hands_click import describe, wait
from tests.helpers import played_on, setup_of

random = Random(1)


def painted(act):
    start = time.perf_counter()
    act()
    QApplication.sendPostedEvents()  # layout
    QApplication.sendPostedEvents()  # paint and flush
    return 1000 * (time.perf_counter() - start)


def pick(page, card):
    spot = page.picker.visualRect(page.picker.cells.find(card)).center()
    before, viewport = page.session.draft, page.picker.viewport()
    spent = painted(lambda: QTest.mouseClick(viewport, Qt.MouseButton.LeftButton, pos=spot))
    assert page.session.draft != before
    return spent


def analysed(page):
    start = time.perf_counter()
    while page.session.is_thinking:
        wait(2)
    assert page.hint.isVisible()
    return 1000 * (time.perf_counter() - start)


def picks(page, pause):
    """Time the clicks that make four hands of 12 with 8 cards seen, calling `pause` after each."""
    times, pauses = [], []
    for _ in range(4):
        page.session.clear()
        for number, card in enumerate(random.sample(DECK, 20)):
            page.session.aim(0 if number < 12 else SEEN)
            wait(1)
            times.append(pick(page, card))
            pauses.append(pause())
    return times, pauses


def steps(page):
    """Time stepping back through a whole deal with every hand open."""
    match, times = played_on(Match.start("benchmark", setup_of())), []
    turns = len(match.deal.board.history)
    page.session.edit(Draft.of(match.deal, match.setup.players, 0, turns, all_hands=True))
    for _ in range(turns):
        wait(random.randrange(50, 250))
        times.append(painted(lambda: QTest.mouseClick(page.bar.back, Qt.MouseButton.LeftButton)))
    return times


def measure(window):
    tab = window.big2.tab()
    tab.open("analysis")
    page = tab.currentWidget()
    wait(200)
    pick(page, DECK[0])
    print(f"The first analysis, which loads the coach: {analysed(page):.0f} ms")
    for width, height in ((1024, 700), (1920, 1040)):
        window.resize(width, height)
        wait(300)
        size = f"{width}x{height}"
        times, waits = picks(page, lambda: analysed(page))
        describe(f"{size}, a pick with the coach at rest", times)
        describe(f"{size}, until the coach has followed", waits)
        times, _ = picks(page, lambda: wait(random.randrange(20, 120)))
        describe(f"{size}, a pick while the coach thinks", times)
        describe(f"{size}, a step through a whole deal", steps(page))


if __name__ == "__main__":
    app = Application()
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(Path(folder))
        settings.tab = "table"
        AppStyle(settings)
        window = MainWindow(settings, Path(folder))
        window.show()
        QTest.qWaitForWindowExposed(window)
        wait(10)
        measure(window)
        window.close()
