"""What the networks read: rows of small whole numbers about a position and about each move.

Trained weights depend on every column here. A change needs new weights and a new `weights.FORMAT`.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pokerdesk.big2.key_types import MAX_HAND
from pokerdesk.big2.rules import ALL_CARDS, MAX_SEATS, TWOS, Rules
from pokerdesk.big2.runs import PLAIN_RUNS, RUNS
from pokerdesk.bots.batch.bits import (
    LOWEST_SUIT,
    Bytes,
    Ints,
    by_rank,
    card_bits,
    count,
    places_from_top_card,
    repeated_ranks,
    top_bit,
)
from pokerdesk.bots.batch.plans import Plan
from pokerdesk.bots.batch.simulator import Batch, Choices

POSITION_WIDTH, MOVE_WIDTH, OPEN_HANDS_WIDTH, ONE_HAND_WIDTH = 345, 97, 332, 154

_SIZES = np.eye(6, dtype=np.uint8)
_CARDS = np.arange(MAX_HAND + 1)[:, None]
_COUNT_STEPS = ((_CARDS <= [1, 2, 3, 4, 5, 7, 9, MAX_HAND]) & (_CARDS > 0)).astype(np.uint8)
_PENALTY_CAP = 60


class RivalCards(NamedTuple):
    """A summary of the cards that may be played against a seat, with an entry for each row."""

    cards: Ints
    pairs: Ints
    triples: Ints
    tiers: Ints
    """Five rows of masks: the places with at most 0, 1, 2, 4 and 7 of those cards above them."""
    safe_pairs: Ints
    """The ranks whose pairs they cannot beat."""

    @classmethod
    def of(cls, cards: Ints) -> "RivalCards":
        """Return the summary of each mask of `cards`."""
        pairs, triples, _ = repeated_ranks(cards)
        tiers, lower = [], cards
        for above in range(8):
            top = top_bit(lower)
            if above in (0, 1, 2, 4, 7):
                tiers.append(-np.maximum(top, 1))
            lower = lower ^ top
        return cls(cards, pairs, triples, np.array(tiers), places_from_top_card(pairs << 1))

    def repeat(self, times: Ints) -> "RivalCards":
        """Return this summary with each entry repeated `times`."""
        return RivalCards(*(np.repeat(column, times, axis=-1) for column in self))


class FeatureEncoder:
    """Describes the deals of `batch` as they advance."""

    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self._rules = batch.per_deal(_rule_row).astype(np.uint8)
        # Each hand's plan is kept until that hand changes.
        self._planned = np.zeros_like(batch.hands)
        self._plans = np.zeros((len(Plan._fields), *batch.hands.shape), np.int64)

    def position(self, seat: int, deals: Ints) -> Bytes:
        """Return a row for each of `deals`, from what `seat` may know there and nothing else."""
        order, hand = self._batch.seat_order(seat, deals), self._batch.hands[seat][deals]
        unseen = self._unseen(hand, deals)
        columns = [
            *self._hand_columns(
                deals, hand, self._plan([seat], order[0], deals), RivalCards.of(unseen)
            ),
            card_bits(hand),
            card_bits(unseen),
            by_rank(unseen),
            *_suit_counts(unseen),
            *map(count, repeated_ranks(unseen)),
            count(unseen),
            self._share_in_hands(deals, hand, unseen) * 32,
        ]
        for others in order[1:]:
            columns += self._public_columns(others, deals)
        return _stack_columns([*columns, *self._trick_columns(order, deals)])

    def moves(self, choices: Choices) -> Bytes:
        """Return a row for each move of `choices`: mostly, the hand that it leaves."""
        batch, (deals, lengths, moves) = self._batch, choices
        seat, deal = batch.turn, np.repeat(deals, lengths)
        hand = batch.hands[seat][deals]
        unseen = self._unseen(hand, deals)
        rivals = RivalCards.of(unseen).repeat(lengths)
        mask, size = moves["mask"].copy(), moves["size"].copy()
        left = np.repeat(hand, lengths) ^ mask
        held = count(np.delete(batch.hands[:, deals], seat, axis=0)).astype(np.int64)
        sizes_held = np.repeat(np.bitwise_or.reduce(1 << held) & ~1, lengths)
        like = np.where(size == 2, rivals.pairs << 3, rivals.cards)
        beaters = count(np.where(size == 3, rivals.triples, like) & places_from_top_card(mask)) * (
            size > 0
        )
        unbeaten = (beaters == 0) & (size <= 3) | (sizes_held >> size == 0)
        share = np.repeat(self._share_in_hands(deals, hand, unseen), lengths)
        return _stack_columns(
            [
                *self._hand_columns(deal, left, batch.layouts(seat).plan(deal, left), rivals),
                by_rank(mask),
                *_suit_counts(left),
                _SIZES.take(size, axis=0),
                moves["bomb"],
                moves["level"],
                np.minimum(beaters, 12),
                np.minimum(beaters, 3),
                32 * (1 - share**size) ** beaters * (size > 0),  # about the chance that it stands
                unbeaten & (size > 0),
                sizes_held >> size & 1,
            ]
        )

    def open_hands(self, deals: Ints) -> Bytes:
        """Return a row for each of `deals` with every hand open, in the mover's `seat_order`."""
        batch, columns = self._batch, []
        order, held = batch.seat_order(batch.turn, deals), batch.hands[:, deals].sum(axis=0)
        for seats in order:
            hand, plan = batch.hands[seats, deals], self._plan(range(MAX_SEATS), seats, deals)
            columns += [
                *self._hand_columns(deals, hand, plan, RivalCards.of(held ^ hand)),
                hand != 0,
            ]
        face_down = by_rank(self._unseen(held, deals))
        return _stack_columns([*columns, face_down, *self._trick_columns(order, deals)])

    def one_hand(self, seat: int, deals: Ints) -> Bytes:
        """Return a row for each of `deals` that sets `seat`'s hand beside how it has played."""
        batch = self._batch
        order, hand, gone = (
            batch.seat_order(seat, deals),
            batch.hands[seat][deals],
            batch.played_by[seat][deals],
        )
        pairs, triples, _ = repeated_ranks(hand | gone)
        rivals = RivalCards.of(self._unseen(hand, deals))
        return _stack_columns(
            [
                *self._hand_columns(deals, hand, self._plan([seat], order[0], deals), rivals),
                *self._public_columns(order[0], deals),
                *count(batch.hands[order[1:], deals]),
                count(pairs & ~repeated_ranks(hand)[0] & ~repeated_ranks(gone)[0]),
                count(triples),
                *self._trick_columns(order, deals),
            ]
        )

    def _unseen(self, known: Ints, deals: Ints) -> Ints:
        unseen: Ints = ALL_CARDS ^ known ^ self._batch.played[deals]
        return unseen

    def _share_in_hands(self, deals: Ints, hand: Ints, unseen: Ints) -> np.ndarray:
        """The share of the `unseen` cards that opponents hold; the rest are face down."""
        held = count(self._batch.hands[:, deals].sum(axis=0) ^ hand)
        share: np.ndarray = held / np.maximum(count(unseen), 1).astype(np.float32)
        return share

    def _plan(self, among: Sequence[int], seats: Ints, deals: Ints) -> Plan:
        """The plans for the whole hands of `seats`, one for each of `deals` and all `among`."""
        for seat in among:
            hands, asked = self._batch.hands[seat], deals[seats == seat]
            if len(stale := asked[self._planned[seat][asked] != hands[asked]]):
                self._plans[:, seat, stale] = self._batch.layouts(seat).plan(stale, hands[stale])
                self._planned[seat, stale] = hands[stale]
        return Plan(*self._plans[:, seats, deals])

    def _public_columns(self, seats: Ints, deals: Ints) -> list[np.ndarray]:
        batch = self._batch
        cards = count(batch.hands[seats, deals])
        playing = cards > 0
        return [
            cards,
            _COUNT_STEPS[cards],
            np.minimum(batch.scorer.factors[deals, cards], 5),
            by_rank(batch.played_by[seats, deals] * playing),
            batch.memory[seats, deals] * playing[:, None],
        ]

    def _hand_columns(
        self, deal: Ints, hand: Ints, plan: Plan, rivals: RivalCards
    ) -> list[np.ndarray]:
        pairs, triples, _ = repeated_ranks(plan.rest)
        singles = plan.rest & ~(pairs * 15)
        lowest = singles & -singles
        second = (singles ^ lowest) & -(singles ^ lowest)
        fives = (plan.fives > 0).astype(np.uint8) + (plan.fives & 255 > 0)
        weak_singles = count(singles & ~rivals.tiers[0])
        weak_pairs = count(pairs & ~rivals.safe_pairs)
        return [
            by_rank(hand),
            by_rank(singles),
            by_rank(pairs),
            count(hand),
            np.minimum(self._batch.scorer.penalty(deal, hand), _PENALTY_CAP),
            plan.fewest,
            *(plan.fewest <= most for most in range(4)),
            plan.burden,
            count(singles),
            count(pairs),
            count(triples),
            fives,
            plan.fives >> 8,
            plan.fives & 255,
            *count(hand & rivals.tiers),
            count(repeated_ranks(hand)[0] & rivals.safe_pairs),
            weak_singles,
            weak_pairs,
            weak_singles + weak_pairs + fives <= 1,
            np.minimum(count(rivals.cards & -lowest), 24),
            np.minimum(count(rivals.cards & -second), 24),
            np.minimum(count(rivals.cards & places_from_top_card(hand)), 12),
            hand >> 51,
            (hand & ~TWOS == 0) & (hand != 0),
        ]

    def _trick_columns(self, order: Ints, deals: Ints) -> list[np.ndarray]:
        batch = self._batch
        on, playing = batch.to_beat.take(deals), batch.hands[order[1:], deals] != 0
        return [
            _SIZES.take(on["size"], axis=0),
            on["bomb"],
            on["level"],
            *(batch.holder[deals] == order[1:]) & playing,
            *batch.passed[order[1:], deals] & playing,
            np.count_nonzero(batch.places[:, deals], axis=0),
            self._rules.take(deals, axis=0),
        ]


def _suit_counts(masks: Ints) -> list[np.ndarray]:
    return [count(masks & LOWEST_SUIT << suit) for suit in range(4)]


def _rule_row(rules: Rules) -> list[int]:
    runs, counted = [sorted(run) for run in rules.runs], rules.counts_penalties
    return [
        rules.seats == 2,
        rules.seats == 3,
        rules.hand_size == 17,
        rules.flushes,
        rules.flush_order == "suit",
        rules.triples,
        rules.quads_with_kicker,
        rules.four_card_plays,
        rules.match_type,
        rules.bombs,
        rules.pass_locks,
        rules.must_block,
        rules.last_single == "not-top",
        rules.last_single == "not-two",
        len(runs),
        *(sorted(run) in runs for run in RUNS[len(PLAIN_RUNS) :]),
        rules.scoring == "settle",
        rules.scoring == "penalties",
        rules.scoring == "winner-only",
        rules.scoring == "places",
        counted and rules.twos_double,
        counted and rules.bombs_double,
        counted and rules.finish_doubles,
        *(counted * min(rules.multiplier_for(cards), 5) for cards in (6, 8, 10, 11, 13)),
    ]


def _stack_columns(columns: Sequence[np.ndarray]) -> Bytes:
    widths = [column.shape[1] if column.ndim > 1 else 1 for column in columns]
    rows, at = np.empty((len(columns[0]), sum(widths)), np.uint8), 0
    for column, width in zip(columns, widths, strict=True):
        rows[:, slice(at, at + width) if column.ndim > 1 else at] = column
        at += width
    return rows
