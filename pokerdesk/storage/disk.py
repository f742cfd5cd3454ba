"""Every way in which storage reads or changes the disk, so that tests can make each one fail.

Call these as `disk.write(...)`. They raise `OSError`.
"""

import os
import sqlite3
import stat
import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

_STALE_MS = 200
"""An older lock is taken over, unless the system shows that its window still holds it."""
_BUSY_SECONDS = 1


def read(path: Path, most: int = -1) -> bytes:
    """Return the bytes of the file at `path`: all, or the first `most`."""
    with path.open("rb") as file:
        return file.read(most)


def write(path: Path, data: bytes) -> None:
    """Replace the file at `path` with `data`. After a crash it is the old file or the new one.

    QSaveFile would do the same, but PySide holds Python's lock while its `commit` syncs, which
    stops the window for as long as the disk takes.
    """
    _make_folder(path.parent)
    path = Path(os.path.realpath(path))  # a link stays a link
    draft = draft_beside(path)
    try:
        with draft.open("xb") as file:
            with suppress(OSError):  # a private file stays private
                draft.chmod(path.stat().st_mode | stat.S_IWUSR)
            file.write(data)
            file.flush()
            _sync(file.fileno())
        draft.replace(path)  # one step on Windows too, unlike its ReplaceFile
    finally:
        draft.unlink(missing_ok=True)
    _sync_folder(path.parent)


def move(path: Path, target: Path) -> None:
    """Rename the file at `path` to `target`, replacing any file there."""
    _make_folder(target.parent)
    path.replace(target)
    for folder in dict.fromkeys((target.parent, path.parent)):
        _sync_folder(folder)


def remove(path: Path) -> None:
    """Delete the file at `path`, if there is one."""
    path.unlink(missing_ok=True)


def lock(path: Path, wait_ms: int = 0) -> QLockFile | None:
    """Return a lock on the file at `path`, or None if another window has it after `wait_ms`."""
    _make_folder(path.parent)
    held = QLockFile(f"{path}.lock")
    held.setStaleLockTime(_STALE_MS + wait_ms)
    if held.tryLock(wait_ms):
        return held
    # Qt gives the same error for a live lock and for a stale one that it cannot remove.
    probe = draft_beside(path)
    try:
        probe.write_bytes(b"?")
    finally:
        if probe.exists():
            probe.unlink()
    return None


def connect(path: Path) -> sqlite3.Connection:
    """Return a connection to the database at `path`, which begins no transaction by itself."""
    _make_folder(path.parent)
    return sqlite3.connect(path, _BUSY_SECONDS, isolation_level=None)


def draft_beside(path: Path) -> Path:
    """Return an unused path in the folder of `path`, for a file that is not yet whole."""
    return path.with_name(f".{os.urandom(6).hex()}.tmp")


def _make_folder(folder: Path) -> None:
    if not folder.is_dir():
        if folder.parent != folder:
            _make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        _sync_folder(folder.parent)


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":  # where fsync leaves the data in the drive's own cache
        import fcntl

        with suppress(OSError):  # not every file system has it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    """Make the names in `folder` outlast a power cut. Windows and some file systems refuse."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
