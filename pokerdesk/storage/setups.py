"""A match's setup as JSON. Names that the game chose are left out, so no language is stored."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from msgspec import json

from pokerdesk.big2.challenge import Entrant
from pokerdesk.big2.errors import wrong
from pokerdesk.big2.match import MAX_NAME, Player, Setup
from pokerdesk.big2.rules import Rules
from pokerdesk.bots.levels import checked_level
from pokerdesk.storage.identities import (
    default_name,
    is_rules_title,
    named_id,
    person_player,
    player_id,
    rules_title,
)
from pokerdesk.storage.migrations.setups import upgraded_setup
from pokerdesk.storage.records import (
    ChallengeRecord,
    EntrantRecord,
    PlayerRecord,
    SetupRecord,
    read_record,
)
from pokerdesk.text import current_catalogue, tr

VERSION = 2
"""That of a setup, and of the formats that hold little else."""
MAX_RULES_NAME = 60
_MAX_ID = 500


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
    return setup_from_record(read_record(data, SetupRecord), version)


def setup_from_record(record: SetupRecord, version: int) -> Setup:
    """Return the setup of `record`, stored in the format `version`, or raise `ValueError`."""
    record = upgraded_setup(record, version)
    rules, title = _rules_and_title(json.encode(record.rules), current_catalogue())
    name = _optional_name(record.rules_name, "rules_name", MAX_RULES_NAME) or title
    players = players_from_records(record.players, rules.seats)
    return Setup(rules, name, players, record.deals, record.target, record.first_deal)


def players_to_json(players: Iterable[Player]) -> list[dict[str, Any]]:
    """Return `players` as JSON values."""
    return [*map(_player_to_json, players)]


def players_from_records(records: tuple[PlayerRecord, ...], seats: int) -> tuple[Player, ...]:
    """Return the players of `records`, one for each of `seats`, or raise `ValueError`."""
    if len(records) != seats:
        names = [record.name for record in records]
        raise wrong("players", tr("a list with one player for each seat"), names)
    return tuple(_player(record, current_catalogue()) for record in records)


def entrant_from_record(record: EntrantRecord | ChallengeRecord) -> Entrant:
    """Return the sender of a challenge, as `record` has them, or raise `ValueError`."""
    name = _optional_name(record.name or None, "name", MAX_NAME)
    portrait = _optional_name(record.portrait or None, "portrait")
    return Entrant(name, portrait, record.points, bool(record.had_help))


def own_name(player: Player) -> str | None:
    """Return the name of `player`, or None if it is the game's word for an unnamed person."""
    return None if player.name == default_name(player_id(player)) else player.name


def tidy_name(text: str) -> str:
    """Return typed `text` as one trimmed line, without control characters."""
    if text.isprintable():
        return " ".join(text.split())
    kept = (c if c.isprintable() or c in "\u200c\u200d" or c > "\uffff" else " " for c in text)
    return " ".join("".join(kept).split())


def checked_name(text: str, field: str, longest: int) -> str:
    """Return `text`, the JSON `field`, tidied, if it has 1 to `longest` characters."""
    name = tidy_name(text)
    if not 0 < len(name) <= longest:
        raise wrong(field, tr("1 to {most} characters").format(most=longest), text)
    return name


def _optional_name(text: str | None, field: str, longest: int = _MAX_ID) -> str | None:
    return None if text is None else checked_name(text, field, longest)


def _player_to_json(player: Player) -> dict[str, Any]:
    if player.level:
        return {"name": player.name, "level": player.level, "character": player.character}
    return {"name": own_name(player), "person": player_id(player), "portrait": player.portrait}


# Checking rules and players is slow, and thousands of matches share a few of them. The names in
# the results are translated, so the language's `catalogue` is part of each cache's key.


@lru_cache(256)
def _rules_and_title(written: bytes, catalogue: object) -> tuple[Rules, str]:
    rules = Rules.from_json(json.decode(written))
    return rules, rules_title(rules)


@lru_cache(256)
def _player(record: PlayerRecord, catalogue: object) -> Player:
    if record.level is not None:
        name = checked_name(record.name or "", "name", MAX_NAME)
        character = _optional_name(record.character, "character")
        return Player(name, checked_level(record.level), character)
    typed = _optional_name(record.name, "name", MAX_NAME)
    person = _optional_name(record.person, "person")
    name = checked_name(typed or default_name(person or "") or "", "name", MAX_NAME)
    return person_player(
        name, _optional_name(record.portrait, "portrait"), person or named_id(name)
    )
