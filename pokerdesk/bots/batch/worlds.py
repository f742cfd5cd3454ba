"""Turns one seat's view into simulator deals, one for each guess at the hidden hands."""

import numpy as np

from pokerdesk.big2.board import Board
from pokerdesk.big2.rules import SEATS
from pokerdesk.big2.view import View
from pokerdesk.bots.batch.bits import Ints
from pokerdesk.bots.batch.simulator import (
    DECLINED,
    LATEST,
    MEMORY,
    SIZE_CLASS,
    TALLY,
    Batch,
    Group,
)
from pokerdesk.bots.batch.table import TOP_LEVEL, PlayTable, level, records


def resume(view: View, hidden: Ints, table: PlayTable) -> Batch:
    """Return deals that stand as `view` does, with its seat as seat 0.

    `hidden` has a row of masks for each of the next three seats, and a column for each deal.
    """
    board, rules = view.board, view.rules
    batch = Batch([Group(rules, table, np.vstack([np.full(hidden.shape[1], view.mask), hidden]))])
    batch.turn = (board.turn - view.seat) % SEATS
    batch.open_low[:] = board.must_open_low
    batch.to_beat[:] = records([board.to_beat], rules)
    if board.holder is not None:
        batch.holder[:] = (board.holder - view.seat) % SEATS
    batch.passed[[(seat - view.seat) % SEATS for seat in board.passed]] = True
    gone, memory = _recall(board)
    batch.gone[:] = np.roll(gone, -view.seat)[:, None]
    batch.memory[:] = np.roll(memory, -view.seat, axis=0)[:, None]
    return batch


def own_world(view: View) -> Batch:
    """Return one deal in which to read `view`; the hidden cards are shared out in plain order."""
    unseen = [1 << place for place in range(52) if view.unseen >> place & 1]
    hidden = [
        [sum(unseen.pop() for _ in range(view.board.counts[(view.seat + step) % SEATS]))]
        for step in range(1, SEATS)
    ]
    return resume(view, np.array(hidden), PlayTable(records(view.plays, view.rules)))


def _recall(board: Board) -> tuple[list[int], list[list[int]]]:
    """Return what each seat has played, and its memory as the simulator would have kept it."""
    gone, memory = [0] * SEATS, [[0] * MEMORY for _ in range(SEATS)]
    size, height = 0, 0
    for seat, play in board.history:
        if play:
            size, height = SIZE_CLASS[len(play.cards)], level(play, board.rules)
            gone[seat] |= play.mask
            memory[seat][LATEST + size] = height
            memory[seat][TALLY + size] += 1
        else:
            memory[seat][DECLINED + size] = max(memory[seat][DECLINED + size], TOP_LEVEL - height)
    return gone, memory
