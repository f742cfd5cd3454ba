"""Opens today's deal, the puzzles, the lessons and progress, and keeps their tiles up to date."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from pokerdesk.models import day_clock
from pokerdesk.models.big2.daily import todays_deal as daily
from pokerdesk.models.big2.start.tile_lines import tile_lines
from pokerdesk.models.services import Services
from pokerdesk.text import tr
from pokerdesk.ui.big2.start.start_page import BRIEF_SECONDS
from pokerdesk.ui.widgets.builders import open_dialog

if TYPE_CHECKING:
    from pokerdesk.big2.match import Setup
    from pokerdesk.ui.big2.progress.progress_page import ProgressPage
    from pokerdesk.ui.big2.tab import TableTab


class ProgressPages(QObject):
    """Adds the rating, today's deal and the Progress page to `tab`."""

    def __init__(self, tab: TableTab, services: Services) -> None:
        super().__init__(tab)
        self._tab, self._settings, self._progress = tab, services.settings, services.progress
        self.rater, self._clock = services.rater, services.clock
        self._clock.day_changed.connect(self._write_lines)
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
        return day if day and daily.in_time(day, day_clock.today()) else None

    def show_day(self, day: date) -> None:
        """Show the result of `day`."""
        from pokerdesk.ui.big2.daily.day_dialog import DayDialog

        player = self._setup(day).players[0]
        dialog = DayDialog(day, player, self._progress, self.rater, self._tab)
        self._clock.day_changed.connect(dialog.refresh)
        open_dialog(dialog)

    def _setup(self, day: date) -> Setup:
        people = (each for each in self._tab.start_page.new.setup.players if each.is_person)
        return daily.daily_setup(day, next((each.portrait for each in people), None))

    def _catch_up(self) -> None:
        self._write_lines()
        self.rater.catch_up()

    def _write_lines(self) -> None:
        lines = tile_lines(self._progress.achieved, day_clock.today())
        self._tab.start_page.tiles.set_lines(lines)
        if self._progress.achieved.lessons:
            self._tab.start_page.drop_welcome()
        if self.page:
            self.page.tiles.set_lines(lines)

    def _open_today(self) -> None:
        """Look for today's deal afresh, since beginning it a second time would spoil it."""
        self._tab.matches.refresh()
        self._tab.services.files.after_writes(self._go_to_todays_deal)
        self._tab.store.wait_for_reading(BRIEF_SECONDS)

    def _go_to_todays_deal(self) -> None:
        """Show today's result, or else go on with today's deal, even from the bin, or begin it."""
        tab, day = self._tab, day_clock.today()
        current = tab.store.current and tab.store.current.match
        unfinished = (row for row in tab.matches.rows.values() if not row.summary.over)
        awaiting_par = self.counted_day() == day and self.rater.working
        if day in self._progress.achieved.days or awaiting_par:
            self.show_day(day)
        elif current and not current.over and daily.day_of(current.setup) == day:
            tab.show_table()
        elif row := next((row for row in unfinished if row.day == day), None):
            tab.continue_match(row.file)
        else:
            tab.start(self._setup(day))
            tab.pages.say(tr("Today's deal counts if you finish it with no hint, undo or replay."))

    def _show_page(self) -> None:
        if not self.page:
            from pokerdesk.ui.big2.progress.progress_page import ProgressPage

            self.page = ProgressPage(self._progress, self.rater, self._settings)
            self.page.left.connect(self._tab.show_start_page)
            self.page.tiles.chosen.connect(self.open)
            self.page.costs.chosen.connect(self._tab.show_puzzles)
            self._tab.addWidget(self.page)
            self._write_lines()
        self._tab.setCurrentWidget(self.page)
        self.page.setFocus()
