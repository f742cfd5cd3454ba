"""Takes a pasted challenge, says what it is, and goes on to its cards or to both results."""

from functools import partial

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QPlainTextEdit

from pokerdesk.big2.challenge import Challenge, Entrant
from pokerdesk.big2.errors import RuleError
from pokerdesk.models.big2.challenges import challenges
from pokerdesk.models.big2.matches.match_list import ListedMatch
from pokerdesk.storage.challenges import MAX_TEXT, mentions_challenge, read_challenge
from pokerdesk.storage.matches import SavedMatch
from pokerdesk.text import tr
from pokerdesk.ui.big2.challenges.result_dialog import ResultDialog, show_entrant
from pokerdesk.ui.big2.felt_sheet import FeltSheet, ScorePlate
from pokerdesk.ui.big2.navigator import BRIEF_SECONDS, Navigator
from pokerdesk.ui.widgets.builders import button, open_dialog
from pokerdesk.ui.widgets.enter_key import is_enter
from pokerdesk.ui.widgets.screen_reader import announce
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em, set_role

_NOBODY = Entrant(None, None, ())


class _PasteBox(QPlainTextEdit):
    """Leaves what is pasted, which may be huge, to its owner, and Enter to the dialog."""

    pasted = Signal(str)

    def insertFromMimeData(self, source: QMimeData) -> None:
        self.pasted.emit(source.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            event.ignore()
        else:
            super().keyPressEvent(event)


class PasteDialog(FeltSheet):
    """Begins with the clipboard's text, if that has a challenge."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(tr("Paste a Challenge"), navigator)
        self._navigator, services = navigator, navigator.services
        self._services, player = services, services.profiles.current.player
        self._challenge: Challenge | None = None
        self._problem, self._is_listed = "", False
        self.title, self.about = text("", "verdict"), text("", "muted")
        self.mine, self.theirs = ScorePlate(player, player.name), ScorePlate(player, "")
        self.box, self.note = _PasteBox(), text("")
        self.box.setPlaceholderText(tr("Paste the whole message here"))
        self.box.setAccessibleName(self.box.placeholderText())
        self.box.setTabChangesFocus(True)
        self.box.setFixedHeight(em(8))
        self.note.setMinimumHeight(em(3))
        self.go = self.add_default(button("", self._go, "primary"))
        for line in (self.title, self.about):
            line.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            self.body.addWidget(line)
        self.body.addLayout(plates := QHBoxLayout())
        plates.addWidget(self.mine, 1)
        plates.addWidget(self.theirs, 1)
        self.body.addWidget(self.box)
        self.body.addWidget(self.note, 1)
        self.box.pasted.connect(self._paste)
        self.box.textChanged.connect(lambda: self._read(self.box.toPlainText()))
        services.matches.refreshed.connect(self._follow_matches)
        services.matches.refresh()
        services.store.wait_for_reading(BRIEF_SECONDS)
        copied = QGuiApplication.clipboard().text()
        self._paste(copied if mentions_challenge(copied) else "")
        self._show()
        self.box.setFocus()

    def _paste(self, pasted: str) -> None:
        self.box.setPlainText(pasted if len(pasted) <= MAX_TEXT else "")
        if len(pasted) > MAX_TEXT:
            self._read(pasted)

    def _read(self, pasted: str) -> None:
        self._challenge, self._problem = None, ""
        try:
            self._challenge = read_challenge(pasted) if pasted.strip() else None
        except RuleError as error:
            self._problem = str(error)
        self._show()
        announce(self, self._problem or self.about.text())

    def _follow_matches(self) -> None:
        self._is_listed = True
        self._show()

    def _own_attempt(self) -> ListedMatch | None:
        rows, profiles = self._services.matches.rows.values(), self._services.profiles
        return challenges.own_attempt(self._challenge, rows, profiles) if self._challenge else None

    def _show(self) -> None:
        challenge, row = self._challenge, self._own_attempt()
        sender = challenges.as_player(challenge.sender if challenge else _NOBODY)
        is_played = bool(row and row.summary.over)
        self.title.setText(tr("Can you beat it?") if challenge else tr("Take up a challenge"))
        same = tr("The same cards, opponents and rules")
        self.about.setText(challenges.description(challenge) if challenge else same)
        self.theirs.show_player(sender, sender.name)
        if challenge:
            show_entrant(self.theirs, challenge.sender)
        else:
            self.theirs.show_score(None, "")
        own = row.summary.totals[challenge.seat] if challenge and row and is_played else None
        self.mine.show_score(own, "")
        set_role(self.note, "error" if self._problem else "").setText(
            self._problem or self._note(row)
        )
        onward = tr("Continue") if row else tr("Play these cards")
        self.go.setText(tr("Compare") if is_played else onward)
        self.go.setEnabled(bool(challenge and self._is_listed))

    def _note(self, row: ListedMatch | None) -> str:
        if row:
            is_played = row.summary.over
            return (
                tr("You have played these cards.")
                if is_played
                else tr("You have begun this match.")
            )
        if self._challenge and challenges.is_of_a_day_to_come(self._challenge):
            return tr("That day has not begun here. If you play its deal now, it will not count.")
        return ""

    def _go(self) -> None:
        challenge, row, navigator = self._challenge, self._own_attempt(), self._navigator
        assert challenge
        self.accept()
        if row and row.summary.over:
            compare = partial(_compare, navigator, challenge)
            self._services.files.call(row.file.read, compare, self._services.notice.emit)
        elif row:
            navigator.continue_match(row.file, challenge.sender)
        else:
            setup = challenges.setup_for(challenge, self._services.profiles.current.player)
            navigator.start_match(setup, rival=challenge.sender)


def _compare(navigator: Navigator, challenge: Challenge, saved: SavedMatch) -> None:
    if saved.match.over and len(saved.match.records) == challenge.deals:
        open_dialog(ResultDialog(saved.match, challenge.seat, challenge.sender, navigator))


def ask_for_challenge(navigator: Navigator) -> None:
    """Show the dialog."""
    open_dialog(PasteDialog(navigator))
