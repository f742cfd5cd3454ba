from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokerdesk.big2.plays import Kind, allows
from pokerdesk.big2.rules import preset, preset_names
from pokerdesk.cards import DECK, show
from pokerdesk.cards.notation import CardError, parse_card, parse_cards
from pokerdesk.models.hands.analysis import DeskAnalysis, has_odds
from pokerdesk.models.hands.counting import analyse, with_odds
from pokerdesk.models.hands.desk import BIG2_PLAYS, BOARD, DEAD, DESK_GAMES, Desk
from pokerdesk.models.hands.results import report, spoken
from pokerdesk.models.hands.session import deal_at_random, describe
from pokerdesk.models.hands.typed import write
from pokerdesk.poker.games import FIVE_CARDS, HOLDEM, OMAHA, RAZZ, SHORT_DECK, STUD, THREE_CARDS

PLACES = (0, 1, BOARD)


def deal(desk, random):
    return deal_at_random(desk, None, random)


def picked(text, game=FIVE_CARDS, players=1):
    desk = Desk(game, shows_chances=True).with_players(players)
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


def test_changing_game_keeps_the_cards_that_fit():
    alone = picked("As Ah 2c 3c 4c")
    assert piles(alone.with_game(HOLDEM)) == ["A♠ A♥", "", "2♣ 3♣ 4♣"]
    assert alone.with_game(OMAHA).with_game(FIVE_CARDS) == alone
    assert piles(alone.with_game(THREE_CARDS)) == ["A♠ A♥ 2♣", "", ""]


def test_big_2_uses_two_players_and_keeps_the_names_of_the_rest():
    desk = picked("", players=4).rename(3, "Di").with_game(BIG2_PLAYS)
    assert (desk.hands, desk.with_game(OMAHA).name(3)) == ((0, 1), "Di")


def test_dealing_fills_the_gaps_and_then_starts_afresh_around_the_dead_cards():
    desk = write(picked("As Ah", OMAHA, 9), DEAD, "2c 2d 2h 2s 3c 3d 3h 3s 4c 4d 4h")
    dealt = deal(desk, Random(1))
    assert (dealt.full, show(dealt.pile(0)[:2]), len(dealt.owners)) == (True, "A♠ A♥", 52)
    again = deal(dealt, Random(1))
    assert (again.pile(0) != dealt.pile(0), again.dead) == (True, desk.dead)


@pytest.mark.parametrize("game", [THREE_CARDS, FIVE_CARDS, HOLDEM, OMAHA])
def test_an_example_is_of_its_category_and_leaves_the_other_hand(game):
    desk, random = picked("", game, 2).put(1, parse_cards("7c 2d")).activate(0), Random(1)
    for category in game.ladder:
        dealt = deal_at_random(desk, category, random)
        assert (describe(dealt)[0].category, dealt.pile(1)) == (category, desk.pile(1))
        assert dealt.room(0) == dealt.room(BOARD) == 0


@pytest.mark.parametrize("name", preset_names())
def test_big_2_examples_and_deals_are_plays_under_the_rules(name):
    desk, random = Desk(rules=preset(name)).with_game(BIG2_PLAYS), Random(1)
    for kind in Kind:
        if allows(desk.rules, kind):
            assert describe(deal_at_random(desk, kind, random))[0].category is kind
        assert describe(deal(desk, random)).outcome


@pytest.mark.parametrize(
    ("game", "place", "text", "message"),
    [
        (THREE_CARDS, 1, "2c 3c 4c 5c", "takes 3, not 4"),
        (THREE_CARDS, 1, "2c Ah", "A♥ is already in Hand A"),
        (THREE_CARDS, 1, "2c v 2c", "2♣"),
        (FIVE_CARDS, 1, "vs " * 9, "the most is 9, not 10"),
        (BIG2_PLAYS, 1, "2c vs 3c vs 4c", "two plays, not 3"),
        (OMAHA, 1, "QQ+", "A range is for Hold'em"),
        (SHORT_DECK, 1, "5c", "not in the deck of Short deck"),
        (RAZZ, 1, "joker", "not in the deck of Razz"),
        (STUD, 1, "vs " * 7, "the most is 7, not 8"),
        (HOLDEM, 1, "AsAh vs AA,AKx", '"AKx"'),
        (HOLDEM, 1, "AhKh,AhQh", "leave Hand B no hand in the range AhKh,AhQh"),
        (HOLDEM, 1, "2c 3c 4c", "takes 2, not 3"),
        (HOLDEM, BOARD, "QQ", "QQ"),
    ],
)
def test_text_that_cannot_go_in_a_place_is_refused(game, place, text, message):
    with pytest.raises(CardError, match=message):
        write(picked("Ah", players=2).with_game(game), place, text)


def test_a_lone_hand_of_seven_runs_on_into_the_board():
    desk = write(picked("Ah Kh 2c", HOLDEM), 0, "2c 3c 4c 5c 6c Ah Kh")
    assert piles(desk) == ["2♣ 3♣", "", "4♣ 5♣ 6♣ A♥ K♥"]


@pytest.mark.parametrize(
    ("cards", "game", "said"),
    [
        ("", FIVE_CARDS, "No cards yet. Pick 5 more cards."),
        ("Ah As", THREE_CARDS, "So far: a pair of aces. Pick 1 more card."),
        (
            "Qh Td Jh",
            FIVE_CARDS,
            "So far: queen high. Pick 2 more cards. As three cards: Straight.",
        ),
        ("Qh Td Jh", HOLDEM, "So far: queen high. Waiting for the board."),
        ("Qh Qd Qc", OMAHA, "So far: a pair of queens. Pick 1 more card."),
        ("Qh Qd 4h 4c", FIVE_CARDS, "So far: queens and fours. Pick 1 more card."),
        ("Qh Qd Qc Qs", FIVE_CARDS, "So far: four queens. Pick 1 more card."),
        ("Ah 2d 3c", THREE_CARDS, "Nothing: ace high. With Ace low on, A-2-3 is a straight."),
    ],
)
def test_any_number_of_cards_has_a_reading(cards, game, said):
    assert spoken(describe(picked(cards, game)), None, 0) == f"Your hand. {said}"


@pytest.mark.parametrize(
    ("desk", "outs"),
    [
        (picked("Ah Ad", THREE_CARDS), "A♣ A♠"),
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
        "Hand A: A♠ A♥ — One Pair: aces — Best five: A♠ A♥ K♥ 9♥ 7♦ — Equity 4.88%"
        " — Wins 4.88% · ties 0% — 2 outs: A♦ A♣",
        "Board: 2♣ 7♦ 9♥ K♥",
    ]
    last = ["Dead cards: Q♦", "Ben leads: three of a kind beats one pair."]
    assert report(describe(desk), None).splitlines()[-2:] == last


ANYWHERE = st.sampled_from([0, 0, 1, BOARD, DEAD])
TEXTS = ["", "2c v 3c", "AhKh", "22 v AA", "2c2d2h", "9c9d v 9h9s v 8c8d", "joker", "any"]
STEPS = st.one_of(
    st.tuples(st.sampled_from([Desk.toggle, Desk.toggle_dead]), st.sampled_from(DECK[:12])),
    st.tuples(st.just(Desk.with_game), st.sampled_from([*DESK_GAMES.values()])),
    st.tuples(st.just(Desk.with_players), st.sampled_from([1, 2, 2, 3, 9, 10])),
    st.tuples(st.just(Desk.activate), ANYWHERE),
    st.tuples(st.just(write), ANYWHERE, st.sampled_from(TEXTS)),
    st.tuples(st.just(Desk.with_stake), st.just(0), st.integers(0, 9), st.booleans()),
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
        assert set(desk.owners) <= set(desk.game.deck)
        assert desk.live
        if desk.compare and not desk.is_big2 and not desk.has_range and len(desk.live) > 1:
            assert bool(describe(desk).outcome) == desk.full
    assert report(describe(desk), analyse(describe(desk)))
    if has_odds(desk) and len(desk.board) >= 3:
        assert sum(with_odds(DeskAnalysis(desk)).odds.equity) == pytest.approx(1)


@pytest.mark.parametrize("text", ["4h 5c 6h vs Kc Kd Ks vs 2d 7d 9d", "4h 5c 6h vs Ac Ad 9s"])
def test_unfinished_hands_get_no_places_and_a_quiet_three_card_name(text):
    described = describe(write(Desk(FIVE_CARDS), 0, text))
    assert not any(described[hand].place for hand in described.desk.hands)
    assert (described.lead, described.outcome) == ("", "")
    assert (described[0].title, described[0].note) == (
        "So far: six high",
        "As three cards: Straight",
    )


def test_a_hand_that_plays_the_board_beats_nobody():
    described = describe(write(Desk(HOLDEM, shows_chances=True), 0, "2s 2h 9s 9h Kd Ks 3c"))
    assert "Beats 0% of an opponent's possible hands" in spoken(described, analyse(described), 0)


@pytest.mark.parametrize("text", ["AsAh KdKc", "Ana: As Ah vs Ben: Kd Kc"])
def test_two_hands_typed_into_one_box_are_a_hand_each(text):
    assert piles(write(Desk(HOLDEM).with_players(2), 0, text)) == ["A♠ A♥", "K♦ K♣", ""]


def test_with_cards_to_come_only_the_leader_has_a_badge():
    desk = write(write(Desk(HOLDEM), 0, "AsAd vs KsKd vs Jh Th"), BOARD, "9h 8h 2c")
    assert [describe(desk)[hand].place for hand in desk.hands] == ["Leads", "", ""]


def test_a_folded_hand_wins_nothing_and_its_chips_stay_in_the_pots():
    desk = write(write(Desk(HOLDEM), 0, "AsAh KdKc QsQh"), BOARD, "2c 7d 9h Js 3s")
    for hand, chips in enumerate((30, 200, 120)):
        desk = desk.with_stake(hand, chips, folded=hand == 0)
    described = describe(desk)
    assert (described.headline, described[0].title) == ("Hand B wins", "Folded")
    assert [pot[0] for pot in described.pots[1:]] == ["Main pot: 270", "Not matched: 80"]
    alone = describe(desk.with_stake(1, 200, folded=True))
    assert (alone.outcome, alone[2].payout) == ("Hand C wins: everyone else folded.", "Wins 270")


def test_an_unknown_hand_has_odds_in_any_game():
    desk = write(Desk(THREE_CARDS), 0, "Ks Kd 2c vs any")
    assert describe(desk)[1].title == "Unknown hand"
    assert has_odds(desk)
    assert with_odds(DeskAnalysis(desk)).odds.total == 49 * 48 * 47 // 6


def test_typed_hands_choose_omahas_size_and_a_typed_joker_joins_the_deck():
    assert write(Desk(OMAHA), 0, "AsKsQsJsTs vs 2c3c4c5c6c").game.held == 5
    desk = write(Desk(FIVE_CARDS), 0, "joker As vs joker Kd")
    assert (desk.game.jokers, len(desk.owners)) == (2, 4)
    assert len(desk.with_game(RAZZ).owners) == 2
