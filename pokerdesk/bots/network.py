"""The network that scores moves, in NumPy alone."""

from pathlib import Path

import numpy as np

from pokerdesk.bots.batch.bits import Bytes, Floats, Ints, argmax_of_runs, in_blocks, run_starts
from pokerdesk.bots.batch.features import MOVE_WIDTH, POSITION_WIDTH, FeatureEncoder
from pokerdesk.bots.batch.simulator import Batch, Choices, Chooser
from pokerdesk.bots.weights import Weights, dense, load_weights, relu

_LAYERS: dict[str, int | str] = {
    "position": POSITION_WIDTH,
    "residual": "position",
    "trunk": "residual",
    "context": "trunk",
    "query": "trunk",
    "move": MOVE_WIDTH,
    "embedding": "move",
}


class Policy:
    """Scores each legal move; a softmax over a position's scores is how often to make each.

    The position gives a context, which is added to each move's own layer, and a query. A move's
    score is the dot product of that query with the move's embedding.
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
        trunk = relu(dense(weights, "position", positions))
        trunk = relu(dense(weights, "trunk", trunk + relu(dense(weights, "residual", trunk))))
        contexts, queries = dense(weights, "context", trunk), dense(weights, "query", trunk)
        position = np.repeat(np.arange(len(lengths)), lengths)
        scores = np.empty(len(moves), trunk.dtype)
        for rows in in_blocks(len(moves)):
            hidden = relu(dense(weights, "move", moves[rows]) + contexts[position[rows]])
            embeddings = relu(dense(weights, "embedding", hidden))
            scores[rows] = np.einsum("ij,ij->i", embeddings, queries[position[rows]])
        return scores

    def chooser(self, encoder: FeatureEncoder) -> Chooser:
        """Return a player, for the deals that `encoder` describes, who makes the best move."""

        def choose(batch: Batch, choices: Choices) -> Ints:
            positions = encoder.position(batch.turn, choices.deals)
            scores = self.scores(positions, encoder.moves(choices), choices.lengths)
            return argmax_of_runs(scores, choices.lengths)

        return choose


def log_chances(scores: Floats, lengths: Ints) -> Floats:
    """Return the log of the softmax of `scores`, within each run of `lengths`."""
    first = run_starts(lengths)
    shifted = scores - np.repeat(np.maximum.reduceat(scores, first), lengths)
    logs: Floats = shifted - np.repeat(np.log(np.add.reduceat(np.exp(shifted), first)), lengths)
    return logs
