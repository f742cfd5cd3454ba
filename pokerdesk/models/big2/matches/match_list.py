"""The list of the player's matches, and of those in the bin."""

from dataclasses import replace
from datetime import date, datetime
from functools import cache, partial
from typing import NamedTuple

from PySide6.QtCore import QDateTime, QLocale, QObject, Signal

from pokerdesk.big2.dated_deals import date_of_deal
from pokerdesk.big2.key_types import listed
from pokerdesk.big2.reckoning import signed
from pokerdesk.coach.tour import TourTable, table_called
from pokerdesk.models.big2.daily.todays_deal import day_of, day_title
from pokerdesk.models.big2.matches.match_store import MatchStore
from pokerdesk.models.big2.profiles.profiles import Profiles
from pokerdesk.storage.identities import player_id
from pokerdesk.storage.match_file import MatchFile
from pokerdesk.storage.match_folder import KeptMatch
from pokerdesk.storage.matches import MatchSummary, SavedMatch
from pokerdesk.text import ngettext, tr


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
        if not date_of_deal(self.summary.setup.first_deal):
            return None
        return day_of(self.summary.setup)

    @property
    def was_chosen(self) -> bool:
        """Whether the player chose its table, unlike that of a day, the tour or a challenge."""
        return not (self.day or self.summary.tour_table or self.summary.rival)

    @property
    def progress(self) -> str:
        """How far the match has come: "Deal 4 of 10". A day's deal goes by its name."""
        deal, setup = self.summary.deal, self.summary.setup
        if day := self.day:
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
    def kind(self) -> str:
        """The tour's table or the challenge that it is, or else the name of its rules."""
        if table := table_called(self.summary.tour_table):
            return table.title
        return tr("A challenge") if self.summary.rival else self.summary.setup.rules_name

    def is_try_at(self, table: TourTable, profiles: Profiles) -> bool:
        """Return whether the current one of `profiles` can go on with it at the tour's `table`."""
        summary = self.summary
        is_closed = summary.over or self.deleted or self.open_elsewhere
        is_own = profiles.is_current(player_id(summary.setup.players[0]))
        return summary.tour_table == table.id and is_own and not is_closed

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
            rules=self.kind,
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


class MatchList(QObject):
    """The matches of `store` and of its bin, less those of other `profiles` than the current."""

    changed = Signal()
    """A row has changed, or the rows have been read again."""
    refreshed = Signal()
    """The rows have been read again, and may be other ones. `changed` follows."""

    def __init__(self, store: MatchStore, profiles: Profiles, parent: QObject) -> None:
        super().__init__(parent)
        self.store, self._profiles = store, profiles
        self._kept: dict[MatchFile, KeptMatch] = {}
        """Everyone's."""
        self.rows: dict[MatchFile, ListedMatch] = {}
        """The unfinished matches, then the finished, each with the latest first."""
        self._renamed = cache(profiles.renamed)
        self.has_been_read = False
        self._deleted_here: list[MatchFile] = []
        profiles.changed.connect(self._list)

    def files(self, deleted: bool) -> list[MatchFile]:
        """Return the files of the matches in the bin if `deleted`, or else of the others."""
        return [file for file, row in self.rows.items() if row.deleted == deleted]

    def refresh(self) -> None:
        """Read the folder again."""
        self.store.list_matches(self._take)

    def delete(self, file: MatchFile) -> None:
        """Move the match in `file` to the bin."""
        self._deleted_here.append(file)
        self.store.delete(file, partial(self._follow_move, file))

    def restore(self, file: MatchFile) -> None:
        """Take the match in `file` out of the bin."""
        self._deleted_here = [each for each in self._deleted_here if each is not file]
        self.store.restore(file, partial(self._follow_move, file))

    def undo_delete(self) -> None:
        """Restore the match that this window deleted last, if there is one."""
        if self._deleted_here:
            self.restore(self._deleted_here[-1])

    def erase(self, files: list[MatchFile]) -> None:
        """Remove `files` from the bin for good."""
        self._deleted_here.clear()
        self.store.erase(files)
        self.refresh()

    def _follow_move(self, file: MatchFile, saved: SavedMatch | None) -> None:
        if saved:
            self._kept[file] = KeptMatch(file, saved.summary, False)
            self.rows[file] = self._row(self._kept[file])
            self.changed.emit()
        else:
            self.refresh()

    def _take(self, matches: list[KeptMatch]) -> None:
        ordered = sorted(matches, key=lambda kept: kept.summary.over)
        self._kept, self.has_been_read = {kept.file: kept for kept in ordered}, True
        self._list()

    def _list(self) -> None:
        shows = cache(self._profiles.shows)
        own = (kept for kept in self._kept.values() if shows(kept.summary.setup.players))
        self._renamed = cache(self._profiles.renamed)
        self.rows = {kept.file: self._row(kept) for kept in own}
        self.refreshed.emit()
        self.changed.emit()

    def _row(self, kept: KeptMatch) -> ListedMatch:
        file, summary, elsewhere = kept
        if (players := self._renamed(summary.setup.players)) != summary.setup.players:
            summary = summary._replace(setup=replace(summary.setup, players=players))
        here, unsaved = file is self.store.file, file.unsaved is not None
        return ListedMatch(file, summary, here, elsewhere, unsaved, file.deleted)
