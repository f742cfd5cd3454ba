"""A small network that reads a seat's chance of winning, and where the unseen cards lie."""

from functools import cache

import numpy as np

from pokerdesk.assets import resource
from pokerdesk.big2.rules import SEATS
from pokerdesk.big2.view import View
from pokerdesk.bots.batch.bits import Bytes, Floats, Ints
from pokerdesk.bots.batch.features import POSITION_WIDTH, Reader
from pokerdesk.bots.batch.worlds import own_world
from pokerdesk.bots.weights import Weights, dense, load_weights, relu

INPUTS = POSITION_WIDTH + SEATS
OUTPUTS = 1 + 13 * (SEATS - 1)
"""The log-odds of winning; then for each rank, how each opponent leans towards holding it."""


def outlook_rows(reader: Reader, seat: int, turn: int, deals: Ints) -> Bytes:
    """Return the network's inputs for `seat` in each of `deals`, with the seat `turn` to move."""
    mover = np.zeros((len(deals), SEATS), np.uint8)
    mover[:, (turn - seat) % SEATS] = 1
    return np.hstack([reader.position(seat, deals), mover])


def win_chance(view: View) -> float:
    """Return the chance that the seat of `view` wins the deal, at a table of experts."""
    if view.board.winner is not None:
        return float(view.board.winner == view.seat)
    batch = own_world(view)
    rows = outlook_rows(Reader(batch), 0, batch.turn, np.array([0]))
    return float(1 / (1 + np.exp(-float(through(coach_weights("outlook", INPUTS), rows)[0, 0]))))


def through(weights: Weights, rows: Bytes) -> Floats:
    """Return the last axis of `rows` put through one of the coach's three-layer networks."""
    hidden = relu(dense(weights, "first", rows.reshape(-1, rows.shape[-1])))
    outputs = dense(weights, "last", relu(dense(weights, "second", hidden)))
    return outputs.reshape(*rows.shape[:-1], -1)


@cache
def coach_weights(name: str, inputs: int) -> Weights:
    """Return the coach's network `name`, which takes `inputs` columns, or raise `WeightsError`."""
    layers: dict[str, int | str] = {"first": inputs, "second": "first", "last": "second"}
    return load_weights(resource(f"weights/{name}.npz"), layers)
