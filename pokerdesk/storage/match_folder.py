"""The data folder's matches: a file each, locked by the one window that plays it."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QLockFile

from pokerdesk.storage import disk
from pokerdesk.storage.files import (
    BadFileError,
    SetAsideError,
    StorageError,
    failing_as,
    files_in,
    keep_json,
    newest,
    remove_old,
    remove_old_drafts,
    set_aside,
)
from pokerdesk.storage.matches import (
    SUFFIX,
    VERSION,
    MatchSummary,
    SavedMatch,
    load_match,
    load_summary,
    match_to_json,
    now,
)
from pokerdesk.text import tr

KEPT_DAYS = 30
"""How long the file of a finished or deleted match stays."""
_DELETED = "deleted"

T = TypeVar("T")


class MatchFile:
    """One match in `folder`: the file called `name`, or else a new one.

    It never writes over what another window wrote. Should a lock fail to keep the two apart, this
    window's match moves to a new file. The methods raise `StorageError`.
    """

    def __init__(self, folder: Path, name: str = "") -> None:
        self.path = folder / (name or _new_name())
        self.unsaved: SavedMatch | None = None
        """The match as it stands, while the disk refuses it."""
        self.deleted = False
        self.held = False
        """Whether this window is playing the match, and so keeps its lock between saves."""
        self._lock: QLockFile | None = None
        self._stamp: object = None
        self._summary: tuple[object, MatchSummary] | None = None

    def read(self) -> SavedMatch:
        """Return the match."""
        return self.unsaved or load_match(newest(self.path))

    def summary(self) -> MatchSummary:
        """Return where the match stands."""
        if self.unsaved:
            return self.unsaved.summary
        stamp = self._stamp_now()
        if not self._summary or self._summary[0] != stamp:
            self._summary = stamp, load_summary(newest(self.path))
        return self._summary[1]

    def open_elsewhere(self) -> bool:
        """Return whether another window is playing the match."""
        if self.unsaved or not os.path.lexists(f"{self.path}.lock"):
            return False
        free = self._claim()
        self._unlock_if_idle()
        return not free

    def open(self) -> SavedMatch:
        """Return the match, and keep other windows from it until `hold(False)`."""
        if not self.unsaved:
            self._insist()
            self._stamp = self._stamp_now()
        try:
            saved = self.read()
            self.held = True
        finally:
            self._unlock_if_idle()
        return saved

    def save(self, saved: SavedMatch) -> None:
        """Write `saved`; if that fails, it stays here as `unsaved`."""
        self.unsaved = saved
        if not self._claim() or self._stamp_now() not in (None, self._stamp):
            self.unlock()
            self.path = self.path.with_name(_new_name())
            self._claim()
        keep_json(self.path, match_to_json(saved), VERSION)
        self.unsaved, self._stamp = None, self._stamp_now()
        self._unlock_if_idle()

    def hold(self, held: bool) -> None:
        """Keep other windows from the match, or let them have it once it is saved."""
        self.held = held
        if held:
            self._claim()
        self._unlock_if_idle()

    def delete(self) -> None:
        """Move the file among the deleted ones."""
        if not self.unsaved:
            self._insist()
        try:
            with failing_as(tr("{file} could not be deleted: {cause}."), self.path):
                if newest(self.path) != self.path:
                    disk.move(newest(self.path), self.path)
                if self.path.exists():
                    os.utime(self.path)  # its days among the deleted count from now
                    self._stamp = self._stamp_now()
                    disk.move(self.path, self.path.parent / _DELETED / self.path.name)
            self.deleted, self.unsaved, self.held = True, None, False
        finally:
            self._unlock_if_idle()

    def restore(self, saved: SavedMatch) -> None:
        """Undo `delete`, by saving the match `saved` again."""
        self.deleted, self._stamp = False, None
        copy = self.path.parent / _DELETED / self.path.name
        self.save(saved)
        with suppress(OSError):
            disk.remove(copy)

    def unlock(self) -> None:
        """Give up the lock, whether or not the match is saved."""
        if self._lock:
            self._lock.unlock()
            self._lock = None

    def _claim(self) -> bool:
        """Try for the lock, and return whether the match is free of other windows."""
        try:
            self._lock = self._lock or disk.lock(self.path)
        except OSError:  # no window can save here, and a lock may be a stale one
            return True
        return self._lock is not None

    def _insist(self) -> None:
        if not self._claim():
            raise StorageError(tr("That match is open in another window."))

    def _unlock_if_idle(self) -> None:
        if not self.held and not self.unsaved:
            self.unlock()

    def _stamp_now(self) -> object:
        """Return something that differs after each write to the file; None without a file."""
        try:
            status = newest(self.path).stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size


class KeptMatch(NamedTuple):
    """One match of the list."""

    file: MatchFile
    summary: MatchSummary
    open_elsewhere: bool


class MatchFolder:
    """One window's view of the matches in the data `folder`. Use it on one thread only."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "matches"
        self._files: list[MatchFile] = []
        self.problems: list[str] = []
        """Messages about the files that could not be listed; the caller empties it."""

    def new_file(self) -> MatchFile:
        """Return a file for a new match, listed even while it cannot be saved. Any thread may."""
        self._files.append(file := MatchFile(self.path))
        return file

    def hold_only(self, held: MatchFile | None) -> None:
        """Keep other windows from the match in `held`, and from no other."""
        for file in self._files:
            file.hold(file is held)

    def unlock(self) -> None:
        """Give up every lock."""
        for file in self._files:
            file.unlock()

    def checked(self, file: MatchFile, read: Callable[[], T]) -> T:
        """Return `read()`. If that finds `file` to be bad, set it aside before raising."""
        try:
            return read()
        except BadFileError as error:
            raise SetAsideError(set_aside(newest(file.path), error)) from error

    def matches(self) -> list[KeptMatch]:
        """Return the matches, the one last played first. Bad files are set aside."""
        paths = files_in(self.path, f"*{SUFFIX}")
        known = {file.path for file in list(self._files) if not file.deleted}
        self._files += [MatchFile(self.path, path.name) for path in paths if path not in known]
        found = []
        for file in self._files:
            if not file.deleted and (file.unsaved or file.path in paths):
                with self._noting_problems():
                    summary = self.checked(file, file.summary)
                    found.append(KeptMatch(file, summary, file.open_elsewhere()))
        return sorted(found, key=lambda kept: kept.summary.updated, reverse=True)

    def open_latest(self) -> tuple[MatchFile, SavedMatch] | None:
        """Open the match that was last played or, if that is taken, the latest unfinished one."""
        matches = sorted(self.matches(), key=lambda kept: kept.summary.dealt_only)
        for kept in matches:
            if not kept.open_elsewhere and (kept is matches[0] or not kept.summary.over):
                with self._noting_problems():
                    return kept.file, self.checked(kept.file, kept.file.open)
        return None

    def tidy(self) -> None:
        """Clear away crashes' leftovers, and matches finished or deleted over `KEPT_DAYS` ago."""
        remove_old_drafts(self.path)
        remove_old_drafts(self.path.parent)
        remove_old(self.path / _DELETED, f"*{SUFFIX}", KEPT_DAYS * 86_400)
        for file, summary, _ in self.matches()[1:]:
            if summary.over and (now() - summary.updated).days >= KEPT_DAYS:
                with suppress(StorageError):
                    if not file.held and file.read().match.over:
                        file.delete()

    @contextmanager
    def _noting_problems(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            if not error.missing:
                self.problems.append(str(error))


def _new_name() -> str:
    return f"{os.urandom(8).hex()}{SUFFIX}"
