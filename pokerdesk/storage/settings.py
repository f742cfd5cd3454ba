"""The user's choices, kept between runs."""

from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from pokerdesk.storage.files import StorageError, kept_aside, read_json, write_json
from pokerdesk.text import tr

VERSION = 1
_LOCK_WAIT_MS = 500

T = TypeVar("T")


class _Value(Generic[T]):
    """An attribute of `Settings`. It reads as its default until something valid is stored."""

    def __init__(self, default: T, among: tuple[T, ...] = ()) -> None:
        self._default = default
        self._among = among

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, settings: "Settings", owner: type | None = None) -> T:
        stored: Any = settings._values.get(self._name) if settings is not None else None
        value: T = stored if self._allows(stored) else self._default
        return value

    def __set__(self, settings: "Settings", value: T) -> None:
        if not self._allows(value):
            raise ValueError(f"{self._name} cannot be {value!r}")
        if value != self.__get__(settings):
            settings._store(self._name, value)

    def _allows(self, value: object) -> bool:
        return isinstance(value, type(self._default)) and (not self._among or value in self._among)


class Settings(QObject):
    """Typed settings, stored in `folder`: read an attribute, or assign to it to save it at once.

    Only the values changed here are written, so two windows keep each other's choices.
    """

    changed = Signal(str)
    """A value has changed; carries the attribute's name."""
    problem = Signal(str)
    """The file was bad or cannot be saved; carries a message. The values go on working."""

    colour_scheme = _Value("system", ("system", "light", "dark"))
    four_colour = _Value(False)
    geometry = _Value("")
    tab = _Value("hands", ("hands", "table"))

    ace_low = _Value(False)
    hand_size = _Value(5, (3, 5, 7))
    compare = _Value(False)

    speed = _Value("normal", ("slow", "normal", "fast", "instant"))
    clockwise = _Value(True)
    auto_pass = _Value(False)
    dim_unplayable = _Value(True)
    coach_hint = _Value(True)
    coach_arrange = _Value(True)
    coach_tracker = _Value(True)

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._path = folder / "settings.json"
        self._unsaved: dict[str, Any] = {}
        self._failing = False
        self._values: dict[str, Any] = {}
        try:
            self._values = self._read()
        except StorageError as error:
            self._fail(error)

    def _store(self, name: str, value: object) -> None:
        self._values[name] = self._unsaved[name] = value
        self._save()
        self.changed.emit(name)

    def _save(self) -> None:
        with suppress(OSError):  # if this fails so does the write, which says why
            self._path.parent.mkdir(parents=True, exist_ok=True)
        lock = QLockFile(f"{self._path}.lock")
        lock.tryLock(_LOCK_WAIT_MS)  # a stuck window must not freeze this one: go on regardless
        try:
            write_json(self._path, self._read() | self._unsaved, VERSION)
        except StorageError as error:
            self._fail(error)
        else:
            self._unsaved.clear()
            self._failing = False
        finally:
            lock.unlock()

    def _read(self) -> dict[str, Any]:
        """Return what the file holds. A bad file is set aside, or else `StorageError` raised."""
        try:
            values = read_json(self._path, VERSION)
        except StorageError as error:
            if error.missing:
                return {}
            try:
                kept = kept_aside(self._path, error)
            except StorageError:
                raise error from None
            self._report(str(kept))
            return dict(self._values)
        del values["version"]
        return values

    def _fail(self, error: StorageError) -> None:
        if not self._failing:
            self._failing = True
            message = tr("{problem} Your choices will last until you close the window.")
            self._report(message.format(problem=error))

    def _report(self, message: str) -> None:
        # From the event loop, so that a problem found while loading finds its listeners connected.
        QTimer.singleShot(0, self, lambda: self.problem.emit(message))
