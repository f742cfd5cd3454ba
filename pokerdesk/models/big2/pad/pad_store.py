"""Keeps the score pad that is open, and lists the others, without waiting for the disk."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from pokerdesk.big2.match import Player
from pokerdesk.big2.score_pad import Pad, PadDeal
from pokerdesk.models.big2.matches.disk_warnings import PAD
from pokerdesk.models.big2.pad.people import person_called, with_person
from pokerdesk.models.big2.profiles.profiles import Profiles
from pokerdesk.storage.disk_queue import DiskQueue
from pokerdesk.storage.files import write_text
from pokerdesk.storage.pads import Evening, PadFolder, new_key
from pokerdesk.storage.setups import tidy_name

_UNDO_STEPS = 100


class PadStore(QObject):
    """The pads in the data `folder`, with people as `profiles` call them, through `queue`."""

    changed = Signal()
    """`pad` is another value."""
    listed = Signal()
    """`evenings` have been read again."""
    exported = Signal(Path)
    notice = Signal(str)
    """Carries a message for the player."""

    key: str
    pad: Pad
    """The open one, once `start` or `open` has given it."""

    def __init__(self, folder: Path, profiles: Profiles, queue: DiskQueue) -> None:
        super().__init__(profiles)
        self._folder, self._profiles, self._queue = PadFolder(folder), profiles, queue
        self._evenings: dict[str, Evening] = {}
        self._undo: list[Pad] = []
        self._edited: dict[str, Pad] = {}
        self._written: dict[str, Pad] = {}
        """By key, the last pad that the queue's thread saved."""

    @property
    def evenings(self) -> list[Evening]:
        """Every pad's summary, the latest first."""
        named = (each._replace(pad=self._renamed(each.pad)) for each in self._evenings.values())
        return sorted(named, key=lambda evening: evening.pad.started, reverse=True)

    @property
    def can_undo(self) -> bool:
        """Whether a deal has been added, corrected or removed since the pad was opened."""
        return bool(self._undo)

    def refresh(self) -> None:
        """Leave the open pad to other windows, and read the list again."""

        def take(found: tuple[list[Evening], list[str]]) -> None:
            self._evenings = {evening.key: evening for evening in found[0]}
            self._evenings |= {key: Evening.of(key, pad) for key, pad in self._unsaved().items()}
            for problem in found[1]:
                self.notice.emit(problem)
            self.listed.emit()

        def read() -> tuple[list[Evening], list[str]]:
            self._folder.unlock()
            return self._folder.evenings()

        self._queue.call(read, take, self.notice.emit)

    def start(self, pad: Pad) -> None:
        """Open the new `pad`, and save it."""
        self.key, self._undo = new_key(pad), []
        self._become(pad)

    def open(self, key: str, then: Callable[[], object]) -> None:
        """Open the listed pad `key`, and call `then` if that works."""

        def take(pad: Pad) -> None:
            self.key, self.pad, self._undo = key, self._renamed(pad), []
            then()

        if unsaved := self._unsaved().get(key):
            take(unsaved)
        else:
            self._queue.call(partial(self._folder.open, key), take, self.notice.emit)

    def put(self, index: int, deal: PadDeal | None) -> None:
        """Add `deal` after the last, correct the one at `index` to it, or with None remove that."""
        self._undo = [*self._undo[-_UNDO_STEPS:], self.pad]
        goes_on = index == len(self.pad.deals)
        self._become(replace(self.pad.with_deal(index, deal), ended=self.pad.ended and not goes_on))

    def undo(self) -> None:
        """Take back the last `put`, if `can_undo`."""
        if self._undo:
            earlier = self._undo.pop()
            self._become(replace(self.pad, deals=earlier.deals, ended=earlier.ended))

    def add_person(self, person: Player) -> None:
        """Give `person` a column, or raise `ValueError` saying why not."""
        self._become(replace(self.pad, people=with_person(self.pad.people, person)))

    def edit_guest(self, index: int, name: str, portrait: str) -> None:
        """Give the guest at `index` a `portrait` and any `name`, or raise `ValueError` if taken."""
        before, (old, *after) = self.pad.people[:index], self.pad.people[index:]
        guest = person_called(tidy_name(name) or old.name, self._profiles, portrait)
        with_person((*before, *after), guest)
        self._become(replace(self.pad, people=(*before, guest, *after)))

    def end(self) -> None:
        """Mark the evening as ended. Another deal takes it up again."""
        if not self.pad.ended:
            self._become(replace(self.pad, ended=True))

    def delete(self, key: str) -> None:
        """Take the pad `key` off the list."""

        def delete() -> None:
            self._folder.delete(key)
            self._queue.cancel((PAD, key))

        self._queue.call(delete, lambda _: self._edited.pop(key, None), self.notice.emit)
        self._queue.retry()  # its failed saves are no longer worth a warning
        self.refresh()

    def export(self, path: Path, text: str) -> None:
        """Write `text` at `path`."""
        write = partial(write_text, path, text)
        self._queue.call(write, lambda _: self.exported.emit(path), self.notice.emit)

    def unlock(self) -> None:
        """Let other windows have the open pad, once the queue has been closed."""
        self._folder.unlock()

    def _become(self, pad: Pad) -> None:
        self.pad = self._edited[self.key] = pad
        self._evenings[self.key] = Evening.of(self.key, pad)
        self.changed.emit()
        self._queue.write((PAD, self.key), PAD, partial(self._save, self.key, pad))

    def _save(self, key: str, pad: Pad) -> None:
        """Runs on the queue's thread."""
        self._folder.save(key, pad)
        self._written[key] = pad

    def _unsaved(self) -> dict[str, Pad]:
        return {key: pad for key, pad in self._edited.items() if pad is not self._written.get(key)}

    def _renamed(self, pad: Pad) -> Pad:
        return replace(pad, people=self._profiles.renamed(pad.people))
