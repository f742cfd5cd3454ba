from dataclasses import replace
from functools import cache
from random import Random

import pytest

from pokerdesk.big2.deal import Deal
from pokerdesk.big2.plays import plays_in
from pokerdesk.big2.view import View
from pokerdesk.bots import endgame
from pokerdesk.bots.endgame import Endgame
from pokerdesk.bots.lead_proofs import LeadProofs
from pokerdesk.bots.threats import top_plays
from pokerdesk.cards import DECK, show
from tests.helpers import house, position, rules_for


def winning(deal):
    view = deal.view()
    return {show(move.cards) if move else "pass" for move in view.legal if Endgame(view).wins(move)}


def brute_force(view):
    """The moves that win when each opponent may play any of the unseen cards."""
    rules, known = view.rules, {}
    pool = cache(lambda mask: plays_in(rules.cards(mask), rules))

    def wins(board, hand, unseen, move):
        gone = move.mask if move else 0
        board, hand, unseen = board.after(move), hand & ~gone, unseen & ~gone
        if board.winner is not None:
            return board.winner == 0
        key = hand, unseen, board.counts, board.turn, board.to_beat, board.holder, board.passed
        if key not in known:
            if board.turn == 0:
                moves, judge = View(board, 0, rules.cards(hand)).legal, any
            else:
                on, held = board.to_beat, board.counts[board.turn]
                plays = [
                    p for p in pool(unseen) if len(p.cards) <= held and (not on or p.beats(on))
                ]
                moves, judge = plays[::-1] + [None] * bool(on), all
            known[key] = judge(wins(board, hand, unseen, move) for move in moves)
        return known[key]

    moves = [move for move in view.legal if wins(view.board, view.mask, view.unseen, move)]
    return {show(move.cards) if move else "pass" for move in moves}


def test_forced_wins_agree_with_brute_force():
    outcomes = set()
    for seed in range(150):
        rng, rules = Random(seed), rules_for(seed % 30)
        cards = [card.code for card in rng.sample(rules.deck[rng.choice([0, 28]) :], 17)]
        sizes = [rng.randint(2, 6), *(rng.randint(1, 3) for _ in range(3))]
        hands = [" ".join(cards.pop() for _ in range(size)) for size in sizes]
        # At a smaller table, the hands that are left out lie face down.
        deal = position(*hands, rules=rules, on=cards.pop() if seed % 2 else None)
        board = replace(
            deal.board,
            rules=rules.with_seats(rules.seats, 13),
            counts=deal.board.counts[: rules.seats],
            holder=deal.board.holder and rules.seats - 1,
        )
        deal = Deal(deal.start, board)
        expected = brute_force(deal.view())
        assert winning(deal) == expected, seed
        outcomes.add(bool(expected))
    assert outcomes == {True, False}


FULL = "3s 3h 4s 5s 6s 7s 8s 9s Js", "3d 4h 5h 6h 7h 8h 9h Jh Qh", "4d 5d 6d 8d 9d Jd Qd Kd 2c"


def test_a_low_card_can_be_led_when_the_top_card_wins_the_lead_back():
    assert winning(position("4c 7c 2d", *FULL)) == {"4♣", "7♣"}
    assert winning(position("4c 7c 2d", *FULL[:2], "2c")) == set()


def test_a_win_counts_on_the_opponents_running_out_of_high_cards():
    others = "3s 3h 4s 5s 7s 8s Js As", "3d 4h 5h 7h 8h 9h Jh Ah", "4d 5d 6d 8d 9d Jd Qs Ks"
    assert "6♥" in winning(position("6h Ts Qd Ac Ad 2s", *others))
    assert winning(position("6h Ts Qd Ac Ad 2s", *others[:2], "4d 5d 6d 8d 9d Jd 2c 2h")) == set()


def test_the_quick_arguments_agree_with_the_search_alone(monkeypatch):
    """With too many unseen cards for brute force, and a hand that holds half of the high ones."""
    deals = []
    for seed in range(20):
        rng, rules = Random(seed), rules_for(seed)
        high = [card.code for card in rng.sample(rules.deck[-12:], 4)]
        low = [card.code for card in rng.sample(rules.deck[:-12], 15)]
        mine, pool = high[:2] + low[:2], high[2:] + low[2:]
        hands = [" ".join(cards) for cards in (mine, pool[::3], pool[1::3], pool[2::3])]
        deals.append(position(*hands, rules=rules))
    quick = list(map(winning, deals))
    monkeypatch.setattr(endgame, "_BUDGET", 10**6)
    monkeypatch.setattr(LeadProofs, "out_of_effort", False)
    monkeypatch.setattr(LeadProofs, "surely_keeps_lead", lambda *_: False)
    monkeypatch.setattr(LeadProofs, "may_keep_lead", lambda *_: True)
    assert quick == list(map(winning, deals))
    assert 3 < sum(map(bool, quick)) < 17


def test_a_possible_bomb_spoils_a_run_of_top_cards():
    hand = "4c 2s"
    assert winning(position(hand, *FULL, rules=house("classic"))) == {"2♠", "4♣"}
    assert winning(position(hand, *FULL, rules=house("classic", bombs=True))) == set()


@pytest.mark.parametrize("seed", range(60))
def test_top_plays_are_the_strongest_of_each_kind(seed):
    rng, rules = Random(seed), rules_for(seed)
    for _ in range(6):
        suits = rng.choice([1, 2, 4])
        deck = [card for card in DECK if card.suit < suits or rng.random() < 0.15]
        pool = rng.sample(deck, rng.randint(1, min(len(deck), 18)))
        expected = {play.kind: play.strength for play in plays_in(pool, rules)}
        assert {p.kind: p.strength for p in top_plays(rules, rules.mask(pool))} == expected
