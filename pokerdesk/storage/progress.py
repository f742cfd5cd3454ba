"""What a person has achieved: puzzles, lessons, rated deals, today's deals and the tour."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from pokerdesk.coach.puzzle_rating import PuzzleTry
from pokerdesk.coach.puzzles import Puzzle
from pokerdesk.coach.rating import Mistake, RatedDeal
from pokerdesk.storage.identities import OWNER
from pokerdesk.storage.migrations.progress import upgraded_puzzle
from pokerdesk.storage.records import MistakeRecord, ProgressRecord, read_record
from pokerdesk.storage.setups import players_from_records, players_to_json
from pokerdesk.storage.shared_file import SharedFile

VERSION = 2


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
    tries: Mapping[float, PuzzleTry] = field(default_factory=dict)
    """At puzzles, by when each ended, the latest last."""
    stars: Mapping[str, int] = field(default_factory=dict)
    """The most that were won at each table of the tour, by its identity."""

    def __or__(self, later: "Achievements") -> "Achievements":
        """Return both together. Where they disagree, this one stands, or the most stars."""
        tables = sorted({*self.stars, *later.stars})
        return Achievements(
            self.solved | later.solved,
            self.lessons | later.lessons,
            {**self.mistakes, **later.mistakes, **self.mistakes},
            dict(sorted({**later.rated, **self.rated}.items())),
            dict(sorted({**later.days, **self.days}.items())),
            dict(sorted({**later.tries, **self.tries}.items())),
            {table: max(self.stars.get(table, 0), later.stars.get(table, 0)) for table in tables},
        )


class ProgressFile:
    """The progress of the identity `person` in `folder`. The methods raise `StorageError`."""

    def __init__(self, folder: Path, person: str = OWNER) -> None:
        digest = sha256(person.encode("utf-8", "replace")).hexdigest()[:16]
        name = "progress.json" if person == OWNER else f"progress/{digest}.json"
        self._file = SharedFile(folder / name, VERSION, _from_json, _to_json)

    def load(self) -> Achievements:
        """Return what is stored."""
        return self._file.load() or Achievements()

    def add(self, achieved: Achievements) -> None:
        """Join `achieved` to what is stored."""
        self._file.update(lambda stored: (stored or Achievements()) | achieved)


def _to_json(achieved: Achievements) -> dict[str, Any]:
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
        "tries": [{"ended": ended, **each._asdict()} for ended, each in achieved.tries.items()],
        "stars": dict(achieved.stars),
    }


def _from_json(body: dict[str, Any]) -> Achievements:
    stored = read_record(body, ProgressRecord)
    return Achievements(
        stored.solved,
        stored.lessons,
        {mistake.puzzle.key: mistake for mistake in map(_mistake, stored.mistakes)},
        dict(sorted((deal.ended, RatedDeal(deal.charge, deal.decisions)) for deal in stored.deals)),
        {day: DayResult(each.place, each.points, each.par) for day, each in stored.days.items()},
        {
            each.ended: PuzzleTry(each.key, each.solved, each.rating)
            for each in sorted(stored.tries, key=lambda each: each.ended)
        },
        stored.stars,
    )


def _mistake(stored: MistakeRecord) -> Mistake:
    puzzle = Puzzle.from_json(upgraded_puzzle(stored.puzzle))
    if stored.players is not None:
        puzzle = replace(puzzle, players=players_from_records(stored.players, len(puzzle.hands)))
    return Mistake(puzzle, stored.cost)
