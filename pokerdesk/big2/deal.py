"""A whole deal: its starting position and its board. Immutable, so history is undo and review."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from pokerdesk.big2.board import Board, Turn
from pokerdesk.big2.dealing import StartingPosition, deal_out, numbered_hands
from pokerdesk.big2.rules import Rules
from pokerdesk.big2.settlement import Settlement, settle
from pokerdesk.big2.view import View
from pokerdesk.cards import Card


@dataclass(frozen=True, slots=True)
class Deal:
    """A deal at one moment. Only referees hold one; players get a `View`."""

    start: StartingPosition
    board: Board

    @classmethod
    def at(cls, start: StartingPosition) -> "Deal":
        """Return the deal that begins at `start`."""
        return cls(start, start.board)

    @classmethod
    def numbered(cls, rules: Rules, number: int, previous: Settlement | None = None) -> "Deal":
        """Return deal `number`, freshly dealt after a deal that ended as `previous`, if any."""
        seats = (previous.winner, previous.loser) if previous else ()
        return cls.at(deal_out(rules, numbered_hands(rules, number), *seats))

    @property
    def over(self) -> bool:
        """Whether the deal has ended."""
        return self.board.over

    def hand(self, seat: int) -> tuple[Card, ...]:
        """Return the cards that `seat` still holds, low to high."""
        place, played = self.board.rules.place, self.board.played
        return tuple(card for card in self.start.hands[seat] if not played >> place[card] & 1)

    def view(self, seat: int | None = None) -> View:
        """Return what `seat` may know; by default, the seat to move."""
        seat, exchange = self.board.turn if seat is None else seat, self.start.exchange
        involved = exchange and seat in (exchange.loser, exchange.winner)
        return View(self.board, seat, self.hand(seat), exchange if involved else None)

    def play(self, cards: Collection[Card]) -> "Deal":
        """Return the deal after the seat to move plays `cards` (none to pass), if that is legal.

        While the board is `exchanging`, the one card is given back instead. Raises `RuleError`,
        with the reason, for an illegal move.
        """
        move = self.view().check(cards)
        if move and self.board.exchanging:
            return Deal.at(self.start.after_exchange(move.key))
        return Deal(self.start, self.board.after(move))

    def settlement(self) -> Settlement | None:
        """Return the deal's result, or None until it is over."""
        seats = range(self.board.rules.seats)
        return settle(self.board, [*map(self.hand, seats)]) if self.over else None

    def moments(self) -> Iterator["Deal"]:
        """Yield this deal as it stood before each of its turns, and last as it stands."""
        moment = Deal.at(self.start)
        for turn in self.board.history[len(self.start.board.history) :]:
            yield moment
            moment = Deal(self.start, moment.board.after(turn.play))
        yield moment

    def moments_with_turns(self) -> Iterator[tuple["Deal", Turn]]:
        """Yield each turn made since the start, after the deal as it stood before that turn."""
        turns = self.board.history[len(self.start.board.history) :]
        return zip(self.moments(), turns, strict=False)

    def rewound(self, turns: int) -> "Deal":
        """Return this deal as it stood after its first `turns` turns."""
        return list(self.moments())[turns]
