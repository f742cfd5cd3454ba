"""A dialog on the felt, and the plate on which it shows someone's score."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialogButtonBox, QFrame, QGridLayout, QLabel, QPushButton, QWidget

from pokerdesk.big2.match import Player
from pokerdesk.big2.reckoning import signed
from pokerdesk.text import tr
from pokerdesk.ui.widgets.builders import label
from pokerdesk.ui.widgets.felt.cloth import Cloth
from pokerdesk.ui.widgets.portraits import portrait
from pokerdesk.ui.widgets.screen_reader import announce
from pokerdesk.ui.widgets.sheet import Sheet, text
from pokerdesk.ui.widgets.theme import em, set_role


class FeltSheet(Sheet):
    """A `Sheet` in the felt's look."""

    def __init__(self, title: str, parent: QWidget) -> None:
        super().__init__(title, 46, parent, role="felt")
        self._cloth = Cloth(self)
        self.body.setContentsMargins(em(2), em(1.8), em(2), 0)
        self.buttons.setContentsMargins(em(2), em(1), em(2), em(1.8))
        for backing in (self._content, self.scroller.viewport()):
            backing.setAutoFillBackground(False)

    def add_default(self, made: QPushButton) -> QPushButton:
        """Put `made` beside Close as the button that Enter presses, and return it."""
        self.buttons.addButton(made, QDialogButtonBox.ButtonRole.ActionRole)
        made.setDefault(True)
        return made

    def copy_with(self, pressed: QPushButton, words: str) -> None:
        """Put `words` on the clipboard, and have the button that was `pressed` say so."""
        QGuiApplication.clipboard().setText(words)
        pressed.setText(tr("Copied"))
        announce(self, pressed.text())

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the felt."""
        with QPainter(self) as painter:
            self._cloth.paint(painter)


class ScorePlate(QFrame):
    """The portrait of `player`, beside a score under its `heading`."""

    def __init__(self, player: Player, heading: str) -> None:
        super().__init__()
        set_role(self, "panel")
        self._face, self.heading = QLabel(), label("", "heading")
        self.points, self.note = label("", "title"), text("", "caption")
        grid = QGridLayout(self)
        grid.setContentsMargins(em(1), em(0.8), em(0.8), em(0.8))
        grid.setHorizontalSpacing(em(1))
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(2, 1)
        self.note.setAlignment(Qt.AlignmentFlag.AlignTop)
        grid.addWidget(self._face, 0, 0, 3, 1)
        for row, words in enumerate((self.heading, self.points, self.note)):
            grid.addWidget(words, row, 1)
        self.show_player(player, heading)

    def show_player(self, player: Player, heading: str) -> None:
        """Be for `player` from the next `show_score`, under `heading`."""
        self._player = player
        self.heading.ensurePolished()
        elide = self.heading.fontMetrics().elidedText
        self.heading.setText(elide(heading, Qt.TextElideMode.ElideRight, em(12.5)))

    def show_score(self, points: int | None, note: str, mood: str = "calm") -> None:
        """Show `points`, or that they are not known yet, over `note`."""
        self.points.setText("…" if points is None else signed(points))
        self.note.setText(note)
        self._face.setPixmap(portrait(self._player, em(5), self.devicePixelRatioF(), mood))
