"""Improves the policy from self-play, by PPO with a value network that sees every hand."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy
from torch.nn.utils import parameters_to_vector

from pokerdesk.big2.rules import MAX_SEATS
from pokerdesk.training.nets import Networks
from pokerdesk.training.optimiser import Optimiser
from pokerdesk.training.selfplay import Samples
from pokerdesk.training.worker import device

_CLIP = 0.2
_STEPS = 8
_NEXT_OUT_WEIGHT = 0.1
"""Who goes out next is learned for the coach's sake, and must not crowd out the rewards."""


class Learner:
    """Trains a policy and a value network, each `width` units wide, on the workers' batches."""

    def __init__(self, width: int) -> None:
        self.nets = Networks(width).to(device())
        self._policy_steps = Optimiser(self.nets.policy)
        self._value_steps = Optimiser(self.nets.value)
        self._parts: list[Any] = [self.nets, self._policy_steps, self._value_steps]

    def parameters(self) -> Tensor:
        """Return a copy of every parameter, for the workers."""
        return parameters_to_vector(self.nets.parameters()).detach().cpu()

    def standardise(self, batch: Sequence[Tensor]) -> None:
        """Fit the scale of every input to a worker's `batch`, before any learning."""
        sample = Samples(*(part.numpy() for part in batch))
        self.nets.policy.position.standardise(sample.positions)
        self.nets.policy.move.standardise(sample.moves)
        self.nets.value.first.standardise(sample.open_hands)

    def learn(
        self, batches: Sequence[Sequence[Tensor]], rate: float, bonus: float, policy_too: bool
    ) -> dict[str, float]:
        """Go once through the workers' `batches`, at `rate`, with an entropy `bonus`.

        Unless `policy_too`, only the value network learns. Returns figures for the log.
        """
        on, columns = device(), zip(*batches, strict=True)
        data: Any = Samples(*(torch.cat([part.to(on) for part in parts]) for parts in columns))
        decisions = torch.randperm(len(data.positions), device=on).tensor_split(_STEPS)
        positions = torch.randperm(len(data.open_hands), device=on).tensor_split(_STEPS)
        for rows, value_rows in zip(decisions, positions, strict=True):
            gain, entropy, clipped = self._policy_objective(data, rows)
            self._policy_steps.step(-gain - bonus * entropy, rate * policy_too)
            error, surprise = self._value_losses(data, value_rows)
            self._value_steps.step(error + _NEXT_OUT_WEIGHT * surprise, rate)
        figures = {"entropy": entropy, "clipped": clipped, "error": error, "next out": surprise}
        return {name: figure.item() for name, figure in figures.items()}

    def state_dict(self) -> list[Any]:
        """Return everything learned, for a checkpoint."""
        return [part.state_dict() for part in self._parts]

    def load_state_dict(self, state: list[Any]) -> None:
        """Take up the `state` of a checkpoint."""
        for part, saved in zip(self._parts, state, strict=True):
            part.load_state_dict(saved)

    def _policy_objective(self, data: Any, rows: Tensor) -> tuple[Tensor, Tensor, Tensor]:  # noqa: ANN401
        """Return PPO's clipped gain, the entropy and the share clipped, over decisions `rows`."""
        lengths = data.lengths[rows]
        owner, first = torch.repeat_interleave(lengths), lengths.cumsum(0) - lengths
        offsets = (data.lengths.cumsum(0) - data.lengths)[rows] - first
        moves = data.moves[offsets[owner] + torch.arange(len(owner), device=owner.device)]
        scores = self.nets.policy(data.positions[rows], moves, owner)
        zeros = scores.new_zeros(len(rows))
        highest = zeros.scatter_reduce(0, owner, scores.detach(), "amax", include_self=False)
        shifted = (scores - highest[owner]).clamp(min=-30)
        logs = shifted - zeros.index_add(0, owner, shifted.exp()).log().index_select(0, owner)
        ratio = (logs.index_select(0, first + data.picks[rows]) - data.log_chances[rows]).exp()
        advantage, weight = data.advantages[rows], data.weights[rows] / data.weights[rows].sum()
        bounded = ratio.clamp(1 - _CLIP, 1 + _CLIP)
        gain = torch.minimum(ratio.clamp(max=3) * advantage, bounded * advantage)
        entropy = -zeros.index_add(0, owner, logs.exp() * logs)
        return gain @ weight, entropy @ weight, (ratio != bounded).float() @ weight

    def _value_losses(self, data: Any, rows: Tensor) -> tuple[Tensor, Tensor]:  # noqa: ANN401
        """Return the squared error of the rewards, and the cross-entropy of who is out next."""
        rewards, odds = self.nets.value(data.open_hands[rows]).split(MAX_SEATS, dim=1)
        playing = data.playing[rows]
        error = ((rewards - data.returns[rows]).square() * playing).sum() / playing.sum()
        return error, cross_entropy(odds.masked_fill(~playing, -30), data.next_out[rows])
