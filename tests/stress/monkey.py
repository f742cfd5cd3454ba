"""Drives real windows with seeded random actions on a failing disk, and checks that all is kept.

    python -m tests.stress.monkey [ACTIONS] [SEED]

The seed fixes the actions; where they fall among animations and bot turns is up to the clock.
"""

import faulthandler
import os
import sys
import time
from collections import Counter
from contextlib import ExitStack
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtCore import QPoint, Qt, QTimer, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QLineEdit,
    QMenu,
    QTabBar,
    QWidget,
)
from shiboken6 import isValid

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.match import Match
from pokerdesk.big2.random_rules import SHAPES, random_rules
from pokerdesk.bots.levels import LEVELS, choose
from pokerdesk.coach.tour import TABLES
from pokerdesk.models.big2.challenges.challenges import challenge_at, message
from pokerdesk.models.big2.play.controller import Phase
from pokerdesk.models.big2.play.hand import HandModel
from pokerdesk.models.big2.tour.attempts import new_setup
from pokerdesk.models.sound import output
from pokerdesk.storage.files import encode_json
from pokerdesk.storage.matches import VERSION, SavedMatch, match_to_json
from pokerdesk.tuning import tune_for_window, use_one_blas_thread
from pokerdesk.ui.shell.app import Application
from tests.fake_audio import FakeDevices
from tests.helpers import played_on, setup_of
from tests.storage.faults import FaultyDisk
from tests.stress.app_window import NO_KEYS, AppWindow, run_events
from tests.stress.ledger import Ledger

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
CONTROLS = (QAbstractButton, QAbstractItemView, QAbstractSlider, QComboBox, QLineEdit, QTabBar)
KEYS = (
    "Left Right Up Down Home End Space Return Return Esc Tab Shift+Tab Shift+Left Shift+Right PgUp "
    "PgDown Del Backspace P S A H C L E K N R . 7 Q Ctrl+Z Ctrl+Shift+Z Ctrl+V"
)
TEXTS = ["As Kd", "10h", "queen of hearts", "<b>&x", "7", " ", "zz", "Ah Ah"]
TROUBLES = ("full", "read-only", "locked database", "slow")
WEIGHTS = {
    "click": 220,
    "key": 170,
    "move": 130,
    "wait": 80,
    "double_click": 70,
    "hold_key": 50,
    "play_on": 50,
    "close_dialog": 80,
    "drag": 30,
    "type": 15,
    "menu": 25,
    "switch_tab": 25,
    "resize": 5,
    "setting": 10,
    "new_match": 8,
    "tour": 8,
    "challenge": 8,
    "open_file": 10,
    "save_as": 4,
    "use_list": 10,
    "show_progress": 10,
    "break_disk": 12,
    "mend_disk": 20,
    "other_window": 8,
    "quit": 4,
}


class Monkey(ExitStack):
    """Each name in `WEIGHTS` is an action. Leaving the `with` block checks that nothing is lost."""

    def __init__(self, folder, seed, themed=True):
        super().__init__()
        self.folder, self.home, self.themed = folder, folder / "home", themed
        self.rng, self.seen = Random(seed), Counter()
        self.shapes, self.troubles = cycle(SHAPES), cycle(TROUBLES)
        self.windows = []
        """The open windows, the one in use last."""

    app = property(lambda self: self.windows[-1])

    def __enter__(self):
        self.disk, self.ledger = self.enter_context(FaultyDisk()), self.enter_context(Ledger())
        self.push(self._finish)
        self._open()
        return self

    def do(self, name, *args):
        if not self.disk.stalled:
            self.app.store.wait_for_match(10)
        self.seen[name] += 1
        self.seen["at a table"] += self.app.playing() is not None
        self.seen["with two windows"] += len(self.windows) > 1
        self.seen[f"disk {'slow' if self.disk.stalled else self.disk.fault or 'sound'}"] += 1
        self.disk.used_by_window.clear()
        self.app.decisions.clear()
        getattr(self, name)(*args)
        run_events()
        used = {path for _, path in self.disk.used_by_window}
        assert used <= {"settings.json"}, f"the window waited for {used}"
        self.app.check()

    def click(self):
        if aim := self.app.aim(self.rng, self.rng.choice([CONTROLS] * 5 + [QWidget])):
            QTest.mouseClick(aim[0], self.rng.choice([LEFT] * 9 + [RIGHT]), NO_KEYS, aim[1])

    def double_click(self):
        self._raise_a_play()
        if aim := self.app.aim(self.rng, self.rng.choice([QAbstractButton, CONTROLS, QWidget])):
            for _ in range(self.rng.choice([2, 2, 3])):
                for send in (QTest.mousePress, QTest.mouseRelease):
                    if isValid(aim[0]) and aim[0].isVisible():
                        send(aim[0], LEFT, NO_KEYS, aim[1], 20)  # by the events' timestamps
            assert len(done := self.app.decisions) <= 1, f"a double-click did all this: {done}"

    def drag(self):
        if aim := self.app.aim(self.rng, QAbstractButton):
            window, start = aim
            way = QPoint(self.rng.randint(-500, 500), self.rng.choice([0, 0, -250]))
            QTest.mousePress(window, LEFT, NO_KEYS, start)
            QTest.mouseMove(window, self._inside(window, start + way))
            self.rng.choice([self.wait, self.move, self.key])()
            if not isValid(window):
                window = self.app.window.windowHandle()
            QTest.mouseRelease(window, LEFT, NO_KEYS, self._inside(window, start + way / 2))

    def key(self):
        self.app.press(self.rng.choice(KEYS.split()))

    def hold_key(self):
        self._raise_a_play()
        keys = self.rng.choice(["Return", "Space", "P", "Ctrl+Z", self.rng.choice(KEYS.split())])
        self.app.press(keys, self.rng.randint(1, 6))
        assert len(done := self.app.decisions) <= 1, f"holding {keys} did all this: {done}"

    def type(self):
        if aim := self.app.aim(self.rng, QLineEdit):
            QTest.mouseClick(aim[0], LEFT, NO_KEYS, aim[1])
            if isinstance(box := QApplication.focusWidget(), QLineEdit):
                QTest.keyClicks(box, self.rng.choice(TEXTS))

    def menu(self):
        window = self.app.window
        if self.app.front() is window:
            items = [a for menu in window.menuBar().findChildren(QMenu) for a in menu.actions()]
            usable = [a for a in items if a.isEnabled() and a is not window.menus.quit]
            self.rng.choice(usable).trigger()

    def close_dialog(self):
        if (top := self.app.front()) is not self.app.window:
            top.close()

    def move(self):
        """Make a sensible move, or whatever else the table is waiting for."""
        if self.app.front() is not self.app.window or not (controller := self.app.playing()):
            return
        if controller.phase is Phase.PERSON:
            controller.play(cards_of(choose("casual", controller.view)))
        elif controller.phase is Phase.CURTAIN:
            controller.reveal()
        else:
            controller.step()

    def play_on(self, turns=12):
        """Move several times, so that deals reach their ends and the exchanges that follow."""
        for _ in range(turns):
            self.move()

    def wait(self):
        QTest.qWait(self.rng.choice([1, 5, 30]))

    def switch_tab(self):
        self.app.press("Ctrl+1" if self.rng.random() < 0.2 else "Ctrl+2")

    def resize(self):
        self.app.window.showNormal()
        self.app.window.resize(self.rng.randint(700, 1500), self.rng.randint(500, 1000))

    def setting(self):
        name = self.rng.choice(["speed", "speed", "four_colour", "clockwise", "auto_pass"])
        speed = self.rng.choice(["normal", "fast", "fast", "instant"])
        settings = self.app.settings
        setattr(settings, name, speed if name == "speed" else not getattr(settings, name))

    def new_match(self, setup=None):
        self.app.window.show_tab("table")
        self.app.tab.start_match(setup or self._setup())

    def tour(self):
        """Go to the map, or sit down at one of the first tables."""
        self.app.window.show_tab("table")
        tab, table = self.app.tab, self.rng.choice(TABLES[:3])
        if self.rng.random() < 0.5:
            tab.open("tour")
        else:
            tab.start_match(new_setup(table, tab.services.profiles.current.player), table.id)

    def challenge(self):
        """Paste a friend's challenge, which may be cut short, and often take it up."""
        setup = replace(self._setup(), first_deal=self.rng.randint(1, 3))
        text = message(challenge_at(setup, 0, [3] * setup.deals, had_help=False))
        QApplication.clipboard().setText(text[:-9] if self.rng.random() < 0.1 else text)
        if self.app.front() is self.app.window:
            self.app.window.show_tab("table")
            self.app.tab.open("paste")
            if self.rng.random() < 0.7:
                self.app.front().go.click()

    def open_file(self):
        """Open a copy that was saved here, or a friend's match near the end of a deal."""
        copies = sorted(self.folder.glob("copy-*.big2"))
        if copies and self.rng.random() < 0.4:
            self.app.window.open_match(self.rng.choice(copies))
            return
        match = Match.start(self.rng.randbytes(8).hex(), self._setup())
        turns = len(played_on(match).deal.board.history) - self.rng.randint(0, 6)
        path = self.folder / "given.big2"
        data = encode_json(match_to_json(SavedMatch(played_on(match, turns))), VERSION)
        path.write_bytes(data[:-40] if self.rng.random() < 0.1 else data)
        self.app.window.open_match(path)

    def save_as(self):
        self.app.store.save_as(self.folder / f"copy-{self.rng.randrange(5)}.big2")

    def use_list(self):
        """Continue, delete or bring back a kept match."""
        model = self.app.tab.services.matches
        model.refresh()
        if not self.disk.stalled:
            self.app.store.wait()
        if model.rows:
            row = self.rng.choice([*model.rows.values()])
            choices = [model.delete, model.store.continue_match]
            (model.restore if row.deleted else self.rng.choice(choices))(row.file)

    def show_progress(self):
        if self.app.front() is self.app.window:
            self.app.window.show_tab("table")
            self.app.tab.open("progress", self.rng.choice(["overview", "deals", "matches"]))

    def break_disk(self, trouble=None):
        trouble = trouble or next(self.troubles)
        self.disk.fault = None if trouble == "slow" else trouble
        self.disk.stall() if trouble == "slow" else self.disk.resume()

    def mend_disk(self):
        self.disk.fault = None
        self.disk.resume()

    def other_window(self):
        if len(self.windows) == 1:
            self._open()
        elif self.rng.random() < 0.6:
            self.windows.reverse()
        else:
            self._close()

    def quit(self):
        self._close_all()
        self._open()

    def _open(self):
        self.windows.append(AppWindow(self.home, self.seen, self.themed))
        self.ledger.watch(self.app.controller)

    def _close(self):
        """Quit as a player would, who mends the disk only if warned that play is unsaved."""
        self.disk.resume()
        self.app.store.wait()
        self.app.window.menus.quit.trigger()
        if self.app.window.isVisible():
            self.seen["warnings on quitting"] += 1
            self.mend_disk()
        self.app.close()
        self.ledger.leave(self.windows.pop().controller)

    def _close_all(self):
        while self.windows:
            self._close()
        self.ledger.check(self.home)
        self.disk.used_by_window.clear()  # that was the check's own reading

    def _finish(self, kind, error, trace):
        if error is None:
            self._close_all()
        self.mend_disk()
        for window in self.windows:
            window.close()

    def _raise_a_play(self):
        controller = self.app.playing()
        if controller and controller.phase is Phase.PERSON:
            controller.findChild(HandModel).select(cards_of(choose("casual", controller.view)))

    def _setup(self):
        rng = self.rng
        rules = replace(random_rules(rng, next(self.shapes)), exchange=rng.random() < 0.5)
        levels = [rng.choice([None] * 4 + ["casual"] * 2 + [*LEVELS]) for _ in range(rules.seats)]
        levels[0] = None if rng.random() < 0.7 else levels[0]
        length = {"deals": rng.randint(1, 4), "first_deal": rng.randint(1, 999)}
        return setup_of(*levels, rules=rules, **length)

    @staticmethod
    def _inside(window, point):
        x, y = point.toTuple()
        return QPoint(min(max(x, 1), window.width() - 1), min(max(y, 1), window.height() - 1))


def close_popup():
    if popup := QApplication.activePopupWidget():
        popup.close()


def main(actions=50_000, seed=1):
    faults, started = [], time.monotonic()

    def warned(kind, context, message):
        if "does not support" not in message:
            faults.append(message)
            print("Qt:", message, flush=True)

    def raised(*error):
        faults.append(error)
        sys.__excepthook__(*error)

    qInstallMessageHandler(warned)
    sys.excepthook = raised
    faulthandler.enable()
    use_one_blas_thread()
    tune_for_window()
    with TemporaryDirectory() as folder:
        os.environ["XDG_CONFIG_HOME"] = folder  # Qt's own file dialog remembers folders there
        output.Device = FakeDevices().open
        app = Application()
        QTimer(app, interval=300, timeout=close_popup).start()  # some menus run a loop of their own
        with Monkey(Path(folder), seed) as monkey:
            stint = min(500, -(-actions // len(SHAPES)))  # so that a short run sits at every table
            for done in range(0, actions, stint):
                monkey.do("new_match")
                for _ in range(min(stint, actions - done)):
                    faulthandler.dump_traceback_later(100, exit=True)
                    monkey.do(*monkey.rng.choices(list(WEIGHTS), list(WEIGHTS.values())))
                print(".", end="", flush=True)
    ledger, seconds = monkey.ledger, time.monotonic() - started
    print(f"\n{actions:,} actions on {app.platformName()} in {seconds:.0f} s")
    print(dict(sorted(monkey.seen.items())))
    print(f"kept: {len(ledger.matches)} matches, {len(ledger.deals)} finished deals")
    print(f"{ledger.deleted} matches deleted, {len(faults)} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
