"""Keeps the analysis board's position in the settings, for the next time that it is opened."""

from contextlib import suppress

from pokerdesk.big2.errors import RuleError
from pokerdesk.big2.rules import Rules
from pokerdesk.models.big2.analysis.draft import Draft
from pokerdesk.storage.settings import Settings

VERSION = 1


def remember(settings: Settings, draft: Draft) -> None:
    """Keep `draft` in `settings`."""
    settings.analysis = {"version": VERSION, "position": draft.to_text()}


def remembered(settings: Settings, rules: Rules) -> Draft:
    """Return the draft in `settings`, or an empty one under `rules` if none can be read."""
    text = settings.analysis.get("position")
    if settings.analysis.get("version") == VERSION and isinstance(text, str):
        with suppress(RuleError):
            return Draft.from_text(text, rules)
    return Draft.empty(rules)
