"""Asks before the window closes on play that the disk has refused."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from pokerdesk.text import tr
from pokerdesk.ui.dialogs.sheet import Sheet, text
from pokerdesk.ui.table.widgets import button

_Role = QDialogButtonBox.ButtonRole


class UnsavedWarning(Sheet):
    """A dialog over `parent`, which is accepted if the player quits all the same."""

    matches_wanted = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(tr("Not Saved"), 36, parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.body.addWidget(text(tr("Your latest play is not saved"), "heading"))
        advice = tr(
            "The disk has refused it, so it is lost if you quit now. Make room on the disk, or use "
            "Save As in your list of matches to keep a match somewhere else."
        )
        self.body.addWidget(text(advice))
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel)
        self.quit = button(tr("Quit Anyway"), self.accept)
        self.matches = button(tr("Show My Matches"), self._show_matches, "primary")
        self.buttons.addButton(self.quit, _Role.DestructiveRole)
        self.buttons.addButton(self.matches, _Role.ActionRole)
        self.matches.setDefault(True)
        self.matches.setFocus()

    def _show_matches(self) -> None:
        self.reject()
        self.matches_wanted.emit()
