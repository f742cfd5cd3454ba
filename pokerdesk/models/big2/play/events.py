"""What happens at a table, as values. They hold public knowledge only."""

from dataclasses import dataclass

from pokerdesk.big2.board import Board
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.plays import Play
from pokerdesk.big2.settlement import Settlement


@dataclass(frozen=True)
class Loaded:
    """Another match took the place of the one at the table."""


@dataclass(frozen=True)
class Dealt:
    """Cards were dealt: a new deal, or the same one `again`."""

    again: bool = False


@dataclass(frozen=True)
class Exchanged:
    """The last deal's `winner` gave a card back to its `loser`."""

    loser: int
    winner: int


@dataclass(frozen=True)
class Played:
    """A seat put cards down."""

    seat: int
    play: Play


@dataclass(frozen=True)
class Passed:
    """A seat passed."""

    seat: int


@dataclass(frozen=True)
class LastCard:
    """A seat came down to one card."""

    seat: int


@dataclass(frozen=True)
class WentOut:
    """A seat finished in `place`, counted from 1."""

    seat: int
    place: int


@dataclass(frozen=True)
class TrickWon:
    """Nobody beat the play of `seat`. The `leader` is another seat if that one is out."""

    seat: int
    leader: int


@dataclass(frozen=True)
class Settled:
    """The deal ended and was scored."""

    settlement: Settlement


@dataclass(frozen=True)
class Undone:
    """Play went back to a person's last decision."""


Event = (
    Loaded | Dealt | Exchanged | Played | Passed | LastCard | WentOut | TrickWon | Settled | Undone
)


def deal_events(deal: Deal, again: bool = False) -> list[Event]:
    """Return what happened as `deal` was dealt, anew or `again`; a dragon ends it at once."""
    return [Dealt(again), *ending_events(deal, 0)]


def move_events(deal: Deal) -> list[Event]:
    """Return what happened in the latest move of `deal`, which may have been the exchange."""
    board, exchange = deal.board, deal.start.exchange
    if exchange and not board.history:
        return [Exchanged(exchange.loser, exchange.winner)]
    seat, play = board.history[-1]
    events: list[Event] = [Played(seat, play) if play else Passed(seat)]
    if play and board.counts[seat] == 1:
        events.append(LastCard(seat))
    events += ending_events(deal, len(board.out) - (seat in board.out))
    if board.to_beat is None:
        events.append(TrickWon(last_trick_winner(board), board.turn))
    return events


def ending_events(deal: Deal, already_out: int) -> list[Event]:
    """Return who went out of `deal` after the first `already_out`, then any settlement."""
    places = enumerate(deal.board.out, 1)
    events: list[Event] = [WentOut(seat, place) for place, seat in places if place > already_out]
    return [*events, Settled(settlement)] if (settlement := deal.settlement()) else events


def last_trick_winner(board: Board) -> int:
    """Return the seat whose play ended the last finished trick of `board`.

    Where that play was part of the starting position, it is the seat that led next.
    """
    leader = board.trick[0].seat if board.trick else board.turn
    return next((turn.seat for turn in reversed(board.last_trick) if turn.play), leader)
