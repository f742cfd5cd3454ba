"""Settings of version 1 kept the Hands tab as `hand_size` and `compare`."""

from typing import Any

_GAME_BY_HAND_SIZE = {"3": "three", "5": "five", "7": "holdem"}


def upgraded_settings(body: dict[str, Any]) -> dict[str, Any]:
    """Return the values in the `body` of a settings file of any version, under today's names."""
    values = {name: value for name, value in body.items() if name != "version"}
    if game := _GAME_BY_HAND_SIZE.get(str(values.pop("hand_size", ""))):
        values["hands_mode"] = values.get("hands_mode") or game
    if values.pop("compare", False) is True:
        values["hands_players"] = values.get("hands_players") or ["", ""]
    return values
