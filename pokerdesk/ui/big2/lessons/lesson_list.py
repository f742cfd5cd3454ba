"""The list of lessons, the beginners' apart from the advanced."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from pokerdesk.models.big2.lessons.session import LessonSession
from pokerdesk.text import tr
from pokerdesk.ui.widgets.builders import button, label
from pokerdesk.ui.widgets.portraits import portrait_icon
from pokerdesk.ui.widgets.theme import em


class LessonList(QWidget):
    """A button for each lesson of `session`, with its teacher's face and a tick once it is done."""

    def __init__(self, session: LessonSession) -> None:
        super().__init__()
        self._session = session
        self.buttons = [button("", partial(session.begin, each), "row") for each in session.lessons]
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        for is_advanced, heading in enumerate((tr("For beginners"), tr("If you already play"))):
            column.addSpacing(em(0.6) * is_advanced)
            column.addWidget(label(heading, "heading"))
            for made, lesson in zip(self.buttons, session.lessons, strict=True):
                if lesson.is_advanced == is_advanced:
                    made.setCheckable(True)
                    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # the keys stay with the hand
                    made.setIcon(portrait_icon(lesson.teacher, em(2), self.devicePixelRatioF()))
                    column.addWidget(made)

    def refresh(self) -> None:
        """Mark the lesson on the table, and those that are done."""
        session = self._session
        for made, lesson in zip(self.buttons, session.lessons, strict=True):
            made.setText(f" {lesson.title}{'  ✓' * session.is_done(lesson)}")
            made.setChecked(lesson is session.lesson)
