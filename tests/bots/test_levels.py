from collections import Counter

import numpy as np
import pytest

from pokerdesk.assets import resource
from pokerdesk.big2.board import cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.dealing import deal_out, numbered_hands
from pokerdesk.big2.random_rules import SHAPES
from pokerdesk.bots import expert
from pokerdesk.bots.arena import ArenaResult, from_every_seat, play_deal
from pokerdesk.bots.endgame import Endgame
from pokerdesk.bots.levels import LEVELS, choose
from pokerdesk.cards import show
from pokerdesk.cards.notation import parse_cards
from tests.helpers import house, played_out, position

OTHERS = "3h 4h 5h 6h 7h 8h 9h Th Jh", "3d 4d 5d 6d 7d 8d 9d Td Jd"


def casual(*hands, on=None):
    return show(cards_of(choose("casual", position(*hands, on=on).view())))


def test_random_is_uniform_over_its_plays_and_passing():
    view = position("4c 5c 6c", "Ac Ad", *OTHERS, on="3c").view()
    counts = Counter(choose("random", view, seed) for seed in range(2000))
    assert set(counts) == set(view.legal)
    assert all(430 < count < 570 for count in counts.values())


def test_casual_keeps_its_combinations_whole():
    assert casual("4c 5s 6c 7s 8c Qc Kc Ks", "Ac Ad Qh", *OTHERS, on="3c") == "Q♣"


def test_casual_saves_its_two_while_far_from_going_out():
    long = "Ac Ad Qh Qd Kh Kd Ks 2d"
    assert casual("3c 3s 5c 6s 8c 9s Jc Qs 2c", long, *OTHERS, on="As") == ""


def test_casual_blocks_a_last_card():
    assert casual("4c 6s Kc", "Ac", *OTHERS, on="3c") == "K♣"
    assert casual("4c Qs Qc 6s", "Ac", *OTHERS) == "Q♣ Q♠"


def test_casual_does_not_pass_twice_running_on_a_large_hand_that_could_play():
    checked = 0
    for seed in range(30):
        passed = set()
        deal = played_out(seed, "casual")
        for at, (seat, move) in zip(deal.moments(), deal.board.history, strict=False):
            if seat in passed and len(at.hand(seat)) >= 10 and any(at.view().legal):
                assert move is not None
                checked += 1
            passed = passed - {seat} if move else passed | {seat}
    assert checked > 30


def test_the_beginner_breaks_a_straight_that_it_has_not_seen():
    view = position("4c 5s 6c 7s 8c Qc Kc Ks", "Ac Ad Qh", *OTHERS, on="3c").view()
    assert show(choose("beginner", view).cards) == "4♣"


def test_a_bot_gives_back_a_card_that_it_has_no_use_for():
    rules = house(seats=2, hand_size=13, exchange=True)
    hands = "3c 4s 5c 6s 7c 9h Jc Js Qc Qs Kc Ks Kh", "3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd Ad 2d"
    deal = Deal.at(deal_out(rules, [*map(parse_cards, hands)], winner=0, loser=1))
    assert show(choose("expert", deal.view()).cards) == "9♥"


@pytest.mark.parametrize("level", LEVELS[:-1])  # the master is too slow for whole deals
def test_every_level_finishes_a_deal_at_every_table(level):
    for number, (seats, size) in enumerate(SHAPES):
        keys = {"scoring": "places", "last_single": "not-two", "exchange": True, "must_block": True}
        rules = house(seats=seats, hand_size=size, **keys)
        deal = Deal.at(deal_out(rules, numbered_hands(rules, number), winner=0, loser=1))
        assert sorted(play_deal(deal, [level] * seats).places) == [*range(1, seats + 1)]


def test_the_expert_takes_every_forced_win():
    forced = 0
    for seed in range(30):
        for deal in list(played_out(seed, "casual").moments())[-12:-1]:
            view = deal.view()
            if winning := [move for move in view.legal if Endgame(view).wins(move)]:
                forced += len(winning) < len(view.legal)
                assert choose("expert", view) in winning
    assert forced > 20


@pytest.mark.parametrize(
    ("level", "against", "keys", "deals"),
    [
        ("beginner", "random", {}, 10),
        ("casual", "beginner", {"seats": 3, "scoring": "places"}, 40),
        ("expert", "casual", {"seats": 2}, 60),
    ],
)
def test_a_level_beats_a_lower_one(level, against, keys, deals):
    results = [from_every_seat(house(**keys), level, against, number) for number in range(deals)]
    result = ArenaResult.of(results)
    assert result.points > result.margin > 0


@pytest.mark.parametrize(
    ("level", "keys", "weights"),
    [
        ("strong", {}, "strong"),
        ("expert", {}, "expert-four-seats"),
        ("expert", {"bombs": True}, "expert-four-seats"),
        ("expert", {"seats": 3}, "expert"),
        ("expert", {"seats": 2}, "expert"),
        ("expert", {"scoring": "places"}, "expert"),
        ("expert", {"last_single": "not-top"}, "expert"),
        ("expert", {"finish_doubles": True}, "expert"),
        ("expert", {"bombs_double": True}, "expert"),
    ],
)
def test_a_level_plays_by_the_network_that_was_trained_for_the_table(level, keys, weights):
    """Checks openings until each of the other networks has preferred another move."""
    others = {"strong", "expert", "expert-four-seats"} - {weights}
    for number in range(200):
        view = Deal.numbered(house(**keys), number).view()
        move = choose(level, view)
        assert move == expert.choose_by_policy(view, expert.load_policy(weights))
        others = {n for n in others if move == expert.choose_by_policy(view, expert.load_policy(n))}
        if not others:
            return
    pytest.fail(f"No opening told {weights} from {others}")


def test_the_weights_are_small():
    assert sum(path.stat().st_size for path in resource("weights").iterdir()) < 3_000_000


def pickled(path):
    np.savez(path, format=np.array([{}], dtype=object))


def misshapen(path):
    with np.load(resource("weights/expert.npz")) as weights:
        np.savez(path, **{**weights, "move.weight": np.zeros((3, 3))})


def flipped(path):
    data = bytearray(resource("weights/expert.npz").read_bytes())
    data[len(data) // 2] ^= 1
    path.write_bytes(data)


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda path: None, "missing"),
        (lambda path: path.write_bytes(b""), "damaged"),
        (
            lambda path: path.write_bytes(resource("weights/expert.npz").read_bytes()[:9999]),
            "damaged",
        ),
        (pickled, "damaged"),
        (misshapen, "damaged"),
        (flipped, "damaged"),
    ],
)
def test_bad_weights_are_reported_and_no_weaker_bot_stands_in(spoil, said, tmp_path, monkeypatch):
    spoil(tmp_path / "expert.npz")
    monkeypatch.setattr(expert, "resource", lambda name: tmp_path / "expert.npz")
    expert.load_policy.cache_clear()
    with pytest.raises(ValueError, match=said):
        choose("expert", played_out(0).rewound(0).view())


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_bot_that_can_go_out_does_so_at_once(level):
    view = position("9c 9s 9h", "3c 4c", "3s 4s 5s").view()
    assert choose(level, view).mask == view.mask
