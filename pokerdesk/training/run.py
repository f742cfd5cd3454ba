"""A training run: one process plays the next round while this one learns from the last."""

import multiprocessing
import signal
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
import torch

from pokerdesk.bots.weights import save_weights
from pokerdesk.training.learner import Learner
from pokerdesk.training.nets import export
from pokerdesk.training.selfplay import play_round

_ROUNDS_A_CHECKPOINT = 25
_FIRST_SNAPSHOT = 16
_ROUNDS_A_SNAPSHOT = 256


@dataclass(frozen=True)
class Schedule:
    """What decides a run's result."""

    seed: int
    deals: int
    round_size: int = 2048
    rate: float = 3.5e-3
    first_bonus: float = 0.15
    last_bonus: float = 0.025

    @property
    def rounds(self) -> int:
        """How many rounds play at least `deals`."""
        return -(-self.deals // self.round_size)

    def at(self, number: int) -> tuple[float, float]:
        """Return the learning rate and the entropy bonus for round `number`; both fall linearly."""
        left = 1 - number / self.rounds
        rate = self.rate * min((number + 1) / 4, 1) * (0.02 + 0.98 * left)
        return rate, self.last_bonus + (self.first_bonus - self.last_bonus) * left


def train(schedule: Schedule, folder: Path) -> Path:
    """Train to the end of `schedule`, resuming from `folder`; return the path of the weights."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(schedule.seed)
    folder.mkdir(parents=True, exist_ok=True)
    learner, checkpoint, done = Learner(), folder / "checkpoint.pt", 0
    seed, size = schedule.seed, schedule.round_size
    spawn, ignore_interrupts = multiprocessing.get_context("spawn"), (signal.SIGINT, signal.SIG_IGN)
    with ProcessPoolExecutor(1, spawn, signal.signal, ignore_interrupts) as player:
        if checkpoint.exists():
            saved = torch.load(checkpoint, weights_only=True)
            learner.load_state_dict(saved["learner"])
            done, playing = saved["done"], {k: v.numpy() for k, v in saved["playing"].items()}
        else:
            sample = player.submit(play_round, export(learner.policy), seed, 0, size).result()
            learner.standardise(sample.decisions)
            playing = export(learner.policy)
        pending = player.submit(play_round, playing, seed, done, size)
        since, began = done, time.monotonic()
        for number in range(done, schedule.rounds):
            playing = export(learner.policy)
            current, pending = pending, player.submit(play_round, playing, seed, number + 1, size)
            rng = np.random.default_rng([seed, number, 1])
            figures = learner.learn(current.result(), *schedule.at(number), rng)
            done = number + 1
            if done % _ROUNDS_A_SNAPSHOT == 0 or (
                done >= _FIRST_SNAPSHOT and done.bit_count() == 1
            ):
                save_weights(export(learner.policy), folder / f"policy-{done * size}.npz")
            if done % _ROUNDS_A_CHECKPOINT == 0 or done == schedule.rounds:
                state = {
                    "schedule": asdict(schedule),
                    "done": done,
                    "learner": learner.state_dict(),
                    "playing": {name: torch.from_numpy(array) for name, array in playing.items()},
                }
                torch.save(state, folder / "checkpoint.tmp")
                (folder / "checkpoint.tmp").replace(checkpoint)
                speed = (done - since) * size / (time.monotonic() - began)
                since, began = done, time.monotonic()
                minutes = (schedule.rounds - done) * size / speed / 60
                shown = "  ".join(f"{name} {value:.3f}" for name, value in figures.items())
                progress = (
                    f"{done * size:>10,} deals  {speed:5.0f} a second  {minutes:4.0f} min left"
                )
                print(f"{progress}  {shown}", flush=True)
    save_weights(export(learner.policy), folder / "policy.npz")
    return folder / "policy.npz"
