"""What the networks read: rows of small whole numbers about a position and about each move.

Trained weights depend on every column here. A change needs new weights and a new `weights.FORMAT`.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pokerdesk.big2.rules import RUNS, SEATS, Rules
from pokerdesk.bots.batch.bits import (
    LOWEST_SUIT,
    Bytes,
    Ints,
    as_bytes,
    by_rank,
    count,
    from_top,
    groups,
    top_bit,
)
from pokerdesk.bots.batch.plans import Plan
from pokerdesk.bots.batch.simulator import Batch, Choices

POSITION_WIDTH, MOVE_WIDTH, EVERYTHING_WIDTH, CONDUCT_WIDTH = 229, 77, 294, 136

_SIZES = np.eye(6, dtype=np.uint8)
_COUNT_STEPS = (np.arange(14)[:, None] <= [1, 2, 3, 4, 5, 7, 9]).astype(np.uint8)
_PAYMENT_CAP = 60


class Threats(NamedTuple):
    """The cards that a seat's opponents hold between them, digested; one entry for each row."""

    cards: Ints
    pairs: Ints
    triples: Ints
    tiers: Ints
    """Five rows of masks: the places with at most 0, 1, 2, 4 and 7 of those cards above them."""
    safe_pairs: Ints
    """The ranks whose pairs they cannot beat."""

    @classmethod
    def of(cls, cards: Ints) -> "Threats":
        """Return the digest of each mask of `cards`."""
        pairs, triples, _ = groups(cards)
        tiers, lower = [], cards
        for above in range(8):
            top = top_bit(lower)
            if above in (0, 1, 2, 4, 7):
                tiers.append(-np.maximum(top, 1))
            lower = lower ^ top
        return cls(cards, pairs, triples, np.array(tiers), from_top(pairs << 1))

    def repeat(self, times: Ints) -> "Threats":
        """Return this digest with each entry repeated `times`."""
        return Threats(*(np.repeat(column, times, axis=-1) for column in self))


class Reader:
    """Describes the deals of `batch` as they advance."""

    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self._rules = batch.per_deal(_rule_row).astype(np.uint8)

    def position(self, seat: int, deals: Ints) -> Bytes:
        """Return a row for each of `deals`, from what `seat` may know there and nothing else."""
        threats = self._threats(seat, deals)
        unseen = threats.cards
        columns = [
            *self._own_hand(seat, deals, threats),
            by_rank(unseen),
            np.unpackbits(as_bytes(unseen >> 44)[:, :1], axis=1),
            *(count(unseen & LOWEST_SUIT << suit) for suit in range(4)),
            *map(count, groups(unseen)),
        ]
        for other in seats_after(seat):
            columns += self._record(other, deals)
        return _rows([*columns, *self._trick(seat, deals)])

    def moves(self, choices: Choices) -> Bytes:
        """Return a row for each move of `choices`: mostly, the hand that it leaves."""
        batch, (deals, lengths, moves) = self._batch, choices
        seat, deal = batch.turn, np.repeat(deals, lengths)
        threats = self._threats(seat, deals).repeat(lengths)
        mask, size = moves["mask"].copy(), moves["size"].copy()
        left = batch.hands[seat][deal] ^ mask
        held = count(batch.hands[:, deals])[seats_after(seat)]
        sizes_held = np.repeat(np.bitwise_or.reduce(1 << held.astype(np.int64)), lengths)
        rivals = np.where(size == 2, threats.pairs << 3, threats.cards)
        rivals = np.where(size == 3, threats.triples, rivals)
        beaters = count(rivals & from_top(mask))
        unbeaten = (beaters == 0) & (size <= 3) | (sizes_held >> size == 0)
        return _rows(
            [
                *self._hand(deal, left, batch.plan(seat, deal, left), threats),
                _SIZES.take(size, axis=0),
                moves["bomb"],
                moves["level"],
                np.minimum(beaters, 12) * (size > 0),
                np.minimum(beaters, 3) * (size > 0),
                unbeaten & (size > 0),
                sizes_held >> size & 1,
            ]
        )

    def everything(self, deals: Ints) -> Bytes:
        """Return a row for each of `deals` with all four hands open, for training's critic."""
        turn, columns = self._batch.turn, []
        for seat in (turn, *seats_after(turn)):
            columns += self._own_hand(seat, deals, self._threats(seat, deals))
        return _rows([*columns, *self._trick(turn, deals)])

    def conduct(self, seat: int, deals: Ints) -> Bytes:
        """Return a row for each of `deals` that sets `seat`'s hand beside how it has played."""
        batch = self._batch
        hand = self._own_hand(seat, deals, self._threats(seat, deals))
        fewest = count(batch.hands[:, deals])[seats_after(seat)].min(axis=0)
        dealt = batch.hands[seat][deals] | batch.gone[seat][deals]
        pairs, triples, _ = groups(dealt)
        split = pairs & ~groups(batch.hands[seat][deals])[0] & ~groups(batch.gone[seat][deals])[0]
        extra = [fewest, count(split), count(triples)]
        return _rows([*hand, *self._record(seat, deals), *extra, *self._trick(seat, deals)])

    def _record(self, seat: int, deals: Ints) -> list[np.ndarray]:
        batch = self._batch
        cards = count(batch.hands[seat][deals])
        return [
            cards,
            _COUNT_STEPS[cards],
            np.minimum(batch.factors[deals, cards], 5),
            by_rank(batch.gone[seat][deals]),
            batch.memory[seat].take(deals, axis=0),
        ]

    def _threats(self, seat: int, deals: Ints) -> Threats:
        hands = self._batch.hands[:, deals]
        return Threats.of(hands.sum(axis=0) - hands[seat])

    def _own_hand(self, seat: int, deals: Ints, threats: Threats) -> list[np.ndarray]:
        hand = self._batch.hands[seat][deals]
        return self._hand(deals, hand, self._batch.plan(seat, deals, hand), threats)

    def _hand(self, deal: Ints, hand: Ints, plan: Plan, threats: Threats) -> list[np.ndarray]:
        pairs, triples, _ = groups(plan.rest)
        singles = plan.rest & ~(pairs * 15)
        lowest = singles & -singles
        second = (singles ^ lowest) & -(singles ^ lowest)
        fives = (plan.fives > 0).astype(np.uint8) + (plan.fives & 255 > 0)
        weak_singles = count(singles & ~threats.tiers[0])
        weak_pairs = count(pairs & ~threats.safe_pairs)
        losers = weak_singles + weak_pairs + fives
        return [
            by_rank(hand),
            by_rank(singles),
            by_rank(pairs),
            count(hand),
            np.minimum(self._batch.payment(deal, hand), _PAYMENT_CAP),
            plan.fewest,
            *(plan.fewest <= most for most in range(4)),
            plan.burden,
            count(singles),
            count(pairs),
            count(triples),
            fives,
            plan.fives >> 8,
            plan.fives & 255,
            *count(hand & threats.tiers),
            count(groups(hand)[0] & threats.safe_pairs),
            weak_singles,
            weak_pairs,
            losers <= 1,
            np.minimum(count(threats.cards & -lowest), 24),
            np.minimum(count(threats.cards & -second), 24),
            np.minimum(count(threats.cards & from_top(hand)), 12),
        ]

    def _trick(self, seat: int, deals: Ints) -> list[np.ndarray]:
        batch = self._batch
        on, holder = batch.to_beat.take(deals), batch.holder[deals]
        return [
            _SIZES.take(on["size"], axis=0),
            on["bomb"],
            on["level"],
            *(holder == other for other in seats_after(seat)),
            *(batch.passed[other][deals] for other in seats_after(seat)),
            self._rules.take(deals, axis=0),
        ]


def seats_after(seat: int) -> list[int]:
    """Return the other three seats, in the order that they follow `seat`."""
    return [(seat + step) % SEATS for step in range(1, SEATS)]


def _rule_row(rules: Rules) -> list[int]:
    runs = [sorted(run) for run in rules.straights]
    return [
        rules.flushes,
        rules.flush_order == "suit",
        rules.triples,
        rules.quads_with_kicker,
        rules.four_card_plays,
        rules.match_type,
        rules.bombs,
        rules.pass_locks,
        rules.must_block,
        rules.twos_double,
        len(runs),
        *(sorted(run) in runs for run in RUNS[8:]),
        *(min(rules.factor(cards), 5) for cards in (6, 8, 10, 13)),
    ]


def _rows(columns: Sequence[np.ndarray]) -> Bytes:
    widths = [column.shape[1] if column.ndim > 1 else 1 for column in columns]
    rows, at = np.empty((len(columns[0]), sum(widths)), np.uint8), 0
    for column, width in zip(columns, widths, strict=True):
        rows[:, slice(at, at + width) if column.ndim > 1 else at] = column
        at += width
    return rows
