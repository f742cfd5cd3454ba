"""The panels that cover the foot of the table: a deal's result, and the curtain."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from pokerdesk.big2.match import Match
from pokerdesk.big2.rules import MAX_SEATS as SEATS
from pokerdesk.models.table.commentary import outcome, progress, signed
from pokerdesk.text import tr
from pokerdesk.ui.cards import CardStrip
from pokerdesk.ui.dialogs.sheet import text
from pokerdesk.ui.table.widgets import button, label, literal
from pokerdesk.ui.theme import em, set_role

_CENTRE = Qt.AlignmentFlag.AlignCenter


class ResultPanel(QFrame):
    """Who won, the hands left and the points, over buttons that call `acts` by name."""

    def __init__(self, acts: Mapping[str, Callable[[], None]], parent: QWidget) -> None:
        super().__init__(parent)
        set_role(self, "panel")
        self.title, self._stage = label(role="title"), label(role="muted")
        labels = {
            "replay": tr("Replay deal"),
            "review": tr("Review"),
            "pause": tr("Pause"),
            "next": tr("Next deal"),
            "new": tr("New match"),
            "leave": tr("Back to review"),
        }
        self.buttons = {
            name: button(words, acts[name]) for name, words in labels.items() if name in acts
        }
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        heading, grid, row = QHBoxLayout(), QGridLayout(), QHBoxLayout()
        heading.addWidget(self.title, 1)
        heading.addWidget(self._stage)
        self._names = [label(role="heading") for _ in range(SEATS)]
        self._strips = [CardStrip(size=3.8) for _ in range(SEATS)]
        self._out = [label(tr("Went out"), "badge") for _ in range(SEATS)]
        self._notes = [label(role="muted") for _ in range(SEATS)]
        self.points = [label(role="title") for _ in range(SEATS)]
        for seat in range(SEATS):
            grid.setColumnStretch(seat, 1)
            grid.addWidget(self._strips[seat], 1, seat, _CENTRE)
            grid.addWidget(self._out[seat], 1, seat, _CENTRE)
            self._strips[seat].setMinimumWidth(1)
            for line, words in ((0, self._names), (2, self.points), (3, self._notes)):
                words[seat].setAlignment(_CENTRE)
                words[seat].setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                grid.addWidget(words[seat], line, seat)
        grid.setVerticalSpacing(em(0.4))
        grid.setHorizontalSpacing(em(1.2))
        row.addStretch()
        for name, widget in self.buttons.items():
            row.addWidget(set_role(widget, "primary" if name in ("next", "new", "leave") else ""))
        column = QVBoxLayout(self)
        column.setContentsMargins(em(1.2), em(0.8), em(1.2), em(0.8))
        column.addLayout(heading)
        column.addStretch()
        column.addLayout(grid)
        column.addStretch()
        column.addLayout(row)

    def refresh(self, match: Match, paused: bool, four_colour: bool) -> None:
        """Show the finished deal of `match`; a match that is over is ranked by its totals."""
        practice, scores = "leave" in self.buttons, match.record.scores
        ranked = match.over and not practice
        self.title.setText(outcome(match, whole=ranked))
        self._stage.setText(tr("Practice") if practice else progress(match))
        order = sorted(range(SEATS), key=lambda seat: -(match.totals if ranked else scores)[seat])
        lines = []
        for column, seat in enumerate(order):
            hand, name = match.deal.hand(seat), match.setup.names[seat]
            main, other = signed(scores[seat]), signed(match.totals[seat])
            note = tr("total {points}").format(points=other)
            if ranked:
                main, note = other, tr("last deal {points}").format(points=main)
            if (factor := -scores[seat] // max(len(hand), 1)) > 1 and not ranked:
                note = f"{len(hand)} × {factor} · {note}"
            winner = seat in match.leaders if ranked else not hand
            self._names[column].setText(f"★ {name}" if winner else name)
            self._strips[column].set_cards(hand)
            self._out[column].setVisible(not hand)
            self._strips[column].set_four_colour(four_colour)
            self.points[column].setText(main)
            self._notes[column].setText("" if practice else note)
            lines.append(f"{name} {main}")
        self.setAccessibleName(". ".join([self.title.text(), *lines]))
        watching = not match.setup.people and not match.over
        shown = {"next": not match.over, "new": match.over, "pause": watching}
        for name, widget in self.buttons.items():
            widget.setVisible(shown.get(name, True))
        if "pause" in self.buttons:
            self.buttons["pause"].setText(tr("Resume") if paused else tr("Pause"))

    def fit(self, room: QRect, scale: float) -> None:
        """Fill `room`, growing upwards if need be, with cards `scale` times the usual size."""
        for strip in self._strips:  # thirteen cards must show their indices in a column
            strip.set_size(min(3.8 * scale, room.width() / em(SEATS * 4.6)))
        self.setGeometry(room.adjusted(0, min(room.height() - self.sizeHint().height(), 0), 0, 0))

    def take_focus(self) -> None:
        """Give the keyboard to the button that goes on."""
        [widget for widget in self.buttons.values() if not widget.isHidden()][-1].setFocus()


class Curtain(QFrame):
    """Asks for the next person, and calls `reveal` when they say that they are there."""

    def __init__(self, reveal: Callable[[], None], parent: QWidget) -> None:
        super().__init__(parent)
        set_role(self, "panel")
        self.title = text("", "title")
        self.button = button("", reveal, "primary")
        note = text(tr("When the others have looked away, click below or press Space."), "muted")
        column = QVBoxLayout(self)
        column.addStretch()
        for words in (self.title, note):
            words.setAlignment(_CENTRE)
            column.addWidget(words)
        column.addSpacing(em(1))
        column.addWidget(self.button, 0, _CENTRE)
        column.addStretch()

    def refresh(self, name: str) -> None:
        """Ask for the person `name`."""
        self.title.setText(tr("Pass the screen to {name}").format(name=name))
        self.button.setText(tr("I am {name}: show my cards").format(name=literal(name)))
        self.setAccessibleName(self.title.text())

    def take_focus(self) -> None:
        """Give the keyboard to the button."""
        self.button.setFocus()
