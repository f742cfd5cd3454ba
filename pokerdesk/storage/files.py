"""Versioned JSON files that are written whole or not at all, and read with suspicion."""

import json
import os
import shutil
import stat
import time
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from pokerdesk.text import tr

SIZE_LIMIT = 1_000_000
_DRAFT_SECONDS = 3600


class StorageError(Exception):
    """A file could not be read or written; the message tells a person which one and why."""

    @property
    def missing(self) -> bool:
        """Whether the trouble is only that there is no such file."""
        return isinstance(self.__cause__, FileNotFoundError | NotADirectoryError)


def write_atomic(path: Path, data: bytes) -> None:
    """Replace the file at `path` with `data`, making its folder if need be.

    After a crash or a power cut the file is either the old one or the new one. Raises
    `StorageError`, leaving the old file, if the disk is full or cannot be written.
    """
    target = Path(os.path.realpath(path))  # write through a link rather than replacing it
    draft = target.with_name(f".pokerdesk-{os.urandom(6).hex()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        message = tr("{file} could not be saved: {cause}.")
        raise StorageError(message.format(file=path.name, cause=_cause(error))) from error
    with suppress(OSError):  # Windows and some file systems cannot sync a folder
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def remove_old_drafts(folder: Path) -> None:
    """Delete the unfinished files that crashes left in `folder`, unless they are recent."""
    with suppress(OSError):
        for draft in folder.glob(".pokerdesk-*.tmp"):
            if time.time() - draft.stat().st_mtime > _DRAFT_SECONDS:
                draft.unlink()


def write_json(path: Path, body: Mapping[str, Any], version: int) -> None:
    """Write `body` and its format's `version` to `path` as readable JSON, like `write_atomic`."""
    text = json.dumps({"version": version, **body}, indent=2, ensure_ascii=False) + "\n"
    write_atomic(path, text.encode("utf-8", "backslashreplace"))


def read_json(path: Path, version: int, limit: int = SIZE_LIMIT) -> dict[str, Any]:
    """Return the JSON object in the file at `path`, with its "version" key.

    Raises `StorageError` if the file is missing, unreadable, over `limit` bytes, truncated,
    damaged, or of a format newer than `version`.
    """
    data = _read(path, limit)
    try:
        body = json.loads(data)
    except (ValueError, RecursionError) as error:
        if _cut_short(data):
            message = tr("{file} is truncated: it ends before it is complete.")
            raise StorageError(message.format(file=path.name)) from error
        raise damaged(path, tr("it is not valid JSON")) from error
    found = body.get("version") if isinstance(body, dict) else None
    if type(found) is not int or found < 1:
        raise damaged(path, tr("it has no version number"))
    if found > version:
        message = tr(
            "{file} was saved by a newer version of pokerdesk "
            "(format {found}; this one reads up to {version})."
        )
        raise StorageError(message.format(file=path.name, found=found, version=version))
    return dict(body)


def damaged(path: Path, cause: str) -> StorageError:
    """Return the error that says that the file at `path` is damaged, and the `cause`."""
    return StorageError(tr("{file} is damaged: {cause}.").format(file=path.name, cause=cause))


def set_aside(path: Path) -> Path:
    """Rename the bad file at `path` so that nothing overwrites it, and return its new path.

    Raises `StorageError` if it cannot be moved; the caller must then not write to `path`.
    """
    names = (path.with_name(f"{path.name}.kept-{number}") for number in count(1))
    try:
        return path.rename(next(name for name in names if not os.path.lexists(name)))
    except OSError as error:
        message = tr("{file} could not be set aside: {cause}.")
        raise StorageError(message.format(file=path.name, cause=_cause(error))) from error


def kept_aside(path: Path, problem: StorageError) -> StorageError:
    """Do `set_aside` for the file that has `problem`, and return an error that says both."""
    message = tr("{problem} It is kept as {path}.")
    return StorageError(message.format(problem=problem, path=set_aside(path)))


def _read(path: Path, limit: int) -> bytes:
    try:
        if not stat.S_ISREG(path.stat().st_mode):  # opening a pipe would wait for ever
            raise StorageError(tr("{file} is not a file.").format(file=path.name))
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        message = tr("{file} could not be read: {cause}.")
        raise StorageError(message.format(file=path.name, cause=_cause(error))) from error
    if len(data) > limit:
        message = tr("{file} is oversized: the limit is {limit:,} bytes.")
        raise StorageError(message.format(file=path.name, limit=limit))
    return data


def _cut_short(data: bytes) -> bool:
    """Say whether `data` is empty, or opens an object that it never closes."""
    text = data.decode("utf-8-sig", "ignore").strip()
    depth, quoted, escaped = 0, False, False
    for letter in text:
        if quoted:
            quoted, escaped = escaped or letter != '"', not escaped and letter == "\\"
        else:
            quoted = letter == '"'
            depth += (letter == "{") - (letter == "}")
    return not text or (text.startswith("{") and depth > 0)


def _cause(error: OSError) -> str:
    cause = error.strerror or str(error)
    return cause[:1].lower() + cause[1:]
