"""Keeps the people of a new match in step with the profiles."""

from dataclasses import replace

from pokerdesk.big2.match import Player, Setup
from pokerdesk.models.big2.profiles.profiles import Profiles
from pokerdesk.models.big2.setup.new_matches import with_default_names, with_player
from pokerdesk.storage.identities import is_visitor, player_id, unnamed_guest


def as_profiles_are(setup: Setup, profiles: Profiles) -> Setup:
    """Return `setup` with profiles as they now are. Whoever is alone is the current, or a guest."""
    players: list[Player] = []
    for seat, player in enumerate(setup.players):
        is_alone = setup.people == (seat,) and not is_visitor(player_id(player))
        if profile := profiles.current if is_alone else profiles.find(player_id(player)):
            was_merged = profile.player in players
            player = unnamed_guest(seat) if was_merged else profile.player
        players.append(player)
    return replace(setup, players=with_default_names(players))


def with_current_profile(setup: Setup, profiles: Profiles) -> Setup:
    """Return `setup` with the current profile in the first person's seat, unless it has a seat."""
    current = profiles.current
    if not setup.people or any(player_id(each) in current.identities for each in setup.players):
        return setup
    return with_player(setup, setup.people[0], current.player)
