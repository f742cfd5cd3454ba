"""The rule sets that the user has named."""

from pathlib import Path

from pokerdesk.big2.reading import read_value
from pokerdesk.big2.rules import Rules
from pokerdesk.storage.files import StorageError, damaged, kept_aside, read_json, write_json
from pokerdesk.storage.matches import MAX_RULES_NAME, tidy_name

VERSION = 1


class RuleSets:
    """Named rule sets in `folder`. Each call reads the file anew, so windows share them."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "rule-sets.json"

    def load(self) -> dict[str, Rules]:
        """Return the rule sets by name. A bad file is set aside and `StorageError` raised."""
        try:
            return self._read()
        except StorageError as error:
            if error.missing:
                return {}
            raise kept_aside(self._path, error) from error

    def store(self, name: str, rules: Rules | None) -> None:
        """Save `rules` as `name`, or with None delete that name; may raise `StorageError`."""
        named = {**self.load(), name: rules}
        body = {"rule_sets": {key: value.to_json() for key, value in named.items() if value}}
        write_json(self._path, body, VERSION)

    def _read(self) -> dict[str, Rules]:
        body = read_json(self._path, VERSION)
        try:
            named = read_value(body.get("rule_sets"), "rule_sets", dict)
            return {
                tidy_name(name)[:MAX_RULES_NAME].strip() or "?": Rules.from_json(rules)
                for name, rules in named.items()
            }
        except ValueError as error:
            raise damaged(self._path, str(error)) from error
