"""A range of starting hands, typed in a box or painted on a grid."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLineEdit, QPushButton, QVBoxLayout, QWidget

from pokerdesk.cards import Card
from pokerdesk.cards.notation import CardError
from pokerdesk.models.hands.starting_hands import StartingHandsModel
from pokerdesk.poker.range_notation import parse_range
from pokerdesk.poker.ranges import ANY_HAND, Range
from pokerdesk.text import pgettext, tr
from pokerdesk.ui.hands.range_grid import RangeGrid
from pokerdesk.ui.widgets.enter_key import is_enter
from pokerdesk.ui.widgets.screen_reader import announce
from pokerdesk.ui.widgets.segmented import Segmented
from pokerdesk.ui.widgets.theme import em, set_role

_WEIGHTS = (100, 75, 50, 25)


class RangeEditor(QWidget):
    """Keeps a text box and a grid in step. Bad text stays to be corrected, and changes nothing."""

    changed = Signal()
    """The user has changed `range()`: once for a whole stroke, and never for `set_range`."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._range = Range()
        self._written = Range()
        """The range that the text stands for, or last stood for."""
        self._problem = ""
        """Why the text cannot be read, while that is so."""
        self._hands = StartingHandsModel(self)
        self.entry = QLineEdit(placeholderText=tr("Type a range, such as QQ+, AKs"))
        self.entry.setAccessibleName(tr("Range"))
        self.any = QPushButton(pgettext("range of hands", "Any"), autoDefault=False)
        self.any.setToolTip(tr("Choose every starting hand"))
        self.clear = QPushButton(pgettext("range of hands", "Clear"), autoDefault=False)
        self.clear.setToolTip(tr("Choose no starting hand"))
        self.grid = RangeGrid(self._hands)
        weights = {weight / 100: tr("{number}%").format(number=weight) for weight in _WEIGHTS}
        self.weight = Segmented(weights, tr("Weight"))
        self.weight.setToolTip(tr("How likely the hands that you paint are"))
        self.weight.chosen.connect(self._choose_weight)
        self.status = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._lay_out()

        self.entry.installEventFilter(self)
        self.entry.textEdited.connect(self._read_text)
        self.entry.editingFinished.connect(self._finish_text)
        self.any.clicked.connect(lambda: self._replace(ANY_HAND))
        self.clear.clicked.connect(lambda: self._replace(Range()))
        self.grid.painted.connect(self._commit)
        self._hands.dataChanged.connect(self._follow_grid)
        self._show_status()

    def range(self) -> Range:
        """Return the range, which is the last good one while the text is bad."""
        return self._range

    def set_range(self, hands: Range) -> None:
        """Show `hands`. If that is the range already, typing or painting goes on undisturbed."""
        if hands != self._range:
            self._range = hands
            self._hands.set_range(hands)

    def check_text(self) -> bool:
        """Say whether the text can be read; if not, point out why and give its box the focus."""
        if self._problem:
            self._finish_text()
            self.entry.setFocus()
        return not self._problem

    def set_known(self, cards: Iterable[Card]) -> None:
        """Dim the starting hands that `cards`, which are elsewhere, rule out."""
        self._hands.set_known(cards)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """In the text box, have Escape discard bad text, and keep Enter from closing a dialog."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and self._problem:
            if event.key() == Qt.Key.Key_Escape:
                self._write_text()
                return True
            if is_enter(event):
                self._finish_text()
                return True
        return False

    def _lay_out(self) -> None:
        self.setFocusProxy(self.entry)
        self.status.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.status.setMinimumHeight(2 * self.fontMetrics().lineSpacing())  # the grid keeps still
        row = QHBoxLayout()
        row.addWidget(self.entry, 1)
        row.addWidget(self.any)
        row.addWidget(self.clear)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(em(0.5))
        column.addLayout(row)
        column.addWidget(self.grid, 1)
        column.addWidget(self.weight, 0, Qt.AlignmentFlag.AlignHCenter)
        column.addWidget(self.status)

    def _choose_weight(self, weight: float) -> None:
        self._hands.brush = weight

    def _read_text(self, text: str) -> None:
        try:
            typed = parse_range(text)
        except CardError as error:
            self._problem = str(error)
        else:
            self._problem, self._written = "", typed
            self._hands.set_range(typed)
            self._commit()
        set_role(self.entry, "")  # half an item is no error until the typing ends
        self._show_status()

    def _finish_text(self) -> None:
        if self._problem:
            set_role(self.entry, "invalid")
            self._show_status()
            announce(self, self._problem)

    def _write_text(self) -> None:
        self._problem, self._written = "", self._hands.range()
        self.entry.setText(str(self._written))
        self.entry.setCursorPosition(0)
        set_role(self.entry, "")
        self._show_status()

    def _follow_grid(self) -> None:
        if self._hands.range() != self._written:
            self._write_text()
        else:
            self._show_status()

    def _replace(self, hands: Range) -> None:
        self._hands.set_range(hands)
        self._write_text()
        self._commit()

    def _commit(self) -> None:
        if self._hands.range() != self._range:
            self._range = self._hands.range()
            self.changed.emit()

    def _show_status(self) -> None:
        self.status.setText(self._problem or self._hands.summary())
        set_role(self.status, "error" if self.entry.property("role") == "invalid" else "muted")
        self.entry.setAccessibleDescription(self.status.text())
