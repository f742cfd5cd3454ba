"""Finished and abandoned deals, and the statistics drawn from them, in SQLite."""

import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from pokerdesk.big2.deal import Deal
from pokerdesk.big2.dealing import deal_out, numbered_hands
from pokerdesk.big2.match import DealRecord, Match
from pokerdesk.big2.turns import replay_turns
from pokerdesk.storage.files import StorageError, damaged, kept_aside
from pokerdesk.storage.matches import setup_from_json, setup_to_json
from pokerdesk.text import tr

VERSION = 1
PLAYED, ASSISTED, ABANDONED = "played", "assisted", "abandoned"
_ATTEMPT = "match = ? AND number = ? AND attempt = ?"
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS rule_sets (id INTEGER PRIMARY KEY, name TEXT, rules TEXT,
    UNIQUE (name, rules));
CREATE TABLE IF NOT EXISTS matches (key TEXT PRIMARY KEY, setup TEXT);
CREATE TABLE IF NOT EXISTS deals (id INTEGER PRIMARY KEY, match TEXT, number INTEGER,
    attempt INTEGER, leader INTEGER, turns TEXT, UNIQUE (match, number, attempt));
CREATE TABLE IF NOT EXISTS results (deal INTEGER, seat INTEGER, name TEXT, rule_set INTEGER,
    opponents TEXT, status TEXT, points INTEGER, lost REAL, ended REAL, PRIMARY KEY (deal, seat))
    WITHOUT ROWID;
PRAGMA user_version = {VERSION};
COMMIT;
"""


class Result(NamedTuple):
    """How one person did in one deal."""

    deal: int
    """What to give `History.open`."""
    seat: int
    rule_set: int
    rules_name: str
    opponents: str
    """The bots' level, "people", or "mixed"."""
    status: str
    points: int
    lost: float | None
    """The points that the coach found given away, once reviewed."""
    ended: float
    """Seconds since 1970."""


class History:
    """The database in `folder`. Every call may raise `StorageError`."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "history.sqlite"

    def record(self, match: Match) -> None:
        """Store the latest deal of `match`, as abandoned unless it is over.

        A deal that is already stored as finished stays as it is.
        """
        record, setup, board = match.record, match.setup, match.deal.board
        status = ABANDONED if not record.deal.over else ASSISTED if record.assisted else PLAYED
        rule_set = setup.rules_name, json.dumps(setup.rules.to_json())
        leader = record.deal.rewound(0).board.turn if board.free_lead else None
        with self._open() as db:
            db.execute("INSERT OR IGNORE INTO rule_sets (name, rules) VALUES (?, ?)", rule_set)
            written = json.dumps(setup_to_json(setup))
            db.execute("INSERT OR IGNORE INTO matches VALUES (?, ?)", (match.key, written))
            stored = db.execute(
                "INSERT INTO deals (match, number, attempt, leader, turns) VALUES (?, ?, ?, ?, ?)"
                " ON CONFLICT (match, number, attempt) DO UPDATE"
                " SET turns = excluded.turns, leader = excluded.leader"
                " WHERE EXISTS (SELECT 1 FROM results WHERE deal = id AND status = ?)",
                (*match.attempt_key, leader, record.turns, ABANDONED),
            ).rowcount
            (deal,) = db.execute(
                f"SELECT id FROM deals WHERE {_ATTEMPT}", match.attempt_key
            ).fetchone()
            for seat in setup.people if stored else ():
                levels = {p.level or "people" for s, p in enumerate(setup.players) if s != seat}
                opponents = levels.pop() if len(levels) == 1 else "mixed"
                who = deal, seat, setup.names[seat], *rule_set, opponents
                db.execute(
                    "INSERT OR REPLACE INTO results VALUES (?, ?, ?,"
                    " (SELECT id FROM rule_sets WHERE name = ? AND rules = ?), ?, ?, ?, NULL, ?)",
                    (*who, status, record.scores[seat], time.time()),
                )

    def record_review(self, match: Match, seat: int, lost: float) -> None:
        """Note that the coach found `seat` to have `lost` points in the latest deal of `match`."""
        with self._open() as db:
            db.execute(
                "UPDATE results SET lost = ? WHERE seat = ? AND deal = (SELECT id FROM deals"
                f" WHERE {_ATTEMPT} AND turns = ?)",
                (lost, seat, *match.attempt_key, match.record.turns),
            )

    def people(self) -> list[str]:
        """Return the names that have results, whoever played last first."""
        with self._open() as db:
            rows = db.execute("SELECT name FROM results GROUP BY name ORDER BY MAX(ended) DESC")
            return [name for (name,) in rows]

    def results(self, name: str) -> list[Result]:
        """Return every result of the person `name`, oldest first."""
        with self._open() as db:
            rows = db.execute(
                "SELECT deal, seat, rule_set, rule_sets.name, opponents, status, points, lost,"
                " ended FROM results JOIN rule_sets ON rule_set = id"
                " WHERE results.name = ? ORDER BY deal",
                (name,),
            )
            return list(map(Result._make, rows))

    def open(self, deal: int) -> Match:
        """Return the stored `deal`, as a match that holds only it."""
        with self._open() as db:
            row: Any = db.execute(
                "SELECT key, setup, number, attempt, leader, turns"
                " FROM deals JOIN matches ON match = key WHERE id = ?",
                (deal,),
            ).fetchone()
        try:
            key, written, number, attempt, leader, turns = row
            setup = setup_from_json(json.loads(written))
            start = deal_out(setup.rules, numbered_hands(setup.rules, number), leader)
            played = replay_turns(Deal.at(start), turns)
        except (ValueError, TypeError, AttributeError, IndexError) as error:
            raise damaged(self._path, tr("that deal cannot be read")) from error
        return Match(key, setup, (DealRecord(number, played, attempt=attempt),))

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        """Give one transaction, turning whatever goes wrong into a `StorageError`."""
        name = self._path.name
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._path, timeout=2)) as db:
                (version,) = db.execute("PRAGMA user_version").fetchone()
                if version > VERSION:
                    message = tr("{file} was saved by a newer version of pokerdesk, and is kept.")
                    raise StorageError(message.format(file=name))
                if version < VERSION:
                    db.executescript(_SCHEMA)
                with db:
                    yield db
        except (OSError, sqlite3.OperationalError) as error:
            message = tr("{file} could not be used: {cause}.")
            cause = getattr(error, "strerror", None) or error
            raise StorageError(message.format(file=name, cause=cause)) from error
        except sqlite3.DatabaseError as error:
            raise kept_aside(self._path, damaged(self._path, str(error))) from error
