"""One match of the list, as a card with its standing and its buttons."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QPushButton, QSizePolicy, QWidget

from pokerdesk.models.big2.matches.match_list import ListedMatch, when
from pokerdesk.text import pgettext, tr
from pokerdesk.ui.big2.felt_page import row_of
from pokerdesk.ui.big2.matches.standing_strip import StandingStrip
from pokerdesk.ui.widgets.builders import button, label
from pokerdesk.ui.widgets.theme import em, set_role


class MatchCard(QFrame):
    """One `row`, with a button for each of `actions`, which have the keys of `buttons`.

    Every card is equally high. A deleted match has Restore away from Delete, so a double-click does
    one thing.
    """

    def __init__(
        self, row: ListedMatch, actions: Mapping[str, Callable[[], None]], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.row, self._description = row, row.description
        set_role(self, "panel").setAccessibleName(self._description)
        onward = pgettext("a match", "View") if row.summary.over else tr("Continue")
        self.buttons: dict[str, QPushButton] = {
            "challenge": button(tr("Challenge…"), actions["challenge"], "quiet"),
            "save": button(tr("Save As…"), actions["save"], "quiet"),
            "delete": button(tr("Delete"), actions["delete"], "quiet"),
            "continue": button(onward, actions["continue"], "" if row.summary.over else "primary"),
            "restore": button(tr("Restore"), actions["restore"]),
        }
        self._lay_out()
        self.buttons["challenge"].setVisible(row.summary.over)
        self.buttons["continue" if row.deleted else "restore"].hide()
        self.buttons["continue"].setEnabled(not row.open_elsewhere)
        self.buttons["delete"].setEnabled(not row.deleted and not row.open_elsewhere)
        for each in self.buttons.values():
            each.setAccessibleDescription(self._description)

    def shows(self, row: ListedMatch) -> bool:
        """Return whether this card is right for `row`. "Today" goes out of date by itself."""
        return row == self.row and row.description == self._description

    def take_focus(self) -> None:
        """Give the keyboard to the last button that can be used."""
        usable = [each for each in self.buttons.values() if each.isEnabled() and each.isVisible()]
        usable[-1].setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Shorten a name of rules that is too long for its line."""
        elide, row = self._title.fontMetrics().elidedText, self.row
        name = f"{row.progress} · {row.kind}"
        self._title.setText(elide(name, Qt.TextElideMode.ElideRight, self._title.width()))

    def _state(self) -> QLabel:
        row = self.row
        if row.deleted or row.unsaved:
            return label(tr("In the bin") if row.deleted else tr("Not saved"), "error")
        if row.open_here:
            return label(tr("On the table"))
        return label(tr("In another window") if row.open_elsewhere else "", "muted")

    def _lay_out(self) -> None:
        row, grid, strip = self.row, QGridLayout(self), StandingStrip()
        self._title, dated = label("", "heading"), label(when(row.summary.updated), "muted")
        self._title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        dated.setToolTip(row.dates)
        strip.summary = row.summary
        strip.setAccessibleName(self._description)
        grid.setContentsMargins(em(1.2), em(0.5), em(1.2), em(0.8))
        grid.setHorizontalSpacing(em(0.4))
        grid.setVerticalSpacing(em(0.3))
        grid.setColumnStretch(0, 1)
        grid.addWidget(self._title, 0, 0)
        grid.addLayout(row_of(None, self._state(), dated), 0, 1, 1, 4)
        grid.addWidget(strip, 1, 0)
        for column, each in zip((1, 2, 3, 4, 4), self.buttons.values(), strict=True):
            grid.addWidget(each, 1, column)
        keeps_room = self.buttons["challenge"].sizePolicy()  # so that the seats line up
        keeps_room.setRetainSizeWhenHidden(True)
        self.buttons["challenge"].setSizePolicy(keeps_room)
        grid.setColumnMinimumWidth(4, em(11))
