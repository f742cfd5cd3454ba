"""The pots: what each player put in and who folded, and then who is paid what."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from pokerdesk.models.hands.session import HandsSession
from pokerdesk.models.picker import Place
from pokerdesk.poker.game import MAX_PLAYERS
from pokerdesk.poker.pots import MOST_CHIPS
from pokerdesk.text import tr
from pokerdesk.ui.hands.labels import PlaceMark, plain_label
from pokerdesk.ui.widgets.enter_key import is_enter
from pokerdesk.ui.widgets.fields import SpinBox
from pokerdesk.ui.widgets.theme import em, font, set_role


class ChipsBox(SpinBox):
    """A number of chips, which the first key typed replaces."""

    def __init__(self) -> None:
        super().__init__(maximum=MOST_CHIPS)
        self.setButtonSymbols(SpinBox.ButtonSymbols.NoButtons)
        self.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setFixedWidth(em(7.5))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Type over a lone 0, wherever a click left the cursor."""
        if event.text().isdecimal() and self.text() == "0":
            self.selectAll()
        super().keyPressEvent(event)


class StakeRow:
    """One player's name, chips and whether they folded, in their row of `grid`."""

    def __init__(self, session: HandsSession, hand: Place, grid: QGridLayout) -> None:
        self._session, self._hand = session, hand
        self.name, self.paid, self.folded = plain_label(), ChipsBox(), QCheckBox(tr("Folded"))
        self.name.setMinimumWidth(em(3))
        self._widgets = (PlaceMark(hand), self.name, self.paid, self.folded)
        for column, widget in enumerate(self._widgets):
            grid.addWidget(widget, hand, column)
        self.paid.valueChanged.connect(self._commit)
        self.folded.clicked.connect(self._commit)

    def sync(self) -> None:
        """Show the player as the desk has them, or nothing if the place is not in use."""
        desk = self._session.desk
        for widget in self._widgets:
            widget.setVisible(self._hand in desk.hands)
        if self._hand in desk.hands:
            player, name = desk.players[self._hand], desk.name(self._hand)
            self.name.setText(name)
            self.paid.setAccessibleName(tr("Chips that {place} put in").format(place=name))
            self.folded.setAccessibleName(tr("{place} folded").format(place=name))
            self.folded.setChecked(player.folded)
            if self.paid.value() != player.paid:
                with QSignalBlocker(self.paid):
                    self.paid.setValue(player.paid)

    def _commit(self) -> None:
        if not self._session.set_stake(self._hand, self.paid.value(), self.folded.isChecked()):
            self.sync()


class PotsPanel(QFrame):
    """Takes the players' stakes and shows each pot, in the ranking's place."""

    finished = Signal()
    """The user is done, or there is no longer a table to settle."""

    def __init__(self, session: HandsSession, parent: QWidget) -> None:
        super().__init__(parent)
        set_role(self, "panel")
        self._session, self._zoom = session, 1.0
        self.done = QPushButton(tr("Done"))
        self.done.clicked.connect(self.finished)
        grid = QGridLayout()
        grid.setColumnStretch(4, 1)
        grid.setVerticalSpacing(3)
        grid.setHorizontalSpacing(em(0.5))
        self.rows = [StakeRow(session, hand, grid) for hand in range(MAX_PLAYERS)]
        self.lines: list[QLabel] = []
        """A heading and then a paragraph for each pot."""
        body = QWidget()
        self._body = QVBoxLayout(body)
        self._body.setContentsMargins(0, 0, 0, 0)
        self._body.setSpacing(2)
        self._body.addWidget(set_role(QLabel(tr("Chips that each player put in")), "muted"))
        self._body.addSpacing(em(0.4))
        self._body.addLayout(grid)
        self._body.addStretch()
        self._lay_out(body)
        session.changed.connect(self._sync)
        self._sync()

    def tab_stops(self) -> list[QWidget]:
        """Return the widgets that the Tab key visits, in order: every amount comes first."""
        return [*(row.paid for row in self.rows), *(row.folded for row in self.rows), self.done]

    def set_zoom(self, zoom: float) -> None:
        """Make the pots' text `zoom` times its usual size."""
        self._zoom = zoom
        for number, label in enumerate(self.lines):
            label.setFont(font(zoom) if number % 2 else font(1.1 * zoom, bold=True))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Move on to the next field on Enter, and finish on Escape."""
        if event.key() == Qt.Key.Key_Escape:
            self.finished.emit()
        elif is_enter(event):
            self.focusNextChild()
        elif not event.text().strip():  # the tab would take a letter for a card's name
            super().keyPressEvent(event)

    def _lay_out(self, body: QWidget) -> None:
        scroller = QScrollArea(widgetResizable=True)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setWidget(body)
        for part in (scroller.viewport(), body):
            part.setAutoFillBackground(False)
        header = QHBoxLayout()
        header.addWidget(set_role(QLabel(tr("Pots")), "heading"), 1)
        header.addWidget(self.done)
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 8, 10, 8)
        column.addLayout(header)
        column.addWidget(scroller, 1)
        self.setMinimumWidth(em(22))

    def _sync(self) -> None:
        description, desk = self._session.description, self._session.desk
        if not desk.takes_pots:
            self.finished.emit()
            return
        for row in self.rows:
            row.sync()
        waiting = tr("The pots show here once every card is dealt and the chips are entered.")
        pots = description.pots or (["", waiting],)
        texts = [text for heading, *lines in pots for text in (heading, "\n".join(lines))]
        while len(self.lines) < len(texts):
            self._add_line(is_heading=len(self.lines) % 2 == 0)
        for number, label in enumerate(self.lines):
            label.setText("".join(texts[number : number + 1]))
            label.setVisible(number < len(texts))

    def _add_line(self, is_heading: bool) -> None:
        label = plain_label()
        label.setWordWrap(True)
        if is_heading:
            label.setContentsMargins(0, em(0.7), 0, 0)
        self._body.insertWidget(self._body.count() - 1, label)
        self.lines.append(label)
        self.set_zoom(self._zoom)
