"""The main window: two tabs, the menus and the notice bar."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QByteArray, QEvent, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QMainWindow,
    QPushButton,
    QStackedWidget,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from pokerdesk.storage.settings import Settings
from pokerdesk.text import pgettext, tr
from pokerdesk.ui.shell.lazy_tab import LazyTab
from pokerdesk.ui.shell.menus import Menus
from pokerdesk.ui.shell.mute_button import MuteButton
from pokerdesk.ui.shell.notice import NoticeBar
from pokerdesk.ui.shell.unsaved_warning import UnsavedWarning
from pokerdesk.ui.widgets.gestures import gesture_guard
from pokerdesk.ui.widgets.theme import em, set_role

if TYPE_CHECKING:
    from pokerdesk.big2.rules import Rules
    from pokerdesk.models.services import Services
    from pokerdesk.poker.game import Game
    from pokerdesk.ui.big2.tab import Big2Tab
    from pokerdesk.ui.hands.tab import HandsTab

SMALLEST = QSize(1024, 700)
_TITLE_BAR = QSize(0, 32)
_TABS = ("hands", "table")


class MainWindow(QMainWindow):
    """The app's window, keeping its data in `folder` and opening on the saved `match` if given.

    Each tab and dialog is imported and built when it is first shown.
    """

    def __init__(self, settings: Settings, folder: Path, match: Path | None = None) -> None:
        super().__init__()
        self.setWindowTitle("pokerdesk")
        self.setAcceptDrops(True)
        gesture_guard()
        self._settings = settings
        self._folder = folder
        self._closed = self._closing_anyway = False
        self.wants_restart = False
        """Whether it was closed so as to open again, in another language."""
        self._dialogs: dict[str, QDialog] = {}
        self.hands = LazyTab(self._build_hands)
        self.big2 = LazyTab(self._build_big2)
        self._pages: list[LazyTab[HandsTab] | LazyTab[Big2Tab]] = [self.hands, self.big2]
        self.menus = Menus(self)
        self.tab_bar = QTabBar(expanding=False)
        self.notices = NoticeBar()
        self.learn = set_role(QPushButton(tr("How to Play")), "link")
        self.mute = MuteButton(self.menus.mute)
        self._stack = QStackedWidget()
        self._lay_out()
        self._connect()
        self._restore_geometry()
        if match is None:
            self.show_tab(settings.tab)
        else:
            self.open_match(match)

    @cached_property
    def services(self) -> Services:
        """What the pages share. It is made for the first page that needs it."""
        from pokerdesk.models.services import Services

        services = Services(self._settings, self._folder, self)
        # Queued, so that a problem found as a page is built does not find it half made.
        services.notice.connect(self.notify, Qt.ConnectionType.QueuedConnection)
        services.notice_withdrawn.connect(self.notices.withdraw, Qt.ConnectionType.QueuedConnection)
        return services

    @property
    def _made_services(self) -> Services | None:
        return self.services if "services" in vars(self) else None

    @property
    def unsaved(self) -> list[str]:
        """A message for each thing that the disk is refusing, and that closing would lose."""
        return (self.services.unsaved if self._made_services else []) + self._settings.unsaved

    def close_anyway(self) -> None:
        """Close without asking, after a last try at whatever is `unsaved`."""
        self._closing_anyway = True
        self.close()

    def notify(self, text: str) -> None:
        """Show `text` in the notice bar."""
        self.notices.notify(text)

    def show_tab(self, name: str) -> None:
        """Bring the tab "hands" or "table" to the front, with its menus."""
        index = _TABS.index(name)
        arrowing = self.tab_bar.hasFocus()
        tab = self._pages[index].tab()
        focus = tab and (tab.focusWidget() or tab)  # before hiding the other tab moves it
        self._mark_tab(name)
        self.setWindowTitle(f"{self.tab_bar.tabText(index)} – pokerdesk")
        self.menus.set_tab_actions(tab.menu_actions() if tab else {})
        if focus and not arrowing:
            focus.setFocus()
        self._settings.tab = name

    def open_match(self, path: Path) -> None:
        """Open the saved match at `path` on the Big 2 tab."""
        self.show_tab("table")
        if self.big2.built:
            self.big2.built.open_match(path)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Accept the drag if it carries a saved match."""
        event.setAccepted(_dropped_match(event) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        """Open a saved match that is dropped on the window."""
        if path := _dropped_match(event):
            self.open_match(path)

    def changeEvent(self, event: QEvent) -> None:
        """Notice when the desktop takes the window into or out of full screen."""
        if event.type() == QEvent.Type.WindowStateChange:
            self._update_check_marks()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        """Save everything and stop the tabs' work, or else stay open and say what is not saved."""
        if not (self._closed or self._closing_anyway or self._save_all()):
            event.ignore()
            self._warn_of_loss()
            return
        if not self._closed:
            self._closed = True
            self._settings.geometry = bytes(self.saveGeometry().toBase64().data()).decode()
            for dialog in self._dialogs.values():
                dialog.close()
            self.hide()
            for page in self._pages:
                if page.built:
                    page.built.shutdown()
            if self._made_services:
                self.services.close()
            self._settings.flush()
        super().closeEvent(event)

    def _save_all(self) -> bool:
        """Try every write that is waiting, and return whether nothing is left unsaved."""
        if not self.unsaved:
            self.hide()  # the last saves may be slow
        if self._made_services:
            self.services.flush()
        self._settings.flush()
        return not self.unsaved

    def _warn_of_loss(self) -> None:
        self.show()
        at_table = self._made_services and self.services.unsaved
        warning = UnsavedWarning(self.unsaved, self._show_matches if at_table else None, self)
        warning.accepted.connect(self.close_anyway)
        warning.open()

    def _show_matches(self) -> None:
        self.show_tab("table")
        if self.big2.built:
            self.big2.built.open("matches")

    def _mark_tab(self, name: str) -> None:
        index = _TABS.index(name)
        with QSignalBlocker(self.tab_bar):
            self.tab_bar.setCurrentIndex(index)
        self._stack.setCurrentIndex(index)
        for part in (self.learn, self.mute):
            part.setVisible(name == "table")
        for tab, actions in self.menus.only_on.items():
            for action in actions:
                action.setVisible(name == tab)
        self.menus.tabs[index].setChecked(True)

    def _build_hands(self) -> HandsTab:
        from pokerdesk.ui.hands.tab import HandsTab

        tab = HandsTab(self._settings, lambda: self.services.rule_sets, self.hands.widget())
        tab.ranking.rankings.clicked.connect(self._show_rankings)
        tab.ranking.quiz.clicked.connect(self._show_quiz)
        return tab

    def _build_big2(self) -> Big2Tab:
        from pokerdesk.ui.big2.tab import Big2Tab

        tab = Big2Tab(self.services, self.big2.widget())
        tab.comparison_wanted.connect(self._compare_plays)
        return tab

    def _compare_plays(self, rules: Rules) -> None:
        self.show_tab("hands")
        if self.hands.built:
            self.hands.built.session.compare_plays(rules)

    def _lay_out(self) -> None:
        self.tab_bar.setAccessibleName(tr("Tabs"))
        for title, page in zip(
            (pgettext("poker tab", "Hands"), tr("Big 2")), self._pages, strict=True
        ):
            self.tab_bar.addTab(title)
            self._stack.addWidget(page)
        # Notices use the spare room beside the tabs, so that a short one moves nothing.
        header = set_role(QWidget(), "header")
        row = QHBoxLayout(header)
        row.setContentsMargins(em(1), 0, em(1), 0)
        row.setSpacing(em(1.5))
        row.addWidget(self.tab_bar, 0, Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignLeft)
        row.addWidget(self.notices, 1)
        row.addStretch()
        row.addWidget(self.mute, 0, Qt.AlignmentFlag.AlignBottom)
        row.addWidget(self.learn, 0, Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignRight)
        self.learn.setFixedHeight(self.mute.sizeHint().height())
        self.learn.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        centre = QWidget()
        self.setCentralWidget(centre)
        column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(header)
        column.addWidget(self._stack, 1)

    def _connect(self) -> None:
        menus, settings = self.menus, self._settings
        self.tab_bar.currentChanged.connect(lambda index: self.show_tab(_TABS[index]))
        menus.tabs[0].triggered.connect(lambda: self.show_tab("hands"))
        menus.tabs[1].triggered.connect(lambda: self.show_tab("table"))
        menus.next_tab.triggered.connect(lambda: self.show_tab(_TABS[settings.tab == "hands"]))
        menus.quit.triggered.connect(self.close)
        menus.four_colour.triggered.connect(lambda on: setattr(settings, "four_colour", on))
        menus.mute.triggered.connect(lambda on: setattr(settings, "muted", on))
        menus.full_screen.triggered.connect(self._toggle_full_screen)
        menus.preferences.triggered.connect(self._show_preferences)
        menus.how_to_play.triggered.connect(self._show_how_to_play)
        self.learn.clicked.connect(self._show_how_to_play)
        menus.rankings.triggered.connect(self._show_rankings)
        menus.quiz.triggered.connect(self._show_quiz)
        menus.shortcuts.triggered.connect(self._show_shortcuts)
        menus.about.triggered.connect(self._show_about)
        settings.problem.connect(self.notify)
        settings.resolved.connect(self.notices.withdraw)
        settings.changed.connect(self._update_check_marks)

    def _restore_geometry(self) -> None:
        room = self.screen().availableSize() - _TITLE_BAR
        self.setMinimumSize(SMALLEST.boundedTo(room))
        saved = QByteArray.fromBase64(self._settings.geometry.encode("ascii", "ignore"))
        if not self.restoreGeometry(saved):
            self.resize(QSize(em(98), em(66)).boundedTo(room).expandedTo(self.minimumSize()))
        self._update_check_marks()

    def _update_check_marks(self) -> None:
        self.menus.four_colour.setChecked(self._settings.four_colour)
        self.menus.mute.setChecked(self._settings.muted)
        self.menus.full_screen.setChecked(self.isFullScreen())

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _show_preferences(self) -> None:
        from pokerdesk.ui.shell.preferences import Preferences

        def build() -> Preferences:
            dialog = Preferences(self._settings, self)
            dialog.language.restart.clicked.connect(self._close_to_restart)
            return dialog

        self._show_dialog("preferences", build)

    def _close_to_restart(self) -> None:
        self.wants_restart = self.close()

    def _show_how_to_play(self) -> None:
        from pokerdesk.ui.big2.lessons.how_to_play import HowToPlay

        self._show_dialog("how to play", lambda: HowToPlay(self._settings, self._rules, self))

    def _show_rankings(self) -> None:
        from pokerdesk.ui.quiz.rankings_guide import PokerRankings

        game = self._poker_game()
        self._show_dialog(f"rankings {game}", lambda: PokerRankings(self._settings, self, game))

    def _show_quiz(self) -> None:
        from pokerdesk.ui.quiz.dialog import QuizDialog

        self._show_dialog("quiz", lambda: QuizDialog(self._settings, self))
        cast(QuizDialog, self._dialogs["quiz"]).ask_about(self._poker_game())

    def _poker_game(self) -> Game:
        hands = self.hands.tab()
        assert hands, "only its menu and its buttons ask"
        return hands.poker_game

    def _rules(self) -> Rules | None:
        """The rules of the match being played, or None before the Big 2 tab is built."""
        return self.big2.built.setup.rules if self.big2.built else None

    def _show_shortcuts(self) -> None:
        from pokerdesk.ui.shell.shortcuts import Shortcuts, big2_keys, keys_of

        sections = {tr("Big 2"): big2_keys() + keys_of(self.menus.only_on["table"])}
        if hands := self.hands.tab():
            keys = keys_of(*hands.menu_actions().values(), self.menus.only_on["hands"])
            sections[pgettext("poker tab", "Hands")] = keys
        sections[tr("Anywhere")] = keys_of(self.menus.own_actions())
        self._show_dialog("shortcuts", lambda: Shortcuts(sections, self))

    def _show_about(self) -> None:
        from pokerdesk.ui.shell.about import About

        self._show_dialog("about", lambda: About(self._folder, self))

    def _show_dialog(self, name: str, build: Callable[[], QDialog]) -> None:
        """Show the one dialog called `name`, without blocking the window."""
        if name not in self._dialogs:
            self._dialogs[name] = build()
        self._dialogs[name].show()
        self._dialogs[name].raise_()
        self._dialogs[name].activateWindow()


def _dropped_match(event: QDropEvent) -> Path | None:
    files = (url.toLocalFile() for url in event.mimeData().urls())
    return next((Path(file) for file in files if file.lower().endswith(".big2")), None)
