"""One match's file in the data folder, locked by the one window that plays it."""

import os
from pathlib import Path

from PySide6.QtCore import QLockFile

from pokerdesk.storage import disk
from pokerdesk.storage.files import (
    StorageError,
    failing_as,
    file_stamp,
    latest_copy,
    setting_aside_if_bad,
    write_json_with_fallback,
)
from pokerdesk.storage.matches import SUFFIX, VERSION, SavedMatch, load_match, match_to_json
from pokerdesk.text import tr

BIN = "deleted"
"""The folder of deleted matches, inside the folder of matches."""


class MatchFile:
    """One match in `folder`: the file called `name`, or else a new one.

    It never writes over what another window wrote. Should a lock fail to keep the two apart, this
    window's match moves to a new file. The methods raise `StorageError`.
    """

    def __init__(self, folder: Path, name: str = "") -> None:
        self.folder, self.name = folder, name or _new_name()
        self.deleted = folder.name == BIN
        """Whether the match is in the bin."""
        self.unsaved: SavedMatch | None = None
        """The match as it stands, while the disk refuses it."""
        self.in_play = False
        """Whether this window is playing the match, and so keeps its lock between saves."""
        self._lock: QLockFile | None = None
        self._stamp: object = None

    @property
    def path(self) -> Path:
        """Where the file is."""
        return self.folder / self.name

    def read(self) -> SavedMatch:
        """Return the match. A bad file is set aside."""
        with setting_aside_if_bad(path := latest_copy(self.path)):
            return self.unsaved or load_match(path)

    def open_elsewhere(self) -> bool:
        """Return whether another window is playing the match."""
        free = self._try_lock()
        self._unlock_if_idle()
        return not free

    def open(self) -> SavedMatch:
        """Return the match, out of the bin, and keep other windows from it while `in_play`."""
        self.restore()
        if not self.unsaved:
            self._lock_or_raise()
            self._stamp = self._current_stamp()
        try:
            saved = self.read()
            self.in_play = True
        finally:
            self._unlock_if_idle()
        return saved

    def save(self, saved: SavedMatch) -> None:
        """Write `saved`; if that fails, it stays here as `unsaved`."""
        self.unsaved = saved
        if not self._try_lock() or self._current_stamp() not in (None, self._stamp):
            self.unlock()
            self.name = _new_name()
            self._try_lock()
        write_json_with_fallback(self.path, match_to_json(saved), VERSION)
        self.unsaved, self._stamp = None, self._current_stamp()
        self._unlock_if_idle()

    def set_in_play(self, in_play: bool) -> None:
        """Keep other windows from the match, or let them have it once it is saved."""
        self.in_play = in_play
        if in_play:
            self._try_lock()
        self._unlock_if_idle()

    def delete(self) -> None:
        """Move the match into the bin, unless it is there."""
        if not self.deleted:
            self._move(self.folder / BIN, tr("{file} could not be deleted: {cause}."))

    def restore(self) -> None:
        """Move the match out of the bin, if it is there."""
        if self.deleted:
            self._move(self.folder.parent, tr("{file} could not be restored: {cause}."))

    def erase(self) -> None:
        """Remove the match for good, if it is in the bin."""
        if self.deleted:
            with failing_as(tr("{file} could not be deleted: {cause}."), self.path):
                disk.remove(latest_copy(self.path))
                disk.remove(self.path)
            self.unsaved = None
            self.unlock()

    def unlock(self) -> None:
        """Give up the lock, whether or not the match is saved."""
        if self._lock:
            self._lock.unlock()
            self._lock = None

    def _move(self, folder: Path, failure: str) -> None:
        """Move the file to `folder`, under a new name if its own is in use there."""
        if not self.unsaved:
            self._lock_or_raise()
        name = _new_name() if os.path.lexists(folder / self.name) else self.name
        try:
            with failing_as(failure, self.path):
                if latest_copy(self.path) != self.path:
                    disk.move(latest_copy(self.path), self.path)
                if not self.unsaved or self.path.exists():
                    disk.move(self.path, folder / name)
            self.unlock()
            self.folder, self.name = folder, name
            self.deleted, self.in_play = folder.name == BIN, False
        finally:
            self._unlock_if_idle()

    def _try_lock(self) -> bool:
        """Try for the lock, and return whether the match is free of other windows."""
        try:
            self._lock = self._lock or disk.lock(self.path)
        except OSError:  # no window can save here, and a lock may be a stale one
            return True
        return self._lock is not None

    def _lock_or_raise(self) -> None:
        if not self._try_lock():
            raise StorageError(tr("That match is open in another window."))

    def _unlock_if_idle(self) -> None:
        if not self.in_play and not self.unsaved:
            self.unlock()

    def _current_stamp(self) -> object:
        return file_stamp(latest_copy(self.path))


def _new_name() -> str:
    return f"{os.urandom(8).hex()}{SUFFIX}"
