"""The end of a round of the quiz: the score, and what will come back."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QScrollArea, QVBoxLayout, QWidget

from pokerdesk.models.quiz.session import QuizSession
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr
from pokerdesk.ui.quiz.cloth import SlidingStrip
from pokerdesk.ui.quiz.marks import RoundMarks
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em, font, set_role

_CENTRE = Qt.AlignmentFlag.AlignHCenter


class SummaryPage(QWidget):
    """Sums up the round that `session` has finished, and awards a hand to match."""

    def __init__(self, session: QuizSession, settings: Settings) -> None:
        super().__init__()
        self._session = session
        self.score, self.praise, self.award = text(""), text("", "prose"), text("", "caption")
        self.score.setFont(font(2.2, bold=True))
        self.cards = SlidingStrip(settings)
        self.marks = RoundMarks(1.7)
        self.heading = text("", "heading")
        self.topics = QScrollArea(widgetResizable=True)

        cloth = set_role(QFrame(), "cloth")
        on_cloth = QVBoxLayout(cloth)
        on_cloth.setContentsMargins(em(1), em(1), em(1), em(1))
        on_cloth.setSpacing(em(0.8))
        on_cloth.addStretch()
        on_cloth.addWidget(self.score)
        on_cloth.addWidget(self.praise)
        on_cloth.addWidget(self.cards, 0, _CENTRE)
        on_cloth.addWidget(self.award)
        on_cloth.addStretch()
        for label in (self.score, self.praise, self.award):
            label.setAlignment(_CENTRE)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(em(0.8))
        column.addWidget(cloth, 1)
        column.addWidget(self.marks, 0, _CENTRE)
        column.addWidget(self.heading)
        column.addWidget(self.topics, 1)

    def show_summary(self) -> None:
        """Show how the round went."""
        session = self._session
        marks, topics, hand = session.round.marks, session.to_practise(), session.award()
        self.score.setText(session.score())
        self.praise.setText(session.praise())
        self.marks.set_marks(marks, len(marks), None)
        self.cards.set_size(5 if topics else 9)
        self.cards.set_cards(())
        self.cards.slide_to(hand.best, hand.best)
        self.award.setText(tr("Your round is worth {hand}.").format(hand=hand.category.phrase))
        self.heading.setText(tr("These will come back, until you know them"))
        listed = QWidget()
        grid = QGridLayout(listed)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(em(1.2))
        grid.setVerticalSpacing(em(0.6))
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(len(topics), 1)
        for row, topic in enumerate(topics):
            title, rule = text(topic.title), text(topic.rule, "muted")
            title.setFont(font(bold=True))
            title.setWordWrap(False)
            for place, label in enumerate((title, rule)):
                label.setAlignment(Qt.AlignmentFlag.AlignTop)
                grid.addWidget(label, row, place)
        self.topics.setWidget(listed)
        self.topics.setAccessibleName(self.heading.text())
        for part in (self.heading, self.topics):
            part.setVisible(bool(topics))
