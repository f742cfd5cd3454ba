import re
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.errors import RuleError
from pokerdesk.big2.position import Position
from pokerdesk.big2.position_text import MAX_LENGTH, read_position, write_position
from pokerdesk.big2.rules import preset
from pokerdesk.cards.notation import parse_cards
from tests.helpers import house, played_out, snapshot

NAMES = "Ana", "Bo", "Cy", "Di"
DEALS = [deal for deal in map(played_out, range(24)) if deal.board.history]
SAMPLE = """\
Rules: classic; pass_locks = true
Seat A: 5c 9d 10h
Seat B (luna): 1 card
Seat C: ?
Seat D (expert): 6 cards
To beat: 4h by C
Passed: B
Seen: 2d 2h
To play: A
Turns: 9d, pass"""


def boards(text):
    return read_position(text.replace(" / ", "\n"), preset())[0].boards(NAMES)


@pytest.mark.parametrize("deal", DEALS)
def test_a_remembered_moment_plays_on_as_the_real_deal_did(deal):
    moments, history = list(deal.moments()), deal.board.history
    for at in range(1, len(history), 7):
        position = replace(snapshot(moments[at]), turns=tuple(cards_of(p) for _, p in history[at:]))
        found = position.boards(NAMES)
        assert position.view(found[0], found[0].turn).legal == moments[at].view().legal
        for board, real in zip(found, moments[at:], strict=True):
            state = [(b.turn, b.counts, b.to_beat, b.passed, b.over) for b in (board, real.board)]
            assert state[0] == state[1]


@pytest.mark.parametrize("all_hands", [True, False])
@pytest.mark.parametrize("deal", DEALS)
def test_a_whole_deal_comes_back_from_its_text(deal, all_hands):
    position = Position.of(deal, 0, all_hands)
    read, _ = read_position(write_position(position, ["person"] * 4), house(seats=2))
    views = [read.view(board, 0) for board in read.boards(NAMES)]
    for view, moment in zip(views, deal.moments(), strict=True):
        real = moment.view(0)
        assert (view.board, view.hand, view.exchange) == (real.board, real.hand, real.exchange)


@pytest.mark.parametrize("deal", DEALS)
def test_the_unknown_cards_are_dealt_to_fit_what_is_known(deal):
    position, turn = Position.of(deal, 1, False), len(deal.board.history) // 4
    board = position.boards(NAMES)[turn]
    dealt, view = position.dealt(board, Random(turn)), position.view(board, 0)
    hands = [dealt.hand(seat) for seat in range(board.rules.seats)]
    assert tuple(map(len, hands)) == board.counts
    assert len(set().union(*hands)) == sum(board.counts)
    assert set(hands[0]) == set(deal.rewound(turn).hand(1))
    assert all(card in hands[seat] for card, seat in view.known_holders.items())
    assert list(dealt.moments()) == [dealt]


def test_the_sample_text_is_read_and_written_alike():
    position, sitting = read_position(SAMPLE, preset())
    assert sitting == ("person", "luna", "person", "expert")
    assert position.rules == house("classic", pass_locks=True)
    assert position.boards(NAMES)[0].passed == {1, 3}
    assert write_position(position, sitting) == SAMPLE


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("Seat A: 3c 4c 5c / Seat C: 9", (3, 3, 9, 3)),
        ("Seat A: 3c4c5c6c7c8c9cTcJcQcKcAcAd / To beat: 9h 9s", (13, 13, 13, 11)),
        ("Seat A: 3c4c5c6c7c8c9cTcJcQcKcAcAd / Seen: 9h 9s 2d", (13, 12, 12, 12)),
        ("Rules: classic; seats = 3 / To play: B", (17, 18, 17)),
    ],
)
def test_counts_that_are_not_given_are_guessed_so_as_to_be_possible(text, counts):
    assert boards(text)[0].counts == counts


def test_only_a_deal_s_first_play_must_hold_the_lowest_card():
    whole = "Seat A: 3c4c5c6c7c8c9cTcJcQcKcAcAd"
    assert boards(whole)[0].must_open_low
    for text in (f"{whole} / First play: anything", f"{whole} / Seat B: 12", whole[:-2]):
        assert not boards(text)[0].must_open_low
    assert not boards(whole.replace("3c", "3d"))[0].must_open_low


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Seat A: 5c / Seen: 5c", "5♣ is seen twice"),
        ("Seat A: 5c / Seat B: 0", "(Bo), so the deal is over"),
        ("Seat A: 5c / Seat B: 14", "Bo: 14 cards"),
        ("Seat A: 5c / Seat D: 13 / To beat: 4h", "Di: 14 cards"),
        (
            "Rules: classic; seats = 2; hand_size = 13 / Seat A: 13 / Seat B: 13 / Seen: 4h",
            "only 26",
        ),
        ("Seat A: 5c / To beat: 4h 5h", "Two cards must be a pair"),
        ("Seat A: 5c / To beat: 4h by A", "their own play (Ana)"),
        ("Seat A: 5c / To beat: 4h by D / Passed: B", "Bo cannot have passed"),
        ("Seat A: 5c / To beat: 4h / Passed: A", "next to play (Ana)"),
        ("Seat A: 5c / Passed: B", "no play to beat"),
        ("Seat A: 5c 6c / Turns: 7c", "Turn 1 (Ana): 7♣ is not in the hand"),
        ("Seat A: 5c 6c / Turns: 5c, 6c", "Turn 2 (Bo): 6♣ is in another hand (Ana)"),
        ("Seat A: 5c 6c / Seen: 9d / Turns: 5c, 9d", "9♦ has been played already"),
        ("Seat A: 5c 5d 6c / Seat B: 1 / Turns: 5c 5d, 9c 9d", "more cards than the hand"),
        ("Seat A: 5c / Turns: 5c, pass", "The deal is over"),
        ("Seat A: 5c / Odd card: 5c", "odd card"),
        ("Seat A: 5c / Exchange: B gave 2d to A and got 3c", "2♦ changed hands"),
        ("Rules: classic; last_single = not-two / Seat A: 2c", "only 2♣"),
        ("Seat E: 5c", 'no seat "E"'),
        ("Seat A: 5x", "Seat A: 5x"),
        ("Seen: 5c / Seen: 6c", "given twice"),
        ("Rules: chess", "chess"),
        ("Dear diary", "Dear diary"),
        (" ", "no position"),
        pytest.param("x" * (MAX_LENGTH + 1), "at most", id="too long"),
    ],
)
def test_an_impossible_position_is_refused_by_name(text, named):
    with pytest.raises(RuleError, match=re.escape(named)):
        boards(text)


@given(st.integers(0, len(SAMPLE)), st.integers(0, 6), st.text("ABCD0159:;=,?() \n[²", max_size=4))
def test_damaged_text_is_refused_or_is_a_possible_position(at, cut, inserted):
    try:
        found = boards(SAMPLE[:at] + inserted + SAMPLE[at + cut :])
    except RuleError as error:
        assert str(error)
    else:
        assert sum(found[0].counts) + found[0].played.bit_count() <= 52


def test_fewer_seats_drop_only_what_belonged_to_the_last():
    position = read_position(SAMPLE, preset())[0].with_rules(house(seats=2))
    assert position.hands == (tuple(parse_cards("5c 9d 10h")), ())
    assert (position.counts[1], position.holder, position.passed) == (1, 1, frozenset())
