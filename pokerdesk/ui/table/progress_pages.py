"""Where the tiles lead, and what keeps their lines and the rating up to date."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from pokerdesk.models.table import daily
from pokerdesk.models.table.rater import Rater
from pokerdesk.models.table.tile_lines import tile_lines
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr
from pokerdesk.ui.table.widgets import open_dialog

if TYPE_CHECKING:
    from pokerdesk.big2.match import Setup
    from pokerdesk.ui.table.progress.page import ProgressPage
    from pokerdesk.ui.table.tab import TableTab


class ProgressPages(QObject):
    """Adds the rating, today's deal and the Progress page to `tab`."""

    def __init__(self, tab: TableTab, settings: Settings) -> None:
        super().__init__(tab)
        self._tab, self._settings, self._progress = tab, settings, tab.progress
        self.rater = Rater(self._progress, tab.store.recorder, tab.is_busy)
        self.page: ProgressPage | None = None
        self._progress.changed.connect(self._write_lines)
        tab.start_page.shown.connect(self._catch_up)
        self._catch_up()

    def open(self, name: str) -> None:
        """Go where the tile called `name` leads."""
        {
            "today": self._open_today,
            "puzzles": self._tab.show_puzzles,
            "lessons": self._tab.show_lessons,
            "progress": self._show_page,
        }[name]()

    def counted_day(self) -> date | None:
        """Return the day whose deal is on the table, if it is finished and had no help."""
        saved = self._tab.store.current
        if not saved or not saved.match.over or saved.match.record.assisted:
            return None
        day = daily.day_of(saved.match.setup)
        return day if day and daily.in_time(day, daily.today()) else None

    def show_day(self, day: date) -> None:
        """Show the result of `day`."""
        from pokerdesk.ui.table.progress.day_dialog import DayDialog

        player = self._setup(day).players[0]
        open_dialog(DayDialog(day, player, self._progress, self.rater, self._tab))

    def _setup(self, day: date) -> Setup:
        people = (each for each in self._tab.start_page.new.setup.players if each.is_person)
        return daily.daily_setup(day, next((each.portrait for each in people), None))

    def _catch_up(self) -> None:
        self._write_lines()
        self.rater.catch_up()

    def _write_lines(self) -> None:
        lines = tile_lines(self._progress.achieved, daily.today())
        self._tab.start_page.tiles.set_lines(lines)
        if self._progress.achieved.lessons:
            self._tab.start_page.drop_welcome()
        if self.page:
            self.page.tiles.set_lines(lines)

    def _open_today(self) -> None:
        """Show today's result, or else go on with today's deal, or else begin it."""
        tab, day = self._tab, daily.today()
        if day in self._progress.achieved.days:
            self.show_day(day)
            return
        for row in tab.matches.rows:
            free = not (row.summary.over or row.deleted or row.open_elsewhere)
            if free and row.day == day:
                tab.continue_match(row.file)
                return
        tab.start(self._setup(day))
        tab.pages.say(tr("Today's deal counts if you finish it with no hint, undo or replay."))

    def _show_page(self) -> None:
        if not self.page:
            from pokerdesk.ui.table.progress.page import ProgressPage

            self.page = ProgressPage(self._progress, self.rater, self._settings)
            self.page.left.connect(self._tab.show_start_page)
            self.page.tiles.chosen.connect(self.open)
            self.page.costs.chosen.connect(self._tab.show_puzzles)
            self._tab.addWidget(self.page)
            self._write_lines()
        self._tab.setCurrentWidget(self.page)
        self.page.setFocus()
