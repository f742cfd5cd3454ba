"""The errors that Big 2 raises for bad input, and a way to quote that input."""

import json
from collections.abc import Callable

from pokerdesk.text import tr


class RuleError(ValueError):
    """A rule set, play or record is not allowed; the message says why."""


class ConflictError(RuleError):
    """Two `keys` contradict each other; they are called {first} and {second} in `sentence`."""

    def __init__(self, sentence: str, keys: tuple[str, str], **details: object) -> None:
        self.keys, self._sentence, self._details = keys, sentence, details
        super().__init__(self.naming(quote))

    def naming(self, name: Callable[[str], str]) -> str:
        """Return the message, with `name(key)` in place of each of the two keys."""
        first, second = map(name, self.keys)
        return self._sentence.format(first=first, second=second, **self._details)


def quote(value: object) -> str:
    """Return a JSON `value` as a short piece of one line, for use in a message."""
    try:
        text = json.dumps(value, default=str)
    except (RecursionError, ValueError):
        text = "..."
    return text if len(text) <= 40 else text[:37] + "..."


def wrong(name: str, wanted: str, value: object) -> RuleError:
    """Return the error for the JSON field `name`, which holds `value` instead of `wanted`."""
    message = tr('"{name}" must be {wanted}, not {value}')
    return RuleError(message.format(name=name, wanted=wanted, value=quote(value)))
