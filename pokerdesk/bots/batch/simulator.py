"""Advances many deals in step, under many rule sets at once.

Seats are relabelled so that seat 0 moves first, and a seat that is locked out makes a forced
pass, so the same seat is to move in every deal.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from pokerdesk.big2.rules import HAND_SIZE, SEATS, Rules
from pokerdesk.bots.batch.bits import Ints, count, starts, top_bit
from pokerdesk.bots.batch.plans import Layouts, Plan
from pokerdesk.bots.batch.table import MOVE, TOP_LEVEL, PlayTable

SIZE_CLASS = np.array([0, 0, 1, 2, 2, 3])
"""Memory tells singles, pairs, three or four cards, and five cards apart."""
DECLINED, LATEST, TALLY, MEMORY = 0, 4, 8, 12
"""Where a seat's memory keeps, by size class: `TOP_LEVEL` less the lowest level that it passed on,
the level that it last played, and how many plays it has made."""


class Group(NamedTuple):
    """Deals under one rule set."""

    rules: Rules
    table: PlayTable
    hands: Ints
    """A row for each seat, a mask for each deal."""


class Choices(NamedTuple):
    """The legal moves of the seat to move, in some of the deals."""

    deals: Ints
    lengths: Ints
    """How many moves each of those deals has."""
    moves: np.ndarray
    """Their `MOVE` records, end to end: the pass first, then plays from the weakest."""

    def real(self) -> "tuple[Choices, Ints]":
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
        self._tables = [group.table for group in groups]
        sizes = np.array([group.hands.shape[1] for group in groups])
        self.rule_set = np.repeat(np.arange(len(groups)), sizes)
        self.size = deals = len(self.rule_set)
        self.hands = np.concatenate([group.hands for group in groups], axis=1).astype(np.int64)
        self.gone = np.zeros_like(self.hands)
        self.turn = 0
        self.live = np.ones(deals, bool)
        self.open_low = np.zeros(deals, bool)
        self.to_beat = np.zeros(deals, MOVE)
        self.holder = np.full(deals, -1)
        self.passed = np.zeros((SEATS, deals), bool)
        self.memory = np.zeros((SEATS, deals, MEMORY), np.uint8)
        self.triples = self.per_deal(lambda rules: rules.triples)
        self._pass_locks = self.per_deal(lambda rules: rules.pass_locks)
        self._must_block = self.per_deal(lambda rules: rules.must_block)
        self._twos_double = self.per_deal(lambda rules: rules.twos_double)
        self.factors = self.per_deal(lambda rules: [*map(rules.factor, range(HAND_SIZE + 1))])
        self._firsts = starts(sizes)
        # A seat's plays are listed when first needed, and only filtered after that.
        self._found: dict[int, tuple[Ints, np.ndarray]] = {}
        self._options: dict[int, tuple[Ints, np.ndarray]] = {}
        self._layouts: dict[int, Layouts] = {}

    def per_deal(self, read: Callable[[Rules], object]) -> np.ndarray:
        """Return what `read` gives for each deal's rules."""
        return np.array([read(rules) for rules in self.rule_sets])[self.rule_set]

    def redealt(self, deals: Ints, hands: Ints) -> "Batch":
        """Return copies of `deals`, which are in order and may repeat, that hold other `hands`."""
        sets = self.rule_set[deals]
        copy = Batch(
            [
                Group(self.rule_sets[each], self._tables[each], hands[:, sets == each])
                for each in np.unique(sets)
            ]
        )
        copy.turn, copy.open_low = self.turn, self.open_low[deals]
        copy.to_beat, copy.holder = self.to_beat.take(deals), self.holder[deals]
        copy.gone, copy.passed = self.gone[:, deals], self.passed[:, deals]
        copy.memory = self.memory.take(deals, axis=1)
        return copy

    def choices(self) -> Choices:
        """Return the legal moves of the seat to move, in every deal that is not over."""
        seat, hand = self.turn, self.hands[self.turn]
        deal, moves = self._options.get(seat) or self._with_passes(seat)
        held = np.flatnonzero((moves["mask"] & ~hand[deal] == 0) & self.live[deal])
        deal, moves = self._options[seat] = deal[held], moves.take(held)
        on, size = self.to_beat.take(deal), moves["size"]
        answers = moves["bomb"] | (moves["family"] == on["family"]) | (on["size"] == 0)
        legal = answers & (moves["strength"] > on["strength"]) & ~self.passed[seat][deal]
        may_pass = self.to_beat["size"] > 0
        if self.open_low.any():
            legal &= ~self.open_low[deal] | (moves["mask"] & 1 == 1)
        blocking = self._must_block & (count(self.hands[(seat + 1) % SEATS]) == 1)
        if (blocking := blocking & self.live).any():
            bound = blocking[deal] & (size == 1)
            legal &= ~bound | (moves["mask"] == top_bit(hand)[deal])
            may_pass[deal[legal & bound]] = False
        rows = np.flatnonzero(legal | (size == 0) & may_pass[deal])
        deals = np.flatnonzero(self.live)
        return Choices(deals, np.bincount(deal[rows], minlength=self.size)[deals], moves.take(rows))

    def advance(self, deals: Ints, moves: np.ndarray) -> None:
        """Make one of `moves` in each of `deals`, which are all those not over, and turn on."""
        seat, memory, plays = self.turn, self.memory[self.turn], moves["size"] > 0
        passing = deals[~plays & ~self.passed[seat][deals]]
        on = self.to_beat.take(passing)
        slot = passing, DECLINED + SIZE_CLASS[on["size"]]
        memory[slot] = np.maximum(memory[slot], TOP_LEVEL - on["level"])
        self.passed[seat, passing] = True

        playing, moves = deals[plays], moves.take(np.flatnonzero(plays))
        memory[playing, LATEST + SIZE_CLASS[moves["size"]]] = moves["level"]
        memory[playing, TALLY + SIZE_CLASS[moves["size"]]] += 1
        self.hands[seat, playing] ^= moves["mask"]
        self.gone[seat, playing] |= moves["mask"]
        self.to_beat.put(playing, moves)
        self.holder[playing] = seat
        self.passed[:, playing[~self._pass_locks[playing]]] = False
        self.open_low[:] = False
        self.live &= self.hands[seat] != 0
        if seat in self._layouts:
            self._layouts[seat].keep_within(self.hands[seat] * self.live)

        self.turn = (seat + 1) % SEATS
        won = np.flatnonzero(self.holder == self.turn)
        self.to_beat.put(won, np.zeros(1, MOVE))
        self.holder[won] = -1
        self.passed[:, won] = False

    def step(self, choose: Chooser) -> None:
        """Take one turn in every deal, asking `choose` only where there is a real choice."""
        choices = self.choices()
        picked = starts(choices.lengths)
        real, rows = choices.real()
        if len(rows):
            picked[choices.lengths > 1] = rows[choose(self, real)]
        self.advance(choices.deals, choices.moves.take(picked))

    def play_out(self, choose: Chooser) -> Ints:
        """Play every deal to its end with `choose` in all seats, and return `scores`."""
        while self.live.any():
            self.step(choose)
        return self.scores()

    def plan(self, seat: int, deal: Ints, hands: Ints) -> Plan:
        """Return the plan for each of `hands`, which is part of `seat`'s hand in `deal`."""
        if seat not in self._layouts:
            self._layouts[seat] = Layouts(self.size, *self._plays(seat))
        return self._layouts[seat].plan(deal, hands, self.triples[deal])

    def payment(self, deal: Ints, hands: Ints) -> Ints:
        """Return what a loser would pay for each of `hands`, under the rules of `deal`."""
        cards = count(hands).astype(np.int64)
        doublings = count(hands >> 48) * self._twos_double[deal]
        paid: Ints = cards * self.factors[deal, cards] << doublings
        return paid

    def scores(self) -> Ints:
        """Return each seat's points in each deal, once they are all over."""
        paid = self.payment(np.arange(self.size), self.hands)
        return np.where(paid > 0, -paid, paid.sum(axis=0))

    def _plays(self, seat: int) -> tuple[Ints, np.ndarray]:
        """Every play that `seat` holds: in which deal, and the play."""
        if seat not in self._found:
            hands = np.split(self.hands[seat], self._firsts[1:])
            found = [table.find(part) for table, part in zip(self._tables, hands, strict=True)]
            deal = np.concatenate([f[0] + at for f, at in zip(found, self._firsts, strict=True)])
            self._found[seat] = deal, np.concatenate([f[1].view("V16") for f in found]).view(MOVE)
        return self._found[seat]

    def _with_passes(self, seat: int) -> tuple[Ints, np.ndarray]:
        deal, plays = self._plays(seat)
        deal = np.concatenate([np.arange(self.size), deal])
        order = np.argsort(deal, kind="stable")
        moves = np.concatenate([np.zeros(self.size, "V16"), plays.view("V16")]).view(MOVE)
        return deal[order], moves.take(order)


def shuffled_hands(rng: np.random.Generator, deals: int) -> Ints:
    """Return four random hands for each of `deals`, the lowest card being with seat 0."""
    cards = rng.permuted(np.tile(1 << np.arange(52), (deals, 1)), axis=1)
    hands = cards.reshape(deals, SEATS, HAND_SIZE).sum(axis=2)
    opener = (hands & 1).argmax(axis=1)
    return np.take_along_axis(hands, (opener[:, None] + np.arange(SEATS)) % SEATS, axis=1).T
