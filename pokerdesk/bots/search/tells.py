"""Guesses the hidden hands from what each seat's moves give away, for any kind of player.

A tell is something that a hand held as it made a move, such as a lower answer or a pair. Each habit
has a weight for each tell in each situation: a beginner who passes on a single has none higher,
and an expert often does. Cards are swapped between the hands by the Metropolis rule, so that deals
turn up as often as those weights make them likely.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from pokerdesk.assets import resource
from pokerdesk.big2.board import Board
from pokerdesk.big2.plays import Kind
from pokerdesk.big2.rules import ALL_CARDS, MAX_SEATS, TWOS
from pokerdesk.big2.view import View
from pokerdesk.bots import styles
from pokerdesk.bots.batch.bits import LOWEST_SUIT, Floats, Ints, count, repeated_ranks, top_bit
from pokerdesk.bots.batch.from_view import batch_seat
from pokerdesk.bots.styles import Habit
from pokerdesk.bots.weights import Weights, load_weights

SITUATIONS, TELLS = 24, 20
"""A situation is a lead, an answer or a pass; of one, two, three or more cards; early or late."""
FITTED = {
    "beginner": Habit("beginner"),
    "beginner-leads-pairs": Habit("beginner", styles.LEADS_PAIRS),
    "casual": Habit("casual"),
    "casual-never-passes": Habit("casual", styles.NEVER_PASSES),
    "casual-saves-twos": Habit("casual", styles.SAVES_TWOS),
    "strong": Habit("strong"),
    "strong-leads-fives": Habit("strong", styles.LEADS_FIVES),
    "strong-leads-singles": Habit("strong", styles.LEADS_SINGLES),
    "expert": Habit("expert"),
}
"""The habits that have weights, by their name in the file. Others take their level's."""

_ACES, _SUITS = TWOS >> 4, LOWEST_SUIT << np.arange(4).reshape(4, 1, 1)
_COURT_CARDS, _LOW_CARDS = 0xFFF << 32, 0xFFFF
"""The jacks, queens and kings; and the four lowest ranks."""
_BELOW_FULL_HOUSE = Kind.STRAIGHT, Kind.FLUSH
_SWAPS = 180
"""How many swaps are tried in each deal."""


class Turns(NamedTuple):
    """The turns of a deal so far, as columns."""

    seat: Ints
    situation: Ints
    later: Ints
    """The cards that the seat has played since."""
    skipped: Ints
    """The cards that would have made a lower move of that size or, for a pass, any."""
    ranks: Ints
    """All the cards of the ranks that were played."""

    @classmethod
    def of(cls, board: Board) -> "Turns":
        """Return the turns of `board`."""
        rows, gone, on = [], [0] * MAX_SEATS, None
        place, counts = board.rules.place, [*board.counts]
        for seat, play in board.history:
            gone[seat] |= play.mask if play else 0
            counts[seat] += len(play.cards) if play else 0
        for number, (seat, play) in enumerate(board.history):
            on = None if number in board.leads else on
            if not (deciding := play or on):  # a remembered position may begin inside a trick
                continue
            mask = play.mask if play else 0
            # Any full house beats a straight or a flush, whatever its rank.
            above = -2 << place[on.key] if on and on.kind not in _BELOW_FULL_HOUSE else -1
            below = ((1 << place[play.key] if on else mask & -mask) - 1) if play else ALL_CARDS
            action = 2 if not play else 1 if on else 0
            late = min(filter(None, counts)) <= styles.LATE
            situation = 12 * late + 4 * action + min(len(deciding.cards), 4) - 1
            gone[seat] ^= mask
            counts[seat] -= mask.bit_count()
            ranks = ((mask | mask >> 1 | mask >> 2 | mask >> 3) & LOWEST_SUIT) * 15
            rows.append((seat, situation, gone[seat], above & below, ranks))
            on = deciding
        return cls(*np.array(rows, np.int64).reshape(-1, 5).T)

    def by(self, seat: int) -> "Turns":
        """Return the turns that `seat` took."""
        return Turns(*(column[self.seat == seat] for column in self))

    def tells(self, hands: Ints) -> Floats:
        """Return the tells that `hands`, as held now, had at each turn: [turn, tell, hand].

        Most are 0 or 1. The rest count cards, so that the guesses are as strong as real hands.
        """
        kept, skipped = hands | self.later[:, None], self.skipped[:, None]
        pairs, triples, _ = repeated_ranks(kept)
        lower = kept & skipped
        in_pairs, in_triples = lower & pairs * 15, lower & triples * 15
        two_pairs = count(pairs) > 1
        loose = (lower ^ in_pairs) & ~(_ACES | TWOS)
        ranks = (kept | kept >> 1 | kept >> 2 | kept >> 3) & LOWEST_SUIT
        runs = ranks & ranks >> 4
        suited = count(kept & _SUITS).max(axis=0) >= 5
        held = (
            lower,
            loose,
            loose & loose - 1,
            in_pairs,
            in_triples,
            lower & _ACES,
            lower & TWOS,
            in_triples * two_pairs,
            kept & self.ranks[:, None],
            pairs,
            triples * two_pairs,
            runs & runs >> 8 & ranks >> 16,
            suited,
            kept & -2 * top_bit(self.ranks)[:, None],
        )
        counted = lower, pairs, kept & TWOS, kept & _ACES, kept & _COURT_CARDS, kept & _LOW_CARDS
        tells = np.array([*(each.astype(bool) for each in held), *map(count, counted)], np.uint8)
        return tells.swapaxes(0, 1).astype(np.float32, order="C")


@cache
def shipped_tells() -> Weights:
    """Return the shipped weights of the tells, or raise `WeightsError`."""
    return load_weights(resource("weights/tells.npz"), dict.fromkeys(FITTED, SITUATIONS))


def guess_by_tells(
    view: View, habits: Sequence[Habit], guesses: int, rng: np.random.Generator
) -> Ints:
    """Return everyone's hands, [seat, guess], in likely deals that fit `view`.

    Seats, those of `habits` too, are counted from that of `view`.
    """
    known, turns = np.zeros((MAX_SEATS + 1, 1), np.int64), Turns.of(view.board)
    known[0] = view.mask
    for card, seat in view.known_holders.items():
        known[batch_seat(view, seat)] |= view.rules.mask([card])
    loose = np.flatnonzero((view.unseen & ~known.sum()) >> np.arange(52) & 1)
    cards = rng.permuted(np.tile(1 << loose, (guesses, 1)), axis=1).T.copy()
    piles = np.full(len(loose), MAX_SEATS)
    """Whose each row of `cards` is; the last pile lies face down."""
    readers, dealt = {}, 0
    for seat in view.board.opponents(view.seat):
        at, own = batch_seat(view, seat), turns.by(seat)
        room = view.board.counts[seat] - int(known[at, 0]).bit_count()
        piles[dealt : dealt + room], dealt = at, dealt + room
        readers[at] = own, _weights(habits[at])[own.situation].ravel()
    hands = known + np.array([cards[piles == pile].sum(axis=0) for pile in range(len(known))])

    def fit(pile: int, held: Ints) -> Floats:
        if pile not in readers:
            return np.zeros(guesses)
        own, weights = readers[pile]
        return weights @ own.tells(held).reshape(-1, guesses)

    rows = {int(pile): np.flatnonzero(piles == pile) for pile in np.unique(piles)}
    fits, deals = {pile: fit(pile, hands[pile]) for pile in rows}, np.arange(guesses)
    for _ in range(_SWAPS if len(rows) > 1 and len(turns.seat) else 0):
        a, b = rng.permutation([*rows])[:2].tolist()
        i, j = (rows[pile][rng.integers(len(rows[pile]), size=guesses)] for pile in (a, b))
        swap = cards[i, deals] ^ cards[j, deals]
        new_a, new_b = fit(a, hands[a] ^ swap), fit(b, hands[b] ^ swap)
        taken = new_a + new_b + rng.exponential(size=guesses) > fits[a] + fits[b]
        fits[a], fits[b] = np.where(taken, new_a, fits[a]), np.where(taken, new_b, fits[b])
        swap *= taken
        hands[[a, b]] ^= swap
        cards[i, deals] ^= swap
        cards[j, deals] ^= swap
    guessed: Ints = hands[:MAX_SEATS]
    return guessed


def _weights(habit: Habit) -> Floats:
    """The weights of `habit`, [situation, tell]. A random player gives nothing away."""
    name = next((name for name, each in FITTED.items() if each == habit), habit.level)
    return shipped_tells().get(f"{name}.weight", np.zeros((SITUATIONS, TELLS), np.float32))
