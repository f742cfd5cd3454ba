from functools import cache

import numpy as np
import pytest

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.plays import Kind
from pokerdesk.bots.batch import features
from pokerdesk.bots.batch.bits import starts
from pokerdesk.bots.batch.features import Reader
from pokerdesk.bots.batch.simulator import Batch, Group, shuffled_hands
from pokerdesk.bots.batch.table import whole_table
from pokerdesk.bots.batch.worlds import own_world
from tests.helpers import played_out, rules_for


def test_the_simulator_follows_the_game_turn_by_turn():
    rng, rule_sets = np.random.default_rng(0), [rules_for(seed) for seed in range(3, 15)]
    for key in (
        "pass_locks",
        "must_block",
        "bombs",
        "match_type",
        "four_card_plays",
        "twos_double",
    ):
        assert {getattr(rules, key) for rules in rule_sets} == {True, False}, key
    batch = Batch(
        [Group(rules, whole_table(rules), shuffled_hands(rng, 12)) for rules in rule_sets]
    )
    batch.open_low[::2] = True
    deals = []
    for index, hands in enumerate(batch.hands.T.tolist()):
        rules = rule_sets[batch.rule_set[index]]
        deals.append(Deal.start(rules, [*map(rules.cards, hands)], 0 if index % 2 else None))
    reader = Reader(batch)
    while batch.live.any():
        choices = batch.choices()
        first = starts(choices.lengths)
        picks = first + rng.integers(choices.lengths)
        positions, moves = reader.position(batch.turn, choices.deals), reader.moves(choices)
        assert positions.shape[1] == features.POSITION_WIDTH
        for row, index in enumerate(choices.deals):
            rows, deal = slice(first[row], first[row] + choices.lengths[row]), deals[index]
            masks = choices.moves["mask"][rows].tolist()
            if deal.board.turn != batch.turn:
                assert deal.board.rules.pass_locks
                assert masks == [0]
                continue
            view = deal.view()
            assert masks == [move.mask if move else 0 for move in view.legal]
            if rng.random() < 0.04:  # a seat's view alone gives the networks the same inputs
                alone = own_world(view)
                assert (Reader(alone).position(0, np.array([0])) == positions[row]).all()
                assert (Reader(alone).moves(alone.choices()) == moves[rows]).all()
            deals[index] = deal.play(cards_of(view.legal[picks[row] - first[row]]))
        batch.advance(choices.deals, choices.moves[picks])
        assert batch.live.tolist() == [not deal.over for deal in deals]
    assert batch.scores().T.tolist() == [list(deal.scores()) for deal in deals]


@pytest.mark.parametrize("seed", range(16))
def test_a_plan_knows_the_fewest_plays(seed):
    view = played_out(seed).rewound(0).view()
    masks = [play.mask for play in view.plays if play.kind not in (Kind.TWO_PAIR, Kind.FOUR)]

    @cache
    def fewest(hand):
        return hand and 1 + min(
            fewest(hand ^ m) for m in masks if m & hand & -hand and not m & ~hand
        )

    hands = np.array([view.mask] + [view.mask ^ mask for mask in masks])
    plan = own_world(view).plan(0, np.zeros(len(hands), int), hands)
    assert plan.fewest.tolist() == [fewest(hand) for hand in hands.tolist()]
