"""First paint, memory and idle CPU of the app on either tab, beside an empty PySide6 window.

    python -m tests.benchmarks.startup [RUNS]      needs the `bench` extra and a display

Times run from starting the process until the tab's content is on the screen: for Big 2, the start
page's players or, with a kept match, that match's standing. Memory and CPU are those of all the
app's processes once it has come to rest.
"""

import json
import os
import statistics
import subprocess
import sys
import time
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from pokerdesk.big2.board import cards_of
from pokerdesk.bots.levels import choose
from pokerdesk.models.big2.setup.new_matches import first_setup, new_match
from pokerdesk.storage.matches import SavedMatch, save_match

IDLE_SECONDS = 3

WATCH = """
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QMainWindow

class Watch(QObject):
    def eventFilter(self, window, event):
        if event.type() == QEvent.Type.Paint:
            window.removeEventFilter(self)
            QApplication.postEvent(self, QEvent(QEvent.Type.User), 1)
        return False

    def customEvent(self, event):  # the first thing to run once the frame has been sent
        print(flush=True)
"""
EMPTY = """
app = QApplication([])
window = QMainWindow()
window.resize(1176, 792)
window.installEventFilter(Watch(window))
window.show()
app.exec()
"""
APP = """
from pokerdesk.__main__ import main

def show(window, show=QMainWindow.show):
    content = window.{content}
    content.installEventFilter(Watch(content))
    show(window)

QMainWindow.show = show
main([])
"""
CASES = {
    "empty window": (EMPTY, "", 0),
    "Hands tab": (APP.format(content="hands.built"), "hands", 0),
    "Big 2 tab": (APP.format(content="big2.built.currentWidget().new.cards[0]"), "table", 0),
    "Big 2, 5 kept": (APP.format(content="big2.built.currentWidget().kept.standing"), "table", 5),
}


@cache
def kept_match():
    """A match in its fourth deal."""
    match = new_match(replace(first_setup(), first_deal=1))
    while len(match.records) < 4:
        move = choose("beginner", match.deal.view())
        match = match.play(cards_of(move))
        match = match.next_deal() if match.deal.over else match
    return match


def family(process):
    return [process, *process.children(recursive=True)]


def cpu_share(process, seconds):
    def used():
        return sum(sum(member.cpu_times()[:2]) for member in family(process))

    before = used()
    time.sleep(seconds)
    return (used() - before) / seconds


def at_rest(process):
    """Return (MB, share of a core) once the app has come to rest, or after 20 s."""
    for _ in range(10):
        if not cpu_share(process, 2):
            break
    share = cpu_share(process, IDLE_SECONDS)
    return sum(member.memory_info().rss for member in family(process)) / 1e6, share


def launch(code, tab, kept, rest=False):
    """Return the seconds until the content is painted or, if `rest`, `at_rest`'s figures."""
    with TemporaryDirectory() as home:
        Path(home, "settings.json").write_text(json.dumps({"version": 1, "tab": tab}))
        for number in range(kept):
            Path(home, "matches").mkdir(exist_ok=True)
            match = replace(kept_match(), key=f"match{number}")
            save_match(Path(home, f"matches/{number}.big2"), SavedMatch(match))
        variables = os.environ | {"POKERDESK_HOME": home}
        variables.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed app has its bytecode
        command = [sys.executable, "-c", WATCH + code]
        started = time.perf_counter()
        with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE) as app:
            painted = app.stdout.readline()
            seconds = time.perf_counter() - started
            result = at_rest(psutil.Process(app.pid)) if rest and painted else seconds
            app.terminate()
        errors = "".join(log.read_text() for log in Path(home).glob("errors.log"))
        if errors or not painted:
            sys.exit(f"The window did not open cleanly.\n{errors}")
        return result


def main(runs=31):
    rests = {name: launch(*case, rest=True) for name, case in CASES.items()}  # also warms caches
    rounds = [{name: launch(*case) for name, case in CASES.items()} for _ in range(runs)]
    print(f"{'':14}{'painted':>18}{'memory':>10}{'idle CPU':>10}")
    for name, (megabytes, share) in rests.items():
        seconds = statistics.median(times[name] for times in rounds)
        # Against the empty window of the same round, since a machine's speed drifts.
        ratio = statistics.median(times[name] / times["empty window"] for times in rounds)
        print(f"{name:14}{seconds * 1000:8.0f} ms{ratio:6.2f}×{megabytes:7.0f} MB{share:10.1%}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
