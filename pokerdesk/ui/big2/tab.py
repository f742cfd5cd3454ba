"""The Big 2 tab: the start page, and the pages of play, which load when they are first wanted."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QStackedWidget, QWidget

from pokerdesk.big2.match import Match, Setup
from pokerdesk.models.services import Services
from pokerdesk.storage.match_file import MatchFile
from pokerdesk.storage.matches import SavedMatch
from pokerdesk.text import tr
from pokerdesk.tuning import release_freed
from pokerdesk.ui.big2.start.start_page import BRIEF_SECONDS, StartPage
from pokerdesk.ui.big2.tab_commands import TabCommands
from pokerdesk.ui.widgets.builders import label

if TYPE_CHECKING:
    from pokerdesk.coach.themes import Theme
    from pokerdesk.models.big2.play.controller import Controller
    from pokerdesk.models.big2.progress.progress import Progress
    from pokerdesk.models.sound.speaker import Speaker
    from pokerdesk.ui.big2.match_pages import MatchPages
    from pokerdesk.ui.big2.play.play_page import PlayPage
    from pokerdesk.ui.big2.progress_pages import ProgressPages


class TableTab(QStackedWidget):
    """Opens on the start page, with the matches that `services` keep."""

    notice = Signal(str)
    notice_withdrawn = Signal(str)

    def __init__(self, services: Services, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.services, self.matches = services, services.matches
        store = self.store = services.store
        self._settings = services.settings
        # Queued, so that a problem found now finds its listeners connected.
        services.notice.connect(self.notice, Qt.ConnectionType.QueuedConnection)
        services.notice_withdrawn.connect(self.notice_withdrawn, Qt.ConnectionType.QueuedConnection)
        self._pages: MatchPages | None = None
        self.progress_pages: ProgressPages | None = None
        """Built by `resume`."""
        self._resumed = False
        self._loading_page = label(tr("Opening the match…"), "heading")
        self._loading_page.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._asked_from: QWidget | None = None
        """The page in front when the player asked for the match that is loading."""
        self._commands = TabCommands(self, services)
        self.menu = self._commands.menu
        self.start_page = StartPage(services, self)
        self.start_page.new.dealt.connect(self.start)
        self.start_page.kept.chosen.connect(self.continue_match)
        self.start_page.tiles.chosen.connect(self._open_tile)
        self.start_page.kept.list_wanted.connect(self._commands.show_matches)
        self.currentChanged.connect(self._turn_page)
        self.addWidget(self.start_page)
        self.addWidget(self._loading_page)
        store.opened.connect(self._follow_match)
        store.emptied.connect(self._leave_match)
        store.loading_changed.connect(self._follow_loading)
        store.saved_as.connect(self._say_saved)
        self.start_page.shown.connect(self.resume)

    @property
    def pages(self) -> MatchPages:
        """The pages of play, which asking for them builds."""
        if not self._pages:
            from pokerdesk.ui.big2.match_pages import MatchPages

            self.resume()
            self._pages = MatchPages(self, self.services, self._commands.own, self._speaker)
            self._pages.commands_changed.connect(self._commands.enable_actions)
            self._pages.table.start_page_wanted.connect(self.show_start_page)
        return self._pages

    @property
    def has_pages(self) -> bool:
        """Whether `pages` have been built."""
        return self._pages is not None

    @property
    def progress(self) -> Progress:
        """What the player has achieved. `resume` has it read in the background."""
        return self.services.progress

    @property
    def table(self) -> PlayPage:
        """The page on which the match is played."""
        return self.pages.table

    @property
    def controller(self) -> Controller:
        """What runs the match."""
        return self.pages.controller

    @property
    def setup(self) -> Setup:
        """The choices on the start page while that is in front, or else the table's."""
        return self.start_page.new.setup if self._starting else self.pages.setup

    @property
    def unsaved(self) -> list[str]:
        """A message for each thing that the disk is refusing, and that closing would lose."""
        return self.services.unsaved

    def flush(self) -> None:
        """Block until every change has been saved, or has failed once more."""
        self.services.flush()

    def menu_actions(self) -> dict[str, list[QAction]]:
        """Return this tab's actions, by menu."""
        return self.menu.menus

    def minimumSizeHint(self) -> QSize:
        """Return that of the page in front, so that no other page makes it scroll."""
        return (self.currentWidget() or self.start_page).minimumSizeHint()

    def resume(self) -> None:
        """Have the store take up the last match, unless it has already."""
        if not self._resumed:
            from pokerdesk.ui.big2.progress_pages import ProgressPages

            self._resumed = True
            self.store.resume()
            self.progress_pages = ProgressPages(self, self.services)
            self.progress_pages.rater.changed.connect(release_freed)
            self._speaker.prepare()

    def start(self, setup: Setup) -> None:
        """Begin a match of `setup`; the one before stays in the list of matches."""
        self.resume()
        self.store.start(setup)
        self.show_table()

    def continue_match(self, file: MatchFile) -> None:
        """Play on with the listed match in `file`."""
        self.resume()
        self.store.continue_match(file)
        if self.store.loading:
            self._await_match()
        else:
            self.show_table()

    def open_match(self, path: Path) -> None:
        """Play on with the match saved at `path`; a bad file changes nothing."""
        self.resume()
        self.store.open_file(path)
        self._await_match()

    def show_table(self) -> None:
        """Bring the table to the front."""
        self._asked_from = None
        self.setCurrentWidget(self.table)
        self.pages.close_overlays()

    def show_start_page(self) -> None:
        """Bring the start page to the front. The match waits."""
        self.start_page.refresh()
        self._turn_to_start_page()

    def review(self, match: Match, seat: int) -> None:
        """Review the latest deal of `match`, from `seat`."""
        self.pages.review(match, seat)

    def show_puzzles(self, theme: Theme | None = None) -> None:
        """Bring the puzzles to the front, at first only those of any `theme`."""
        self.pages.show_puzzles(theme)

    def show_lessons(self) -> None:
        """Bring the lessons to the front."""
        self.pages.show_lessons()

    def shutdown(self) -> None:
        """Stop all play and thought, and wait for the last saves."""
        self._resumed = True  # so that a late paint opens nothing
        if self._pages:
            self._pages.shutdown()
        if self.progress_pages:
            self.progress_pages.rater.shutdown()
        self._speaker.close()
        self.store.close()

    @cached_property
    def _speaker(self) -> Speaker:
        from pokerdesk.models.sound.speaker import Speaker

        return Speaker(self._settings, self)

    @property
    def _starting(self) -> bool:
        progress_page = self.progress_pages.page if self.progress_pages else None
        return self.currentWidget() in (self.start_page, progress_page)

    def _open_tile(self, name: str) -> None:
        self.resume()
        if self.progress_pages:
            self.progress_pages.open(name)

    def _await_match(self) -> None:
        """Have the table come forward with the match that is loading, and say so if it is slow."""
        if self.store.loading:
            self._asked_from = self._asked_from or self.currentWidget()
            self.store.wait_for_match(BRIEF_SECONDS)
        if self.store.loading:
            self.setCurrentWidget(self._loading_page)

    def _follow_match(self, saved: SavedMatch) -> None:
        if self._pages:
            self._pages.load(saved)
            if self._pages.exercising and not self._asked_from:
                return  # the last match, which was still loading when a lesson or puzzle began
        if self._asked_from or not self._starting:
            self.show_table()

    def _leave_match(self) -> None:
        if self._pages and not self._starting and not self._pages.exercising:
            self._turn_to_start_page()  # not refreshed, which would move the rows of an open list

    def _turn_to_start_page(self) -> None:
        self._asked_from = None
        self.setCurrentWidget(self.start_page)
        if self._pages:
            self._pages.close_overlays()

    def _follow_loading(self) -> None:
        elsewhere = self._starting or (self._pages and self._pages.exercising)
        if self.store.loading and not elsewhere and not self._asked_from:
            self._await_match()
        elif not self.store.loading and self._asked_from:  # it could not be opened
            self.setCurrentWidget(self._asked_from)
            self._asked_from = None
        self._commands.enable_actions()

    def _say_saved(self, path: Path) -> None:
        message = tr("Saved as {file}.").format(file=path.name)
        (self.start_page.say if self._starting else self.pages.say)(message)

    def _turn_page(self) -> None:
        if page := self.currentWidget():
            self.setFocusProxy(page)
        self.updateGeometry()
        self._commands.enable_actions()
