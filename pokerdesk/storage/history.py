"""Finished and abandoned deals, and each seat's result in them, in SQLite."""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pokerdesk.big2.match import DealRecord, Match, Setup
from pokerdesk.storage import deal_reports, disk
from pokerdesk.storage.deal_reports import ASSISTED, DealReport, load_report, rebuilt
from pokerdesk.storage.files import (
    BadFileError,
    SetAsideError,
    StorageError,
    damaged,
    failing_as,
    files_in,
    set_aside,
)
from pokerdesk.storage.history_tables import VERSION, add, upgrade, version_of
from pokerdesk.storage.setups import setup_from_json, setup_reader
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


class History:
    """The database in `folder`. Any thread may call it, and every call may raise `StorageError`."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._path = folder, folder / "history.sqlite"

    def record(self, *reports: DealReport) -> None:
        """Store `reports`, all or none."""
        with self._connection() as db, db:
            db.execute("BEGIN IMMEDIATE")
            upgrade(db)
            for report in reports:
                add(db, report)

    def catch_up(self) -> None:
        """Store the reports that wait in the data folder, and upgrade an older database."""
        for path in self._waiting():
            try:
                report = load_report(path)
            except BadFileError as error:
                raise SetAsideError(set_aside(path, error)) from error
            except StorageError as error:
                if not error.missing:  # or else another window has stored it
                    raise
            else:
                self.record(report)
                with suppress(OSError):
                    disk.remove(path)
        if os.path.lexists(self._path):
            with suppress(StorageError), self._connection(set_bad_aside=False) as db:
                if version_of(db) < VERSION:
                    self.record()

    def people(self) -> list[Person]:
        """Return the people who have results, whoever played last first."""
        with self._reading() as db:
            rows = db.execute(
                "SELECT player, name, MAX(deal) AS latest FROM results"
                " WHERE player NOT LIKE 'bot:%' GROUP BY player ORDER BY latest DESC, seat"
            )
            return [Person(person, name) for person, name, _ in rows]

    def placings(self, person: str) -> dict[str, tuple[int, int]]:
        """Return, by identity, how often `person` finished ahead of each opponent, and behind."""
        with self._reading() as db:
            rows = db.execute(
                "SELECT other.player, SUM(own.place < other.place), SUM(own.place > other.place)"
                " FROM results AS own JOIN results AS other USING (deal)"
                " WHERE own.player = ? AND own.place AND other.seat != own.seat"
                " GROUP BY other.player",
                (person,),
            )
            return {opponent: (ahead, behind) for opponent, ahead, behind in rows}

    def results(self, player: str, latest: int = -1) -> list[Result]:
        """Return the results of the identity `player`, oldest first: all, or the `latest` few."""
        own = (
            "(SELECT * FROM results JOIN deals ON deal = id WHERE player = ?"
            " ORDER BY deal DESC LIMIT ?)"
        )
        read_setup, shared = setup_reader(VERSION), cache(str)  # one copy of each text
        with self._reading() as db, self._checking():
            matches = {
                match: (shared(rule_set), read_setup(written))
                for match, rule_set, written in db.execute(
                    "SELECT id, rule_set, setup FROM matches WHERE id IN"
                    f" (SELECT match FROM {own})",
                    (player, latest),
                )
            }
            rows = db.execute(
                "SELECT match, deal, seat, opponents, status, place, points, lost, ended"
                f" FROM {own} ORDER BY deal",
                (player, latest),
            )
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
            played = rebuilt(setup.rules, number, winner, loser, turns)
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
            if version := version_of(db):
                for (written,) in db.execute("SELECT setup FROM matches WHERE key = ?", (key,)):
                    return self._setup(written, version)
        return None

    def _waiting(self) -> list[Path]:
        return files_in(self._folder / deal_reports.FOLDER, "*.json")

    def _setup(self, written: str, version: int) -> Setup:
        with self._checking():
            return setup_from_json(json.loads(written), version)

    @contextmanager
    def _checking(self) -> Iterator[None]:
        try:
            yield
        except (ValueError, TypeError) as error:
            raise damaged(self._path, str(error)) from error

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
    def _connection(self, set_bad_aside: bool = True) -> Iterator[sqlite3.Connection]:
        """Give a connection, turning whatever goes wrong into a `StorageError`."""
        unusable, name = tr("{file} could not be used: {cause}."), self._path.name
        try:
            with failing_as(unusable, self._path), closing(disk.connect(self._path)) as db:
                if version_of(db) > VERSION:
                    message = tr("{file} was saved by a newer version of pokerdesk, and is kept.")
                    raise StorageError(message.format(file=name))
                yield db
        except sqlite3.OperationalError as error:
            raise StorageError(unusable.format(file=name, cause=error)) from error
        except sqlite3.DatabaseError as error:
            problem = damaged(self._path, str(error))
            if set_bad_aside:
                raise SetAsideError(set_aside(self._path, problem)) from error
            raise problem from error
