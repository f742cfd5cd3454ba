"""Guesses the hidden hands of experts, by importance sampling.

The proposal network says where each rank is likely to lie, and the unseen cards are dealt by that,
one at a time. It cannot tell that a player who led a single seven kept no second seven, or that
one who passed on a straight holds none. The belief network reads a whole hand beside its owner's
play, and picks the deals that fit.
"""

import numpy as np

from pokerdesk.big2.rules import ALL_CARDS, MAX_SEATS
from pokerdesk.big2.view import View
from pokerdesk.bots.batch.bits import Bytes, Floats, Ints, count
from pokerdesk.bots.batch.features import ONE_HAND_WIDTH, FeatureEncoder
from pokerdesk.bots.batch.from_view import batch_from_view, batch_seat, placeholder_hands
from pokerdesk.bots.batch.play_index import PlayIndex
from pokerdesk.bots.batch.simulator import Batch
from pokerdesk.bots.search.networks import forward, shipped_network
from pokerdesk.bots.weights import Weights

_PROPOSED_PER_KEPT = 8
"""How many deals are proposed for each that is kept."""
_MOST_WEIGHT = 12
"""No deal counts for more than so many others, lest a few decide everything."""


def guess_hands(
    view: View, plays: PlayIndex, guesses: int, rng: np.random.Generator
) -> tuple[Ints, Floats]:
    """Return everyone's hands, [seat, guess], in likely deals that fit `view`, and their weights.

    The seat of `view` is 0. `plays` must hold every play of the cards that are not yet played.
    """
    batch, known = (
        batch_from_view(view, placeholder_hands(view), plays),
        np.zeros(MAX_SEATS, np.int64),
    )
    for card, seat in view.known_holders.items():
        known[batch_seat(view, seat)] |= view.rules.mask([card])
    deals = np.zeros(guesses * _PROPOSED_PER_KEPT, int)
    hands = propose_hands(batch, 0, deals, shipped_network("proposal"), rng, known)
    rows, holding = belief_rows(batch.redealt(deals, hands), 0)
    fits = forward(shipped_network("belief"), rows.reshape(-1, ONE_HAND_WIDTH)).reshape(
        holding.shape
    )
    # Priority sampling: a deal likely enough to be kept for certain counts for more than the rest.
    # With equal weights the opponents' hands would be too poor, and every chance too high.
    log_odds = (fits * holding).sum(axis=1)
    priority = log_odds + rng.exponential(size=len(deals))
    order = np.argsort(-priority)
    kept, threshold = np.sort(order[:guesses]), priority[order[guesses]]
    return hands[:, kept], np.exp((log_odds[kept] - threshold).clip(0, np.log(_MOST_WEIGHT)))


def hidden_piles(batch: Batch, seat: int, deals: Ints) -> Ints:
    """Return the cards that `seat` cannot see in `deals`: a row for each other seat, as
    `Batch.seat_order` lists them, and last the cards that lie face down."""
    face_down = ALL_CARDS ^ batch.played[deals] ^ batch.hands[:, deals].sum(axis=0)
    return np.vstack([batch.hands[batch.seat_order(seat, deals)[1:], deals], face_down])


def propose_hands(
    batch: Batch,
    seat: int,
    deals: Ints,
    proposal: Weights,
    rng: np.random.Generator,
    known: Ints | None = None,
) -> Ints:
    """Return the hands of each of `deals`, with what `seat` cannot see dealt afresh.

    `known` has, for each seat, the mask of any cards that must go to it.
    """
    different, which = np.unique(deals, return_inverse=True)
    outputs = forward(proposal, FeatureEncoder(batch).position(seat, different))
    leanings = np.exp(outputs.reshape(-1, 13, MAX_SEATS).clip(-20, 20))
    others, piles = batch.seat_order(seat, deals)[1:], hidden_piles(batch, seat, deals)
    shares, rows = np.zeros_like(piles), np.arange(len(deals))
    if known is not None:
        shares[:-1] = known[others]
    room = (count(piles) - count(shares)).T.astype(np.int64)
    loose = piles.sum(axis=0) ^ shares.sum(axis=0)
    anywhere = np.flatnonzero(np.bitwise_or.reduce(loose) >> np.arange(52) & 1)
    for places in rng.permuted(np.tile(anywhere, (len(deals), 1)), axis=1).T:
        bounds = np.cumsum(leanings[which, places // 4] * room, axis=1)
        pile = (bounds > rng.random((len(deals), 1)) * bounds[:, -1:]).argmax(axis=1)
        hidden = loose >> places & 1
        shares[pile, rows] |= hidden << places
        room[rows, pile] -= hidden
    hands = batch.hands[:, deals]
    hands[others, rows] = shares[:-1]
    return hands


def belief_rows(batch: Batch, seat: int) -> tuple[Bytes, np.ndarray]:
    """Return the belief network's inputs, [deal, other seat than `seat`], and which hold cards."""
    encoder, others = FeatureEncoder(batch), [s for s in range(MAX_SEATS) if s != seat]
    holding = batch.hands[others].T != 0
    rows = np.zeros((*holding.shape, ONE_HAND_WIDTH), np.uint8)
    for column, other in enumerate(others):
        if len(deals := np.flatnonzero(holding[:, column])):
            rows[deals, column] = encoder.one_hand(other, deals)
    return rows, holding
