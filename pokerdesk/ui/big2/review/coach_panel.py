"""The panel beside a review: the graded decisions, and what the coach says about one."""

from functools import partial

from PySide6.QtCore import QItemSelectionModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QProgressBar,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from pokerdesk.coach.grades import Grade
from pokerdesk.models.big2.review.review import Review
from pokerdesk.models.big2.review.summary import KEY_TURNS
from pokerdesk.models.rows_model import Index, Rows
from pokerdesk.text import tr
from pokerdesk.ui.widgets.builders import button, label, text_scale_to_fit
from pokerdesk.ui.widgets.fields import ComboBox
from pokerdesk.ui.widgets.item_views import table_view
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import colours, em, set_role

GRADE_INKS = {
    Grade.BEST: "accent",
    Grade.FINE: "muted",
    Grade.MISTAKE: "warning",
    Grade.BLUNDER: "bad",
}
"""The name of each grade's colour, in the list and on the graph."""


class GradeDelegate(QStyledItemDelegate):
    """Writes a cell in the colour of its decision's grade, in the review that `panel` shows."""

    def __init__(self, panel: "CoachPanel") -> None:
        super().__init__(panel)
        self._panel = panel

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        """Give `option` the ink for the row of `index`."""
        super().initStyleOption(option, index)
        review = self._panel.review
        verdicts = dict(enumerate(map(review.verdicts.get, review.decisions)))
        if verdict := verdicts.get(index.row()):
            ink = getattr(colours(), GRADE_INKS[verdict.grade])
            option.palette.setColor(QPalette.ColorRole.Text, ink)


class CoachPanel(QWidget):
    """Shows `review` until it is given another."""

    left = Signal()
    try_again = Signal()

    def __init__(self, review: Review) -> None:
        super().__init__()
        self.review = review
        self.back = button(tr("Back to table"), self.left.emit)
        self.seat = ComboBox()
        self.seat.setAccessibleName(tr("Whose decisions"))
        self.seat.setSizeAdjustPolicy(
            ComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.seat.addItems(list(review.match.setup.names))
        self.seat.setCurrentIndex(review.seat)
        self.summary = text("")
        self.par, self.key_title = text(""), label("", "caption")
        self.key_turns = [button("", partial(self._go_to_key_turn, n)) for n in range(KEY_TURNS)]
        self.progress = QProgressBar(format="%v / %m")
        self.progress.setAccessibleName(tr("Decisions graded"))
        self.cancel = button("", self._cancel_or_resume)
        self._rows = Rows([tr("Turn"), tr("Move"), tr("Grade"), tr("Cost")], 3)
        self.decisions = table_view(self._rows, tr("Decisions"), range(1, 2))
        for column in (2, 3):
            self.decisions.setItemDelegateForColumn(column, GradeDelegate(self))
        self.decisions.setMinimumHeight(em(6))
        self.decisions.selectionModel().currentRowChanged.connect(self._choose_row)
        self.grade, self.words = text("", "heading"), text("")
        self.words.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.again = button(tr("Try again"), self.try_again.emit)
        self.again.setToolTip(tr("Play on from here. It counts for nothing."))
        self.answer = button(tr("Show answer"), self._show_answer)
        self.line = button("", lambda: self.review.compare(not self.review.comparing))
        self._lay_out()

    def refresh(self) -> None:
        """Bring the panel up to date."""
        review = self.review
        self.progress.setRange(0, max(len(review.decisions), 1))
        self.progress.setValue(len(review.verdicts))
        self.cancel.setText(tr("Cancel") if review.running else tr("Go on"))
        for widget in (self.progress, self.cancel):
            widget.setVisible(not review.complete)
        grades = [verdict.grade for verdict in review.verdicts.values()]
        summary = tr(
            "Points lost: {lost:.1f} · Mistakes: {mistakes} · Blunders: {blunders}"
        ).format(
            lost=review.lost,
            mistakes=grades.count(Grade.MISTAKE),
            blunders=grades.count(Grade.BLUNDER),
        )
        self.summary.setText(review.trouble or summary)
        set_role(self.summary, "error" if review.trouble else "caption")
        self._rows.set_rows(review.rows())
        self._show_whole_deal()
        self._show_decision()

    def _show_whole_deal(self) -> None:
        turns = [*self.review.key_turns().items()]
        self.par.setText(self.review.gap_to_par())
        self.key_title.setText(tr("Turns that decided the deal") if turns else "")
        for place, chip in enumerate(self.key_turns):
            turn, caption = turns[place] if place < len(turns) else (None, "")
            chip.setText(caption)
            chip.setVisible(turn is not None)
            set_role(chip, "primary" if turn == self.review.turn else "")

    def _go_to_key_turn(self, place: int) -> None:
        self.review.go_to([*self.review.key_turns()][place])

    def _show_decision(self) -> None:
        review, selection = self.review, self.decisions.selectionModel()
        deciding = review.turn in review.decisions
        if deciding:
            flags = QItemSelectionModel.SelectionFlag
            row = self._rows.index(list(review.decisions).index(review.turn), 0)
            selection.setCurrentIndex(row, flags.ClearAndSelect | flags.Rows)
        else:
            selection.clear()
        heading, words = review.explanation()
        self.grade.setText(heading)
        self.words.setText(words)
        self.again.setEnabled(deciding)
        set_role(self.again, "primary" if review.answer_hidden else "")
        self.answer.setVisible(review.answer_hidden)
        self.line.setVisible(review.can_compare)
        self.line.setText(tr("Back to the deal") if review.comparing else tr("See the better line"))

    def _choose_row(self, index: QModelIndex) -> None:
        turns = list(self.review.decisions)
        if 0 <= index.row() < len(turns) and turns[index.row()] != self.review.turn:
            self.review.go_to(turns[index.row()])

    def _show_answer(self) -> None:
        self.again.setFocus()
        self.review.show_answer()

    def _cancel_or_resume(self) -> None:
        (self.review.cancel if self.review.running else self.review.run)()

    def _lay_out(self) -> None:
        def row(*widgets: QWidget) -> QHBoxLayout:
            line = QHBoxLayout()
            for number, widget in enumerate(widgets):
                line.addWidget(widget, number == 0)
            return line

        card = set_role(QFrame(), "panel")
        card.setMinimumHeight(em(10 * text_scale_to_fit(0)))
        inside = QVBoxLayout(card)
        inside.addWidget(self.grade)
        inside.addWidget(self.words, 1)
        inside.addLayout(row(self.again, self.answer, self.line))
        column = QVBoxLayout(self)
        column.setContentsMargins(em(0.9), em(0.8), em(0.9), em(0.8))
        column.setSpacing(em(0.5))
        column.addLayout(row(label(tr("Review"), "heading"), self.back))
        column.addWidget(self.seat)
        column.addWidget(self.summary)
        column.addWidget(self.decisions, 3)
        column.addLayout(row(self.progress, self.cancel))  # below, so no row moves when it goes
        column.addWidget(self.par)
        column.addWidget(self.key_title)
        column.addLayout(chips := QHBoxLayout())
        for chip in self.key_turns:
            chips.addWidget(chip, 1)
        column.addWidget(card)
