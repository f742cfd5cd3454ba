"""The quiz's question: the cards, the answers to choose from, and then the explanation."""

from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from pokerdesk.models.quiz.session import QuizSession, choice_label
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr
from pokerdesk.ui.quiz.cloth import QuizCloth
from pokerdesk.ui.quiz.marks import RoundMarks, answer_icon, answer_icon_size
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em, set_role

_NUMBER_KEYS = (Qt.Key.Key_1, Qt.Key.Key_2, Qt.Key.Key_3, Qt.Key.Key_4)
_FORWARD_KEYS = (Qt.Key.Key_Right, Qt.Key.Key_Down)
_BACK_KEYS = (Qt.Key.Key_Left, Qt.Key.Key_Up)


class QuestionPage(QWidget):
    """Shows the question of `session`, and passes on the answer that is clicked or typed."""

    def __init__(self, session: QuizSession, settings: Settings) -> None:
        super().__init__()
        self._session = session
        self.prompt = text("", "title")
        self.prompt.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.again = set_role(QLabel(tr("Another try")), "badge")
        self.again.setToolTip(tr("You missed a question like this one."))
        self.marks = RoundMarks(1.3)
        self.cloth = QuizCloth(settings)
        self.answers = [QPushButton() for _ in _NUMBER_KEYS]
        self.reaction, self.explanation = text("", "heading"), text("", "prose")
        self.rule = text("", "muted")
        for place, button in enumerate(self.answers):
            button.setProperty("large", True)
            button.setIconSize(answer_icon_size())
            button.clicked.connect(partial(self._choose, place))
        self.cloth.hand_clicked.connect(self._choose_hand)
        self._lay_out()

    def show_question(self) -> None:
        """Show the question in view, unanswered."""
        question = self._session.question
        self.prompt.setText(self._session.prompt())
        self.again.setVisible(question.again)
        self.cloth.deal(question)
        self.prompt.setAccessibleDescription("\n".join(self.cloth.in_words()))
        self.reaction.clear()
        self.explanation.clear()
        if len(question.hands) == 1:
            self.rule.setText(tr("Click an answer, or press its number."))
        else:
            self.rule.setText(tr("Click a hand or an answer, or press the answer's number."))
        self._show_answers()
        self.prompt.clearFocus()  # a screen reader reads it each time that it gains the focus
        self.prompt.setFocus()  # on no answer, so that none looks favoured

    def show_explanation(self) -> None:
        """Mark the answer that was given, and say why the right one is right."""
        session = self._session
        self.cloth.reveal(session.question)
        self.reaction.setText(session.reaction())
        self.explanation.setText(session.explanation())
        self.rule.setText(session.question.topic.rule)
        self._show_answers()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Answer on a number key, and go from the question to the answers on an arrow key."""
        count = len(self._session.question.choices)
        if event.key() in _NUMBER_KEYS[:count]:
            self._choose(_NUMBER_KEYS.index(event.key()))
        elif event.key() in _FORWARD_KEYS + _BACK_KEYS and self.prompt.hasFocus():
            end = 0 if event.key() in _FORWARD_KEYS else count - 1
            self.answers[end].setFocus(Qt.FocusReason.TabFocusReason)
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        """Paint the buttons' icons anew when the colours change."""
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._show_answers()
        super().changeEvent(event)

    def _lay_out(self) -> None:
        top = QHBoxLayout()
        top.setSpacing(em(1))
        top.addWidget(self.prompt, 1)
        top.addWidget(self.again, 0, Qt.AlignmentFlag.AlignVCenter)
        top.addWidget(self.marks)
        choices = QHBoxLayout()
        choices.setSpacing(em(0.6))
        for button in self.answers:
            choices.addWidget(button, 1)
        feedback = QWidget()
        feedback.setMinimumHeight(em(8.4))  # so that the cards keep still when it fills
        words = QVBoxLayout(feedback)
        words.setContentsMargins(0, 0, 0, 0)
        words.setSpacing(em(0.25))
        words.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        for label in (self.reaction, self.explanation, self.rule):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            words.addWidget(label)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(em(0.8))
        column.addLayout(top)
        column.addWidget(self.cloth, 1)
        column.addLayout(choices)
        column.addWidget(feedback)

    def _show_answers(self) -> None:
        session, question = self._session, self._session.question
        self.marks.set_marks(session.round.marks, len(session.round.questions), session.number)
        marks = {}
        if session.is_answered:
            marks = {session.round.given[-1]: False, question.answer: True}
        for place, button in enumerate(self.answers):
            button.setVisible(place < len(question.choices))
            button.setEnabled(not session.is_answered)
        for place, (button, choice) in enumerate(zip(self.answers, question.choices, strict=False)):
            mark = marks.get(choice)
            button.setText(choice_label(choice, self._session.question.game.is_hi_lo))
            button.setIcon(answer_icon(place + 1, mark, self.devicePixelRatioF()))
            set_role(button, {True: "right", False: "wrong", None: ""}[mark])

    def _choose(self, place: int) -> None:
        self._session.answer(self._session.question.choices[place])

    def _choose_hand(self, player: int) -> None:
        if player in self._session.question.choices:
            self._session.answer(player)
