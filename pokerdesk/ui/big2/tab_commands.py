"""The Big 2 tab's own commands, and the menu actions that run them or a table's."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from pokerdesk.models.services import Services
from pokerdesk.ui.big2.actions import Actions
from pokerdesk.ui.widgets.builders import open_dialog

if TYPE_CHECKING:
    from pokerdesk.ui.big2.matches.match_files import MatchFiles
    from pokerdesk.ui.big2.tab import TableTab


class TabCommands(QObject):
    """What the menus of `tab` do. Its dialogs load when they are first wanted."""

    def __init__(self, tab: TableTab, services: Services) -> None:
        super().__init__(tab)
        self._tab, self._services, store = tab, services, services.store
        self.own: dict[str, tuple[Callable[[], None], Callable[[], object]]] = {
            "new": (self._choose_match, lambda: True),
            "matches": (self.show_matches, lambda: True),
            "open": (lambda: self._files.ask_to_open(tab.open_match), lambda: True),
            "save": (
                lambda: self._files.ask_to_save(store.save_as),
                lambda: store.current and not store.loading,
            ),
            "rules": (self._show_rules, lambda: not store.loading),
            "statistics": (self._show_statistics, lambda: True),
            "review": (self._review_deal, self._can_review),
            "today": (self._show_day, self._counted_day),
        }
        """By name, what each command that needs no table does, and whether it can be done."""
        self.menu = Actions(self._run, tab)
        services.clock.day_changed.connect(self.enable_actions)

    def enable_actions(self) -> None:
        """Enable the menu's actions that are possible now, and no others."""
        for name, action in self.menu.named.items():
            action.setEnabled(self._possible(name))

    def show_matches(self) -> None:
        """Open the list of matches."""
        from pokerdesk.ui.big2.matches.match_list import MatchesDialog

        dialog = MatchesDialog(self._services.matches, self._tab)
        dialog.list.chosen.connect(self._tab.continue_match)
        open_dialog(dialog)

    @cached_property
    def _files(self) -> MatchFiles:
        from pokerdesk.ui.big2.matches.match_files import MatchFiles

        return MatchFiles(self._tab)

    def _run(self, name: str) -> None:
        if name in self.own:
            self.own[name][0]()
        elif command := self._tab.pages.command(name):
            command()

    def _possible(self, name: str) -> bool:
        if name in self.own:
            return bool(self.own[name][1]())
        command = self._tab.pages.command(name) if self._tab.has_pages else None
        return bool(command and command.enabled)

    def _choose_match(self) -> None:
        self._tab.show_start_page()
        self._tab.start_page.focus_deal()

    def _counted_day(self) -> date | None:
        pages = self._tab.progress_pages
        return pages.counted_day() if pages else None

    def _show_day(self) -> None:
        if self._tab.progress_pages and (day := self._counted_day()):
            self._tab.progress_pages.show_day(day)

    def _can_review(self) -> bool:
        tab = self._tab
        if not tab.has_pages or tab.currentWidget() is not tab.table:
            return False
        board = tab.controller.match.deal.board
        return board.over and bool(board.history)

    def _review_deal(self) -> None:
        self._tab.review(self._tab.controller.match, self._tab.controller.anchor)

    def _show_rules(self) -> None:
        from pokerdesk.ui.big2.setup.rules_dialog import RulesPage

        open_dialog(RulesPage(self._tab.setup, self._services.settings.four_colour, self._tab))

    def _show_statistics(self) -> None:
        from pokerdesk.ui.big2.progress.statistics_dialog import Statistics

        dialog = Statistics(self._services.recorder, self._tab)
        dialog.review_wanted.connect(self._tab.review)
        open_dialog(dialog)
