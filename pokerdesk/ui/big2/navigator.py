"""Owns the Big 2 tab's pages: which is in front, the way back, and their loading."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from pkgutil import resolve_name

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from pokerdesk.big2.challenge import Entrant
from pokerdesk.big2.match import Setup
from pokerdesk.models.command import Command
from pokerdesk.models.services import Services
from pokerdesk.storage.match_file import MatchFile
from pokerdesk.ui.big2.page import HasCommands, HasSetup, Page, ShowsMessages

BRIEF_SECONDS = 0.05
"""What the disk gives this quickly is waited for, so that nothing flashes by."""


class Navigator(QStackedWidget):
    """Shows one of `pages` at a time, each over the one that opened it, from "start" up.

    Every page is given the navigator, and reaches `services` and other pages only through it.
    """

    arrived = Signal(str)
    """Carries the name of the page that was gone to."""
    comparison_wanted = Signal(object)
    """Carries the `Rules` under which the user wants two plays compared."""
    commands_changed = Signal()
    """What `command` gives may have become possible or impossible."""

    def __init__(self, pages: Iterable[Page], services: Services, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.services = services
        self.pages = {page.name: page for page in pages}
        self.openers = {
            name: Command(partial(self.open, name), partial(self._can_open, page))
            for name, page in self.pages.items()
        }
        """By a page's name, the command that opens it."""
        self._path: list[QWidget] = []
        """The pages that are open, with the one in front last."""
        self._kept: dict[str, QWidget] = {}
        self._is_awaiting_match = self._has_match_come = False
        store = services.store
        store.opened.connect(self._note_opened_match)
        store.emptied.connect(self._leave_table)
        store.loading_changed.connect(self._follow_loading)
        services.clock.day_changed.connect(self.commands_changed)
        self._path.append(self.kept_page("start"))
        self.setFocusProxy(self._path[0])

    @property
    def in_front(self) -> str:
        """The name of the page that is shown."""
        return self._path[-1].objectName()

    @property
    def setup(self) -> Setup:
        """The rules and players of the page in front, or else of the nearest under it."""
        return next(page.setup for page in reversed(self._path) if isinstance(page, HasSetup))

    def open(self, name: str, *arguments: object) -> None:
        """Go to the page `name`, giving its opener any `arguments`. It replaces one of its name."""
        if name != "start":
            self.services.start()
        if self.pages[name].is_kept:
            self._show([*self._path[: name != "start"], self.kept_page(name)])
        elif (page := self._build(name, arguments)) is not None:
            names = [each.objectName() for each in (*self._path, page)]
            self._show([*self._path[: names.index(name)], page])

    def back(self) -> None:
        """Leave the page in front for the one that it covers."""
        self._show(self._path[:-1] or self._path)

    def kept_page(self, name: str) -> QWidget:
        """Return the kept page `name`, building it if need be, without showing it."""
        if name not in self._kept:
            page = self._build(name, ())
            assert page is not None
            self._kept[name] = page
        return self._kept[name]

    def command(self, name: str) -> Command | None:
        """Return the command `name`: one that opens a page, or else one of the page in front."""
        page = self._path[-1]
        own = page.commands if isinstance(page, HasCommands) else {}
        return self.openers.get(name) or own.get(name)

    def say(self, message: str) -> None:
        """Show `message` on the nearest page that has a line for messages."""
        next(page for page in reversed(self._path) if isinstance(page, ShowsMessages)).say(message)

    def start_match(
        self, setup: Setup, tour_table: str | None = None, rival: Entrant | None = None
    ) -> None:
        """Go to the table with a new match, as `MatchStore.start` makes it."""
        self.services.start()
        self.services.store.start(setup, tour_table, rival)
        self.open("table")

    def continue_match(self, file: MatchFile, rival: Entrant | None = None) -> None:
        """Go to the table with the listed match in `file`, from now on against any `rival`."""
        self.services.start()
        self.services.store.continue_match(file, rival)
        if self.services.store.loading:
            self._await_match()
        else:
            self.open("table")

    def open_match(self, path: Path) -> None:
        """Go to the table with the match saved at `path`; a bad file changes nothing."""
        self.services.start()
        self.services.store.open_file(path)
        self._await_match()

    def shutdown(self) -> None:
        """Close every page, which stops their play and thought."""
        for page in {*self._path, *self._kept.values()}:
            page.close()

    def minimumSizeHint(self) -> QSize:
        """Return that of the page in front, so that no other page makes the tab scroll."""
        return self._path[-1].minimumSizeHint() if self._path else QSize()

    def _can_open(self, page: Page) -> object:
        return page.can_open(self.services, self._path[-1])

    def _build(self, name: str, arguments: Iterable[object]) -> QWidget | None:
        page: QWidget | None = resolve_name(self.pages[name].opener)(self, *arguments)
        if page is not None:
            page.setObjectName(name)
            self.addWidget(page)
            if isinstance(page, HasCommands):
                page.refreshed.connect(self.commands_changed)
        return page

    def _show(self, path: list[QWidget]) -> None:
        left, self._path = [page for page in self._path if page not in path], path
        self._is_awaiting_match = self.in_front == "loading"
        self.setCurrentWidget(path[-1])
        self.setFocusProxy(path[-1])
        for page in reversed(left):
            if page not in self._kept.values():
                self.removeWidget(page)
                page.close()
                page.deleteLater()
        self.updateGeometry()
        self.arrived.emit(self.in_front)
        self.commands_changed.emit()

    def _await_match(self) -> None:
        """Have the table come forward with the match that is loading, and say so if it is slow."""
        store = self.services.store
        if store.loading:
            self._is_awaiting_match = True
            store.wait_for_match(BRIEF_SECONDS)
        if store.loading:
            self.open("loading")

    def _note_opened_match(self) -> None:
        self._has_match_come = self._is_awaiting_match

    def _follow_loading(self) -> None:
        if self.services.store.loading:
            if self.in_front == "table":
                self._await_match()  # so that no move is made in a match that is about to go
        else:
            has_come, self._has_match_come = self._has_match_come, False
            self._is_awaiting_match = False
            if has_come:
                self.open("table")
            elif self.in_front == "loading":  # it could not be opened
                self.back()
        self.commands_changed.emit()

    def _leave_table(self) -> None:
        """Drop the table of a deleted match, but not the page where that can be undone."""
        if self._kept.get("table") in self._path:
            self._show([self._path[0], *self._path[-1:] * (self.in_front == "progress")])
