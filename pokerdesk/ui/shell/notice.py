"""A bar that tells the user something without stopping them."""

from collections import deque

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton, QSizePolicy, QWidget

from pokerdesk.text import ngettext, tr
from pokerdesk.ui.widgets.screen_reader import announce
from pokerdesk.ui.widgets.theme import set_role

_KEPT = 10
_LONGEST = 500


class NoticeBar(QFrame):
    """Shows the latest notice as plain text until it is dismissed, then any earlier ones."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        set_role(self, "notice")
        self.setAccessibleName(tr("Notice"))
        self._notices: deque[str] = deque(maxlen=_KEPT)
        self.label = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.button = set_role(QPushButton(), "link")
        self.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys to the game
        self.button.clicked.connect(self._dismiss)
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 0, 4, 3)
        row.addWidget(self.label, 1)
        row.addWidget(self.button)
        self.hide()

    def notify(self, text: str) -> None:
        """Show `text`, and announce it to screen readers. A repeat is not shown twice."""
        if len(text) > _LONGEST:
            text = text[:_LONGEST] + "…"
        if text in self._notices:
            self._notices.remove(text)
        self._notices.append(text)
        self._show()

    def withdraw(self, text: str) -> None:
        """Take back the notice `text`, which is no longer true."""
        if text in self._notices:
            self._notices.remove(text)
            self._show()

    def _dismiss(self) -> None:
        self._notices.pop()
        self._show()

    def _show(self) -> None:
        text = self._notices[-1] if self._notices else ""
        more = len(self._notices) - 1
        onward = ngettext("Next ({count} more)", "Next ({count} more)", more).format(count=more)
        self.button.setText(onward if more > 0 else tr("Dismiss"))
        self.setVisible(bool(self._notices))
        if text != self.label.text():
            self.label.setText(text)
            if text:
                announce(self, text)
