from dataclasses import replace

import pytest

from pokerdesk.big2.deal import Deal
from pokerdesk.big2.dealing import StartingPosition, deal_out, numbered_hands
from pokerdesk.big2.errors import RuleError
from pokerdesk.big2.reckoning import reckoning
from pokerdesk.big2.rules import preset
from pokerdesk.cards.notation import parse_cards
from tests.helpers import house, played_out, position


def after(deal, *turns):
    for cards in turns:
        deal = deal.play(parse_cards(cards))
    return deal


def test_a_deal_number_means_one_deal_for_ever():
    assert [" ".join(card.code for card in hand) for hand in numbered_hands(preset(), 1)] == [
        "Ah 2d 5c 7h 3s 3d 6h 5s 5d 6d 3h Ac 9h",
        "9s Jh 8d Kc 7d 8c Th 9c Ks 4c Jd 6s Qd",
        "Jc 7s 5h Qc 2h 2s Qs 4d 7c Ts Js Qh 4h",
        "Kh Kd 9d 4s 8h 3c 8s 6c As Tc Td Ad 2c",
    ]


@pytest.mark.parametrize(
    ("on", "cards", "reason"),
    [
        ("3c 3d", "3s 3h", "A pair of threes with 3♥ does not beat the pair with 3♦"),
        ("Kc Kd", "3s 3h", "A pair of threes does not beat a pair of kings"),
        ("Kc", "9d", "9♦ does not beat K♣"),
        ("Kc Kd", "9d", "You need a higher pair, not 9♦"),
        ("Kc Kd Ks Jc Jd", "3s 4d 5d 6d 7d", "Any full house beats a straight to 7♦"),
        (None, "", "You lead, so you cannot pass"),
        (None, "3s 4d", "Two cards must be a pair"),
        (None, "3s 3h 4d 5d", "No play has four cards"),
        (None, "2h 3s 4d 5d 6d", "2-3-4-5-6 is not a straight under these rules"),
        (None, "As", "A♠ is not in the hand"),
    ],
)
def test_a_refusal_says_why(on, cards, reason):
    deal = position("3s 3h 4d 5d 6d 7d 9d 2h", "Qc Qd", "Qh Qs", "Ac Ad", on=on)
    with pytest.raises(RuleError) as error:
        after(deal, cards)
    assert str(error.value) == reason


def test_the_first_play_holds_the_lowest_card_unless_the_lead_is_free():
    deal = Deal.numbered(preset(), 1)
    with pytest.raises(RuleError, match="The first play must include 3♣"):
        deal.play(deal.view().hand[-1:])
    free = Deal.at(StartingPosition.of(preset(), deal.start.hands, leader=deal.board.turn))
    assert free.play(free.view().hand[-1:]).board.to_beat.key == free.view().hand[-1]


@pytest.mark.parametrize(("locks", "turn"), [(False, 1), (True, 2)])
def test_a_pass_locks_a_seat_out_only_under_that_rule(locks, turn):
    deal = position("3c 9c Kc", "4c 2c", "5c 2d", "6c 2h", rules=house(pass_locks=locks))
    deal = after(deal, "3c", "", "5c", "", "9c")
    assert deal.board.turn == turn


def test_when_all_pass_the_last_to_play_leads():
    deal = after(position("3c 9c", "4c 2c", "5c 2d", "6c 2h"), "3c", "4c", "", "", "")
    assert (deal.board.turn, deal.board.to_beat, len(deal.board.last_trick)) == (1, None, 5)


def test_a_last_card_must_be_blocked():
    hands, rules = ("5c 5d Kc", "4c", "6c 7c", "8c 9c"), house(must_block=True)

    def legal(on):
        moves = position(*hands, rules=rules, on=on).view().legal
        return [" ".join(card.code for card in move.cards) if move else "" for move in moves]

    assert legal(None) == ["Kc", "5c 5d"]
    assert legal("3c") == ["Kc"]
    assert legal("Ac") == [""]
    assert legal("3c 3d") == ["", "5c 5d"]


def test_no_play_may_leave_only_a_banned_card():
    deal = position("5c 5d 2s", "4c", "6c", "7c", rules=house("classic", last_single="not-top"))
    with pytest.raises(RuleError, match="That would leave only 2♠"):
        after(deal, "5c 5d")
    assert after(deal, "2s", "", "", "", "5c 5d").board.winner == 0


@pytest.mark.parametrize(
    ("scoring", "points"),
    [
        ("winner-collects", (33, -3, -22, -8)),
        ("settle", (33, 21, -55, 1)),
        ("penalties", (0, -3, -22, -8)),
        ("winner-only", (1, 0, 0, 0)),
    ],
)
def test_each_scoring_of_three_eleven_and_eight_cards(scoring, points):
    hands = "3c", "2c 2d 3d", "4c 4d 4h 4s 5c 5d 5h 5s 6c 6d 6h", "7c 7d 7h 7s 8c 8d 8h 8s"
    assert after(position(*hands, rules=house(scoring=scoring)), "3c").settlement().points == points


def test_doublings_multiply_and_are_reckoned_line_by_line():
    hands = "2d", "3c 4c 9d", "5s 6s 7s 8s 9s 3d 4d Jh Kh", "2c 3h 4h 6d 8d Tc Qc Ac"
    rules = house(twos_double=True, bombs_double=True, finish_doubles=True)
    end = after(position(*hands, rules=rules), "2d").settlement()
    assert end.points == (74, -6, -36, -32)
    assert reckoning(end, 2, "ABCD") == [
        ("9 cards left", "9"), ("A bomb left", "×2"), ("The winner's big finish", "×2")
    ]  # fmt: skip


def test_for_places_the_last_play_stands_and_the_next_seat_inherits_the_lead():
    deal = position("9c", "3c 4c", "Kc", "5c 6c", rules=preset("filipino"))
    assert after(deal, "9c", "", "Kc", "").board.to_beat.key.code == "Kc"
    deal = after(deal, "9c", "", "Kc", "", "")
    assert (deal.board.turn, deal.board.to_beat, deal.over) == (3, None, False)
    assert after(deal, "5c", "", "6c").settlement().points == (5, 0, 3, 1)


def test_of_two_dragons_the_higher_two_wins_except_for_places():
    hands = [[card for card in preset().deck if card.suit.letter == suit] for suit in "cd"]
    rules = house(seats=2, hand_size=13, dragon=True)
    assert Deal.at(deal_out(rules, hands)).settlement().points == (-39, 39)
    assert not Deal.at(deal_out(replace(rules, scoring="places"), hands)).over


def test_a_board_rewinds_to_each_of_its_earlier_states():
    for seed in range(12):
        boards = [deal.board for deal in played_out(seed).moments() if not deal.board.exchanging]
        for board in boards[::3]:
            assert boards[-1].rewound(len(board.history)) == board
