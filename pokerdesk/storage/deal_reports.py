"""Deals on their way into the history. Each waits in a file of its own until it is in."""

import time
from dataclasses import replace
from pathlib import Path
from secrets import token_hex
from typing import Any, NamedTuple

from pokerdesk.big2.deal import Deal
from pokerdesk.big2.dealing import deal_out, numbered_hands
from pokerdesk.big2.errors import wrong
from pokerdesk.big2.key_types import one_of
from pokerdesk.big2.match import MAX_DEAL_NUMBER, MAX_DEALS, DealRecord, Match
from pokerdesk.big2.reading import fields, read_list, read_value, read_whole
from pokerdesk.big2.rules import Rules
from pokerdesk.big2.turns import replay_turns
from pokerdesk.storage import disk, matches
from pokerdesk.storage.files import damaged, encoded, failing_as, read_json
from pokerdesk.storage.setups import read_name, setup_from_json, setup_to_json
from pokerdesk.text import tr

PLAYED, ASSISTED, ABANDONED = "played", "assisted", "abandoned"
IN_PLAY = "in play"
"""The status of a deal that is to be counted nowhere, though its match is from this folder."""
FOLDER = "unrecorded"
_LATEST = 1e11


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


def rebuilt(rules: Rules, number: int, winner: int | None, loser: int | None, turns: str) -> Deal:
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
        disk.write(path, encoded(body, matches.VERSION))


def load_report(path: Path) -> DealReport:
    """Return the report in the file at `path`, or raise `StorageError`."""
    body = read_json(path, matches.VERSION)
    required = (
        "version",
        "key",
        "setup",
        "number",
        "attempt",
        "previous",
        "turns",
        "status",
        "ended",
    )
    try:
        return _report(fields(body, "deal", required, {"review": None}))
    except ValueError as error:
        raise damaged(path, str(error)) from error


def _report(values: dict[str, Any]) -> DealReport:
    setup = setup_from_json(values["setup"], values["version"])
    last = setup.rules.seats - 1
    number = read_whole(values["number"], "number", 1, MAX_DEAL_NUMBER + MAX_DEALS)
    winner, loser = (
        None if seat is None else read_whole(seat, "previous[]", 0, last)
        for seat in read_list(values["previous"], "previous")
    )
    deal = rebuilt(setup.rules, number, winner, loser, read_value(values["turns"], "turns", str))
    status = one_of("status", values["status"], (PLAYED, ASSISTED, ABANDONED, IN_PLAY))
    attempt = read_whole(values["attempt"], "attempt", 1, matches.MAX_ATTEMPT)
    record = DealRecord(number, deal, status == ASSISTED, attempt)
    review = None
    if values["review"] is not None:
        seat, lost = read_list(values["review"], "review")
        review = read_whole(seat, "review[]", 0, last), _number(lost, "review[]")
    match = Match(read_name(values["key"], "key", matches.MAX_KEY), setup, (record,))
    return DealReport(match, str(status), _number(values["ended"], "ended"), review)


def _number(value: object, name: str) -> float:
    if not isinstance(value, int | float) or not abs(value) < _LATEST:
        raise wrong(name, tr("a number"), value)
    return value
