"""The panels that stand in for a hand: the curtain, and the one for a person who is out."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from pokerdesk.big2.match import Match
from pokerdesk.models.table.commentary import went_out
from pokerdesk.text import tr
from pokerdesk.ui.dialogs.sheet import text
from pokerdesk.ui.table.widgets import button, literal
from pokerdesk.ui.theme import em, set_role

_CENTRE = Qt.AlignmentFlag.AlignCenter


class MessagePanel(QFrame):
    """A title and a `note` over one button, which calls `act`."""

    def __init__(self, note: str, act: Callable[[], None], parent: QWidget) -> None:
        super().__init__(parent)
        set_role(self, "panel")
        self.title, self.button = text("", "title"), button("", act, "primary")
        column = QVBoxLayout(self)
        column.addStretch()
        for words in (self.title, text(note, "muted")):
            words.setAlignment(_CENTRE)
            column.addWidget(words)
        column.addSpacing(em(1))
        column.addWidget(self.button, 0, _CENTRE)
        column.addStretch()

    def say(self, title: str, action: str) -> None:
        """Show `title`, and `action` on the button."""
        self.title.setText(title)
        self.button.setText(literal(action))
        self.setAccessibleName(title)

    def take_focus(self) -> None:
        """Give the keyboard to the button."""
        self.button.setFocus()


class Curtain(MessagePanel):
    """Asks for the next person, and calls `reveal` when they say that they are there."""

    def __init__(self, reveal: Callable[[], None], parent: QWidget) -> None:
        note = tr("When the others have looked away, click below or press Space.")
        super().__init__(note, reveal, parent)

    def refresh(self, match: Match) -> None:
        """Ask for the person whose turn it is in `match`."""
        name = match.setup.names[match.deal.board.turn]
        self.say(
            tr("Pass the screen to {name}").format(name=name),
            tr("I am {name}: show my cards").format(name=name),
        )


class OutPanel(MessagePanel):
    """Shown while only bots are still in; its button calls `skip`."""

    def __init__(self, skip: Callable[[], None], parent: QWidget) -> None:
        super().__init__(tr("The bots play on for the other places."), skip, parent)

    def refresh(self, match: Match) -> None:
        """Name the place of the last person to go out in `match`."""
        places = enumerate(match.deal.board.out, 1)
        place, seat = max(each for each in places if each[1] in match.setup.people)
        self.say(went_out(match.setup.names[seat], place), tr("Skip to the end"))
