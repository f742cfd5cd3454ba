"""Drives the real window with seeded random actions, and checks it after each.

    python -m tests.stress.monkey [ACTIONS] [SEED]

The seed fixes the actions; where they fall among animations and bot turns is up to the clock.
"""

import sys
import time
from collections import Counter
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent, QPoint, Qt, qInstallMessageHandler
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QDialog,
    QFileDialog,
    QLineEdit,
    QSlider,
)

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.random_rules import SHAPES, random_rules
from pokerdesk.big2.turns import replay_turns
from pokerdesk.bots.levels import LEVELS, choose
from pokerdesk.cards import DECK
from pokerdesk.models.table.controller import Phase
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.table.play.page import PlayPage
from pokerdesk.ui.table.review.chart import Chart
from pokerdesk.ui.theme import Theme
from pokerdesk.ui.window import MainWindow
from tests.helpers import played_on, setup_of

LEFT = Qt.MouseButton.LeftButton
KEYS = [
    "Left",
    "Right",
    "Up",
    "Down",
    "Home",
    "End",
    "Space",
    "Return",
    "Esc",
    "Tab",
    "Shift+Tab",
    "Shift+Left",
    "Shift+Right",
    "PgUp",
    "PgDown",
    "Del",
    "Backspace",
    "P",
    "S",
    "A",
    "H",
    "C",
    "L",
    "E",
    "K",
    "N",
    "R",
    ".",
    "7",
    "Q",
    "Ctrl+Z",
    "Ctrl+Shift+Z",
    "Ctrl+V",
]
RARE_KEYS = ["Ctrl+N", "Ctrl+R", "Ctrl+T", "Ctrl+,", "Ctrl+/", "F1", "F2"]
TEXTS = ["As Kd", "10h", "queen of hearts", "<b>&x", "7", " ", "zz", "Ah Ah"]
WEIGHTS = {
    "click": 260,
    "key": 230,
    "move": 210,
    "wait": 120,
    "drag": 30,
    "double_click": 20,
    "type": 20,
    "switch_tab": 25,
    "rare_key": 12,
    "hint": 15,
    "undo": 8,
    "jump_ahead": 10,
    "review": 12,
    "resize": 8,
    "setting": 10,
    "new_match": 2,
    "quit": 1.5,
}


class Monkey:
    def __init__(self, home, seed):
        self.home, self.rng, self.seen = home, Random(seed), Counter()
        self.shapes = cycle(SHAPES[::-1])
        self.open()

    def open(self):
        self.settings = Settings(self.home)
        Theme(self.settings)
        self.window = MainWindow(self.settings, self.home)
        self.tab = self.window.table.tab()
        self.tab.store.wait()
        self.resumed = self.tab.controller.match
        self.window.show()
        self.checked = None

    def run(self, actions):
        for name in self.rng.choices(list(WEIGHTS), list(WEIGHTS.values()), k=actions):
            self.tab.store.wait_for_match(10)
            page = self.tab.currentWidget()
            self.seen["while cards move"] += page.isVisible() and page.felt.sprites.moving
            self.seen["in a bot's turn"] += (
                self.tab.table.isVisible() and self.tab.controller.phase is Phase.BOT
            )
            self.seen[name] += 1
            self.seen[("at the table", "in a review", "in practice")[self.tab.count() - 1]] += 1
            getattr(self, name)()
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            self.check()

    def close(self):
        self.window.close()
        for leftover in (self.window, self.settings):
            leftover.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def check(self):
        controller, hand = self.tab.controller, self.tab.table.hand
        match, phase = controller.match, controller.phase
        assert phase is not Phase.STUCK, controller.trouble
        if phase is Phase.BOT and self.tab.table.isVisible() and not controller.paused:
            assert controller._timer.isActive() or controller._thought.pending, "stuck"
        assert (phase is Phase.RESULT) == match.deal.over
        assert hand.raised <= set(hand.cards) == set(hand.view.hand if hand.view else ())
        if not match.deal.over and not controller.spectating:
            board, swap = match.deal.board, match.deal.start.exchange
            hidden = set(DECK) - {*hand.cards, *board.rules.cards(board.played), board.odd_card}
            if swap and hand.view and hand.view.seat in (swap.loser, swap.winner):
                hidden -= {swap.given, swap.returned}
            assert not hidden & self.tab.table.felt.sprites.faces(), "a hidden card shows"
        if match is not self.checked:
            self.checked = match
            self.seen["results"] += match.deal.over
            self.seen[f"changes at {match.setup.rules.seats} seats"] += 1
            self.seen["exchanges"] += match.deal.board.exchanging
            self.seen["only bots still in"] += controller.can_skip
            assert replay_turns(match.replay().deal, match.record.turns) == match.deal
            if match.setup.rules.scoring in ("winner-collects", "settle"):
                assert sum(match.totals) == 0
        for name, button in self.tab.table.footer.buttons.items():
            if self.tab.count() == 1 and (action := self.tab.menu.named.get(name)):
                assert button.isEnabled() == action.isEnabled(), f"{name}: button and menu differ"

    def front(self):
        dialogs = [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]
        top = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        top = top or (dialogs[-1] if dialogs else self.window)
        self.top = top  # PySide drops the wrappers inside a popup along with the popup's own
        if not top.isActiveWindow():
            top.activateWindow()
            QApplication.processEvents()
        return top

    def target(self, *kinds):
        """A usable widget in the front window and a point on it. Dialogs are soon closed."""
        top = self.front()
        if top is not self.window and (isinstance(top, QFileDialog) or self.rng.random() < 0.2):
            top.close()
            return None, None
        found = [
            w for kind in kinds for w in top.findChildren(kind) if w.isVisible() and w.isEnabled()
        ]
        # These open the desktop's file manager, or a menu with a loop of its own.
        found = [
            w
            for w in found
            if not (hasattr(w, "menu") and w.menu()) and type(top).__name__ != "About"
        ]
        if not found:
            return None, None
        widget = self.rng.choice(found)
        widget = widget.viewport() if isinstance(widget, QAbstractItemView) else widget
        return widget, QPoint(
            *(self.rng.randint(1, max(n - 1, 1)) for n in widget.size().toTuple())
        )

    def click(self):
        widget, point = self.target(QAbstractButton, QAbstractItemView, QSlider, Chart)
        if widget:
            QTest.mouseClick(widget, LEFT, pos=point)

    def double_click(self):
        widget, point = self.target(QAbstractButton, QAbstractItemView)
        if widget:
            QTest.mouseDClick(widget, LEFT, pos=point)
            QTest.mouseRelease(widget, LEFT, pos=point)

    def drag(self):
        cards = [button for button in self.tab.table.cards.buttons if button.isVisible()]
        if cards and self.front() is self.window:
            card, to = self.rng.choice(cards), QPoint(self.rng.randint(-700, 700), 20)
            QTest.mousePress(card, LEFT, pos=QPoint(3, 20))
            QTest.mouseMove(card, to)
            self.rng.choice([self.wait, self.move, self.undo])()
            QTest.mouseMove(card, to / 2)
            QTest.mouseRelease(card, LEFT, pos=to / 2)

    def type(self):
        box, _ = self.target(QLineEdit)
        if box:
            QTest.keyClicks(box, self.rng.choice(TEXTS))

    def press(self, keys):
        top = self.front()
        focused = top.focusWidget() or top
        if not (hasattr(focused, "menu") and focused.menu()):
            QTest.keySequence(focused, QKeySequence(keys))

    def key(self):
        self.press(self.rng.choice(KEYS))

    def rare_key(self):
        self.press(self.rng.choice(RARE_KEYS))

    def hint(self):
        self.press("H")

    def undo(self):
        self.press("Ctrl+Z")

    def review(self):
        self.press("R")

    def move(self):
        """Play sensibly, so that deals reach their ends."""
        page = self.tab.currentWidget()
        if not (isinstance(page, PlayPage) and page.isVisible() and self.front() is self.window):
            return
        controller = page.controller
        if controller.phase is Phase.PERSON:
            move = choose("casual", page.hand.view)
            page.hand.select(cards_of(move))
            QTest.mouseClick(page.footer.buttons["play" if move else "pass"], LEFT)
        elif controller.phase is Phase.CURTAIN:
            QTest.mouseClick(page.curtain.button, LEFT)
        elif controller.phase is Phase.BOT:
            controller.step()
        elif self.rng.random() < 0.6:
            self.review()

    def jump_ahead(self):
        """Reach the ends of deals, where seats go out, and the exchanges that follow."""
        match = self.tab.controller.match
        if self.tab.count() == 1 and not match.over:
            later = match.next_deal() if match.deal.over else played_on(match, 25)
            self.tab.controller.load(later)

    def wait(self):
        QTest.qWait(self.rng.choice([1, 5, 30]))

    def switch_tab(self):
        self.press("Ctrl+1" if self.rng.random() < 0.25 else "Ctrl+2")

    def resize(self):
        self.window.resize(self.rng.randint(700, 1500), self.rng.randint(500, 1000))

    def setting(self):
        name = self.rng.choice(["speed", "speed", "four_colour", "clockwise", "auto_pass"])
        speed = self.rng.choice(["normal", "fast", "fast", "instant"])
        setattr(self.settings, name, speed if name == "speed" else not getattr(self.settings, name))

    def new_match(self):
        rng = self.rng
        rules = random_rules(rng, next(self.shapes))
        levels = [rng.choice([None, None, None, "casual", *LEVELS]) for _ in range(rules.seats)]
        length = {"deals": rng.randint(1, 3), "first_deal": rng.randint(1, 999)}
        self.tab.start(setup_of(*levels, rules=rules, **length))

    def quit(self):
        match = self.tab.controller.match
        self.close()
        self.open()
        assert self.resumed == match


def main(actions=50_000, seed=1):
    app, faults = QApplication([]), []

    def warned(kind, context, message):
        if "propagateSizeHints" not in message and "does not support" not in message:
            faults.append(message)
            print("Qt:", message, flush=True)

    def raised(*error):
        faults.append(error)
        sys.__excepthook__(*error)

    qInstallMessageHandler(warned)
    sys.excepthook, started = raised, time.monotonic()
    with TemporaryDirectory() as home:
        monkey = Monkey(Path(home), seed)
        stint = min(
            1000, -(-actions // len(SHAPES))
        )  # so that even a short run sits at every table
        for done in range(0, actions, stint):
            monkey.new_match()
            monkey.run(min(stint, actions - done))
            print(".", end="", flush=True)
        monkey.close()
    print(f"\n{actions:,} actions on {app.platformName()} in {time.monotonic() - started:.0f} s")
    print(dict(monkey.seen), f"\n{len(faults)} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
