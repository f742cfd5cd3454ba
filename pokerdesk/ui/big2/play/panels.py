"""The panels that stand in for a hand: the curtain, and the one for a person who is out."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QVBoxLayout, QWidget

from pokerdesk.big2.match import Match, Player
from pokerdesk.models.big2.play.commentary import went_out
from pokerdesk.text import tr
from pokerdesk.ui.widgets.builders import as_large_button, button, escape_ampersands
from pokerdesk.ui.widgets.portraits import portrait
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em, set_role

_CENTRE = Qt.AlignmentFlag.AlignCenter


class MessagePanel(QFrame):
    """A portrait, a title and a `note` over one button, which calls `act`."""

    def __init__(self, note: str, act: Callable[[], None], parent: QWidget) -> None:
        super().__init__(parent)
        set_role(self, "panel")
        self.title, self.button = text("", "title"), as_large_button(button("", act, "primary"))
        column = QVBoxLayout(self)
        self._face = QLabel()
        column.addStretch()
        column.addWidget(self._face, 0, _CENTRE)
        for words in (self.title, text(note, "muted")):
            words.setAlignment(_CENTRE)
            column.addWidget(words)
        column.addSpacing(em(1))
        column.addWidget(self.button, 0, _CENTRE)
        column.addStretch()

    def say(self, title: str, action: str, player: Player, mood: str = "calm") -> None:
        """Show `title` under the portrait of `player` in `mood`, and `action` on the button."""
        size = 5 * self.fontMetrics().height()
        self._face.setPixmap(portrait(player, size, self.devicePixelRatioF(), mood))
        self.title.setText(title)
        self.button.setText(escape_ampersands(action))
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
        player = match.setup.players[match.deal.board.turn]
        self.say(
            tr("Pass the screen to {name}").format(name=player.name),
            tr("I am {name}: show my cards").format(name=player.name),
            player,
        )


class OutPanel(MessagePanel):
    """Shown while only bots are still in; its button calls `skip`."""

    def __init__(self, skip: Callable[[], None], parent: QWidget) -> None:
        super().__init__(tr("The bots play on for the other places."), skip, parent)

    def refresh(self, match: Match) -> None:
        """Name the place of the last person to go out in `match`."""
        places = enumerate(match.deal.board.out, 1)
        place, seat = max(each for each in places if each[1] in match.setup.people)
        player = match.setup.players[seat]
        self.say(went_out(player.name, place), tr("Skip to the end"), player, "happy")
