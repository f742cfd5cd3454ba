"""The Big 2 tab: the match, with a review and a practice table stacked over it when wanted."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QStackedWidget

from pokerdesk.big2.match import Match, Setup
from pokerdesk.models.background import Worker
from pokerdesk.models.table.commands import Command
from pokerdesk.models.table.controller import Controller
from pokerdesk.models.table.events import Dealt, Event, Loaded
from pokerdesk.models.table.keeper import Keeper, new_match
from pokerdesk.models.table.retry import Retry
from pokerdesk.models.table.review import Review
from pokerdesk.storage.autosave import PREVIOUS
from pokerdesk.storage.files import StorageError
from pokerdesk.storage.matches import load_match, save_match
from pokerdesk.storage.rule_sets import RuleSets
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr
from pokerdesk.ui.table.actions import Actions, other_keys
from pokerdesk.ui.table.match_files import MatchFiles
from pokerdesk.ui.table.play.page import PlayPage
from pokerdesk.ui.table.widgets import open_dialog


class TableTab(QStackedWidget):
    """Resumes the match kept in `folder`, or deals a first one. Other pages load when opened."""

    notice = Signal(str)

    def __init__(self, settings: Settings, folder: Path) -> None:
        super().__init__()
        self._settings, self._folder = settings, folder
        self._worker, self._keeper = Worker(), Keeper(folder, self)
        self._keeper.problem.connect(self.notice)
        match, orders = self._keeper.resume()
        self.controller = Controller(match, settings, self._worker)
        files = MatchFiles(self)
        self._commands = {
            "new": Command(self._choose_match),
            "open": Command(partial(files.ask_to_open, self.open_match)),
            "save": Command(partial(files.ask_to_save, self.save_match)),
            "rules": Command(self._show_rules),
            "statistics": Command(self._show_statistics),
            "review": Command(
                lambda: self.review(self.controller.match, self.controller.anchor),
                self._can_review,
            ),
        }
        self.menu = Actions(self._run, self)
        self.table = PlayPage(self.controller, orders, self._commands)
        self.controller.abandoned.connect(self._keeper.record)
        self.controller.happened.connect(self._clear_message)
        self.controller.match_changed.connect(self._keep)
        self.table.hand.rearranged.connect(self._save)
        self.table.refreshed.connect(self._enable_actions)
        self.currentChanged.connect(self._turn_page)
        self.addWidget(self.table)
        if self._keeper.newcomer:
            self.table.side.say(tr("New to Big 2? How to Play, above, teaches it in a few pages."))
        self._save()

    def menu_actions(self) -> dict[str, list[QAction]]:
        """Return this tab's actions, by menu."""
        return self.menu.menus

    def shortcuts(self) -> list[tuple[str, str]]:
        """Return the keys that are in no menu, each with what it does."""
        return other_keys()

    def start(self, setup: Setup) -> None:
        """Begin a match of `setup` in place of this one."""
        self._load(new_match(setup))

    def open_match(self, path: Path) -> None:
        """Play on with the match saved at `path`; a bad file changes nothing."""
        try:
            match, orders = load_match(path)
        except StorageError as error:
            self.notice.emit(str(error))
        else:
            kept = self._load(match)
            self.table.hand.restore(orders)
            if kept:
                self.table.side.say(
                    tr("The match before is kept as {file} in the data folder.").format(
                        file=PREVIOUS
                    )
                )

    def save_match(self, path: Path) -> None:
        """Save the match at `path`, and say how that went."""
        try:
            save_match(path, self.controller.match, self.table.hand.orders)
        except StorageError as error:
            self.notice.emit(str(error))
        else:
            self.table.side.say(tr("Saved as {file}.").format(file=path.name))

    def review(self, match: Match, seat: int) -> None:
        """Review the latest deal of `match`, from `seat`."""
        from pokerdesk.ui.table.review.page import ReviewPage

        self._close_pages(1)
        page = ReviewPage(match, seat, self._settings, self._worker)
        page.reviewed.connect(self._keeper.record_review)
        page.panel.left.connect(lambda: self._close_pages(1))
        page.panel.try_again.connect(lambda: self._practise(page.review))
        self.setCurrentIndex(self.addWidget(page))
        page.setFocus()

    def shutdown(self) -> None:
        """Stop all play and thought. The match is already saved."""
        self._close_pages(1)
        self.controller.hold(True)
        self._worker.shutdown()
        self._keeper.release()

    def _load(self, match: Match) -> bool:
        """Play `match`, and return whether the one that it replaces was worth keeping."""
        self._close_pages(1)
        kept = self._keeper.keep_previous(self.controller.match)
        self.controller.load(match)
        return kept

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
        self._keeper.advance(self.controller.match, self.table.hand.orders)

    def _save(self) -> None:
        self._keeper.save(self.controller.match, self.table.hand.orders)

    def _choose_match(self) -> None:
        from pokerdesk.ui.table.setup.new_match import NewMatch

        match, store = self.controller.match, RuleSets(self._folder)
        dialog = NewMatch(match.setup, store, match.begun, self._settings.four_colour, self)
        dialog.accepted.connect(lambda: self.start(dialog.setup()))
        open_dialog(dialog)

    def _show_rules(self) -> None:
        from pokerdesk.ui.table.setup.rules_page import RulesPage

        open_dialog(RulesPage(self.controller.match.setup, self._settings.four_colour, self))

    def _show_statistics(self) -> None:
        from pokerdesk.ui.table.review.statistics import Statistics

        dialog = Statistics(self._keeper.history, self)
        dialog.review_wanted.connect(self.review)
        open_dialog(dialog)
