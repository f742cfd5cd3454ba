import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QAccessible, QFont
from PySide6.QtWidgets import QApplication

from pokerdesk.models.picker import BOARD
from pokerdesk.poker.games import FIVE_CARDS, HOLDEM, OMAHA, THREE_CARDS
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
    player.press("Ctrl+K", "F6", *["Tab"] * 5)
    player.type("as")
    assert player.held() == ["2♠ Q♥ 10♦", "A♠"]


def test_the_keyboard_previews_as_hovering_does(player, tab):
    player.type("ahkh9h4h")
    player.press("Left")
    assert tab.status.text() == "With 3♥ → Flush: ace high"


def test_tab_reaches_every_control_by_name_and_each_view_shows_its_focus(player, tab):
    player.press("Ctrl+7", "Ctrl+K", "Ctrl+D")
    player.counted()
    views = [tab.picker, tab.ranking.view, *(tab.frames[place].pile for place in (0, 1, BOARD))]
    player.button("add_player").setFocus()
    unfocused = {view: view.grab().toImage() for view in views}
    names = []
    while "+ Player" not in names:
        player.press("Tab")
        widget = QApplication.focusWidget()
        names.append(name(QAccessible.queryAccessibleInterface(widget)))
        assert len(names) < 40
        if widget in views:
            assert widget.grab().toImage() != unfocused[widget]
    parts = ("Name of {}", "Remove {}", "Type the cards of {}", "Cards of {}", "Range")
    assert names == [
        *("Pots", "Deal random", "Swap", "Clear", "Undo", "Copy"),
        *(part.format(hand) for hand in ("Hand A", "Hand B") for part in parts),
        *("Type the cards of Board", "Cards of Board", "Type the cards of Dead cards"),
        *("Deck", "Ranking", "Chances", "Rankings", "Quiz", "Hold'em", "+ Player"),
    ]


def test_a_table_is_settled_by_keys_and_read_aloud(player, tab):
    player.press("Ctrl+7", "Ctrl+T")
    for text in ("AhKh vs QsQc vs 9c8c", "QhTh4c"):
        player.type(text)
        player.press("Return")
    player.press("Ctrl+Shift+N")
    player.type("Ann")
    player.press("Return")
    tab.picker.setFocus()
    player.press("Delete")
    player.click(tab.frames[0])
    player.counted()
    heard = name(QAccessible.queryAccessibleInterface(tab.frames[0].result))
    assert heard.startswith("Nothing: ace high. Best five: ace of hearts, king of hearts,")
    assert "Flush draw · Gutshot. 11 outs: jack of spades, jack of hearts," in heard
    deck = set(map(name, cells(tab.picker)))
    assert {
        "two of spades, dead",
        "two of hearts, Ann would lead",
        "nine of clubs, in Hand C",
    } < deck


def test_a_screen_reader_hears_cards_parts_and_chances(player, tab):
    player.choose(FIVE_CARDS, 2)
    player.show_chances()
    player.pick("2c Td Ah Th 5s 9c 9d 4c 4s")
    player.counted()
    deck = {name(cell): cell.state().checked for cell in cells(tab.picker)}
    assert len(deck) == 52
    assert deck["ace of hearts, in Hand A"]
    assert not deck["nine of spades, an out"]
    assert list(map(name, cells(tab.frames[0].pile)))[1:3] == [
        "ten of hearts, makes the hand",
        "ace of hearts, kicker",
    ]
    assert name(cells(tab.frames[1].pile)[4]) == "empty, filled next"
    ranking = list(map(name, cells(tab.ranking.view)))
    assert ranking[3].startswith("Full House. Hand B ends here in 4 of 43 deals, 9.30%")
    assert ranking[8].startswith("One Pair. Hand A stands here")


def test_results_and_refusals_are_announced(player, monkeypatch):
    said = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: said.append(e.message()))
    player.choose(THREE_CARDS)
    player.pick("Qh Td Jh 2c")
    assert said[-2] == "Your hand. Straight: queen high."
    assert said[-1].startswith("No room for 2♣")


@pytest.fixture(params=[9, 14])
def points(qapp, request):
    usual = qapp.font()
    qapp.setFont(QFont(usual.family(), request.param))
    yield
    qapp.setFont(usual)


@pytest.mark.parametrize(
    ("game", "hands", "board"),
    [
        (FIVE_CARDS, "Ah 2d 3c vs 8d 8h 8c 7c 7s", ""),
        (HOLDEM, "8d 8h vs 7c 7h", "8c 7s 7d 2c 3c"),
        (OMAHA, "Jh Th 7c 6d vs Qs Qc 9s 9d", "9h 8h 2c"),
    ],
)
def test_the_longest_readings_are_whole_at_the_smallest_size(
    qtbot, home, points, game, hands, board
):
    tab = HandsTab(Settings(home), None)
    qtbot.addWidget(tab, before_close_func=HandsTab.shutdown)
    tab.show()
    tab.session.set_game(game)
    tab.session.write(0, hands)
    tab.session.write(BOARD, board)
    tab.resize(1024, 630)
    qtbot.waitUntil(lambda: tab.session.analysis is not None, timeout=20_000)
    for _ in range(3):  # each pass settles one depth of layout
        QApplication.processEvents()
    assert tab.minimumSizeHint().boundedTo(QSize(1024, 630)) == tab.minimumSizeHint()
    for frame in tab.players.frames:
        assert frame.result.laid_out().height <= frame.result.height()
