"""The `beginner` bot plays as a newcomer does: low cards first, and no thought for later."""

from collections.abc import Sequence

from pokerdesk.big2.board import Move
from pokerdesk.big2.plays import Kind
from pokerdesk.big2.view import View

OBVIOUS_KINDS = (Kind.SINGLE, Kind.PAIR, Kind.TRIPLE, Kind.FULL_HOUSE)
"""What a newcomer sees in a hand that is sorted by rank."""


def choose_beginner(view: View, moves: Sequence[Move]) -> Move:
    """Return the beginner's choice among `moves`, which are legal in `view`.

    It answers whenever it sees an answer, with the lowest, whatever that breaks up. It leads its
    lowest card, with a partner if it has one. It overlooks straights and flushes until they are
    all that it holds, and never notices that someone is about to go out.
    """
    if view.going_out:
        return view.going_out
    seen = [move for move in moves if move and move.kind in OBVIOUS_KINDS]
    if view.board.exchanging or not seen:
        return moves[0]
    if view.board.to_beat:
        return seen[0]
    return min(seen, key=lambda play: (play.mask & -play.mask, play.kind is not Kind.PAIR))
