"""Version 1 stored the game's own names, in English, where later versions store identities."""

from msgspec.structs import replace

from pokerdesk.storage.identities import OWNER
from pokerdesk.storage.records import PlayerRecord, SetupRecord

_PEOPLE = {"You": OWNER} | {f"Player {seat}": f"seat:{seat}" for seat in range(1, 5)}
_TITLES = ("Puso-Dos", "Classic", "Hong Kong", "Taiwan")


def upgraded_setup(setup: SetupRecord, version: int) -> SetupRecord:
    """Return `setup`, which was stored in the format `version`, as today's format has it."""
    if version > 1:
        return setup
    is_title = (setup.rules_name or "").removesuffix(", changed") in _TITLES
    players = tuple(map(_upgraded_player, setup.players))
    return replace(setup, rules_name=None if is_title else setup.rules_name, players=players)


def _upgraded_player(player: PlayerRecord) -> PlayerRecord:
    person = None if player.level else _PEOPLE.get(player.name or "")
    return replace(player, name=None, person=person) if person else player
