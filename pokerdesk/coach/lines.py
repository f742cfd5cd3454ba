"""How a deal tends to go after a move: one guessed deal, played out by experts."""

import numpy as np

from pokerdesk.big2.board import Move, cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.dealing import StartingPosition
from pokerdesk.big2.view import View
from pokerdesk.bots.batch.from_view import batch_seat
from pokerdesk.bots.levels import choose
from pokerdesk.coach.rollouts import Rollouts

_GUESSES = 64
_TO_THE_END = 60
"""More laps of the table than any deal takes."""


def compare_lines(view: View, better: Move, worse: Move) -> tuple[list[Deal], list[Deal]]:
    """Return how `better` and `worse` go in one guessed deal that shows the difference.

    That is a typical one of the guessed deals where `better` goes out next and `worse` does not
    or, failing those, where it scores more. Each line is the deal before the move and after every
    turn, until it ends or the seat of `view` is out. The hidden hands are guesses.
    """
    rollouts = Rollouts(view, _GUESSES)
    points, wins, *_ = rollouts.after([better, worse], _TO_THE_END)
    gains = points[0] - points[1]
    telling = (
        np.flatnonzero(shows) for shows in (wins[0] > wins[1], gains > 0, np.isfinite(gains))
    )
    guesses = next(found for found in telling if len(found))
    typical = guesses[np.argsort(gains[guesses], kind="stable")[len(guesses) // 2]]
    masks = rollouts.hands[:, typical].tolist()
    hands = (view.rules.cards(masks[batch_seat(view, seat)]) for seat in range(view.rules.seats))
    deal = Deal.at(StartingPosition(tuple(hands), view.board))
    return _played_on(deal, better), _played_on(deal, worse)


def _played_on(deal: Deal, move: Move) -> list[Deal]:
    seat, line = deal.board.turn, [deal, deal.play(cards_of(move))]
    while not (deal := line[-1]).over and deal.hand(seat):
        line.append(deal.play(cards_of(choose("expert", deal.view()))))
    return line
