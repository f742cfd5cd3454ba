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


class Left(NamedTuple):
    """All that the scoring asks about the cards left in one hand."""

    cards: int = 0
    twos: int = 0
    bomb: bool = False
    """Whether it holds four of a kind or a straight flush."""


class Finish(NamedTuple):
    """All that the scoring asks about how the winner went out."""

    twos: int = 0
    """How many 2s the last play held."""
    is_big: bool = False
    """Whether it was nothing but 2s, four of a kind or a straight flush."""
    is_dragon: bool = False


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
    """A finished deal's result. Each tuple but `out` is indexed by seat."""

    rules: Rules
    out: tuple[int, ...]
    """The seats that went out, in that order."""
    penalties: tuple[Penalty, ...]
    points: tuple[int, ...]
    finish: Finish
    pays_all: int | None = None
    """The seat that takes every loser's penalty as its own, if any does."""

    @property
    def owed(self) -> list[int]:
        """The penalty that each seat answers for."""
        return _owed(self.penalties, self.pays_all)

    @property
    def places(self) -> tuple[int, ...]:
        """From 1. Losers who did not play on are placed by their penalties, and may tie."""
        out, owed = self.out, self.owed
        losers = sorted(own for seat, own in enumerate(owed) if seat not in out)
        return tuple(
            1 + (out.index(seat) if seat in out else len(out) + losers.index(own))
            for seat, own in enumerate(owed)
        )

    @property
    def winner(self) -> int:
        """The seat that went out first."""
        return self.out[0]

    @property
    def loser(self) -> int:
        """The seat in last place; of equals, the first after the winner."""
        return max(self.rules.seats_after(self.winner), key=self.places.__getitem__)


def settle(board: Board, hands: Sequence[Sequence[Card]]) -> Settlement:
    """Return the result of the finished `board`, at which the seats are left with `hands`."""
    rules, winner = board.rules, board.out[0]
    last_play = next((play for seat, play in reversed(board.history) if seat == winner), None)
    left = [
        Left() if seat in board.out else left_in(rules, hand) for seat, hand in enumerate(hands)
    ]
    finish = finish_on(last_play) if last_play else Finish(is_dragon=True)
    return settle_left(rules, board.out, left, finish)


def settle_left(
    rules: Rules,
    out: tuple[int, ...],
    left: Sequence[Left],
    finish: Finish,
    pays_all: int | None = None,
) -> Settlement:
    """Return the result of a deal in which the seats `out` went out in that order.

    `left` is by seat, `finish` is the winner's, and the seat `pays_all` takes all the penalties.
    It trusts them: `real_deals.check_ending` judges what people report.
    """
    winner, seats = out[0], range(rules.seats)
    penalties = tuple([_penalty(rules, hand, finish.is_big) for hand in left])
    owed = _owed(penalties, pays_all)
    match rules.scoring:
        case "winner-collects":
            points = [sum(owed) if seat == winner else -owed[seat] for seat in seats]
        case "settle":
            points = [sum(owed) - rules.seats * own for own in owed]
        case "penalties":
            points = [-own for own in owed]
        case "winner-only":
            points = [(seat == winner) << finish.twos for seat in seats]
        case "places":
            places = (out.index(seat) if seat in out else len(out) for seat in seats)
            points = [PLACE_POINTS[rules.seats][place] for place in places]
    return Settlement(rules, out, penalties, tuple(points), finish, pays_all)


def penalty(rules: Rules, hand: Sequence[Card], finish: bool = False) -> Penalty:
    """Return the penalty of a loser left with `hand`, after a big `finish` or another."""
    return _penalty(rules, left_in(rules, hand), finish)


def left_in(rules: Rules, hand: Sequence[Card]) -> Left:
    """Return what `rules` count in a loser's `hand`."""
    twos = (rules.mask(hand) & TWOS).bit_count() if rules.twos_double else 0
    return Left(len(hand), twos, rules.bombs_double and _holds_bomb(rules, hand))


def finish_on(play: Play) -> Finish:
    """Return the finish of a winner who went out on `play`."""
    twos = (play.mask & TWOS).bit_count()
    return Finish(twos, play.kind in BIG_FINISHES or twos == len(play.cards))


def _penalty(rules: Rules, left: Left, is_big_finish: bool) -> Penalty:
    if not left.cards:
        return Penalty()
    return Penalty(
        left.cards,
        rules.multiplier_for(left.cards),
        left.twos if rules.twos_double else 0,
        rules.bombs_double and left.bomb,
        rules.finish_doubles and is_big_finish,
    )


def _owed(penalties: Sequence[Penalty], pays_all: int | None) -> list[int]:
    owed = [each.points for each in penalties]
    if pays_all is None:
        return owed
    return [sum(owed) if seat == pays_all else 0 for seat in range(len(owed))]


def _holds_bomb(rules: Rules, hand: Sequence[Card]) -> bool:
    by_suit = [{card.rank.letter for card in hand if card.suit is suit} for suit in Suit]
    straight_flush = any(ranks.issuperset(run) for ranks in by_suit for run in rules.runs)
    return straight_flush or 4 in Counter(card.rank for card in hand).values()
