"""Name and compare poker hands, and play Big 2.

The public names load on first use, so importing the package is free.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pokerdesk import classroom
    from pokerdesk.poker.batch import strengths
    from pokerdesk.poker.classification import classify
    from pokerdesk.poker.comparison import compare
    from pokerdesk.poker.equity import odds

__all__ = ["classify", "classroom", "compare", "odds", "strengths"]

_HOMES = {
    "classify": "pokerdesk.poker.classification",
    "compare": "pokerdesk.poker.comparison",
    "odds": "pokerdesk.poker.equity",
    "strengths": "pokerdesk.poker.batch",
}


def __getattr__(name: str) -> object:
    if name == "classroom":
        return import_module("pokerdesk.classroom")
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = value = getattr(import_module(_HOMES[name]), name)
    return value


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
