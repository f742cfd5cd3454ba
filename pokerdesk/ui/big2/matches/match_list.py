"""The Progress page's section of the player's matches and their bin, as a list of cards."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QVBoxLayout, QWidget

from pokerdesk.models.big2.challenges.challenges import own_seat
from pokerdesk.models.big2.matches.match_list import ListedMatch
from pokerdesk.storage.match_file import MatchFile
from pokerdesk.storage.matches import SavedMatch
from pokerdesk.text import ngettext, tr
from pokerdesk.ui.big2.challenges.result_dialog import ResultDialog
from pokerdesk.ui.big2.felt_page import row_of
from pokerdesk.ui.big2.matches.match_card import MatchCard
from pokerdesk.ui.big2.matches.match_files import ask_to_save_match
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.big2.progress.placeholder import Placeholder
from pokerdesk.ui.widgets.builders import button, confirm, open_dialog
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em

_PITCH = 7.4
"""From the top of one card to the top of the next, in lines of the page's text."""


class MatchListView(QWidget):
    """Cards for some of the matches, inside `scroller`. Only those in or near view are made."""

    def __init__(self, navigator: Navigator, scroller: QScrollArea) -> None:
        super().__init__()
        self._navigator, self._scroller = navigator, scroller
        model = self._model = navigator.services.matches
        self._rows: list[ListedMatch] = []
        self.cards: dict[int, MatchCard] = {}
        """By place in the list."""
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        model.changed.connect(self._place_cards)
        scroller.verticalScrollBar().valueChanged.connect(self._place_cards)
        scroller.verticalScrollBar().rangeChanged.connect(self._place_cards)

    def show_files(self, files: list[MatchFile]) -> None:
        """List the matches in `files`. They keep their places when they are deleted or restored."""
        self._rows = [self._model.rows[file] for file in files]
        self._place_cards()

    def showEvent(self, event: QShowEvent) -> None:
        """Make the first cards."""
        self._place_cards()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Fit the cards to the width."""
        self._place_cards()

    def _place_cards(self) -> None:
        """Make the cards that have come near the view or have changed, and drop the others."""
        if not self.isVisible():
            return
        focus, pitch = QApplication.focusWidget(), round(_PITCH * self.fontInfo().pixelSize())
        self.setMinimumHeight(len(self._rows) * pitch)
        focused = [n for n, card in self.cards.items() if focus and card.isAncestorOf(focus)]
        top = self._scroller.verticalScrollBar().value()
        near = range(top // pitch - 1, (top + self._scroller.height()) // pitch + 2)
        old, self.cards = self.cards, {}
        for place in sorted({*near, *focused}):
            if 0 <= place < len(self._rows):
                row = self._model.rows.get(self._rows[place].file, self._rows[place])
                same = place in old and old[place].shows(row)
                card = self.cards[place] = old.pop(place) if same else self._card(row)
                card.setGeometry(0, place * pitch, self.width(), pitch - em(0.7))
                card.show()
                if place in focused and not same:
                    card.take_focus()
        for place, card in old.items():
            if place in focused and place not in self.cards:
                self.setFocus()  # or else it passes from card to card, scrolling the list
            card.hide()
            card.deleteLater()
        buttons = (each for card in self.cards.values() for each in card.buttons.values())
        for first, second in pairwise((self, *buttons)):
            self.setTabOrder(first, second)

    def _card(self, row: ListedMatch) -> MatchCard:
        model, file = self._model, row.file
        actions = {
            "continue": partial(self._navigator.continue_match, file),
            "challenge": partial(_show_challenge, self._navigator, file),
            "save": partial(
                ask_to_save_match, self.window(), partial(model.store.save_as, file=file)
            ),
            "delete": partial(model.delete, file),
            "restore": partial(model.restore, file),
        }
        return MatchCard(row, actions, self)


class MatchesSection(QWidget):
    """Shows the current profile's matches or, while `bin` is down, the deleted ones."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        model = self._model = navigator.services.matches
        self.scroller = QScrollArea(widgetResizable=True)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list = MatchListView(navigator, self.scroller)
        self.scroller.setWidget(self.list)
        self.placeholder, self.note = Placeholder(navigator), text("", "muted")
        self.empty_bin = button(tr("Empty Bin…"), self._ask_to_empty_bin)
        self.bin = button("", self._turn_page)
        self.bin.setCheckable(True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.placeholder, 1)
        column.addWidget(self.scroller, 1)
        column.addLayout(foot := row_of(self.note, self.empty_bin, self.bin))
        foot.setStretch(0, 1)
        QShortcut(QKeySequence.StandardKey.Undo, self, model.undo_delete)
        model.refreshed.connect(self._fill)
        model.changed.connect(self._count_matches)
        self._fill()
        model.refresh()

    def _turn_page(self) -> None:
        self._fill()
        self.scroller.verticalScrollBar().setValue(0)

    def _fill(self) -> None:
        in_bin = self.bin.isChecked()
        files = self._model.files(in_bin)
        if not self._model.has_been_read:
            self.placeholder.say(tr("Reading your matches…"))
        elif in_bin:
            self.placeholder.say(tr("The bin is empty."))
        else:
            self.placeholder.say(tr("No matches yet. Each one that you play is kept here."), True)
        self.placeholder.setVisible(not files)
        self.list.show_files(files)
        self.scroller.setVisible(bool(files))
        self.empty_bin.setVisible(in_bin)
        self._count_matches()

    def _count_matches(self) -> None:
        deleted = len(self._model.files(deleted=True))
        kept = len(self._model.rows) - deleted
        note = ngettext(
            "{count:,} match, kept until you delete it.",
            "{count:,} matches, each kept until you delete it.",
            kept,
        ) * bool(kept)
        in_bin = tr("Deleted matches stay here until you empty the bin.")
        self.note.setText(in_bin if self.bin.isChecked() else note.format(count=kept))
        self.bin.setText(tr("Bin ({count:,})").format(count=deleted))
        self.bin.setVisible(bool(deleted or kept) or self.bin.isChecked())
        self.empty_bin.setEnabled(bool(deleted))

    def _ask_to_empty_bin(self) -> None:
        files = self._model.files(deleted=True)
        question = ngettext(
            "Remove {count} match for good? Its deals stay in your statistics.",
            "Remove {count} matches for good? Their deals stay in your statistics.",
            len(files),
        )
        erase = partial(self._model.erase, files)
        confirm(self.window(), question.format(count=len(files)), tr("Empty Bin"), erase)


def _show_challenge(navigator: Navigator, file: MatchFile) -> None:
    """Show the finished match in `file` as a challenge, and leave the table as it is."""
    services = navigator.services

    def show(saved: SavedMatch) -> None:
        match = replace(saved.match, setup=services.profiles.renamed_setup(saved.match.setup))
        if match.over:  # another window may have taken back its last move
            seat = own_seat(match.setup, services.profiles)
            open_dialog(ResultDialog(match, seat, saved.rival, navigator))

    services.files.call(file.read, show, services.notice.emit)
