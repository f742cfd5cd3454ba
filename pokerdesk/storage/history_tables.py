"""The history's tables, and how a deal is added to them."""

import json
from contextlib import suppress
from sqlite3 import Connection

from pokerdesk.big2.dated_deals import date_of_deal
from pokerdesk.big2.match import Match, Setup
from pokerdesk.storage.deal_reports import (
    ABANDONED,
    ASSISTED,
    IN_PLAY,
    PLAYED,
    DealReport,
    previous_seats,
)
from pokerdesk.storage.identities import can_have_profile, player_id, rules_id
from pokerdesk.storage.setups import own_name, setup_from_json, setup_to_json

VERSION = 3
NUMBER_INDEX = "CREATE INDEX deals_by_number ON deals (number)"
TABLES = (
    "CREATE TABLE matches (id INTEGER PRIMARY KEY, key TEXT, rule_set TEXT, setup TEXT,"
    " UNIQUE (key, rule_set))",
    "CREATE TABLE deals (id INTEGER PRIMARY KEY, match INTEGER, number INTEGER, attempt INTEGER,"
    " previous_winner INTEGER, previous_loser INTEGER, turns TEXT, status TEXT, ended REAL)",
    "CREATE INDEX deals_by_match ON deals (match, number)",
    "CREATE TABLE results (deal INTEGER, seat INTEGER, player TEXT, name TEXT, opponents TEXT,"
    " place INTEGER, points INTEGER, lost REAL, PRIMARY KEY (deal, seat)) WITHOUT ROWID",
    "CREATE INDEX results_by_player ON results (player)",
    NUMBER_INDEX,
)


def version_of(db: Connection) -> int:
    """Return the format of `db`; 0 while it is empty."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def seen_elsewhere(db: Connection, match: Match) -> bool:
    """Return whether the latest deal of `match` is a day's deal that another attempt has shown.

    What one profile played alone has not been shown to another.
    """
    key, number, attempt = match.attempt_key
    if not date_of_deal(number):
        return False
    others = db.execute(
        "SELECT setup FROM deals JOIN matches ON match = matches.id"
        " WHERE number = ? AND (key != ? OR attempt != ?)",
        (number, key, attempt),
    ).fetchall()
    own = _lone_profile(match.setup)
    return any(not own or _lone_profile_in(written) in (own, None) for (written,) in others)


def _lone_profile(setup: Setup) -> str | None:
    people = [player_id(setup.players[seat]) for seat in setup.people]
    return people[0] if len(people) == 1 and can_have_profile(people[0]) else None


def _lone_profile_in(written: str) -> str | None:
    with suppress(ValueError, TypeError):
        return _lone_profile(setup_from_json(json.loads(written), VERSION))
    return None


def add_report(db: Connection, report: DealReport) -> None:
    """Store what `report` says. Storing it a second time changes nothing.

    An unfinished attempt gives way to it. One that had been finished stays; if it is now finished
    differently, from a copy of the match, that counts as assisted. So does a day's deal that is
    `seen_elsewhere`, which is why such a deal is stored even while it is in play.
    """
    record, status = report.match.record, report.status
    match = insert_match(db, report.match.key, report.match.setup)
    stored = db.execute(
        "SELECT id, status, turns FROM deals WHERE match = ? AND number = ? AND attempt = ?",
        (match, record.number, record.attempt),
    ).fetchall()
    finished = {turns: deal for deal, was, turns in stored if was in (PLAYED, ASSISTED)}
    same = finished.get(record.turns)
    if report.review:
        seat, lost = report.review
        db.execute("UPDATE results SET lost = ? WHERE deal = ? AND seat = ?", (lost, same, seat))
        return
    for deal, was, _ in stored:
        if was in (ABANDONED, IN_PLAY):
            db.execute("DELETE FROM results WHERE deal = ?", (deal,))
            db.execute("DELETE FROM deals WHERE id = ?", (deal,))
    if finished and (same or not record.deal.over):
        return
    if status == PLAYED and (finished or seen_elsewhere(db, report.match)):
        status = ASSISTED
    if status != IN_PLAY or date_of_deal(record.number):
        insert_deal(db, match, report._replace(status=status))


def insert_match(db: Connection, key: str, setup: Setup) -> int:
    """Add the match of `key` and `setup` unless it is there, and return its id."""
    identity = key, rules_id(setup.rules)
    db.execute(
        "INSERT OR IGNORE INTO matches (key, rule_set, setup) VALUES (?, ?, ?)",
        (*identity, json.dumps(setup_to_json(setup))),
    )
    found = db.execute("SELECT id FROM matches WHERE key = ? AND rule_set = ?", identity)
    return int(found.fetchone()[0])


def insert_deal(db: Connection, match: int, report: DealReport) -> int | None:
    """Add the deal of `report` to `match`, with any results, and return the deal's id."""
    record, players = report.match.record, report.match.setup.players
    start = match, record.number, record.attempt, *previous_seats(record.deal)
    deal = db.execute(
        "INSERT INTO deals VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*start, record.turns, report.status, report.ended),
    ).lastrowid
    for seat, player in enumerate(players if report.status != IN_PLAY else ()):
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
