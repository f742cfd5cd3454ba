"""The expert's choices, best first."""

from pokerdesk.big2.board import Move
from pokerdesk.big2.view import View
from pokerdesk.bots.endgame import Endgame
from pokerdesk.bots.expert import by_preference, policy_for


def ranked_moves(view: View) -> list[Move]:
    """Return every legal move of `view` in the expert's order: forced wins, then the rest."""
    moves = by_preference(view, policy_for("expert"))
    return list(dict.fromkeys([*Endgame(view).winners(moves), *moves]))
