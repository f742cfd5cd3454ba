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
from pokerdesk.models.sound.sounds import Sound
from pokerdesk.text import tr
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.big2.play.exercise_page import ExercisePage
from pokerdesk.ui.big2.play.tracker import Tracker
from pokerdesk.ui.big2.puzzles.scoreboard import Scoreboard
from pokerdesk.ui.big2.review.line_view import LineView
from pokerdesk.ui.widgets.builders import as_large_button, button
from pokerdesk.ui.widgets.felt import effects
from pokerdesk.ui.widgets.fields import ComboBox
from pokerdesk.ui.widgets.screen_reader import announce
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em, set_role

_FIREWORKS = 4


class PuzzlesPage(ExercisePage):
    """Shows `session`. A wrong move is played out on a felt of its own."""

    def __init__(self, navigator: Navigator, session: PuzzleSession) -> None:
        super().__init__(navigator, session.controller, tr("Puzzles"))
        session.setParent(self)
        self.session, self._speaker = session, navigator.services.speaker
        self._shown: object = None
        self.line_view = LineView(session.controller.settings)
        self.line_view.caveat.setText(tr("This is one way that the unseen cards could lie."))
        self.row.insertWidget(0, self.line_view, 1)
        self.theme, self._themes = ComboBox(), [None, *session.themes]
        self.theme.setAccessibleName(tr("Theme"))
        self.theme.setSizeAdjustPolicy(
            ComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.theme.addItems([each.heading if each else tr("Any theme") for each in self._themes])
        self.theme.setCurrentIndex(self._themes.index(session.theme))
        self.theme.currentIndexChanged.connect(lambda row: session.limit_to(self._themes[row]))
        self.scoreboard, self.about = Scoreboard(), text("", "muted")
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
        session.solved.connect(self._celebrate)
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
        session, deal = self.session, self.session.position
        if session.state is not PuzzleState.RIGHT and not session.answer_shown:
            session.show_answer()
        players, turn = self.controller.match.setup.players, len(deal.board.history)
        navigator.open("analysis", Draft.of(deal, players, deal.board.turn, turn, all_hands=False))

    def _celebrate(self) -> None:
        """Cheer a solved puzzle. One that is played to its end is cheered as any won deal is."""
        felt, record = self.felt, self.session.is_best_run
        landed, beat = 0.7 * felt.pace.flight, felt.pace.moment
        if not self.session.puzzle.proved:
            self._speaker.play(Sound.MATCH_WON if record else Sound.GOING_OUT)
        if beat and not self.session.puzzle.proved:
            felt.effects.play(effects.sunburst(felt.areas.pile), landed, 1.6 * beat)
            felt.effects.play(effects.confetti(felt.rect(), 60), landed, 3 * beat)
        for number in range(_FIREWORKS if beat and record else 0):
            delay = landed + 0.5 * beat * number
            felt.effects.play(effects.firework(felt.rect(), number), delay, 1.6 * beat)

    def _refresh(self) -> None:
        session, state = self.session, self.session.state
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
        shown = session.position, state, session.answer_shown, self.hand.on_turn
        if shown != self._shown:
            self._shown = shown
            self.take_focus()
            asked = state is PuzzleState.ASKED and self.controller.match.deal == session.position
            if session.answer_shown and asked:
                self.hand.select(cards_of(session.answer))

    def _refresh_panel(self) -> None:
        session, setup, state = self.session, self.controller.match.setup, self.session.state
        self.scoreboard.refresh(session)
        self.about.setText(session.about)
        heading, words = session.explanation()
        if (heading, words) != (self.heading.text(), self.words.text()):
            announce(self, f"{heading}\n{words}")
        self.heading.setText(heading)
        self.words.setText(words)
        four_colour = self.controller.settings.four_colour
        view = self.controller.match.deal.view(session.position.board.turn)
        self.tracker.refresh(view, setup, four_colour)
        self.again.setEnabled(state is PuzzleState.WRONG)
        open_question = state in (PuzzleState.ASKED, PuzzleState.WRONG)
        self.answer.setEnabled(open_question and not session.answer_shown)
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
        for widget in (self.scoreboard, self.theme, card, self.tracker):
            self.column.addWidget(widget, widget is card)


def open_page(navigator: Navigator, theme: Theme | None = None) -> PuzzlesPage:
    """Return the page of the puzzles, at first only those of any `theme`."""
    services = navigator.services
    progress, settings = services.progress, services.settings
    session = PuzzleSession(shipped_puzzles(), theme, progress, settings, services.worker)
    return PuzzlesPage(navigator, session)
