"""The file of the rule sets that the user has named."""

from collections.abc import Collection, Mapping
from itertools import chain, count
from pathlib import Path
from typing import Any

from pokerdesk.big2.rules import Rules
from pokerdesk.storage.records import RuleSetsRecord, read_record
from pokerdesk.storage.setups import MAX_RULES_NAME, tidy_name
from pokerdesk.storage.shared_file import SharedFile

VERSION = 2


class RuleSets:
    """Named rule sets in `folder`, which windows share. The methods raise `StorageError`."""

    def __init__(self, folder: Path) -> None:
        self._file = SharedFile(folder / "rule-sets.json", VERSION, _from_json, _to_json)

    def load(self) -> dict[str, Rules]:
        """Return the rule sets by name."""
        return dict(self._file.load() or {})

    def store(self, name: str, rules: Rules | None, replacing: Rules | None = None) -> str | None:
        """Save `rules` as `name`, or with None delete that name, where it now means `replacing`.

        If it means anything else, that set stays, and `rules` get a numbered name. Returns the name
        that was saved or deleted, or None if none was.
        """
        used: str | None = name

        def change(stored: dict[str, Rules] | None) -> dict[str, Rules]:
            nonlocal used
            named = dict(stored or {})
            if named.get(name) not in (None, replacing, rules):
                used = _unused_name(name, named) if rules else None
            if used and rules:
                named[used] = rules
            elif used:
                named.pop(used, None)
            return named

        self._file.update(change)
        return used


def _unused_name(name: str, used: Collection[str]) -> str:
    numbered = (f"{name[: MAX_RULES_NAME - 8].strip()} ({number})" for number in count(2))
    return next(each for each in chain([name], numbered) if each not in used)


def _from_json(body: dict[str, Any]) -> dict[str, Rules]:
    named: dict[str, Rules] = {}
    for written, rules in read_record(body, RuleSetsRecord).rule_sets.items():
        name = tidy_name(written)[:MAX_RULES_NAME].strip() or "?"
        named[_unused_name(name, named)] = Rules.from_json(rules)
    return named


def _to_json(named: Mapping[str, Rules]) -> dict[str, Any]:
    return {"rule_sets": {name: rules.to_json() for name, rules in named.items()}}
