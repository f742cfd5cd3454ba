"""The batched twin of the `casual` bot.

It differs only in rare hands: its plans have no four-card play and at most two of five cards, and
it takes any five cards below four of a kind to be beatable.
"""

import numpy as np

from pokerdesk.big2.plays import POWER_BITS, Kind
from pokerdesk.big2.rules import ALL_CARDS
from pokerdesk.bots.batch.bits import (
    LOWEST_SUIT,
    Bools,
    Floats,
    Ints,
    argmax_of_runs,
    count,
    places_from_top_card,
    repeated_ranks,
    run_starts,
    top_bit,
)
from pokerdesk.bots.batch.plans import Burdens, Plan
from pokerdesk.bots.batch.simulator import Batch, Choices
from pokerdesk.bots.casual import ACE_HEIGHT, LARGE_HAND
from pokerdesk.bots.planner import group_burden, long_play_burden

_SCALE = 1000
"""Plans add up whole numbers."""
_GROUPS = np.array([[group_burden(n, h) * (n > 0) for h in range(13)] for n in range(4)])
_LONG_PLAYS = np.array([[long_play_burden(k, h) for h in range(13)] for k in range(max(Kind) + 1)])
_NEVER, _FINISHES = -1e3, 1e3


def casual_scores(batch: Batch, choices: Choices, allowed: Bools) -> Floats:
    """Return scores for `choices`, highest at the casual bot's move among those `allowed`."""
    seat, (deals, lengths, moves) = batch.turn, choices
    row, first = np.repeat(np.arange(len(deals)), lengths), run_starts(lengths)
    hand, mask, size = batch.hands[seat][deals], moves["mask"], moves["size"].astype(int)
    counts = count(batch.hands[batch.seat_order(seat, deals)[1:], deals]).astype(int)
    fewest, most = np.where(counts > 0, counts, 99).min(axis=0), counts.max(axis=0)[row]
    unseen = (ALL_CARDS ^ hand ^ batch.played[deals])[row]
    layouts, height = batch.layouts(seat, _BURDENS), _height(mask)
    plan = layouts.plan(deals[row], hand[row] ^ mask)
    burden = np.where(size > 3, _long_burden(moves), _whole(_GROUPS[size.clip(0, 3), height]))
    damage = (plan.burden + burden - layouts.plan(deals, hand).burden[row]) / _SCALE
    short = _weak_groups(mask, unseen, most) > 0
    long = (most >= size) & (moves["strength"] >> POWER_BITS < Kind.FOUR_PLUS_ONE)
    beatable = np.where(size > 3, long, short)
    weak = _weak_groups(plan.rest, unseen, most) + _fives(plan) * (most >= 5)
    finishes = (size > 0) & ~beatable & (weak <= 1)

    lead = 3 * damage + 0.12 * (height - size) + (height >= ACE_HEIGHT)
    lead += 1.5 * (beatable & (counts[:, row] == size).any(axis=0))
    lead = np.where((size == 1) & (fewest[row] == 1), 20 - height, lead)

    follow = np.where(allowed & (size > 0), -6 * damage - 0.2 * height, _NEVER)
    best, on = argmax_of_runs(follow, lengths), batch.to_beat["size"][deals]
    blocks = (on == 1) & (counts[0] == 1)
    follow = np.where(blocks[row] & (size == 1), np.arange(len(size)) - first[row], follow)
    threat = count(batch.hands[batch.holder[deals], deals])
    urgent = blocks | (threat > 0) & (threat <= 2) | (fewest <= 1)
    urgent |= (count(hand) >= LARGE_HAND) & batch.passed_last[seat][deals]
    groups = _ranks(plan.rest[best])
    plays, high = count(groups) + _fives(plan)[best], count(groups >> 4 * ACE_HEIGHT)
    saves = (height[best] >= ACE_HEIGHT) & (on <= 3) & (fewest > 6)
    saves &= plays > 2 * high + np.where(on == 1, 4, 2)
    passes = ~urgent & (saves | (damage[best] >= np.where(fewest > 4, 0.7, 1.6)))
    follow[passes[row] & (size == 0)] = _FINISHES / 2
    return np.where(finishes, _FINISHES + size, np.where(on[row] == 0, -lead, follow))


def _height(masks: Ints) -> Ints:
    """The rank that decides each play, from 0."""
    triple = repeated_ranks(masks)[1]
    key = np.maximum(top_bit(np.where(triple != 0, triple, masks)), 1)
    return np.asarray(count(key - 1) // 4, int)


def _ranks(masks: Ints) -> Ints:
    return (masks | masks >> 1 | masks >> 2 | masks >> 3) & LOWEST_SUIT


def _fives(plan: Plan) -> Ints:
    fives: Ints = (plan.fives > 0).astype(int) + (plan.fives & 255 > 0)
    return fives


def _weak_groups(cards: Ints, unseen: Ints, most: Ints) -> Ints:
    """How many ranks of `cards`, each as one play, `most` of the `unseen` cards could beat."""
    pairs, triples, _ = repeated_ranks(cards)
    unseen_pairs, unseen_triples, _ = repeated_ranks(unseen)
    singles = count(cards & ~(pairs * 15) & ~places_from_top_card(unseen))
    weak_pairs = count((pairs ^ triples) & ~places_from_top_card(unseen_pairs)) * (most >= 2)
    weak_triples = count(triples & ~places_from_top_card(unseen_triples)) * (most >= 3)
    weak: Ints = singles + weak_pairs + weak_triples
    return weak


def _whole(burdens: Floats) -> Ints:
    return np.rint(_SCALE * burdens).astype(np.int32)


def _long_burden(plays: np.ndarray) -> Ints:
    return _whole(_LONG_PLAYS[plays["strength"] >> POWER_BITS, _height(plays["mask"])])


_BURDENS = Burdens(_whole(_GROUPS), _long_burden)
