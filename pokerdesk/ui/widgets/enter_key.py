"""The Enter key, which a keyboard has twice."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton


def is_enter(event: QKeyEvent) -> bool:
    """Return whether `event` is of the main Enter key or the keypad's."""
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class EnterButton(QAbstractButton):
    """A button that Enter clicks, as Space does."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Click once for Enter, however long it is held."""
        if not is_enter(event):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()
