"""From a shuffled deck to a starting position: dragon, exchange, odd card and lead."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import NamedTuple

from pokerdesk.big2.board import Board
from pokerdesk.big2.rules import Rules
from pokerdesk.cards import DECK, Card, Rank

Hands = tuple[tuple[Card, ...], ...]


class Exchange(NamedTuple):
    """The cards that the last deal's loser and winner swap. Only those two see them."""

    loser: int
    winner: int
    given: Card
    """The loser's highest card."""
    returned: Card | None = None
    """None until the winner has chosen."""


@dataclass(frozen=True, slots=True)
class StartingPosition:
    """A deal before its first play. Only referees hold one."""

    hands: Hands
    """Each low to high."""
    board: Board
    exchange: Exchange | None = None

    @classmethod
    def of(
        cls,
        rules: Rules,
        hands: Sequence[Sequence[Card]],
        leader: int | None = None,
        odd_card: Card | None = None,
    ) -> "StartingPosition":
        """Return the position in which `hands` are ready to play, `odd_card` being in one already.

        `leader` leads anything. Without one, the holder of the lowest card dealt leads.
        """
        held = tuple(rules.sort(hand) for hand in hands)
        turn = _lowest_holder(rules, held, odd_card) if leader is None else leader
        return cls(held, Board(rules, turn, tuple(map(len, held)), leader is not None, odd_card))

    def after_exchange(self, card: Card) -> "StartingPosition":
        """Return the position once the winner has given `card` back."""
        assert self.exchange
        rules, (loser, winner, _, _) = self.board.rules, self.exchange
        ready = _with_leader_chosen(
            rules, _with_card_moved(self.hands, card, winner, loser), winner
        )
        return replace(ready, exchange=self.exchange._replace(returned=card))

    def before_exchange(self) -> "StartingPosition":
        """Return the position as it was dealt, before any card was given back."""
        if self.exchange is None or self.exchange.returned is None:
            return self
        loser, winner, given, _ = self.exchange
        hands = [[card for card in hand if card != self.board.odd_card] for hand in self.hands]
        hands_before = _with_card_moved(hands, self.exchange.returned, loser, winner)
        return _awaiting_exchange(self.board.rules, hands_before, Exchange(loser, winner, given))


def numbered_hands(rules: Rules, number: int) -> Hands:
    """Return the hands of deal `number`, the same on every machine and in every release.

    The deck is sorted by the SHA-256 of "number:card" ("7:Td"), and each seat in turn takes its
    whole hand from the top.
    """
    deck = sorted(DECK, key=lambda card: sha256(f"{number}:{card.code}".encode()).digest())
    size = rules.hand_size
    return tuple(tuple(deck[seat * size : (seat + 1) * size]) for seat in range(rules.seats))


def deal_out(
    rules: Rules,
    hands: Sequence[Sequence[Card]],
    winner: int | None = None,
    loser: int | None = None,
) -> StartingPosition:
    """Return the starting position for freshly dealt `hands`.

    `winner` and `loser` are those of the deal before, if there was one. The position may be won
    already by a dragon, or be waiting for the exchange.
    """
    position = StartingPosition.of(rules, hands)
    if (dragon := dragon_holder(rules, position.hands)) is not None:
        return replace(position, board=replace(position.board, out=(dragon,)))
    if not rules.exchange or winner is None or loser is None:
        return _with_leader_chosen(rules, position.hands, winner)
    exchange = Exchange(loser, winner, position.hands[loser][-1])
    return _awaiting_exchange(
        rules, _with_card_moved(hands, exchange.given, loser, winner), exchange
    )


def is_dragon(rules: Rules, hand: Sequence[Card]) -> bool:
    """Return whether `hand`, as it was dealt, wins at once."""
    return rules.dragon and rules.scoring != "places" and len({c.rank for c in hand}) == len(Rank)


def dragon_holder(rules: Rules, hands: Hands) -> int | None:
    """Return the seat whose sorted hand is a dragon; of several, the one with the highest 2."""
    dragons = [seat for seat, hand in enumerate(hands) if is_dragon(rules, hand)]
    return max(dragons, key=lambda seat: rules.place[hands[seat][-1]], default=None)


def _awaiting_exchange(rules: Rules, hands: Hands, exchange: Exchange) -> StartingPosition:
    position = StartingPosition.of(rules, hands, exchange.winner)
    return StartingPosition(position.hands, replace(position.board, exchanging=True), exchange)


def _with_leader_chosen(rules: Rules, hands: Hands, winner: int | None) -> StartingPosition:
    """Choose the leader, and give them the odd card if there is one."""
    leader = winner if rules.winner_leads else None
    position = StartingPosition.of(rules, hands, leader)
    if not rules.has_odd_card:
        return position
    (odd_card,) = set(DECK).difference(*hands)
    opener = position.board.turn
    whole = [(*hand, odd_card) if seat == opener else hand for seat, hand in enumerate(hands)]
    return StartingPosition.of(rules, whole, leader, odd_card)


def _lowest_holder(rules: Rules, hands: Hands, odd_card: Card | None) -> int:
    lowest = [min(rules.place[card] for card in hand if card != odd_card) for hand in hands]
    return lowest.index(min(lowest))


def _with_card_moved(hands: Sequence[Sequence[Card]], card: Card, giver: int, taker: int) -> Hands:
    moved = [list(hand) for hand in hands]
    moved[giver].remove(card)
    moved[taker].append(card)
    return tuple(map(tuple, moved))
