"""One match of the list, as a card with its standing and its buttons."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from pokerdesk.big2.reckoning import signed
from pokerdesk.bots.levels import level_name
from pokerdesk.models.big2.matches.match_list import ListedMatch, when
from pokerdesk.text import pgettext, tr
from pokerdesk.ui.widgets.builders import button, label
from pokerdesk.ui.widgets.portraits import portrait
from pokerdesk.ui.widgets.theme import colours, em, font, set_role

_Align = Qt.AlignmentFlag


class StandingStrip(QLabel):
    """The portraits, names and totals of `row` on a patch of felt, with the leaders in gold."""

    def __init__(self, row: ListedMatch) -> None:
        super().__init__()
        self._summary = row.summary
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        """Return room for four seats."""
        return QSize(em(36), em(5.6))

    def minimumSizeHint(self) -> QSize:
        """Return the same."""
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint a plate for each seat."""
        look, totals, gap = colours(), self._summary.totals, em(0.4)
        width = (self.width() - gap) // len(totals)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.75)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(look.felt)
            painter.drawRoundedRect(self.rect(), 9, 9)
            for seat, player in enumerate(self._summary.setup.players):
                leads = min(totals) < totals[seat] == max(totals)
                plate = self.rect().adjusted(gap + seat * width, gap, 0, -gap)
                plate.setWidth(width - gap)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(look.gold if leads else look.felt_edge)
                painter.drawRoundedRect(plate, 6, 6)
                size = min(plate.height() - 2 * gap, plate.width() // 3)
                mood = "happy" if leads else "calm"
                picture = portrait(player, size, self.devicePixelRatioF(), mood)
                painter.drawPixmap(plate.left() + gap, plate.center().y() - size // 2, picture)
                area = plate.adjusted(size + 2 * gap, gap // 2, -gap // 2, -gap // 2)
                kind = level_name(player.level) if player.level else tr("Person")
                for words, face, align, ink in (
                    (player.name, font(1, bold=True), _Align.AlignTop, look.felt_text),
                    (signed(totals[seat]), font(1.4, True), _Align.AlignVCenter, look.felt_text),
                    (kind, font(0.85), _Align.AlignBottom, look.felt_muted),
                ):
                    painter.setFont(face)
                    painter.setPen(look.on_gold if leads else ink)
                    fitted = painter.fontMetrics().elidedText(
                        words, Qt.TextElideMode.ElideRight, area.width()
                    )
                    painter.drawText(area, align, fitted)


class MatchCard(QFrame):
    """One `row`, with a button for each of `actions`: "continue", "save", "delete", "restore".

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
            "continue": button(onward, actions["continue"], "" if row.summary.over else "primary"),
            "restore": button(tr("Restore"), actions["restore"]),
            "save": button(tr("Save As…"), actions["save"], "flat"),
            "delete": button(tr("Delete"), actions["delete"], "flat"),
        }
        self._lay_out()
        self.buttons["continue" if row.deleted else "restore"].hide()
        self.buttons["continue"].setAutoDefault(True)
        self.buttons["continue"].setEnabled(not row.open_elsewhere)
        self.buttons["delete"].setEnabled(not row.deleted and not row.open_elsewhere)
        for each in self.buttons.values():
            each.setAccessibleDescription(self._description)

    def shows(self, row: ListedMatch) -> bool:
        """Return whether this card is right for `row`. "Today" goes out of date by itself."""
        return row == self.row and row.description == self._description

    def take_focus(self) -> None:
        """Give the keyboard to the first button that can be used."""
        usable = (
            each for each in self.buttons.values() if each.isEnabled() and not each.isHidden()
        )
        next(usable).setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Shorten a name of rules that is too long for its line."""
        elide, name = self._title.fontMetrics().elidedText, self.row.summary.setup.rules_name
        self._title.setText(elide(name, Qt.TextElideMode.ElideRight, self._title.width()))

    def _state(self) -> QLabel:
        row = self.row
        if row.deleted or row.unsaved:
            return label(tr("In the bin") if row.deleted else tr("Not saved"), "error")
        if row.open_here:
            return label(tr("On the table"), "badge")
        return label(tr("In another window") if row.open_elsewhere else "", "muted")

    def _lay_out(self) -> None:
        row, heading, grid = self.row, QHBoxLayout(), QGridLayout(self)
        title = self._title = label(row.summary.setup.rules_name, "heading")
        title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        title.setMinimumWidth(em(8))
        progress = tr("{progress} · {date}").format(
            progress=row.progress, date=when(row.summary.updated)
        )
        heading.addWidget(title, 1)
        heading.addWidget(dated := label(progress, "muted"))
        dated.setToolTip(row.dates)
        strip = StandingStrip(row)
        strip.setAccessibleName(self._description)
        if row.deleted:
            strip.setEnabled(False)
        grid.setContentsMargins(em(0.9), em(0.7), em(0.9), em(0.9))
        grid.setHorizontalSpacing(em(0.5))
        grid.setColumnStretch(0, 1)
        grid.setRowMinimumHeight(0, em(1.7))
        grid.setColumnMinimumWidth(1, em(0.3))
        grid.addLayout(heading, 0, 0)
        grid.addWidget(self._state(), 0, 2, 1, 2, _Align.AlignCenter)
        grid.addWidget(strip, 1, 0, 2, 1)
        for name in ("continue", "restore"):
            grid.addWidget(self.buttons[name], 1, 2, 1, 2)
        for column, name in enumerate(("save", "delete"), 2):
            self.buttons[name].setMinimumWidth(max(em(7), self.buttons[name].sizeHint().width()))
            grid.addWidget(self.buttons[name], 2, column)
