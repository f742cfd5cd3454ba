"""The analysis board: a position on the felt with the coach's hint, beside its fields and deck."""

from PySide6.QtCore import QRect, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QResizeEvent,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from pokerdesk.big2.match import Match, Setup
from pokerdesk.big2.rules import Rules
from pokerdesk.models.big2.analysis.deck import AnalysisDeck
from pokerdesk.models.big2.analysis.draft import MOVE, Draft
from pokerdesk.models.big2.analysis.saved_draft import remember, remembered
from pokerdesk.models.big2.analysis.session import AnalysisSession
from pokerdesk.models.big2.play.controller import Controller
from pokerdesk.models.command import Command
from pokerdesk.storage.identities import rules_title
from pokerdesk.text import pgettext, tr
from pokerdesk.ui.big2.analysis.move_bar import MoveBar
from pokerdesk.ui.big2.analysis.position_form import PositionForm
from pokerdesk.ui.big2.analysis.turn_list import TurnList
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.big2.play.hint_panel import HintPanel, Page
from pokerdesk.ui.big2.play.play_page import PlayPage
from pokerdesk.ui.big2.setup.rules_picker import RulesPicker
from pokerdesk.ui.widgets.builders import button, label
from pokerdesk.ui.widgets.cards import height
from pokerdesk.ui.widgets.felt.felt import Felt
from pokerdesk.ui.widgets.grid import typed_text
from pokerdesk.ui.widgets.picker import Picker
from pokerdesk.ui.widgets.screen_reader import announce
from pokerdesk.ui.widgets.segmented import Segmented
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em, set_role

_Key = QKeySequence.StandardKey


class AnalysisPage(QWidget):
    """Opens on `draft`. Without one it opens as it was last left, and is remembered again."""

    refreshed = Signal()

    def __init__(self, navigator: Navigator, draft: Draft | None = None) -> None:
        super().__init__()
        services = navigator.services
        self._settings, self._is_remembered = services.settings, draft is None
        draft = draft or remembered(self._settings, navigator.setup.rules)
        session = self.session = AnalysisSession(draft, services.worker)
        session.setParent(self)
        self.felt = Felt(self._settings, hints=True)
        self.hint, self.bar = HintPanel(session.choose, self.felt), MoveBar(session, self.felt)
        self.panel = QWidget()
        self.back, self.clear = (
            button(tr("Back"), navigator.back),
            button(pgettext("empty the analysis board", "Clear"), session.clear),
        )
        self.rules = RulesPicker(services.rule_sets, self._settings)
        self.seats = Segmented({seats: str(seats) for seats in (2, 3, 4)}, tr("Players"))
        self.form = PositionForm(session)
        self.picker = Picker(AnalysisDeck(session), self._settings)
        self.message, self.turns = text(""), TurnList(session, self._settings)
        self.copy, self.paste = button(tr("Copy"), self._copy), button(tr("Paste"), self._paste)
        self.play_on = button(
            tr("Play on against bots"), lambda: navigator.open("play_on", session.practice())
        )
        self.commands = {
            "undo": Command(session.undo, lambda: session.can_undo),
            "pass": Command(self.bar.pass_button.click, self.bar.pass_button.isEnabled),
        }
        self._rules_shown: Rules | None = None
        self._enabled: list[bool] = []
        self._lay_out()
        for key, act in ((_Key.Copy, self.copy.click), (_Key.Paste, self._paste)):
            QShortcut(QKeySequence(key), self).activated.connect(act)
        self._enter = QShortcut(self.picker)
        self._enter.setContext(Qt.ShortcutContext.WidgetShortcut)
        self._enter.setKeys([QKeySequence("Return"), QKeySequence("Enter")])
        self._enter.activated.connect(self.bar.play.click)
        self.hint.open_page(Page.MOVES)
        self.seats.chosen.connect(self.rules.set_seats)
        self.rules.changed.connect(self._read_rules)
        self.picker.typed_other.connect(self._type_in_box)
        self.felt.posed.connect(self._place_hint)
        session.moved.connect(self._await_next_move)
        session.changed.connect(self._refresh)
        self._refresh()
        self.felt.set_footer(self.bar)

    @property
    def setup(self) -> Setup:
        """The rules and the players on the board."""
        draft = self.session.draft
        return Setup(draft.position.rules, self.rules.chosen()[0], draft.players)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Take what no field wanted for a card's name."""
        if typed_text(event).strip() and not self.picker.hasFocus():
            self.picker.setFocus()
            self.picker.keyPressEvent(event)
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Raise or lower the card that is clicked in the hand that is to move."""
        view, spot = self.session.view, self.felt.mapFrom(self, event.position())
        for card in reversed(view.hand if view else ()):
            pose = self.felt.poses[card]
            if QRectF(pose.x, pose.y, pose.width, height(pose.width)).contains(spot):
                self.session.edit(self.session.draft.toggled(MOVE, card))
                self.picker.setFocus()
                return

    def showEvent(self, event: QShowEvent) -> None:
        """Be ready for cards to be typed."""
        if not event.spontaneous():
            self.picker.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keep the panel and the picker in proportion, and list the turns if there is room."""
        width = min(max(em(32), self.width() // 3), self.width() * 4 // 9)
        self.panel.setFixedWidth(width)
        self.picker.setMaximumHeight(width // 2)
        self.turns.setVisible(self.height() > em(68))

    def closeEvent(self, event: QCloseEvent) -> None:
        """Stop the coach, and remember a position that was edited."""
        self.session.cancel()
        if self._is_remembered and self.session.can_undo:
            remember(self._settings, self.session.draft)

    def _refresh(self) -> None:
        session, hint = self.session, self.session.hint()
        self.felt.present(session.scene)
        self.felt.prompt.say(*session.prompt(), urgent=session.board is None)
        if hint:
            if hint != self.hint.hint:
                announce(self, hint.text)
            self.hint.refresh(hint, self._settings.four_colour)
        self.hint.setVisible(hint is not None)
        self._place_hint()
        self._show_rules(session.draft.position.rules)
        self.form.refresh()
        self.bar.refresh()
        self.turns.refresh()
        self._enter.setEnabled(self.bar.play.isEnabled())
        self.play_on.setEnabled(session.can_play_on)
        self.copy.setEnabled(not session.draft.unreadable())
        self._say(session.fault, session.news)
        enabled = [command.enabled for command in self.commands.values()]
        if enabled != self._enabled:  # going through the whole menu takes a tenth of a frame
            self._enabled = enabled
            self.refreshed.emit()

    def _say(self, fault: str, news: str = "") -> None:
        """Show `fault`, or else `news`, or else where picked cards go."""
        if (fault or news) not in ("", self.message.text()):
            announce(self, fault or news)
        usual = tr("Picked cards go to: {place}. A right-click marks a card as seen.")
        place = self.session.draft.title(self.session.target)
        self.message.setText(fault or news or usual.format(place=place))
        set_role(self.message, "error" if fault else "muted")

    def _place_hint(self) -> None:
        self.hint.scale = self.felt.scale
        room = QRect(self.felt.areas.hint)
        if room.width() < em(40):  # beside the panel the felt is narrow, so the plate gives way
            room.setLeft(self.felt.areas.footer.left())
        self.hint.setGeometry(room)
        self.felt.hide_labels_under(QRect() if self.hint.isHidden() else self.hint.geometry())

    def _show_rules(self, rules: Rules) -> None:
        if rules != self._rules_shown:
            self._rules_shown = rules
            with QSignalBlocker(self.rules), QSignalBlocker(self.seats):
                self.rules.fill(rules_title(rules), rules)
                self.seats.set_value(rules.seats)

    def _read_rules(self) -> None:
        _, rules = _, self._rules_shown = self.rules.chosen()
        with QSignalBlocker(self.seats):
            self.seats.set_value(rules.seats)
        self.session.edit(self.session.draft.with_rules(rules))

    def _type_in_box(self, typed: str) -> None:
        box = self.form.boxes.get(self.session.target, self.bar.box)
        box.write(f"{box.text()} {typed}".lstrip())
        box.setFocus()

    def _await_next_move(self) -> None:
        if not self.bar.isAncestorOf(self.focusWidget()):
            self.picker.setFocus()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.session.draft.to_text())
        self._say("", tr("The position is copied as text."))

    def _paste(self) -> None:
        self.session.paste(QGuiApplication.clipboard().text())

    def _lay_out(self) -> None:
        def row(stretched: QWidget, *widgets: QWidget) -> QHBoxLayout:
            line = QHBoxLayout()
            for widget in widgets:
                line.addWidget(widget, widget is stretched)
            return line

        title, column = label(tr("Analyse"), "heading"), QVBoxLayout(self.panel)
        self.picker.setMinimumSize(13 * 24, 4 * 28)
        self.message.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.message.setMinimumHeight(em(2.8))
        column.setContentsMargins(em(0.7), em(0.6), em(0.7), em(0.6))
        column.setSpacing(em(0.4))
        players = label(tr("Players"))
        players.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        column.addLayout(row(players, title, players, self.seats, self.back))
        column.addWidget(self.rules)
        column.addWidget(self.form)
        column.addWidget(self.picker, 9)
        column.addWidget(self.message, 1)
        column.addWidget(self.turns, 7)
        column.addLayout(row(self.play_on, self.clear, self.copy, self.paste, self.play_on))
        page = QHBoxLayout(self)
        page.setContentsMargins(0, 0, 0, 0)
        page.setSpacing(0)
        page.addWidget(self.felt, 1)
        page.addWidget(self.panel)


def play_on(navigator: Navigator, match: Match) -> PlayPage:
    """Return a table for `match`, which saves nothing and leads back to the board."""
    services = navigator.services
    controller = Controller(match, services.settings, services.worker)
    return PlayPage(controller, services.speaker, {"leave": Command(navigator.back)})
