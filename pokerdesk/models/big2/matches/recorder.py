"""Gets deals into the history, however long the database is locked."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Signal

from pokerdesk.big2.dated_deals import date_of_deal
from pokerdesk.big2.match import Match
from pokerdesk.models.big2.matches.disk_warnings import DEALS, HISTORY
from pokerdesk.storage.disk_queue import DiskQueue

if TYPE_CHECKING:
    from pokerdesk.storage.history import History

T = TypeVar("T")


class DealRecorder(QObject):
    """Puts each deal in a file in `folder` through `files`, and from there into the history.

    The `database` has a queue of its own, so that it never delays the saving of a match.
    """

    recorded = Signal()
    """A deal has been sent on its way, so that a `read` now finds it."""

    def __init__(
        self, folder: Path, files: DiskQueue, database: DiskQueue, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._folder, self._files, self.database = folder, files, database
        files.recovered.connect(self.catch_up)

    @cached_property
    def history(self) -> History:
        """The database, whose modules the start page does not wait for."""
        from pokerdesk.storage.history import History

        return History(self._folder)

    def record(self, match: Match) -> None:
        """Count the latest deal of `match` as finished or, if it is not over, as abandoned."""
        self._report(match)
        self.recorded.emit()

    def record_review(self, match: Match, seat: int, lost: float) -> None:
        """Note that the coach found `seat` to have `lost` points in the latest deal of `match`."""
        self._report(match, review=(seat, lost))

    def register(self, match: Match) -> None:
        """Note that `match` has been at a table here, and that its deal is not abandoned."""
        from pokerdesk.storage.deal_reports import IN_PLAY

        self._report(match, status=IN_PLAY)

    def catch_up(self) -> None:
        """Have the history take in the deals that are waiting."""
        self.database.write(HISTORY, HISTORY, self.history.catch_up)

    def read(
        self, job: Callable[[], T], then: Callable[[T], object], otherwise: Callable[[str], object]
    ) -> None:
        """Do `DiskQueue.call` with a `job` that reads `history`, once the deals so far are in."""
        self._files.after_writes(partial(self.database.call, job, then, otherwise))

    def _report(
        self, match: Match, status: str = "", review: tuple[int, float] | None = None
    ) -> None:
        """Send on a report of `match`, with the `status` that its deal has unless one is given."""
        from pokerdesk.storage.deal_reports import DealReport, new_report_path, save_report

        if match.setup.people or (status and date_of_deal(match.record.number)):
            path, report = new_report_path(self._folder), DealReport.of(match)
            report = report._replace(status=status or report.status, review=review)
            self._files.write(path, DEALS, partial(save_report, path, report))
            self._files.after_writes(self.catch_up)
