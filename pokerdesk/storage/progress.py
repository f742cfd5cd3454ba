"""What the data folder's owner has achieved: puzzles, lessons, rated deals and today's deals."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from pokerdesk.big2.errors import wrong
from pokerdesk.big2.reading import fields, read_list, read_value, read_whole
from pokerdesk.big2.rules import MAX_SEATS
from pokerdesk.coach.puzzles import Puzzle
from pokerdesk.coach.rating import Mistake, RatedDeal
from pokerdesk.storage.files import (
    BadFileError,
    SetAsideError,
    StorageError,
    damaged,
    keep_json,
    locked,
    newest,
    read_json,
    set_aside,
)
from pokerdesk.storage.setups import players_from_json, players_to_json
from pokerdesk.text import tr

VERSION = 1
KEPT_MISTAKES, KEPT_DEALS = 200, 2000
_PLAYERS_VERSION = 2
"""The version of the match format in which the players of a mistake are written."""
_SIZE_LIMIT = 5_000_000
_LARGEST = 10**12


class DayResult(NamedTuple):
    """How the attempt that counts at one day's deal went."""

    place: int
    """From 1, for the winner."""
    points: int
    par: int


@dataclass(frozen=True)
class Achievements:
    """Some or all of a player's progress. It only grows, so two windows' can always be joined."""

    solved: frozenset[str] = frozenset()
    """The keys of puzzles."""
    lessons: frozenset[str] = frozenset()
    mistakes: Mapping[str, Mistake] = field(default_factory=dict)
    """By the key of its puzzle, the latest last."""
    rated: Mapping[float, RatedDeal] = field(default_factory=dict)
    """By when the deal ended, the latest last."""
    days: Mapping[date, DayResult] = field(default_factory=dict)

    def __or__(self, later: "Achievements") -> "Achievements":
        """Return both together. Where they disagree, this one stands."""
        mistakes = {**self.mistakes, **later.mistakes, **self.mistakes}
        return Achievements(
            self.solved | later.solved,
            self.lessons | later.lessons,
            dict(list(mistakes.items())[-KEPT_MISTAKES:]),
            dict(sorted({**later.rated, **self.rated}.items())[-KEPT_DEALS:]),
            dict(sorted({**later.days, **self.days}.items())),
        )


class ProgressFile:
    """The progress kept in `folder`. Each call reads the file anew, so windows share it."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "progress.json"

    def load(self) -> Achievements:
        """Return what is stored. A bad file is set aside and `StorageError` raised."""
        path = newest(self._path)
        try:
            return _parsed(path)
        except BadFileError as error:
            raise SetAsideError(set_aside(path, error)) from error
        except StorageError as error:
            if error.missing:
                return Achievements()
            raise

    def add(self, achieved: Achievements) -> None:
        """Join `achieved` to what is stored, or raise `StorageError`."""
        with locked(self._path):
            keep_json(self._path, _written(self.load() | achieved), VERSION)


def _written(achieved: Achievements) -> dict[str, Any]:
    return {
        "solved": sorted(achieved.solved),
        "lessons": sorted(achieved.lessons),
        "mistakes": [
            {"puzzle": puzzle.to_json(), "cost": cost}
            | ({"players": players_to_json(puzzle.players)} if puzzle.players else {})
            for puzzle, cost in achieved.mistakes.values()
        ],
        "deals": [{"ended": ended, **deal._asdict()} for ended, deal in achieved.rated.items()],
        "days": {day.isoformat(): result._asdict() for day, result in achieved.days.items()},
    }


def _parsed(path: Path) -> Achievements:
    body = read_json(path, VERSION, _SIZE_LIMIT)
    empty = _written(Achievements())
    try:
        values = fields(body, "progress", ["version"], empty)
        solved, lessons = (
            frozenset(read_value(text, f"{name}[]", str) for text in read_list(values[name], name))
            for name in ("solved", "lessons")
        )
        mistakes = map(_mistake, read_list(values["mistakes"], "mistakes"))
        days = read_value(values["days"], "days", dict)
        return Achievements(
            solved,
            lessons,
            {mistake.puzzle.key: mistake for mistake in mistakes},
            dict(sorted(map(_rated_deal, read_list(values["deals"], "deals")))),
            {date.fromisoformat(day): _day_result(result) for day, result in days.items()},
        )
    except ValueError as error:
        raise damaged(path, str(error)) from error


def _mistake(data: object) -> Mistake:
    values = fields(data, "mistake", Mistake._fields, {"players": None})
    puzzle = Puzzle.from_json(values["puzzle"])
    if values["players"] is not None:
        players = players_from_json(values["players"], len(puzzle.hands), _PLAYERS_VERSION)
        puzzle = replace(puzzle, players=players)
    return Mistake(puzzle, _number(values["cost"], "cost"))


def _rated_deal(data: object) -> tuple[float, RatedDeal]:
    values = fields(data, "deal", ("ended", *RatedDeal._fields), {})
    ended, charge = (_number(values[key], key) for key in ("ended", "charge"))
    return ended, RatedDeal(charge, read_whole(values["decisions"], "decisions", 0, _LARGEST))


def _day_result(data: object) -> DayResult:
    values = fields(data, "day", DayResult._fields, {})
    points, par = (read_whole(values[key], key, -_LARGEST, _LARGEST) for key in ("points", "par"))
    return DayResult(read_whole(values["place"], "place", 1, MAX_SEATS), points, par)


def _number(value: object, name: str) -> float:
    if not isinstance(value, int | float) or not abs(value) < _LARGEST:
        raise wrong(name, tr("a number"), value)
    return value
