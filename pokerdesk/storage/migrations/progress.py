"""Progress of version 1 gave each mistake's puzzle a `difficulty`, and no `rating`."""

from typing import Any


def upgraded_puzzle(stored: dict[str, Any]) -> dict[str, Any]:
    """Return the values of a puzzle `stored` in progress of any version, under today's names."""
    return {"rating": None} | {
        name: value for name, value in stored.items() if name != "difficulty"
    }
