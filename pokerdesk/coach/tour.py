"""The tour: twelve short matches in order, each judged against par with the same cards."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pokerdesk.big2.match import Player, Setup
from pokerdesk.big2.rules import Rules
from pokerdesk.bots.characters import CHARACTERS
from pokerdesk.text import tr

MAX_STARS = 3


class TourTable(NamedTuple):
    """One table of the tour. Its `id` is stored, and so never changes."""

    id: str
    company: tuple[str, ...]
    """The keys of the characters who sit there, the host first."""
    keys: Mapping[str, Any]
    """Its rules, as `Rules.from_json` reads them, less the number of seats."""
    deals: int
    goals: tuple[int, int, int]
    """For each star, the least that the player's total may be, less the total of the pars."""
    stars_with_help: int = 1
    """The most that it gives after a hint, an undo or a replay."""

    @property
    def title(self) -> str:
        """What people call it."""
        return {
            "kitchen": tr("Pip's kitchen"),
            "stall": tr("Bao's dumpling stall"),
            "fiesta": tr("Kiko's fiesta"),
            "lighthouse": tr("Luna's lighthouse"),
            "teahouse": tr("The tea house"),
            "circus": tr("Mago's circus"),
            "ferry": tr("The harbour ferry"),
            "observatory": tr("Tala's observatory"),
            "terraces": tr("The rice terraces"),
            "volcano": tr("Sol's volcano"),
            "market": tr("Ming's night market"),
            "veranda": tr("Lola's veranda"),
        }[self.id]

    @property
    def opponents(self) -> tuple[Player, ...]:
        """The company, ready to take their seats."""
        return tuple(CHARACTERS[key].player for key in self.company)

    @property
    def rules(self) -> Rules:
        """The rules that are played there."""
        return Rules.from_json({**self.keys, "seats": len(self.company) + 1})

    def setup(self, player: Player, first_deal: int, rules_name: str) -> Setup:
        """Return a match there for `player`, who takes the first seat."""
        players = player, *self.opponents
        return Setup(self.rules, rules_name, players, self.deals, first_deal=first_deal)

    def stars(self, over_par: int, had_help: bool = False) -> int:
        """Return the stars for a match that ends `over_par` above par. One wins the table."""
        reached = sum(over_par >= goal for goal in self.goals)
        return min(reached, self.stars_with_help) if had_help else reached


TABLES = (
    TourTable("kitchen", ("pip",), {"hand_size": 13}, 3, (-20, -8, 0)),
    TourTable("stall", ("bao", "pip"), {}, 3, (-40, -15, 0)),
    TourTable("fiesta", ("kiko", "pip", "bao"), {"preset": "filipino"}, 3, (-6, -3, 0)),
    TourTable("lighthouse", ("luna", "kiko"), {"suits": "dchs", "hand_size": 13}, 4, (-15, -6, 0)),
    TourTable("teahouse", ("bao", "luna", "kiko"), {"preset": "classic"}, 4, (-30, -12, 0)),
    TourTable(
        "circus", ("mago", "kiko"), {"preset": "classic", "winner_leads": True}, 4, (-30, -12, 0)
    ),
    TourTable("ferry", ("luna", "mago", "tala"), {"preset": "hong-kong"}, 5, (-10, 0, 10)),
    TourTable(
        "observatory",
        ("tala", "mago"),
        {"preset": "hong-kong", "pass_locks": True},
        5,
        (-25, -10, 5),
    ),
    TourTable("terraces", ("tala", "sol", "luna"), {"preset": "indonesia"}, 5, (-3, 0, 5)),
    TourTable("volcano", ("sol", "mago"), {"bombs": True}, 5, (-5, 0, 10)),
    TourTable("market", ("ming", "sol", "tala"), {"preset": "taiwan"}, 6, (-3, 0, 10)),
    TourTable("veranda", ("lola",), {}, 8, (0, 5, 10), stars_with_help=0),
)
"""In the order that they are played."""


def table_called(identity: str | None) -> TourTable | None:
    """Return the table that has that `identity`, if any has."""
    return next((table for table in TABLES if table.id == identity), None)


def next_table(stars: Mapping[str, int]) -> TourTable | None:
    """Return the first table that has no star among the best `stars` by id; None if all are won."""
    return next((table for table in TABLES if not stars.get(table.id)), None)


def is_open(table: TourTable, stars: Mapping[str, int]) -> bool:
    """Return whether `table` may be played: it is won already, or is the next."""
    return bool(stars.get(table.id)) or table is next_table(stars)
