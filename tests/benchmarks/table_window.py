"""The Big 2 tab in a real window: frames, clicks, hints, memory and idle CPU.

python -m tests.benchmarks.table_window      needs the `bench` extra and a 1920 × 1080 display
python -m tests.benchmarks.table_window coach      only the hints and the reviews
"""

import tests.benchmarks.app_process  # noqa: F401

# isort: split

import sys
import time
from dataclasses import replace
from functools import partial
from itertools import count, pairwise
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.match import Match
from pokerdesk.bots.characters import bot_called
from pokerdesk.bots.levels import choose
from pokerdesk.models.big2.play.controller import Phase
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.shell.app import Application
from pokerdesk.ui.shell.window import MainWindow
from pokerdesk.ui.widgets.felt.effects_layer import EffectsLayer
from pokerdesk.ui.widgets.felt.felt import Felt
from pokerdesk.ui.widgets.theme import AppStyle
from tests.benchmarks.progress_page import store_deals
from tests.helpers import house, played_on, setup_of

EVENING_DEALS = 20
PAINTS = []
"""When each paint of the felt ended, and whether anything was moving then."""


def felt_painted(felt, event, paint=Felt.paintEvent):
    paint(felt, event)
    if not felt.effects.playing:
        PAINTS.append((time.perf_counter(), felt.frames.running))


def effects_painted(layer, event, paint=EffectsLayer.paintEvent):
    paint(layer, event)
    PAINTS.append((time.perf_counter(), True))


def rest(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def until(condition):
    while not condition():
        rest(0.002)


def timed(act, done=lambda: True):
    started = time.perf_counter()
    act()
    QApplication.processEvents()
    until(done)
    return time.perf_counter() - started


def report(name, seconds):
    ms = [1000 * value for value in seconds]
    high = quantiles(ms, n=20, method="inclusive")[-1]
    print(
        f"{name:44}median {median(ms):6.1f}  95% {high:6.1f}  worst {max(ms):6.1f} ms  ({len(ms)})"
    )


def memory(when):
    print(f"memory {when}: {psutil.Process().memory_info().rss / 1e6:.0f} MB")


def frames(name, seconds):
    PAINTS.clear()
    before = time.thread_time()
    rest(seconds)
    work = 1000 * (time.thread_time() - before) / len(PAINTS)
    gaps = [b - a for (a, moving), (b, _) in pairwise(PAINTS) if moving]
    report(f"{name}, {len(gaps) / sum(gaps):.1f} frames/s", gaps)
    print(f"    {work:.1f} ms of CPU a frame, {psutil.Process().memory_info().rss / 1e6:.0f} MB")


def about_to_win(deals):
    """A match whose first deal the person wins with the cards that are returned beside it."""
    dealt = (Match.start(f"won-{deals}", setup_of(deals=deals, first_deal=n)) for n in count(1))
    match = next(match for match in dealt if played_on(match).deal.board.winner == 0)
    history = played_on(match).deal.board.history
    return played_on(match, len(history) - 1), history[-1].play.cards


def animations(tab, settings):
    controller, settings.speed = tab.kept_page("table").controller, "normal"
    tab.start_match(setup_of(*["expert"] * 4))
    frames("dealing", 1.2)
    tab.start_match(setup_of(*["expert"] * 3, rules=house(seats=3)))
    frames("dealing three hands of 17", 1.2)
    tab.start_match(setup_of(*["expert"] * 4))
    settings.speed = "fast"
    frames("experts playing", 12)
    settings.speed = "normal"
    for name, deals in (("a deal", 2), ("a match", 1)):
        match, cards = about_to_win(deals)
        controller.load(match)
        rest(1.5)
        controller.play(cards)
        frames(f"celebrating {name}", 5)
    tab.start_match(setup_of(None, *["expert"] * 3))
    until(lambda: controller.phase is Phase.PERSON)
    rest(4)
    before = time.process_time()
    rest(3)
    print(f"idle CPU: {1000 * (time.process_time() - before):.1f} ms in 3 s")
    memory("in play against experts")


def evening(tab, settings):
    """A long match, in which each deal ends with its animations."""
    setup = setup_of(None, *["expert"] * 3, deals=EVENING_DEALS)
    controller, most = tab.kept_page("table").controller, 0
    tab.start_match(setup)
    while not controller.match.over:
        settings.speed = "instant"
        controller.next_deal()
        until(lambda: controller.phase is not Phase.BOT)
        while controller.phase is Phase.PERSON:
            cards = cards_of(choose("strong", controller.match.deal.view()))
            settings.speed = "fast" if controller.match.play(cards).deal.over else "instant"
            controller.play(cards)
            until(lambda: controller.phase is not Phase.BOT)
        for _ in range(60):  # the result is read, while the deal is celebrated and rated
            most = max(most, psutil.Process().memory_info().rss)
            rest(0.05)
    memory(f"after a match of {EVENING_DEALS} deals (at most {most / 1e6:.0f} MB)")


def coach(tab, settings, deals=5):
    """Deals at the default table, where the person thinks for a second, asks for a hint, looks at
    it for another, and plays it. The review is opened as the deal ends, and the last stays open."""
    table, hints, reviews, idle = tab.kept_page("table"), [], [], []
    controller, setup = table.controller, setup_of()
    players = setup.players[0], *map(bot_called, ("pip", "bao", "luna"))
    settings.speed = "instant"
    for number in range(1, deals + 1):
        tab.start_match(replace(setup, players=players, first_deal=number))
        until(lambda: controller.phase is not Phase.BOT)
        while controller.phase is not Phase.RESULT:
            rest(1)
            move = None
            if table.commands["hint"].enabled:  # it is not, where nothing but a pass is legal
                hints.append(timed(table.hand.hint, lambda: table.hand.advice))
                rest(1)
                move = table.hand.last_hint.move
            controller.play(cards_of(move))
            until(lambda: controller.phase is not Phase.BOT)
        opened = partial(tab.open, "review", controller.match, 0)
        reviews.append(timed(opened, lambda: tab.currentWidget().review.complete))
        rest(1)
        before = time.process_time()
        rest(1)
        idle.append(time.process_time() - before)
        if number < deals:
            tab.back()
    report("hint, asked for after a second", hints)
    print(f"    {sum(each <= 0.1 for each in hints)} within 100 ms")
    report("review, from the end of the deal", reviews)
    report("CPU in a second, once it is whole", idle)


def main(home, only_coach):
    store_deals(home, 1 if only_coach else 10_000)
    settings = Settings(home)
    settings.tab, settings.speed = "table", "instant"
    AppStyle(settings)
    window = MainWindow(settings, home)
    window.setGeometry(0, 0, 1920, 1080)
    window.show()
    tab = window.big2.tab()
    controller, page = tab.kept_page("table").controller, tab.kept_page("table")
    rest(2)
    if only_coach:
        coach(tab, settings)
        window.close()
        return
    animations(tab, settings)
    evening(tab, settings)
    settings.speed = "instant"
    tab.start_match(setup_of())
    until(lambda: controller.phase is Phase.PERSON)
    rest(0.5)
    print(f"window {window.width()} × {window.height()}")
    for speed in ("normal", "instant"):
        settings.speed, clicks = speed, []
        for card in [button for button in page.cards.buttons if button.card] * 2:
            painted = len(PAINTS)
            clicks.append(
                timed(
                    lambda c=card: QTest.mouseClick(c, Qt.MouseButton.LeftButton),
                    lambda p=painted: len(PAINTS) > p,
                )
            )
            rest(0.15)
        report(f"click to paint, {speed}", clicks)

    coach(tab, settings)
    memory("after a review")
    settings.speed, page = "normal", tab.currentWidget()
    page.panel.seat.setCurrentIndex(1)
    stepper = QTimer(interval=150)
    stepper.timeout.connect(page.steps[2].click)
    stepper.start()
    frames("stepping as the coach works", 2.5)
    stepper.stop()
    page.review.cancel()
    rest(1.5)

    tab.open("progress", "deals")
    until(tab.currentWidget().section.summary.model().rowCount)

    settings.hands_mode, settings.hands_players = "holdem", ["", ""]
    window.show_tab("hands")
    hands = window.hands.tab()
    until(lambda: hands.session.analysis)
    hands.session.write(hands.session.desk.active, "As Ah vs Kd Kc")
    until(lambda: hands.session.analysis)
    memory("with a showdown as well")
    window.close()


if __name__ == "__main__":
    Felt.paintEvent, EffectsLayer.paintEvent = felt_painted, effects_painted
    app = Application()
    with TemporaryDirectory() as folder:
        main(Path(folder), sys.argv[1:] == ["coach"])
