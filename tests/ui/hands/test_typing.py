"""Cards that are typed without first clicking a box."""

import pytest

from pokerdesk.poker.games import FIVE_CARDS, HOLDEM


@pytest.mark.parametrize("text", ["as ks qs js ts", "As, Ks, Qs, Js, 10s", "asksqsjs10s "])
def test_short_names_are_picked_and_neither_spaces_nor_enter_return_them(player, text):
    player.type(text)
    assert player.held() == ["A♠ K♠ Q♠ J♠ 10♠"]
    player.press("Return")
    assert player.held() == ["A♠ K♠ Q♠ J♠ 10♠"]


@pytest.mark.parametrize(
    ("game", "players", "text", "held"),
    [
        (FIVE_CARDS, 1, "ace of spades, queen of hearts", ["A♠ Q♥"]),
        (FIVE_CARDS, 1, "2c three of clubs", ["2♣ 3♣"]),
        (FIVE_CARDS, 1, "10 d", ["10♦"]),
        (HOLDEM, 1, "as ah vs kd kc", ["A♠ A♥", "K♦ K♣", ""]),
    ],
)
def test_other_text_moves_to_the_box_and_picks_nothing_by_accident(
    player, game, players, text, held
):
    player.choose(game, players)
    player.type(text)
    assert not any(player.held())
    player.press("Return")
    assert player.held() == held


def test_a_range_can_be_typed_with_the_focus_on_a_hand(player, tab):
    player.choose(HOLDEM, 2)
    tab.frames[0].pile.setFocus()
    player.type("QQ+")
    player.press("Return")
    assert player.reads(0) == ["18 possible hands"]


@pytest.mark.parametrize(
    ("text", "key", "left"), [("qhk", "Return", "qhk"), ("qh", "Backspace", "q")]
)
def test_half_a_name_waits_in_the_box_after_the_cards_already_held(player, tab, text, key, left):
    player.pick("2c")
    player.type(text)
    player.press(key)
    assert (player.held(), tab.frames[0].entry.text()) == (["2♣"], f"2♣ {left}")


def test_space_picks_again_once_an_arrow_has_ended_the_typing(player):
    player.type("qh")
    player.press("Right", "Space")
    assert player.held() == ["Q♥ K♥"]


def test_four_card_hands_at_holdem_offer_omaha(player, tab):
    player.choose(HOLDEM, 2)
    player.enter(0, "AsKs2s3s vs QhQc7h8c")
    assert not any(player.held())
    assert tab.status.offer_button.text() == "Switch to Omaha"
    player.click(tab.status.offer_button)
    assert tab.controls.game_choice.last_button.text() == "Omaha"
    assert player.held() == ["A♠ K♠ 2♠ 3♠", "Q♥ Q♣ 7♥ 8♣", ""]
    assert tab.status.offer_button.isHidden()
    assert tab.frames[0].entry.text() == "A♠ K♠ 2♠ 3♠"
