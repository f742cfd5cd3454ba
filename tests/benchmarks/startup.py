"""First paint, memory and idle CPU of the app on either tab, beside an empty PySide6 window.

    python tests/benchmarks/startup.py [RUNS]      needs the `bench` extra and a display

First paint runs from starting the process until the window, with the whole of its tab, has been
painted and flushed. Memory and CPU are those of all the app's processes once it has come to rest.
"""

import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

IDLE_SECONDS = 3

WATCH = """
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

class Watch(QObject):
    def eventFilter(self, window, event):
        if event.type() == QEvent.Type.Paint:
            window.removeEventFilter(self)
            QTimer.singleShot(0, lambda: print(flush=True))
        return False

def show(window, show=QMainWindow.show):
    window.installEventFilter(Watch(window))
    show(window)

QMainWindow.show = show
"""
EMPTY = "app = QApplication([]); w = QMainWindow(); w.resize(1176, 792); w.show(); app.exec()"
APP = "from pokerdesk.__main__ import main; main([])"
CASES = {"empty window": (EMPTY, ""), "Hands tab": (APP, "hands"), "Big 2 tab": (APP, "table")}


def family(process):
    return [process, *process.children(recursive=True)]


def cpu_share(process, seconds):
    def used():
        return sum(sum(member.cpu_times()[:2]) for member in family(process))

    before = used()
    time.sleep(seconds)
    return (used() - before) / seconds


def at_rest(process):
    """Return (MB, share of a core) once the deal and the bots' turns are over, or after 20 s."""
    for _ in range(10):
        if not cpu_share(process, 2):
            break
    share = cpu_share(process, IDLE_SECONDS)
    return sum(member.memory_info().rss for member in family(process)) / 1e6, share


def launch(code, tab, rest=False):
    """Return the seconds to the first paint or, if `rest`, the figures of `at_rest`."""
    with TemporaryDirectory() as home:
        Path(home, "settings.json").write_text(json.dumps({"version": 1, "tab": tab}))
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


def main(runs=11):
    rests = {name: launch(*case, rest=True) for name, case in CASES.items()}  # also warms caches
    rounds = [{name: launch(*case) for name, case in CASES.items()} for _ in range(runs)]
    paints = {name: statistics.median(times[name] for times in rounds) for name in CASES}
    print(f"{'':14}{'first paint':>12}{'ratio':>8}{'memory':>10}{'idle CPU':>10}")
    for name, (megabytes, share) in rests.items():
        paint, ratio = paints[name] * 1000, paints[name] / paints["empty window"]
        print(f"{name:14}{paint:9.0f} ms{ratio:7.2f}×{megabytes:7.0f} MB{share:10.1%}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
