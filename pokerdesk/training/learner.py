"""Improves the policy from a round of self-play, by PPO with a critic that sees all four hands."""

from typing import Any

import numpy as np
import torch
from torch import Tensor

from pokerdesk.bots.batch.bits import Floats, Ints, spans, starts
from pokerdesk.training.nets import PolicyNet, new_critic
from pokerdesk.training.optimiser import Optimiser
from pokerdesk.training.selfplay import Decisions, Round, advantages

_TRACE = 0.88
_CLIP = 0.2
_MINIBATCHES = 8
_CRITIC_SHARE = 0.5
"""Positions of one deal are much alike, so the critic learns from only this share of them."""


class Learner:
    """The policy and the critic, with their optimisers."""

    def __init__(self) -> None:
        self.policy, self.critic = PolicyNet(), new_critic()
        self._policy_steps, self._critic_steps = Optimiser(self.policy), Optimiser(self.critic)
        self._parts: list[Any] = [self.policy, self.critic, self._policy_steps, self._critic_steps]

    def standardise(self, sample: Decisions) -> None:
        """Fit the scale of every input to `sample`, before any learning."""
        self.policy.position.standardise(sample.positions)
        self.policy.move.standardise(sample.moves)
        self.critic.first.standardise(sample.everything)

    def learn(
        self, record: Round, rate: float, bonus: float, rng: np.random.Generator
    ) -> dict[str, float]:
        """Learn from `record` at `rate`, with an entropy `bonus`; return figures for the log."""
        decisions = record.decisions
        gains = self.study(record, rate, rng)
        noise = float(gains.std())
        gains = np.clip((gains - gains.mean()) / noise, -8, 8)

        # Most decisions teach little. Keep each with a chance that follows the size of its
        # gradient, and weigh it by the inverse, so that the expected gradient is unchanged.
        pull = np.abs(gains) * (1 - np.exp(decisions.log_chances))
        chance = np.clip(0.6 * pull / pull.mean(), 0.12, 1)
        kept = rng.permutation(np.flatnonzero(rng.random(len(chance)) < chance))
        first, entropies = starts(decisions.lengths), []
        for rows in np.array_split(kept, _MINIBATCHES):
            gain, entropy = self._objective(decisions, first, rows, gains[rows])
            weight = torch.from_numpy(1 / chance[rows])
            weight /= weight.sum()
            self._policy_steps.step(-(gain + bonus * entropy) @ weight, rate)
            entropies.append(float(entropy.detach() @ weight))
        return {"entropy": float(np.mean(entropies)), "noise": noise}

    def study(self, record: Round, rate: float, rng: np.random.Generator) -> Floats:
        """Teach the critic alone from `record`; return how much better than it expected each
        decision went."""
        everything = record.decisions.everything
        with torch.no_grad():
            parts = torch.from_numpy(everything).split(2048)
            values = torch.cat([self.critic(rows) for rows in parts]).numpy()
        gains, targets = advantages(record, values, _TRACE)
        studied = rng.permutation(len(values))[: int(len(values) * _CRITIC_SHARE)]
        for rows in np.array_split(studied, _MINIBATCHES):
            guess = self.critic(torch.from_numpy(everything.take(rows, axis=0)))
            self._critic_steps.step((guess - torch.from_numpy(targets[rows])).square().mean(), rate)
        return gains

    def state_dict(self) -> list[Any]:
        """Return everything learned, for a checkpoint."""
        return [part.state_dict() for part in self._parts]

    def load_state_dict(self, state: list[Any]) -> None:
        """Take up the `state` of a checkpoint."""
        for part, saved in zip(self._parts, state, strict=True):
            part.load_state_dict(saved)

    def _objective(
        self, decisions: Decisions, first: Ints, rows: Ints, gains: Floats
    ) -> tuple[Tensor, Tensor]:
        """Return PPO's clipped gain, and the policy's entropy, at each of `rows`."""
        lengths = decisions.lengths[rows]
        owner = torch.from_numpy(np.repeat(np.arange(len(rows)), lengths))
        scores = self.policy(
            torch.from_numpy(decisions.positions.take(rows, axis=0)),
            torch.from_numpy(decisions.moves.take(spans(first[rows], lengths), axis=0)),
            owner,
        )
        zeros = torch.zeros(len(rows))
        highest = zeros.scatter_reduce(0, owner, scores.detach(), "amax", include_self=False)
        shifted = (scores - highest[owner]).clamp(min=-30)
        logs = shifted - zeros.index_add(0, owner, shifted.exp()).log().index_select(0, owner)
        picked = logs.index_select(0, torch.from_numpy(starts(lengths) + decisions.picks[rows]))
        ratio = (picked - torch.from_numpy(decisions.log_chances[rows])).exp()
        gain = torch.from_numpy(gains)
        clipped = torch.minimum(ratio.clamp(max=3) * gain, ratio.clamp(1 - _CLIP, 1 + _CLIP) * gain)
        return clipped, -zeros.index_add(0, owner, logs.exp() * logs)
