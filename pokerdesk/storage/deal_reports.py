"""Deals on their way into the history. Each waits in a file of its own until it is in."""

import time
from dataclasses import replace
from pathlib import Path
from secrets import token_hex
from typing import NamedTuple

from pokerdesk.big2.deal import Deal
from pokerdesk.big2.dealing import deal_out, numbered_hands
from pokerdesk.big2.errors import wrong
from pokerdesk.big2.match import DealRecord, Match
from pokerdesk.big2.rules import Rules
from pokerdesk.big2.turns import replay_turns
from pokerdesk.storage import disk, matches, setups
from pokerdesk.storage.files import encode_json, failing_as, read_json, reporting_damage
from pokerdesk.storage.records import ReportRecord, read_record
from pokerdesk.storage.setups import checked_name, setup_from_record, setup_to_json
from pokerdesk.text import tr

PLAYED, ASSISTED, ABANDONED = "played", "assisted", "abandoned"
IN_PLAY = "in play"
"""The status of a deal that has been at a table here, and is counted nowhere yet."""
FOLDER = "unrecorded"


class DealReport(NamedTuple):
    """What the history is told about the latest deal of `match`."""

    match: Match
    status: str
    ended: float
    """Seconds since 1970."""
    review: tuple[int, float] | None = None
    """A seat and the points that it gave away. Such a report only adds to a stored deal."""

    @classmethod
    def of(cls, match: Match) -> "DealReport":
        """Return the report that the latest deal of `match` has ended, or else been left, now."""
        record = match.record
        status = ABANDONED if not record.deal.over else ASSISTED if record.assisted else PLAYED
        return cls(replace(match, records=(record,)), status, time.time())


def previous_seats(deal: Deal) -> tuple[int | None, int | None]:
    """Return the winner and the loser of the deal before `deal`, where they shaped its start."""
    if exchange := deal.start.exchange:
        return exchange.winner, exchange.loser
    return deal.start.board.turn if deal.start.board.free_lead else None, None


def replay_deal(
    rules: Rules, number: int, winner: int | None, loser: int | None, turns: str
) -> Deal:
    """Return deal `number` after `turns`, given its `previous_seats`, or raise `ValueError`."""
    start = deal_out(rules, numbered_hands(rules, number), winner, loser)
    return replay_turns(Deal.at(start), turns)


def new_report_path(folder: Path) -> Path:
    """Return a path in the data `folder` for a report, which sorts after those before it."""
    return folder / FOLDER / f"{time.time_ns()}-{time.perf_counter_ns():020}-{token_hex(3)}.json"


def save_report(path: Path, report: DealReport) -> None:
    """Write `report` to `path`, or raise `StorageError`."""
    match, record = report.match, report.match.record
    body = {
        "key": match.key,
        "setup": setup_to_json(match.setup),
        "number": record.number,
        "attempt": record.attempt,
        "previous": previous_seats(record.deal),
        "turns": record.turns,
        "status": report.status,
        "ended": report.ended,
        "review": report.review,
    }
    with failing_as(tr("The data folder could not be written to: {cause}."), path):
        disk.write(path, encode_json(body, setups.VERSION))


def load_report(path: Path) -> DealReport:
    """Return the report in the file at `path`, or raise `StorageError`."""
    with reporting_damage(path):
        stored = read_record(read_json(path, setups.VERSION), ReportRecord)
        setup = setup_from_record(stored.setup, stored.version)
        if any((seat or 0) >= setup.rules.seats for seat in stored.previous):
            raise wrong("previous", tr("seats of this table"), stored.previous)
        deal = replay_deal(setup.rules, stored.number, *stored.previous, stored.turns)
        record = DealRecord(stored.number, deal, stored.status == ASSISTED, stored.attempt)
        match = Match(checked_name(stored.key, "key", matches.MAX_KEY), setup, (record,))
        return DealReport(match, stored.status, stored.ended, stored.review)
