"""How a finished deal is scored: places, penalties and points."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pokerdesk.big2.board import Board
from pokerdesk.big2.plays import Kind, Play
from pokerdesk.big2.rules import TWOS, Rules
from pokerdesk.cards import Card, Suit

PLACE_POINTS = {2: (1, 0), 3: (3, 1, 0), 4: (5, 3, 1, 0)}
"""Under `places`, for each number of seats, the points from first to last."""
BIG_FINISHES = (Kind.FOUR, Kind.FOUR_PLUS_ONE, Kind.STRAIGHT_FLUSH)


class Penalty(NamedTuple):
    """What the cards left in one hand cost."""

    cards: int = 0
    multiplier: int = 1
    twos: int = 0
    """How many 2s double it."""
    bomb: bool = False
    """Whether a four of a kind or straight flush in the hand doubles it."""
    finish: bool = False
    """Whether the winner's last play doubles it."""

    @property
    def points(self) -> int:
        """The whole penalty."""
        return self.cards * self.multiplier << self.twos + self.bomb + self.finish


@dataclass(frozen=True, slots=True)
class Settlement:
    """A finished deal's result. Each tuple is indexed by seat."""

    rules: Rules
    places: tuple[int, ...]
    """From 1. Losers who did not play on are placed by their penalties, and may tie."""
    penalties: tuple[Penalty, ...]
    points: tuple[int, ...]
    last_play: Play | None
    """What the winner went out on; None for a dragon."""

    @property
    def winner(self) -> int:
        """The seat that went out first."""
        return self.places.index(1)

    @property
    def loser(self) -> int:
        """The seat in last place; of equals, the first after the winner."""
        return max(self.rules.seats_after(self.winner), key=self.places.__getitem__)


def settle(board: Board, hands: Sequence[Sequence[Card]]) -> Settlement:
    """Return the result of the finished `board`, at which the seats are left with `hands`."""
    rules, winner = board.rules, board.out[0]
    last_play = next((play for seat, play in reversed(board.history) if seat == winner), None)
    finish = bool(rules.finish_doubles and last_play and is_big_finish(last_play))
    penalties = tuple(
        Penalty() if seat in board.out else penalty(rules, hand, finish)
        for seat, hand in enumerate(hands)
    )
    owed, seats = [each.points for each in penalties], range(rules.seats)
    places = tuple(
        board.out.index(seat) + 1 if seat in board.out else 1 + sum(o < owed[seat] for o in owed)
        for seat in seats
    )
    match rules.scoring:
        case "winner-collects":
            points = [sum(owed) if seat == winner else -owed[seat] for seat in seats]
        case "settle":
            points = [sum(owed) - rules.seats * own for own in owed]
        case "penalties":
            points = [-own for own in owed]
        case "winner-only":
            points = [(seat == winner) << twos_in(last_play) for seat in seats]
        case "places":
            points = [PLACE_POINTS[rules.seats][place - 1] for place in places]
    return Settlement(rules, places, penalties, tuple(points), last_play)


def penalty(rules: Rules, hand: Sequence[Card], finish: bool = False) -> Penalty:
    """Return the penalty of a loser left with `hand`; `finish` doubles it."""
    twos = (rules.mask(hand) & TWOS).bit_count() if rules.twos_double else 0
    bomb = rules.bombs_double and _holds_bomb(rules, hand)
    return Penalty(len(hand), rules.multiplier_for(len(hand)), twos, bomb, finish)


def is_big_finish(play: Play) -> bool:
    """Return whether going out on `play` doubles the penalties, under `finish_doubles`."""
    return play.kind in BIG_FINISHES or not play.mask & ~TWOS


def twos_in(play: Play | None) -> int:
    """Return how many 2s `play` holds."""
    return (play.mask & TWOS).bit_count() if play else 0


def _holds_bomb(rules: Rules, hand: Sequence[Card]) -> bool:
    by_suit = [{card.rank.letter for card in hand if card.suit is suit} for suit in Suit]
    straight_flush = any(ranks.issuperset(run) for ranks in by_suit for run in rules.runs)
    return straight_flush or 4 in Counter(card.rank for card in hand).values()
