"""The rule sets that the user has named."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pokerdesk.big2.reading import read_value
from pokerdesk.big2.rules import Rules
from pokerdesk.storage.disk_queue import DiskQueue
from pokerdesk.storage.files import (
    BadFileError,
    SetAsideError,
    StorageError,
    damaged,
    keep_json,
    locked,
    newest,
    read_json,
    set_aside,
)
from pokerdesk.storage.setups import MAX_RULES_NAME, tidy_name

VERSION = 2
RULE_SETS = "rule sets"
"""The subject of their writes."""


class RuleSets:
    """Named rule sets in `folder`. Each call reads the file anew, so windows share them."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "rule-sets.json"

    def load(self) -> dict[str, Rules]:
        """Return the rule sets by name. A bad file is set aside and `StorageError` raised."""
        return self._read()

    def store(self, name: str, rules: Rules | None) -> None:
        """Save `rules` as `name`, or with None delete that name; may raise `StorageError`."""
        with locked(self._path):
            named = {**self._read(), name: rules}
            body = {"rule_sets": {key: value.to_json() for key, value in named.items() if value}}
            keep_json(self._path, body, VERSION)

    def _read(self) -> dict[str, Rules]:
        path = newest(self._path)
        try:
            return _parsed(path)
        except BadFileError as error:
            raise SetAsideError(set_aside(path, error)) from error
        except StorageError as error:
            if error.missing:
                return {}
            raise


class QueuedRuleSets(RuleSets):
    """Rule sets that answer from memory, and reach the disk through `queue`.

    `complain` gets the message when they cannot be read.
    """

    def __init__(self, folder: Path, queue: DiskQueue, complain: Callable[[str], object]) -> None:
        super().__init__(folder)
        self._queue, self._complain = queue, complain
        self._stored: dict[str, Rules] = {}
        self._changed_here: dict[str, Rules | None] = {}

    def refresh(self, seconds: float = 0) -> None:
        """Read the file again for what other windows have named, waiting `seconds` at most."""
        self._queue.call(self._read, partial(setattr, self, "_stored"), self._complain)
        if seconds:
            self._queue.wait(seconds)

    def load(self) -> dict[str, Rules]:
        """Return the rule sets by name."""
        named = self._stored | self._changed_here
        return {name: rules for name, rules in named.items() if rules}

    def store(self, name: str, rules: Rules | None) -> None:
        """Save `rules` as `name`, or with None delete that name."""
        self._changed_here[name] = rules
        self._queue.write((RULE_SETS, name), RULE_SETS, partial(super().store, name, rules))


def _parsed(path: Path) -> dict[str, Rules]:
    """Read either version: the first differs only in having fewer keys."""
    body = read_json(path, VERSION)
    try:
        named = read_value(body.get("rule_sets"), "rule_sets", dict)
        return {
            tidy_name(name)[:MAX_RULES_NAME].strip() or "?": Rules.from_json(rules)
            for name, rules in named.items()
        }
    except ValueError as error:
        raise damaged(path, str(error)) from error
