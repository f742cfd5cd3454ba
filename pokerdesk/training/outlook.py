"""Fits the coach's outlook network to games between copies of a finished policy."""

import numpy as np
import torch
from torch import Tensor

from pokerdesk.big2.rules import SEATS
from pokerdesk.bots.batch.bits import Bytes, Ints, by_rank
from pokerdesk.bots.batch.features import Reader
from pokerdesk.bots.network import Policy
from pokerdesk.bots.weights import Weights
from pokerdesk.coach.outlook import INPUTS, OUTPUTS, outlook_rows
from pokerdesk.training.nets import Stack, export
from pokerdesk.training.optimiser import Optimiser
from pokerdesk.training.tables import deal_batch, round_rules

_ROUND = 2048
_SAMPLED = 0.12
"""The share of each seat's turns to learn from; those of one deal are much alike."""


def train_outlook(policy: Policy, deals: int, seed: int) -> Weights:
    """Return the outlook's weights, learned from `deals` deals that `policy` plays."""
    torch.set_num_threads(1)
    torch.manual_seed(seed)
    net, rounds = Stack(INPUTS, 192, 96, OUTPUTS), -(-deals // _ROUND)
    optimiser = Optimiser(net)
    for number in range(rounds):
        rng = np.random.default_rng([seed, number])
        rows, held, won = _watch(policy, seed, number, min(deals, _ROUND), rng)
        if number == 0:
            net.first.standardise(rows)
        for part in np.array_split(rng.permutation(len(rows)), 24):
            loss = _loss(net(torch.from_numpy(rows[part])), held[part], won[part])
            optimiser.step(loss, 4e-3 * (1 - number / rounds))
        print(f"outlook {(number + 1) / rounds:4.0%}  loss {loss.item():.3f}", flush=True)
    return export(net)


def _watch(
    policy: Policy, seed: int, number: int, deals: int, rng: np.random.Generator
) -> tuple[Bytes, Bytes, np.ndarray]:
    """Return some seats' inputs, what their opponents held by rank, and whether they won."""
    batch = deal_batch(round_rules(seed, number), deals, rng)
    reader, seen = Reader(batch), list[tuple[Bytes, Bytes, Ints, Ints]]()
    choose = policy.chooser(reader)
    while batch.live.any():
        for seat in range(SEATS):
            watched = np.flatnonzero(batch.live & (rng.random(batch.size) < _SAMPLED))
            if len(watched):
                others = [batch.hands[(seat + step) % SEATS][watched] for step in range(1, SEATS)]
                held = np.stack([by_rank(hands) for hands in others], axis=2)
                rows = outlook_rows(reader, seat, batch.turn, watched)
                seen.append((rows, held, np.full(len(watched), seat), watched))
        batch.step(choose)
    rows, held, seats, watched = map(np.concatenate, zip(*seen, strict=True))
    return rows, held, batch.hands[seats, watched] == 0


def _loss(outputs: Tensor, held: Bytes, won: np.ndarray) -> Tensor:
    cards = torch.from_numpy(held).float()
    # A leaning multiplies the chance that a seat's share of the unseen cards gives it anyway.
    leanings = outputs[:, 1:].reshape(cards.shape) + cards.sum(1, keepdim=True).log()
    placing = -(leanings.log_softmax(2) * cards).sum((1, 2)).mean()
    winning = torch.nn.functional.binary_cross_entropy_with_logits(
        outputs[:, 0], torch.from_numpy(won).float()
    )
    return winning + 0.3 * placing
