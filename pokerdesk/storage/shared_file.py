"""A JSON file of the data folder that several windows read and change."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Generic, TypeVar

from pokerdesk.storage.files import (
    StorageError,
    file_stamp,
    latest_copy,
    locked,
    read_json,
    reporting_damage,
    setting_aside_if_bad,
    write_json_with_fallback,
)

T = TypeVar("T")


class SharedFile(Generic[T]):
    """The file at `path` in the format `version`, of any size. Use it on one thread at a time.

    `from_json` makes its value, which nobody may modify, or raises `ValueError`. `to_json` is the
    reverse. The methods raise `StorageError`, after setting a bad file aside.
    """

    def __init__(
        self,
        path: Path,
        version: int,
        from_json: Callable[[dict[str, Any]], T],
        to_json: Callable[[T], Mapping[str, Any]],
    ) -> None:
        self._path, self._version = path, version
        self._from_json, self._to_json = from_json, to_json
        self._cached: tuple[object, T] | None = None

    def load(self) -> T | None:
        """Return the stored value; None if there is no file."""
        path = latest_copy(self._path)
        stamp = file_stamp(path)
        if not self._cached or self._cached[0] != stamp:
            try:
                with setting_aside_if_bad(path), reporting_damage(path):
                    self._cached = stamp, self._from_json(read_json(path, self._version))
            except StorageError as error:
                if error.missing:
                    return None
                raise
        return self._cached[1]

    def update(self, change: Callable[[T | None], T]) -> T:
        """Store and return `change(self.load())`, with no other window's write in between."""
        with locked(self._path):
            value = change(self.load())
            write_json_with_fallback(self._path, self._to_json(value), self._version)
            self._cached = file_stamp(latest_copy(self._path)), value
        return value
