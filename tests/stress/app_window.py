"""One real window, used by mouse and keyboard as the system would, and checked for sanity.

Widgets are found by their Qt types and input goes to the window, so no layout is known here.
"""

from collections import Counter

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QMenuBar, QWidget

from pokerdesk.big2.turns import replay_turns
from pokerdesk.cards import DECK
from pokerdesk.models.big2.play.controller import Controller, Phase
from pokerdesk.models.big2.play.events import Dealt, Passed, Played, Undone
from pokerdesk.models.big2.play.hand import HandModel
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.shell.about import About
from pokerdesk.ui.shell.window import MainWindow
from pokerdesk.ui.widgets.theme import AppStyle

NO_KEYS = Qt.KeyboardModifier.NoModifier


def run_events():
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class AppWindow:
    def __init__(self, home, seen: Counter, themed):
        self.settings, self.seen = Settings(home), seen
        if themed:
            AppStyle(self.settings)
        self.window = MainWindow(self.settings, home)
        self.tab = self.window.big2.tab()
        self.store, self.controller = (
            self.tab.services.store,
            self.tab.kept_page("table").controller,
        )
        self.decisions = []
        """The events of a person's moving, undoing or having cards dealt."""
        self.controller.happened.connect(self._count)
        self._checked = None
        self.window.show()

    def close(self):
        self.window.close_anyway()
        for leftover in (self.window, self.settings):
            leftover.deleteLater()
        run_events()

    def front(self):
        """Activate and return the popup, dialog or window that a player would be using."""
        for dialog in self.dialogs():
            if isinstance(dialog, QFileDialog | About):  # these lead to the user's own files
                dialog.close()
        dialogs = self.dialogs()
        top = QApplication.activePopupWidget() or (dialogs[-1] if dialogs else self.window)
        self._top = top  # PySide drops the wrappers inside a popup along with the popup's own
        if not top.isActiveWindow() and top is not QApplication.activePopupWidget():
            top.activateWindow()
            QApplication.processEvents()
        return top

    def dialogs(self):
        shown = [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]
        return sorted(shown, key=QDialog.isModal)

    def playing(self):
        """The controller whose table is in sight, if any is."""
        controllers = self.tab.findChildren(Controller)
        return next((each for each in controllers if each.parent().isVisible()), None)

    def aim(self, rng, kinds):
        """A window and a point in it, on a usable widget of one of `kinds`; or None."""
        top = self.front()
        found = [
            widget
            for widget in top.findChildren(QWidget)
            if isinstance(widget, kinds) and widget.isVisible() and widget.isEnabled()
        ]
        rng.shuffle(found)
        for widget in found:
            if widget.window() is top and not (area := widget.visibleRegion()).isEmpty():
                box = area.boundingRect()
                inside = QPoint(rng.randrange(box.width()), rng.randrange(box.height()))
                point = widget.mapTo(top, box.topLeft() + inside)
                if not isinstance(top.childAt(point), QMenuBar):
                    return top.windowHandle(), point
        return None

    def press(self, keys, repeats=0):
        """Press `keys`, and hold them down for `repeats` more."""
        combination = QKeySequence(keys)[0]
        key, modifiers = combination.key(), combination.keyboardModifiers()
        QTest.keyPress(self.front().windowHandle(), key, modifiers)
        for _ in range(repeats):
            QApplication.processEvents()
            for down in (False, True):
                QTest.simulateEvent(self.front().windowHandle(), down, key, modifiers, "", True)
        QTest.keyRelease(self.front().windowHandle(), key, modifiers)

    def check(self):
        controller = self.controller
        match, phase, hand = controller.match, controller.phase, controller.findChild(HandModel)
        assert phase is not Phase.STUCK, controller.trouble
        assert (phase is Phase.RESULT) == match.deal.over
        assert hand.raised <= set(hand.cards) == set(hand.view.hand if hand.view else ())
        if self.playing() is controller:
            if phase is Phase.BOT and not controller.paused:
                due = controller._timer.isActive() or controller.awaiting_save
                assert due or controller._thought.pending, "stuck"
            self._check_page(controller.parent().findChildren(QObject), hand)
        if match is not self._checked:
            self._checked = match
            assert replay_turns(match.replay().deal, match.record.turns) == match.deal
            if match.setup.rules.scoring in ("winner-collects", "settle"):
                assert sum(match.totals) == 0

    def _check_page(self, parts, hand):
        deal = self.controller.match.deal
        [sprites] = [part for part in parts if hasattr(type(part), "faces")]
        self.seen["while cards move"] += sprites.moving
        if not deal.over and not self.controller.spectating:
            board, swap = deal.board, deal.start.exchange
            hidden = set(DECK) - {*hand.cards, *board.rules.cards(board.played), board.odd_card}
            if swap and hand.view and hand.view.seat in (swap.loser, swap.winner):
                hidden -= {swap.given, swap.returned}
            assert not hidden & sprites.faces(), "a hidden card shows"
        for buttons in (vars(part).get("buttons") for part in parts):
            for name, button in buttons.items() if isinstance(buttons, dict) else ():
                if button.isVisible() and (action := self.tab.menu.named.get(name)):
                    assert button.isEnabled() == action.isEnabled(), f"{name} differs in the menu"

    def _count(self, event):
        match, seen = self.controller.match, self.seen
        seen[type(event).__name__] += 1
        seen[f"events at {match.setup.rules.seats}×{match.setup.rules.hand_size}"] += 1
        if isinstance(event, Played | Passed):
            automatic = isinstance(event, Passed) and self.settings.auto_pass
            if event.seat in match.setup.people and not automatic:
                self.decisions.append(event)
        elif isinstance(event, Dealt | Undone) and match.setup.people:
            self.decisions.append(event)
