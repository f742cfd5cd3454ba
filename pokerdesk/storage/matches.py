"""A match as a readable file: its setup and its turns, checked by replaying them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from pokerdesk.big2.errors import RuleError, wrong
from pokerdesk.big2.match import MAX_DEALS, Match, Setup
from pokerdesk.big2.reading import fields, read_cards, read_list, read_value, read_whole
from pokerdesk.big2.turns import replay_turns
from pokerdesk.cards import Card
from pokerdesk.storage.files import damaged, read_json, write_json
from pokerdesk.storage.setups import read_name, setup_from_json, setup_to_json
from pokerdesk.text import tr

VERSION = 2
SIZE_LIMIT = 2_000_000
SUFFIX = ".big2"
MAX_KEY = 64
MAX_ATTEMPT = 1 << 31
_MAX_TOTAL = 1 << 62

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

    @property
    def summary(self) -> "MatchSummary":
        """What a list shows of this match."""
        match = self.match
        standing = len(match.records), match.totals, match.over
        return MatchSummary(match.key, match.setup, *standing, self.started, self.updated)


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
    }


def load_match(path: Path) -> SavedMatch:
    """Return what the file at `path` holds, or raise `StorageError` saying what is wrong."""
    with _reading(path) as values:
        return _replayed(values)


def load_summary(path: Path) -> MatchSummary:
    """Return where the match at `path` stands, like `load_match` but trusting its "standing"."""
    with _reading(path) as values:
        if values["standing"] is None:
            match = (saved := _replayed(values)).match
            played = match.begun or match.deal.over or len(match.records) > 1
            return saved.summary._replace(dealt_only=bool(match.setup.people) and not played)
        standing = fields(values["standing"], "standing", ("totals", "over"), {})
        totals = read_list(standing["totals"], "totals")
        if len(totals) != values["setup"].rules.seats:
            raise wrong("totals", tr("a list with one number for each seat"), totals)
        return MatchSummary(
            values["key"],
            values["setup"],
            read_whole(len(values["deals"]), "deals", 1, MAX_DEALS),
            tuple(read_whole(total, "totals[]", -_MAX_TOTAL, _MAX_TOTAL) for total in totals),
            read_value(standing["over"], "over", bool),
            values["started"],
            values["updated"],
        )


@contextmanager
def _reading(path: Path) -> Iterator[dict[str, Any]]:
    """Give the file's fields, turning whatever is wrong with them into a `BadFileError`."""
    body = read_json(path, VERSION, SIZE_LIMIT)
    try:
        optional = {"orders": list[str](), "standing": None, "started": None, "updated": None}
        values = fields(body, "match", ("version", "key", "setup", "deals"), optional)
        if not read_list(values["deals"], "deals"):
            raise RuleError(tr("it has no deals"))
        yield values | {
            "key": read_name(values["key"], "key", MAX_KEY),
            "setup": setup_from_json(values["setup"], values["version"]),
            "started": _date(values["started"], "started", path),
            "updated": _date(values["updated"], "updated", path),
        }
    except ValueError as error:
        raise damaged(path, str(error)) from error


def _date(value: object, name: str, path: Path) -> datetime:
    """Read the date `name`. Version 1 has none, so the file's own stands in."""
    try:
        if value is None:
            return datetime.fromtimestamp(path.stat().st_mtime, UTC)
        return datetime.fromisoformat(read_value(value, name, str)).astimezone(UTC)
    except (ValueError, OverflowError, OSError):
        raise wrong(name, tr('a date such as "2026-01-31T20:15:00Z"'), value) from None


def _replayed(values: dict[str, Any]) -> SavedMatch:
    match = Match(values["key"], values["setup"])
    for number, deal in enumerate(values["deals"], 1):
        match = _with_deal(match, number, deal)
    _ = match.totals  # settles every deal now, so that the window's thread need not
    orders, groups = _arrangements(values["orders"], match)
    return SavedMatch(match, orders, groups, values["started"], values["updated"])


def _with_deal(match: Match, number: int, data: object) -> Match:
    try:
        values = fields(data, "deal", ("turns",), {"assisted": False, "attempt": 1})
        match = match.next_deal()
        record = replace(
            match.record,
            deal=replay_turns(match.deal, read_value(values["turns"], "turns", str)),
            assisted=read_value(values["assisted"], "assisted", bool),
            attempt=read_whole(values["attempt"], "attempt", 1, MAX_ATTEMPT),
        )
    except ValueError as error:
        raise RuleError(tr("deal {number}, {why}").format(number=number, why=error)) from None
    return match.with_record(record)


def _order_text(cards: Sequence[Card], group: Mapping[Card, int]) -> str:
    return " | ".join(" ".join(card.code for card in some) for _, some in groupby(cards, group.get))


def _arrangements(data: object, match: Match) -> tuple[Orders, Groups]:
    """Read each seat's order and groups. One that is not of that seat's cards is dropped."""
    orders, groups, rules = {}, {}, match.setup.rules
    for seat, text in enumerate(read_list(data, "orders")[: rules.seats]):
        parts = read_value(text, "orders[]", str).split("|")
        group = {c: n for n, part in enumerate(parts) for c in read_cards(part.split(), "orders")}
        if rules.sort(group) == match.deal.start.hands[seat]:
            orders[seat] = list(group)
            if len(parts) > 1:
                groups[seat] = group
    return orders, groups
