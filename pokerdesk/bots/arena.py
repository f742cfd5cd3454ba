"""One bot against a table of another, each deal played from every seat."""

from collections.abc import Iterable, Sequence
from statistics import fmean, stdev
from typing import NamedTuple

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.rules import Rules
from pokerdesk.big2.settlement import Settlement
from pokerdesk.bots.characters import bot_called, choose_for


class ArenaResult(NamedTuple):
    """How the single bot did."""

    points: float
    """Its mean points a game above the table's average: 0 is an even match under any scoring."""
    margin: float
    """Half the width of the 95% interval; the games of one deal count as one sample."""
    won: float
    """The share of the games that it won."""
    games: int

    @classmethod
    def of(cls, deals: Iterable[Sequence[Settlement]]) -> "ArenaResult":
        """Return the result of two or more `deals`, each settled once with the bot in each seat."""
        games = [list(enumerate(deal)) for deal in deals]
        means = [
            fmean(end.points[seat] - fmean(end.points) for seat, end in deal) for deal in games
        ]
        wins = [end.winner == seat for deal in games for seat, end in deal]
        return cls(fmean(means), 1.96 * stdev(means) / len(means) ** 0.5, fmean(wins), len(wins))


def play_deal(deal: Deal, names: Sequence[str], seed: int = 0) -> Settlement:
    """Return how `deal` ends when the levels or characters in `names`, by seat, play it out."""
    bots = [*map(bot_called, names)]
    while (settlement := deal.settlement()) is None:
        deal = deal.play(cards_of(choose_for(bots[deal.board.turn], deal.view(), seed)))
    return settlement


def from_every_seat(rules: Rules, bot: str, against: str, number: int) -> list[Settlement]:
    """Return how deal `number` ends with `bot` in each seat in turn, among `against` bots."""
    deal, seats = Deal.numbered(rules, number), range(rules.seats)
    tables = ([bot if other == seat else against for other in seats] for seat in seats)
    return [play_deal(deal, names, number) for names in tables]
