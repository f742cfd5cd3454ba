"""Fits the coach's sieve, which learns to tell the real hidden hands from the outlook's guesses."""

import numpy as np
import torch

from pokerdesk.bots.batch.bits import Bytes
from pokerdesk.bots.batch.features import CONDUCT_WIDTH, Reader
from pokerdesk.bots.network import Policy
from pokerdesk.bots.weights import Weights
from pokerdesk.coach.guesses import share_out, sieve_rows
from pokerdesk.training.nets import Stack, export
from pokerdesk.training.optimiser import Optimiser
from pokerdesk.training.tables import deal_batch, round_rules

_ROUND = 2048
_LINE = 4
"""The real deal and three guesses."""
_WATCHED = 0.12
"""The share of a round's turns to learn from; those of one deal are much alike."""


def train_sieve(policy: Policy, outlook: Weights, deals: int, seed: int) -> Weights:
    """Return the sieve for `outlook`, learned from `deals` deals that `policy` plays."""
    torch.set_num_threads(1)
    torch.manual_seed(seed)
    net, rounds = Stack(CONDUCT_WIDTH, 96, 48, 1), -(-deals // _ROUND)
    optimiser = Optimiser(net)
    for number in range(rounds):
        rng = np.random.default_rng([seed, number, 2])
        lineups, losses = _line_up(policy, outlook, (seed, number), min(deals, _ROUND), rng), []
        if number == 0:
            net.first.standardise(lineups.reshape(-1, CONDUCT_WIDTH))
        for part in np.array_split(rng.permutation(len(lineups)), 24):
            rows = torch.from_numpy(lineups[part])
            fits = net(rows.reshape(-1, CONDUCT_WIDTH)).reshape(rows.shape[:3]).sum(2)
            loss = -fits.log_softmax(1)[:, 0].mean()
            optimiser.step(loss, 6e-3 * (1 - number / rounds))
            losses.append(loss.item())
        print(f"sieve {(number + 1) / rounds:4.0%}  loss {np.mean(losses):.3f}", flush=True)
    return export(net)


def _line_up(
    policy: Policy, outlook: Weights, key: tuple[int, int], deals: int, rng: np.random.Generator
) -> Bytes:
    """Return inputs indexed [turn watched, the real deal and then the guesses, opponent]."""
    batch = deal_batch(round_rules(*key), deals, rng)
    choose, lineups = policy.chooser(Reader(batch)), list[Bytes]()
    while batch.live.any():
        # Copying a batch is costly, so whole steps are watched or skipped, but never the first.
        if not lineups or rng.random() < 2 * _WATCHED:
            live = rng.permutation(np.flatnonzero(batch.live))
            watched = np.sort(live[: len(live) // (2 if lineups else 20) + 1])
            hands = share_out(batch, watched, outlook, _LINE, rng)
            hands[:, ::_LINE] = batch.hands[:, watched]
            rows = sieve_rows(batch.redealt(np.repeat(watched, _LINE), hands))
            lineups.append(rows.reshape(len(watched), _LINE, *rows.shape[1:]))
        batch.step(choose)
    return np.concatenate(lineups)
