"""The box in which a hand is typed or pasted."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

from pokerdesk.cards import Card, show
from pokerdesk.models.hands.desk import Place
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.text import tr
from pokerdesk.ui.theme import set_role

_Key = QKeySequence.StandardKey


class CardEntry(QLineEdit):
    """Shows the cards of `place` as text. Enter, a paste or leaving the box sets them from it.

    Invalid text stays in the box to be corrected, and the cards do not change.
    """

    entered = Signal()
    """Enter was pressed, and the text was accepted."""

    def __init__(self, session: HandsSession, place: Place) -> None:
        super().__init__()
        self._session = session
        self._place = place
        self._shown: tuple[Card, ...] = ()
        self.setPlaceholderText(tr("Type or paste cards"))
        self.setToolTip(tr("For example Qh 10d, AsKd or queen of hearts; then press Enter"))
        self.textEdited.connect(self._clear_error)
        session.changed.connect(self._sync)
        self._sync()

    def event(self, event: QEvent) -> bool:
        """Leave Undo, Redo and Copy to the tab while there is no typing for them to act on."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            history = event.matches(_Key.Undo) or event.matches(_Key.Redo)
            if history and not (self.isUndoAvailable() or self.isRedoAvailable()):
                return False
            if event.matches(_Key.Copy) and not self.hasSelectedText():
                return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Commit the text on Enter or a paste, and discard it on Escape."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if self._commit():
                self.entered.emit()
        elif event.key() == Qt.Key.Key_Escape:
            self._show_cards()
            self._commit()
        else:
            super().keyPressEvent(event)
            if event.matches(_Key.Paste):
                self._commit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Make this place the one to fill, when its box is clicked."""
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason and not self.isModified():
            self._session.activate(self._place)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """Commit what was typed, unless only a menu or another window has the focus for now."""
        super().focusOutEvent(event)
        away = (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)
        if self.isModified() and self.isVisible() and event.reason() not in away:
            self._commit()

    def _commit(self) -> bool:
        if self._session.write(self._place, self.text()):
            self._show_cards()
            return True
        set_role(self, "invalid")
        return False

    def _sync(self) -> None:
        if self._shown != self._session.desk.pile(self._place):
            self._show_cards()

    def _show_cards(self) -> None:
        self._shown = self._session.desk.pile(self._place)
        self.setText(show(self._shown))
        self._clear_error()

    def _clear_error(self) -> None:
        set_role(self, "")
