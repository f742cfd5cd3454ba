"""Watches a table of bots play many deals in the real window, and reports its memory.

python -m tests.stress.soak [DEALS]      needs the `bench` extra
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from pokerdesk.big2.random_rules import SHAPES
from pokerdesk.big2.rules import preset
from pokerdesk.storage.settings import Settings
from pokerdesk.tuning import tune_for_window, use_one_blas_thread
from pokerdesk.ui.shell.app import Application
from pokerdesk.ui.shell.window import MainWindow
from pokerdesk.ui.widgets.theme import AppStyle
from tests.helpers import setup_of

MATCH = 100


def main(deals=1000):
    use_one_blas_thread()
    tune_for_window()
    app, done = Application(), 0

    def report():
        family = [psutil.Process(), *psutil.Process().children(recursive=True)]
        sizes = " + ".join(f"{member.memory_info().rss / 1e6:.1f}" for member in family)
        print(f"{done:5} deals  {sizes} MB", flush=True)

    def start():
        tab.kept_page("table").side.tabs.setCurrentIndex(
            done % (5 * MATCH) > 0
        )  # the log is slower to paint
        rules = preset().with_seats(*SHAPES[done // MATCH % len(SHAPES)])
        levels = ("casual", "expert", "random", "casual")[: rules.seats]
        tab.start_match(setup_of(*levels, rules=rules, deals=MATCH, first_deal=done + 1))

    def watch():
        nonlocal done
        if tab.kept_page("table").controller.match.over and done < deals:
            done += MATCH
            report()
            start() if done < deals else app.quit()

    with TemporaryDirectory() as home:
        settings = Settings(Path(home))
        settings.speed, settings.tab = "instant", "table"
        AppStyle(settings)
        window = MainWindow(settings, Path(home))
        window.show()
        tab = window.big2.tab()
        tab.kept_page("table").controller.show_hands(True)
        tab.kept_page("table").controller.changed.connect(watch)
        start()
        app.exec()
        window.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
