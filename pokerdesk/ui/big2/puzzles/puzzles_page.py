"""A puzzle on the table, with its task and the coach's word on each try beside it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout

from pokerdesk.big2.board import cards_of
from pokerdesk.coach.puzzles import shipped_puzzles
from pokerdesk.coach.themes import Theme
from pokerdesk.models.big2.analysis.draft import Draft
from pokerdesk.models.big2.puzzles.session import PuzzleSession, PuzzleState
from pokerdesk.models.command import Command
from pokerdesk.text import tr
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.big2.play.exercise_page import ExercisePage
from pokerdesk.ui.big2.play.tracker import Tracker
from pokerdesk.ui.big2.review.line_view import LineView
from pokerdesk.ui.widgets.builders import as_large_button, button
from pokerdesk.ui.widgets.fields import ComboBox
from pokerdesk.ui.widgets.screen_reader import announce
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em, set_role


class PuzzlesPage(ExercisePage):
    """Shows `session`. A wrong move is played out on a felt of its own."""

    def __init__(self, navigator: Navigator, session: PuzzleSession) -> None:
        super().__init__(navigator, session.controller, tr("Puzzles"))
        session.setParent(self)
        self.session = session
        self._shown: object = None
        self.line_view = LineView(session.controller.settings)
        self.row.insertWidget(0, self.line_view, 1)
        self.theme, self._themes = ComboBox(), [None, *session.themes]
        self.theme.setAccessibleName(tr("Theme"))
        self.theme.setSizeAdjustPolicy(
            ComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.theme.addItems([each.heading if each else tr("Any theme") for each in self._themes])
        self.theme.setCurrentIndex(self._themes.index(session.theme))
        self.theme.currentIndexChanged.connect(lambda row: session.limit_to(self._themes[row]))
        self.tally, self.about = text("", "caption"), text("", "muted")
        self.heading, self.words = text("", "heading"), text("", "prose")
        self.words.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.tracker = Tracker()
        self.tracker.sure.hide()  # which plays are unbeatable is for the player to work out
        self.again = button(tr("Try again"), session.try_again)
        self.answer = button(tr("Show answer"), session.show_answer)
        self.analyse = button(tr("Analyse"), lambda: self._analyse(navigator))
        self.analyse.setToolTip(tr("Open this turn on the analysis board, which shows the answer"))
        self.next = as_large_button(button(tr("Next puzzle"), session.next))
        self.commands["next"] = Command(session.next)
        self._lay_out()
        session.changed.connect(self._refresh)
        self.hand.changed.connect(self._refresh)
        self.controller.settings.changed.connect(self._refresh)
        self._refresh()

    def take_focus(self) -> None:
        """Give the keyboard to the hand, or after a move to what follows it."""
        if self.session.state is PuzzleState.RIGHT:
            self.next.setFocus()
        elif self.session.state is PuzzleState.WRONG:
            self.line_view.setFocus()
        else:
            super().take_focus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keep the tracker in proportion too."""
        super().resizeEvent(event)
        self.tracker.set_scale(self.text_scale)

    def closeEvent(self, event: QCloseEvent) -> None:
        """Stop the coach."""
        self.session.cancel()

    def _analyse(self, navigator: Navigator) -> None:
        session, deal = self.session, self.session.puzzle.deal
        if self.answer.isEnabled():
            session.show_answer()
        players, turn = self.controller.match.setup.players, len(deal.board.history)
        navigator.open("analysis", Draft.of(deal, players, deal.board.turn, turn, all_hands=False))

    def _refresh(self) -> None:
        session, puzzle, state = self.session, self.session.puzzle, self.session.state
        self.felt.setVisible(session.lines is None)
        self.line_view.setVisible(session.lines is not None)
        if session.lines:
            self.line_view.show_lines(session.lines, session.answer_shown)
        self._refresh_table()
        if state is PuzzleState.ASKED:
            self._prompt()
        else:
            self.felt.prompt.say(session.explanation()[0])
        self._refresh_panel()
        shown = puzzle, state, session.answer_shown, self.hand.on_turn
        if shown != self._shown:
            self._shown = shown
            self.take_focus()
            if session.answer_shown and state is PuzzleState.ASKED:
                self.hand.select(cards_of(puzzle.best))

    def _refresh_panel(self) -> None:
        session, setup, state = self.session, self.controller.match.setup, self.session.state
        self.tally.setText(session.tally)
        facts = f"{session.difficulty} · {setup.rules_name}"
        self.about.setText(f"{session.puzzle.theme.heading}\n{facts}")
        heading, words = session.explanation()
        if (heading, words) != (self.heading.text(), self.words.text()):
            announce(self, f"{heading}\n{words}")
        self.heading.setText(heading)
        self.words.setText(words)
        four_colour = self.controller.settings.four_colour
        self.tracker.refresh(session.puzzle.deal.view(), setup, four_colour)
        self.again.setEnabled(state is not PuzzleState.ASKED)
        self.answer.setEnabled(state is not PuzzleState.RIGHT and not session.answer_shown)
        set_role(self.again, "primary" if state is PuzzleState.WRONG else "")
        set_role(self.next, "primary" if state is PuzzleState.RIGHT else "")

    def _lay_out(self) -> None:
        card, choices = set_role(QFrame(), "panel"), QHBoxLayout()
        choices.addWidget(self.again)
        choices.addWidget(self.answer)
        inside = QVBoxLayout(card)
        inside.setSpacing(em(0.5))
        for words in (self.about, self.heading, self.words):
            inside.addWidget(words, words is self.words)
        inside.addLayout(choices)
        onward = QHBoxLayout()
        onward.addWidget(self.analyse)
        onward.addWidget(self.next, 1)
        inside.addLayout(onward)
        for widget in (self.theme, self.tally, card, self.tracker):
            self.column.addWidget(widget, widget is card)


def open_page(navigator: Navigator, theme: Theme | None = None) -> PuzzlesPage:
    """Return the page of the unsolved puzzles, at first only those of any `theme`."""
    services = navigator.services
    progress, settings = services.progress, services.settings
    session = PuzzleSession(shipped_puzzles(), theme, progress, settings, services.worker)
    return PuzzlesPage(navigator, session)
