import subprocess
import sys

import pytest
from PySide6.QtWidgets import QApplication

from pokerdesk.models.picker import BOARD
from pokerdesk.poker.games import FIVE_CARDS, HOLDEM, STUD, THREE_CARDS
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.hands.tab import HandsTab


def ranking_rows(tab):
    model = tab.ranking.view.cells
    rows = [model.cell(model.index(number, 0)) for number in range(model.rowCount())]
    return {row.category: row for row in rows}


def test_the_name_appears_on_the_click_that_completes_a_hand(player, tab):
    player.pick("8d 7c")
    assert player.reads() == ["So far: eight high", "Pick 3 more cards"]
    player.pick("8h")
    assert player.reads() == [
        "So far: a pair of eights",
        "Pick 2 more cards",
        "As three cards: Pair",
    ]
    player.pick("8c 7s")
    assert player.reads() == ["Full House", "eights full of sevens"]
    assert [name for name, row in ranking_rows(tab).items() if row.holders] == ["Full House"]
    player.counted()
    assert (len(player.reads()), ranking_rows(tab)["Full House"].rarity) == (2, "")
    player.show_chances()
    player.counted()
    assert ranking_rows(tab)["Full House"].rarity == "1 in 694"
    assert player.reads()[2] == "Beats 99.901% of 5-card hands · Rarity 1 in 694"


def test_a_card_goes_back_from_the_picker_or_from_the_hand(player, tab):
    player.pick("2c 9d Kh")
    player.pick("9d")
    pile = tab.frames[0].pile
    player.click_cell(pile, pile.cells.index(0, 0))
    assert player.held() == ["K♥"]


def test_a_full_hand_refuses_another_card_and_says_so(player, tab):
    player.choose(THREE_CARDS)
    player.pick("2c 9d Kh As")
    assert player.held() == ["2♣ 9♦ K♥"]
    assert "No room for A♠" in tab.status.text()


def test_comparing_two_hands(player, tab):
    player.choose(THREE_CARDS, 2)
    assert player.badges() == ["NEXT CARD", ""]
    player.pick("Th Td Kc")
    assert player.badges() == ["", "NEXT CARD"]
    player.pick("Ts Tc 9d")
    assert player.badges() == ["WINS", "2nd"]
    reason = "both have a pair of tens; the king kicker beats the nine."
    assert tab.status.text() == f"Hand A wins: {reason}"
    player.click(player.button("swap"))
    assert tab.status.text() == f"Hand B wins: {reason}"
    player.pick("9d Kd")
    assert player.badges() == ["TIE", "TIE"]
    player.click(player.button("clear"))
    assert player.held() == ["", ""]
    player.click(player.button("undo"))
    assert player.badges() == ["TIE", "TIE"]


def test_clicking_a_panel_sends_the_next_card_there(player, tab):
    player.choose(FIVE_CARDS, 2)
    player.click(tab.frames[1])
    player.pick("2c")
    assert player.held() == ["", "2♣"]
    player.click(player.button("deal"))
    assert [len(hand.split()) for hand in player.held()] == [5, 5]


def test_the_ace_low_option_is_pointed_out_and_works(player, tab):
    player.choose(THREE_CARDS)
    player.pick("Ah 2d 3c")
    assert "Ace low" in player.reads()[2]
    player.click(tab.controls.switch_box)
    assert player.reads() == ["Straight", "three high"]


def test_chances_allow_for_the_other_hand(player, tab):
    player.choose(FIVE_CARDS, 2)
    player.show_chances()
    player.pick("2h 3h 5c 6c 8d Ah Kh 9h 4h")
    player.counted()
    assert ranking_rows(tab)["Flush"].chances == ((1, 7, 43),)


def test_outs_are_marked_and_hovering_previews(player, tab, qtbot):
    player.show_chances()
    player.pick("Ah Kh 9h 4h")
    player.counted()
    assert [tab.picker.cells.cell(player.tile(card)).out for card in ("2h", "2c")] == [True, False]
    assert "21 of 48" in tab.status.text()
    qtbot.mouseMove(tab.picker.viewport(), tab.picker.visualRect(player.tile("2h")).center())
    assert tab.status.text() == "With 2♥ → Flush: ace high"


def test_a_showdown(player, tab):
    player.choose(HOLDEM, 2)
    player.pick("As Ah Kd Kc")
    player.counted()
    assert player.badges() == ["", "", "NEXT CARD"]
    assert [player.result(hand).equity.wins for hand in (0, 1)] == [
        "Wins 81.06% · ties 0.38%",
        "Wins 18.55% · ties 0.38%",
    ]
    player.pick("2c 7d 9h Js Ks")
    assert tab.status.text() == "Hand B wins: three of a kind beats one pair."
    assert player.result(0).lines() == ["2nd", "One Pair: aces", "Best five: A♠ A♥ K♠ J♠ 9♥"]
    assert tab.frames[BOARD].caption.text() == "Marked: the best five of Hand B"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("1h", 'rank "1"'), ("Qx", 'suit "x"'), ("8s 8s", "8♠"), ("2c3c4c5c6c7c", "not 6")],
)
def test_bad_text_is_named_and_the_picked_cards_stay(player, tab, text, cause):
    player.pick("Ah Kd")
    player.press("Ctrl+T")
    player.type(text)
    player.press("Return")
    assert cause in tab.status.text()
    assert (player.held(), tab.frames[0].entry.text()) == (["A♥ K♦"], text)
    player.press("Escape")
    assert tab.frames[0].entry.text() == "A♥ K♦"
    assert cause not in tab.status.text()


def test_refused_text_waits_for_a_change_of_mode(player):
    player.press("Ctrl+T")
    player.type("2c3c4c5c6c7c")
    player.press("Return", "Ctrl+7", "Return")
    assert player.reads()[:2] == ["Straight Flush", "seven high"]


def test_typing_moves_on_to_the_next_hand_and_can_be_undone(player, tab):
    player.press("Ctrl+3", "Ctrl+K", "Ctrl+T")
    for text in ("queen of hearts, 10d, JH", "AsKd2c"):
        player.type(text)
        player.press("Return")
    assert player.held() == ["Q♥ 10♦ J♥", "A♠ K♦ 2♣"]
    player.press("Ctrl+Z")
    assert player.held() == ["Q♥ 10♦ J♥", ""]


def test_paste_and_copy(player, tab, clipboard):
    clipboard.setText("Q♥️ 10♦️ J♥️ 9c 8c\nvs\nAs Ad 2c 3c 4c")
    player.press("Ctrl+V", "Ctrl+C")
    assert clipboard.text().endswith("\nHand A wins: a straight beats one pair.")
    player.press("Ctrl+Shift+C")
    picture = clipboard.image()
    paper = sum(
        picture.pixelColor(x, y).lightness() > 220
        for x in range(0, picture.width(), 20)
        for y in range(0, picture.height(), 20)
    )
    assert paper * 20 * 20 > picture.width() * picture.height() / 10  # the cards are in it
    player.press("Ctrl+V")
    assert "no text" in tab.status.text()


def test_pasting_into_the_box_needs_no_enter(player, clipboard):
    clipboard.setText("AsKsQsJsTs")
    player.press("Ctrl+T", "Ctrl+V")
    assert player.reads()[0] == "Royal Flush"


def test_four_colours_reach_the_picker_and_the_hand(qtbot, home):
    settings = Settings(home)
    tab = HandsTab(settings, home)
    qtbot.addWidget(tab, before_close_func=HandsTab.shutdown)
    tab.resize(1024, 630)
    tab.session.write(0, "Ad Kc")
    views = (tab.picker, tab.frames[0].pile)
    tab.grab()
    before = [view.grab().toImage() for view in views]
    settings.four_colour = True
    assert all(view.grab().toImage() != old for view, old in zip(views, before, strict=True))


def test_shutting_down_twice_while_counting_is_safe(player, tab):
    player.choose(HOLDEM)
    tab.shutdown()
    tab.shutdown()
    player.pick("As")
    QApplication.processEvents()
    assert (player.held(), tab.session.analysis) == (["A♠", ""], None)


def test_the_first_paint_does_not_need_numpy(home):
    script = """
import pathlib, sys
from PySide6.QtWidgets import QApplication
from pokerdesk.storage.settings import Settings
from pokerdesk.ui.hands.tab import HandsTab
app = QApplication([])
home = pathlib.Path(sys.argv[1])
tab = HandsTab(Settings(home), None)
app.processEvents()
tab.grab()
print("numpy" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script, home], capture_output=True, text=True)
    assert done.stdout == "False\n"


def test_every_card_stays_in_sight_as_the_game_changes(player, tab):
    for game in (THREE_CARDS, FIVE_CARDS, HOLDEM, STUD):
        player.choose(game, 2)
        pile = tab.frames[0].pile
        widths = [pile.columnWidth(column) for column in range(game.held)]
        assert (sum(widths), len({*widths[1:]})) == (pile.width(), 1)
