import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication

from pokerdesk.cards import show
from pokerdesk.cards.notation import parse_card, parse_cards
from pokerdesk.models.services import Services
from pokerdesk.poker.games import FIVE_CARDS, HOLDEM, THREE_CARDS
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

    def choose(self, game, players=1):
        if game in (THREE_CARDS, FIVE_CARDS, HOLDEM):
            self.click(self.tab.controls.game_choice.button(game.name))
        else:
            self.choose_in(self.tab.controls.game_choice.menu, self.tab.commands.games[game.name])
        while len(self.tab.session.desk.hands) < players:
            self.click(self.button("add_player"))
        QApplication.processEvents()

    def choose_in(self, menu, action):
        menu.popup(self.tab.mapToGlobal(self.tab.rect().center()))
        spot = menu.actionGeometry(action).center()
        self.qtbot.mouseClick(menu, Qt.MouseButton.LeftButton, pos=spot)
        QApplication.processEvents()
        with self.qtbot.waitActive(self.tab):  # with no window manager, nothing else does this
            self.tab.activateWindow()

    def show_chances(self):
        self.click(self.tab.ranking.chances)

    def button(self, command):
        return self.tab.controls.buttons[getattr(self.tab.commands, command)]

    def enter(self, place, text):
        entry = self.tab.frames[place].entry
        self.click(entry)
        entry.selectAll()
        self.type(text)
        self.press("Return")

    def press(self, *keys):
        for key in keys:
            self.qtbot.keySequence(QApplication.focusWidget(), QKeySequence(key))

    def type(self, text):
        for letter in text:  # the focus may move on the way
            self.qtbot.keyClicks(QApplication.focusWidget(), letter)

    def counted(self):
        self.qtbot.waitUntil(lambda: self.tab.session.analysis is not None, timeout=20_000)

    def held(self):
        desk = self.tab.session.desk
        return [show(desk.pile(place)) for place in desk.places]

    def result(self, place=0):
        return self.tab.frames[place].result.result

    def reads(self, place=0):
        found = self.result(place)
        return list(filter(None, [found.title, found.detail, found.note, found.percentile]))

    def badges(self):
        frames = map(self.tab.frames.get, self.tab.session.desk.places)
        return [frame.badge.text() * frame.badge.isVisible() for frame in frames]


@pytest.fixture
def clipboard(qapp):
    yield qapp.clipboard()
    qapp.clipboard().clear()


@pytest.fixture
def tab(qtbot, home):
    services = Services(Settings(home), home)
    tab = HandsTab(services.settings, lambda: services.rule_sets)
    qtbot.addWidget(tab, before_close_func=HandsTab.shutdown)
    tab.resize(1024, 647)
    with qtbot.waitActive(tab):
        tab.show()
        tab.activateWindow()
    tab.setFocus()
    yield tab
    services.close()


@pytest.fixture
def player(qtbot, tab):
    return Player(qtbot, tab)
