"""Styles of play. Each favours some moves, and leaves the choice among them to the bot's level."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pokerdesk.big2.board import Move
from pokerdesk.big2.plays import Kind
from pokerdesk.big2.view import View
from pokerdesk.cards import Rank

LATE = 5
"""A deal is late once somebody holds no more cards than this."""


class Style(NamedTuple):
    """A liking for the moves that `likes` accepts in a view."""

    likes: Callable[[View, Move], bool]
    bias: float = 2
    """What a network adds to their scores, as a share of the gap from its best move to its worst.

    So it means the same for any weights. Above 1, a liked move always comes first.
    """

    def liked_moves(self, view: View) -> Sequence[Move]:
        """Return what a bot with no scores chooses among: the liked moves, unless it can go out."""
        if any(move and move.mask == view.mask for move in view.legal):
            return view.legal
        return [move for move in view.legal if self.likes(view, move)] or view.legal

    def biases(self, view: View) -> list[float]:
        """Return the bias towards each legal move of `view`."""
        return [self.bias * self.likes(view, move) for move in view.legal]


class Habit(NamedTuple):
    """How a seat is taken to play: as a level does, in a style if it has one."""

    level: str
    style: Style | None = None


def _early(view: View) -> bool:
    return min(len(view.hand), *view.opponent_counts) > LATE


def _leads_a_pair(view: View, move: Move) -> bool:
    return not view.board.to_beat and move is not None and move.kind is Kind.PAIR


def _is_not_a_pass(view: View, move: Move) -> bool:
    return move is not None


def _saves_twos(view: View, move: Move) -> bool:
    return not (move and _early(view) and any(card.rank is Rank.TWO for card in move.cards))


def _leads_five(view: View, move: Move) -> bool:
    return not view.board.to_beat and move is not None and len(move.cards) == 5


def _leads_a_single_early(view: View, move: Move) -> bool:
    return not view.board.to_beat and move is not None and len(move.cards) == 1 and _early(view)


def _answers_highest(view: View, move: Move) -> bool:
    return view.board.to_beat is not None and move == view.legal[-1]


LEADS_PAIRS = Style(_leads_a_pair)
NEVER_PASSES = Style(_is_not_a_pass)
SAVES_TWOS = Style(_saves_twos)
LEADS_FIVES = Style(_leads_five)
LEADS_SINGLES = Style(_leads_a_single_early, 0.5)
ANSWERS_HIGH = Style(_answers_highest, 0.5)
