"""Plays a round of deals with one policy in all four seats, and records its decisions."""

from typing import NamedTuple

import numpy as np

from pokerdesk.big2.rules import SEATS
from pokerdesk.bots.batch.bits import Bytes, Floats, Ints, best_of_each, starts
from pokerdesk.bots.batch.features import Reader
from pokerdesk.bots.batch.simulator import Batch, Choices
from pokerdesk.bots.network import Policy, log_chances
from pokerdesk.bots.stakes import usual_stake
from pokerdesk.bots.weights import Weights
from pokerdesk.training.tables import deal_batch, round_rules


class Decisions(NamedTuple):
    """Real choices, a row each, except that `moves` has `lengths` rows for each."""

    deals: Ints
    seats: Ints
    positions: Bytes
    everything: Bytes
    lengths: Ints
    moves: Bytes
    picks: Ints
    """Which of its moves was made."""
    log_chances: Floats


class Round(NamedTuple):
    """The record of a round."""

    decisions: Decisions
    steps: list[int]
    """How many decisions were made at each step, in order; a deal has one at most in each."""
    rewards: Floats
    """[deal, seat], scaled so that every rule set weighs about the same."""


def play_round(weights: Weights, seed: int, number: int, deals: int) -> Round:
    """Return round `number`: about `deals` deals, with moves drawn from the policy `weights`."""
    rng = np.random.default_rng([seed, number])
    batch = deal_batch(round_rules(seed, number), deals, rng)
    policy, reader, steps = Policy(weights), Reader(batch), list[Decisions]()

    def choose(batch: Batch, choices: Choices) -> Ints:
        deals, lengths, _ = choices
        positions, moves = reader.position(batch.turn, deals), reader.moves(choices)
        logs = log_chances(policy.scores(positions, moves, lengths), lengths)
        picked = best_of_each(logs + rng.gumbel(size=len(logs)), lengths)
        seats, picks = np.full(len(deals), batch.turn), picked - starts(lengths)
        everything = reader.everything(deals)
        steps.append(
            Decisions(deals, seats, positions, everything, lengths, moves, picks, logs[picked])
        )
        return picked

    rewards = (batch.play_out(choose) / batch.per_deal(usual_stake)).T.astype(np.float32)
    decisions = Decisions(*map(np.concatenate, zip(*steps, strict=True)))
    return Round(decisions, [len(step.deals) for step in steps], rewards)


def advantages(record: Round, values: Floats, trace: float) -> tuple[Floats, Floats]:
    """Return how much better each decision went than expected, and the critic's targets.

    `values` and the targets give each seat's reward, the mover's first. Both results are
    λ-returns over all the decisions of a deal, with λ = `trace`.
    """
    decisions = record.decisions
    rows = np.arange(len(values))[:, None]
    seats = (decisions.seats[:, None] + np.arange(SEATS)) % SEATS
    by_seat = np.empty_like(values)
    by_seat[rows, seats] = values
    future, targets, end = record.rewards.copy(), np.empty_like(values), len(values)
    for size in reversed(record.steps):
        step = slice(end - size, end)
        deals = decisions.deals[step]
        targets[step] = future[deals]
        future[deals] = trace * targets[step] + (1 - trace) * by_seat[step]
        end -= size
    targets = targets[rows, seats]
    return targets[:, 0] - values[:, 0], targets
