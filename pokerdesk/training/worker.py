"""What each playing process does: one batch of self-play, with the weights that it is sent."""

import signal
from functools import cache

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils import vector_to_parameters

from pokerdesk.big2.rules import MAX_SEATS
from pokerdesk.bots.batch.bits import Bytes, Floats, Ints
from pokerdesk.training.deals import batch_rules, deal_batch
from pokerdesk.training.nets import Networks
from pokerdesk.training.selfplay import self_play


def configure_torch() -> None:
    """Set PyTorch up for a process that has one core to itself."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.set_float32_matmul_precision("high" if torch.cuda.is_available() else "highest")


def configure_worker() -> None:
    """Set a playing process up, and leave Ctrl+C to the learner."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    configure_torch()


def device() -> torch.device:
    """Return the GPU if there is one, or else the processor."""
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def play_batch(parameters: Tensor, width: int, seed: int, number: int, deals: int) -> list[Tensor]:
    """Return the `Samples` of batch `number`, as tensors, which pass in shared memory."""
    nets, on = _networks(width), device()
    vector_to_parameters(parameters.to(on), nets.parameters())

    def score(positions: Bytes, moves: Bytes, lengths: Ints) -> Floats:
        inputs = positions, moves, np.repeat(np.arange(len(lengths)), lengths)
        scores: Floats = nets.policy(*(torch.from_numpy(a).to(on) for a in inputs)).cpu().numpy()
        return scores

    def value(rows: Bytes) -> Floats:
        parts = torch.from_numpy(rows).to(on).split(16384)
        values: Floats = torch.cat([nets.value(part) for part in parts]).cpu().numpy()
        return values[:, :MAX_SEATS]

    rng = np.random.default_rng([seed, number])
    samples = self_play(deal_batch(batch_rules(seed, number), deals, rng), score, value, rng)
    return [torch.from_numpy(array) for array in samples]


@cache
def _networks(width: int) -> Networks:
    nets = Networks(width)
    nets.to(device()).requires_grad_(False)
    return nets
