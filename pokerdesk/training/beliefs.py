"""Fits the two networks with which the coach guesses hidden hands, to a policy's games."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from tqdm import trange

from pokerdesk.big2.rules import MAX_SEATS
from pokerdesk.bots.batch.bits import Ints, by_rank
from pokerdesk.bots.batch.features import ONE_HAND_WIDTH, POSITION_WIDTH, FeatureEncoder
from pokerdesk.bots.batch.simulator import Batch
from pokerdesk.bots.network import Policy
from pokerdesk.bots.search.guesses import belief_rows, hidden_piles, propose_hands
from pokerdesk.bots.weights import Weights, save_weights
from pokerdesk.training.deals import batch_rules, deal_batch
from pokerdesk.training.nets import Perceptron, export_weights
from pokerdesk.training.optimiser import Optimiser
from pokerdesk.training.worker import configure_torch

_BATCH, _STEPS, _RATE = 2304, 24, 5e-3
_LINE_UP = 4
"""The belief network learns to pick the real deal from so many; the others are proposed."""

Arrays = tuple[np.ndarray, ...]
ExampleMaker = Callable[[Batch, int, Ints], Arrays]
"""Gives examples, inputs first, from what a seat faces in some deals of a batch."""


def train_beliefs(policy: Policy, deals: int, seed: int, path: Path) -> None:
    """Write the proposal at `path` and belief.npz beside it, each from about `deals` deals."""
    configure_torch()
    torch.manual_seed(seed)
    rng = np.random.default_rng(seed)

    def games(watch: ExampleMaker, share: float) -> Iterator[Arrays]:
        for number in trange(-(-deals // _BATCH), disable=None):
            batch = deal_batch(batch_rules(seed, number), min(deals, _BATCH), rng)
            choose, seen = policy.chooser(FeatureEncoder(batch)), []
            while batch.live.any():
                seat = batch.turn if rng.random() < 0.6 else int(rng.integers(MAX_SEATS))
                playing = np.flatnonzero(batch.live & (batch.hands[seat] != 0))
                if len(watched := playing[rng.random(len(playing)) < share]):
                    seen.append(watch(batch, seat, watched))
                batch.step(choose)
            yield tuple(map(np.concatenate, zip(*seen, strict=True)))

    def line_ups(batch: Batch, seat: int, deals: Ints) -> Arrays:
        copies = np.repeat(deals, _LINE_UP)
        hands = propose_hands(batch, seat, copies, proposal, rng)
        hands[:, ::_LINE_UP] = batch.hands[:, deals]
        arrays = belief_rows(batch.redealt(copies, hands), seat)
        return tuple(each.reshape(len(deals), _LINE_UP, *each.shape[1:]) for each in arrays)

    rounds = -(-deals // _BATCH)
    net = Perceptron(POSITION_WIDTH, 192, 13 * MAX_SEATS)
    proposal = _fit(net, games(_ranks_held, 0.4), rounds, _proposal_loss)
    save_weights(proposal, path)
    net = Perceptron(ONE_HAND_WIDTH, 96, 1)
    belief = _fit(net, games(line_ups, 0.1), rounds, _belief_loss)
    save_weights(belief, path.with_name("belief.npz"))


def _fit(net: Perceptron, examples: Iterator[Arrays], rounds: int, loss: Any) -> Weights:  # noqa: ANN401
    optimiser = Optimiser(net)
    for number, (rows, targets) in enumerate(examples):
        if number == 0:
            net.first.standardise(rows.reshape(-1, rows.shape[-1]))
        for part in torch.randperm(len(rows)).tensor_split(min(_STEPS, len(rows))):
            inputs = torch.from_numpy(rows)[part]
            outputs = net(inputs.flatten(end_dim=-2)).unflatten(0, inputs.shape[:-1])
            rate = _RATE * (1 - number / rounds)
            optimiser.step(loss(outputs, torch.from_numpy(targets)[part]), rate)
    return export_weights(net)


def _ranks_held(batch: Batch, seat: int, deals: Ints) -> Arrays:
    held = np.stack([by_rank(pile) for pile in hidden_piles(batch, seat, deals)], axis=2)
    return FeatureEncoder(batch).position(seat, deals), held


def _proposal_loss(outputs: Tensor, held: Tensor) -> Tensor:
    """The cross-entropy of where each unseen card lies; `held` is [example, rank, pile]."""
    # An output multiplies the chance that a pile's share of the unseen cards gives it anyway.
    odds = outputs.reshape(held.shape) + held.sum(1, keepdim=True).float().clamp(min=1e-9).log()
    return -(odds.log_softmax(2) * held).sum((1, 2)).mean()


def _belief_loss(outputs: Tensor, holding: Tensor) -> Tensor:
    """The cross-entropy of picking the real deal, which is the first, from each line-up."""
    return -(outputs.squeeze(-1) * holding).sum(2).log_softmax(1)[:, 0].mean()
