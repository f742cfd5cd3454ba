"""The profiles as the window sees them, and whose turn it is at the screen."""

from collections import deque
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from pokerdesk.big2.match import Player, Setup
from pokerdesk.models.big2.matches.disk_warnings import PROFILES
from pokerdesk.models.big2.setup.new_matches import remembered_setup
from pokerdesk.storage.disk_queue import DiskQueue
from pokerdesk.storage.files import SetAsideError, StorageError
from pokerdesk.storage.identities import OWNER, can_have_profile, named_id, person_player, player_id
from pokerdesk.storage.profiles import (
    Change,
    Profile,
    ProfileList,
    find,
    profiles_file,
    unused_id,
    with_merged,
    with_profile,
)
from pokerdesk.storage.settings import Settings
from pokerdesk.storage.setups import own_name, tidy_name
from pokerdesk.text import tr


class Profiles(QObject):
    """Answers from memory, and reaches the file in `folder` through `queue`."""

    changed = Signal()
    """`all` or `current` has changed."""
    chosen = Signal()
    """Another profile has been chosen as `current`. `changed` has been sent."""
    notice = Signal(str)
    """Carries a message for the player."""

    def __init__(self, folder: Path, settings: Settings, queue: DiskQueue, parent: QObject) -> None:
        super().__init__(parent)
        self._folder, self._settings, self._queue = folder, settings, queue
        self._file = profiles_file(folder)
        setup = remembered_setup(settings)
        self._seated = [setup.players[seat] for seat in setup.people] if setup else []
        self.all: ProfileList = (self._likely_profile(),)
        """Never empty."""
        self._unwritten: deque[Change] = deque()
        self._edit_count = 0

    @property
    def current(self) -> Profile:
        """Whoever is at the screen."""
        return self.find(self._settings.profile) or self.all[0]

    def find(self, person: str) -> Profile | None:
        """Return the profile that has the identity `person`, if any has."""
        return find(self.all, person)

    def called(self, name: str) -> Profile | None:
        """Return the profile called `name`, in whichever letter case, if any is."""
        wanted = named_id(tidy_name(name))
        return next((each for each in self.all if named_id(each.title) == wanted), None)

    def is_current(self, person: str) -> bool:
        """Return whether what the identity `person` achieves alone is the `current` profile's.

        A name from before the profiles, if none has it, counts for the first.
        """
        return can_have_profile(person) and (self.find(person) or self.all[0]) == self.current

    def shows(self, players: tuple[Player, ...]) -> bool:
        """Return whether a match of `players` is the `current` profile's, or no profile's."""
        seated = {self.find(player_id(player)) for player in players} - {None}
        return not seated or self.current in seated

    def renamed(self, players: tuple[Player, ...]) -> tuple[Player, ...]:
        """Return `players` with their profiles' names and portraits, unless names would clash."""
        renamed = tuple(map(self._renamed, players))
        return renamed if len({player.name for player in renamed}) == len(renamed) else players

    def renamed_setup(self, setup: Setup) -> Setup:
        """Return `setup` with its players `renamed`."""
        players = self.renamed(setup.players)
        return setup if players == setup.players else replace(setup, players=players)

    def choose(self, person: str) -> None:
        """Make the profile of the identity `person` the `current` one, if there is one."""
        if (profile := self.find(person)) and profile != self.current:
            self._settings.profile = profile.id
            self.changed.emit()
            self.chosen.emit()

    def add(self, name: str, portrait: str | None = None) -> Profile:
        """Add a profile and return it, or raise `ValueError` saying why `name` will not do."""
        name = self._checked(name, None)
        profile = Profile(unused_id(self.all, name), name, portrait)
        self._edit(partial(with_profile, profile))
        return profile

    def edit(self, profile: Profile, name: str, portrait: str | None) -> Profile:
        """Give `profile` a `name` and `portrait` and return it, or raise `ValueError` as `add`."""
        stays_unnamed = not profile.name and tidy_name(name) in ("", profile.title)
        typed = None if stays_unnamed else self._checked(name, profile)
        profile = profile._replace(name=typed, portrait=portrait)
        self._edit(partial(with_profile, profile))
        return profile

    def merge(self, kept: Profile, absorbed: Profile) -> None:
        """Make all that is `absorbed`'s part of `kept`."""
        self._edit(partial(with_merged, kept.id, absorbed.id))

    def refresh(self) -> None:
        """Read the file again, for what other windows have done."""
        take = partial(self._take, self._edit_count)
        self._queue.call(self._file.load, take, self.notice.emit)

    def migrate(self, database: DiskQueue) -> None:
        """If there is no file yet, make it from the history, through the `database` queue."""

        def complain(message: str) -> None:
            self.notice.emit(message)
            self.migrate(database)  # the bad file is out of the way

        if not self._unwritten:
            database.call(self._migrated, partial(self._take, self._edit_count), complain)

    def _migrated(self) -> ProfileList | None:
        """Runs on the database's thread. Trouble leaves it for the next start, or the next edit."""
        try:
            if self._file.load():
                return None
            profiles = self._first_profiles()
        except SetAsideError:
            raise
        except StorageError:
            return None
        if profiles != (Profile(),) or (self._folder / "history.sqlite").exists():
            with suppress(StorageError):
                return self._file.update(lambda stored: stored or profiles)
        return profiles

    def _first_profiles(self) -> ProfileList:
        from pokerdesk.storage.migrations.profiles import first_profiles

        return first_profiles(self._folder, self._seated)

    def _likely_profile(self) -> Profile:
        """Return who is taken to be at the screen until the file has been read."""
        alone = self._seated[0] if len(self._seated) == 1 else Profile().player
        if can_have_profile(person := player_id(alone)) and self._settings.profile in ("", person):
            return Profile(person, own_name(alone), alone.portrait)
        return Profile(self._settings.profile or OWNER)

    def _renamed(self, player: Player) -> Player:
        if not (profile := self.find(person := player_id(player))):
            return player
        name, portrait = profile.name or player.name, profile.portrait or player.portrait
        return person_player(name, portrait, person)

    def _checked(self, name: str, own: Profile | None) -> str:
        if not (name := tidy_name(name)):
            raise ValueError(tr("Type a name."))
        if (other := self.called(name)) and not (own and own.id == other.id):
            raise ValueError(tr("There is already a profile called {name}.").format(name=name))
        return name

    def _edit(self, change: Change) -> None:
        self._unwritten.append(change)
        self._edit_count += 1
        self._take(self._edit_count, self.all)
        self._queue.write(PROFILES, PROFILES, self._write_edits)
        self.refresh()

    def _take(self, edit_count: int, profiles: ProfileList | None) -> None:
        """Take in `profiles`, unless they were read before the latest edit."""
        if profiles and edit_count == self._edit_count:
            for change in self._unwritten.copy():
                profiles = change(profiles)
            if profiles != self.all:
                self.all = profiles
                self.changed.emit()

    def _write_edits(self) -> None:
        """Runs on the queue's thread."""
        while self._unwritten:
            self._file.update(lambda stored: self._unwritten[0](stored or self._first_profiles()))
            self._unwritten.popleft()
