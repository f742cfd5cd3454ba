"""Which card a bot gives back in the exchange."""

from pokerdesk.big2.board import Move
from pokerdesk.big2.view import View
from pokerdesk.bots.planner import Planner


def cards_to_give_back(view: View) -> list[Move]:
    """Return the singles of `view`, first the one whose loss leaves the easiest hand to play."""
    planner = Planner(view)
    singles = [move for move in view.legal if move]
    return [*sorted(singles, key=lambda single: planner.cost(view.mask ^ single.mask))]
