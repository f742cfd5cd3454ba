"""The networks in PyTorch, and their export as plain arrays."""

import numpy as np
import torch
from torch import Tensor, nn

from pokerdesk.big2.rules import SEATS
from pokerdesk.bots.batch.bits import Bytes, Floats
from pokerdesk.bots.batch.features import EVERYTHING_WIDTH, MOVE_WIDTH, POSITION_WIDTH
from pokerdesk.bots.weights import Weights


class Dense(nn.Module):
    """A linear layer that can standardise its inputs at no cost, by folding that into itself."""

    shift: Tensor
    scale: Tensor

    def __init__(self, inputs: int, outputs: int, gain: float = 1.0) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(inputs, outputs) * gain / inputs**0.5)
        self.bias = nn.Parameter(torch.zeros(outputs))
        self.register_buffer("shift", torch.zeros(inputs))
        self.register_buffer("scale", torch.ones(inputs))

    def standardise(self, sample: Bytes) -> None:
        """Centre and scale the inputs from now on, to suit the rows of `sample`."""
        self.shift.copy_(torch.from_numpy(sample.mean(axis=0)))
        self.scale.copy_(torch.from_numpy(1 / np.maximum(sample.std(axis=0), 0.35)))

    def folded(self) -> tuple[Tensor, Tensor]:
        """Return the weight and bias that act on raw inputs."""
        weight = self.weight * self.scale[:, None]
        return weight, self.bias - self.shift @ weight

    def forward(self, rows: Tensor) -> Tensor:
        """Return the layer's outputs for `rows` of raw inputs."""
        weight, bias = self.folded()
        return torch.addmm(bias, rows.float(), weight)


class PolicyNet(nn.Module):
    """The trainable twin of `bots.network.Policy`."""

    def __init__(self) -> None:
        super().__init__()
        self.position = Dense(POSITION_WIDTH, 256)
        self.trunk = Dense(256, 128, 1.4)
        self.context = Dense(128, 128)
        self.taste = Dense(128, 48, 0.03)
        self.move = Dense(MOVE_WIDTH, 128)
        self.merit = Dense(128, 48)

    def forward(self, positions: Tensor, moves: Tensor, owner: Tensor) -> Tensor:
        """Return a score for each of `moves`; `owner` says which of `positions` each is from."""
        trunk = self.trunk(self.position(positions).relu_()).relu_()
        hidden = self.move(moves).add_(self.context(trunk).index_select(0, owner))
        merits = self.merit(hidden.relu_()).relu_()
        scores: Tensor = (merits * self.taste(trunk).index_select(0, owner)).sum(1)
        return scores


class Stack(nn.Module):
    """Three layers in a row: the critic, and the coach's outlook."""

    def __init__(self, inputs: int, first: int, second: int, outputs: int) -> None:
        super().__init__()
        self.first = Dense(inputs, first)
        self.second = Dense(first, second, 1.4)
        self.last = Dense(second, outputs, 0.1)

    def forward(self, rows: Tensor) -> Tensor:
        """Return the outputs for `rows`."""
        outputs: Tensor = self.last(self.second(self.first(rows).relu_()).relu_())
        return outputs


def new_critic() -> Stack:
    """Return a network from all four hands to each seat's reward, the mover's first."""
    return Stack(EVERYTHING_WIDTH, 192, 64, SEATS)


def adopt(net: nn.Module, weights: Weights) -> None:
    """Make the layers of `net` compute what the exported `weights` do."""
    with torch.no_grad():
        for name, layer in net.named_children():
            assert isinstance(layer, Dense)
            weight, bias = (torch.tensor(weights[f"{name}.{part}"]) for part in ("weight", "bias"))
            if weight.shape != layer.weight.shape:
                raise ValueError(f"Those weights are for a network of another size ({name})")
            layer.weight.copy_(weight / layer.scale[:, None])
            layer.bias.copy_(bias + layer.shift @ weight)


def export(net: nn.Module) -> dict[str, Floats]:
    """Return the layers of `net` as the arrays that play uses."""
    return {
        f"{name}.{part}": tensor.detach().numpy().copy()
        for name, layer in net.named_children()
        if isinstance(layer, Dense)
        for part, tensor in zip(("weight", "bias"), layer.folded(), strict=True)
    }
