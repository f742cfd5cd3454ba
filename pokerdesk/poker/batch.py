"""Strengths of many hands at once, with NumPy."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pokerdesk.cards.card import DECK
from pokerdesk.cards.notation import CardError
from pokerdesk.poker.hand import SIZES
from pokerdesk.poker.lookup import Integers, Lookup, Strengths, lookup_for
from pokerdesk.poker.rankings import HIGH, THREE_CARD, THREE_CARD_ACE_LOW
from pokerdesk.text import tr

_CHUNK = 65536  # hands at a time, so that the working arrays stay in the processor's cache
_MOST_THREADS = 4
_SUIT_BITS = 16  # below the sum of rank keys, four bits count the cards of each suit


def strengths(hands: ArrayLike, *, ace_low: bool = False) -> NDArray[np.int32]:
    """Return an integer for each row of `hands`: higher for better, and equal for ties.

    `hands` is an (n, 3|5|6|7) integer array, a card being 4 * (rank - 2) + suit, with the suits
    c, d, h, s as 0 to 3. Five, six and seven cards share one scale. `ace_low` makes A-2-3 a
    three-card straight. A card that is repeated or out of range raises a `ValueError`. A large
    array is shared among up to four threads.
    """
    array = np.asarray(hands)
    if array.ndim != 2 or array.shape[1] not in SIZES:
        text = tr("Hands must be an array of shape (n, 3|5|6|7), not {shape}")
        raise CardError(text.format(shape=array.shape))
    if array.dtype.kind not in "iu":
        raise CardError(tr("Cards must be integers, not {kind}").format(kind=array.dtype))
    three_cards = THREE_CARD_ACE_LOW if ace_low else THREE_CARD
    lookup = lookup_for(array.shape[1], three_cards if array.shape[1] == 3 else HIGH)
    result = np.empty(len(array), np.int32)
    starts = range(0, len(array), _CHUNK)
    threads = min(os.cpu_count() or 1, len(starts) // 2, _MOST_THREADS)
    if threads < 2:
        _fill(result, array, lookup, starts)
        return result
    with ThreadPoolExecutor(threads) as pool:  # NumPy works without Python's lock
        share = -(-len(starts) // threads)
        spans = (starts[first : first + share] for first in range(0, len(starts), share))
        list(pool.map(partial(_fill, result, array, lookup), spans))
    return result


def _fill(result: NDArray[np.int32], hands: NDArray[Any], lookup: Lookup, starts: range) -> None:
    """Check the chunks of `hands` at `starts`, and put their strengths in `result`."""
    scratch = np.empty((2, min(len(hands), _CHUNK), 2), np.int64)  # new memory costs page faults
    for start in starts:
        rows = hands[start : start + _CHUNK]
        unsigned = rows.view(rows.dtype.str.replace("i", "u"))  # a negative card becomes huge
        if unsigned.max() >= len(DECK):
            raise _row_error(rows, start)
        totals = _add_up(rows.astype(np.uint8, order="C"), lookup, scratch[:, : len(rows)])
        # A repeated card's bit carries, which leaves fewer bits than cards.
        if np.bitwise_count(totals[:, 1].view(np.uint64)).min() < rows.shape[1]:
            raise _row_error(rows, start)
        result[start : start + _CHUNK] = _look_up(totals, lookup)


def look_up_rows(cards: NDArray[np.uint8], lookup: Lookup) -> Strengths:
    """Return the strength in `lookup` of each row of `cards`, which are not checked."""
    return _look_up(_add_up(cards, lookup, np.empty((2, len(cards), 2), np.int64)), lookup)


def _add_up(cards: NDArray[np.uint8], lookup: Lookup, scratch: Integers) -> Integers:
    """Return each hand's sum of `_terms`, fetching them for two cards at a time."""
    singles, pairs = _terms(lookup)
    size = cards.shape[1]
    columns = (cards[:, place : place + 2].view("<u2")[:, 0] for place in range(0, size - 1, 2))
    # The cards are in range, so "clip" only spares NumPy its own slower check.
    totals: Integers = pairs.take(next(columns), axis=0, out=scratch[0], mode="clip")
    for column in columns:
        totals += pairs.take(column, axis=0, out=scratch[1], mode="clip")
    if size % 2:
        totals += singles.take(cards[:, -1], axis=0, out=scratch[1], mode="clip")
    return totals


def _look_up(totals: Integers, lookup: Lookup) -> Strengths:
    sums = totals[:, 0]
    found = lookup.plain.take(sums >> _SUIT_BITS, mode="clip")
    # Each suit's counter is raised so that a flush sets its top bit.
    flush = (sums.astype(np.uint16) + 0x1111 * (8 - lookup.flush_size)) & 0x8888
    rows = np.flatnonzero(flush != 0)
    shifts = 4 * np.bitwise_count(flush[rows] - 1) - 12  # bit 3, 7, 11, 15 to 0, 16, 32, 48
    found[rows] = lookup.suited.take(totals[rows, 1] >> shifts & 0x1FFF)
    return found


@cache
def _terms(lookup: Lookup) -> tuple[Integers, Integers]:
    """Return the two numbers that a card adds to its hand, by card and by two cards' bytes.

    The first is its rank's key, above a counter for each suit. The second is its own bit, among
    16 for each suit.
    """
    rank, suit = np.divmod(np.arange(len(DECK), dtype=np.int64), 4)
    singles = np.stack([lookup.keys[rank] << _SUIT_BITS | 1 << 4 * suit, 1 << 16 * suit + rank], 1)
    pairs = np.zeros((len(DECK), 256, 2), np.int64)
    pairs[:, : len(DECK)] = singles[:, None] + singles
    return singles, pairs.reshape(-1, 2)


def _row_error(rows: NDArray[Any], start: int) -> CardError:
    """Return the error for the first bad hand in `rows`, whose first row is number `start`."""
    outside = (rows < 0) | (rows >= len(DECK))
    ordered = np.sort(rows, axis=1)
    repeated = ordered[:, 1:] == ordered[:, :-1]
    row = (outside.any(axis=1) | repeated.any(axis=1)).argmax()
    if outside[row].any():
        text = tr("Row {row}: card {card} is out of range; cards are 0 to 51")
        return CardError(text.format(row=start + row, card=rows[row, outside[row].argmax()]))
    text = tr("Row {row}: repeated card: {card} appears twice")
    return CardError(text.format(row=start + row, card=DECK[ordered[row, repeated[row].argmax()]]))
