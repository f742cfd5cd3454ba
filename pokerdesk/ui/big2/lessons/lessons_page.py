"""A lesson on the table, with its step and the list of lessons beside it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout

from pokerdesk.models.big2.lessons.session import LessonSession
from pokerdesk.models.command import Command
from pokerdesk.text import tr
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.big2.play.exercise_page import ExercisePage
from pokerdesk.ui.widgets.builders import as_large_button, button
from pokerdesk.ui.widgets.screen_reader import announce
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em, set_role


class LessonsPage(ExercisePage):
    """Begins at the first unfinished lesson."""

    def __init__(self, navigator: Navigator) -> None:
        services = navigator.services
        session = LessonSession(services.progress, services.settings, services.worker)
        super().__init__(navigator, session.controller, tr("Lessons"))
        session.setParent(self)
        self.session = session
        self.title, self.step = text("", "heading"), text("", "muted")
        self.words, self.correction = text("", "prose"), text("", "notice")
        self.correction.setMargin(em(0.5))
        self.commands["next"] = Command(self._go_on, lambda: session.finished)
        self.commands["show_me"] = Command(
            lambda: self.hand.select(session.right_cards),
            lambda: self.hand.on_turn and session.right_cards,
        )
        self.show_me = button(tr("Show me"), self.commands["show_me"])
        self.next = as_large_button(button("", self.commands["next"], "primary"))
        self.choices = [button("", partial(session.begin, each)) for each in session.lessons]
        for each in (self.show_me, *self.choices):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the hand
        self._lay_out()
        session.changed.connect(self._refresh)
        self.hand.changed.connect(self._refresh)
        self._refresh()

    def take_focus(self) -> None:
        """Give the keyboard to the hand, or at the end to the next lesson."""
        if self.session.finished:
            self.next.setFocus()
        else:
            super().take_focus()

    def _go_on(self) -> None:
        if following := self.session.following:
            self.session.begin(following)
        else:
            self.back.click()

    def _refresh(self) -> None:
        session, (step, words) = self.session, self.session.explanation()
        turned = words != self.words.text()
        if turned or (session.correction and session.correction != self.correction.text()):
            announce(self, session.correction or words)
        self._refresh_table()
        self._prompt()
        self.title.setText(session.lesson.title)
        self.step.setText(step)
        self.words.setText(words)
        self.correction.setText(session.correction)
        self.correction.setVisible(bool(session.correction))
        self.show_me.setVisible(not session.finished)
        self.show_me.setEnabled(self.commands["show_me"].enabled)
        self.next.setText(tr("Next lesson") if session.following else tr("Finish"))
        self.next.setVisible(session.finished)
        for number, (choice, lesson) in enumerate(zip(self.choices, session.lessons, strict=True)):
            done = "  ✓" if session.is_done(lesson) else ""
            choice.setText(f"{number + 1}.  {lesson.title}{done}")
            choice.setChecked(lesson == session.lesson)
        if turned:
            self.take_focus()

    def _lay_out(self) -> None:
        card, listing = set_role(QFrame(), "panel"), QVBoxLayout()
        inside = QVBoxLayout(card)
        inside.setSpacing(em(0.5))
        for words in (self.title, self.step, self.words, self.correction):
            inside.addWidget(words)
        inside.addStretch()
        inside.addWidget(self.show_me)
        inside.addWidget(self.next)
        self.column.addWidget(card, 1)
        self.column.addLayout(listing)
        listing.setSpacing(2)
        for choice in self.choices:
            choice.setCheckable(True)
            choice.setStyleSheet("text-align: left")
            listing.addWidget(choice)
