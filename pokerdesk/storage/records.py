"""The shape of each stored JSON format, which msgspec checks. docs/formats.md explains them."""

import re
from datetime import date, datetime
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta, Struct, ValidationError, convert

from pokerdesk.big2.errors import RuleError, quote
from pokerdesk.big2.match import MAX_DEAL_NUMBER, MAX_DEALS, MAX_TARGET
from pokerdesk.big2.rules import MAX_SEATS
from pokerdesk.text import tr

T = TypeVar("T")

_Attempt = Annotated[int, Meta(ge=1, le=1 << 31)]
_Seat = Annotated[int, Meta(ge=0, lt=MAX_SEATS)]
_Points = Annotated[int, Meta(ge=-(1 << 62), le=1 << 62)]
_DealScore = Annotated[int, Meta(ge=-10_000_000, le=10_000_000)]
_DealPoints = Annotated[tuple[_DealScore, ...], Meta(min_length=1, max_length=MAX_DEALS)]
_Number = Annotated[float, Meta(gt=-1e11, lt=1e11)]
"""Neither NaN nor, as a time, beyond the calendar."""


class _Record(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    pass


class PlayerRecord(_Record, frozen=True):
    """A bot, which has a `level`, or a person."""

    name: str | None
    level: str | None = None
    character: str | None = None
    person: str | None = None
    portrait: str | None = None


class SetupRecord(_Record, frozen=True):
    """What was chosen before a match. `Rules.from_json` checks the `rules`."""

    rules_name: str | None
    rules: dict[str, Any]
    players: tuple[PlayerRecord, ...]
    deals: Annotated[int, Meta(ge=1, le=MAX_DEALS)]
    first_deal: Annotated[int, Meta(ge=1, le=MAX_DEAL_NUMBER)]
    target: Annotated[int, Meta(ge=1, le=MAX_TARGET)] | None = None


class TurnsRecord(_Record, frozen=True):
    """One deal of a match."""

    turns: str
    assisted: bool = False
    attempt: _Attempt = 1


class StandingRecord(_Record, frozen=True):
    """A match's totals, so that it can be listed without being replayed."""

    totals: tuple[_Points, ...]
    over: bool


class EntrantRecord(_Record, frozen=True):
    """The sender of a challenge, and their points in each deal."""

    name: str | None
    portrait: str | None
    points: _DealPoints
    had_help: bool


class ChallengeRecord(_Record, frozen=True, array_like=True):
    """What a challenge's code holds. An empty text stands for none."""

    preset: str
    rules: dict[str, Any]
    rules_name: str
    seats: str
    first_deal: Annotated[int, Meta(ge=1, le=MAX_DEAL_NUMBER)]
    name: str
    portrait: str
    points: _DealPoints
    had_help: Annotated[int, Meta(ge=0, le=1)]


class MatchRecord(_Record, frozen=True):
    """A match file. Version 1 ends with `orders`, and version 2 with the dates."""

    version: int
    key: str
    setup: SetupRecord
    deals: Annotated[tuple[TurnsRecord, ...], Meta(min_length=1, max_length=MAX_DEALS)]
    orders: tuple[str, ...] = ()
    standing: StandingRecord | None = None
    started: datetime | None = None
    updated: datetime | None = None
    tour_table: str | None = None
    pars: Annotated[tuple[_DealScore, ...], Meta(max_length=MAX_DEALS)] = ()
    rival: EntrantRecord | None = None


class ReportRecord(_Record, frozen=True):
    """A deal that waits to go into the history."""

    version: int
    key: str
    setup: SetupRecord
    number: Annotated[int, Meta(ge=1, le=MAX_DEAL_NUMBER + MAX_DEALS)]
    attempt: _Attempt
    previous: tuple[_Seat | None, _Seat | None]
    turns: str
    status: Literal["played", "assisted", "abandoned", "in play"]
    ended: _Number
    review: tuple[_Seat, _Number] | None = None


class MistakeRecord(_Record, frozen=True):
    """A mistake. `Puzzle.from_json` checks its `puzzle`."""

    puzzle: dict[str, Any]
    cost: _Number
    players: tuple[PlayerRecord, ...] | None = None


class RatedDealRecord(_Record, frozen=True):
    """What one deal adds to the rating."""

    ended: _Number
    charge: _Number
    decisions: Annotated[int, Meta(ge=0, le=1 << 31)]


class DayRecord(_Record, frozen=True):
    """The result of one day's deal."""

    place: Annotated[int, Meta(ge=1, le=MAX_SEATS)]
    points: _Points
    par: _Points


class PuzzleTryRecord(_Record, frozen=True):
    """One go at a puzzle."""

    ended: _Number
    key: str
    solved: bool
    rating: Annotated[int, Meta(ge=0, le=10_000)] | None = None


class ProgressRecord(_Record, frozen=True):
    """`progress.json`. Version 1 has no `tries` and no `stars`."""

    version: int
    solved: frozenset[str] = frozenset()
    lessons: frozenset[str] = frozenset()
    mistakes: tuple[MistakeRecord, ...] = ()
    deals: tuple[RatedDealRecord, ...] = ()
    days: dict[date, DayRecord] = {}  # msgspec copies it
    tries: tuple[PuzzleTryRecord, ...] = ()
    stars: dict[str, Annotated[int, Meta(ge=0, le=3)]] = {}


class RuleSetsRecord(_Record, frozen=True):
    """`rule-sets.json`. Version 1 differs only in having fewer rule keys."""

    version: int
    rule_sets: dict[str, dict[str, Any]]


class ProfileRecord(_Record, frozen=True):
    """One person. A `name` of null is the game's own word for them."""

    id: str
    name: str | None
    portrait: str | None = None
    merged: tuple[str, ...] = ()


class ProfilesRecord(_Record, frozen=True):
    """`profiles.json`."""

    version: int
    profiles: Annotated[tuple[ProfileRecord, ...], Meta(min_length=1)]


class TallyRecord(_Record, frozen=True):
    """One person's sums over an evening, so that it can be listed without being scored."""

    points: _Points
    deals: Annotated[int, Meta(ge=0)]
    wins: Annotated[int, Meta(ge=0)]


class PadRecord(_Record, frozen=True):
    """A score pad. `storage/pad_lines.py` checks its `deals`."""

    version: int
    group: str
    started: datetime
    ended: bool
    rules_name: str | None
    rules: dict[str, Any]
    people: tuple[PlayerRecord, ...]
    standing: tuple[TallyRecord, ...]
    deals: tuple[str, ...]


def read_record(data: object, kind: type[T]) -> T:
    """Return the JSON values `data` as a record of `kind`, or raise `RuleError` naming a field."""
    try:
        return convert(data, kind)
    except ValidationError as error:
        why, _, place = str(error).partition(" - at ")
        path = re.sub(r"^.*?\$\.?|`", "", place)
        if named := re.match(r"Object (missing required|contains unknown) field `(.*)`", why):
            field = quote(f"{path}.{named[2]}".lstrip("."))
            missing = named[1] == "missing required"
            message = tr("{field} is missing") if missing else tr("{field} is not known")
            raise RuleError(message.format(field=field)) from None
        message = tr("{field} is wrong ({why})")
        raise RuleError(message.format(field=quote(path), why=why[:100].replace("`", ""))) from None
