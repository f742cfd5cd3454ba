"""A match's setup as JSON. Names that the game chose are left out, so no language is stored."""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from pokerdesk.big2.errors import wrong
from pokerdesk.big2.match import MAX_DEAL_NUMBER, MAX_DEALS, MAX_NAME, MAX_TARGET, Player, Setup
from pokerdesk.big2.reading import fields, read_list, read_value, read_whole
from pokerdesk.big2.rules import Rules
from pokerdesk.bots.levels import checked_level
from pokerdesk.storage.identities import (
    OWNER,
    default_name,
    is_rules_title,
    named_id,
    player_id,
    rules_title,
)
from pokerdesk.text import tr

MAX_RULES_NAME = 60
_MAX_ID = 500
_FIRST_DEAL = re.compile(r'"first_deal": ([1-9]\d{0,8})\b')
_VERSION_1_PEOPLE = {"You": OWNER} | {f"Player {seat}": f"seat:{seat}" for seat in range(1, 5)}
_VERSION_1_TITLES = ("Puso-Dos", "Classic", "Hong Kong", "Taiwan")


def setup_to_json(setup: Setup) -> dict[str, Any]:
    """Return `setup` as JSON values."""
    return {
        "rules_name": None if is_rules_title(setup.rules_name, setup.rules) else setup.rules_name,
        "rules": setup.rules.to_json(),
        "players": players_to_json(setup.players),
        "deals": setup.deals,
        "target": setup.target,
        "first_deal": setup.first_deal,
    }


def setup_from_json(data: object, version: int) -> Setup:
    """Return the setup that `data` holds in the format `version`, or raise `ValueError`."""
    required = ("rules_name", "rules", "players", "deals", "first_deal")
    values = fields(data, "setup", required, {"target": None})
    rules = Rules.from_json(values["rules"])
    players = players_from_json(values["players"], rules.seats, version)
    name, target = _optional_text(values, "rules_name", MAX_RULES_NAME), values["target"]
    if version == 1 and name and name.removesuffix(", changed") in _VERSION_1_TITLES:
        name = None
    return Setup(
        rules,
        name or rules_title(rules),
        players,
        read_whole(values["deals"], "deals", 1, MAX_DEALS),
        None if target is None else read_whole(target, "target", 1, MAX_TARGET),
        read_whole(values["first_deal"], "first_deal", 1, MAX_DEAL_NUMBER),
    )


def players_to_json(players: Iterable[Player]) -> list[dict[str, Any]]:
    """Return `players` as JSON values."""
    return [*map(_player_to_json, players)]


def players_from_json(data: object, seats: int, version: int) -> tuple[Player, ...]:
    """Return one player for each of `seats` from `data`, in the match format `version`."""
    players = read_list(data, "players")
    if len(players) != seats:
        raise wrong("players", tr("a list with one player for each seat"), players)
    return tuple(_player_from_json(player, version) for player in players)


def setup_reader(version: int) -> Callable[[str], Setup]:
    """Return what does `setup_from_json` for many JSON texts in the format `version`.

    Checking a setup is slow, and most differ only in their first deal, so the rest is checked once.
    """
    checked: dict[str, Setup] = {}

    def read(written: str) -> Setup:
        if (rest := _FIRST_DEAL.sub("", written)) not in checked:
            checked[rest] = setup_from_json(json.loads(written), version)
        first = _FIRST_DEAL.search(written)
        return replace(checked[rest], first_deal=int(first[1])) if first else checked[rest]

    return read


def own_name(player: Player) -> str | None:
    """Return the name of `player`, or None if it is the game's word for an unnamed person."""
    return None if player.name == default_name(player_id(player)) else player.name


def tidy_name(text: str) -> str:
    """Return typed `text` as one trimmed line, without control characters."""
    kept = (c if c.isprintable() or c in "\u200c\u200d" or c > "\uffff" else " " for c in text)
    return " ".join("".join(kept).split())


def read_name(value: object, name: str, longest: int) -> str:
    """Return `value`, the JSON field `name`, if it is text of 1 to `longest` characters."""
    text = tidy_name(read_value(value, name, str))
    if not 0 < len(text) <= longest:
        raise wrong(name, tr("1 to {most} characters").format(most=longest), value)
    return text


def _optional_text(values: dict[str, Any], name: str, longest: int = _MAX_ID) -> str | None:
    return None if values[name] is None else read_name(values[name], name, longest)


def _player_to_json(player: Player) -> dict[str, Any]:
    if player.level:
        return {"name": player.name, "level": player.level, "character": player.character}
    return {"name": own_name(player), "person": player_id(player), "portrait": player.portrait}


def _player_from_json(data: object, version: int) -> Player:
    optional = dict.fromkeys(("level", "character", "person", "portrait"))
    values = fields(data, "player", ("name",), optional)
    if values["level"] is not None:
        name = read_name(values["name"], "name", MAX_NAME)
        return Player(name, checked_level(values["level"]), _optional_text(values, "character"))
    typed, person = _optional_text(values, "name", MAX_NAME), _optional_text(values, "person")
    if version == 1 and typed and typed in _VERSION_1_PEOPLE:
        person, typed = _VERSION_1_PEOPLE[typed], None
    name = read_name(typed or default_name(person or ""), "name", MAX_NAME)
    person = person or named_id(name)
    player = Player(name, portrait=_optional_text(values, "portrait"))
    return player if player_id(player) == person else replace(player, person=person)
