import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QAccessible, QFont
from PySide6.QtWidgets import QApplication, QLabel

from pokerdesk.storage.settings import Settings
from pokerdesk.ui.hands.tab import HandsTab


def name(interface):
    return interface.text(QAccessible.Text.Name)


def cells(view):
    table = QAccessible.queryAccessibleInterface(view)
    children = [table.child(number) for number in range(table.childCount())]
    return [child for child in children if child.role() == QAccessible.Role.Cell]


def test_a_hand_is_picked_and_changed_without_a_mouse(player, tab):
    player.press("Space", "Right", "Down", "Return")
    player.type("qh10d")
    assert player.held() == ["2♠ 3♥ Q♥ 10♦"]
    player.press("Shift+Tab", "Right", "Delete")
    assert player.held() == ["2♠ Q♥ 10♦"]
    player.press("Ctrl+K", "F6", "Tab", "Tab", "Tab")
    player.type("as")
    assert player.held() == ["2♠ Q♥ 10♦", "A♠"]


def test_the_keyboard_previews_as_hovering_does(player, tab):
    player.type("ahkh9h4h")
    player.press("Left")
    assert tab.status.text() == "With 3♥ → Flush: ace high"


def test_tab_reaches_every_control_by_name_and_each_view_shows_its_focus(player, tab):
    player.press("Ctrl+7", "Ctrl+K", "Ctrl+D")
    player.counted()
    views = [tab.picker, tab.ranking.view, *(panel.pile for panel in tab.panels.values())]
    tab.controls.compare_box.setFocus()
    unfocused = {view: view.grab().toImage() for view in views}
    names = []
    while "Compare" not in names:
        player.press("Tab")
        widget = QApplication.focusWidget()
        names.append(name(QAccessible.queryAccessibleInterface(widget)))
        assert len(names) < 30
        if widget in views:
            assert widget.grab().toImage() != unfocused[widget]
    places = ("Hand A", "Hand B", "Board")
    piles = [f"{what} of {place}" for place in places for what in ("Type the cards", "Cards")]
    buttons = ["Deal random", "Swap", "Clear", "Undo", "Copy"]
    assert names[:13] == [*buttons, *piles, "Deck", "Ranking"]
    assert names[13].endswith(" cards")


def test_a_screen_reader_hears_cards_parts_and_chances(player, tab):
    player.choose(5, compare=True)
    player.pick("2c Td Ah Th 5s 9c 9d 4c 4s")
    player.counted()
    deck = {name(cell): cell.state().checked for cell in cells(tab.picker)}
    assert len(deck) == 52
    assert deck["ace of hearts, in Hand A"]
    assert not deck["nine of spades, an out"]
    assert list(map(name, cells(tab.panels[0].pile)))[1:3] == [
        "ten of hearts, makes the hand",
        "ace of hearts, kicker",
    ]
    assert name(cells(tab.panels[1].pile)[4]) == "empty, filled next"
    ranking = list(map(name, cells(tab.ranking.view)))
    assert ranking[3].startswith("Full House. Hand B ends here in 4 of 43 deals, 9.30%")
    assert ranking[8].startswith("One Pair. Hand A stands here")


def test_results_and_refusals_are_announced(player, monkeypatch):
    said = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: said.append(e.message()))
    player.choose(3)
    player.pick("Qh Td Jh 2c")
    assert said[-2] == "Straight: queen high"
    assert said[-1].startswith("No room for 2♣")


@pytest.fixture(params=[9, 14])
def points(qapp, request):
    usual = qapp.font()
    qapp.setFont(QFont(usual.family(), request.param))
    yield
    qapp.setFont(usual)


def test_the_longest_readings_are_whole_at_the_smallest_size(qtbot, home, points):
    tab = HandsTab(Settings(home))
    qtbot.addWidget(tab, before_close_func=HandsTab.shutdown)
    tab.show()
    for size, text in [
        (5, "Ah 2d 3c vs 8d 8h 8c 7c 7s"),
        (7, "8d 8h vs 7c"),
        (7, "8d 8h vs 7c 7h"),
    ]:
        tab.session.set_size(size)
        tab.session.write(0, text)
        if size == 7:
            tab.session.write(2, "8c 7s 7d 2c 3c")
        tab.resize(1024, 630)
        qtbot.waitUntil(lambda: tab.session.analysis is not None, timeout=20_000)
        for _ in range(3):  # each pass settles one depth of layout
            QApplication.processEvents()
        assert tab.minimumSizeHint().boundedTo(QSize(1024, 630)) == tab.minimumSizeHint()
        for label in tab.findChildren(QLabel):
            if label.isVisible() and label.wordWrap():
                assert QLabel.heightForWidth(label, label.width()) <= label.height(), label.text()
