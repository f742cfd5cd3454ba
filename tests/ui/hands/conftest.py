import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication

from pokerdesk.cards import show
from pokerdesk.cards.notation import parse_card, parse_cards
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.hands.tab import HandsTab


class Player:
    """Uses the tab as a person does."""

    def __init__(self, qtbot, tab):
        self.qtbot = qtbot
        self.tab = tab

    def click(self, widget):
        self.qtbot.mouseClick(widget, Qt.MouseButton.LeftButton)

    def click_cell(self, view, index):
        spot = view.visualRect(index).center()
        self.qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=spot)

    def tile(self, card):
        return self.tab.picker.cells.find(parse_card(card))

    def pick(self, cards):
        for card in parse_cards(cards):
            self.click_cell(self.tab.picker, self.tile(card.code))

    def choose(self, size, compare=False):
        self.click(self.tab.controls.size_choice.button(size))
        if compare != self.tab.controls.compare_box.isChecked():
            self.click(self.tab.controls.compare_box)
        QApplication.processEvents()

    def press(self, *keys):
        for key in keys:
            self.qtbot.keySequence(QApplication.focusWidget(), QKeySequence(key))

    def type(self, text):
        self.qtbot.keyClicks(QApplication.focusWidget(), text)

    def counted(self):
        self.qtbot.waitUntil(lambda: self.tab.session.analysis is not None, timeout=20_000)

    def held(self):
        desk = self.tab.session.desk
        return [show(desk.pile(place)) for place in desk.places]

    def reads(self, place=0):
        words = self.tab.panels[place].result
        labels = (words.title, words.detail, words.note, words.summary)
        return [label.text() for label in labels if label.isVisible() and label.text().strip()]

    def badges(self):
        return [
            p.badge.text() * p.badge.isVisible() for p in self.tab.panels.values() if p.isVisible()
        ]


@pytest.fixture
def tab(qtbot, home):
    tab = HandsTab(Settings(home))
    qtbot.addWidget(tab, before_close_func=HandsTab.shutdown)
    tab.resize(1024, 630)
    with qtbot.waitActive(tab):
        tab.show()
        tab.activateWindow()
    tab.setFocus()
    return tab


@pytest.fixture
def player(qtbot, tab):
    return Player(qtbot, tab)
