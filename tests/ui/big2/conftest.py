import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QKeySequence, QPalette
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from pokerdesk.big2.board import cards_of
from pokerdesk.bots.levels import choose
from pokerdesk.models.big2.play.controller import Phase
from pokerdesk.models.big2.setup.new_matches import first_setup
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.shell.window import MainWindow
from pokerdesk.ui.widgets.theme import AppStyle


class Table:
    """Uses the Big 2 tab of a real window as a person does."""

    def __init__(self, qtbot, home, on_start_page=False, match=None, **chosen):
        self.qtbot, self.settings = qtbot, Settings(home)
        for name, value in {"speed": "instant", "tab": "table", **chosen}.items():
            setattr(self.settings, name, value)
        self.window = MainWindow(self.settings, home)
        qtbot.addWidget(self.window, before_close_func=MainWindow.close_anyway)
        self.tab, self.notices = self.window.big2.tab(), []
        self.tab.services.notice.connect(self.notices.append)
        self.tab.services.start()
        self.tab.services.store.wait()
        if match:
            self.tab.services.store.open(match)
            self.tab.kept_page("table")
        if not on_start_page:
            if not self.tab.services.store.current:
                self.tab.start_match(first_setup())
            self.tab.open("table")
        with qtbot.waitActive(self.window):
            self.window.show()

    page = property(lambda self: self.tab.currentWidget())
    match = property(lambda self: self.page.controller.match)
    phase = property(lambda self: self.page.controller.phase)
    buttons = property(lambda self: self.page.footer.buttons)
    prompt = property(lambda self: self.page.felt.prompt)

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=30_000)

    def settle(self):
        self.wait(lambda: self.phase is not Phase.BOT)

    def click(self, widget):
        assert widget.isVisible()
        assert widget.isEnabled()
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton)

    def card(self, card):
        return next(button for button in self.page.cards.buttons if button.card == card)

    def pick(self, cards):
        for card in cards:
            self.click(self.card(card))

    def press(self, *keys):
        for key in keys:
            self.qtbot.keySequence(QApplication.focusWidget(), QKeySequence(key))

    def dialog(self):
        dialog = [d for d in self.window.findChildren(QDialog) if d.isVisible()][-1]
        self.wait(dialog.isActiveWindow)
        return dialog

    def refocus(self):
        self.window.activateWindow()
        self.wait(self.window.isActiveWindow)

    def take_turn(self, level="casual"):
        move = choose(level, self.match.deal.view())
        self.pick(self.page.hand.raised ^ set(cards_of(move)))
        self.click(self.buttons["play" if move else "pass"])
        self.settle()

    def finish_deal(self, level="casual"):
        self.settle()
        while self.phase is not Phase.RESULT:
            self.take_turn(level)

    def accessible_text(self, widget=None):
        """Everything that a screen reader or a tooltip could say about the tab, shown or not."""
        texts, pending = [], [QAccessible.queryAccessibleInterface(widget or self.tab)]
        while pending:
            part = pending.pop()
            kinds = QAccessible.Text.Name, QAccessible.Text.Description, QAccessible.Text.Value
            texts += [part.text(kind) for kind in kinds]
            pending += filter(None, map(part.child, range(part.childCount())))
        return "\n".join(texts + [widget.toolTip() for widget in self.tab.findChildren(QWidget)])


@pytest.fixture
def open_table(qtbot, home):
    def open_table(match=None, folder=home, **settings):
        return Table(qtbot, folder, match=match, **settings)

    return open_table


@pytest.fixture
def dress(qapp, home):
    """Give the application its theme, which decides the sizes, until the test ends."""
    themes = []
    yield lambda: themes.append(AppStyle(Settings(home, qapp)))
    for theme in themes:
        qapp.fontChanged.disconnect(theme._apply)
        qapp.styleHints().colorSchemeChanged.disconnect(theme._apply)
    qapp.setStyleSheet("")
    qapp.setPalette(QPalette())
