"""The player's matches as cards, and the dialog that shows them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from pokerdesk.big2.reckoning import signed
from pokerdesk.bots.levels import level_name
from pokerdesk.models.table.match_list import ListedMatch, MatchList, when
from pokerdesk.storage.match_folder import KEPT_DAYS, MatchFile
from pokerdesk.text import ngettext, pgettext, tr
from pokerdesk.ui.dialogs.sheet import Sheet, text
from pokerdesk.ui.portraits import portrait
from pokerdesk.ui.table.match_files import MatchFiles
from pokerdesk.ui.table.widgets import button, label
from pokerdesk.ui.theme import colours, em, font, set_role

_Align = Qt.AlignmentFlag


class StandingStrip(QLabel):
    """The portraits, names and totals of `row` on a patch of felt, with the leaders in gold."""

    def __init__(self, row: ListedMatch) -> None:
        super().__init__()
        self._summary = row.summary
        self.setAccessibleName(row.description)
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
            painter.setOpacity(1 if self.isEnabled() else 0.3)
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
    """One `row`, with a button for each of `actions`: "continue", "save", "delete" and "undo".

    A deleted match keeps its size and has Undo well away from Delete, so a double-click does one
    thing.
    """

    def __init__(self, row: ListedMatch, actions: dict[str, Callable[[], None]]) -> None:
        super().__init__()
        self.row = row
        set_role(self, "panel").setAccessibleName(row.description)
        onward = pgettext("a match", "View") if row.summary.over else tr("Continue")
        self.buttons: dict[str, QPushButton] = {
            "continue": button(onward, actions["continue"], "" if row.summary.over else "primary"),
            "undo": button(tr("Undo Delete"), actions["undo"]),
            "save": button(tr("Save As…"), actions["save"], "flat"),
            "delete": button(tr("Delete"), actions["delete"], "flat"),
        }
        self._lay_out()
        self.buttons["continue" if row.deleted else "undo"].hide()
        self.buttons["continue"].setAutoDefault(True)
        self.buttons["continue"].setEnabled(not row.open_elsewhere)
        self.buttons["save"].setEnabled(not row.deleted)
        self.buttons["delete"].setEnabled(not row.deleted and not row.open_elsewhere)
        for each in self.buttons.values():
            each.setAccessibleDescription(row.description)

    def take_focus(self) -> None:
        """Give the keyboard to the first button that can be used."""
        usable = (
            each for each in self.buttons.values() if each.isEnabled() and not each.isHidden()
        )
        next(usable).setFocus()

    def _state(self) -> QLabel:
        row = self.row
        if row.deleted or row.unsaved:
            return label(tr("Deleted") if row.deleted else tr("Not saved"), "error")
        if row.open_here:
            return label(tr("On the table"), "badge")
        return label(tr("In another window") if row.open_elsewhere else "", "muted")

    def _lay_out(self) -> None:
        row, heading, grid = self.row, QHBoxLayout(), QGridLayout(self)
        title = text(row.summary.setup.rules_name, "heading")
        title.setMinimumWidth(em(8))
        progress = tr("{progress} · {date}").format(
            progress=row.progress, date=when(row.summary.updated)
        )
        heading.addWidget(title, 1)
        heading.addWidget(dated := label(progress, "muted"))
        dated.setToolTip(row.dates)
        strip = StandingStrip(row)
        if row.deleted:
            title.setEnabled(False)
            strip.setEnabled(False)
        grid.setContentsMargins(em(0.9), em(0.7), em(0.9), em(0.9))
        grid.setHorizontalSpacing(em(0.5))
        grid.setColumnStretch(0, 1)
        grid.setRowMinimumHeight(0, em(1.7))
        grid.setColumnMinimumWidth(1, em(0.3))
        grid.addLayout(heading, 0, 0)
        grid.addWidget(self._state(), 0, 2, 1, 2, _Align.AlignCenter)
        grid.addWidget(strip, 1, 0, 2, 1)
        for name in ("continue", "undo"):
            grid.addWidget(self.buttons[name], 1, 2, 1, 2)
        for column, name in enumerate(("save", "delete"), 2):
            self.buttons[name].setMinimumWidth(max(em(7), self.buttons[name].sizeHint().width()))
            grid.addWidget(self.buttons[name], 2, column)


class MatchListView(QWidget):
    """A card for each match of `model`, read afresh whenever it is shown. Put it in a scroll area.

    `files` asks where to save a copy.
    """

    chosen = Signal(object)
    """Carries the `MatchFile` that the player wants to continue."""

    def __init__(self, model: MatchList, files: MatchFiles) -> None:
        super().__init__()
        self._model, self._files = model, files
        self.cards: list[MatchCard] = []
        self.empty = text(tr("Reading your matches…"), "muted")
        self.empty.setAlignment(_Align.AlignCenter)
        self.empty.setMinimumHeight(em(8))
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(em(0.7))
        self._column.addWidget(self.empty)
        self._column.addStretch()
        model.modelReset.connect(self._fill)

    def showEvent(self, event: QShowEvent) -> None:
        """Read the matches."""
        self._model.refresh()

    def _fill(self) -> None:
        focus, first_time = QApplication.focusWidget(), not self.cards
        focused = next((c.row.file for c in self.cards if focus and c.isAncestorOf(focus)), None)
        if focused:
            self.setFocus()  # or else it passes from card to card as they go, scrolling the list
        for card in self.cards:
            card.hide()
            card.deleteLater()
        self.cards = [MatchCard(row, self._actions(row.file)) for row in self._model.rows]
        self.empty.setText(tr("No matches yet. Each one that you play is kept here."))
        self.empty.setVisible(not self.cards)
        for place, card in enumerate(self.cards):
            self._column.insertWidget(place, card)
            card.show()
            if card.row.file is focused or (first_time and not place):
                card.take_focus()

    def _actions(self, file: MatchFile) -> dict[str, Callable[[], None]]:
        model = self._model
        return {
            "continue": partial(self.chosen.emit, file),
            "save": partial(self._files.ask_to_save, partial(model.store.save_as, file=file)),
            "delete": partial(model.delete, file),
            "undo": partial(model.restore, file),
        }


class MatchesDialog(Sheet):
    """Shows the matches of `model` over `parent`, and closes when one is continued."""

    def __init__(self, model: MatchList, parent: QWidget) -> None:
        super().__init__(tr("Your Matches"), 72, parent)
        self.list = MatchListView(model, MatchFiles(self))
        self.list.chosen.connect(self.accept)
        QShortcut(QKeySequence.StandardKey.Undo, self, model.restore_latest)
        kept = ngettext(
            "An unfinished match stays until you delete it, and a finished one for {days} day.",
            "An unfinished match stays until you delete it, and a finished one for {days} days.",
            KEPT_DAYS,
        )
        self.message = text(kept.format(days=KEPT_DAYS), "muted")
        self.body.addWidget(label(tr("Your Matches"), "title"))
        self.body.addWidget(self.list, 1)
        foot = QHBoxLayout()
        foot.setContentsMargins(em(1.4), 0, 0, 0)
        foot.addWidget(self.message, 1)
        self.put_beside_buttons(foot)
        model.store.notice.connect(self.message.setText)
        model.store.saved_as.connect(self._say_saved)

    def sizeHint(self) -> QSize:
        """Return a size that shows about four matches."""
        wanted = QSize(super().sizeHint().width(), em(46))
        return wanted.boundedTo(self.screen().availableSize() * 0.88)

    def _say_saved(self, path: Path) -> None:
        self.message.setText(tr("Saved as {file}.").format(file=path.name))
