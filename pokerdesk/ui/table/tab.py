"""The Big 2 tab: the match, with a review and a practice table stacked over it when wanted."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QStackedWidget, QWidget

from pokerdesk.big2.match import Match, Setup
from pokerdesk.models.background import Worker
from pokerdesk.models.table.commands import Command
from pokerdesk.models.table.controller import Controller
from pokerdesk.models.table.events import Dealt, Event, Loaded
from pokerdesk.models.table.match_list import MatchList
from pokerdesk.models.table.match_store import MatchStore
from pokerdesk.models.table.new_matches import first_setup, new_match
from pokerdesk.models.table.retry import Retry
from pokerdesk.models.table.review import Review
from pokerdesk.storage.identities import is_guest, player_id
from pokerdesk.storage.matches import SavedMatch
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr
from pokerdesk.ui.table.actions import Actions, other_keys
from pokerdesk.ui.table.match_files import MatchFiles
from pokerdesk.ui.table.play.page import PlayPage
from pokerdesk.ui.table.widgets import label, open_dialog

_BRIEF_SECONDS = 0.05
"""A match that opens this quickly is waited for, so that no page flashes by."""


class TableTab(QStackedWidget):
    """Resumes the match kept in `folder`, or deals a first one. Other pages load when opened."""

    notice = Signal(str)
    notice_withdrawn = Signal(str)

    def __init__(self, settings: Settings, folder: Path) -> None:
        super().__init__()
        self._settings, self._worker = settings, Worker()
        store = self.store = MatchStore(folder, self)
        self.matches = MatchList(store, self)
        self._loading_page: QWidget | None = None
        self.controller = Controller(new_match(first_setup()), settings, self._worker)
        files = MatchFiles(self)
        self._commands = {
            "new": Command(self._choose_match),
            "matches": Command(self._show_matches),
            "open": Command(partial(files.ask_to_open, self.open_match)),
            "save": Command(partial(files.ask_to_save, store.save_as), lambda: not store.loading),
            "rules": Command(self._show_rules, lambda: not store.loading),
            "statistics": Command(self._show_statistics),
            "review": Command(
                lambda: self.review(self.controller.match, self.controller.anchor),
                self._can_review,
            ),
        }
        self.menu = Actions(self._run, self)
        self.table = PlayPage(self.controller, {}, self._commands)
        self.controller.abandoned.connect(store.recorder.record)
        self.controller.happened.connect(self._clear_message)
        self.controller.match_changed.connect(self._keep)
        self.table.hand.rearranged.connect(self._keep_arrangement)
        self.table.refreshed.connect(self._enable_actions)
        self.currentChanged.connect(self._turn_page)
        self.addWidget(self.table)
        # Queued, so that a problem found now finds its listeners connected.
        store.notice.connect(self.notice, Qt.ConnectionType.QueuedConnection)
        store.warnings.withdrawn.connect(self.notice_withdrawn, Qt.ConnectionType.QueuedConnection)
        store.opened.connect(self._show_match)
        store.loading_changed.connect(self._show_loading)
        store.saved_as.connect(self._say_saved)
        store.resume()

    @property
    def unsaved(self) -> bool:
        """Whether closing now would lose play that the disk has refused."""
        return self.store.unsaved

    def menu_actions(self) -> dict[str, list[QAction]]:
        """Return this tab's actions, by menu."""
        return self.menu.menus

    def shortcuts(self) -> list[tuple[str, str]]:
        """Return the keys that are in no menu, each with what it does."""
        return other_keys()

    def start(self, setup: Setup) -> None:
        """Begin a match of `setup`; this one stays in the list of matches."""
        self.store.start(setup)

    def open_match(self, path: Path) -> None:
        """Play on with the match saved at `path`; a bad file changes nothing."""
        self.store.open_file(path)

    def review(self, match: Match, seat: int) -> None:
        """Review the latest deal of `match`, from `seat`."""
        from pokerdesk.ui.table.review.page import ReviewPage

        self._close_pages(1)
        page = ReviewPage(match, seat, self._settings, self._worker)
        page.reviewed.connect(self.store.recorder.record_review)
        page.panel.left.connect(lambda: self._close_pages(1))
        page.panel.try_again.connect(lambda: self._practise(page.review))
        self.setCurrentIndex(self.addWidget(page))
        page.setFocus()

    def shutdown(self) -> None:
        """Stop all play and thought, and wait for the last saves."""
        self._close_pages(1)
        self.controller.hold(True)
        self._worker.shutdown()
        self.store.close()

    def _show_match(self, saved: SavedMatch) -> None:
        self.controller.load(saved.match)
        self.table.hand.restore(saved.orders, saved.groups)
        self._close_pages(1)
        if self.store.file is None:
            self.table.side.say(tr("New to Big 2? How to Play, above, teaches it in a few pages."))
        elif any(is_guest(player_id(player)) for player in saved.match.setup.players):
            self.table.side.say(tr("This match is from elsewhere, so it counts as a guest's."))

    def _show_loading(self) -> None:
        self.store.wait_for_match(_BRIEF_SECONDS)
        if self.store.loading and not self._loading_page:
            page = self._loading_page = label(tr("Opening the match…"), "heading")
            page.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self.setCurrentIndex(self.addWidget(page))
        elif self._loading_page and not self.store.loading:
            self._close_pages(self.count() - 1)
        self._enable_actions()

    def _say_saved(self, path: Path) -> None:
        self.table.side.say(tr("Saved as {file}.").format(file=path.name))

    def _practise(self, review: Review) -> None:
        controller = Controller(review.practice(), self._settings, self._worker)
        page = PlayPage(controller, {}, {"leave": Command(lambda: self._close_pages(2))})
        page.refreshed.connect(self._enable_actions)
        retry = Retry(controller, review.match.deal.board.history[review.turn])
        retry.said.connect(page.side.say)
        page.side.say(retry.reminder)
        self.setCurrentIndex(self.addWidget(page))

    def _close_pages(self, kept: int) -> None:
        while self.count() > kept and (page := self.widget(self.count() - 1)):
            self.setCurrentIndex(self.count() - 2)
            self.removeWidget(page)
            self._loading_page = None  # if there is one, it is the last
            page.close()
            page.deleteLater()

    def _can_review(self) -> bool:
        board = self.controller.match.deal.board
        return self.currentWidget() is self.table and board.over and bool(board.history)

    def _command(self, name: str) -> Command | None:
        page = self.currentWidget()
        return self._commands.get(name) or (
            page.commands[name] if isinstance(page, PlayPage) else None
        )

    def _run(self, name: str) -> None:
        if command := self._command(name):
            command()

    def _turn_page(self) -> None:
        if page := self.currentWidget():
            self.setFocusProxy(page)
        self._enable_actions()

    def _enable_actions(self) -> None:
        for name, action in self.menu.named.items():
            command = self._command(name)
            action.setEnabled(bool(command and command.enabled))

    def _clear_message(self, event: Event) -> None:
        if isinstance(event, Dealt | Loaded):
            self.table.side.say("")

    def _keep(self) -> None:
        self.store.keep(self.controller.match, self.table.hand.orders, self.table.hand.groups)

    def _keep_arrangement(self) -> None:
        self.store.keep_arrangement(self.table.hand.orders, self.table.hand.groups)

    def _show_matches(self) -> None:
        from pokerdesk.ui.table.match_list import MatchesDialog

        open_dialog(MatchesDialog(self.matches, self))

    def _choose_match(self) -> None:
        from pokerdesk.ui.table.setup.new_match import NewMatch

        match, store = self.controller.match, self.store.rule_sets
        store.refresh(_BRIEF_SECONDS)
        dialog = NewMatch(match.setup, store, match.begun, self._settings.four_colour, self)
        dialog.accepted.connect(lambda: self.start(dialog.setup()))
        open_dialog(dialog)

    def _show_rules(self) -> None:
        from pokerdesk.ui.table.setup.rules_page import RulesPage

        open_dialog(RulesPage(self.controller.match.setup, self._settings.four_colour, self))

    def _show_statistics(self) -> None:
        from pokerdesk.ui.table.review.statistics import Statistics

        dialog = Statistics(self.store.recorder, self)
        dialog.review_wanted.connect(self.review)
        open_dialog(dialog)
