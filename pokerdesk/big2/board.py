"""What everyone at the table knows about a deal, and how a turn changes it."""

from dataclasses import dataclass
from typing import NamedTuple

from pokerdesk.big2.plays import Play
from pokerdesk.big2.rules import HAND_SIZE, SEATS, Rules
from pokerdesk.cards import Card

Move = Play | None
"""A play, or None for a pass."""


def cards_of(move: Move) -> tuple[Card, ...]:
    """Return the cards that `move` puts down: none for a pass."""
    return move.cards if move else ()


class Turn(NamedTuple):
    """One seat's move."""

    seat: int
    play: Move


@dataclass(frozen=True, slots=True)
class Board:
    """The public state of a deal. It trusts its moves: `View` judges them."""

    rules: Rules
    turn: int
    """The seat to move; once the deal is over, the winner."""
    free_lead: bool = False
    """Whether the deal's first play need not hold the lowest card."""
    history: tuple[Turn, ...] = ()
    counts: tuple[int, ...] = (HAND_SIZE,) * SEATS
    played: int = 0
    """The mask of all cards played."""
    to_beat: Play | None = None
    """None when the seat to move leads."""
    holder: int | None = None
    """Who played `to_beat`."""
    passed: frozenset[int] = frozenset()
    """Who has passed since that play or, where passing locks, in this trick."""
    leads: tuple[int, ...] = (0,)
    """Where in `history` each trick begins."""

    @property
    def winner(self) -> int | None:
        """The seat that is out of cards, if any."""
        return self.turn if self.counts[self.turn] == 0 else None

    @property
    def must_open_low(self) -> bool:
        """Whether the next play must hold the lowest card of the deck."""
        return not self.history and not self.free_lead

    @property
    def blocking(self) -> bool:
        """Whether the seat to move must use its highest card against a last card."""
        return self.rules.must_block and self.counts[(self.turn + 1) % SEATS] == 1

    @property
    def trick(self) -> tuple[Turn, ...]:
        """The turns of the trick in progress."""
        return self.history[self.leads[-1] :]

    @property
    def last_trick(self) -> tuple[Turn, ...]:
        """The turns of the trick before this one."""
        return self.history[self.leads[-2] : self.leads[-1]] if len(self.leads) > 1 else ()

    def after(self, move: Move) -> "Board":
        """Return the board once the seat to move has made `move`."""
        seat, history = self.turn, (*self.history, Turn(self.turn, move))
        counts, played, leads = list(self.counts), self.played, self.leads
        if move is None:
            to_beat, holder, passed = self.to_beat, self.holder, self.passed | {seat}
        else:
            to_beat, holder = move, seat
            passed = self.passed if self.rules.pass_locks else frozenset()
            counts[seat] -= len(move.cards)
            played |= move.mask
        if counts[seat]:
            seat = (seat + 1) % SEATS
            while seat in passed:
                seat = (seat + 1) % SEATS
            if seat == holder:
                to_beat, holder, passed, leads = None, None, frozenset(), (*leads, len(history))
        return Board(
            self.rules, seat, self.free_lead, history, tuple(counts), played,
            to_beat, holder, passed, leads,
        )  # fmt: skip
