"""What a section of the Progress page shows while it has nothing to list."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from pokerdesk.bots.characters import CHARACTERS
from pokerdesk.text import tr
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.widgets.builders import as_large_button, button, label
from pokerdesk.ui.widgets.portraits import portrait
from pokerdesk.ui.widgets.theme import em


class Placeholder(QWidget):
    """A character, a line of `words`, and a button to `play`."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self.words = label("", "heading")
        self.play = button(tr("Play a match"), partial(navigator.open, "new"), "primary")
        picture, host = label(), CHARACTERS["pip"].player
        picture.setPixmap(portrait(host, em(12), self.devicePixelRatioF(), "happy"))
        column = QVBoxLayout(self)
        column.setSpacing(em(1.2))
        column.addStretch(2)
        for part in (picture, self.words, as_large_button(self.play)):
            column.addWidget(part, 0, Qt.AlignmentFlag.AlignHCenter)
        column.addStretch(3)

    def say(self, words: str, offer_play: bool = False) -> None:
        """Show `words`, and the button if `offer_play`."""
        self.words.setText(words)
        self.play.setVisible(offer_play)
