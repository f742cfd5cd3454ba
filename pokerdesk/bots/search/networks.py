"""The search's three networks, in NumPy alone."""

from functools import cache
from pathlib import Path
from typing import Literal

import numpy as np

from pokerdesk.assets import resource
from pokerdesk.bots.batch.bits import Bytes, Floats, in_blocks
from pokerdesk.bots.batch.features import ONE_HAND_WIDTH, OPEN_HANDS_WIDTH, POSITION_WIDTH
from pokerdesk.bots.weights import Weights, dense, load_weights, relu

Name = Literal["value", "proposal", "belief"]
_INPUTS = {"value": OPEN_HANDS_WIDTH, "proposal": POSITION_WIDTH, "belief": ONE_HAND_WIDTH}


@cache
def shipped_network(name: Name) -> Weights:
    """Return the shipped weights of the network `name`, or raise `WeightsError`."""
    return load_network(name, resource(f"weights/{name}.npz"))


def load_network(name: Name, path: Path) -> Weights:
    """Return the weights at `path`, which must fit the network `name`, or raise `WeightsError`."""
    later = {"residual": "first", "second": "residual", "last": "second"}
    return load_weights(path, {"first": _INPUTS[name], **later})


def forward(weights: Weights, rows: Bytes) -> Floats:
    """Return the outputs of the network `weights` for `rows`."""
    return np.concatenate([_forward(weights, rows[block]) for block in in_blocks(len(rows))])


def _forward(weights: Weights, rows: Bytes) -> Floats:
    hidden = relu(dense(weights, "first", rows))
    hidden += relu(dense(weights, "residual", hidden))
    return dense(weights, "last", relu(dense(weights, "second", hidden)))
