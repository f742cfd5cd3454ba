"""A match as a readable file: its setup and its turns, checked by replaying them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from pokerdesk.big2.challenge import Entrant
from pokerdesk.big2.errors import RuleError, wrong
from pokerdesk.big2.match import Match, Setup
from pokerdesk.big2.reading import read_cards
from pokerdesk.big2.turns import replay_turns
from pokerdesk.cards import Card
from pokerdesk.storage.files import read_json, reporting_damage, write_json
from pokerdesk.storage.records import MatchRecord, TurnsRecord, read_record
from pokerdesk.storage.setups import (
    checked_name,
    entrant_from_record,
    setup_from_record,
    setup_to_json,
)
from pokerdesk.text import tr

VERSION = 3
SIZE_LIMIT = 2_000_000
"""Several times the size of the longest match; it guards against opening some other file."""
SUFFIX = ".big2"
MAX_KEY = 64

Orders = Mapping[int, Sequence[Card]]
"""For some seats, the cards dealt in the latest deal as their player has ordered them."""
Groups = Mapping[int, Mapping[Card, int]]
"""For some seats, a number for each card of the order; neighbours that share one are a group."""


def now() -> datetime:
    """Return the present moment."""
    return datetime.now(UTC)


@dataclass(frozen=True)
class SavedMatch:
    """What a match file holds."""

    match: Match
    orders: Orders = field(default_factory=dict)
    groups: Groups = field(default_factory=dict)
    started: datetime = field(default_factory=now)
    updated: datetime = field(default_factory=now)
    tour_table: str | None = None
    """The identity of the tour's table at which it is played, if any."""
    pars: tuple[int, ...] = ()
    """At the tour, those of the first deals, as far as they have been worked out."""
    rival: Entrant | None = None
    """Whoever sent it as a challenge."""

    @property
    def summary(self) -> "MatchSummary":
        """What a list shows of this match."""
        match = self.match
        standing = len(match.records), match.totals, match.over
        dates = self.started, self.updated
        return MatchSummary(match.key, match.setup, *standing, *dates, self.tour_table, self.rival)


class MatchSummary(NamedTuple):
    """Where a match stands."""

    key: str
    setup: Setup
    deal: int
    """Which deal is being played, from 1."""
    totals: tuple[int, ...]
    over: bool
    started: datetime
    updated: datetime
    tour_table: str | None = None
    rival: Entrant | None = None
    dealt_only: bool = False
    """Whether it is a match that version 1 dealt by itself, and in which no person has moved."""


def save_match(path: Path, saved: SavedMatch) -> None:
    """Write `saved` to `path` atomically, or raise `StorageError`."""
    write_json(path, match_to_json(saved), VERSION)


def match_to_json(saved: SavedMatch) -> dict[str, Any]:
    """Return `saved` as JSON values, without the version."""
    match = saved.match
    return {
        "key": match.key,
        "started": saved.started.isoformat(),
        "updated": saved.updated.isoformat(),
        "setup": setup_to_json(match.setup),
        "standing": {"totals": match.totals, "over": match.over},
        "deals": [
            {"turns": record.turns, "assisted": record.assisted, "attempt": record.attempt}
            for record in match.records
        ],
        "orders": [
            _order_text(saved.orders.get(seat, ()), saved.groups.get(seat, {}))
            for seat in range(match.setup.rules.seats)
        ],
        "tour_table": saved.tour_table,
        "pars": saved.pars,
        "rival": saved.rival and saved.rival._asdict(),
    }


def load_match(path: Path) -> SavedMatch:
    """Return what the file at `path` holds, or raise `StorageError` saying what is wrong."""
    with reporting_damage(path):
        record = read_record(read_json(path, VERSION, SIZE_LIMIT), MatchRecord)
        match = Match(*_key_and_setup(record))
        for number, deal in enumerate(record.deals, 1):
            match = _with_deal(match, number, deal)
        _ = match.totals  # settles every deal now, so that the window's thread need not
        orders, groups = _arrangements(record.orders, match)
        saved = SavedMatch(match, orders, groups, *_dates(record, path))
        return replace(saved, tour_table=record.tour_table, pars=record.pars, rival=_rival(record))


def load_summary(path: Path) -> MatchSummary:
    """Return where the match at `path` stands, like `load_match` but trusting its "standing"."""
    with reporting_damage(path):
        record = read_record(read_json(path, VERSION, SIZE_LIMIT), MatchRecord)
        if record.standing is None:
            match = (saved := load_match(path)).match
            played = match.begun or match.deal.over or len(match.records) > 1
            return saved.summary._replace(dealt_only=bool(match.setup.people) and not played)
        (key, setup), totals = _key_and_setup(record), record.standing.totals
        if len(totals) != setup.rules.seats:
            raise wrong("totals", tr("a list with one number for each seat"), totals)
        standing = len(record.deals), totals, record.standing.over
        purpose = record.tour_table, _rival(record)
        return MatchSummary(key, setup, *standing, *_dates(record, path), *purpose)


def _key_and_setup(record: MatchRecord) -> tuple[str, Setup]:
    return checked_name(record.key, "key", MAX_KEY), setup_from_record(record.setup, record.version)


def _rival(record: MatchRecord) -> Entrant | None:
    if record.rival and (len(record.rival.points) != record.setup.deals or record.setup.target):
        raise wrong("rival.points", tr("a list with one number for each deal"), record.rival.points)
    return entrant_from_record(record.rival) if record.rival else None


def _dates(record: MatchRecord, path: Path) -> tuple[datetime, datetime]:
    return _date(record.started, "started", path), _date(record.updated, "updated", path)


def _date(stored: datetime | None, field: str, path: Path) -> datetime:
    """Return the `stored` date in UTC or, without one, the date of the file at `path`."""
    try:
        return (stored or datetime.fromtimestamp(path.stat().st_mtime)).astimezone(UTC)
    except (ValueError, OverflowError, OSError):
        raise wrong(field, tr('a date such as "2026-01-31T20:15:00Z"'), stored) from None


def _with_deal(match: Match, number: int, stored: TurnsRecord) -> Match:
    try:
        match = match.next_deal()
        deal = replay_turns(match.deal, stored.turns)
    except ValueError as error:
        raise RuleError(tr("deal {number}, {why}").format(number=number, why=error)) from None
    record = replace(match.record, deal=deal, assisted=stored.assisted, attempt=stored.attempt)
    return match.with_record(record)


def _order_text(cards: Sequence[Card], group: Mapping[Card, int]) -> str:
    return " | ".join(" ".join(card.code for card in some) for _, some in groupby(cards, group.get))


def _arrangements(texts: Sequence[str], match: Match) -> tuple[Orders, Groups]:
    """Read each seat's order and groups. One that is not of that seat's cards is dropped."""
    orders, groups, rules = {}, {}, match.setup.rules
    for seat, text in enumerate(texts[: rules.seats]):
        parts = text.split("|")
        group = {c: n for n, part in enumerate(parts) for c in read_cards(part.split(), "orders")}
        if rules.sort(group) == match.deal.start.hands[seat]:
            orders[seat] = list(group)
            if len(parts) > 1:
                groups[seat] = group
    return orders, groups
