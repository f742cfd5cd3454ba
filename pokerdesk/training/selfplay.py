"""Plays a batch of deals with one policy in every seat, and keeps what is worth learning from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from pokerdesk.bots.batch.bits import (
    Bools,
    Bytes,
    Floats,
    Ints,
    argmax_of_runs,
    joined_ranges,
    run_starts,
)
from pokerdesk.bots.batch.features import FeatureEncoder
from pokerdesk.bots.batch.simulator import Batch, Choices
from pokerdesk.bots.network import log_chances
from pokerdesk.bots.stakes import usual_stake

_LAMBDA = 0.88
_VALUE_SHARE = 0.3
"""Positions of one deal are much alike, so the value network learns from only this share."""


class TurnDecisions(NamedTuple):
    """One turn's choices among several moves: a row each, but `lengths` rows each in `moves`."""

    deals: Ints
    order: Ints
    """The seats, from the mover's, as `Batch.seat_order` gives them."""
    playing: Bools
    """Which of those seats held cards."""
    finished: Ints
    """How many seats were out."""
    positions: Bytes
    open_hands: Bytes
    lengths: Ints
    moves: Bytes
    picks: Ints
    """Which of its moves was made."""
    log_chances: Floats


class Samples(NamedTuple):
    """What the learner takes: decisions for the policy, then positions for the value network."""

    positions: Bytes
    lengths: Ints
    moves: Bytes
    picks: Ints
    log_chances: Floats
    advantages: Floats
    weights: Floats
    open_hands: Bytes
    playing: Bools
    returns: Floats
    next_out: Ints
    """Which seat, in the mover's order, was the next to go out."""


def self_play(
    batch: Batch,
    score: Callable[[Bytes, Bytes, Ints], Floats],
    value: Callable[[Bytes], Floats],
    rng: np.random.Generator,
) -> Samples:
    """Return samples from playing `batch` out, with moves drawn by the policy's `score`.

    `value` gives each seat's expected reward from open hands. A reward is a seat's points, in units
    of the rule set's usual stake.
    """
    encoder, steps = FeatureEncoder(batch), list[TurnDecisions]()

    def choose(batch: Batch, choices: Choices) -> Ints:
        deals, lengths, _ = choices
        positions, moves = encoder.position(batch.turn, deals), encoder.moves(choices)
        logs = log_chances(score(positions, moves, lengths), lengths)
        picked = argmax_of_runs(logs + rng.gumbel(size=len(logs)), lengths)
        order = batch.seat_order(batch.turn, deals)
        table = deals, order.T, batch.hands[order, deals].T != 0, batch.places[:, deals].max(0)
        seen = positions, encoder.open_hands(deals), lengths, moves
        steps.append(TurnDecisions(*table, *seen, picked - run_starts(lengths), logs[picked]))
        return picked

    rewards = (batch.play_out(choose) / batch.per_deal(usual_stake)).T.astype(np.float32)
    every = TurnDecisions(*map(np.concatenate, zip(*steps, strict=True)))
    values = value(every.open_hands)
    returns = lambda_returns(steps, values, rewards, _LAMBDA)
    advantages = returns[:, 0] - values[:, 0]
    advantages = np.clip((advantages - advantages.mean()) / advantages.std(), -8, 8)

    # Most decisions teach little. Keep each with a chance that follows the size of its gradient,
    # and weigh it by the inverse, so that the expected gradient is unchanged.
    pull = np.abs(advantages) * (1 - np.exp(every.log_chances))
    chance = np.clip(0.7 * pull / pull.mean(), 0.12, 1)
    kept = np.flatnonzero(rng.random(len(chance)) < chance)
    studied = np.flatnonzero(rng.random(len(chance)) < _VALUE_SHARE)
    places = batch.places[every.order[studied], every.deals[studied, None]]
    return Samples(
        every.positions.take(kept, axis=0),
        every.lengths[kept],
        every.moves.take(
            joined_ranges(run_starts(every.lengths)[kept], every.lengths[kept]), axis=0
        ),
        every.picks[kept],
        every.log_chances[kept],
        advantages[kept],
        1 / chance[kept],
        every.open_hands.take(studied, axis=0),
        every.playing[studied],
        returns[studied],
        (places == every.finished[studied, None] + 1).argmax(axis=1),
    )


def lambda_returns(
    steps: Sequence[TurnDecisions], values: Floats, rewards: Floats, trace: float
) -> Floats:
    """Return each seat's λ-return, with λ = `trace`, at every decision of `steps`.

    `values` and the result have a row for each decision, in its `order`; `rewards` is [deal, seat].
    """
    future, returns, end = rewards.copy(), np.empty_like(values), len(values)
    for step in reversed(steps):
        rows, at = slice(end - len(step.deals), end), (step.deals[:, None], step.order)
        returns[rows] = future[at]
        future[at] += (1 - trace) * (values[rows] - future[at]) * step.playing
        end = rows.start
    return returns
