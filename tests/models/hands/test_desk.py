from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokerdesk.cards import DECK, show
from pokerdesk.cards.notation import CardError, parse_card, parse_cards
from pokerdesk.models.hands.analysis import analyse, report
from pokerdesk.models.hands.description import DeskDescription, preview
from pokerdesk.models.hands.desk import BOARD, Desk

PLACES = (0, 1, BOARD)


def picked(text, size=5, compare=False, ace_low=False):
    desk = Desk(ace_low=ace_low).arrange(size, 2 if compare else 1)
    for card in parse_cards(text):
        desk = desk.toggle(card)
    return desk


def piles(desk):
    return [show(desk.pile(place)) for place in PLACES]


def test_places_fill_in_turn_and_a_returned_card_is_replaced_first():
    desk = picked("As Ah Kd Kc 2c", 7, compare=True)
    assert (piles(desk), desk.active) == (["A♠ A♥", "K♦ K♣", "2♣"], BOARD)
    desk = desk.toggle(parse_card("Kd")).toggle(parse_card("Qd"))
    assert (piles(desk), desk.active) == (["A♠ A♥", "K♣ Q♦", "2♣"], BOARD)


def test_changing_mode_keeps_the_cards_that_fit():
    alone = picked("As Ah 2c 3c 4c 5c", 7)
    showdown = alone.arrange(7, players=2)
    assert piles(showdown) == ["A♠ A♥", "", "2♣ 3♣ 4♣ 5♣"]
    assert showdown.arrange(7, players=1) == alone
    assert piles(showdown.arrange(3, players=2)) == ["A♠ A♥ 2♣", "", ""]


def test_any_number_of_players_share_one_deck_and_board():
    desk = Desk().arrange(7, players=9).deal(Random(1))
    assert [len(desk.held(hand)) for hand in desk.hands] == [7] * 9
    assert (len(set(desk.cards)), desk.name(8)) == (23, "Hand I")
    assert desk.arrange(7, players=3).players == desk.players[:3]
    assert DeskDescription(desk).outcome() == ""  # never a verdict on just two of them


def test_dealing_fills_the_gaps_and_then_starts_afresh():
    dealt = picked("As Ah", compare=True).deal(Random(1))
    assert (dealt.full, show(dealt.cards[:2])) == (True, "A♠ A♥")
    assert dealt.deal(Random(1)).cards[:2] != dealt.cards[:2]


@pytest.mark.parametrize(
    ("text", "message"),
    [("2c 3c 4c 5c", "takes 3, not 4"), ("2c Ah", "A♥ is already in Hand A"), ("2c v 2c", "2♣")],
)
def test_cards_that_cannot_go_in_a_place_are_refused(text, message):
    with pytest.raises(CardError, match=message):
        picked("Ah", 3, compare=True).write(1, text)


@pytest.mark.parametrize(
    ("cards", "size", "spoken"),
    [
        ("", 5, "No cards yet. Pick 5 more cards."),
        ("Ah As", 3, "So far: a pair of aces. Pick 1 more card."),
        ("Qh Td Jh", 5, "Straight. queen high. As a three-card hand · Pick 2 more cards."),
        ("Qh Td Jh", 7, "So far: queen high. Pick 4 more cards."),
        ("Qh Qd 4h 4c", 5, "So far: queens and fours. Pick 1 more card."),
        ("Qh Qd Qc Qs", 5, "So far: four queens. Pick 1 more card."),
        ("Ah 2d 3c", 3, "Nothing. ace high. With Ace low on, A-2-3 is a straight."),
        ("9c Th Jh Qh Kh 2h", 7, "Flush. king high. Best five so far · Pick 1 more card."),
    ],
)
def test_any_number_of_cards_has_a_reading(cards, size, spoken):
    assert DeskDescription(picked(cards, size)).spoken(0) == f"Your hand. {spoken}"


@pytest.mark.parametrize(
    ("desk", "outs"),
    [
        (picked("Ah Ad", 3), "A♣ A♠"),
        (picked("9h 9d 4c 4s"), "4♦ 4♥ 9♣ 9♠"),
        (picked("9c 2d 3d 4d 5d 9h 9d 4c 4s", compare=True), "4♥ 9♠"),
        (picked("As Ah Kd Kc 2c 7d 9h Js", 7, compare=True), "K♥ K♠"),
        (picked("As Ks Qs Js Ts 2c", 7), ""),
    ],
)
def test_the_outs_with_one_card_to_come(desk, outs):
    assert analyse(desk).outs == set(parse_cards(outs))


def test_a_preview_needs_exactly_one_card_to_come():
    card = parse_card("2h")
    assert preview(picked("Ah Kh 9h 4h"), card) == "With 2♥ → Flush: ace high"
    assert preview(picked("Ah Kh 9h"), card) == ""


def test_the_report():
    desk = picked("8d 8h 8c 7c 7s Kd Td 7d 4d 2d", compare=True)
    assert report(DeskDescription(desk), analyse(desk)).splitlines()[::2] == [
        "Hand A: 8♦ 8♥ 8♣ 7♣ 7♠ — Full House: eights full of sevens"
        " — Beats 99.901% of 5-card hands · Rarity 1 in 694",
        "Hand A wins: a full house beats a flush.",
    ]


STEPS = st.one_of(
    st.tuples(st.just(Desk.toggle), st.sampled_from(DECK[:12])),
    st.tuples(st.just(Desk.arrange), st.sampled_from([3, 5, 7]), st.integers(1, 2)),
    st.tuples(st.just(Desk.activate), st.sampled_from(PLACES)),
    st.tuples(
        st.just(Desk.write), st.sampled_from(PLACES), st.sampled_from(["", "2c v 3c", "AhKh"])
    ),
    st.tuples(st.just(Desk.deal), st.integers(0, 99).map(Random)),
    st.tuples(st.sampled_from([Desk.swap, Desk.activate_next])),
)


@given(st.lists(STEPS, min_size=5, max_size=25))
def test_no_sequence_of_steps_breaks_the_desk(steps):
    desk = Desk()
    for step, *arguments in steps:
        with suppress(CardError):
            desk = step(desk, *arguments)
        assert len(set(desk.cards)) == len(desk.cards)
        assert min(map(desk.room, PLACES)) >= 0
        assert desk.active in desk.places
        assert desk.full == (not any(map(desk.room, PLACES)))
        assert bool(DeskDescription(desk).outcome()) == desk.full
    assert analyse(desk).chances.keys() == {p for p in desk.hands if len(desk.held(p)) < desk.size}
