"""A training run: worker processes play batches of deals while this one learns from them."""

import time
from collections import deque
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from pickle import UnpicklingError

import torch
from torch import Tensor

from pokerdesk.bots.weights import Weights, save_weights
from pokerdesk.training.learner import Learner
from pokerdesk.training.nets import export_weights, load_exported
from pokerdesk.training.worker import configure_torch, configure_worker, device, play_batch

_ROUNDS_A_CHECKPOINT = 40
_VALUE_ONLY_ROUNDS = 60
"""The value network watches this many rounds first, lest it spoil a policy that is new to it."""


@dataclass(frozen=True)
class Schedule:
    """A run's settings: its seed, its length, the networks' width and the rates of learning."""

    seed: int
    deals: int
    width: int
    workers: int = 1
    batch_size: int = 2304
    rate: float = 2.5e-3
    first_bonus: float = 0.15
    last_bonus: float = 0.02

    @property
    def batches_per_round(self) -> int:
        """How many batches make a round, after which the workers get new weights."""
        return -(-self.workers // 4)

    @property
    def round_size(self) -> int:
        """How many deals a round has."""
        return self.batches_per_round * self.batch_size

    @property
    def rounds(self) -> int:
        """How many rounds play at least `deals`."""
        return -(-self.deals // self.round_size)

    def rate_and_bonus(self, number: int) -> tuple[float, float]:
        """Return the learning rate and the entropy bonus for round `number`; both fall linearly."""
        left = 1 - number / self.rounds
        rate = self.rate * min((number + 1) / 4, 1) * (0.02 + 0.98 * left)
        return rate, self.last_bonus + (self.first_bonus - self.last_bonus) * left


def train(
    schedule: Schedule,
    folder: Path,
    start: tuple[Weights, int] | None = None,
    value: Weights | None = None,
) -> None:
    """Train to the end of `schedule`, resuming from `folder`, and leave the weights there.

    With no checkpoint there, `start` gives a policy to go on from and the deals that it has had,
    and `value` a value network.
    """
    configure_torch()
    torch.manual_seed(schedule.seed)
    folder.mkdir(parents=True, exist_ok=True)
    learner, checkpoint = Learner(schedule.width), folder / "checkpoint.pt"
    context = torch.multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(schedule.workers, context, configure_worker) as workers:

        def submit(parameters: Tensor, number: int) -> Future[list[Tensor]]:
            batch = schedule.width, schedule.seed, number, schedule.batch_size
            return workers.submit(play_batch, parameters, *batch)

        watching = 0
        if checkpoint.exists():
            first = _resume(checkpoint, learner) // schedule.round_size
        else:
            first, parameters = 0, learner.parameters()
            samples = [submit(parameters, number) for number in range(schedule.workers)]
            columns = zip(*(sample.result() for sample in samples), strict=True)
            learner.standardise([torch.cat(parts) for parts in columns])
            if value:
                load_exported(learner.nets.value, value)
            if start:
                load_exported(learner.nets.policy, start[0])
                watching = start[1] // schedule.round_size
                first = max(watching - _VALUE_ONLY_ROUNDS, 0)
        pending, began = deque[Future[list[Tensor]]](), time.monotonic()
        for number in range(first, schedule.rounds):
            parameters = learner.parameters()
            while len(pending) < schedule.workers + schedule.batches_per_round:
                pending.append(
                    submit(parameters, number * schedule.batches_per_round + len(pending))
                )
            batches = [pending.popleft().result() for _ in range(schedule.batches_per_round)]
            figures = learner.learn(batches, *schedule.rate_and_bonus(number), number >= watching)
            if (done := number + 1) % _ROUNDS_A_CHECKPOINT == 0 or done == schedule.rounds:
                deals = done * schedule.round_size
                _save(checkpoint, learner, deals)
                seconds = (time.monotonic() - began) / (done - first)
                left = (schedule.rounds - done) * seconds / 60
                shown = "  ".join(f"{name} {value:.3f}" for name, value in figures.items())
                line = f"{deals:>10,} deals  {deals / done / seconds:5.0f} a second"
                print(f"{line}  {left:4.1f} min left  {shown}", flush=True)
        workers.shutdown(cancel_futures=True)


def _save(path: Path, learner: Learner, deals: int) -> None:
    """Write the checkpoint `path` and, beside it, the weights that play and the coach use."""
    torch.save({"deals": deals, "learner": learner.state_dict()}, path.with_suffix(".tmp"))
    path.with_suffix(".tmp").replace(path)
    save_weights(export_weights(learner.nets.policy), path.with_name("policy.npz"))
    save_weights(export_weights(learner.nets.value), path.with_name("value.npz"))


def _resume(path: Path, learner: Learner) -> int:
    """Load the checkpoint `path` into `learner`, and return how many deals it has had."""
    try:
        saved = torch.load(path, device(), weights_only=True)
        learner.load_state_dict(saved["learner"])
    except (RuntimeError, UnpicklingError, EOFError, KeyError) as error:
        raise ValueError(f"{path} is damaged, or is from another version or --width") from error
    return int(saved["deals"])
