"""A lesson on the table, with its teacher on the felt and the list of lessons beside it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent

from pokerdesk.models.big2.lessons.session import LessonSession
from pokerdesk.models.big2.play.prompt import prompt
from pokerdesk.models.command import Command
from pokerdesk.text import tr
from pokerdesk.ui.big2.lessons.lesson_list import LessonList
from pokerdesk.ui.big2.lessons.pointers import Pointers
from pokerdesk.ui.big2.lessons.teacher import Teacher
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.big2.play.exercise_page import ExercisePage
from pokerdesk.ui.big2.play.tracker import UnseenGrid
from pokerdesk.ui.widgets.builders import button, label
from pokerdesk.ui.widgets.felt.areas import Band
from pokerdesk.ui.widgets.screen_reader import announce
from pokerdesk.ui.widgets.theme import em, set_role


class LessonsPage(ExercisePage):
    """Begins at the first unfinished lesson."""

    def __init__(self, navigator: Navigator) -> None:
        services = navigator.services
        session = LessonSession(services.progress, services.settings, services.worker)
        super().__init__(navigator, session.controller, tr("Lessons"))
        session.setParent(self)
        self.session = session
        self._shown: object = None
        self.commands["next"] = Command(self._go_on, lambda: session.is_played_out)
        self.commands["show_me"] = Command(
            lambda: self.hand.select(session.right_cards),
            lambda: self.hand.on_turn and session.right_cards,
        )
        self.button = button("", lambda: self._offered()())
        """Show me, and at the end of an example the way on."""
        self.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the hand
        self.teacher = Teacher(self.felt, session.speech(), self.button)
        self.pointers, self.listing = Pointers(self.felt), LessonList(session)
        self._unseen_heading, self.unseen = label(tr("Not yet seen"), "heading"), UnseenGrid()
        self.column.addWidget(self.listing)
        self.column.addStretch()
        self.column.addWidget(self._unseen_heading)
        self.column.addWidget(self.unseen)
        self.felt.set_band(Band.TEACHER)
        session.changed.connect(self._refresh)
        self.hand.changed.connect(self._refresh)
        services.settings.changed.connect(self._refresh)
        self._refresh()

    def take_focus(self) -> None:
        """Give the keyboard to the hand, or at the end to the way on."""
        if self.session.is_played_out:
            self.button.setFocus()
        else:
            super().take_focus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keep the grid in proportion."""
        super().resizeEvent(event)
        self.unseen.setFixedHeight(em(9 * self.text_scale))

    def _offered(self) -> Command:
        return self.commands["next" if self.session.is_played_out else "show_me"]

    def _go_on(self) -> None:
        if not self.session.go_on():
            self.back.click()

    def _refresh(self) -> None:
        session, speech, said = self.session, self.session.speech(), self.teacher.text()
        self._refresh_table()
        self._refresh_button()
        self.teacher.say(speech)
        self.pointers.point_at(speech.cards, speech.seats)
        self.listing.refresh()
        self._unseen_heading.setVisible(session.lesson.is_advanced)
        self.unseen.setVisible(session.lesson.is_advanced)
        self.unseen.ringed = speech.cards
        self.unseen.show_view(
            self.controller.view, self.setup.rules, self.controller.settings.four_colour
        )
        note = prompt(self.controller, self.hand)[1]
        if self.teacher.text() != said:
            announce(self, self.teacher.text())
        elif note and note != self.felt.prompt.note:
            announce(self, note)
        self.felt.prompt.say("", note, urgent=True)
        if (shown := (speech.words, bool(self.hand.cards))) != self._shown:
            self._shown = shown
            self.take_focus()

    def _refresh_button(self) -> None:
        session = self.session
        if session.is_finished:
            self.button.setText(tr("Next lesson") if session.following else tr("Finish"))
        else:
            self.button.setText(tr("Next example") if session.is_played_out else tr("Show me"))
        self.button.setEnabled(self._offered().enabled)
        set_role(self.button, "bubble-primary" if session.is_played_out else "bubble")
