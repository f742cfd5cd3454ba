"""How a deal tends to go after a move: one guessed deal, played out by those at the table."""

from collections.abc import Sequence

import numpy as np

from pokerdesk.big2.board import Move, cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.dealing import StartingPosition
from pokerdesk.big2.match import Player
from pokerdesk.big2.view import View
from pokerdesk.bots.batch.from_view import batch_seat
from pokerdesk.bots.levels import choose
from pokerdesk.bots.search.rollouts import TO_THE_END, Rollouts
from pokerdesk.bots.styles import Habit
from pokerdesk.coach.analysis import habits_at
from pokerdesk.coach.cancellation import stop_if_cancelled

_GUESSES = 64


def compare_lines(
    view: View, better: Move, worse: Move, players: Sequence[Player] = ()
) -> tuple[list[Deal], list[Deal]]:
    """Return how `better` and `worse` go in one guessed deal that shows the difference.

    That is a typical one of the guessed deals where `better` goes out next and `worse` does not
    or, failing those, where it scores more. Each line is the deal before the move and after every
    turn, until it ends or the seat of `view` is out. The hidden hands are guesses.
    """
    habits = habits_at(view, players)
    rollouts = Rollouts(view, _GUESSES, habits, stop_if_cancelled)
    good, bad = rollouts.after([better, worse], TO_THE_END)
    gains = good.points - bad.points
    telling = (
        np.flatnonzero(shows) for shows in (good.wins > bad.wins, gains > 0, np.isfinite(gains))
    )
    guesses = next(found for found in telling if len(found))
    typical = guesses[np.argsort(gains[guesses], kind="stable")[len(guesses) // 2]]
    masks = rollouts.hands[:, typical].tolist()
    hands = (view.rules.cards(masks[batch_seat(view, seat)]) for seat in range(view.rules.seats))
    deal = Deal.at(StartingPosition(tuple(hands), view.board))
    return _played_on(deal, better, habits), _played_on(deal, worse, habits)


def _played_on(deal: Deal, move: Move, habits: Sequence[Habit]) -> list[Deal]:
    seat, line = deal.board.turn, [deal, deal.play(cards_of(move))]
    while not (deal := line[-1]).over and deal.hand(seat):
        level, style = habits[(deal.board.turn - seat) % deal.board.rules.seats]
        line.append(deal.play(cards_of(choose(level, deal.view(), style=style))))
    return line
