from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokerdesk.big2.plays import Kind, allows
from pokerdesk.big2.rules import preset, preset_names
from pokerdesk.cards import DECK, show
from pokerdesk.cards.notation import CardError, parse_card, parse_cards
from pokerdesk.models.hands.analysis import analyse, count_odds, has_odds
from pokerdesk.models.hands.dealing import deal, deal_example
from pokerdesk.models.hands.desk import BOARD, DEAD, Desk
from pokerdesk.models.hands.mode import Mode
from pokerdesk.models.hands.results import report, spoken
from pokerdesk.models.hands.session import describe
from pokerdesk.models.hands.typed import write
from pokerdesk.poker.category import ranking

PLACES = (0, 1, BOARD)
THREE, FIVE, HOLDEM, OMAHA, BIG2 = Mode


def picked(text, mode=FIVE, players=1):
    desk = Desk(mode).with_players(players)
    for card in parse_cards(text):
        desk = desk.toggle(card)
    return desk


def piles(desk):
    return [show(desk.pile(place)) for place in PLACES]


def test_places_fill_in_turn_and_a_returned_card_is_replaced_first():
    desk = picked("As Ah Kd Kc 2c", HOLDEM, 2)
    assert (piles(desk), desk.active) == (["A♠ A♥", "K♦ K♣", "2♣"], BOARD)
    desk = desk.toggle(parse_card("Kd")).toggle(parse_card("Qd"))
    assert (piles(desk), desk.active) == (["A♠ A♥", "K♣ Q♦", "2♣"], BOARD)


def test_changing_mode_keeps_the_cards_that_fit():
    alone = picked("As Ah 2c 3c 4c")
    assert piles(alone.with_mode(HOLDEM)) == ["A♠ A♥", "", "2♣ 3♣ 4♣"]
    assert alone.with_mode(OMAHA).with_mode(FIVE) == alone
    assert piles(alone.with_mode(THREE)) == ["A♠ A♥ 2♣", "", ""]


def test_big_2_uses_two_players_and_keeps_the_names_of_the_rest():
    desk = picked("", players=4).rename(3, "Di").with_mode(BIG2)
    assert (desk.hands, desk.with_mode(OMAHA).name(3)) == ((0, 1), "Di")


def test_dealing_fills_the_gaps_and_then_starts_afresh_around_the_dead_cards():
    desk = write(picked("As Ah", OMAHA, 9), DEAD, "2c 2d 2h 2s 3c 3d 3h 3s 4c 4d 4h")
    dealt = deal(desk, Random(1))
    assert (dealt.full, show(dealt.pile(0)[:2]), len(dealt.owners)) == (True, "A♠ A♥", 52)
    again = deal(dealt, Random(1))
    assert (again.pile(0) != dealt.pile(0), again.dead) == (True, desk.dead)


@pytest.mark.parametrize("mode", [THREE, FIVE, HOLDEM, OMAHA])
def test_an_example_is_of_its_category_and_leaves_the_other_hand(mode):
    desk, random = picked("", mode, 2).put(1, parse_cards("7c 2d")).activate(0), Random(1)
    for category in ranking(mode.size):
        dealt = deal_example(desk, category, random)
        assert (describe(dealt)[0].category, dealt.pile(1)) == (category, desk.pile(1))
        assert dealt.room(0) == dealt.room(BOARD) == 0


@pytest.mark.parametrize("name", preset_names())
def test_big_2_examples_and_deals_are_plays_under_the_rules(name):
    desk, random = Desk(rules=preset(name)).with_mode(BIG2), Random(1)
    for kind in Kind:
        if allows(desk.rules, kind):
            assert describe(deal_example(desk, kind, random))[0].category is kind
        assert describe(deal(desk, random)).outcome


@pytest.mark.parametrize(
    ("mode", "place", "text", "message"),
    [
        (THREE, 1, "2c 3c 4c 5c", "takes 3, not 4"),
        (THREE, 1, "2c Ah", "A♥ is already in Hand A"),
        (THREE, 1, "2c v 2c", "2♣"),
        (FIVE, 1, "vs " * 9, "the most is 9, not 10"),
        (BIG2, 1, "2c vs 3c vs 4c", "two plays, not 3"),
        (HOLDEM, 1, "AsKs vs QQ vs JJ", "Hold'em with two players"),
        (OMAHA, 1, "QQ+", "Hold'em with two players"),
        (HOLDEM, 1, "AsAh vs AA,AKx", '"AKx"'),
        (HOLDEM, 1, "AhKh,AhQh", "leave Hand B no hand in the range AhKh,AhQh"),
        (HOLDEM, 1, "2c 3c 4c", "takes 2, not 3"),
        (HOLDEM, BOARD, "QQ", "QQ"),
    ],
)
def test_text_that_cannot_go_in_a_place_is_refused(mode, place, text, message):
    with pytest.raises(CardError, match=message):
        write(picked("Ah", players=2).with_mode(mode), place, text)


def test_a_lone_hand_of_seven_runs_on_into_the_board():
    desk = write(picked("Ah Kh 2c", HOLDEM), 0, "2c 3c 4c 5c 6c Ah Kh")
    assert piles(desk) == ["2♣ 3♣", "", "4♣ 5♣ 6♣ A♥ K♥"]


@pytest.mark.parametrize(
    ("cards", "mode", "said"),
    [
        ("", FIVE, "No cards yet. Pick 5 more cards."),
        ("Ah As", THREE, "So far: a pair of aces. Pick 1 more card."),
        ("Qh Td Jh", FIVE, "Straight: queen high. As a three-card hand · Pick 2 more cards."),
        ("Qh Td Jh", HOLDEM, "So far: queen high. Waiting for the board."),
        ("Qh Qd Qc", OMAHA, "So far: a pair of queens. Pick 1 more card."),
        ("Qh Qd 4h 4c", FIVE, "So far: queens and fours. Pick 1 more card."),
        ("Qh Qd Qc Qs", FIVE, "So far: four queens. Pick 1 more card."),
        ("Ah 2d 3c", THREE, "Nothing: ace high. With Ace low on, A-2-3 is a straight."),
    ],
)
def test_any_number_of_cards_has_a_reading(cards, mode, said):
    assert spoken(describe(picked(cards, mode)), None, 0) == f"Your hand. {said}"


@pytest.mark.parametrize(
    ("desk", "outs"),
    [
        (picked("Ah Ad", THREE), "A♣ A♠"),
        (picked("9h 9d 4c 4s"), "4♦ 4♥ 9♣ 9♠"),
        (picked("9c 2d 3d 4d 5d 9h 9d 4c 4s", players=2), "4♥ 9♠"),
        (picked("As Ah Kd Kc 2c 7d 9h Js", HOLDEM, 2), "K♥ K♠"),
        (picked("As Ks Qs Js Ts 2c", HOLDEM), ""),
    ],
)
def test_the_outs_with_one_card_to_come(desk, outs):
    assert set(analyse(describe(desk)).outs[desk.hands[-1]]) == set(parse_cards(outs))


def test_the_report():
    desk = write(picked("As Ah Kd Kc Qs Qh 2c 7d 9h Kh", HOLDEM, 3), DEAD, "Qd").rename(1, "Ben")
    assert report(describe(desk), analyse(describe(desk))).splitlines()[:4:3] == [
        "Hand A: A♠ A♥ — 2nd — One Pair: aces — Best five: A♠ A♥ K♥ 9♥ 7♦ — Equity 4.88%"
        " — Wins 4.88% · ties 0% — 2 outs: A♦ A♣"
        " — Beats Hand C: a pair of aces beats a pair of queens.",
        "Board: 2♣ 7♦ 9♥ K♥",
    ]
    last = ["Dead cards: Q♦", "Ben leads: three of a kind beats one pair."]
    assert report(describe(desk), None).splitlines()[-2:] == last


ANYWHERE = st.sampled_from([0, 0, 1, BOARD, DEAD])
TEXTS = ["", "2c v 3c", "AhKh", "22 v AA", "2c2d2h", "9c9d v 9h9s v 8c8d"]
STEPS = st.one_of(
    st.tuples(st.sampled_from([Desk.toggle, Desk.toggle_dead]), st.sampled_from(DECK[:12])),
    st.tuples(st.just(Desk.with_mode), st.sampled_from(Mode)),
    st.tuples(st.just(Desk.with_players), st.sampled_from([1, 2, 2, 3, 9, 10])),
    st.tuples(st.just(Desk.activate), ANYWHERE),
    st.tuples(st.just(write), ANYWHERE, st.sampled_from(TEXTS)),
    st.tuples(st.just(deal), st.integers(0, 99).map(Random)),
    st.tuples(st.sampled_from([Desk.swap, Desk.activate_next])),
)


@given(st.lists(STEPS, min_size=5, max_size=25))
def test_no_sequence_of_steps_breaks_the_desk(steps):
    desk = Desk()
    for step, *arguments in steps:
        with suppress(CardError):
            if step is not write or arguments[0] < len(desk.hands):
                desk = step(desk, *arguments)
        held = [player.cards for player in desk.players]
        assert len(desk.owners) == sum(map(len, [*held, desk.board, desk.dead]))
        assert min(map(desk.room, (*desk.places, DEAD))) >= 0
        assert desk.full or desk.room(desk.active)
        assert desk.takes_ranges or not desk.has_range
        if desk.compare and desk.mode is not BIG2 and not desk.has_range:
            assert bool(describe(desk).outcome) == desk.full
    assert report(describe(desk), analyse(describe(desk)))
    if has_odds(desk):
        assert sum(count_odds(desk).equity) == pytest.approx(1)
