"""A training run: one process plays the next round while this one learns from the last."""

import multiprocessing
import signal
import time
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from pickle import UnpicklingError

import numpy as np
import torch

from pokerdesk.bots.weights import Weights, save_weights
from pokerdesk.training.learner import Learner
from pokerdesk.training.nets import adopt, export
from pokerdesk.training.selfplay import play_round

_ROUNDS_A_CHECKPOINT = 25
_FIRST_SNAPSHOT = 16
_ROUNDS_A_SNAPSHOT = 256
_CATCHING_UP = 80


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


def train(schedule: Schedule, folder: Path, start: tuple[Weights, int] | None = None) -> Path:
    """Train to the end of `schedule`, resuming from `folder`; return the path of the weights.

    With no checkpoint there, `start` gives a policy to go on from and the deals that it has had.
    """
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(schedule.seed)
    folder.mkdir(parents=True, exist_ok=True)
    learner, checkpoint = Learner(), folder / "checkpoint.pt"
    seed, size = schedule.seed, schedule.round_size
    spawn, ignore_interrupts = multiprocessing.get_context("spawn"), (signal.SIGINT, signal.SIG_IGN)
    with ProcessPoolExecutor(1, spawn, signal.signal, ignore_interrupts) as player:
        if checkpoint.exists():
            done, playing = _resume(checkpoint, schedule, learner)
        else:
            playing, had = start or (export(learner.policy), 0)
            learner.standardise(
                player.submit(play_round, playing, seed, 0, size).result().decisions
            )
            done = had // size
            if start:
                adopt(learner.policy, playing)
                _catch_up(learner, player, schedule, range(max(done - _CATCHING_UP, 0), done))
            playing = export(learner.policy)
        pending = player.submit(play_round, playing, seed, done, size)
        first, began = done, time.monotonic()
        for number in range(first, schedule.rounds):
            playing, done = export(learner.policy), number + 1
            current, pending = pending, player.submit(play_round, playing, seed, done, size)
            rng = np.random.default_rng([seed, number, 1])
            figures = learner.learn(current.result(), *schedule.at(number), rng)
            if done % _ROUNDS_A_SNAPSHOT == 0 or (
                done >= _FIRST_SNAPSHOT and done.bit_count() == 1
            ):
                save_weights(export(learner.policy), folder / f"policy-{done * size}.npz")
            if done % _ROUNDS_A_CHECKPOINT == 0 or done == schedule.rounds:
                _save(checkpoint, schedule, learner, done, playing)
                speed = (done - first) * size / (time.monotonic() - began)
                minutes = (schedule.rounds - done) * size / speed / 60
                shown = "  ".join(f"{name} {value:.3f}" for name, value in figures.items())
                line = f"{done * size:>10,} deals  {speed:5.0f} a second  {minutes:4.0f} min left"
                print(f"{line}  {shown}", flush=True)
    save_weights(export(learner.policy), folder / "policy.npz")
    return folder / "policy.npz"


def _catch_up(learner: Learner, player: Executor, schedule: Schedule, rounds: range) -> None:
    """Let a new critic watch `rounds` first, or its guesses would spoil a trained policy."""
    play = partial(play_round, export(learner.policy), schedule.seed, deals=schedule.round_size)
    for number, record in zip(rounds, player.map(play, rounds), strict=True):
        learner.study(record, schedule.rate, np.random.default_rng([schedule.seed, number, 1]))


def _save(path: Path, schedule: Schedule, learner: Learner, done: int, playing: Weights) -> None:
    """Keep the learner, and the weights `playing` the next round, so that resuming is exact."""
    state = {
        "schedule": asdict(schedule),
        "done": done,
        "learner": learner.state_dict(),
        "playing": {name: torch.from_numpy(array) for name, array in playing.items()},
    }
    torch.save(state, path.with_suffix(".tmp"))
    path.with_suffix(".tmp").replace(path)


def _resume(path: Path, schedule: Schedule, learner: Learner) -> tuple[int, Weights]:
    try:
        saved = torch.load(path, weights_only=True)
        learner.load_state_dict(saved["learner"])
    except (RuntimeError, UnpicklingError, EOFError, KeyError) as error:
        raise ValueError(f"{path} is damaged, or is from another version") from error
    if (seed := saved["schedule"]["seed"]) != schedule.seed:
        raise ValueError(f"{path} is from a run with --seed {seed}")
    return saved["done"], {name: tensor.numpy() for name, tensor in saved["playing"].items()}
