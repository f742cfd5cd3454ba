"""Identities of players and rule sets, the same in every language and release, and their names."""

import json
from dataclasses import replace
from hashlib import sha256
from unicodedata import normalize

from pokerdesk.big2.explain import preset_title
from pokerdesk.big2.keys import KEYS
from pokerdesk.big2.match import Player
from pokerdesk.big2.rules import MAX_SEATS, Rules, preset, preset_names
from pokerdesk.text import tr

OWNER = "owner"
"""A data folder's first profile, which needs no name."""
_GUEST, _VISITOR = "guest:", "visitor:"


def player_id(player: Player) -> str:
    """Return the identity under which the deals of `player` are counted.

    >>> [player_id(Player(*each)) for each in (["You"], ["Ana"], ["Luna", "casual"])]
    ['owner', 'name:ana', 'bot:casual']
    """
    if player.level:
        return ":".join(filter(None, ("bot", player.level, player.character)))
    unnamed = {name: person for person, name in _unnamed().items()}
    return player.person or unnamed.get(player.name) or named_id(player.name)


def named_id(name: str) -> str:
    """Return the identity of the person who typed `name`, in whichever letter case."""
    return f"name:{normalize('NFKC', name).casefold()}"


def person_player(name: str, portrait: str | None, person: str) -> Player:
    """Return the player called `name` who has the identity `person`."""
    player = Player(name, portrait=portrait)
    return player if player_id(player) == person else replace(player, person=person)


def visitor(name: str, portrait: str | None = None) -> Player:
    """Return someone called `name` who plays at this screen without a profile."""
    return Player(name, portrait=portrait, person=_VISITOR + named_id(name))


def unnamed_guest(seat: int, portrait: str | None = None) -> Player:
    """Return someone who takes `seat`, from 0, without giving a name."""
    return Player(_unnamed()[f"seat:{seat + 1}"], portrait=portrait)


def is_visitor(person: str) -> bool:
    """Return whether `person` is the identity of a `visitor`."""
    return person.startswith(_VISITOR)


def can_have_profile(person: str) -> bool:
    """Return whether `person` is neither a bot nor any kind of guest."""
    return person == OWNER or person.startswith(("name:", "profile:"))


def has_default_name(player: Player) -> bool:
    """Return whether `player` is called by one of the game's words for an unnamed person."""
    return player.name in _unnamed().values() and default_name(player_id(player)) is not None


def guest_id(person: str) -> str:
    """Return the identity here of someone who is `person` in another data folder."""
    return person if is_guest(person) else _GUEST + person


def is_guest(person: str) -> bool:
    """Return whether `person` came with a match from another data folder."""
    return person.startswith(_GUEST)


def default_name(person: str) -> str | None:
    """Return what the game calls `person` in the user's language; None for a named person."""
    return _unnamed().get(person.removeprefix(_GUEST))


def rules_id(rules: Rules) -> str:
    """Return the identity of `rules`: a hash of the keys that have effect and leave their default.

    So neither a name, nor the preset that they began as, nor a key added later changes it.
    """
    changed = {
        name: key.write(value)
        for name, key in KEYS.items()
        if key.matters(rules) and (value := getattr(rules, name)) != key.read(name, key.default)
    }
    if "straights" in changed:
        changed["straights"] = [sorted(equals) for equals in rules.straights]
    return sha256(json.dumps(changed, sort_keys=True).encode()).hexdigest()[:16]


def rules_title(rules: Rules) -> str:
    """Return what `rules` are called, in the user's language, when nobody has named them."""
    for name in (rules.preset, *preset_names()):
        if rules == preset(name).with_seats(rules.seats, rules.hand_size):
            return preset_title(name)
    return _changed_title(rules)


def is_rules_title(name: str, rules: Rules) -> bool:
    """Return whether `name` is one that the game gave to `rules`, and not a typed one."""
    return name in (rules_title(rules), _changed_title(rules))


def _changed_title(rules: Rules) -> str:
    return tr("{preset}, changed").format(preset=preset_title(rules.preset))


def _unnamed() -> dict[str, str]:
    seats = range(1, MAX_SEATS + 1)
    return {OWNER: tr("You")} | {f"seat:{n}": tr("Player {seat}").format(seat=n) for n in seats}
