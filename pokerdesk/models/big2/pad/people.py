"""Who is on a score pad: profiles, and guests by name."""

import re

from pokerdesk.big2.match import MAX_NAME, Player
from pokerdesk.big2.score_pad import check_people
from pokerdesk.models.big2.profiles.profiles import Profiles
from pokerdesk.storage.identities import is_visitor, named_id, player_id, visitor
from pokerdesk.storage.profiles import Profile
from pokerdesk.storage.setups import tidy_name
from pokerdesk.text import tr


def typed_names(text: str) -> list[str]:
    """Return the names between the commas of `text`, or raise `ValueError` if one is too long."""
    names = [*filter(None, map(tidy_name, re.split("[,，、]", text)))]
    if long := [name for name in names if len(name) > MAX_NAME]:
        message = tr("“{name}” is too long: a name has {most} characters at most.")
        raise ValueError(message.format(name=long[0], most=MAX_NAME))
    return names


def person_called(name: str, profiles: Profiles, portrait: str) -> Player:
    """Return the profile called `name`, or else a guest of that name with `portrait`."""
    profile = profiles.called(name)
    return profile.player if profile else visitor(name, portrait)


def profile_of(person: Player, profiles: Profiles) -> Profile | None:
    """Return the profile of `person`. A guest's is one that has since been made in their name."""
    identity = player_id(person)
    return profiles.called(person.name) if is_visitor(identity) else profiles.find(identity)


def with_person(people: tuple[Player, ...], person: Player) -> tuple[Player, ...]:
    """Return `people` and then `person`, or raise `ValueError` if that name has no room."""
    names = [each.name for each in people]
    if named_id(person.name) in map(named_id, names):
        raise ValueError(tr("{name} is on the pad already.").format(name=person.name))
    check_people([*names, person.name], seats=1)
    return (*people, person)
