"""One bot against three of another, each deal played from every seat."""

from collections.abc import Iterable, Sequence
from statistics import fmean, stdev
from typing import NamedTuple

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.deal import Deal, numbered_hands
from pokerdesk.big2.rules import SEATS, Rules
from pokerdesk.bots.levels import choose


class Standing(NamedTuple):
    """How the single bot did."""

    points: float
    """A game, on average."""
    margin: float
    """Half the width of the 95% interval; the four games of a deal count as one sample."""
    won: float
    games: int

    @classmethod
    def of(cls, deals: Iterable[Sequence[int]]) -> "Standing":
        """Return the standing after two or more `deals`, each the bot's points from every seat."""
        points = list(deals)
        means = [fmean(four) for four in points]
        won = fmean(score > 0 for four in points for score in four)
        return cls(fmean(means), 1.96 * stdev(means) / len(means) ** 0.5, won, SEATS * len(means))


def play_deal(deal: Deal, levels: Sequence[str], seed: int = 0) -> Deal:
    """Return `deal` played to its end by bots of `levels`, one for each seat."""
    while not deal.over:
        deal = deal.play(cards_of(choose(levels[deal.board.turn], deal.view(), seed)))
    return deal


def from_every_seat(rules: Rules, level: str, against: str, number: int) -> list[int]:
    """Return the points of a `level` bot in each seat of deal `number`, among `against` bots."""
    deal = Deal.start(rules, numbered_hands(number))
    return [
        play_deal(deal, [level if s == seat else against for s in range(SEATS)], number).scores()[
            seat
        ]
        for seat in range(SEATS)
    ]
