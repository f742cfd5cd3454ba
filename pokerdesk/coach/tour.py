"""The tour: twelve short matches in order, each judged against par with the same cards."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pokerdesk.big2.match import Player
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


TABLES = (
    TourTable("kitchen", ("pip",), {"hand_size": 13}, 3),
    TourTable("stall", ("bao", "pip"), {}, 3),
    TourTable("fiesta", ("kiko", "pip", "bao"), {"preset": "filipino"}, 3),
    TourTable("lighthouse", ("luna", "kiko"), {"suits": "dchs", "hand_size": 13}, 4),
    TourTable("teahouse", ("bao", "luna", "kiko"), {"preset": "classic"}, 4),
    TourTable("circus", ("mago", "kiko"), {"preset": "classic", "winner_leads": True}, 4),
    TourTable("ferry", ("luna", "mago", "tala"), {"preset": "hong-kong"}, 5),
    TourTable("observatory", ("tala", "mago"), {"preset": "hong-kong", "pass_locks": True}, 5),
    TourTable("terraces", ("tala", "sol", "luna"), {"preset": "indonesia"}, 5),
    TourTable("volcano", ("sol", "mago"), {"bombs": True}, 5),
    TourTable("market", ("ming", "sol", "tala"), {"preset": "taiwan"}, 6),
    TourTable("veranda", ("lola",), {}, 8),
)
"""In the order that they are played."""


def next_table(stars: Mapping[str, int]) -> TourTable | None:
    """Return the first table that has no star among the best `stars` by id; None if all are won."""
    return next((table for table in TABLES if not stars.get(table.id)), None)
