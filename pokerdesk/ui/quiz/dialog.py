"""The quiz's window."""

from random import Random

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QStackedLayout, QVBoxLayout, QWidget

from pokerdesk.models.quiz.session import QuizSession
from pokerdesk.poker.game import Game
from pokerdesk.poker.quiz import traps_of
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr
from pokerdesk.ui.quiz.question_page import QuestionPage
from pokerdesk.ui.quiz.summary_page import SummaryPage
from pokerdesk.ui.widgets.gestures import gesture_guard
from pokerdesk.ui.widgets.screen_reader import announce
from pokerdesk.ui.widgets.theme import em, set_role


class QuizDialog(QDialog):
    """Asks rounds of questions, and keeps what was missed in `settings`.

    Opened again, it goes on with the round that was left, or starts one if that was over.
    """

    def __init__(
        self, settings: Settings, parent: QWidget | None = None, rng: Random | None = None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Poker Quiz"))
        self.session = QuizSession(settings, rng or Random(), self)
        self.question = QuestionPage(self.session, settings)
        self.summary = SummaryPage(self.session, settings)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, self)
        self.next = buttons.addButton("", QDialogButtonBox.ButtonRole.AcceptRole)
        set_role(self.next, "primary").setDefault(True)
        self._pages = QStackedLayout()
        column = QVBoxLayout(self)
        column.setContentsMargins(em(1.4), em(1.2), em(1.4), em(1))
        column.setSpacing(em(0.5))
        column.addLayout(self._pages, 1)
        column.addWidget(buttons)
        self._pages.addWidget(self.question)
        self._pages.addWidget(self.summary)
        room = self.screen().availableSize() * 0.88
        self.setMinimumSize(QSize(em(64), em(44)).boundedTo(room))
        self.resize(QSize(em(72), em(48)).boundedTo(room))

        buttons.rejected.connect(self.reject)
        self.next.clicked.connect(self.session.advance)
        self.session.asked.connect(self._show_question)
        self.session.answered.connect(self._show_explanation)
        self.session.finished.connect(self._show_summary)
        self._show_question()

    def ask_about(self, game: Game) -> None:
        """Have the rounds ask about the traps of `game`, from one that has not been begun."""
        is_new, self.session.game = traps_of(game) != traps_of(self.session.game), game
        if is_new and not self.session.round.given:
            self.session.new_round()

    def setVisible(self, visible: bool) -> None:
        """Start a new round on opening, if the last one is over."""
        if visible and self.isHidden() and self.session.is_over:
            self.session.new_round()
        super().setVisible(visible)

    def _show_question(self) -> None:
        gesture_guard().screen_changed()
        self._pages.setCurrentWidget(self.question)
        self.question.show_question()
        self.next.setText(tr("&Next Question"))
        self.next.setEnabled(False)

    def _show_explanation(self) -> None:
        self._offer(tr("&Finish") if self.session.is_last else tr("&Next Question"))
        page = self.question
        page.show_explanation()
        for label in (page.reaction, page.explanation, page.rule):
            announce(self, label.text())

    def _show_summary(self) -> None:
        self._pages.setCurrentWidget(self.summary)
        self.summary.show_summary()
        self._offer(tr("&Another Round"))
        for label in (self.summary.score, self.summary.praise):
            announce(self, label.text())

    def _offer(self, step: str) -> None:
        """Put the focus on the way on, where a repeat of the last key will not press it."""
        gesture_guard().screen_changed()
        self.next.setText(step)
        self.next.setEnabled(True)
        self.next.setFocus()
