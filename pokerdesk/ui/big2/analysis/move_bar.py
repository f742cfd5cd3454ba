"""The foot of the analysis board's felt: step through the turns, or try a move."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from pokerdesk.models.big2.analysis.draft import MOVE
from pokerdesk.models.big2.analysis.session import AnalysisSession
from pokerdesk.text import tr
from pokerdesk.ui.big2.analysis.card_box import CardBox
from pokerdesk.ui.widgets.builders import button


class MoveBar(QWidget):
    """Moves the cursor of `session`, and makes a move for whichever seat is to play."""

    def __init__(self, session: AnalysisSession, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self.back = self._step("‹", tr("Previous turn"), "PgUp", -1)
        self.forward = self._step("›", tr("Next turn"), "PgDown", 1)
        self.box = CardBox(session, MOVE, "")
        self.pass_button = button(tr("Pass"), lambda: session.play(()))
        self.play = button(tr("Play"), lambda: session.play(session.draft.move), "primary")
        self.box.returnPressed.connect(self.play.click)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for widget in (self.back, self.forward, self.box, self.pass_button, self.play):
            row.addWidget(widget, widget is self.box)
            if widget is not self.box:  # so that typing goes on after a click
                widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def refresh(self) -> None:
        """Offer what can be done at the cursor."""
        session, draft, board = self._session, self._session.draft, self._session.board
        is_unreadable = MOVE in draft.unreadable()
        self.box.refresh(is_unreadable)
        name = draft.names[board.turn] if board and session.can_move else ""
        self.box.setPlaceholderText(name and tr("Pick or type a move ({name})").format(name=name))
        self.back.setEnabled(board is not None and draft.cursor > 0)
        self.forward.setEnabled(board is not None and draft.cursor < len(draft.position.turns))
        self.pass_button.setEnabled(bool(session.can_move and board and board.to_beat))
        self.play.setEnabled(session.can_move and bool(draft.move) and not is_unreadable)

    def _step(self, sign: str, name: str, key: str, turns: int) -> QPushButton:
        step = button(sign, lambda: self._session.go_to(self._session.draft.cursor + turns))
        QShortcut(QKeySequence(key), self).activated.connect(step.click)
        step.setAccessibleName(name)
        step.setToolTip(
            f"{name} ({QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)})"
        )
        return step
