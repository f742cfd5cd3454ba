"""Guesses the hidden hands: dealt by the outlook's leanings, then sifted for how well they fit.

Leanings place each card alone. They cannot tell that a player who led a single seven kept no
second seven, or that one who passed on a straight holds none; the sieve, a network that reads a
whole hand beside its owner's play, can.
"""

import numpy as np

from pokerdesk.big2.view import View
from pokerdesk.bots.batch.bits import Bytes, Ints, count
from pokerdesk.bots.batch.features import CONDUCT_WIDTH, Reader, seats_after
from pokerdesk.bots.batch.simulator import Batch
from pokerdesk.bots.batch.table import PlayTable, whole_table
from pokerdesk.bots.batch.worlds import own_world, resume
from pokerdesk.bots.weights import Weights
from pokerdesk.coach.outlook import INPUTS, coach_weights, outlook_rows, through

_CANDIDATES = 12
"""How many deals are tried for each that is kept."""
_CHUNK = 2000


def guess_hands(view: View, worlds: int, rng: np.random.Generator) -> Ints:
    """Return `worlds` likely ways to share out the cards that the seat to move has not seen: a
    row of masks an opponent."""
    plays = whole_table(view.rules).plays
    table = PlayTable(plays[plays["mask"] & view.board.played == 0])
    batch = resume(view, own_world(view).hands[1:], table)
    return guess_deals(batch, np.array([0]), worlds, rng)[1:]


def guess_deals(
    batch: Batch, deals: Ints, worlds: int, rng: np.random.Generator, candidates: int = _CANDIDATES
) -> Ints:
    """Return all four hands of each of `deals`, `worlds` times, as the mover guesses them."""
    tries, sieve = worlds * candidates, coach_weights("sieve", CONDUCT_WIDTH)
    hands = share_out(batch, deals, coach_weights("outlook", INPUTS), tries, rng)
    copies = np.repeat(deals, tries)
    parts = (slice(first, first + _CHUNK) for first in range(0, len(copies), _CHUNK))
    fits = [
        through(sieve, sieve_rows(batch.redealt(copies[part], hands[:, part]))).sum(axis=(1, 2))
        for part in parts
    ]
    odds = (np.concatenate(fits) + rng.gumbel(size=len(copies))).reshape(len(deals), tries)
    kept = np.sort(np.argsort(-odds)[:, :worlds]) + tries * np.arange(len(deals))[:, None]
    return hands[:, kept.ravel()]


def share_out(
    batch: Batch, deals: Ints, outlook: Weights, times: int, rng: np.random.Generator
) -> Ints:
    """Return all four hands of each of `deals`, `times` over, with the cards that the seat to move
    has not seen dealt afresh by the leanings of `outlook`."""
    seat, others = batch.turn, seats_after(batch.turn)
    outputs = through(outlook, outlook_rows(Reader(batch), seat, seat, deals))
    leanings = np.exp(outputs[:, 1:].reshape(-1, 13, len(others)).clip(-20, 20))
    deal = np.repeat(np.arange(len(deals)), times)
    hands, rows = batch.hands[:, deals[deal]], np.arange(len(deal))
    room, unseen = count(hands[others]).T.astype(np.int64), hands[others].sum(axis=0)
    shares = np.zeros_like(room)
    anywhere = np.flatnonzero(np.bitwise_or.reduce(unseen) >> np.arange(52) & 1)
    for places in rng.permuted(np.tile(anywhere, (len(deal), 1)), axis=1).T:
        first, second, third = (leanings[deal, places // 4] * room).T
        drawn = rng.random(len(deal)) * (first + second + third)
        holder = (drawn >= first).astype(int) + (drawn >= first + second)
        hidden = unseen >> places & 1
        shares[rows, holder] |= hidden << places
        room[rows, holder] -= hidden
    hands[others] = shares.T
    return hands


def sieve_rows(batch: Batch) -> Bytes:
    """Return the sieve's inputs, indexed [deal, opponent of the seat to move]."""
    reader, deals = Reader(batch), np.arange(batch.size)
    return np.stack([reader.conduct(seat, deals) for seat in seats_after(batch.turn)], axis=1)
