"""Momentum with orthogonalised steps (the Muon method) for matrices, and Adam for the rest.

PyTorch's own Muon computes in bfloat16, which is some fifty times slower than float32 on
processors without it.
"""

from typing import Any

import torch
from torch import Tensor, nn

_MOMENTUM = 0.9
_DECAY = 0.02


class Optimiser:
    """Updates the parameters of `net` from their gradients."""

    def __init__(self, net: nn.Module) -> None:
        wide = {p: p.ndim == 2 and min(p.shape) > 8 for p in net.parameters() if p.requires_grad}
        self._momenta = {p: torch.zeros_like(p) for p in wide if wide[p]}
        self._adam = torch.optim.Adam([p for p in wide if not wide[p]], fused=True)
        self._net = net

    def step(self, loss: Tensor, rate: float) -> None:
        """Take one step down `loss`, at the learning rate `rate`."""
        self._net.zero_grad()
        torch.autograd.backward(loss)
        with torch.no_grad():
            for matrix, momentum in self._momenta.items():
                assert matrix.grad is not None
                momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
                direction = _orthogonalised(matrix.grad.lerp(momentum, _MOMENTUM))
                matrix.mul_(1 - rate * _DECAY)
                matrix.sub_(direction, alpha=rate * 0.2 * max(matrix.shape) ** 0.5)
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()

    def state_dict(self) -> dict[str, Any]:
        """Return the state, for a checkpoint."""
        return {"adam": self._adam.state_dict(), "momenta": list(self._momenta.values())}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        """Take up the `state` of a checkpoint."""
        self._adam.load_state_dict(state["adam"])
        self._momenta = dict(zip(self._momenta, state["momenta"], strict=True))


def _orthogonalised(matrix: Tensor) -> Tensor:
    """Push every singular value towards 1, by a quintic Newton-Schulz iteration."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonalised(matrix.T).T
    result: Tensor = matrix / (torch.linalg.norm(matrix) + 1e-12)
    for _ in range(4):
        gram = result @ result.T
        polynomial = torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        result = torch.addmm(result, polynomial, result, beta=3.4445)
    return result
