"""Times Your Matches with many kept matches, each until it is painted.

python -m tests.benchmarks.match_list [MATCHES]
"""

import tests.benchmarks.app_process  # noqa: F401

# isort: split

import sys
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pokerdesk.big2.match import Match
from pokerdesk.storage.files import encode_json
from pokerdesk.storage.matches import VERSION, SavedMatch, match_to_json
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.big2.matches.match_list import MatchesDialog
from pokerdesk.ui.shell.window import MainWindow
from pokerdesk.ui.widgets.theme import Theme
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


def timed(window, act):
    """Milliseconds until all that `act` asks of the match files is done and painted."""
    began = perf_counter()
    act()
    QApplication.processEvents()
    while window.services.files.busy:
        window.services.files.wait()
        QApplication.processEvents()
    if dialog := window.findChild(MatchesDialog):
        QTest.qWaitForWindowExposed(dialog)
        dialog.repaint()
    return 1000 * (perf_counter() - began)


def main(home, count):
    write_matches(home, count)
    settings = Settings(home)
    Theme(settings)
    window = MainWindow(settings, home)
    window.resize(1024, 700)
    window.show()
    times = {"the tab's first reading": [timed(window, lambda: window.show_tab("table"))]}
    tab = window.big2.tab()
    tab.services.store.wait()
    for _ in range(ROUNDS):
        times.setdefault("opening", []).append(timed(window, tab.menu.named["matches"].trigger))
        dialog = window.findChild(MatchesDialog)
        bar, delete = dialog.scroller.verticalScrollBar(), dialog.list.cards[1].buttons["delete"]
        for name, act in (
            ("Delete", lambda button=delete: QTest.mouseClick(button, Qt.MouseButton.LeftButton)),
            ("a jump to the end", lambda bar=bar: bar.setValue(bar.maximum())),
        ):
            times.setdefault(name, []).append(timed(window, act))
        dialog.close()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert (len(tab.services.matches.rows), len(tab.services.matches.files(deleted=True))) == (
        count,
        ROUNDS,
    )
    for name, each in times.items():
        print(f"{count} matches, {name}: median {median(each):.0f} ms, worst {max(each):.0f} ms")
    window.close()


if __name__ == "__main__":
    app = QApplication(["benchmark", "-style", "Fusion"])
    with TemporaryDirectory() as folder:
        main(Path(folder), int(sys.argv[1]) if sys.argv[1:] else 5000)
