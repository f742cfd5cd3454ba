"""Weighs moves by what the table shows at one moment, with no memory of the earlier turns."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pokerdesk.big2.board import Move
from pokerdesk.big2.rules import MAX_SEATS
from pokerdesk.big2.view import View
from pokerdesk.bots.batch.from_view import batch_seat
from pokerdesk.bots.search.estimate import Estimate
from pokerdesk.bots.search.rollouts import TO_THE_END, Rollouts
from pokerdesk.coach.cancellation import stop_if_cancelled

_GUESSES = 200


def even_rollouts(view: View, guesses: int, seed: int = 0) -> Rollouts:
    """Return rollouts from `view` in which every way for the unseen cards to lie is as likely.

    Nobody in them remembers a turn, so views that look the same get the same.
    """
    board, rng = view.board, np.random.default_rng([view.mask, view.board.played, seed])
    hands = np.zeros((MAX_SEATS, guesses), np.int64)
    hands[0] = view.mask
    for card, seat in view.known_holders.items():
        hands[batch_seat(view, seat)] |= view.rules.mask([card])
    loose = np.flatnonzero((view.unseen & ~int(hands[:, 0].sum())) >> np.arange(52) & 1)
    cards = rng.permuted(np.tile(1 << loose, (guesses, 1)), axis=1)
    for seat in board.opponents(view.seat):
        hand = hands[batch_seat(view, seat)]
        taken, cards = np.hsplit(cards, [board.counts[seat] - int(hand[0]).bit_count()])
        hand |= taken.sum(axis=1)
    bare = replace(board, history=(), leads=(0,), free_lead=not board.must_open_low, odd_card=None)
    rollouts = Rollouts(View(bare, view.seat, view.hand), 1, check=stop_if_cancelled)
    rollouts.guesses, rollouts.hands, rollouts.weights = guesses, hands, np.ones(guesses)
    return rollouts


def cost_on_cards_shown(view: View, moves: Sequence[Move]) -> Estimate:
    """Return how many points the second of two `moves` gives away beside the first, in `view`."""
    better, worse = even_rollouts(view, _GUESSES).after(moves, TO_THE_END)
    return better.difference(better.points, worse.points)
