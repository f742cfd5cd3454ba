"""Finishes a deal in every way, or in a seeded sample of ways, many at a time."""

from collections.abc import Iterator, Sequence
from math import comb, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pokerdesk.cards.card import DECK, JOKERS, Card, show
from pokerdesk.cards.notation import CardError
from pokerdesk.cards.notation_tokens import quote
from pokerdesk.poker.outcomes import CardRows, Counts, as_array
from pokerdesk.poker.ranges import ANY_HAND, Range
from pokerdesk.poker.reading import Table
from pokerdesk.text import tr

Masks = NDArray[np.int64]
"""Sets of cards, a bit for each."""

_AT_ONCE = 1 << 16
_SEED = 52
_MOST_REDEALS = 500
"""For each deal kept, before ranges are said to overlap too much."""
_BITS = 1 << np.arange(len(DECK) + len(JOKERS), dtype=np.int64)


class Holdings(NamedTuple):
    """Each way to fill one place, with its weight."""

    cards: CardRows
    masks: Masks
    weights: Counts

    @classmethod
    def of(cls, cards: CardRows, weights: Sequence[float] | None = None) -> "Holdings":
        """Return the rows of `cards`, all of weight 1 unless `weights` are given."""
        weighed = np.ones(len(cards)) if weights is None else np.array(weights, np.float64)
        return cls(cards, _BITS[cards].sum(axis=1), weighed)


class FinishedDeals(NamedTuple):
    """Finished deals."""

    places: list[CardRows]
    """Each player's cards, and last the board's."""
    weights: Counts


class Deals:
    """The ways to finish the deal on `table`. Raises `CardError` if a range has no hand left."""

    def __init__(self, table: Table) -> None:
        game, piles = table.game, [*(seat.cards for seat in table.seats), table.board]
        seen = [*(card for pile in piles for card in pile), *table.dead]
        self.deck = as_array([[card for card in game.deck if card not in seen]])[0]
        """The cards that can still come."""
        self.known = [as_array([pile]) for pile in piles]
        self.ranges = {
            place: _holdings(seat.range, [*seen, *game.left_out])
            for place, seat in enumerate(table.seats)
            if seat.range is not None and seat.range != ANY_HAND
        }
        """By the player's place. A hand that is wholly unknown needs none."""
        sizes = [*[game.held] * len(table.seats), game.shared]
        self.missing = {
            place: size - len(pile)
            for place, (size, pile) in enumerate(zip(sizes, piles, strict=True))
            if size > len(pile) and place not in self.ranges
        }
        """How many cards each other place lacks."""

    def most(self, with_board: bool = True) -> int:
        """Return how many ways `every` yields, or more if ranges share cards."""
        count = prod(len(hands.cards) for hands in self.ranges.values())
        left = len(self.deck) - 2 * len(self.ranges)
        for missing in self._missing(with_board).values():
            count, left = count * comb(left, missing), left - missing
        return count

    def every(self, with_board: bool = True) -> Iterator[FinishedDeals]:
        """Yield each way to finish the deal once; if not `with_board`, only the players' hands."""
        options = self.ranges | {
            place: Holdings.of(self.deck[_combinations(len(self.deck), missing)])
            for place, missing in self._missing(with_board).items()
        }
        nothing = np.zeros(1, np.int64)
        for chosen, weights in _disjoint([*options.values()], [], nothing, np.ones(1)):
            rows = zip(options.items(), chosen, strict=True)
            drawn = {place: hands.cards.take(row, axis=0) for (place, hands), row in rows}
            yield FinishedDeals(self._with_known(drawn, len(weights)), weights)

    def sample(self, count: int) -> Iterator[FinishedDeals]:
        """Yield `count` random deals, the same each time. A weight makes a hand less likely."""
        rng = np.random.default_rng(_SEED)
        for start in range(0, count, _AT_ONCE):
            size = min(_AT_ONCE, count - start)
            drawn, used = self._sample_ranges(size, rng)
            for place, missing in self.missing.items():
                drawn[place] = np.stack([self._draw(used, rng) for _ in range(missing)], axis=1)
            yield FinishedDeals(self._with_known(drawn, size), np.ones(size))

    def _missing(self, with_board: bool) -> dict[int, int]:
        board = len(self.known) - 1
        return {place: n for place, n in self.missing.items() if with_board or place != board}

    def _with_known(self, drawn: dict[int, CardRows], count: int) -> list[CardRows]:
        places = [known.repeat(count, axis=0) for known in self.known]
        return [np.hstack([p, drawn[n]]) if n in drawn else p for n, p in enumerate(places)]

    def _sample_ranges(
        self, count: int, rng: np.random.Generator
    ) -> tuple[dict[int, CardRows], Masks]:
        """Return `count` hands from each range, and the cards used. A clash redeals every range."""
        kept, tried = np.zeros((len(self.ranges), 0), np.intp), 0
        while self.ranges and kept.shape[1] < count:
            if tried > _MOST_REDEALS * (kept.shape[1] + 100):
                raise CardError(tr("The ranges share too many cards to be dealt together"))
            rows, used = np.zeros((0, _AT_ONCE), np.intp), np.zeros(_AT_ONCE, np.int64)
            for hands in self.ranges.values():
                chosen = rng.integers(len(hands.cards), size=len(used))
                fits = hands.masks[chosen] & used == 0
                if hands.weights.min() < (most := hands.weights.max()):
                    fits &= rng.random(len(used)) * most < hands.weights[chosen]
                rows, used = np.vstack([rows, chosen])[:, fits], (used | hands.masks[chosen])[fits]
            kept, tried = np.hstack([kept, rows]), tried + _AT_ONCE
        drawn, used = {}, np.zeros(count, np.int64)
        for (place, hands), row in zip(self.ranges.items(), kept[:, :count], strict=True):
            drawn[place], used = hands.cards[row], used | hands.masks[row]
        return drawn, used

    def _draw(self, used: Masks, rng: np.random.Generator) -> NDArray[np.uint8]:
        """Return a card for each deal that is not yet `used` there, and add it to those."""
        first_try = rng.integers(len(self.deck), size=len(used), dtype=np.uint8)
        cards: NDArray[np.uint8] = self.deck.take(first_try)
        again = np.flatnonzero(_BITS.take(cards) & used)
        while len(again):
            cards[again] = others = self.deck.take(rng.integers(len(self.deck), size=len(again)))
            again = again[_BITS.take(others) & used.take(again) != 0]
        used |= _BITS.take(cards)
        return cards


def _holdings(hands: Range, gone: Sequence[Card]) -> Holdings:
    if not hands:
        raise CardError(tr("The range is empty"))
    if not (possible := hands.without(gone)):
        held = {card for cards in hands for card in cards}
        text = tr("The range {range} has no hand left without {cards}")
        blockers = show(card for card in gone if card in held)
        raise CardError(text.format(range=quote(str(hands)), cards=blockers))
    return Holdings.of(as_array([*possible]), [possible.weights[hand] for hand in possible])


def _disjoint(
    options: Sequence[Holdings], chosen: list[NDArray[np.intp]], used: Masks, weights: Counts
) -> Iterator[tuple[list[NDArray[np.intp]], Counts]]:
    """Yield batches of a row from each of `options` that share no card, after those `chosen`."""
    if len(chosen) == len(options):
        yield chosen, weights
        return
    more = options[len(chosen)]
    step = max(1, _AT_ONCE // len(more.masks))
    for start in range(0, len(used), step):
        for first in range(0, len(more.masks), _AT_ONCE):
            free = used[start : start + step, None] & more.masks[first : first + _AT_ONCE] == 0
            if free.any():
                old, new = np.nonzero(free)
                old, new = old + start, new + first
                rows, masks = [*(row[old] for row in chosen), new], used[old] | more.masks[new]
                yield from _disjoint(options, rows, masks, weights[old] * more.weights[new])


def _combinations(count: int, size: int) -> NDArray[np.uint8]:
    """Return a row for each way to choose `size` of the numbers below `count`."""
    rows = np.zeros((1, 0), np.uint8)
    for chosen in range(size):  # sorted by their greatest, so those below a number come first
        below = (rows[: comb(top, chosen)] for top in range(chosen, count))
        rows = np.vstack(
            [np.insert(part, chosen, top, 1) for top, part in enumerate(below, chosen)]
        )
    return rows
