import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pokerdesk.cards import DECK, Rank, Suit
from pokerdesk.cards.hand_lists import split_versus
from pokerdesk.cards.notation import (
    MAX_TEXT,
    CardError,
    parse_card,
    parse_cards,
    parse_rank,
    parse_suit,
)

SPELLINGS = [
    lambda card: card.code,
    str,
    lambda card: card.name,
    lambda card: card.suit.symbol + card.rank.label,
    lambda card: card.suit.letter + card.rank.letter,
    lambda card: f"{card.suit.word} {card.rank.label}",
    lambda card: str([card.rank.value, card.suit.word]),
]


@pytest.mark.parametrize(
    "text",
    [
        "Qh 10d As",
        "qH tD aS",
        "QhTdAs",
        "Qh10dAs",
        "hQd10sA",
        "Q♥ 10♦ A♠",
        "♡Q ♢10 ♤A",
        "Q♥\ufe0f10♦\ufe0fA♠\ufe0f",
        "Q ❤\ufe0f, 10 ♦, A ♠",
        "The Queen of Hearts, ten of diamonds and the ace of spades.",
        "queen_of_hearts TenOfDiamonds ace-spade",
        "[[12, 'hearts'], [10, 'diamonds'], [14, 'spades']]",
        '["Qh","Td","As"]',
        "“Qh”; ‘Td’ | (As)",
        "Qh–Td—As",
        "\ufeffQh\u00a0Td\u200b\tAs\r\n",
        "Ｑｈ，１０ｄ、Ａｓ",
        "**Q:hearts:** `10:diamonds:` A:spades:",
        "Q&hearts;&nbsp;10&diams; A&#9824;",
        "🂽🃊🂡",
        "\x1b[1;31mQh Td\x1b[0m As",
        "12.0,hearts,10.0,diamonds,14.0,spades",
        "Qh ♦10 spades A",
        "紅心Q方塊10黑桃A",
        "红桃Q，方块10 和 黑桃A。",
        "紅心 Ｑ　階磚１０　葵扇ａ",
        "「Q红心」「10方片」「A黑桃」",
    ],
)
def test_every_way_of_writing_gives_the_same_cards(text):
    assert [card.code for card in parse_cards(text)] == ["Qh", "Td", "As"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Qh 1d", 'Invalid rank "1" in "1d"'),
        ("11h", 'Invalid rank "11"'),
        ("Xh", 'Invalid rank "X" in "Xh"'),
        ("[15, 'spades']", 'Invalid rank "15"'),
        ("Qx", 'Invalid suit "x" in "Qx"'),
        ("AsKx", 'Invalid suit "x" in "AsKx"'),
        ("queen of cups", 'Invalid suit "cups"'),
        ("AKs", 'Invalid suit "K" in "AKs"'),
        ("K Qh d", '"K" has no suit'),
        ("AsK", '"K" in "AsK" has no suit'),
        ("Qh hearts", '"hearts" has no rank'),
        ("梅花3黑桃", '"黑桃" in "梅花3黑桃" has no rank'),
        ("梅花1", 'Invalid rank "1" in "梅花1"'),
        ("kings", '"kings" has no suit'),
        ("Ah ?? Kd", '"??" is not a card'),
        ("🂬", "is not a card"),
        ("\x1b@", r'"\x1b@" is not a card'),
        ("As 8s Kd 8s 3s", "8♠ appears twice"),
        ("x" * (MAX_TEXT + 1), "limit is 2000"),
    ],
)
def test_a_refusal_names_its_cause(text, message):
    with pytest.raises(CardError) as refusal:
        parse_cards(text)
    assert message in str(refusal.value)


def test_one_card_rank_or_suit():
    assert parse_card("2c") == DECK[0]
    assert (parse_rank(" queen "), parse_suit("CLUBS")) == (Rank.QUEEN, Suit.CLUBS)
    for parse, text in [(parse_card, "2c 3c"), (parse_card, ""), (parse_rank, "11")]:
        with pytest.raises(CardError):
            parse(text)


def test_versus_splits_only_as_a_word():
    assert split_versus("five of clubs VS. 7♦") == ["five of clubs ", " 7♦"]


@settings(max_examples=200)
@given(
    st.lists(
        st.tuples(st.sampled_from(DECK), st.sampled_from(SPELLINGS)),
        max_size=13,
        unique_by=lambda pair: pair[0],
    ),
    st.sampled_from([" ", ",", ", ", ";", "\t", "-", " / ", "|", "\n", '" "', "] ["]),
    st.sampled_from([str, str.upper, str.lower, str.swapcase]),
)
def test_written_cards_read_back(written, separator, case):
    text = case(separator.join(spell(card) for card, spell in written))
    assert parse_cards(text) == [card for card, _ in written]


FRAGMENTS = [*"0123456789AKQJTcdhs♠♥ ,[]&#;İſK\ufe0f🂡", "10", "of", "ace", "hearts", "&#"]


@settings(max_examples=400)
@given(st.text() | st.lists(st.sampled_from(FRAGMENTS)).map("".join))
def test_any_text_parses_or_raises_the_one_error(text):
    try:
        cards = parse_cards(text)
    except CardError as error:
        assert str(error).isprintable()
        assert len(str(error)) < 400
    else:
        assert parse_cards(" ".join(card.code for card in cards)) == cards


@pytest.mark.parametrize("text", ["梅5红2黑3", "梅花5 紅心2 黑桃3", "5梅、2紅、3黑"])
def test_a_chinese_suit_may_be_its_first_character(text):
    assert parse_cards(text) == parse_cards("5c 2h 3s")


@pytest.mark.parametrize("text", ["As Ks *", "As Ks _", "As Ks ...", "As Ks -", "AsKs+", "As Ks ?"])
def test_a_mark_that_may_mean_more_cards_is_not_dropped(text):
    with pytest.raises(CardError):
        parse_cards(text)
