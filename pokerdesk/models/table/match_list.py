"""The list of the player's matches, as an item model."""

from datetime import date, datetime
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QDateTime, QLocale, QModelIndex, QObject, Qt

from pokerdesk.big2.key_types import listed
from pokerdesk.big2.reckoning import signed
from pokerdesk.models.table.match_store import MatchStore
from pokerdesk.models.table.rows import Index
from pokerdesk.storage.match_folder import KeptMatch, MatchFile
from pokerdesk.storage.matches import MatchSummary, SavedMatch
from pokerdesk.text import ngettext, tr

_ROOT = QModelIndex()


class ListedMatch(NamedTuple):
    """One row of the list."""

    file: MatchFile
    summary: MatchSummary
    open_here: bool = False
    open_elsewhere: bool = False
    unsaved: bool = False
    deleted: bool = False

    @property
    def day(self) -> date | None:
        """The day whose deal this is; None for any other match."""
        if self.summary.setup.deals != 1:
            return None
        from pokerdesk.models.table.daily import day_of  # kept off the usual path to the start page

        return day_of(self.summary.setup)

    @property
    def progress(self) -> str:
        """How far the match has come: "Deal 4 of 10". A day's deal goes by its name."""
        deal, setup = self.summary.deal, self.summary.setup
        if day := self.day:
            from pokerdesk.models.table.daily import day_title

            text = tr("{title}, finished") if self.summary.over else "{title}"
            return text.format(title=day_title(day))
        if self.summary.over:
            text = ngettext("Finished after {deal} deal", "Finished after {deal} deals", deal)
        elif not setup.target:
            text = tr("Deal {deal} of {deals}")
        elif setup.rules.scoring == "penalties":
            text = tr("Deal {deal}, until someone loses {target}")
        else:
            text = tr("Deal {deal}, first to {target}")
        return text.format(deal=deal, deals=setup.deals, target=setup.target)

    @property
    def dates(self) -> str:
        """When the match began and was last played."""
        text = tr("Started: {started}. Last played: {updated}.")
        return text.format(started=when(self.summary.started), updated=when(self.summary.updated))

    @property
    def description(self) -> str:
        """The whole row, for a screen reader."""
        setup = self.summary.setup
        standing = (
            tr("{name} {points}").format(name=name, points=signed(total))
            for name, total in zip(setup.names, self.summary.totals, strict=True)
        )
        return tr("{rules}. {progress}. {standing}. {dates}").format(
            rules=setup.rules_name,
            progress=self.progress,
            standing=listed(standing),
            dates=self.dates,
        )


def when(moment: datetime) -> str:
    """Return `moment` in local time, as people say it: "Today, 20:15"."""
    local, locale = QDateTime.fromSecsSinceEpoch(int(moment.timestamp())), QLocale()
    recent = {0: tr("Today, {time}"), 1: tr("Yesterday, {time}")}
    text = recent.get(local.daysTo(QDateTime.currentDateTime()), tr("{date}, {time}"))
    return text.format(
        date=locale.toString(local.date(), tr("d MMM yyyy")),
        time=locale.toString(local.time(), tr("HH:mm")),
    )


class MatchList(QAbstractListModel):
    """The matches of `store`: unfinished ones, the latest first, then finished, then deleted.

    Rows move only at a `refresh`, so none slides under the pointer. The user role gives a
    `ListedMatch`.
    """

    def __init__(self, store: MatchStore, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.store = store
        self.rows: list[ListedMatch] = []
        self._deleted: dict[MatchFile, SavedMatch] = {}
        self._deleting: set[MatchFile] = set()

    def refresh(self) -> None:
        """Read the folder again, and sort the rows."""
        self.store.list_matches(partial(self._take, True))

    def delete(self, file: MatchFile) -> None:
        """Delete the match in `file`. Its row stays, marked as deleted, for `restore`."""
        if file not in self._deleted and file not in self._deleting:
            self._deleting.add(file)
            self.store.delete(file, partial(self._note_deleted, file))

    def restore(self, file: MatchFile) -> None:
        """Undo the deletion of the match in `file`."""
        if saved := self._deleted.pop(file, None):
            self.store.restore(file, saved)
            self._update()

    def restore_latest(self) -> None:
        """Undo the latest deletion that has not been undone, if there is one."""
        if self._deleted:
            self.restore(next(reversed(self._deleted)))

    def rowCount(self, parent: Index = _ROOT) -> int:
        """Return the number of matches."""
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        """Return the row at `index`, or its description."""
        if not index.isValid():
            return None
        row = self.rows[index.row()]
        if role == Qt.ItemDataRole.UserRole:
            return row
        return row.description if role == Qt.ItemDataRole.DisplayRole else None

    def _note_deleted(self, file: MatchFile, saved: SavedMatch | None) -> None:
        self._deleting.discard(file)
        if saved:
            self._deleted[file] = saved
        self._update()

    def _update(self) -> None:
        self.store.list_matches(partial(self._take, False))

    def _take(self, sort: bool, matches: list[KeptMatch]) -> None:
        rows = [
            ListedMatch(file, summary, file is self.store.file, elsewhere, bool(file.unsaved))
            for file, summary, elsewhere in matches
            if file not in self._deleted
        ]
        rows += [ListedMatch(f, saved.summary, deleted=True) for f, saved in self._deleted.items()]
        rows.sort(key=lambda row: (row.deleted, row.summary.over))
        if not sort:
            places = {row.file: place for place, row in enumerate(self.rows)}
            rows.sort(key=lambda row: places.get(row.file, len(places)))
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()
