"""The network that scores moves, in NumPy alone."""

from pathlib import Path

import numpy as np

from pokerdesk.bots.batch.bits import Bytes, Floats, Ints, best_of_each, starts
from pokerdesk.bots.batch.features import MOVE_WIDTH, POSITION_WIDTH, Reader
from pokerdesk.bots.batch.simulator import Batch, Choices, Chooser
from pokerdesk.bots.weights import Weights, dense, load_weights, relu

_LAYERS: dict[str, int | str] = {
    "position": POSITION_WIDTH,
    "trunk": "position",
    "context": "trunk",
    "taste": "trunk",
    "move": MOVE_WIDTH,
    "merit": "move",
}


class Policy:
    """Scores each legal move; a softmax over a position's scores is how often to make each.

    The position gives a context, which is added to each move's own layer, and a taste, which
    weighs the merits found in the result.
    """

    def __init__(self, weights: Weights) -> None:
        self.weights = weights

    @classmethod
    def load(cls, path: Path) -> "Policy":
        """Return the policy stored at `path`, or raise `WeightsError`."""
        return cls(load_weights(path, _LAYERS))

    def scores(self, positions: Bytes, moves: Bytes, lengths: Ints) -> Floats:
        """Return a score for each of `moves`; `lengths` says how many each of `positions` has."""
        weights = self.weights
        trunk = relu(dense(weights, "trunk", relu(dense(weights, "position", positions))))
        hidden = dense(weights, "move", moves)
        hidden += np.repeat(dense(weights, "context", trunk), lengths, axis=0)
        merits = relu(dense(weights, "merit", relu(hidden)))
        taste = np.repeat(dense(weights, "taste", trunk), lengths, axis=0)
        scores: Floats = np.einsum("ij,ij->i", merits, taste)
        return scores

    def chooser(self, reader: Reader) -> Chooser:
        """Return a player, for the deals that `reader` reads, who makes the best-scored move."""

        def choose(batch: Batch, choices: Choices) -> Ints:
            positions = reader.position(batch.turn, choices.deals)
            scores = self.scores(positions, reader.moves(choices), choices.lengths)
            return best_of_each(scores, choices.lengths)

        return choose


def log_chances(scores: Floats, lengths: Ints) -> Floats:
    """Return the log of the softmax of `scores`, within each run of `lengths`."""
    first = starts(lengths)
    shifted = scores - np.repeat(np.maximum.reduceat(scores, first), lengths)
    logs: Floats = shifted - np.repeat(np.log(np.add.reduceat(np.exp(shifted), first)), lengths)
    return logs
