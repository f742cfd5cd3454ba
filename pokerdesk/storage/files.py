"""Versioned JSON files that are written whole or not at all, and checked when they are read."""

import json
import os
import stat
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from pokerdesk.storage import disk
from pokerdesk.text import tr

SPARE_SUFFIX = ".new"
_DRAFT_SECONDS = 3600
_LOCK_WAIT_MS = 1000


class StorageError(Exception):
    """A file could not be read or written; the message tells a person which one and why."""

    @property
    def missing(self) -> bool:
        """Whether the trouble is only that there is no such file."""
        return isinstance(self.__cause__, FileNotFoundError | NotADirectoryError)


class BadFileError(StorageError):
    """A file was read, but is damaged, oversized or from a newer version."""


class SetAsideError(StorageError):
    """A bad file has been renamed, so another try will find it gone."""


@contextmanager
def failing_as(message: str, path: Path) -> Iterator[None]:
    """Turn an `OSError` into a `StorageError` of `message`, filling in its {file} and {cause}."""
    try:
        yield
    except OSError as error:
        cause = (error.strerror or str(error)).rstrip(". ")
        raise StorageError(message.format(file=path.name, cause=cause)) from error


def write_json(path: Path, body: Mapping[str, Any], version: int) -> None:
    """Write `body` and its format's `version` to `path`, or raise `StorageError`."""
    with failing_as(tr("{file} could not be saved: {cause}."), path):
        disk.write(path, encode_json(body, version))


def write_text(path: Path, text: str) -> None:
    """Write `text` to `path` in UTF-8, or raise `StorageError`."""
    with failing_as(tr("{file} could not be saved: {cause}."), path):
        disk.write(path, text.encode("utf-8", "backslashreplace"))


def write_json_with_fallback(path: Path, body: Mapping[str, Any], version: int) -> None:
    """Write `body` and its format's `version`, to be read at `latest_copy(path)`.

    Windows denies replacing a file that another program has open. The data then goes to a spare
    file beside it, which takes the file's place at a later save.
    """
    data, spare = encode_json(body, version), _spare(path)
    with failing_as(tr("{file} could not be saved: {cause}."), path):
        if not spare.exists():
            try:
                disk.write(path, data)
            except OSError:
                if not path.is_file():
                    raise
            else:
                return
        disk.write(spare, data)
    with suppress(OSError):
        disk.move(spare, path)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other windows from changing the file at `path` meanwhile, or raise `StorageError`."""
    with failing_as(tr("{file} could not be saved: {cause}."), path):
        lock = disk.lock(path, _LOCK_WAIT_MS)
    if lock is None:
        raise StorageError(tr("{file} is in use by another window.").format(file=path.name))
    try:
        yield
    finally:
        lock.unlock()


def latest_copy(path: Path) -> Path:
    """Return `path`, or its spare file if `write_json_with_fallback` had to write there."""
    return _spare(path) if os.path.lexists(_spare(path)) else path


def file_stamp(path: Path | str) -> object:
    """Return a value that differs after each write to the file at `path`; None without a file."""
    try:
        status = os.stat(path)  # noqa: PTH116  # making a Path takes as long again
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def read_json(path: Path, version: int, limit: int | None = None) -> dict[str, Any]:
    """Return the JSON object in the file at `path`, with its "version" key.

    Raises `StorageError` if the file is missing or unreadable, and `BadFileError` if it is over
    any `limit` in bytes, damaged, or of a format newer than `version`.
    """
    with failing_as(tr("{file} could not be read: {cause}."), path):
        if not stat.S_ISREG(path.stat().st_mode):  # opening a pipe would wait for ever
            raise BadFileError(tr("{file} is not a file.").format(file=path.name))
        data = disk.read(path, limit + 1 if limit else -1)
    if limit and len(data) > limit:
        message = tr("{file} is oversized: the limit is {limit:,} bytes.")
        raise BadFileError(message.format(file=path.name, limit=limit))
    try:
        body = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise damaged(path, tr("it is cut short, or is not JSON")) from error
    found = body.get("version") if isinstance(body, dict) else None
    if type(found) is not int or found < 1:
        raise damaged(path, tr("it has no version number"))
    if found > version:
        message = tr(
            "{file} was saved by a newer version of pokerdesk "
            "(format {found}; this one reads up to {version})."
        )
        raise BadFileError(message.format(file=path.name, found=found, version=version))
    return dict(body)


def damaged(path: Path, cause: str) -> BadFileError:
    """Return the error that says that the file at `path` is damaged, and the `cause`."""
    return BadFileError(tr("{file} is damaged: {cause}.").format(file=path.name, cause=cause))


@contextmanager
def reporting_damage(path: Path) -> Iterator[None]:
    """Turn a `ValueError` into the error that says that the file at `path` is damaged."""
    try:
        yield
    except ValueError as error:
        raise damaged(path, str(error)) from error


@contextmanager
def setting_aside_if_bad(path: Path) -> Iterator[None]:
    """On a `BadFileError`, rename the file at `path` to keep it, and raise `SetAsideError`.

    If it cannot be moved, the first error is raised; the caller must then not write to `path`.
    """
    try:
        yield
    except BadFileError as problem:
        names = (path.with_name(f"{path.name}.kept-{number}") for number in count(1))
        kept = next(name for name in names if not os.path.lexists(name))
        try:
            disk.move(path, kept)
        except OSError:
            raise problem from None
        message = tr("{problem} It is kept as {path}.")
        raise SetAsideError(message.format(problem=problem, path=kept)) from problem


def remove_old_drafts(folder: Path) -> None:
    """Delete the half-written files that crashes left in `folder`, unless they are recent."""
    for path in files_in(folder, ".*.tmp"):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > _DRAFT_SECONDS:
                disk.remove(path)


def files_in(folder: Path, pattern: str) -> list[Path]:
    """Return the files of `pattern` in `folder` by name; none if it cannot be listed."""
    try:
        return sorted(folder.glob(pattern))
    except OSError:
        return []


def _spare(path: Path) -> Path:
    return path.with_name(path.name + SPARE_SUFFIX)


def encode_json(body: Mapping[str, Any], version: int) -> bytes:
    """Return `body` and its format's `version` as the bytes of a readable JSON file."""
    text = json.dumps({"version": version, **body}, indent=2, ensure_ascii=False) + "\n"
    return text.encode("utf-8", "backslashreplace")
