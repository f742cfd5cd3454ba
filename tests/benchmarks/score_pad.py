"""Times a score pad of many deals among five people, each step until it is painted.

python -m tests.benchmarks.score_pad [DEALS]
"""

import tests.benchmarks.app_process  # noqa: F401

# isort: split

import sys
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from PySide6.QtCore import QEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pokerdesk.big2.real_deals import RealDeal
from pokerdesk.big2.rules import preset
from pokerdesk.big2.score_pad import Pad
from pokerdesk.big2.settlement import Left
from pokerdesk.storage.identities import visitor
from pokerdesk.storage.matches import now
from pokerdesk.storage.pads import PadFolder
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.shell.window import MainWindow
from pokerdesk.ui.widgets.theme import AppStyle

ROUNDS = 9


def write_pad(home, count):
    """Every count of cards is as likely as any other, so that few deals are alike."""
    rng, people = Random(1), tuple(map(visitor, ("Ana", "Ben", "Cy", "Dina", "Eli")))
    pad, deals = Pad("Family", preset(), "Ours", people, now()), []
    for number in range(count):
        winner = rng.randrange(4)
        left = tuple(Left(0 if seat == winner else rng.randint(1, 13)) for seat in range(4))
        deals.append(
            pad.scored([p for p in range(5) if p != number % 5], RealDeal((winner,), left))
        )
    folder = PadFolder(home)
    folder.save("long", replace(pad, deals=tuple(deals)))
    folder.unlock()


def timed(window, act, waits=True):
    """Clock and processor milliseconds until `act` is painted, and if it `waits` is on disk."""
    began, used = perf_counter(), process_time()
    act()
    while waits and window.services.files.busy:
        window.services.files.wait()
    QApplication.processEvents()
    window.repaint()
    taken = 1000 * (perf_counter() - began), 1000 * (process_time() - used)
    window.services.files.wait()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return taken


def main(home, count):
    write_pad(home, count)
    settings = Settings(home)
    settings.tab = "table"
    AppStyle(settings)
    window = MainWindow(settings, home)
    window.resize(1024, 700)
    window.show()
    QTest.qWaitForWindowExposed(window)
    tab, times = window.big2.tab(), {}
    tab.services.start()
    tab.services.store.wait()

    def step(name, act, waits=True):
        times.setdefault(name, []).append(timed(window, act, waits))

    for _ in range(ROUNDS):
        step("listing it", lambda: tab.open("pad"))
        step("opening it", tab.currentWidget().open.click)
        page = tab.currentWidget()
        for number, person in enumerate(page.form.entry):
            page.form.columns[person].set_number(number)
        step("adding a deal", page.add.click, waits=False)
        step("its standings and chart", lambda: tab.open("evening"))
    assert len(tab.services.pads.pad.deals) == count + ROUNDS
    for name, each in times.items():
        clock, processor = zip(*each, strict=True)
        figures = f"median {median(clock):.0f} ms, worst {max(clock):.0f} ms"
        print(f"{count} deals, {name}: {figures}; processor time {median(processor):.0f} ms")
    window.close()


if __name__ == "__main__":
    app = QApplication(["benchmark", "-style", "Fusion"])
    with TemporaryDirectory() as folder:
        main(Path(folder), int(sys.argv[1]) if sys.argv[1:] else 10_000)
