"""The score pads in the data folder, one file an evening."""

import os
from contextlib import suppress
from dataclasses import replace
from datetime import UTC
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLockFile

from pokerdesk.big2.errors import RuleError, wrong
from pokerdesk.big2.rules import Rules
from pokerdesk.big2.score_pad import Pad, Tally
from pokerdesk.storage import disk
from pokerdesk.storage.files import (
    StorageError,
    failing_as,
    files_in,
    latest_copy,
    read_json,
    reporting_damage,
    setting_aside_if_bad,
    write_json_with_fallback,
)
from pokerdesk.storage.identities import is_rules_title, rules_title
from pokerdesk.storage.pad_lines import read_line, write_line
from pokerdesk.storage.records import PadRecord, read_record
from pokerdesk.storage.setups import (
    MAX_RULES_NAME,
    checked_name,
    players_from_records,
    players_to_json,
    tidy_name,
)
from pokerdesk.text import tr

VERSION = 1
MAX_GROUP = 40


class Evening(NamedTuple):
    """What a list shows of the pad in the file `key`."""

    key: str
    pad: Pad
    """Without its deals."""
    deals: int
    tallies: tuple[Tally, ...]

    @classmethod
    def of(cls, key: str, pad: Pad) -> "Evening":
        """Return the summary of `pad`."""
        return cls(key, replace(pad, deals=()), len(pad.deals), pad.tallies)


def new_key(pad: Pad) -> str:
    """Return a name for the file of the new `pad`."""
    return f"{pad.started.astimezone():%Y-%m-%d}-{os.urandom(4).hex()}"


class PadFolder:
    """The pads in the data `folder`, for one thread at a time. The methods raise `StorageError`.

    The pad that was last opened or saved is locked against other windows, until `unlock`.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder / "pads"
        self._held: tuple[str, QLockFile] | None = None

    def evenings(self) -> tuple[list[Evening], list[str]]:
        """Return every pad's summary, and a message for each file that cannot be read."""
        found, problems = [], []
        for path in files_in(self._folder, "*.json"):
            try:
                with setting_aside_if_bad(latest_copy(path)), reporting_damage(path):
                    record, pad = _read(path)
                tallies = tuple(Tally(t.points, t.deals, t.wins) for t in record.standing)
                found.append(Evening(path.stem, pad, len(record.deals), tallies))
            except StorageError as error:
                problems.append(str(error))
        return found, problems

    def open(self, key: str) -> Pad:
        """Return the pad `key`, with every deal checked and scored."""
        self.lock(key)
        with reporting_damage(self._path(key)):
            record, pad = _read(self._path(key))
            read, deals = cache(partial(read_line, pad=pad)), []
            for number, line in enumerate(record.deals, 1):
                try:
                    deals.append(read(line))
                except RuleError as error:
                    why = str(error).rstrip(".")
                    raise RuleError(
                        tr("deal {number}, {why}").format(number=number, why=why)
                    ) from None
        return replace(pad, deals=tuple(deals))

    def save(self, key: str, pad: Pad) -> None:
        """Write `pad` as `key`."""
        self.lock(key)
        body = {
            "group": pad.group,
            "started": pad.started.isoformat(),
            "ended": pad.ended,
            "rules_name": None if is_rules_title(pad.rules_name, pad.rules) else pad.rules_name,
            "rules": pad.rules.to_json(),
            "people": players_to_json(pad.people),
            "standing": [tally._asdict() for tally in pad.tallies],
            "deals": [*map(write_line, pad.deals)],
        }
        write_json_with_fallback(self._path(key), body, VERSION)

    def delete(self, key: str) -> None:
        """Move the pad `key` to the folder "deleted", where it stays."""
        self.lock(key)
        path = self._path(key)
        with failing_as(tr("{file} could not be saved: {cause}."), path):
            for copy in dict.fromkeys((path, latest_copy(path))):
                with suppress(FileNotFoundError):
                    disk.move(copy, self._folder / "deleted" / path.name)
        self.unlock()

    def lock(self, key: str) -> None:
        """Keep other windows from the pad `key`."""
        if self._held and self._held[0] == key:
            return
        self.unlock()
        with suppress(OSError):  # where no lock can be written, no pad can either
            if not (lock := disk.lock(self._path(key))):
                raise StorageError(tr("That evening is open in another window."))
            self._held = key, lock

    def unlock(self) -> None:
        """Let other windows have the pad that is locked."""
        if self._held:
            self._held[1].unlock()
            self._held = None

    def _path(self, key: str) -> Path:
        return self._folder / f"{key}.json"


def _read(path: Path) -> tuple[PadRecord, Pad]:
    """Return the record in the file at `path`, and its pad without the deals."""
    record = read_record(read_json(latest_copy(path), VERSION), PadRecord)
    rules, name = Rules.from_json(record.rules), record.rules_name
    title = checked_name(name, "rules_name", MAX_RULES_NAME) if name else rules_title(rules)
    if len(record.standing) != len(record.people):
        raise wrong("standing", tr("a list with one number for each seat"), len(record.standing))
    if not 1970 < record.started.year < 3000:
        raise wrong("started", tr('a date such as "2026-01-31T20:15:00Z"'), record.started)
    people = players_from_records(record.people, len(record.people))
    group, started = tidy_name(record.group)[:MAX_GROUP], record.started.astimezone(UTC)
    return record, Pad(group, rules, title, people, started, ended=record.ended)
