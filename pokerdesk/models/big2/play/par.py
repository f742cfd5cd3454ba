"""Par: what the expert scores with a person's cards, against the same opponents."""

from collections.abc import Callable, Mapping, Sequence

from pokerdesk.big2.board import Move
from pokerdesk.big2.key_types import listed
from pokerdesk.big2.match import Match
from pokerdesk.big2.reckoning import signed
from pokerdesk.big2.view import View
from pokerdesk.bots.characters import bot_called, choose_for
from pokerdesk.coach.cancellation import never_cancelled
from pokerdesk.text import tr


def pars(
    match: Match, cancelled: Callable[[], bool] = never_cancelled, seats: Sequence[int] = ()
) -> dict[int, int]:
    """Return the par of `seats`, or else of each person, in the latest deal of `match`. A job.

    Experts stand in for the other people. Raises `InterruptedError` once `cancelled()`.
    """
    from pokerdesk.coach.report import par

    def opponent(view: View) -> Move:
        if cancelled():
            raise InterruptedError
        player = match.setup.players[view.seat]
        bot = bot_called("expert") if player.is_person else player
        return choose_for(bot, view, match.record.number)

    return {seat: par(match.deal, seat, opponent) for seat in seats or match.setup.people}


def par_text(match: Match, by_seat: Mapping[int, int]) -> str:
    """Return what the `pars` of `match`, `by_seat`, say to its people."""
    if len(by_seat) > 1:
        scores = (
            tr("{name} {points}").format(name=match.setup.names[seat], points=signed(par))
            for seat, par in by_seat.items()
        )
        text = tr("Par, the expert's score with the same cards: {scores}.")
        return text.format(scores=listed(scores))
    ((seat, par),) = by_seat.items()
    return against_par(match.record.scores[seat], par)


def against_par(points: int, par: int) -> str:
    """Return how a person's `points` compare with their `par`."""
    if points > par:
        text = tr("Par is {par}, the expert's score with your cards. You beat it by {gap}.")
    elif 0 < points < par:
        text = tr("Par is {par}: with your cards, the expert scores {gap} more.")
    elif points < par:
        text = tr("Par is {par}, the expert's score with your cards. You were {gap} short.")
    else:
        text = tr("Par is {par}, the expert's score with your cards. You matched it.")
    return text.format(par=signed(par), gap=abs(points - par))
