"""The file in which one window keeps its match between runs."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from PySide6.QtCore import QLockFile

from pokerdesk.big2.match import Match
from pokerdesk.storage.files import StorageError, kept_aside, remove_old_drafts
from pokerdesk.storage.matches import SUFFIX, Orders, Saved, load_match, save_match

PREVIOUS = f"previous{SUFFIX}"
_STALE_MS = 200
"""An older lock is taken over, unless the system shows that its window still holds it."""


class Autosave:
    """Locks a file under `folder` that no other window has, taking the latest match first."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / "matches"
        self._unreadable: StorageError | None = None
        used: list[Path] = []
        with suppress(OSError):  # saving will say what is wrong
            self._folder.mkdir(parents=True, exist_ok=True)
        with suppress(OSError):
            used = sorted(self._folder.glob(f"window-*{SUFFIX}"), key=lambda p: -p.stat().st_mtime)
        remove_old_drafts(self._folder)
        if not any(map(self._claim, used)):
            any(self._claim(self._folder / f"window-{number}{SUFFIX}") for number in count(1))

    def load(self) -> Saved | None:
        """Return the match kept here, if any. A bad file is set aside and `StorageError` raised."""
        try:
            return load_match(self.path)
        except StorageError as error:
            if error.missing:
                return None
            try:
                kept = kept_aside(self.path, error)
            except StorageError as stuck:
                self._unreadable = stuck
                raise error from None
            raise kept from error

    def save(self, match: Match, orders: Orders) -> None:
        """Keep `match` and `orders` here, or raise `StorageError`."""
        if self._unreadable:
            raise self._unreadable
        save_match(self.path, match, orders)

    def keep_previous(self, match: Match) -> None:
        """Keep a copy of `match`, which is about to be replaced, or raise `StorageError`."""
        save_match(self._folder / PREVIOUS, match, {})

    def release(self) -> None:
        """Let another window have the file."""
        self._lock.unlock()

    def _claim(self, path: Path) -> bool:
        self.path, self._lock = path, QLockFile(f"{path}.lock")
        self._lock.setStaleLockTime(_STALE_MS)
        # A lock that cannot be written at all means a disk on which nobody can save.
        return self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError
