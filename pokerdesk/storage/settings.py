"""The user's choices, kept between runs."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from pokerdesk.storage.disk_queue import DiskQueue
from pokerdesk.storage.files import StorageError
from pokerdesk.storage.migrations.settings import upgraded_settings
from pokerdesk.storage.shared_file import SharedFile
from pokerdesk.text import LANGUAGES, tr

VERSION = 2
_TOUR_FELTS = ("orchid", "tea", "lagoon", "midnight")
_TOUR_BACKS = ("bamboo", "harlequin", "stars", "terraces")
TOUR_LOOKS = (*_TOUR_FELTS, *_TOUR_BACKS)
"""The felts and card backs that are won on the tour."""
FELTS = ("green", "blue", "wine", "violet", "slate", *_TOUR_FELTS)
CARD_BACKS = ("classic", "waves", "lattice", "sunburst", *_TOUR_BACKS)

T = TypeVar("T")


class _Value(Generic[T]):
    """An attribute of `Settings`. It reads as its default until something valid is stored."""

    def __init__(self, default: T, among: tuple[T, ...] = ()) -> None:
        self._default = default
        self._among = among

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, settings: "Settings", owner: type | None = None) -> T:
        return self.value_in(settings._values if settings is not None else {})

    def value_in(self, values: dict[str, Any]) -> T:
        """Return this setting's value among the stored `values`, or its default."""
        stored: Any = values.get(self._name)
        value: T = stored if self._allows(stored) else self._default
        return value

    def __set__(self, settings: "Settings", value: T) -> None:
        if not self._allows(value):
            raise ValueError(f"{self._name} cannot be {value!r}")
        if value != self.__get__(settings):
            settings.update(self._name, lambda _: value)

    def _allows(self, value: object) -> bool:
        return isinstance(value, type(self._default)) and (not self._among or value in self._among)


class Settings(QObject):
    """Typed settings, stored in `folder`: read an attribute, or assign to it to have it saved.

    Only the values changed here are written, so two windows keep each other's choices. A new
    setting is one more attribute: it needs no new version, and a release that lacks it keeps it.
    """

    changed = Signal(str)
    """A value has changed; carries the attribute's name."""
    problem = Signal(str)
    """The file was bad or cannot be saved; carries a message. The values go on working."""
    resolved = Signal(str)
    """Saving works again; carries the `problem` that said that it did not."""
    _noticed = Signal(str)

    language = _Value("system", ("system", *LANGUAGES))
    colour_scheme = _Value("system", ("system", "light", "dark"))
    four_colour = _Value(False)
    felt = _Value(FELTS[0], FELTS)
    card_back = _Value(CARD_BACKS[0], CARD_BACKS)
    looks_won = _Value(list[Any]())
    geometry = _Value("")
    tab = _Value("hands", ("hands", "table"))

    quiz_missed = _Value(dict[str, Any]())
    ace_low = _Value(False)
    hands_mode = _Value("")
    hands_players = _Value(list[Any]())
    hands_rules = _Value(dict[str, Any]())

    speed = _Value("normal", ("slow", "normal", "fast", "instant"))
    clockwise = _Value(True)
    auto_pass = _Value(False)
    dim_unplayable = _Value(True)
    side_panel = _Value(True)
    coach_hint = _Value(True)
    coach_arrange = _Value(True)
    coach_tracker = _Value(True)
    reactions = _Value(True)
    new_match = _Value(dict[str, Any]())
    profile = _Value("")
    analysis = _Value(dict[str, Any]())

    volume = _Value(60, tuple(range(101)))
    muted = _Value(False)

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._file = SharedFile(folder / "settings.json", VERSION, upgraded_settings, dict)
        self._queue = DiskQueue(self)
        self._warning = ""
        self._queue.failed.connect(self._warn)
        self._queue.noticed.connect(self.problem)
        self._queue.recovered.connect(self._withdraw_warning)
        # Queued, so that a problem found while loading finds its listeners connected.
        self._noticed.connect(self.problem, Qt.ConnectionType.QueuedConnection)
        self._values: dict[str, Any] = {}
        self._changes: list[tuple[str, Callable[[Any], object]]] = []
        """Each change made here, in order, with the name of its setting."""
        self._written = 0
        """How many of those the queue's thread has saved."""
        try:
            self._values = dict(self._file.load() or {})
        except StorageError as error:
            self._noticed.emit(str(error))

    @property
    def unsaved(self) -> list[str]:
        """The warning, if the disk is refusing anything more than the window's place and tab."""
        chosen = {name for name, _ in self._changes[self._written :]} - {"geometry", "tab"}
        return [self._warning] if chosen and self._queue.failing else []

    def flush(self) -> None:
        """Block until every change has been saved, or has failed once more."""
        self._queue.flush()

    def update(self, name: str, change: Callable[[Any], object]) -> None:
        """Apply `change` to the setting `name` here, and again to its value in the file.

        So changes that two windows make to different parts of one value are both kept.
        """
        self._values[name] = change(getattr(self, name))
        self._changes.append((name, change))
        save = partial(self._save, dict(self._values), len(self._changes))
        self._queue.write("settings", "settings", save)
        self.changed.emit(name)

    def _save(self, values: dict[str, Any], count: int) -> None:
        """Apply to the file what is new among the first `count` changes, or else write `values`."""

        def changed(stored: dict[str, Any] | None) -> dict[str, Any]:
            merged = dict(stored or values)
            for name, change in self._changes[self._written : count] if stored else ():
                merged[name] = change(vars(Settings)[name].value_in(merged))
            return merged

        self._file.update(changed)
        self._written = count

    def _warn(self, subject: str, cause: str) -> None:
        self._warning = tr("Your preferences are not being saved. {problem}").format(problem=cause)
        self.problem.emit(self._warning)

    def _withdraw_warning(self) -> None:
        self.resolved.emit(self._warning)
