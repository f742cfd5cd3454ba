from dataclasses import replace
from functools import cache
from itertools import count
from random import Random

import numpy as np
import pytest

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.dealing import StartingPosition
from pokerdesk.big2.explain import house_rules
from pokerdesk.big2.key_types import Choice, Switch
from pokerdesk.big2.keys import KEYS
from pokerdesk.big2.plays import Kind, plays_in
from pokerdesk.big2.random_rules import SHAPES, random_rules
from pokerdesk.big2.rules import TWOS, preset
from pokerdesk.big2.settlement import penalty
from pokerdesk.big2.view import _dealt_plays
from pokerdesk.bots.batch import features
from pokerdesk.bots.batch.bits import argmax_of_runs, repeated_ranks, run_starts
from pokerdesk.bots.batch.features import FeatureEncoder
from pokerdesk.bots.batch.from_view import single_deal_batch
from pokerdesk.bots.batch.play_index import all_plays, move_records
from pokerdesk.bots.batch.simulator import Batch, Group, shuffled_hands
from tests.helpers import house, play_of, rules_for

SEED = 0
"""Any seed will do."""
BEFORE_PLAY = {"seats", "hand_size", "dragon", "exchange", "winner_leads"}
"""The keys that only decide how a deal starts."""
CHANGES = [
    (name, value)
    for name, key in KEYS.items()
    if isinstance(key, Switch | Choice) and name not in BEFORE_PLAY
    for value in getattr(key, "options", (False, True))
    if value != key.default
]


@pytest.fixture(autouse=True)
def remember_every_hand(monkeypatch):
    """The game remembers the plays of fewer hands than are in play here at once."""
    monkeypatch.setattr("pokerdesk.big2.view._dealt_plays", cache(_dealt_plays.__wrapped__))


def random_picks(batch, choices, rng):
    """Random moves. Two deals in three save 2s and fours, which the rules of the ending need."""
    deal = np.repeat(choices.deals, choices.lengths)
    saved = TWOS | 15 * repeated_ranks(batch.hands[batch.turn][deal])[2]
    spends = (choices.moves["mask"] & saved != 0) & (deal % 3 > 0)
    return argmax_of_runs(rng.random(len(deal)) - spends, choices.lengths)


def played_in_step(rule_sets, each, rng):
    """Play `each` random deals under each rule set, in the simulator and in the game at once.

    Checks every list of legal moves and every score, and returns the game's finished deals.
    """
    leaders = np.arange(each) % 2
    batch = Batch([Group(r, all_plays(r), shuffled_hands(r, rng, leaders)) for r in rule_sets])
    batch.must_open_low = np.tile(leaders == 0, len(rule_sets))
    deals = []
    for index, hands in enumerate(batch.hands.T.tolist()):
        rules = rule_sets[batch.rule_set[index]]
        held = [*map(rules.cards, hands[: rules.seats])]
        assert [*map(len, held)] == [rules.largest_hand] + [rules.hand_size] * (rules.seats - 1)
        leader = None if batch.must_open_low[index] else 0
        deals.append(Deal.at(StartingPosition.of(rules, held, leader)))
    encoder, turns = FeatureEncoder(batch), count()
    while batch.live.any():
        choices = batch.choices()
        first = run_starts(choices.lengths)
        picks = random_picks(batch, choices, rng)
        for row, index in enumerate(choices.deals):
            rows, deal = slice(first[row], first[row] + choices.lengths[row]), deals[index]
            masks = choices.moves["mask"][rows].tolist()
            if deal.board.turn != batch.turn:
                assert deal.board.rules.pass_locks
                assert masks == [0]
                continue
            view = deal.view()
            assert masks == [move.mask if move else 0 for move in view.legal]
            if next(turns) % 199 == 0:  # a seat's view alone gives the networks the same inputs
                alone, here = single_deal_batch(view), choices.deals[row : row + 1]
                position = FeatureEncoder(alone).position(0, np.array([0]))
                assert position.tolist() == encoder.position(batch.turn, here).tolist()
                assert position.shape[1] == features.POSITION_WIDTH
                moves = FeatureEncoder(alone).moves(alone.choices())
                assert moves.tolist() == encoder.moves(choices)[rows].tolist()
            deals[index] = Deal(deal.start, deal.board.after(view.legal[picks[row] - first[row]]))
        batch.advance(choices.deals, choices.moves[picks])
        assert batch.live.tolist() == [not deal.over for deal in deals]
    expected = [[*deal.settlement().points, 0, 0][:4] for deal in deals]
    assert batch.scores().T.tolist() == expected
    return deals


def goes_otherwise(deal, rules):
    """Whether, under `rules`, the finished `deal` would have had other legal moves or points."""
    other = Deal.at(replace(deal.start, board=replace(deal.start.board, rules=rules)))
    for moment, (_, move) in zip(deal.moments(), deal.board.history, strict=False):
        if {*map(cards_of, moment.view().legal)} != {*map(cards_of, other.view().legal)}:
            return True
        other = other.play(cards_of(move))
    return not other.over or other.settlement().points != deal.settlement().points


def test_the_simulator_follows_the_game_until_every_rule_has_made_a_difference():
    usual, rng = house(seats=3), np.random.default_rng(SEED)
    wanted = {replace(usual, **{name: value}): 3 for name, value in CHANGES}
    for each in (3, 6, 12, 24, 48, 96):
        for deal in played_in_step([*wanted], each, rng):
            wanted[deal.board.rules] -= wanted[deal.board.rules] and goes_otherwise(deal, usual)
        if not (wanted := {rules: more for rules, more in wanted.items() if more}):
            return
    pytest.fail(f"These made no difference: {[house_rules(rules) for rules in wanted]}")


def test_the_simulator_follows_the_game_with_mixed_rules_at_every_table():
    rng, usual = Random(SEED), preset()
    # One order of straights and flushes, since listing the plays of another is slow.
    order = {"straights": usual.straights, "flush_order": usual.flush_order}
    rule_sets = [
        replace(random_rules(rng, shape), scoring=scoring, **order)
        for shape in SHAPES
        for scoring in KEYS["scoring"].options
    ]
    played_in_step(rule_sets, 2, np.random.default_rng(SEED))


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


@pytest.mark.parametrize(
    ("last", "points"), [("9c 9s 9h 9d 5d", 2), ("4s 5s 6s 7s 8s", 2), ("2c 2d", 2), ("Ac Ad", 1)]
)
def test_a_big_finish_doubles_the_points(last, points):
    rules = house(seats=2, finish_doubles=True)
    hands, places = np.array([[0], [1], [0], [0]]), np.array([[1], [0], [0], [0]])
    scorer = Batch([Group(rules, all_plays(rules), hands)]).scorer
    scored = scorer.points(hands, places, move_records([play_of(last, rules)], rules))
    assert scored[:2, 0].tolist() == [points, -points]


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
