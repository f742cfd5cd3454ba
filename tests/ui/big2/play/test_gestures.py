"""One gesture does one thing. Input goes to the window here, as the system's does."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pokerdesk.big2.match import DealRecord, Match
from pokerdesk.big2.plays import Kind
from pokerdesk.cards.notation import parse_card, parse_cards
from pokerdesk.models.big2.play.controller import Phase
from pokerdesk.ui.widgets import gestures
from tests.helpers import house, played_on, position, setup_of

Key, LEFT, RIGHT = Qt.Key, Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
NO_KEYS = Qt.KeyboardModifier.NoModifier
LONG_HANDS = "3s 4c 9c 9h", "5d 8h Jd Kd Ad", "5h 8s Jh Kh Ah", "5s 8d Js Ks As"


def match_at(*hands, levels=(), on=None):
    deal = position(*hands, on=on)
    return Match("key", setup_of(*levels, rules=deal.board.rules), (DealRecord(1, deal),))


class Person:
    """Time passes only when they pause."""

    def __init__(self, monkeypatch):
        self.now = 0
        monkeypatch.setattr(gestures, "monotonic", lambda: self.now)
        monkeypatch.setattr(gestures.gesture_guard(), "_unread_until", 0)
        soon_after = gestures._soon_after  # QTest stamps keys, unlike clicks, with the real time
        monkeypatch.setattr(
            gestures,
            "_soon_after",
            lambda gesture, event: isinstance(event, QKeyEvent) or soon_after(gesture, event),
        )
        self.pause()

    def pause(self):
        self.now, self.gap = self.now + 1, 1000
        gestures.gesture_guard()._gesture = None

    def aim(self, widget):
        QApplication.processEvents()
        self.window = widget.window().windowHandle()
        self.point = widget.mapTo(widget.window(), widget.rect().center())

    def click(self, button=LEFT):
        """A tenth of a second after the last click, by the events' timestamps."""
        QTest.mousePress(self.window, button, NO_KEYS, self.point, self.gap)
        self.gap = 50
        QTest.mouseRelease(self.window, button, NO_KEYS, self.point, 50)
        QApplication.processEvents()

    def strike(self, key, modifier=NO_KEYS):
        QTest.keyClick(QApplication.focusWindow(), key, modifier)

    def hold(self, key):
        for kind in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress):
            QApplication.sendEvent(
                QApplication.focusWindow(), QKeyEvent(kind, key, NO_KEYS, "", True)
            )


@pytest.fixture
def person(qapp, monkeypatch):
    return Person(monkeypatch)


def turns_of(table, seat=0):
    return [turn.play for turn in table.match.deal.board.history if turn.seat == seat]


@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_more_clicks_on_the_winning_play_reach_no_button_of_the_result(open_table, person, speed):
    table = open_table(match_at("9c", "3c 4c"), speed=speed)
    table.pick(parse_cards("9c"))
    person.aim(table.buttons["play"])
    person.click()
    won, replay = table.match, table.page.overlays.result.buttons["replay"]
    QApplication.processEvents()
    assert won.deal.over
    replay.setGeometry(replay.parentWidget().rect())  # wherever the pointer is
    replay.raise_()
    for _ in range(3):
        person.now += 0.3
        person.click()
    assert table.match is won
    person.pause()
    person.aim(replay)
    person.click()
    assert not table.match.deal.over


def test_a_double_click_on_the_curtain_touches_no_card(open_table, person):
    table = open_table(match_at(*LONG_HANDS, levels=[None] * 4))
    person.pause()
    person.aim(table.page.overlays.curtain.button)
    for _ in range(3):
        person.click()
    assert (table.phase, table.page.hand.raised, turns_of(table)) == (Phase.PERSON, set(), [])
    person.pause()
    person.click()
    assert len(table.page.hand.raised) == 1


@pytest.mark.parametrize("way", ["button", "P"])
def test_a_doubled_pass_passes_once(open_table, person, way):
    table = open_table(match_at(*LONG_HANDS, on="3c"))
    person.aim(table.buttons["pass"])
    act = {"button": person.click, "P": lambda: person.strike(Key.Key_P)}[way]
    for _ in range(2):
        act()
        table.settle()
    assert turns_of(table) == [None]
    person.pause()
    act()
    assert turns_of(table) == [None, None]


def test_a_held_key_passes_once_where_its_repeats_come_as_plain_strokes(open_table, person):
    table = open_table(match_at(*LONG_HANDS, on="2c"))
    down, up = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
    for kind, time in ((down, 1000), (up, 1660), (down, 1660), (up, 1700), (down, 1700)):
        event = QKeyEvent(kind, Key.Key_Return, NO_KEYS)
        event.setTimestamp(time)
        QApplication.sendEvent(table.window.windowHandle(), event)
        table.settle()
        table.page.hand.select(table.page.hand.cards[-1:])
    assert turns_of(table) == [None]


def test_enter_held_down_plays_and_leaves_the_result_standing(open_table, person):
    table = open_table(match_at("9c", "3c 4c"))
    table.pick(parse_cards("9c"))
    person.strike(Key.Key_Return)
    person.now += 5
    person.strike(Key.Key_Return)
    person.hold(Key.Key_Return)
    assert (table.phase, len(table.match.records)) == (Phase.RESULT, 1)
    person.pause()
    person.strike(Key.Key_Return)
    assert len(table.match.records) == 2


def test_a_result_that_appears_by_itself_ignores_a_key_already_on_its_way(open_table, person):
    table = open_table(match_at("3c 4c", "2d", on="5c"))
    table.press("P")
    table.settle()
    person.strike(Key.Key_Return)
    assert (table.phase, len(table.match.records)) == (Phase.RESULT, 1)


def test_a_doubled_enter_goes_out_without_skipping_the_rest(open_table, person):
    deal = position("9c", "3c 5c", "4c 6c", rules=house(scoring="places"))
    match = Match("key", setup_of(rules=deal.board.rules), (DealRecord(1, deal),))
    table = open_table(match, speed="slow")
    table.pick(parse_cards("9c"))
    for _ in range(2):
        person.strike(Key.Key_Return)
        person.now += 1
    assert table.page.controller.can_skip
    assert not table.page.controller._thought.pending


def test_space_twice_lifts_the_curtain_and_raises_nothing(open_table, person):
    table = open_table(match_at(*LONG_HANDS, levels=[None] * 4))
    person.pause()
    for _ in range(2):
        person.strike(Key.Key_Space)
    assert (table.phase, table.page.hand.raised) == (Phase.PERSON, set())


def test_a_double_click_that_closes_a_dialog_does_not_reach_the_table(open_table, person):
    table = open_table(played_on(match_at(*LONG_HANDS), 4))
    table.press("Ctrl+R")
    dialog, card = table.dialog(), table.card(parse_card("9c"))
    replay = dialog.buttons()[0]
    spot = card.mapToGlobal(card.rect().center())
    dialog.move(dialog.pos() + spot - replay.mapToGlobal(replay.rect().center()))
    QApplication.processEvents()
    person.aim(replay)
    person.click()
    person.window, person.point = table.window.windowHandle(), table.window.mapFromGlobal(spot)
    person.click()
    assert (table.page.hand.raised, turns_of(table)) == (set(), [])


def test_undo_again_and_again_takes_back_only_your_own_move_in_hot_seat(open_table, person):
    table = open_table(match_at(*LONG_HANDS, levels=[None] * 4))
    for _ in range(3):
        table.click(table.page.overlays.curtain.button)
        table.take_turn()
    for _ in range(4):
        person.pause()
        person.strike(Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert len(table.match.deal.board.history) == 2


def test_repeats_on_one_screen_all_count(open_table, person):
    table = open_table(match_at("3s 3h 9c 9h Kd", "4c 5c"))
    person.aim(table.page.footer.chips[Kind.PAIR])
    person.click()
    person.click()
    assert table.buttons["play"].text() == "Play pair of nines"
    table.press("Esc", "Home")
    person.strike(Key.Key_Right)
    person.strike(Key.Key_Right)
    person.hold(Key.Key_Right)
    person.strike(Key.Key_Space)
    person.hold(Key.Key_Space)
    assert table.page.hand.raised == {parse_card("9h")}
    table.press("Esc")
    person.aim(table.card(parse_card("Kd")))
    person.click()
    person.click()
    assert turns_of(table)[0].cards == (parse_card("Kd"),)
