"""Makes new matches, and fills their seats."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from random import SystemRandom

from pokerdesk.big2.explain import preset_title
from pokerdesk.big2.match import Match, Player, Setup
from pokerdesk.big2.rules import Rules, preset
from pokerdesk.bots.characters import CHARACTERS, character_of
from pokerdesk.bots.levels import LEVELS
from pokerdesk.storage.identities import (
    OWNER,
    has_default_name,
    is_guest,
    person_player,
    player_id,
    unnamed_guest,
)
from pokerdesk.storage.settings import Settings
from pokerdesk.storage.setups import VERSION, setup_from_json, setup_to_json
from pokerdesk.text import tr

BOT_NAMES = ("Bolt", "Cog", "Dot", "Zed")
"""By seat, for a bot that is no character."""


def any_deal_number() -> int:
    """Return a deal number at random, short enough to tell a friend."""
    return SystemRandom().randint(1, 999_999)


def new_match(setup: Setup) -> Match:
    """Return a fresh match of `setup`, with a key of its own."""
    return Match.start(os.urandom(8).hex(), setup)


def first_setup() -> Setup:
    """Return the match that a newcomer is offered: one person and three gentle opponents."""
    players = (Player(tr("You")), *(CHARACTERS[key].player for key in ("pip", "bao", "luna")))
    return Setup(preset(), preset_title(preset().preset), players, first_deal=any_deal_number())


def remember_setup(settings: Settings, setup: Setup) -> None:
    """Keep `setup` in `settings`, for `remembered_setup`."""
    settings.new_match = {"version": VERSION, "setup": setup_to_json(setup)}


def remembered_setup(settings: Settings) -> Setup | None:
    """Return the choices last made for a new match; None if there are none that can be read."""
    with suppress(ValueError):
        if settings.new_match.get("version") == VERSION:
            return setup_from_json(settings.new_match.get("setup"), VERSION)
    return None


def setup_like(played: Setup) -> Setup:
    """Return choices like `played`, with characters for its plain bots, unless it is a guest's."""
    if any(is_guest(player_id(player)) for player in played.players):
        return first_setup()
    kept = [
        player if player.is_person or character_of(player) else None for player in played.players
    ]
    for seat, player in enumerate(played.players):
        kept[seat] = kept[seat] or _free_character([*filter(None, kept)], player.level)
    return replace(played, players=tuple(filter(None, kept)))


def rematch_setup(played: Setup, settings: Settings) -> Setup:
    """Return the table of `played` with new cards, for whoever is at this screen.

    So guests are guests no longer, and a lone one's seat goes to the first person in the choices
    that `settings` remember.
    """
    chosen, players = remembered_setup(settings), list(played.players)
    host = chosen.players[chosen.people[0]] if chosen and chosen.people else Player(tr("You"))
    guests = [seat for seat in played.people if is_guest(player_id(players[seat]))]
    for seat in guests:
        players[seat] = host if len(played.people) == 1 else replace(players[seat], person=None)
    seated = with_default_names(players) if guests else played.players
    return replace(played, players=seated, first_deal=any_deal_number())


def with_rules(setup: Setup, name: str, rules: Rules, earlier: Sequence[Player] = ()) -> Setup:
    """Return `setup` under the `rules` called `name`.

    A seat that they add goes to its `earlier` player, unless that one has moved, or to a character.
    """
    players = list(setup.players[: rules.seats])
    for seat in range(len(players), rules.seats):
        levels = [player.level for player in players if player.level]
        names = {player.name.casefold() for player in players}
        if seat < len(earlier) and earlier[seat].name.casefold() not in names:
            players.append(earlier[seat])
        else:
            players.append(_free_character(players, levels[-1] if levels else None))
    return replace(setup, rules=rules, rules_name=name, players=with_default_names(players))


def with_player(setup: Setup, seat: int, player: Player) -> Setup:
    """Return `setup` with `player` in `seat`. A character who sits elsewhere changes places."""
    players = list(setup.players)
    if player.character and player in players:
        players[players.index(player)] = players[seat]
    players[seat] = player
    return replace(setup, players=with_default_names(players))


def _free_character(seated: Sequence[Player], level: str | None) -> Player:
    """Return the character nearest to `level`, or the gentlest, whose name is not `seated`."""
    names, wanted = {player.name for player in seated}, LEVELS.index(level or LEVELS[0])
    free = (each for each in CHARACTERS.values() if each.name not in names)
    return min(free, key=lambda each: abs(LEVELS.index(each.level) - wanted)).player


def with_default_names(players: Sequence[Player]) -> tuple[Player, ...]:
    """Return `players` with the game's names for plain bots, and for people who gave none."""
    alone, named = sum(player.is_person for player in players) == 1, list(players)
    for seat, player in enumerate(players):
        if player.is_person and has_default_name(player):
            guest = unnamed_guest(seat)
            person = OWNER if alone or player_id(player) == OWNER else player_id(guest)
            named[seat] = person_player(tr("You") if alone else guest.name, player.portrait, person)
        elif player.level and not character_of(player):
            named[seat] = Player(BOT_NAMES[seat], player.level)
    return tuple(named)
