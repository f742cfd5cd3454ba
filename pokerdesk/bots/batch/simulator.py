"""Advances many deals in step, under many rule sets at once: the game's batched twin.

Seats are relabelled so that seat 0 moves first, and the same seat is to move in every deal. A
seat that is locked out makes a forced pass; one that is out, or absent from a small table, has no
cards and is skipped.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from pokerdesk.big2.rules import MAX_SEATS, Rules
from pokerdesk.bots.batch.bits import Ints, count, run_starts, top_bit
from pokerdesk.bots.batch.plans import NETWORK_BURDENS, Burdens, Layouts
from pokerdesk.bots.batch.play_index import MOVE, TOP_LEVEL, PlayIndex
from pokerdesk.bots.batch.scoring import Scorer

SIZE_CLASS = np.array([0, 0, 1, 2, 2, 3])
"""Memory tells singles, pairs, three or four cards, and five cards apart."""
DECLINED, LATEST, TALLY, MEMORY = 0, 4, 8, 12
"""Where a seat's memory keeps, by size class: `TOP_LEVEL` less the lowest level that it passed on,
the level that it last played, and how many plays it has made."""

_SEATS = np.arange(MAX_SEATS)
_ORDERS = np.array(
    [
        [
            [seat, *sorted(np.roll(_SEATS, -seat)[1:], key=lambda s: not holding >> s & 1)]
            for holding in range(1 << MAX_SEATS)
        ]
        for seat in _SEATS
    ]
)


class Group(NamedTuple):
    """Deals under one rule set."""

    rules: Rules
    plays: PlayIndex
    hands: Ints
    """`MAX_SEATS` rows, with a mask for each deal."""


class Choices(NamedTuple):
    """The legal moves of the seat to move, in some of the deals."""

    deals: Ints
    lengths: Ints
    """How many moves each of those deals has."""
    moves: np.ndarray
    """Their `MOVE` records, end to end: the pass first, then plays from the weakest."""

    def with_several_moves(self) -> "tuple[Choices, Ints]":
        """Return the deals with more than one move, and where their moves stand in `moves`."""
        several = self.lengths > 1
        rows = np.flatnonzero(np.repeat(several, self.lengths))
        return Choices(self.deals[several], self.lengths[several], self.moves.take(rows)), rows


Chooser = Callable[["Batch", Choices], Ints]
"""Gives, for each deal of the choices, the index of its chosen move."""


class Batch:
    """The deals of `groups`, with seat 0 about to lead. Arrays are indexed [seat, deal]."""

    def __init__(self, groups: Sequence[Group]) -> None:
        self.rule_sets = [group.rules for group in groups]
        self._indexes = [group.plays for group in groups]
        sizes = np.array([group.hands.shape[1] for group in groups])
        self.rule_set = np.repeat(np.arange(len(groups)), sizes)
        self.size = deals = len(self.rule_set)
        self.hands = np.concatenate([group.hands for group in groups], axis=1).astype(np.int64)
        self.played_by = np.zeros_like(self.hands)
        """The mask of the cards that each seat has played."""
        self.played = np.zeros(deals, np.int64)
        self.places = np.zeros_like(self.hands)
        """From 1 for the seats that are out, and 0 for the others."""
        self.turn = 0
        self.live = np.ones(deals, bool)
        """Which deals are still being played."""
        self.must_open_low = np.zeros(deals, bool)
        self.to_beat = np.zeros(deals, MOVE)
        self.holder = np.full(deals, -1)
        self.passed = np.zeros((MAX_SEATS, deals), bool)
        self.passed_last = np.zeros((MAX_SEATS, deals), bool)
        """Whether each seat's latest turn, in any trick, was a pass."""
        self.memory = np.zeros((MAX_SEATS, deals, MEMORY), np.uint8)
        self.scorer = Scorer(self.per_deal)
        self._triples = self.per_deal(lambda rules: rules.triples)
        self._pass_locks = self.per_deal(lambda rules: rules.pass_locks)
        self._must_block = self.per_deal(lambda rules: rules.must_block)
        self._banned_last = self.per_deal(lambda rules: rules.banned_last)
        self._plays_on = self.per_deal(lambda rules: rules.scoring == "places")
        self._firsts = run_starts(sizes)
        # A seat's plays are listed when first needed, and only filtered after that.
        self._options: dict[int, tuple[Ints, np.ndarray]] = {}
        self._layouts: dict[int, Layouts] = {}

    def per_deal(self, read: Callable[[Rules], object]) -> np.ndarray:
        """Return what `read` gives for each deal's rules."""
        return np.array([read(rules) for rules in self.rule_sets])[self.rule_set]

    def seat_order(self, seat: int, deals: Ints) -> Ints:
        """Return `MAX_SEATS` rows of seats for `deals`: `seat`, its opponents who are still in as
        they follow it, and last the seats with no cards."""
        holding = (1 << _SEATS) @ (self.hands[:, deals] != 0)
        order: Ints = _ORDERS[seat, holding].T
        return order

    def redealt(self, deals: Ints, hands: Ints) -> "Batch":
        """Return copies of `deals`, which are in order and may repeat, that hold other `hands`."""
        sets = self.rule_set[deals]
        copy = Batch(
            [
                Group(self.rule_sets[each], self._indexes[each], hands[:, sets == each])
                for each in np.unique(sets)
            ]
        )
        copy.turn, copy.must_open_low, copy.played = (
            self.turn,
            self.must_open_low[deals],
            self.played[deals],
        )
        copy.to_beat, copy.holder = self.to_beat.take(deals), self.holder[deals]
        copy.played_by, copy.passed = self.played_by[:, deals], self.passed[:, deals]
        copy.places, copy.memory = self.places[:, deals], self.memory.take(deals, axis=1)
        return copy

    def choices(self) -> Choices:
        """Return the legal moves of the seat to move, in every deal where it is still playing."""
        seat, hand = self.turn, self.hands[self.turn]
        moving = self.live & (hand != 0)
        deal, moves = self._held(seat)
        on, size, mask = self.to_beat.take(deal), moves["size"], moves["mask"]
        answers = moves["bomb"] | (moves["family"] == on["family"]) | (on["size"] == 0)
        legal = answers & (moves["strength"] > on["strength"]) & ~self.passed[seat][deal]
        may_pass = self.to_beat["size"] > 0
        if self.must_open_low.any():
            legal &= ~self.must_open_low[deal] | (mask & (hand & -hand)[deal] != 0)
        if (banned := hand & self._banned_last).any():
            left = hand[deal] ^ mask
            legal &= (left & banned[deal] == 0) | (count(left) > 1)
        if len(bound := np.flatnonzero(self._must_block & moving)):
            blocking = np.zeros(self.size, bool)
            blocking[bound] = count(self.hands[self.seat_order(seat, bound)[1], bound]) == 1
            singles = blocking[deal] & (size == 1)
            legal &= ~singles | (mask == top_bit(hand)[deal])
            may_pass[deal[legal & singles]] = False
        rows = np.flatnonzero((legal | (size == 0) & may_pass[deal]) & moving[deal])
        deals = np.flatnonzero(moving)
        return Choices(deals, np.bincount(deal[rows], minlength=self.size)[deals], moves.take(rows))

    def advance(self, deals: Ints, moves: np.ndarray) -> None:
        """Make one of `moves` in each of `deals`, those of `choices`, and turn to the next seat."""
        seat, memory, plays = self.turn, self.memory[self.turn], moves["size"] > 0
        passing = deals[~plays & ~self.passed[seat][deals]]
        on = self.to_beat.take(passing)
        slot = passing, DECLINED + SIZE_CLASS[on["size"]]
        memory[slot] = np.maximum(memory[slot], TOP_LEVEL - on["level"])
        self.passed[seat, passing] = True
        self.passed_last[seat, deals] = ~plays

        playing, moves = deals[plays], moves.take(np.flatnonzero(plays))
        memory[playing, LATEST + SIZE_CLASS[moves["size"]]] = moves["level"]
        memory[playing, TALLY + SIZE_CLASS[moves["size"]]] += 1
        self.hands[seat, playing] ^= moves["mask"]
        self.played_by[seat, playing] |= moves["mask"]
        self.played[playing] |= moves["mask"]
        self.to_beat.put(playing, moves)
        self.holder[playing] = seat
        self.passed[:, playing[~self._pass_locks[playing]]] = False
        self.must_open_low[:] = False
        out = playing[self.hands[seat, playing] == 0]
        self.places[seat, out] = self.places[:, out].max(axis=0, initial=0) + 1
        self.live[out] = self._plays_on[out] & (np.count_nonzero(self.hands[:, out], axis=0) > 1)
        self._layouts.pop(seat, None)
        if seat in self._options:
            deal, held = self._options[seat]
            kept = np.flatnonzero((held["mask"] & ~self.hands[seat][deal] == 0) & self.live[deal])
            self._options[seat] = deal[kept], held.take(kept)

        self.turn = (seat + 1) % MAX_SEATS
        won = np.flatnonzero((self.holder == self.turn) & self.live)
        self.to_beat.put(won, np.zeros(1, MOVE))
        self.holder[won] = -1
        self.passed[:, won] = False

    def step(self, choose: Chooser) -> None:
        """Take one turn in every deal, asking `choose` only where there are several moves."""
        choices = self.choices()
        picked = run_starts(choices.lengths)
        open_choices, rows = choices.with_several_moves()
        if len(rows):
            picked[choices.lengths > 1] = rows[choose(self, open_choices)]
        self.advance(choices.deals, choices.moves.take(picked))

    def play_out(self, choose: Chooser) -> Ints:
        """Play every deal to its end with `choose` in all seats, and return `scores`."""
        while self.live.any():
            self.step(choose)
        return self.scores()

    def scores(self) -> Ints:
        """Return each seat's points in each deal; they mean nothing in one that is not over."""
        return self.scorer.points(self.hands, self.places, self.to_beat)

    def layouts(self, seat: int, burdens: Burdens = NETWORK_BURDENS) -> Layouts:
        """Return the ways to lay out the hands that `seat` holds now, under `burdens`."""
        if seat not in self._layouts or self._layouts[seat].burdens is not burdens:
            self._layouts[seat] = Layouts(
                self._triples, self.hands[seat], *self._held(seat), burdens
            )
        return self._layouts[seat]

    def _held(self, seat: int) -> tuple[Ints, np.ndarray]:
        """A pass and every play that `seat` holds, in each live deal: the deal, and the move."""
        if seat not in self._options:
            hands = np.split(self.hands[seat], self._firsts[1:])
            found = [index.find(part) for index, part in zip(self._indexes, hands, strict=True)]
            deals = [deal + first for (deal, _), first in zip(found, self._firsts, strict=True)]
            deal = np.concatenate([np.arange(self.size), *deals])
            moves = [np.zeros(self.size, "V16"), *(plays.view("V16") for _, plays in found)]
            order = np.argsort(deal, kind="stable")
            self._options[seat] = deal[order], np.concatenate(moves).view(MOVE).take(order)
        return self._options[seat]


def shuffled_hands(rules: Rules, rng: np.random.Generator, leaders: Ints) -> Ints:
    """Return random hands for a `Group`, a deal for each of `leaders`, with the opener as seat 0.

    A leader is how many seats after the holder of the lowest card the opener sits.
    """
    seats, size = rules.seats, rules.hand_size
    cards = rng.permuted(np.tile(1 << np.arange(52), (len(leaders), 1)), axis=1)
    dealt = cards[:, : seats * size].reshape(-1, seats, size).sum(axis=2)
    opener = (dealt & -dealt).argmin(axis=1) + leaders
    hands = np.zeros((MAX_SEATS, len(leaders)), np.int64)
    hands[:seats] = np.take_along_axis(dealt, (opener[:, None] + _SEATS[:seats]) % seats, 1).T
    hands[0] |= cards[:, -1] * rules.has_odd_card
    return hands
