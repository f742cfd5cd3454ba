"""A whole deal: the four hands and the board. Immutable, so history is undo, replay and review."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256

from pokerdesk.big2.board import Board
from pokerdesk.big2.rules import HAND_SIZE, SEATS, Rules
from pokerdesk.big2.view import View
from pokerdesk.cards import DECK, Card

Hands = tuple[tuple[Card, ...], ...]


def numbered_hands(number: int) -> Hands:
    """Return the four hands of deal `number`, the same on every machine and in every release.

    The deck is sorted by the SHA-256 of "number:card" ("7:Td") and cut into four.
    """
    deck = sorted(DECK, key=lambda card: sha256(f"{number}:{card.code}".encode()).digest())
    return tuple(tuple(deck[seat * HAND_SIZE : (seat + 1) * HAND_SIZE]) for seat in range(SEATS))


@dataclass(frozen=True, slots=True)
class Deal:
    """A deal at one moment. Only referees hold one; players get a `View`."""

    dealt: Hands
    board: Board

    @classmethod
    def start(
        cls, rules: Rules, hands: Sequence[Sequence[Card]], leader: int | None = None
    ) -> "Deal":
        """Return a fresh deal of `hands`. `leader` leads anything; without one, the lowest card."""
        dealt = tuple(rules.sort(hand) for hand in hands)
        lowest = next(seat for seat, hand in enumerate(dealt) if hand[0] == rules.deck[0])
        return cls(dealt, Board(rules, lowest if leader is None else leader, leader is not None))

    @property
    def over(self) -> bool:
        """Whether someone is out of cards."""
        return self.board.winner is not None

    def hand(self, seat: int) -> tuple[Card, ...]:
        """Return the cards that `seat` still holds, low to high."""
        place, played = self.board.rules.place, self.board.played
        return tuple(card for card in self.dealt[seat] if not played >> place[card] & 1)

    def view(self, seat: int | None = None) -> View:
        """Return what `seat` may know; by default, the seat to move."""
        seat = self.board.turn if seat is None else seat
        return View(self.board, seat, self.hand(seat))

    def play(self, cards: Collection[Card]) -> "Deal":
        """Return the deal after the seat to move plays `cards` (none to pass), if that is legal.

        Raises `RuleError`, with the reason, if it is not.
        """
        return Deal(self.dealt, self.board.after(self.view().check(cards)))

    def scores(self) -> tuple[int, ...]:
        """Return each seat's points for this deal: all zero until it is over."""
        if not self.over:
            return (0,) * SEATS
        payments = [self.board.rules.payment(self.hand(seat)) for seat in range(SEATS)]
        return tuple(-paid if paid else sum(payments) for paid in payments)

    def moments(self) -> Iterator["Deal"]:
        """Yield this deal as it stood before each of its turns, and last as it stands."""
        history = self.board.history
        opener = history[0].seat if history else self.board.turn
        moment = Deal(self.dealt, Board(self.board.rules, opener, self.board.free_lead))
        for turn in history:
            yield moment
            moment = Deal(self.dealt, moment.board.after(turn.play))
        yield moment

    def rewound(self, turns: int) -> "Deal":
        """Return this deal as it stood after its first `turns` turns."""
        return list(self.moments())[turns]
