"""Everyone's column side by side, over a row of numbers for the mouse."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from pokerdesk.big2.real_deals import questions
from pokerdesk.big2.score_pad import Pad, PadDeal
from pokerdesk.models.big2.pad.entry import Answer, Entry, with_sitting_out
from pokerdesk.models.big2.play.commentary import ordinal
from pokerdesk.text import tr
from pokerdesk.ui.big2.pad.person_column import PersonColumn
from pokerdesk.ui.widgets.builders import as_large_button, button, label
from pokerdesk.ui.widgets.enter_key import is_enter
from pokerdesk.ui.widgets.theme import em


class EntryForm(QWidget):
    """Takes one deal's entry for the people and the rules of `pad`."""

    edited = Signal()
    """The user has changed `entry`."""
    submitted = Signal()

    def __init__(self, pad: Pad) -> None:
        super().__init__()
        rules, self._asks, self._names = pad.rules, questions(pad.rules), pad.names
        take_turns = len(pad.people) > rules.seats
        self.columns = [PersonColumn(person, self._asks, take_turns) for person in pad.people]
        self._resting: list[int] = []
        self._came_whole, self._active = False, 0
        """Whose number the row of numbers enters."""
        self.numbers: dict[int, QPushButton] = {}
        self._whose = label("", "muted")
        self._whose.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        people, numbers, layout = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        people.setSpacing(em(0.5))
        numbers.setSpacing(em(0.3))
        layout.addLayout(people, 1)
        layout.addLayout(numbers)
        for person, column in enumerate(self.columns):
            people.addWidget(column, 1)
            column.edited.connect(self.edited)
            column.field.focused.connect(partial(self._activate, person))
            column.out.clicked.connect(partial(self._go_out, person))
            column.pays.clicked.connect(partial(self._pay_for_all, person))
            column.sits_out.clicked.connect(partial(self._sit_out, person))
        most = rules.seats if self._asks.places else rules.largest_hand if self._asks.cards else 0
        numbers.addWidget(self._whose, 5 + most // 6)
        self._whose.setHidden(not most)
        for number in range(1, most + 1):
            words = ordinal(number) if self._asks.places else str(number)
            made = self.numbers[number] = as_large_button(
                button(words, partial(self._enter, number))
            )
            made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            made.setStyleSheet("padding-left: 0; padding-right: 0")
            numbers.addWidget(made, 2)

    @property
    def entry(self) -> Entry:
        """What is entered."""
        return {p: column.answer for p, column in enumerate(self.columns) if column.is_playing}

    def show_entry(self, entry: Entry) -> None:
        """Show `entry`, with the keyboard on its first person."""
        self._resting = [person for person in range(len(self.columns)) if person not in entry]
        for person, column in enumerate(self.columns):
            column.show_answer(entry.get(person))
        self._came_whole = bool(self.numbers) and self._blank_after(-1) is None
        self._focus(min(entry))

    def show_points(self, deal: PadDeal | None) -> None:
        """Show what each person would score in `deal`; with None, nothing."""
        for person, column in enumerate(self.columns):
            column.show_points(deal.points_of(person) if deal else None)

    def lead_tab_to(self, after: QWidget) -> None:
        """Have Tab go along the numbers, and then to `after`, before it visits the buttons."""
        fields = [column.focusProxy() or column for column in self.columns]
        for first, second in pairwise([*fields, after]):
            self.setTabOrder(first, second)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Space or a comma go on to the next person. Enter does too, until none is blank.

        In a correction, where none is, Enter goes on as far as the last person.
        """
        enter = is_enter(event)
        if not enter and event.text() not in (" ", ","):
            event.ignore()
        elif not enter:
            self._focus(self._following(self._active)[0])
        elif self.numbers and (self.columns[self._active].answer.number or 0) > max(self.numbers):
            self._focus(self._active)
        elif (blank := self._blank_after(self._active)) is not None:
            self._focus(blank)
        elif self._came_whole and self._active != max(self.entry):
            self._focus(self._following(self._active)[0])
        elif not event.isAutoRepeat():
            self.submitted.emit()

    def _following(self, person: int) -> list[int]:
        """Return the players from the one after `person`, round to `person`."""
        return sorted(self.entry, key=lambda other: (other - person - 1) % len(self.columns))

    def _blank_after(self, person: int) -> int | None:
        entry = self.entry
        blank = (other for other in self._following(person) if entry[other].number is None)
        return next(blank, None) if self.numbers else None

    def _focus(self, person: int) -> None:
        self._activate(person)
        self.columns[person].setFocus()
        self.columns[person].field.selectAll()

    def _focus_blank_after(self, person: int) -> None:
        blank = self._blank_after(person)
        self._focus(blank if blank is not None else self._following(person - 1)[0])

    def _activate(self, person: int) -> None:
        self._active = person
        question = tr("{name}: place") if self._asks.places else tr("{name}: cards left")
        self._whose.setText(question.format(name=self._names[person]))
        self.setFocusProxy(self.columns[person])

    def _enter(self, number: int) -> None:
        self.columns[self._active].set_number(number)
        self._focus_blank_after(self._active)

    def _go_out(self, person: int) -> None:
        is_out = self.columns[person].out.isChecked()
        for column in self.columns:
            if column.answer.number == 0:
                column.set_number(None)
        if is_out:
            self.columns[person].set_number(0)
        if self.numbers:
            self._focus_blank_after(-1)
        else:
            self._focus(person)

    def _pay_for_all(self, person: int) -> None:
        pays = self.columns[person].pays.isChecked()
        for other, column in enumerate(self.columns):
            column.pays.setChecked(pays and other == person)
        self.edited.emit()

    def _sit_out(self, person: int) -> None:
        entry, resting = self.entry, with_sitting_out(self._resting, person, len(self.columns))
        playing = (other for other in range(len(self.columns)) if other not in resting)
        self.show_entry({other: entry.get(other, Answer()) for other in playing})
        self._resting = resting
        self._focus_blank_after(-1)
        self.edited.emit()
