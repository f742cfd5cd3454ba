"""Brings the history's database from any earlier version to today's."""

import json
from contextlib import suppress
from dataclasses import replace
from sqlite3 import Connection

from pokerdesk.big2.match import DealRecord, Match
from pokerdesk.storage.deal_reports import DealReport, replay_deal
from pokerdesk.storage.history_tables import (
    NUMBER_INDEX,
    TABLES,
    VERSION,
    insert_deal,
    insert_match,
    version_of,
)
from pokerdesk.storage.setups import setup_from_json

_VERSION_1_TABLES = ("rule_sets", "matches", "deals", "results")


def upgrade(db: Connection) -> None:
    """Bring `db`, which may be empty, to today's version, inside the caller's transaction."""
    version = version_of(db)
    if version == VERSION:
        return
    for table in _VERSION_1_TABLES if version == 1 else ():
        db.execute(f"ALTER TABLE {table} RENAME TO {table}_1")
    for statement in (NUMBER_INDEX,) if version == 2 else TABLES:
        db.execute(statement)
    if version == 1 and _copy_version_1(db):
        for table in _VERSION_1_TABLES:
            db.execute(f"DROP TABLE {table}_1")
    db.execute(f"PRAGMA user_version = {VERSION}")


def _copy_version_1(db: Connection) -> bool:
    """Copy version 1's deals, replaying each for its places; return whether all could be read."""
    matches: dict[str, tuple[int, Match]] = {}
    for key, written in db.execute("SELECT key, setup FROM matches_1").fetchall():
        with suppress(ValueError, TypeError):
            setup = setup_from_json(json.loads(written), 1)
            matches[key] = insert_match(db, key, setup), Match(key, setup)
    whole = True
    for old, key, number, attempt, leader, turns, status, ended in db.execute(
        "SELECT id, match, number, attempt, leader, turns, status, MAX(ended)"
        " FROM deals_1 JOIN results_1 ON deal = id GROUP BY id ORDER BY id"
    ).fetchall():
        try:
            match_id, match = matches[key]
            played = replay_deal(match.setup.rules, number, leader, None, turns)
        except (ValueError, TypeError, AttributeError, LookupError):
            whole = False
            continue
        match = replace(match, records=(DealRecord(number, played, attempt=attempt),))
        deal = insert_deal(db, match_id, DealReport(match, status, ended))
        db.execute(
            "UPDATE results SET lost = (SELECT lost FROM results_1"
            " WHERE deal = ? AND seat = results.seat) WHERE deal = ?",
            (old, deal),
        )
    return whole
