"""One person's column on the pad: their total, and what is asked about them in each deal."""

from PySide6.QtCore import QRegularExpression, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QRegularExpressionValidator
from PySide6.QtWidgets import QFrame, QLineEdit, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from pokerdesk.big2.match import Player
from pokerdesk.big2.real_deals import TWOS_IN_DECK, Questions
from pokerdesk.big2.reckoning import signed
from pokerdesk.models.big2.pad.entry import Answer
from pokerdesk.text import pgettext, tr
from pokerdesk.ui.big2.felt_page import row_of
from pokerdesk.ui.big2.pad.total_card import TotalCard
from pokerdesk.ui.widgets.builders import label
from pokerdesk.ui.widgets.theme import em, set_role


class _NumberField(QLineEdit):
    """Takes two digits, and leaves letters, Enter and Undo to its column and the page."""

    focused = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,2}"), self))
        self.setInputMethodHints(Qt.InputMethodHint.ImhDigitsOnly)
        self.setProperty("large", True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typed, is_plain = event.text(), not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        is_command = is_plain and (typed.isalpha() or typed in (" ", ","))
        if is_command or event.matches(QKeySequence.StandardKey.Undo):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit()


class PersonColumn(QFrame):
    """Asks about `player` what `asks` has, and offers sitting out if people `take_turns`."""

    edited = Signal()
    """The user has changed `answer`."""

    def __init__(self, player: Player, asks: Questions, take_turns: bool) -> None:
        super().__init__()
        set_role(self, "panel").setAccessibleName(player.name)
        self._asks, self._twos, self.is_playing = asks, 0, True
        self._was_out = False
        self.card, self.points, self.field = TotalCard(player), label("", "heading"), _NumberField()
        self.points.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.setPlaceholderText(
            pgettext("on average", "Place") if asks.places else tr("Cards")
        )
        question = tr("{name}: place") if asks.places else tr("{name}: cards left")
        self.field.setAccessibleName(question.format(name=player.name))
        self.out = _toggle(pgettext("went out first", "Won"), "0")
        self.twos, self.big = _toggle("", "T"), _toggle("", "B")
        self.pays, self.sits_out = _toggle(tr("Pays for all"), "P"), _toggle(tr("Sits out"), "S")
        column = QVBoxLayout(self)
        column.setContentsMargins(em(0.5), em(0.7), em(0.5), em(0.5))
        column.setSpacing(em(0.3))
        column.addWidget(self.card, 1)
        column.addWidget(self.points)
        first = row_of(self.field, self.out)
        first.setSpacing(em(0.3))
        column.addLayout(first)
        for part in (self.twos, self.big, self.pays, self.sits_out):
            column.addWidget(part)
        offered: dict[QWidget, bool] = {
            self.field: asks.cards or asks.places,
            self.out: not asks.places,
            self.twos: asks.twos or asks.last_twos,
            self.big: asks.bombs or asks.big_finish,
            self.pays: asks.cards,
            self.sits_out: take_turns,
        }
        for widget, is_offered in offered.items():
            widget.setHidden(not is_offered)
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.points.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFocusProxy(self.field if offered[self.field] else self.out)
        self.field.textEdited.connect(self._edit)
        self.twos.clicked.connect(self._count_a_two)
        self.big.clicked.connect(self._edit)

    @property
    def answer(self) -> Answer:
        """What is entered."""
        number = int(self.field.text()) if self.field.text() else None
        return Answer(number, self._twos, self.big.isChecked(), self.pays.isChecked())

    def show_answer(self, answer: Answer | None) -> None:
        """Show `answer`, or with None that the person sits out."""
        self.is_playing, (number, self._twos, is_big, pays_all) = (
            answer is not None,
            answer or Answer(),
        )
        self.field.setText("" if number is None else str(number))
        self.big.setChecked(is_big)
        self.pays.setChecked(pays_all)
        self._was_out = number == 0
        self._refresh()

    def set_number(self, number: int | None) -> None:
        """Enter `number`, as if it had been typed."""
        self.field.setText("" if number is None else str(number))
        self._edit()

    def show_points(self, points: int | None) -> None:
        """Show the `points` that the entry would give, or None until it is whole."""
        self.points.setText(" " if points is None else signed(points))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let a letter press the button that it stands for."""
        keys = {"t": self.twos, "b": self.big, "p": self.pays, "s": self.sits_out, "0": self.out}
        if (pressed := keys.get(event.text().lower())) and pressed.isVisible():
            pressed.click()
        else:
            event.ignore()

    def _count_a_two(self) -> None:
        self._twos = (self._twos + 1) % (TWOS_IN_DECK + 1)
        self._edit()

    def _edit(self) -> None:
        """Drop what was said of a loser who is now the winner, or the reverse."""
        if ((number := self.answer.number) == 0) != self._was_out:
            self.show_answer(Answer(number))
        self._refresh()
        self.edited.emit()

    def _refresh(self) -> None:
        asks, playing, is_out = self._asks, self.is_playing, self._was_out
        twos = tr("Last 2s: {count}") if asks.last_twos else tr("2s left: {count}")
        self.twos.setText(twos.format(count=self._twos))
        is_finish = asks.big_finish and (is_out or not asks.bombs)
        self.big.setText(tr("Big finish") if is_finish else tr("Bomb left"))
        self.out.setChecked(is_out)
        self.twos.setChecked(self._twos > 0)
        self.sits_out.setChecked(not playing)
        self.field.setEnabled(playing)
        self.out.setEnabled(playing)
        self.twos.setEnabled(playing and (asks.last_twos if is_out else asks.twos))
        self.big.setEnabled(playing and (asks.big_finish if is_out else asks.bombs))
        self.pays.setEnabled(playing and not is_out)


def _toggle(words: str, key: str) -> QPushButton:
    """Return a button that a click leaves the keyboard away from, so that typing can go on."""
    made = QPushButton(words)
    made.setCheckable(True)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setToolTip(tr("Key: {key}").format(key=key))
    made.setStyleSheet("padding-left: 0; padding-right: 0")
    return made
