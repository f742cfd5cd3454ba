"""The people who share the data folder, and the changes that can be made to their list."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from pokerdesk.big2.match import MAX_NAME, Player
from pokerdesk.storage.identities import OWNER, named_id, person_player
from pokerdesk.storage.records import ProfilesRecord, read_record
from pokerdesk.storage.setups import checked_name
from pokerdesk.storage.shared_file import SharedFile
from pokerdesk.text import tr

VERSION = 1


class Profile(NamedTuple):
    """One person. Their `id` is the identity that they play under, whatever they are called."""

    id: str = OWNER
    name: str | None = None
    portrait: str | None = None
    merged: tuple[str, ...] = ()
    """The identities of the profiles that were merged into this one."""

    @property
    def identities(self) -> tuple[str, ...]:
        """Every identity whose deals and progress are this person's."""
        return self.id, *self.merged

    @property
    def title(self) -> str:
        """Their name, or the game's word for someone who gave none."""
        return self.name or tr("You")

    @property
    def player(self) -> Player:
        """This person, to sit at a table."""
        return person_player(self.title, self.portrait, self.id)


ProfileList = tuple[Profile, ...]
Change = Callable[[ProfileList], ProfileList]
"""An edit of the list. Making it twice is the same as making it once."""


def find(profiles: ProfileList, person: str) -> Profile | None:
    """Return the one of `profiles` that has the identity `person`, if any has."""
    return next((profile for profile in profiles if person in profile.identities), None)


def unused_id(profiles: ProfileList, name: str) -> str:
    """Return an identity for a new profile. If it is free, it is the one that `name` always had."""
    return f"profile:{os.urandom(6).hex()}" if find(profiles, named_id(name)) else named_id(name)


def with_profile(profile: Profile, profiles: ProfileList) -> ProfileList:
    """Return `profiles` with the name and portrait of `profile`, which is added if it is new."""
    if not (known := find(profiles, profile.id)):
        return (*profiles, profile)
    edited = known._replace(name=profile.name, portrait=profile.portrait)
    return tuple(edited if each is known else each for each in profiles)


def with_merged(kept: str, absorbed: str, profiles: ProfileList) -> ProfileList:
    """Return `profiles` with the one of the identity `absorbed` made part of that of `kept`."""
    first, second = find(profiles, kept), find(profiles, absorbed)
    if not first or not second or first is second:
        return profiles
    both = first._replace(name=first.name or second.name, merged=first.merged + second.identities)
    return tuple(both if each is first else each for each in profiles if each is not second)


def profiles_file(folder: Path) -> SharedFile[ProfileList]:
    """Return the file of the profiles in the data `folder`."""
    return SharedFile(folder / "profiles.json", VERSION, _from_json, _to_json)


def _from_json(body: dict[str, Any]) -> ProfileList:
    return tuple(
        Profile(
            checked_name(each.id, "id", 500),
            each.name and checked_name(each.name, "name", MAX_NAME),
            each.portrait,
            each.merged,
        )
        for each in read_record(body, ProfilesRecord).profiles
    )


def _to_json(profiles: ProfileList) -> dict[str, Any]:
    return {"profiles": [profile._asdict() for profile in profiles]}
