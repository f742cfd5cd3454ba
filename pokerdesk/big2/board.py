"""What everyone at the table knows about a deal, and how a turn changes it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from pokerdesk.big2.plays import Play
from pokerdesk.big2.rules import Rules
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
    """The seat to move. It means nothing once the deal is over."""
    counts: tuple[int, ...]
    """How many cards each seat holds."""
    free_lead: bool = False
    """Whether the deal's first play need not hold its player's lowest card."""
    odd_card: Card | None = None
    """The card left over from the deal, which everyone saw go to the opener."""
    played: int = 0
    """The mask of all cards played."""
    history: tuple[Turn, ...] = ()
    to_beat: Play | None = None
    """None when the seat to move leads."""
    holder: int | None = None
    """Who played `to_beat`."""
    passed: frozenset[int] = frozenset()
    """Who has passed since that play or, where passing locks, in this trick."""
    leads: tuple[int, ...] = (0,)
    """Where in `history` each trick begins."""
    out: tuple[int, ...] = ()
    """The seats that have finished, in that order."""
    exchanging: bool = False
    """Whether play waits for the seat to move to give a card back."""

    @property
    def winner(self) -> int | None:
        """The seat that went out first, if any has. Under `places` the others play on."""
        return self.out[0] if self.out else None

    @property
    def over(self) -> bool:
        """Whether the deal has ended."""
        return len(self.out) >= _seats_out_at_end(self.rules)

    @property
    def opener(self) -> int:
        """The seat that makes the deal's first play."""
        return self.history[0].seat if self.history else self.turn

    @property
    def must_open_low(self) -> bool:
        """Whether the next play must hold its player's lowest card."""
        return not self.history and not self.free_lead

    @property
    def blocking(self) -> bool:
        """Whether the seat to move must use its highest card against a last card."""
        return self.rules.must_block and self.counts[self.next_seat(self.turn)] == 1

    @property
    def counts_force_pass(self) -> bool:
        """Whether everyone can see that the seat to move has too few cards to answer."""
        to_beat = self.to_beat
        return bool(to_beat and not self.over and self.counts[self.turn] < len(to_beat.cards))

    @property
    def trick(self) -> tuple[Turn, ...]:
        """The turns of the trick in progress."""
        return self.history[self.leads[-1] :]

    @property
    def last_trick(self) -> tuple[Turn, ...]:
        """The turns of the trick before this one."""
        return self.history[self.leads[-2] : self.leads[-1]] if len(self.leads) > 1 else ()

    def opponents(self, seat: int) -> list[int]:
        """Return the other seats that are still in, in the order that they follow `seat`."""
        return [other for other in self.rules.seats_after(seat) if other not in self.out]

    def next_seat(self, seat: int) -> int:
        """Return the first seat after `seat` that is still in; itself if there is no other."""
        return next(iter(self.opponents(seat)), seat)

    def rewound(self, turns: int) -> "Board":
        """Return the board as it was after the first `turns` of its history."""
        counts, played = list(self.counts), self.played
        for seat, play in self.history:
            counts[seat] += len(cards_of(play))
            played ^= play.mask if play else 0
        out = tuple(seat for seat in self.out if not counts[seat])
        board = Board(
            self.rules, self.opener, tuple(counts), self.free_lead, self.odd_card, played, out=out
        )
        for seat, play in self.history[:turns]:
            board = replace(board, turn=seat).after(play)
        return board

    def after(self, move: Move) -> "Board":
        """Return the board once the seat to move has made `move`."""
        seat, history = self.turn, (*self.history, Turn(self.turn, move))
        counts, played, leads, out = list(self.counts), self.played, self.leads, self.out
        if move is None:
            to_beat, holder, passed = self.to_beat, self.holder, self.passed | {seat}
        else:
            to_beat, holder = move, seat
            passed = self.passed if self.rules.pass_locks else frozenset()
            counts[seat] -= len(move.cards)
            played |= move.mask
            out = out if counts[seat] else (*out, seat)
        if len(out) < _seats_out_at_end(self.rules):
            assert holder is not None
            waiting = [s for s in self.opponents(seat) if s != holder and s not in passed]
            if waiting:
                seat = waiting[0]
            else:
                seat = self.next_seat(holder) if holder in out else holder
                to_beat, holder, passed, leads = None, None, frozenset(), (*leads, len(history))
        return Board(
            self.rules, seat, tuple(counts), self.free_lead, self.odd_card, played, history,
            to_beat, holder, passed, leads, out,
        )  # fmt: skip


def _seats_out_at_end(rules: Rules) -> int:
    """How many seats go out before a deal ends."""
    return rules.seats - 1 if rules.scoring == "places" else 1
