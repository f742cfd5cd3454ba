"""The networks in PyTorch, and their export as plain arrays."""

import torch
from torch import Tensor, nn

from pokerdesk.big2.rules import MAX_SEATS
from pokerdesk.bots.batch.bits import Bytes, Floats
from pokerdesk.bots.batch.features import MOVE_WIDTH, OPEN_HANDS_WIDTH, POSITION_WIDTH
from pokerdesk.bots.weights import Weights


class Dense(nn.Module):
    """A linear layer that can standardise its inputs at no cost, by folding that into itself."""

    def __init__(self, inputs: int, outputs: int, gain: float = 1.0) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(inputs, outputs) * gain / inputs**0.5)
        self.bias = nn.Parameter(torch.zeros(outputs))
        self.shift = nn.Parameter(torch.zeros(inputs), requires_grad=False)
        self.scale = nn.Parameter(torch.ones(inputs), requires_grad=False)

    def standardise(self, sample: Bytes) -> None:
        """Centre and scale the inputs from now on, to suit the rows of `sample`."""
        self.shift.copy_(torch.from_numpy(sample.mean(axis=0)))
        self.scale.copy_(torch.from_numpy(1 / sample.std(axis=0).clip(min=0.35)))

    def folded(self) -> tuple[Tensor, Tensor]:
        """Return the weight and bias that act on raw inputs."""
        weight = self.weight * self.scale[:, None]
        return weight, self.bias - self.shift @ weight

    def forward(self, rows: Tensor) -> Tensor:
        """Return the layer's outputs for `rows`: features as bytes, or another layer's outputs."""
        weight, bias = self.folded() if rows.dtype == torch.uint8 else (self.weight, self.bias)
        return torch.addmm(bias, rows.float(), weight)


class PolicyNet(nn.Module):
    """The trainable twin of `bots.network.Policy`, `width` units wide."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.position = Dense(POSITION_WIDTH, width)
        self.residual = Dense(width, width, 0.5)
        self.trunk = Dense(width, width // 2, 1.2)
        self.context = Dense(width // 2, width // 2)
        self.query = Dense(width // 2, width // 4, 0.03)
        self.move = Dense(MOVE_WIDTH, width // 2)
        self.embedding = Dense(width // 2, width // 4)

    def forward(self, positions: Tensor, moves: Tensor, owner: Tensor) -> Tensor:
        """Return a score for each of `moves`; `owner` says which of `positions` each is from."""
        trunk = self.position(positions).relu_()
        trunk = self.trunk(trunk + self.residual(trunk).relu_()).relu_()
        hidden = self.move(moves).add_(self.context(trunk).index_select(0, owner))
        embeddings = self.embedding(hidden.relu_()).relu_()
        scores: Tensor = (embeddings * self.query(trunk).index_select(0, owner)).sum(1)
        return scores


class Perceptron(nn.Module):
    """The trainable twin of `coach.networks.forward`: three hidden layers, from `width` units."""

    def __init__(self, inputs: int, width: int, outputs: int) -> None:
        super().__init__()
        self.first = Dense(inputs, width)
        self.residual = Dense(width, width, 0.5)
        self.second = Dense(width, width // 2, 1.2)
        self.last = Dense(width // 2, outputs, 0.1)

    def forward(self, rows: Tensor) -> Tensor:
        """Return the outputs for `rows`."""
        hidden = self.first(rows).relu_()
        outputs: Tensor = self.last(self.second(hidden + self.residual(hidden).relu_()).relu_())
        return outputs


class Networks(nn.Module):
    """The policy, and the value network that sees every hand.

    That gives each seat's reward, and then the log-odds of each being the next out.
    """

    def __init__(self, width: int) -> None:
        super().__init__()
        self.policy = PolicyNet(width)
        self.value = Perceptron(OPEN_HANDS_WIDTH, width, 2 * MAX_SEATS)


def load_exported(net: nn.Module, weights: Weights) -> None:
    """Make the layers of `net` compute what the exported `weights` do."""
    with torch.no_grad():
        for name, layer in net.named_children():
            assert isinstance(layer, Dense)
            parts = (torch.tensor(weights[f"{name}.{part}"]) for part in ("weight", "bias"))
            weight, bias = (part.to(layer.bias.device) for part in parts)
            if weight.shape != layer.weight.shape:
                raise ValueError(f"Those weights are for a network of another --width ({name})")
            layer.weight.copy_(weight / layer.scale[:, None])
            layer.bias.copy_(bias + layer.shift @ weight)


def export_weights(net: nn.Module) -> dict[str, Floats]:
    """Return the layers of `net` as the arrays that play uses."""
    return {
        f"{name}.{part}": tensor.detach().cpu().numpy().copy()
        for name, layer in net.named_children()
        if isinstance(layer, Dense)
        for part, tensor in zip(("weight", "bias"), layer.folded(), strict=True)
    }
