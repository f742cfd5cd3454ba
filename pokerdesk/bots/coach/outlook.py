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
    return float(1 / (1 + np.exp(-_outputs(view)[0])))


def guess_hands(view: View, worlds: int, rng: np.random.Generator) -> Ints:
    """Return `worlds` likely ways to share out the unseen cards: a row of masks an opponent."""
    leanings = np.exp(_outputs(view)[1:].reshape(13, SEATS - 1).clip(-20, 20))
    counts = [view.board.counts[(view.seat + step) % SEATS] for step in range(1, SEATS)]
    room = np.tile(counts, (worlds, 1))
    hands, rows = np.zeros_like(room), np.arange(worlds)
    unseen = [place for place in range(52) if view.unseen >> place & 1]
    for places in rng.permuted(np.tile(unseen, (worlds, 1)), axis=1).T:
        odds = np.cumsum(leanings[places // 4] * room, axis=1)
        holder = (odds > rng.random((worlds, 1)) * odds[:, -1:]).argmax(axis=1)
        hands[rows, holder] |= 1 << places
        room[rows, holder] -= 1
    return hands.T


def _outputs(view: View) -> Floats:
    batch, weights = own_world(view), _weights()
    rows = outlook_rows(Reader(batch), 0, batch.turn, np.array([0]))
    hidden = relu(dense(weights, "second", relu(dense(weights, "first", rows))))
    outputs: Floats = dense(weights, "last", hidden)[0].astype(np.float64)
    return outputs


@cache
def _weights() -> Weights:
    layers: dict[str, int | str] = {"first": INPUTS, "second": "first", "last": "second"}
    return load_weights(resource("weights/outlook.npz"), layers)
