"""Estimates what moves are worth by playing the deal out, many times, with experts all round."""

import numpy as np

from pokerdesk.big2.board import Move
from pokerdesk.big2.view import View
from pokerdesk.bots.batch.bits import Ints
from pokerdesk.bots.batch.features import Reader
from pokerdesk.bots.batch.table import records, whole_table
from pokerdesk.bots.batch.worlds import resume
from pokerdesk.bots.expert import policy_for


def play_on(view: View, moves: list[Move], hidden: Ints) -> Ints:
    """Return the points of `view`'s seat, a row for each of `moves`, against `hidden` hands.

    Every move meets the same guesses, so that luck largely cancels between rows.
    """
    worlds = hidden.shape[1]
    batch = resume(view, np.tile(hidden, len(moves)), whole_table(view.rules))
    batch.advance(np.arange(batch.size), np.repeat(records(moves, view.rules), worlds))
    scores = batch.play_out(policy_for("expert").chooser(Reader(batch)))
    points: Ints = scores[0].reshape(len(moves), worlds)
    return points
