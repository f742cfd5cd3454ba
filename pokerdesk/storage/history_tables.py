"""The history's tables: making them, adding a deal, and bringing version 1's rows into them."""

import json
from contextlib import suppress
from dataclasses import replace
from sqlite3 import Connection

from pokerdesk.big2.match import DealRecord, Match, Setup
from pokerdesk.storage.deal_reports import (
    ABANDONED,
    ASSISTED,
    IN_PLAY,
    DealReport,
    previous_seats,
    rebuilt,
)
from pokerdesk.storage.identities import player_id, rules_id
from pokerdesk.storage.setups import own_name, setup_from_json, setup_to_json

VERSION = 2
_TABLES = (
    "CREATE TABLE matches (id INTEGER PRIMARY KEY, key TEXT, rule_set TEXT, setup TEXT,"
    " UNIQUE (key, rule_set))",
    "CREATE TABLE deals (id INTEGER PRIMARY KEY, match INTEGER, number INTEGER, attempt INTEGER,"
    " previous_winner INTEGER, previous_loser INTEGER, turns TEXT, status TEXT, ended REAL)",
    "CREATE INDEX deals_by_match ON deals (match, number)",
    "CREATE TABLE results (deal INTEGER, seat INTEGER, player TEXT, name TEXT, opponents TEXT,"
    " place INTEGER, points INTEGER, lost REAL, PRIMARY KEY (deal, seat)) WITHOUT ROWID",
    "CREATE INDEX results_by_player ON results (player)",
)
_VERSION_1_TABLES = ("rule_sets", "matches", "deals", "results")


def version_of(db: Connection) -> int:
    """Return the format of `db`; 0 while it is empty."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def upgrade(db: Connection) -> None:
    """Bring `db` to this version, inside the caller's transaction."""
    version = version_of(db)
    if version == VERSION:
        return
    for table in _VERSION_1_TABLES if version == 1 else ():
        db.execute(f"ALTER TABLE {table} RENAME TO {table}_1")
    for statement in _TABLES:
        db.execute(statement)
    if version == 1 and _copy_version_1(db):
        for table in _VERSION_1_TABLES:
            db.execute(f"DROP TABLE {table}_1")
    db.execute(f"PRAGMA user_version = {VERSION}")


def add(db: Connection, report: DealReport) -> None:
    """Store what `report` says. Storing it a second time changes nothing.

    An attempt that had been abandoned gives way to it. One that had been finished stays; if it
    is now finished differently, from a copy of the match, that counts as assisted.
    """
    record, status = report.match.record, report.status
    match = _match_id(db, report.match.key, report.match.setup)
    stored = db.execute(
        "SELECT id, status, turns, attempt FROM deals WHERE match = ? AND number = ?",
        (match, record.number),
    ).fetchall()
    finished = {(turns, attempt): deal for deal, was, turns, attempt in stored if was != ABANDONED}
    same = finished.get((record.turns, record.attempt))
    if report.review:
        seat, lost = report.review
        db.execute("UPDATE results SET lost = ? WHERE deal = ? AND seat = ?", (lost, same, seat))
        return
    for deal, was, _, attempt in stored:
        if was == ABANDONED and attempt == record.attempt:
            db.execute("DELETE FROM results WHERE deal = ?", (deal,))
            db.execute("DELETE FROM deals WHERE id = ?", (deal,))
    if any(attempt == record.attempt for _, attempt in finished):
        if same or not record.deal.over:
            return
        status = ASSISTED
    if status != IN_PLAY:
        _insert(db, match, report._replace(status=status))


def _match_id(db: Connection, key: str, setup: Setup) -> int:
    identity = key, rules_id(setup.rules)
    db.execute(
        "INSERT OR IGNORE INTO matches (key, rule_set, setup) VALUES (?, ?, ?)",
        (*identity, json.dumps(setup_to_json(setup))),
    )
    found = db.execute("SELECT id FROM matches WHERE key = ? AND rule_set = ?", identity)
    return int(found.fetchone()[0])


def _insert(db: Connection, match: int, report: DealReport) -> int | None:
    """Add the deal of `report` and every seat's result, and return the deal's id."""
    record, players = report.match.record, report.match.setup.players
    start = match, record.number, record.attempt, *previous_seats(record.deal)
    deal = db.execute(
        "INSERT INTO deals VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*start, record.turns, report.status, report.ended),
    ).lastrowid
    for seat, player in enumerate(players):
        levels = {other.level or "people" for s, other in enumerate(players) if s != seat}
        opponents = levels.pop() if len(levels) == 1 else "mixed"
        place = record.settlement.places[seat] if record.settlement else None
        db.execute(
            "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, NULL)",
            (
                deal,
                seat,
                player_id(player),
                own_name(player),
                opponents,
                place,
                record.scores[seat],
            ),
        )
    return deal


def _copy_version_1(db: Connection) -> bool:
    """Copy version 1's deals, replaying each for its places; return whether all could be read."""
    matches: dict[str, tuple[int, Match]] = {}
    for key, written in db.execute("SELECT key, setup FROM matches_1").fetchall():
        with suppress(ValueError, TypeError):
            setup = setup_from_json(json.loads(written), 1)
            matches[key] = _match_id(db, key, setup), Match(key, setup)
    whole = True
    for old, key, number, attempt, leader, turns, status, ended in db.execute(
        "SELECT id, match, number, attempt, leader, turns, status, MAX(ended)"
        " FROM deals_1 JOIN results_1 ON deal = id GROUP BY id ORDER BY id"
    ).fetchall():
        try:
            match_id, match = matches[key]
            played = rebuilt(match.setup.rules, number, leader, None, turns)
        except (ValueError, TypeError, AttributeError, LookupError):
            whole = False
            continue
        match = replace(match, records=(DealRecord(number, played, attempt=attempt),))
        deal = _insert(db, match_id, DealReport(match, status, ended))
        db.execute(
            "UPDATE results SET lost = (SELECT lost FROM results_1"
            " WHERE deal = ? AND seat = results.seat) WHERE deal = ?",
            (old, deal),
        )
    return whole
