"""The panel that edits a player's range."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from pokerdesk.models.hands.results import makeup_lines
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.models.picker import Place
from pokerdesk.poker.game import FLOP_SIZE
from pokerdesk.poker.ranges import Range
from pokerdesk.text import tr
from pokerdesk.ui.hands.labels import plain_label
from pokerdesk.ui.hands.range_editor import RangeEditor
from pokerdesk.ui.widgets.theme import em, set_role


class RangePanel(QFrame):
    """Edits one player's range, in the ranking's place."""

    finished = Signal()
    """The user is done, or the player no longer holds a range."""

    def __init__(self, session: HandsSession, parent: QWidget) -> None:
        super().__init__(parent)
        set_role(self, "panel")
        self._session = session
        self._hand: Place | None = None
        self._heading = plain_label("heading")
        self._heading.setMinimumWidth(1)
        self.editor = RangeEditor(self)
        self.editor.changed.connect(self._take_range)
        self.makeup = plain_label()
        self.makeup.setWordWrap(True)
        self.done = QPushButton(tr("Done"), self)
        self.done.clicked.connect(self._accept)
        header = QHBoxLayout()
        header.addWidget(self._heading, 1)
        header.addWidget(self.done)
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 8, 10, 8)
        column.setSpacing(em(0.5))
        column.addLayout(header)
        column.addWidget(self.editor, 1)
        column.addWidget(self.makeup)
        session.changed.connect(self._sync)
        session.analysed.connect(self._sync)

    def edit(self, hand: Place) -> None:
        """Edit the range of `hand`, which is given an empty one if it holds cards."""
        if self._session.desk.range(hand) is None:
            self._session.set_range(hand, Range())
        self._hand = hand
        self._sync()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Finish on Escape."""
        if event.key() == Qt.Key.Key_Escape:
            self._finish()
        else:
            super().keyPressEvent(event)

    def _take_range(self) -> None:
        if self._hand is not None:
            self._session.set_range(self._hand, self.editor.range())

    def _accept(self) -> None:
        if self.editor.check_text():  # or only the part before a mistake would be counted
            self._finish()

    def _finish(self) -> None:
        self._hand = None
        self.finished.emit()

    def _sync(self) -> None:
        if self._hand is None:
            return
        desk = self._session.desk
        if (hands := desk.range(self._hand)) is None or not desk.game.takes_ranges:
            self._finish()
            return
        self._heading.setText(tr("Range of {place}").format(place=desk.name(self._hand)))
        self.editor.set_range(hands)
        self.editor.set_known([*desk.owners, *desk.game.left_out])
        counted = self._session.analysis
        makeup = counted.makeups.get(self._hand) if counted else None
        self.makeup.setVisible(len(desk.board) >= FLOP_SIZE)
        if makeup or not hands:  # or the last stays, so that the grid keeps still
            self.makeup.setText("\n".join(makeup_lines(makeup)) if makeup else "")
