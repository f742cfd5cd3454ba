import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QApplication

from pokerdesk.big2.rules import Rules, preset
from pokerdesk.cards.card import JOKERS, Rank, show
from pokerdesk.models.hands.desk import BIG2_PLAYS, BOARD, DEAD
from pokerdesk.poker.games import (
    FIVE_CARDS,
    HOLDEM,
    OMAHA,
    OMAHA_HI_LO,
    STUD,
    TEEN_PATTI,
    THREE_CARDS,
)
from pokerdesk.storage.rule_sets import RuleSets
from pokerdesk.ui.widgets import theme

NINE = "AsKs7h6h QdQc8d9c JhTh2c2d 5s5c4d3d AhAd9s8s KcKdTs4s 7c7d6c6d QsQh3c3h JcJd4c4h"


def has_odds(player):
    player.counted()
    player.qtbot.waitUntil(lambda: player.tab.session.analysis.odds is not None, timeout=20_000)


def test_six_hands_are_settled_by_clicking(player, tab):
    player.choose(HOLDEM, 6)
    player.click(tab.frames[1].name)
    player.type("Ben")
    player.press("Return")
    player.pick("Ah Kh As Kd 9c 8c Qd Jd 7s 7c Ad Qc Ac Th 4c 4d 2s")
    assert player.badges() == ["SPLIT POT", "SPLIT POT", "6th", "5th", "4th", "3rd", ""]
    assert tab.status.text().startswith("Hand A and Ben split the pot: both have aces and fours")
    assert show(player.result(5).best) == "A♦ A♣ 4♣ 4♦ Q♣"
    assert [player.result(hand).reason for hand in (0, 3, 2)] == [
        "Ties with Ben: both have aces and fours, and no kicker separates them.",
        "Beats Hand C: both have a pair of fours; the queen kicker beats the ten.",
        "",
    ]
    player.click(tab.frames[0].remove)
    assert tab.status.text().startswith("Ben wins: both have aces and fours; the king kicker")
    assert (tab.frames[0].name.text(), tab.frames[0].entry.text()) == ("Ben", "A♠ K♦")
    player.press("Ctrl+Z")
    assert len(player.badges()) == 7


def test_a_three_way_all_in_at_omaha_hi_lo_is_paid_by_clicking(player, tab):
    player.choose(OMAHA_HI_LO, 3)
    player.pick("As 2d Kh Kd Ac 2h 9c 9d Qs Qd Jh Th 3c 5d 8s Ks Jc")
    assert player.badges() == ["HIGH + LOW", "QUARTERED", "", ""]
    assert (player.result(1).low, player.result(2).note) == ("8-5 low: 8-5-3-2-A", "No low")
    player.click(player.button("pots"))
    for chips in ("50", "200", "120"):
        player.type(chips)
        player.press("Return")
    payouts = [player.result(hand).payout for hand in range(3)]
    assert payouts == ["Wins 113", "Wins 107 · 80 back", "Wins 70"]
    assert player.badges() == ["HIGH + LOW", "QUARTERED", "SIDE POT", ""]
    assert tab.pots_panel.lines[1].text() == "Hand A: 113\nHand B: 187\nHand C: 70"
    assert [line.text() for line in tab.pots_panel.lines[::2]] == [
        *("Each player takes", "Main pot: 150", "Side pot 1: 140", "Not matched: 80")
    ]
    player.click(tab.pots_panel.rows[0].folded)
    assert player.badges() == ["", "LOW", "HIGH", ""]
    player.click(tab.pots_panel.done)
    assert (tab.ranking.isVisible(), tab.pots_panel.isVisible()) == (True, False)


def test_stud_with_twos_wild_and_a_joker(player, tab):
    player.choose(STUD)
    menu = tab.commands.wild_cards
    for action in (menu.ranks[Rank.TWO], menu.jokers[1]):
        player.choose_in(menu, action)
    assert tab.controls.wild_button.text() == "Wild: twos and 1 joker"
    player.pick("2c 9h 9d 9s Kd 4c")
    player.click_cell(tab.picker, tab.picker.cells.find(JOKERS[0]))
    assert player.reads() == ["Five of a Kind", "nines", "2♣ as nine · joker as nine"]
    assert tab.frames[0].felt.sparkles.isVisible()
    player.click_cell(tab.picker, tab.picker.cells.index(3, 13))  # the blank under the joker
    assert len(tab.session.desk.owners) == 7


def test_teen_patti_and_its_switch(player, tab):
    player.choose(TEEN_PATTI)
    assert player.button("add_player").text() == "Compare"
    player.click(player.button("add_player"))
    player.pick("As 2d 3c Ah Kd Qc")
    assert (player.reads(0), player.badges()) == (["Sequence", "A-2-3"], ["2nd", "WINS"])
    player.click(tab.controls.switch_box)
    assert (player.button("add_player").text(), player.badges()) == ("+ Player", ["WINS", "2nd"])


def test_a_weight_is_painted_and_a_third_player_may_hold_a_range(player, tab):
    player.choose(HOLDEM, 3)
    player.pick("Kd Kc 7s 7h")
    player.enter(BOARD, "Ah 8h 2c 3d")
    player.click(tab.frames[2].ranges.switch)
    editor = tab.range_panel.editor
    QApplication.processEvents()
    player.click_cell(editor.grid, editor.grid.model().index(0, 0))
    player.click(editor.weight.button(0.5))
    player.click_cell(editor.grid, editor.grid.model().index(2, 2))
    assert editor.entry.text() == "AA,QQ:0.5"
    has_odds(player)
    assert tab.range_panel.makeup.text() == "Has: Three of a Kind 50%, One Pair 50%."


def test_omaha_uses_exactly_two_hole_cards(player, tab):
    player.choose(OMAHA)
    player.enter(0, "Ah Ks Kd 2c vs 2h 4h 8c 8d")
    player.type("3h 7h 9h Jh Qs")
    player.press("Return")
    assert [player.result(hand).heading for hand in (0, 1)] == [
        "One Pair: kings",
        "Flush: jack high",
    ]


@pytest.mark.parametrize("board", ["", "9h 8h 2s", "9h 8c 2s Kh", "9h 8c 2s Kh 5d"])
def test_nine_omaha_hands_fit_the_smallest_window(player, tab, board):
    tab.setStyleSheet(theme._style_sheet(theme.colours()))  # its padding decides the sizes
    player.choose(OMAHA)
    tab.session.write(0, NINE.replace(" ", " vs "))
    tab.session.write(BOARD, board)
    player.counted()
    for _ in range(3):  # each pass settles one depth of layout
        QApplication.processEvents()
    assert tab.minimumSizeHint().height() <= tab.height() == 647
    assert tab.minimumSizeHint().width() <= tab.width() == 1024
    for row in tab.players.frames:
        assert row.result.laid_out().height <= row.result.height(), row.result.result
    assert not player.button("add_player").isEnabled()


def test_the_turn_shows_equity_outs_and_who_would_lead(player, tab, qtbot):
    player.choose(HOLDEM, 3)
    player.pick("As Ah Kd Kc Qh Jh 2c 7d 9h Kh")
    player.counted()
    # Of 42 cards, the two aces win for A; four tens and the six hearts that pair nothing, for C.
    equities = [player.result(hand).equity.text for hand in range(3)]
    assert equities == ["Equity 4.76%", "Equity 73.81%", "Equity 21.43%"]
    assert (show(player.result(0).outs), player.result(2).outs_label) == ("A♦ A♣", "9 outs")
    assert player.result(2).draws == "Straight flush draw · Flush draw · Gutshot"
    for hand, marked in ((0, ["Ad", "As"]), (2, ["Tc", "Qh"])):
        player.click(tab.frames[hand])
        tiles = [
            tab.picker.cells.cell(player.tile(c)) for c in ("Ad", "Tc", "2h", "As", "Kd", "Qh")
        ]
        assert [tile.card.code for tile in tiles if tile.leaders or tile.is_marked] == marked
    qtbot.mouseMove(tab.picker.viewport(), tab.picker.visualRect(player.tile("Tc")).center())
    assert tab.status.text() == "With 10♣ → Hand C wins: a straight beats three of a kind."


def test_dead_cards_are_clicked_typed_or_right_clicked_and_cannot_come(player, tab, qtbot):
    player.choose(HOLDEM, 2)
    player.pick("As Ah Kd Kc 2c 7d 9h Js")
    player.enter(DEAD, "3c")
    player.pick("Ks")
    player.click(tab.frames[BOARD])
    spot = tab.picker.visualRect(player.tile("4c")).center()
    qtbot.mouseClick(tab.picker.viewport(), Qt.MouseButton.RightButton, pos=spot)
    player.counted()
    assert (tab.frames[DEAD].entry.text(), tab.session.desk.active) == ("3♣ K♠ 4♣", BOARD)
    assert player.result(1).counts == "Wins 1 of 41 deals and ties 0"
    for _ in range(2):  # back to the deck, and then to the board
        player.pick("Ks")
    assert tab.status.text().startswith("Hand B wins")


def test_a_range_is_painted_or_typed_and_each_follows_the_other(player, tab):
    player.choose(HOLDEM, 2)
    player.pick("Kd Kc")
    player.click(tab.frames[1].ranges.switch)
    editor = tab.range_panel.editor
    QApplication.processEvents()
    player.click_cell(editor.grid, editor.grid.model().index(0, 0))
    assert (tab.frames[1].entry.text(), player.reads(1)) == ("AA", ["6 possible hands"])
    has_odds(player)
    assert player.result(1).equity.text == "Equity 81.95%"
    player.enter(1, "QQ+")
    assert (editor.entry.text(), player.reads(1)[0]) == ("QQ+", "13 possible hands")
    player.click(tab.range_panel.done)
    assert (tab.ranking.isVisible(), tab.range_panel.isVisible()) == (True, False)
    player.click(tab.frames[1].ranges.switch)
    player.pick("2c 2d")
    assert player.held() == ["K♦ K♣", "2♣ 2♦", ""]


def test_a_card_that_would_empty_a_range_is_refused_by_name(player, tab):
    player.choose(HOLDEM)
    player.enter(0, "As Ah vs AA")
    player.pick("Ad")
    assert tab.status.text() == "The known cards leave Hand B no hand in the range AA"
    assert player.held()[-1] == ""


def test_a_long_count_shows_progress_and_the_next_click_cancels_it(player, tab, qtbot, monkeypatch):
    stopped = threading.Event()

    def endless(desk, progress):
        try:
            while not stopped.wait(0.005):
                progress(0.4)
        finally:
            stopped.set()

    monkeypatch.setattr("pokerdesk.models.hands.counting.with_odds", endless)
    player.choose(HOLDEM)
    player.enter(0, "As Ah vs any")
    qtbot.waitUntil(lambda: tab.session.analyst.progress == 0.4, timeout=20_000)
    assert (tab.status.progress.isVisible(), tab.status.progress.value()) == (True, 40)
    player.pick("As")
    assert not tab.status.progress.isVisible()
    qtbot.waitUntil(stopped.is_set)


@pytest.mark.parametrize(
    ("first", "second", "why"),
    [
        ("2c", "Ad", "Rank comes before suit, and twos rank above aces."),
        (
            "9c 9d 9h 3c 3d",
            "8c 8d 8h Ac Ad",
            "Only the triple counts, and nines rank above eights.",
        ),
        (
            "5c 6d 7c 8c 9d",
            "4h 5h 6s 7h 8h",
            "In these rules' order of straights, 5-6-7-8-9 ranks above 4-5-6-7-8.",
        ),
    ],
)
def test_a_big_2_verdict_says_which_rank_decides(player, tab, first, second, why):
    player.choose(BIG2_PLAYS)
    player.pick(first)
    player.click(tab.frames[1])
    player.pick(second)
    assert tab.status.text() == f"Play A beats Play B. {why}"


def test_big_2_plays_are_judged_under_a_preset_or_a_saved_rule_set(player, tab, home, qtbot):
    RuleSets(home).store("Lola's", Rules.from_json({"triples": False}))
    player.choose(BIG2_PLAYS)
    player.pick("9c 9d")
    player.click(tab.frames[1])
    player.pick("9h 9s")
    assert tab.status.text() == (
        "Play A beats Play B. A pair of nines with 9♥ does not beat the pair with 9♦."
        " Suits rise ♣ ♠ ♥ ♦."
    )
    rules = tab.controls.rules
    qtbot.waitUntil(lambda: rules.findText("Lola's") > 0)
    rules.setFocus()
    player.press("Down")
    assert (rules.currentText(), player.badges()) == ("Classic", ["", "HIGHER"])
    player.enter(0, "3c 3d 3h vs 2s")
    assert tab.status.text().startswith("Neither beats the other. A play is answered with the same")
    rules.setFocus()
    player.press("End")
    assert player.reads(0) == ["Not a play", "Triple is not a play under these rules"]
    player.press("Ctrl+Z")
    assert rules.currentText() == "Classic"


def test_a_row_of_the_ranking_deals_an_example_to_each_hand_in_turn(player, tab):
    player.choose(FIVE_CARDS, 2)
    view = tab.ranking.view
    for row in (4, 3):
        player.click_cell(view, view.cells.index(row, 0))
    assert tab.status.text() == "Hand B wins: a full house beats a flush."


def test_a_name_is_plain_text_and_is_not_shared(player, tab, clipboard):
    player.choose(THREE_CARDS, 2)
    player.pick("2c 2d 3c Ac Ad 3d")
    for hand in (1, 0):
        player.click(tab.frames[hand].name)
        player.type("<b>Jo")
        player.press("Return")
    assert tab.status.text() == "Another player is called <b>Jo"
    assert tab.frames[0].name.text() == "Hand A"
    tip = tab.ranking.view.cells.index(4, 0).data(Qt.ItemDataRole.ToolTipRole)
    assert "<b>Jo stands here" in QTextDocumentFragment.fromHtml(tip).toPlainText()
    player.press("Ctrl+C")
    assert clipboard.text().endswith("<b>Jo wins: a pair of aces beats a pair of twos.")


def test_a_card_that_a_named_player_holds_is_refused_by_that_name(player, tab):
    player.choose(HOLDEM, 2)
    tab.session.rename(0, "Ann")
    player.pick("As")
    player.enter(1, "As Kd")
    assert tab.status.text() == "Repeated card: Ann already has A♠"


def test_a_big_2_straight_is_laid_out_as_it_runs(player, tab):
    player.choose(BIG2_PLAYS)
    tab.session.set_rules(preset("classic"))
    player.pick("3d 4c 5c As 2h")
    assert show(slot.card for slot in tab.session.description[0].slots) == "A♠ 2♥ 3♦ 4♣ 5♣"


def test_a_prompt_that_would_be_cut_gives_way_to_a_shorter_one(player, tab):
    player.choose(HOLDEM, 2)
    entry = tab.frames[0].entry
    assert entry.placeholderText() == "Type cards, or a range: QQ+, AKs"
    entry.setFixedWidth(entry.fontMetrics().horizontalAdvance(entry.placeholderText()))
    assert entry.placeholderText() == "Type or paste cards"


def test_buttons_that_do_not_fit_the_bar_are_in_its_last_menu(player, tab):
    bar, undo = tab.controls, tab.commands.undo
    player.pick("As")
    roomy = bar.width()
    bar.setFixedWidth(bar.minimumSizeHint().width())
    assert not player.button("undo").isVisible()
    assert (bar.copy_button.text(), bar.copy_button.menu().actions()[0]) == ("More", undo)
    bar.setFixedWidth(roomy)
    assert all(button.isVisible() for button in map(player.button, ("undo", "clear")))
    assert (bar.copy_button.text(), len(bar.copy_button.menu().actions())) == ("Copy", 2)


def test_among_five_cards_ace_low_is_offered_only_for_a_2_3(player, tab):
    offered = []
    for card in ("As", "2d", "3c", "4c", "5c"):
        player.pick(card)
        offered.append(tab.controls.switch_box.isVisible())
    assert offered == [False, False, True, False, False]


def test_done_does_not_hide_a_mistyped_range(player, tab):
    player.choose(HOLDEM, 2)
    player.click(tab.frames[0].ranges.switch)
    player.type("QQ+, AKx")
    player.click(tab.range_panel.done)
    assert tab.range_panel.isVisible()
    assert "AKx" in tab.range_panel.editor.status.text()
    player.press("Backspace")
    player.type("s")
    player.click(tab.range_panel.done)
    assert (tab.range_panel.isVisible(), tab.frames[0].entry.text()) == (False, "QQ+,AKs")
