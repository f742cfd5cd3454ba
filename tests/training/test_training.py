"""The trainer. Tests that need the `train` extra are skipped without it."""

import json
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

from pokerdesk.big2.deal import Deal
from pokerdesk.big2.random_rules import SHAPES
from pokerdesk.big2.rules import preset
from pokerdesk.bots.batch.features import FeatureEncoder
from pokerdesk.bots.batch.from_view import single_deal_batch
from pokerdesk.bots.expert import load_policy
from pokerdesk.bots.network import Policy
from pokerdesk.bots.search.networks import forward, load_network, shipped_network
from pokerdesk.bots.weights import load_weights
from pokerdesk.training.deals import deal_batch
from pokerdesk.training.duel import duel
from pokerdesk.training.selfplay import TurnDecisions, lambda_returns, self_play

needs_torch = pytest.mark.skipif(find_spec("torch") is None, reason="needs the train extra")
SCORES = Path(__file__).parent / "expert-scores.json"


def sample_inputs():
    """The network's inputs at the first turn of a deal at each table."""
    batches = [single_deal_batch(Deal.numbered(preset().with_seats(*s), 1).view()) for s in SHAPES]
    choices = [batch.choices() for batch in batches]
    positions = np.vstack([FeatureEncoder(batch).position(0, np.array([0])) for batch in batches])
    moves = np.vstack([FeatureEncoder(b).moves(c) for b, c in zip(batches, choices, strict=True)])
    return positions, moves, np.concatenate([c.lengths for c in choices])


def torch_scores(net):
    import torch

    positions, moves, lengths = sample_inputs()
    owner = np.repeat(np.arange(len(lengths)), lengths)
    return net(*map(torch.from_numpy, (positions, moves, owner))).detach().numpy()


@pytest.fixture
def small_runs(monkeypatch):
    """Runs in this process, on few orders of plays: listing those is the slow part."""
    from pokerdesk.training import run

    monkeypatch.setattr(run, "ProcessPoolExecutor", lambda *args: ThreadPoolExecutor(1))
    monkeypatch.setattr("pokerdesk.training.deals._ORDERINGS", 1)
    monkeypatch.setattr(run, "_ROUNDS_A_CHECKPOINT", 2)
    monkeypatch.setattr("os.environ", {})
    return run


def test_play_gives_the_scores_that_the_trainer_gave():
    """After new weights, `python -m tests.training.test_training` rewrites the scores."""
    scores = load_policy("expert").scores(*sample_inputs())
    assert scores == pytest.approx(json.loads(SCORES.read_text()), abs=2e-3)


def test_returns_follow_each_seat_through_a_deal():
    def step(order, playing):
        return TurnDecisions(
            np.array([0]), np.array([order]), np.array([playing], bool), *[None] * 7
        )

    steps = [step([0, 1, 2, 3], [1, 1, 1, 1]), step([1, 3, 0, 2], [1, 1, 1, 0])]
    values = np.array([[1.0, 0, 0, 0], [-3, 0, 2, 99]])
    returns = lambda_returns(steps, values, np.array([[6.0, -1, -2, -3]]), trace=0.5)
    assert returns.tolist() == [[4, -2, -2, -1.5], [-1, -3, 6, -2]]


def test_the_value_network_explains_the_returns_of_self_play():
    rng = np.random.default_rng(0)
    batch = deal_batch([preset("filipino"), preset().with_seats(2)], 60, rng)

    def value(rows):
        return forward(shipped_network("value"), rows)[:, :4]

    samples = self_play(batch, load_policy("expert").scores, value, rng)
    assert len(samples.moves) == samples.lengths.sum()
    assert samples.playing[np.arange(len(samples.playing)), samples.next_out].all()
    returns, values = samples.returns[:, 0], value(samples.open_hands)[:, 0]
    assert np.var(returns - values) < np.var(returns) / 2


def test_a_policy_draws_exactly_with_itself():
    assert duel(load_policy("strong"), load_policy("strong"), [preset()], 8, seed=0) == (0, 0)


@needs_torch
def test_exported_and_adopted_weights_compute_the_same():
    import torch

    from pokerdesk.training.nets import Perceptron, PolicyNet, export_weights, load_exported

    positions, moves, lengths = sample_inputs()
    first, second = PolicyNet(32), PolicyNet(32)
    first.position.standardise(positions)
    second.move.standardise(moves)
    load_exported(second, export_weights(first))
    played = Policy(export_weights(first)).scores(positions, moves, lengths)
    for net in (first, second):
        assert torch_scores(net) == pytest.approx(played, abs=1e-4)
    net = Perceptron(moves.shape[1], 16, 3)
    net.first.standardise(moves)
    outputs = net(torch.from_numpy(moves)).detach().numpy()
    assert outputs == pytest.approx(forward(export_weights(net), moves), abs=1e-4)


@needs_torch
def test_a_run_is_seeded_and_an_interrupted_one_resumes(small_runs, tmp_path, monkeypatch):
    from pokerdesk.training.worker import _networks

    _networks(16)  # in this one process, making the worker's copy would draw on the learner's seed
    run = small_runs
    schedule, learn, calls = run.Schedule(3, 288, 16, batch_size=72), run.Learner.learn, []

    def stop_once(*args):
        calls.append(args)
        if len(calls) == 3:
            raise KeyboardInterrupt
        return learn(*args)

    for name in ("one", "two"):
        run.train(schedule, tmp_path / name)
    one, two = (Policy.load(tmp_path / name / "policy.npz").weights for name in ("one", "two"))
    assert all((one[name] == two[name]).all() for name in one)
    monkeypatch.setattr(run.Learner, "learn", stop_once)
    with pytest.raises(KeyboardInterrupt):
        run.train(schedule, tmp_path / "broken")
    run.train(schedule, tmp_path / "broken")
    assert [call[2] for call in calls] == [
        schedule.rate_and_bonus(number)[0] for number in (0, 1, 2, 2, 3)
    ]


@needs_torch
def test_a_run_goes_on_from_weights_and_the_coach_is_fitted_to_it(small_runs, tmp_path):
    from pokerdesk.training.__main__ import main

    start = load_policy("strong").weights
    schedule = small_runs.Schedule(3, 216, len(start["position.bias"]), batch_size=72, rate=1e-4)
    small_runs.train(schedule, tmp_path, (start, 144), shipped_network("value"))
    trained = Policy.load(tmp_path / "policy.npz").weights
    assert 0 < np.abs(trained["trunk.weight"] - start["trunk.weight"]).max() < 0.01
    value = load_network("value", tmp_path / "value.npz")
    assert 0 < np.abs(value["last.weight"] - shipped_network("value")["last.weight"]).max() < 0.01

    paths = str(tmp_path / "policy.npz"), str(tmp_path / "proposal.npz")
    assert main(["beliefs", *paths, "--deals", "200"]) == 0
    for name in ("proposal", "belief"):
        fitted = load_weights(tmp_path / f"{name}.npz", {})
        assert {k: a.shape for k, a in fitted.items()} == {
            k: a.shape for k, a in shipped_network(name).items()
        }


if __name__ == "__main__":
    from pokerdesk.training.nets import PolicyNet, load_exported

    weights = load_policy("expert").weights
    trained = PolicyNet(len(weights["position.bias"]))
    load_exported(trained, weights)
    SCORES.write_text(json.dumps([round(float(s), 4) for s in torch_scores(trained)]) + "\n")
