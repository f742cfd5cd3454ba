"""The start page: continue a kept match, choose a new one and deal, or pick a tile."""

from functools import partial
from typing import cast

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from pokerdesk.big2.match import Setup
from pokerdesk.models.big2.profiles.seating import as_profiles_are, with_current_profile
from pokerdesk.models.big2.setup.new_matches import (
    first_setup,
    remember_setup,
    remembered_setup,
    setup_like,
)
from pokerdesk.models.big2.start.head_to_head import records_of
from pokerdesk.storage.identities import player_id
from pokerdesk.text import tr
from pokerdesk.ui.big2.felt_page import WIDTH, magnification
from pokerdesk.ui.big2.navigator import BRIEF_SECONDS, Navigator
from pokerdesk.ui.big2.profiles.profile_bar import ProfileBar
from pokerdesk.ui.big2.start.banner import Banner
from pokerdesk.ui.big2.start.continue_panel import ContinuePanel
from pokerdesk.ui.big2.start.new_match_panel import NewMatchPanel
from pokerdesk.ui.big2.start.tiles import TileGroups
from pokerdesk.ui.widgets.builders import label, scale_text
from pokerdesk.ui.widgets.enter_key import is_enter
from pokerdesk.ui.widgets.felt.cloth import Cloth
from pokerdesk.ui.widgets.screen_reader import announce
from pokerdesk.ui.widgets.theme import em, set_role

_FRAME_MS = 16


class StartPage(QWidget):
    """Offers the latest match that is kept, and a new one with the last choices."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        services = self._services = navigator.services
        set_role(self, "felt").setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        settings, matches = self._settings, self._matches = services.settings, services.matches
        self._store, self._rule_sets = services.store, services.rule_sets
        self._profiles = services.profiles
        self._cloth, self._scale = Cloth(self), 0.0
        self._chosen = remembered_setup(settings)
        self.refresh()
        self._newcomer = True
        self._person: tuple[str, ...] | None = None
        """Whose records are shown."""
        self._focus_given: QWidget | None = None
        """Where the page put the focus before it knew the kept matches."""
        self.profile = ProfileBar(navigator)
        self._banner, self.kept = Banner(settings), ContinuePanel(matches, self)
        self.new = NewMatchPanel(self._offer(), services, self)
        self.tiles = TileGroups(navigator)
        self.message = label("", "muted")
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._column = QVBoxLayout()
        row = QHBoxLayout(self)
        row.setContentsMargins(em(1.3), em(1.1), em(1.3), em(1.3))
        row.addStretch()
        row.addLayout(self._column, 1000)
        row.addStretch()
        self._column.addStretch(1)
        self._column.addWidget(self._top_row(), 1000)
        self._column.addWidget(self.kept)
        self._column.addWidget(self.new)
        self._column.addWidget(self.tiles)
        self._column.addWidget(self.message)
        self._column.addStretch(1)
        self.new.dealt.connect(navigator.start_match)
        self.kept.chosen.connect(navigator.continue_match)
        self.kept.list_wanted.connect(partial(navigator.open, "matches"))
        navigator.arrived.connect(self._refresh_on_return)
        services.started.connect(lambda: services.progress.changed.connect(self._drop_welcome))
        self.new.changed.connect(self._remember)
        matches.changed.connect(self._follow_matches)  # as it does when the profiles change
        self._profiles.chosen.connect(self._seat_current_profile)
        self._update_primary_button()
        self._welcome()

    @property
    def setup(self) -> Setup:
        """The choices for a new match."""
        return self.new.setup

    def say(self, message: str) -> None:
        """Show `message` at the foot of the page."""
        self._show_message(message)
        announce(self, message)

    def refresh(self) -> None:
        """Read the profiles, the rule sets and the matches again."""
        self._profiles.refresh()
        self._rule_sets.refresh()
        self._matches.refresh()
        self._store.wait_for_reading(BRIEF_SECONDS)

    def focus_deal(self) -> None:
        """Give the keyboard to Deal, whatever there is to continue."""
        self._focus_given = None
        self.new.deal.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        """Have the services catch up, once that cannot delay the first frame."""
        self._person = None
        QTimer.singleShot(_FRAME_MS, self, self._catch_up)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Pass the focus on: to Continue if there is a match to go on with, or else to Deal."""
        self._focus_given = self.kept.play if self.kept.unfinished else self.new.deal
        self._focus_given.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter press the focused button, or else deal."""
        if is_enter(event) and not event.isAutoRepeat():
            focused = self.focusWidget()
            plain = isinstance(focused, QPushButton) and not focused.isCheckable()
            (focused if plain and isinstance(focused, QPushButton) else self.new.deal).click()
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Magnify the page in a large window."""
        if (scale := magnification(self.size())) != self._scale:
            self._scale = scale
            scale_text(self, scale)
            self.new.set_scale(scale)
            self._column.setSpacing(em(0.9 * scale if scale >= 1 else 0.2))
            self.tiles.show_titles(scale >= 1)
            self.profile.set_scale(scale)
            self._top.setMaximumHeight(em(11 * scale))
            for widget in (self._top, self.kept, self.new, self.tiles):
                widget.setMaximumWidth(em(WIDTH * scale))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the felt."""
        with QPainter(self) as painter:
            self._cloth.paint(painter)

    def _top_row(self) -> QWidget:
        self._top = QWidget()
        row = QHBoxLayout(self._top)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self._banner, 1)
        row.addWidget(self.profile, 0, Qt.AlignmentFlag.AlignTop)
        return self._top

    def _refresh_on_return(self, name: str) -> None:
        if name == self.objectName():
            self.refresh()

    def _catch_up(self) -> None:
        if self._services.is_started:
            self._services.rater.catch_up()
        self._services.start()
        self._read_records()

    def _drop_welcome(self) -> None:
        """Stop pointing to the lessons, once the player has found them."""
        if self._newcomer and self._services.progress.achieved.lessons:
            self._newcomer = False
            self._welcome()

    def _remember(self) -> None:
        """Keep the choices. A profile that is left alone at the table becomes the current one."""
        setup = self._chosen = self.new.setup
        if len(setup.people) == 1:
            self._profiles.choose(player_id(setup.players[setup.people[0]]))
        if self._offer() != self.new.setup:
            self.new.show_setup(self._offer())
        remember_setup(self._settings, self.new.setup)
        self._read_records()

    def _seat_current_profile(self) -> None:
        self.new.show_setup(with_current_profile(self.new.setup, self._profiles))
        self._remember()

    def _offer(self) -> Setup:
        """Return the last choices made here or, until there are any, those of the last match."""
        row = self.kept.row
        like = row and row.was_chosen and setup_like(row.summary.setup)
        return as_profiles_are(self._chosen or like or first_setup(), self._profiles)

    def _update_primary_button(self) -> None:
        """Make Deal the primary button, unless there is a match to continue."""
        set_role(self.new.deal, "" if self.kept.unfinished else "primary")

    def _welcome(self) -> None:
        welcome = tr("New to Big 2? A few short lessons teach it at the table.")
        self._show_message(welcome if self._newcomer and not self._matches.rows else "")

    def _show_message(self, message: str) -> None:
        self.message.setText(message)
        self.message.setVisible(bool(message))

    def _follow_matches(self) -> None:
        """Show the matches as they now are."""
        self.new.show_setup(self._offer())
        self._update_primary_button()
        self._welcome()
        if self._focus_given and self._focus_given.hasFocus():
            self.setFocus()
        if self.isVisible():
            self._read_records()

    def _read_records(self) -> None:
        """Ask for the records of the first person at the table, unless they are shown already."""
        setup, recorder = self.new.setup, self._store.recorder
        first = setup.players[setup.people[0]] if setup.people else self._profiles.current.player
        profile = self._profiles.find(player_id(first))
        person = profile.identities if profile else (player_id(first),)
        if person != self._person:
            self._person = person
            job = partial(records_of, recorder.history, person)
            recorder.read(job, self.new.show_records, self._store.notice.emit)


def choose_new_match(navigator: Navigator) -> None:
    """Go to the start page, with the keyboard on Deal."""
    navigator.open("start")
    cast(StartPage, navigator.currentWidget()).focus_deal()
