"""Finished and abandoned deals, and each seat's result in them, in SQLite."""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pokerdesk.big2.match import DealRecord, Match, Player, Setup
from pokerdesk.storage import deal_reports, disk
from pokerdesk.storage.deal_reports import ASSISTED, DealReport, load_report, replay_deal
from pokerdesk.storage.files import (
    BadFileError,
    SetAsideError,
    StorageError,
    damaged,
    failing_as,
    files_in,
    locked,
    reporting_damage,
    setting_aside_if_bad,
)
from pokerdesk.storage.history_tables import VERSION, add_report, seen_elsewhere, version_of
from pokerdesk.storage.migrations.history import upgrade
from pokerdesk.storage.setups import setup_from_json
from pokerdesk.text import tr


class Person(NamedTuple):
    """Someone who has results."""

    id: str
    name: str | None
    """The name that they last played under; None if they gave none."""


class Result(NamedTuple):
    """How one player did in one deal."""

    deal: int
    """What to give `History.open`."""
    seat: int
    opponents: str
    """The bots' level, "people", or "mixed"."""
    status: str
    place: int | None
    """From 1, for the winner; None in an abandoned deal."""
    points: int
    lost: float | None
    """The points that the coach found given away, once reviewed."""
    ended: float
    """Seconds since 1970."""
    rule_set: str
    """The identity of the rules."""
    setup: Setup


class FinishedDeal(NamedTuple):
    """As much of a `Result` as is quick to read."""

    deal: int
    seat: int
    won: bool
    points: int


class SoloDeal(NamedTuple):
    """A deal that counts towards progress."""

    deal: int
    """What to give `History.open`."""
    number: int
    ended: float
    player: str
    """The identity of its one person."""


class History:
    """The database in `folder`. Any thread may call it, and every call may raise `StorageError`."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._path = folder, folder / "history.sqlite"
        self._marker = folder / "history.exists"
        """An empty file that shows that there has been a database, should that go missing."""

    def record(self, *reports: DealReport) -> None:
        """Store `reports`, all or none."""
        if not os.path.lexists(self._path):
            self._create()
        with self._connection() as db, db:
            db.execute("BEGIN IMMEDIATE")
            upgrade(db)
            for report in reports:
                add_report(db, report)
        self._write_marker()

    def catch_up(self) -> None:
        """Store the reports that wait in the data folder, and upgrade an older database.

        Raises `SetAsideError`, once, if the database is damaged or has gone.
        """
        if self._marker.exists() and not os.path.lexists(self._path):
            with suppress(OSError):
                disk.remove(self._marker)
                message = tr("{file} is missing, so the statistics begin again.")
                raise SetAsideError(message.format(file=self._path.name))
        for path in self._waiting():
            try:
                with setting_aside_if_bad(path):
                    report = load_report(path)
            except StorageError as error:
                if not error.missing:  # or else another window has stored it
                    raise
            else:
                self.record(report)
                with suppress(OSError):
                    disk.remove(path)
        if os.path.lexists(self._path):
            try:
                with self._connection() as db:
                    older = version_of(db) < VERSION
                if older:
                    self.record()
                self._write_marker()
            except SetAsideError:
                raise
            except StorageError:  # no deal is waiting, and reading upgrades in memory
                pass

    def seen_elsewhere(self, match: Match) -> bool:
        """Return whether the latest deal of `match` is a day's, and another attempt showed it."""
        with self._reading() as db:
            return seen_elsewhere(db, match)

    def solo_deals(self) -> list[SoloDeal]:
        """Return the deals that one person, who is no guest, played unassisted, oldest first."""
        with self._reading() as db:
            rows = db.execute(
                "SELECT id, number, ended, player FROM deals JOIN results ON deal = id"
                " WHERE status = 'played' AND player NOT LIKE 'bot:%'"
                " GROUP BY id HAVING COUNT(*) = 1 AND player NOT LIKE 'guest:%' ORDER BY id"
            )
            return [*map(SoloDeal._make, rows)]

    def people(self) -> list[Person]:
        """Return the people who have results, whoever played last first."""
        with self._reading() as db:
            rows = db.execute(
                "SELECT player, name, MAX(deal) AS latest FROM results"
                " WHERE player NOT LIKE 'bot:%' GROUP BY player ORDER BY latest DESC, seat"
            )
            return [Person(person, name) for person, name, _ in rows]

    def latest_players(self) -> list[Player]:
        """Return each person who has results, with the name and portrait of their latest deal."""
        with self._reading() as db:
            rows = db.execute(
                "SELECT setup, seat, MAX(deal) FROM results JOIN deals ON deal = deals.id"
                " JOIN matches ON match = matches.id WHERE player NOT LIKE 'bot:%' GROUP BY player"
            ).fetchall()
        return [self._setup(written, VERSION).players[seat] for written, seat, _ in rows]

    def placings(self, *identities: str) -> dict[str, tuple[int, int]]:
        """Return how often a person's `identities` finished ahead of each opponent, and behind."""
        with self._reading() as db:
            rows = db.execute(
                "SELECT other.player, SUM(own.place < other.place), SUM(own.place > other.place)"
                " FROM results AS own JOIN results AS other USING (deal)"
                f" WHERE own.player IN ({_marks(identities)})"
                " AND own.place AND other.seat != own.seat GROUP BY other.player",
                identities,
            )
            return {opponent: (ahead, behind) for opponent, ahead, behind in rows}

    def finished(self, *identities: str) -> list[FinishedDeal]:
        """Return the deals that a person's `identities` finished, assisted too, oldest first."""
        with self._reading() as db:
            rows = db.execute(
                "SELECT deal, seat, place = 1, points FROM results"
                f" WHERE player IN ({_marks(identities)}) AND place ORDER BY deal",
                identities,
            )
            return [*map(FinishedDeal._make, rows)]

    def results(self, *identities: str) -> list[Result]:
        """Return the results of a player's `identities`, oldest first."""
        own = f"results JOIN deals ON deal = id WHERE player IN ({_marks(identities)})"
        shared = cache(str)  # one copy of each text
        with self._reading() as db:
            setups = db.execute(
                f"SELECT id, rule_set, setup FROM matches WHERE id IN (SELECT match FROM {own})",
                identities,
            ).fetchall()
            rows = db.execute(
                "SELECT match, deal, seat, opponents, status, place, points, lost, ended"
                f" FROM {own} ORDER BY deal",
                identities,
            ).fetchall()
        matches = {
            match: (shared(rule_set), self._setup(written, VERSION))
            for match, rule_set, written in setups
        }
        return [
            Result._make((deal, seat, shared(foes), shared(status), *figures, *matches[match]))
            for match, deal, seat, foes, status, *figures in rows
            if match in matches
        ]

    def open(self, deal: int) -> Match:
        """Return the stored `deal`, as a match that holds only it."""
        with self._reading() as db:
            row: Any = db.execute(
                "SELECT key, setup, number, attempt, previous_winner, previous_loser, turns, status"
                " FROM deals JOIN matches ON match = matches.id WHERE deals.id = ?",
                (deal,),
            ).fetchone()
        try:
            key, written, number, attempt, winner, loser, turns, status = row
            setup = self._setup(written, VERSION)
            played = replay_deal(setup.rules, number, winner, loser, turns)
        except (ValueError, TypeError, AttributeError, IndexError) as error:
            raise damaged(self._path, tr("that deal cannot be read")) from error
        return Match(key, setup, (DealRecord(number, played, status == ASSISTED, attempt),))

    def setup_of(self, key: str) -> Setup | None:
        """Return the setup of the match `key`, if it was ever played or saved from this folder."""
        for path in self._waiting():
            with suppress(StorageError):
                if (match := load_report(path).match).key == key:
                    return match.setup
        if not os.path.lexists(self._path):
            return None
        with self._connection() as db:
            query = "SELECT setup FROM matches WHERE key = ?"
            found, version = db.execute(query, (key,)).fetchone(), version_of(db)
        return self._setup(found[0], version) if found else None

    def _waiting(self) -> list[Path]:
        return files_in(self._folder / deal_reports.FOLDER, "*.json")

    def _setup(self, written: str, version: int) -> Setup:
        with reporting_damage(self._path):
            return setup_from_json(json.loads(str(written)), version)

    def _write_marker(self) -> None:
        with suppress(OSError):
            if not self._marker.exists():
                disk.write(self._marker, b"")

    def _create(self) -> None:
        """Make the database under another name, so that an empty file is always a damaged one."""
        draft = disk.draft_beside(self._path)
        with locked(self._path), self._reporting_errors():
            try:
                with closing(disk.connect(draft)) as db, db:
                    db.execute("BEGIN IMMEDIATE")
                    upgrade(db)
                if not os.path.lexists(self._path):
                    disk.move(draft, self._path)
            finally:
                draft.unlink(missing_ok=True)

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        """Give the database to read. One that is absent or older is upgraded in memory only."""
        with closing(sqlite3.connect(":memory:")) as copy:
            if not os.path.lexists(self._path):
                upgrade(copy)
                yield copy
                return
            with self._connection() as db:
                db.execute("BEGIN")
                if older := version_of(db) < VERSION:
                    db.backup(copy)
                    db.rollback()
                    upgrade(copy)
                yield copy if older else db

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        """Give a connection. A damaged database is set aside."""
        try:
            with (
                setting_aside_if_bad(self._path),
                self._reporting_errors(),
                closing(disk.connect(self._path)) as db,
            ):
                db.execute("PRAGMA fullfsync = ON")  # for macOS; see `disk._sync`
                db.execute("PRAGMA synchronous = EXTRA")  # syncs the folder too
                if not (version := version_of(db)):
                    message = tr("{file} has been emptied, so the statistics begin again.")
                    raise BadFileError(message.format(file=self._path.name))
                if version > VERSION:
                    message = tr("{file} was saved by a newer version of pokerdesk, and is kept.")
                    raise StorageError(message.format(file=self._path.name))
                yield db
        except SetAsideError:
            with suppress(OSError):
                disk.remove(self._marker)
            raise

    @contextmanager
    def _reporting_errors(self) -> Iterator[None]:
        """Turn whatever the disk or SQLite raises into a `StorageError`."""
        unusable = tr("{file} could not be used: {cause}.")
        try:
            with failing_as(unusable, self._path):
                yield
        except sqlite3.OperationalError as error:
            raise StorageError(unusable.format(file=self._path.name, cause=error)) from error
        except sqlite3.DatabaseError as error:
            raise damaged(self._path, str(error)) from error


def _marks(values: tuple[str, ...]) -> str:
    return ", ".join("?" * len(values))
