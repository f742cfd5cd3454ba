"""What stands in for the table while a match is slow to be read."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from pokerdesk.text import tr
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.widgets.builders import label


def open_page(navigator: Navigator) -> QLabel:
    """Return the page, which only says what is happening."""
    page = label(tr("Opening the match…"), "heading")
    page.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return page
