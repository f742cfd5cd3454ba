"""The trainer. Tests that need the `train` extra are skipped without it."""

import json
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

from pokerdesk.bots.batch.features import CONDUCT_WIDTH, Reader
from pokerdesk.bots.batch.worlds import own_world
from pokerdesk.bots.expert import policy_for
from pokerdesk.bots.network import Policy
from pokerdesk.bots.weights import load_weights
from pokerdesk.coach.outlook import INPUTS, coach_weights
from pokerdesk.training.duel import duel
from pokerdesk.training.selfplay import Decisions, Round, advantages
from tests.helpers import played_out

needs_torch = pytest.mark.skipif(find_spec("torch") is None, reason="needs the train extra")
SCORES = Path(__file__).parent / "expert-scores.json"


def sample_inputs():
    """The network's inputs at a few turns of seeded deals."""
    batches = [own_world(played_out(seed).rewound(4 * seed).view()) for seed in range(6)]
    choices = [batch.choices() for batch in batches]
    positions = np.vstack([Reader(batch).position(0, np.array([0])) for batch in batches])
    moves = np.vstack([Reader(b).moves(c) for b, c in zip(batches, choices, strict=True)])
    return positions, moves, np.concatenate([c.lengths for c in choices])


def torch_scores(net):
    import torch

    positions, moves, lengths = sample_inputs()
    owner = np.repeat(np.arange(len(lengths)), lengths)
    return net(*map(torch.from_numpy, (positions, moves, owner))).detach().numpy()


def test_play_gives_the_scores_that_the_trainer_gave():
    """After new weights, `python -m tests.training.test_training` rewrites the scores."""
    scores = policy_for("expert").scores(*sample_inputs())
    assert scores == pytest.approx(json.loads(SCORES.read_text()), abs=2e-3)


def test_returns_follow_each_seat_through_a_deal():
    decisions = Decisions(np.array([0, 0]), np.array([0, 1]), *[None] * 6)
    record = Round(decisions, [1, 1], np.array([[6.0, -1, -2, -3]]))
    gains, targets = advantages(record, np.array([[1.0, 0, 0, 0], [-3, 0, 0, 2]]), trace=0.5)
    assert targets.tolist() == [[4, -2, -1, -1.5], [-1, -2, -3, 6]]
    assert gains.tolist() == [3, 2]


def test_a_policy_draws_exactly_with_itself():
    assert duel(policy_for("strong"), policy_for("strong"), 8, seed=0) == (0, 0)


@needs_torch
def test_exported_and_adopted_weights_compute_the_same():
    from pokerdesk.training.nets import PolicyNet, adopt, export

    positions, moves, lengths = sample_inputs()
    first, second = PolicyNet(), PolicyNet()
    first.position.standardise(positions)
    second.move.standardise(moves)
    adopt(second, export(first))
    played = Policy(export(first)).scores(positions, moves, lengths)
    for net in (first, second):
        assert torch_scores(net) == pytest.approx(played, abs=1e-4)


@needs_torch
def test_an_interrupted_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    from pokerdesk.training import run

    # One small pool of rule sets, in this process: listing all their plays is the slow part.
    monkeypatch.setattr(run, "ProcessPoolExecutor", lambda *args: ThreadPoolExecutor(1))
    monkeypatch.setattr("pokerdesk.training.tables._RANDOM_SETS", 1)
    monkeypatch.setattr(run, "_ROUNDS_A_CHECKPOINT", 2)
    schedule, learn, calls = run.Schedule(seed=3, deals=256, round_size=64), run.Learner.learn, []

    def stop_once(*args):
        calls.append(args)
        if len(calls) == 3:
            raise KeyboardInterrupt
        return learn(*args)

    whole = Policy.load(run.train(schedule, tmp_path / "whole")).weights
    monkeypatch.setattr(run.Learner, "learn", stop_once)
    with pytest.raises(KeyboardInterrupt):
        run.train(schedule, tmp_path / "broken")
    resumed = Policy.load(run.train(schedule, tmp_path / "broken")).weights
    assert len(calls) == 5
    assert all((whole[name] == resumed[name]).all() for name in whole)


@needs_torch
def test_a_run_goes_on_from_weights_and_the_coach_is_fitted_to_it(tmp_path, monkeypatch):
    from pokerdesk.training import run
    from pokerdesk.training.__main__ import main

    monkeypatch.setattr(run, "ProcessPoolExecutor", lambda *args: ThreadPoolExecutor(1))
    monkeypatch.setattr("pokerdesk.training.tables._RANDOM_SETS", 1)
    monkeypatch.setattr("os.environ", {})
    start = policy_for("strong").weights
    schedule = run.Schedule(seed=3, deals=192, round_size=64, rate=1e-4)
    path = run.train(schedule, tmp_path, (start, 128))
    trained = Policy.load(path).weights
    assert 0 < np.abs(trained["trunk.weight"] - start["trunk.weight"]).max() < 0.01

    assert main(["outlook", str(path), str(tmp_path / "outlook.npz"), "--deals", "200"]) == 0
    for name, inputs in (("outlook", INPUTS), ("sieve", CONDUCT_WIDTH)):
        fitted = load_weights(tmp_path / f"{name}.npz", {"first": inputs})
        assert fitted.keys() == coach_weights(name, inputs).keys()


if __name__ == "__main__":
    from pokerdesk.training.nets import PolicyNet, adopt

    trained = PolicyNet()
    adopt(trained, policy_for("expert").weights)
    SCORES.write_text(json.dumps([round(float(s), 4) for s in torch_scores(trained)]) + "\n")
