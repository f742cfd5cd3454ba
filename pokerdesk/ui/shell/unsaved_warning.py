"""Asks before the window closes on anything that the disk has refused."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from pokerdesk.text import tr
from pokerdesk.ui.widgets.sheet import Sheet, text
from pokerdesk.ui.widgets.theme import set_role

_Role = QDialogButtonBox.ButtonRole


class UnsavedWarning(Sheet):
    """Lists `problems` over `parent`, and is accepted if the player quits all the same.

    Given `show_matches`, it offers that as the way to keep a match somewhere else.
    """

    def __init__(
        self, problems: Sequence[str], show_matches: Callable[[], object] | None, parent: QWidget
    ) -> None:
        super().__init__(tr("Not Saved"), 36, parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.body.addWidget(text(tr("Your latest changes are not saved"), "heading"))
        for problem in problems:
            self.body.addWidget(text(problem, "muted"))
        advice = tr(
            "They are lost if you quit now. Make room on the disk, or close any program that has "
            "the file open, and then quit again."
        )
        self.body.addWidget(text(advice))
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel)
        self.quit = self.buttons.addButton(tr("Quit Anyway"), _Role.DestructiveRole)
        self.quit.clicked.connect(self.accept)
        safest = self.buttons.button(QDialogButtonBox.StandardButton.Cancel)
        if show_matches:
            safest = self.matches = self.buttons.addButton(tr("Show My Matches"), _Role.RejectRole)
            self.matches.clicked.connect(show_matches)
        set_role(safest, "primary").setDefault(True)
        safest.setFocus()
