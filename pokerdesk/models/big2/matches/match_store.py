"""Keeps a window's match, and gives it the player's others, without waiting for the disk."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from pokerdesk.big2.challenge import Entrant
from pokerdesk.big2.dated_deals import date_of_deal
from pokerdesk.big2.match import Match, Setup
from pokerdesk.models.big2.matches.disk_warnings import MATCH
from pokerdesk.models.big2.matches.recorder import DealRecorder
from pokerdesk.models.big2.setup.new_matches import new_match
from pokerdesk.storage.disk_queue import DiskQueue
from pokerdesk.storage.match_file import MatchFile
from pokerdesk.storage.match_folder import KeptMatch, MatchFolder
from pokerdesk.storage.matches import Groups, Orders, SavedMatch, now, save_match

ARRANGING_MS = 1500
"""A hand's order is saved once it has been left alone for this long, or with the next move."""
SAVE_WAIT_MS = 500
"""How long an automatic move may wait for the move before it to be saved."""

_Opened = tuple[MatchFile, SavedMatch]


class MatchStore(QObject):
    """One window's matches in the data `folder`. Begin with `resume`, and end with `close`.

    It uses the disk through `queue`, and gives finished deals to `recorder`. Calls return at once,
    and what they lead to comes as signals.
    """

    opened = Signal(object)
    """Carries the `SavedMatch` that the table is to show."""
    kept = Signal()
    """The `current` match has gone on, or has gained pars or a rival."""
    emptied = Signal()
    """The match at the table has been deleted, so there is no `current` one."""
    loading_changed = Signal()
    notice = Signal(str)
    """Carries a message for the player."""
    saved_as = Signal(Path)
    saving_changed = Signal(bool)
    """Carries whether a move is on its way to the disk, and is still worth waiting for."""
    cards_known = Signal()
    """The deal at the table is a day's deal that another match has shown."""

    def __init__(
        self, folder: Path, queue: DiskQueue, recorder: DealRecorder, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._folder, self._queue, self.recorder = MatchFolder(folder), queue, recorder
        self.current: SavedMatch | None = None
        self.file: MatchFile | None = None
        """Where `current` is kept."""
        self._renamed: Callable[[Setup], Setup] = lambda setup: setup
        self._request: object | None = None
        self._noted_attempt: object = None
        self._saves_pending = 0
        self._told: set[str] = set()
        self._arranging = QTimer(self, singleShot=True, interval=ARRANGING_MS)
        self._arranging.timeout.connect(self._save)
        self._save_wait = QTimer(self, singleShot=True)
        self._save_wait.timeout.connect(self._end_save_wait)

    @property
    def loading(self) -> bool:
        """Whether another match is on its way to the table."""
        return self._request is not None

    def resume(self) -> None:
        """Open the match that was last played and is in no other window, if there is one."""
        self._load(self._folder.open_latest)
        self._queue.call(self._folder.remove_drafts, _ignore, self.notice.emit)
        self.recorder.catch_up()

    def start(
        self, setup: Setup, tour_table: str | None = None, rival: Entrant | None = None
    ) -> None:
        """Open a new match of `setup`, as `SavedMatch` has it. The one before stays in the list."""
        match = new_match(setup)
        undealt = SavedMatch(replace(match, records=()), tour_table=tour_table, rival=rival)
        self._switch(self._folder.new_file(), undealt)
        self.open(match)

    def open(self, match: Match) -> None:
        """Save `match`, and have the table show it."""
        self.keep(match, {}, {})
        self._show(self.current)

    def open_file(self, path: Path) -> None:
        """Open the match saved at `path`, which is never changed. A bad file changes nothing."""
        from pokerdesk.storage.opening import open_file

        self._load(partial(open_file, path, self._folder, self.recorder.history), touch=True)

    def continue_match(self, file: MatchFile, rival: Entrant | None = None) -> None:
        """Open the listed match in `file`, from now on against any `rival`."""

        def with_rival(saved: SavedMatch) -> SavedMatch:
            return replace(saved, rival=rival or saved.rival)

        if file is not self.file:
            self._load(lambda: (file, with_rival(file.open())), touch=True)
        elif rival and self.current:
            self.current = with_rival(self.current)
            self._save()
            self.kept.emit()

    def name_players(self, renamed: Callable[[Setup], Setup]) -> None:
        """Have `renamed` give people their present names, at the table and in matches to come."""
        self._renamed = renamed
        if self.current and (saved := self._with_names(self.current)) is not self.current:
            self.current = saved
            if not self.loading:
                self.opened.emit(saved)

    def keep(self, match: Match, orders: Orders, groups: Groups) -> None:
        """Save `match` with its hands' `orders` and `groups`, and record a deal that has ended."""
        if not self.current or self.current.match.key != match.key:
            self._switch(self._folder.new_file(), SavedMatch(replace(match, records=())))
            self._set_request(None)
        assert self.current
        before = self.current.match.records
        if match.deal.over and not (before and before[-1].deal is match.deal):
            self.recorder.record(match)  # first, so that no kill leaves a saved deal unrecorded
        self._update(match, orders, groups)
        self._save()
        self._note_dated_deal()
        self.kept.emit()

    def keep_pars(self, pars: tuple[int, ...]) -> None:
        """Save the `pars` of the first deals of the match at the table."""
        if self.current:
            self.current = replace(self.current, pars=pars)
            self._save()
            self.kept.emit()

    def keep_arrangement(self, orders: Orders, groups: Groups) -> None:
        """Save the hands' `orders` and `groups`, once they stop changing."""
        if self.current:
            self._update(self.current.match, orders, groups)
            self._arranging.start()

    def save_arrangement(self) -> None:
        """Save now any order of the hands that is waiting to be left alone."""
        if self._arranging.isActive():
            self._save()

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
        """Call `then` with the kept matches and those in the bin, the one last played first."""
        self.save_arrangement()
        self._queue.call(self._folder.matches, then, self.notice.emit)
        self._queue.after_writes(self._tell_problems)

    def delete(self, file: MatchFile, then: Callable[[SavedMatch | None], object]) -> None:
        """Move the match in `file` to the bin, and call `then` with it, or on failure with None."""

        def done(saved: SavedMatch | None) -> None:
            if saved:
                (self.recorder.record if saved.match.begun else self.recorder.register)(saved.match)
                if file is self.file:
                    self.file = self.current = None
                    self.emptied.emit()
            if self._request is done:
                self._set_request(None)
            then(saved)

        self.save_arrangement()
        self._move(file, file.delete, done)
        if file is self.file:
            self._set_request(done)

    def restore(self, file: MatchFile, then: Callable[[SavedMatch | None], object]) -> None:
        """Take the match in `file` out of the bin, and call `then` as `delete` does."""

        def done(saved: SavedMatch | None) -> None:
            if saved:
                self.recorder.register(saved.match)
            then(saved)

        self._move(file, file.restore, done)

    def erase(self, files: Sequence[MatchFile]) -> None:
        """Remove for good those of `files` that are in the bin."""

        def erase_all() -> None:
            for file in files:
                if file.deleted:
                    file.erase()
                    self._queue.cancel(file)

        self._queue.call(erase_all, _ignore, self.notice.emit)
        self._queue.retry()  # their failed saves are no longer worth a warning

    def wait(self) -> None:
        """Block until all that was asked for has been tried, and signalled."""
        self.save_arrangement()
        while self._queue.busy or self.recorder.database.busy:
            self._queue.wait()
            self.recorder.database.wait()

    def wait_for_match(self, seconds: float) -> None:
        """Block while `loading`, but no longer than `seconds`."""
        self._queue.wait(seconds, until=lambda: not self.loading)

    def wait_for_reading(self, seconds: float) -> None:
        """Block until what was asked for has been read, but no longer than `seconds`."""
        self._queue.wait(seconds)

    def close(self) -> None:
        """Block until everything has been tried a last time, and let other windows have it."""
        self._request = None
        self.save_arrangement()
        self._queue.close()
        self.recorder.database.close()
        self._folder.unlock()

    def _load(self, job: Callable[[], _Opened | None], touch: bool = False) -> None:
        """Open what `job` gives, unless something else is asked for first; `touch` saves it."""

        def done(found: _Opened | None) -> None:
            if self._request is request and found:
                file, saved = found[0], self._with_names(found[1])
                self._switch(file, replace(saved, updated=now()) if touch else saved)
                if touch:
                    self._save()
                    self.recorder.register(saved.match)  # it may have come from the bin
                    self._note_dated_deal()
                self._show(saved)
            elif self._request is request:
                self._set_request(None)

        def failed(message: str) -> None:
            self.notice.emit(message)
            if self._request is request:
                self._set_request(None)

        request = object()
        self.save_arrangement()
        self._queue.call(job, done, failed)
        self._queue.after_writes(self._tell_problems)
        self._set_request(request)

    def _with_names(self, saved: SavedMatch) -> SavedMatch:
        if (setup := self._renamed(saved.match.setup)) is saved.match.setup:
            return saved
        return replace(saved, match=replace(saved.match, setup=setup))

    def _move(
        self, file: MatchFile, move: Callable[[], None], then: Callable[[SavedMatch | None], None]
    ) -> None:
        def read_and_move() -> SavedMatch:
            saved = file.read()
            move()
            return saved

        def failed(message: str) -> None:
            self.notice.emit(message)
            then(None)

        self._queue.call(read_and_move, then, failed)

    def _switch(self, file: MatchFile, saved: SavedMatch) -> None:
        self.save_arrangement()
        self.file, self.current, self._noted_attempt = file, saved, None
        self._queue.call(partial(self._folder.lock_only, file), _ignore, self.notice.emit)

    def _show(self, saved: SavedMatch | None) -> None:
        self.opened.emit(saved)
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
        self.current = replace(
            self.current, match=match, orders=orders, groups=groups, updated=now()
        )

    def _save(self) -> None:
        self._arranging.stop()
        if self.current and self.file:
            self._queue.write(self.file, MATCH, partial(self.file.save, self.current))
            if not self._saves_pending:
                self._save_wait.start(SAVE_WAIT_MS)
                self.saving_changed.emit(True)
            self._saves_pending += 1
            self._queue.after_writes(self._count_save)

    def _count_save(self) -> None:
        self._saves_pending -= 1
        if not self._saves_pending:
            self._end_save_wait()

    def _end_save_wait(self) -> None:
        self._save_wait.stop()
        self.saving_changed.emit(False)

    def _note_dated_deal(self) -> None:
        """Tell the history, once, that a day's deal is at the table, and ask if it was before."""
        assert self.current
        match = self.current.match
        if not date_of_deal(match.record.number) or match.attempt_key == self._noted_attempt:
            return

        def tell(seen: bool) -> None:
            if seen and self.current and self.current.match.attempt_key == match.attempt_key:
                self.cards_known.emit()

        self._noted_attempt = match.attempt_key
        self.recorder.register(match)
        if match.setup.people and not match.deal.over:
            self.recorder.read(partial(self.recorder.history.seen_elsewhere, match), tell, _ignore)

    def _tell_problems(self) -> None:
        while self._folder.problems:
            if (message := self._folder.problems.pop(0)) not in self._told:
                self._told.add(message)
                self.notice.emit(message)


def _ignore(result: object) -> None:
    pass
