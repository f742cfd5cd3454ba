from functools import cache

import numpy as np
import pytest

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.dealing import StartingPosition
from pokerdesk.big2.key_types import Choice, Switch
from pokerdesk.big2.keys import KEYS
from pokerdesk.big2.plays import Kind, plays_in
from pokerdesk.big2.rules import preset
from pokerdesk.big2.settlement import penalty
from pokerdesk.bots.batch import features
from pokerdesk.bots.batch.bits import run_starts
from pokerdesk.bots.batch.features import FeatureEncoder
from pokerdesk.bots.batch.from_view import single_deal_batch
from pokerdesk.bots.batch.play_index import all_plays, move_records
from pokerdesk.bots.batch.simulator import Batch, Group, shuffled_hands
from pokerdesk.training.deals import batch_rules
from tests.helpers import house, rules_for


def test_the_simulator_follows_the_game_turn_by_turn(monkeypatch):
    monkeypatch.setattr("pokerdesk.training.deals._ORDERINGS", 2)
    rng, rule_sets = np.random.default_rng(0), [r for n in range(5) for r in batch_rules(3, n)]
    for name, key in KEYS.items():
        if isinstance(key, Switch | Choice) and name != "flush_order":
            assert len({getattr(r, name) for r in rule_sets}) == len(getattr(key, "options", "no"))
    leaders = np.array([0, 1])
    batch = Batch([Group(r, all_plays(r), shuffled_hands(r, rng, leaders)) for r in rule_sets])
    batch.must_open_low = np.tile(leaders == 0, len(rule_sets))
    deals = []
    for index, hands in enumerate(batch.hands.T.tolist()):
        rules = rule_sets[batch.rule_set[index]]
        held = [*map(rules.cards, hands[: rules.seats])]
        assert [*map(len, held)] == [rules.largest_hand] + [rules.hand_size] * (rules.seats - 1)
        leader = None if batch.must_open_low[index] else 0
        deals.append(Deal.at(StartingPosition.of(rules, held, leader)))
    encoder = FeatureEncoder(batch)
    while batch.live.any():
        choices = batch.choices()
        first = run_starts(choices.lengths)
        picks = first + rng.integers(choices.lengths)
        for row, index in enumerate(choices.deals):
            rows, deal = slice(first[row], first[row] + choices.lengths[row]), deals[index]
            masks = choices.moves["mask"][rows].tolist()
            if deal.board.turn != batch.turn:
                assert deal.board.rules.pass_locks
                assert masks == [0]
                continue
            view = deal.view()
            assert masks == [move.mask if move else 0 for move in view.legal]
            if rng.random() < 0.008:  # a seat's view alone gives the networks the same inputs
                alone, here = single_deal_batch(view), choices.deals[row : row + 1]
                position = FeatureEncoder(alone).position(0, np.array([0]))
                assert position.tolist() == encoder.position(batch.turn, here).tolist()
                assert position.shape[1] == features.POSITION_WIDTH
                moves = FeatureEncoder(alone).moves(alone.choices())
                assert moves.tolist() == encoder.moves(choices)[rows].tolist()
            deals[index] = deal.play(cards_of(view.legal[picks[row] - first[row]]))
        batch.advance(choices.deals, choices.moves[picks])
        assert batch.live.tolist() == [not deal.over for deal in deals]
    expected = [[*deal.settlement().points, 0, 0][:4] for deal in deals]
    assert batch.scores().T.tolist() == expected


def test_the_index_holds_the_games_own_plays():
    rules = house("taiwan", four_card_plays=True, triples=False)
    assert (
        all_plays(rules).plays.tolist() == move_records(plays_in(rules.deck, rules), rules).tolist()
    )


def test_penalties_agree_with_the_game():
    rules = house(seats=2, bombs_double=True, twos_double=True)
    hands = shuffled_hands(rules, np.random.default_rng(0), np.zeros(300, int))
    owed = Batch([Group(rules, all_plays(rules), hands)]).scorer.penalty(np.arange(300), hands[0])
    expected = [penalty(rules, rules.cards(hand)) for hand in hands[0].tolist()]
    assert owed.tolist() == [each.points for each in expected]
    assert sum(each.bomb for each in expected) > 30


@pytest.mark.parametrize("seed", range(16))
def test_a_plan_knows_the_fewest_plays(seed, monkeypatch):
    monkeypatch.setattr("pokerdesk.bots.batch.plans._BEST_FEW", 1000)
    view = Deal.numbered(rules_for(seed).with_seats(4) if seed else preset(), seed).view()
    masks = [play.mask for play in view.plays if play.kind not in (Kind.TWO_PAIR, Kind.FOUR)]

    @cache
    def fewest(hand):
        return hand and 1 + min(
            fewest(hand ^ m) for m in masks if m & hand & -hand and not m & ~hand
        )

    hands = np.array([view.mask] + [view.mask ^ mask for mask in masks])
    plan = single_deal_batch(view).layouts(0).plan(np.zeros(len(hands), int), hands)
    assert plan.fewest.tolist() == [fewest(hand) for hand in hands.tolist()]
