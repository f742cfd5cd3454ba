"""Times the Progress page with many kept matches and deals, each step until it is painted.

python -m tests.benchmarks.progress_page [MATCHES] [DEALS]
"""

import tests.benchmarks.app_process  # noqa: F401

# isort: split

import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from pokerdesk.big2.match import Match
from pokerdesk.coach.rating import RatedDeal
from pokerdesk.storage.deal_reports import PLAYED, DealReport
from pokerdesk.storage.files import encode_json
from pokerdesk.storage.history import History
from pokerdesk.storage.matches import VERSION, SavedMatch, match_to_json
from pokerdesk.storage.progress import Achievements, ProgressFile
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.shell.app import Application
from pokerdesk.ui.shell.window import MainWindow
from pokerdesk.ui.widgets.theme import AppStyle
from tests.helpers import played_on, rules_for, setup_of

ROUNDS = 9


def write_matches(home, count):
    """Finished matches of ten deals, under six rule sets."""
    played = []
    for seed in range(6):
        match = played_on(Match.start("key", setup_of(rules=rules_for(seed), first_deal=seed + 1)))
        while not match.over:
            match = played_on(match.next_deal())
        played.append(match)
    (home / "matches").mkdir()
    for number in range(count):
        saved = SavedMatch(replace(played[number % 6], key=f"kept-{number}"))
        (home / f"matches/{number}.big2").write_bytes(encode_json(match_to_json(saved), VERSION))


def store_deals(home, total):
    levels = ("casual", "strong", "expert")
    dealt = (setup_of(None, *[levels[n % 3]] * 3, first_deal=n) for n in range(1, 31))
    played = [played_on(Match.start("stored", setup)) for setup in dealt]
    copies = (replace(played[n % len(played)], key=f"stored-{n}") for n in range(total))
    History(home).record(*(DealReport(match, PLAYED, 1.7e9 + n) for n, match in enumerate(copies)))
    rated = {1.7e9 + n: RatedDeal(1, 6) for n in range(total)}
    ProgressFile(home).add(Achievements(rated=rated))


def timed(window, act):
    """Milliseconds by the clock and of processor time, until `act` is all done and painted."""
    began, used = perf_counter(), process_time()
    act()
    QApplication.processEvents()
    window.services.store.wait()
    QApplication.processEvents()
    window.repaint()
    return 1000 * (perf_counter() - began), 1000 * (process_time() - used)


def main(home, matches=5000, deals=10_000):
    write_matches(home, matches)
    store_deals(home, deals)
    settings = Settings(home)
    AppStyle(settings)
    window = MainWindow(settings, home)
    window.resize(1024, 700)
    window.show()
    times = {"the tab's first reading": [timed(window, lambda: window.show_tab("table"))]}
    tab = window.big2.tab()

    def measure(name, act, *arguments):
        times.setdefault(name, []).append(timed(window, partial(act, *arguments)))
        return tab.currentWidget().section

    for _ in range(ROUNDS):
        overview = measure("Overview", tab.menu.named["progress"].trigger)
        assert f"{deals:,}" in overview.share.text()
        section = measure("All deals", tab.currentWidget().sections.set_value, "deals")
        assert section.deals.model().rowCount() == deals
        section = measure("Matches", tab.currentWidget().sections.set_value, "matches")
        measure("Delete", section.list.cards[1].buttons["delete"].click)
        bar = section.scroller.verticalScrollBar()
        measure("a jump to the end", bar.setValue, bar.maximum())
        timed(window, tab.back)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert len(tab.services.matches.files(deleted=False)) == matches - ROUNDS
    for name, rounds in times.items():
        for kind, each in zip(("clock", "processor"), zip(*rounds, strict=True), strict=True):
            print(f"{name}, {kind}: median {median(each):.0f} ms, worst {max(each):.0f} ms")
    window.close()


if __name__ == "__main__":
    app = Application()
    with TemporaryDirectory() as folder:
        main(Path(folder), *map(int, sys.argv[1:]))
