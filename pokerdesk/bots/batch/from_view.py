"""Turns one seat's view into simulator deals, one for each guess at the hidden hands."""

import numpy as np

from pokerdesk.big2.rules import MAX_SEATS
from pokerdesk.big2.view import View
from pokerdesk.bots.batch.bits import Ints
from pokerdesk.bots.batch.play_index import TOP_LEVEL, PlayIndex, move_records, play_level
from pokerdesk.bots.batch.simulator import DECLINED, LATEST, SIZE_CLASS, TALLY, Batch, Group


def batch_seat(view: View, seat: int) -> int:
    """Return what the game's `seat` is called in a batch made from `view`."""
    return (seat - view.seat) % view.rules.seats


def batch_from_view(view: View, hands: Ints, plays: PlayIndex) -> Batch:
    """Return deals that stand as `view` does, with its seat as seat 0, and `hands` as guessed."""
    board, rules = view.board, view.rules
    batch = Batch([Group(rules, plays, hands)])
    batch.turn = batch_seat(view, board.turn)
    batch.must_open_low[:], batch.played[:] = board.must_open_low, board.played
    batch.to_beat[:] = move_records([board.to_beat], rules)
    if board.holder is not None:
        batch.holder[:] = batch_seat(view, board.holder)
    batch.passed[[batch_seat(view, seat) for seat in board.passed]] = True
    for place, seat in enumerate(board.out, 1):
        batch.places[batch_seat(view, seat)] = place
    gone, memory = batch.played_by[:, 0].tolist(), batch.memory[:, 0].tolist()
    size, height = 0, 0
    for seat, play in board.history:
        at = batch_seat(view, seat)
        batch.passed_last[at] = play is None
        if play:
            size, height = SIZE_CLASS[len(play.cards)], play_level(play, rules)
            gone[at] |= play.mask
            memory[at][LATEST + size] = height
            memory[at][TALLY + size] += 1
        else:
            memory[at][DECLINED + size] = max(memory[at][DECLINED + size], TOP_LEVEL - height)
    batch.played_by[:], batch.memory[:] = np.array(gone)[:, None], np.array(memory)[:, None]
    return batch


def placeholder_hands(view: View) -> Ints:
    """Return the hands of one deal that fits `view`, the unseen cards shared out in order."""
    unseen = [1 << place for place in range(52) if view.unseen >> place & 1]
    hands = np.zeros((MAX_SEATS, 1), np.int64)
    hands[0] = view.mask
    for seat in view.rules.seats_after(view.seat):
        hands[batch_seat(view, seat)] = sum(unseen.pop() for _ in range(view.board.counts[seat]))
    return hands


def single_deal_batch(view: View) -> Batch:
    """Return `view` as a batch of one deal, to encode. Its other hands are placeholders."""
    return batch_from_view(
        view, placeholder_hands(view), PlayIndex(move_records(view.plays, view.rules))
    )
