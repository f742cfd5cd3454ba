"""The one error that Big 2 raises for bad input, and a way to quote that input."""

import json

from pokerdesk.text import tr


class RuleError(ValueError):
    """A rule set, play or record is not allowed; the message says why."""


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
