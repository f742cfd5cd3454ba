"""The moves that the coach would hint at, best first."""

from pokerdesk.big2.board import Move
from pokerdesk.big2.view import View
from pokerdesk.bots.exchange import cards_to_give_back
from pokerdesk.coach.analysis import analyse


def ranked_moves(view: View) -> list[Move]:
    """Return the serious moves of `view`, best first."""
    if view.board.exchanging:
        return cards_to_give_back(view)
    if len(view.legal) == 1:
        return list(view.legal)
    return [candidate.move for candidate in analyse(view).candidates]
