"""Keeps a window's match, and gives it the player's others, without waiting for the disk."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

from pokerdesk.big2.match import Match, Setup
from pokerdesk.models.table.disk_warnings import MATCH, DiskWarnings
from pokerdesk.models.table.new_matches import new_match
from pokerdesk.models.table.recorder import DealRecorder
from pokerdesk.storage.disk_queue import DiskQueue
from pokerdesk.storage.match_folder import KeptMatch, MatchFile, MatchFolder
from pokerdesk.storage.matches import Groups, Orders, SavedMatch, now, save_match
from pokerdesk.storage.rule_sets import QueuedRuleSets

ARRANGING_MS = 1500
"""A hand's order is saved once it has been left alone for this long, or with the next move."""
SAVE_WAIT_SECONDS = 0.5
"""How long an automatic move may wait for the move before it to be saved."""

_Opened = tuple[MatchFile, SavedMatch]


class MatchStore(QObject):
    """One window's matches in the data `folder`. Begin with `resume`, and end with `close`.

    Calls return at once, and what they lead to comes as signals.
    """

    opened = Signal(object)
    """Carries the `SavedMatch` that the table is to show."""
    emptied = Signal()
    """The match at the table has been deleted, so there is no `current` one."""
    loading_changed = Signal()
    notice = Signal(str)
    """Carries a message for the player."""
    saved_as = Signal(Path)

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._folder, self._queue = MatchFolder(folder), DiskQueue(self)
        self.recorder = DealRecorder(folder, self._queue, self)
        self.warnings = DiskWarnings(self._queue, self.recorder.queue, self)
        self.warnings.raised.connect(self.notice)
        self.rule_sets = QueuedRuleSets(folder, self._queue, self.notice.emit)
        self.current: SavedMatch | None = None
        self.file: MatchFile | None = None
        """Where `current` is kept."""
        self._request: object | None = None
        self._opening = False
        self._saves_pending = 0
        self._saving_since = 0.0
        self._told: set[str] = set()
        self._arranging = QTimer(self, singleShot=True, interval=ARRANGING_MS)
        self._arranging.timeout.connect(self._save)

    @property
    def loading(self) -> bool:
        """Whether another match is on its way to the table."""
        return self._request is not None

    @property
    def unsaved(self) -> list[str]:
        """A message for each thing that the disk is refusing, and that closing would lose."""
        return self.warnings.losses

    def saving(self) -> bool:
        """Return whether a move is on its way to the disk, and is still worth waiting for."""
        return bool(self._saves_pending) and monotonic() - self._saving_since < SAVE_WAIT_SECONDS

    def resume(self) -> None:
        """Open the match that was last played and is in no other window, if there is one."""
        self._load(self._folder.open_latest)
        self.rule_sets.refresh()
        self._queue.call(self._folder.tidy, self._tell_problems, self.notice.emit)
        self.recorder.catch_up()

    def start(self, setup: Setup) -> None:
        """Open a new match of `setup`. The one at the table stays in the list."""
        match = new_match(setup)
        self.keep(match, {}, {})
        self._show(self.current)

    def open_file(self, path: Path) -> None:
        """Open the match saved at `path`, which is never changed. A bad file changes nothing."""
        from pokerdesk.storage.opening import open_file

        self._load(partial(open_file, path, self._folder, self.recorder.history), touch=True)

    def continue_match(self, file: MatchFile) -> None:
        """Open the listed match in `file`."""
        if file is not self.file:
            self._load(lambda: (file, self._folder.checked(file, file.open)), touch=True)

    def keep(self, match: Match, orders: Orders, groups: Groups) -> None:
        """Save `match` with its hands' `orders` and `groups`, and record a deal that has ended."""
        if self._opening:
            return
        if not self.current or self.current.match.key != match.key:
            self._switch(self._folder.new_file(), SavedMatch(replace(match, records=())))
            self._set_request(None)
        assert self.current
        before = self.current.match.records
        if match.deal.over and not (before and before[-1].deal is match.deal):
            self.recorder.record(match)  # first, so that no kill leaves a saved deal unrecorded
        self._update(match, orders, groups)
        self._save()

    def keep_arrangement(self, orders: Orders, groups: Groups) -> None:
        """Save the hands' `orders` and `groups`, once they stop changing."""
        if self.current and not self._opening:
            self._update(self.current.match, orders, groups)
            self._arranging.start()

    def save_as(self, path: Path, file: MatchFile | None = None) -> None:
        """Write a copy at `path` of the listed match in `file`, or of the one at the table."""
        current = self.current if file in (None, self.file) else None

        def write() -> SavedMatch | None:
            if saved := current or (file.read() if file else None):
                save_match(path, saved)
            return saved

        def done(saved: SavedMatch | None) -> None:
            if saved:
                self.recorder.register(saved.match)
                self.saved_as.emit(path)

        self._queue.call(write, done, self.notice.emit)

    def list_matches(self, then: Callable[[list[KeptMatch]], object]) -> None:
        """Call `then` with the kept matches, the one last played first."""
        self._save_arrangement()
        self._queue.call(self._folder.matches, then, self.notice.emit)
        self._queue.after_writes(self._tell_problems)

    def delete(self, file: MatchFile, then: Callable[[SavedMatch | None], object]) -> None:
        """Delete the match in `file`, and call `then` with it for `restore`, or with None."""

        def remove() -> SavedMatch:
            saved = self._folder.checked(file, file.read)
            file.delete()
            self._queue.cancel(file)
            return saved

        def done(saved: SavedMatch) -> None:
            if saved.match.begun:
                self.recorder.record(saved.match)
            self._queue.retry()  # its failed saves are no longer worth a warning
            if file is self.file:
                self.file = self.current = None
                self.emptied.emit()
            if self._request is remove:
                self._set_request(None)
            then(saved)

        def failed(message: str) -> None:
            if self._request is remove:
                self._set_request(None)
            self.notice.emit(message)
            then(None)

        self._save_arrangement()
        self._queue.call(remove, done, failed)
        if file is self.file:
            self._set_request(remove)

    def restore(self, file: MatchFile, saved: SavedMatch) -> None:
        """Undo the deletion of `saved` from `file`."""
        self._queue.write(file, MATCH, partial(file.restore, saved))
        self.recorder.register(saved.match)

    def wait(self) -> None:
        """Block until all that was asked for has been tried, and signalled."""
        self._save_arrangement()
        while self._queue.busy or self.recorder.queue.busy:
            self._queue.wait()
            self.recorder.queue.wait()

    def wait_for_match(self, seconds: float) -> None:
        """Block while `loading`, but no longer than `seconds`."""
        self._queue.wait(seconds, until=lambda: not self.loading)

    def wait_for_reading(self, seconds: float) -> None:
        """Block until what was asked for has been read, but no longer than `seconds`."""
        self._queue.wait(seconds)

    def retry(self) -> None:
        """Try now whatever could not be saved, rather than in a few seconds."""
        self._queue.retry()
        self.recorder.queue.retry()

    def flush(self) -> None:
        """Block until every change has been saved, or has failed once more."""
        self._save_arrangement()
        self._queue.flush()
        self.recorder.queue.flush()

    def close(self) -> None:
        """Block until everything has been tried a last time, and let other windows have it."""
        self._request = None
        self._save_arrangement()
        self._queue.close()
        self.recorder.queue.close()
        self._folder.unlock()

    def _load(self, job: Callable[[], _Opened | None], touch: bool = False) -> None:
        """Open what `job` gives, unless something else is asked for first; `touch` saves it."""

        def done(found: _Opened | None) -> None:
            if self._request is request and found:
                file, saved = found
                self._switch(file, replace(saved, updated=now()) if touch else saved)
                if touch:
                    self._save()
                self._show(saved)
            elif self._request is request:
                self._set_request(None)

        def failed(message: str) -> None:
            self.notice.emit(message)
            if self._request is request:
                self._set_request(None)

        request = object()
        self._save_arrangement()
        self._queue.call(job, done, failed)
        self._queue.after_writes(self._tell_problems)
        self._set_request(request)

    def _switch(self, file: MatchFile, saved: SavedMatch) -> None:
        self._save_arrangement()
        self.file, self.current = file, saved
        self._queue.call(partial(self._folder.hold_only, file), _ignore, self.notice.emit)

    def _show(self, saved: SavedMatch | None) -> None:
        self._opening = True  # the table answers with the same match, which needs no saving
        try:
            self.opened.emit(saved)
        finally:
            self._opening = False
        self._set_request(None)

    def _set_request(self, request: object | None) -> None:
        was, self._request = self.loading, request
        if self.loading != was:
            self.loading_changed.emit()

    def _update(self, match: Match, orders: Orders, groups: Groups) -> None:
        """Take a copy of the hands' arrangement, which the queue's thread will read."""
        assert self.current
        orders = {seat: list(cards) for seat, cards in orders.items()}
        groups = {seat: dict(group) for seat, group in groups.items()}
        self.current = SavedMatch(match, orders, groups, self.current.started)

    def _save(self) -> None:
        self._arranging.stop()
        if self.current and self.file:
            self._queue.write(self.file, MATCH, partial(self.file.save, self.current))
            if not self._saves_pending:
                self._saving_since = monotonic()
            self._saves_pending += 1
            self._queue.after_writes(self._count_save)

    def _count_save(self) -> None:
        self._saves_pending -= 1

    def _save_arrangement(self) -> None:
        if self._arranging.isActive():
            self._save()

    def _tell_problems(self, _: object = None) -> None:
        while self._folder.problems:
            if (message := self._folder.problems.pop(0)) not in self._told:
                self._told.add(message)
                self.notice.emit(message)


def _ignore(result: object) -> None:
    pass
