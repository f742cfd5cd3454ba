"""Your Matches: the player's matches and their bin, as a scrolling list of cards."""

from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QHBoxLayout, QScrollArea, QWidget

from pokerdesk.models.big2.matches.match_list import ListedMatch, MatchList
from pokerdesk.storage.match_file import MatchFile
from pokerdesk.text import ngettext, tr
from pokerdesk.ui.big2.matches.match_card import MatchCard
from pokerdesk.ui.big2.matches.match_files import ask_to_save_match
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.widgets.builders import button, confirm, open_dialog
from pokerdesk.ui.widgets.segmented import Segmented
from pokerdesk.ui.widgets.sheet import Sheet, text
from pokerdesk.ui.widgets.theme import em


class MatchListView(QWidget):
    """Cards for some matches of `model`, inside `scroller`. Only those in or near view are made."""

    chosen = Signal(object)
    """Carries the `MatchFile` that the player wants to continue."""

    def __init__(self, model: MatchList, scroller: QScrollArea) -> None:
        super().__init__()
        self._model, self._scroller = model, scroller
        self._rows: list[ListedMatch] = []
        self._pitch = 0
        """From the top of one card to the top of the next."""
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
        if self._rows and not self._pitch:
            self.cards[0] = self._card(self._rows[0])
            self._pitch = self.cards[0].sizeHint().height() + em(0.7)
        self.setMinimumHeight(len(self._rows) * self._pitch)
        focus, pitch = QApplication.focusWidget(), self._pitch or 1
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
        for first, second in pairwise(buttons):
            self.setTabOrder(first, second)

    def _card(self, row: ListedMatch) -> MatchCard:
        model, file = self._model, row.file
        actions = {
            "continue": partial(self.chosen.emit, file),
            "save": partial(
                ask_to_save_match, self.window(), partial(model.store.save_as, file=file)
            ),
            "delete": partial(model.delete, file),
            "restore": partial(model.restore, file),
        }
        return MatchCard(row, actions, self)


class MatchesDialog(Sheet):
    """Shows the matches of `model` over `parent`, and closes when one is continued."""

    def __init__(self, model: MatchList, parent: QWidget) -> None:
        super().__init__(tr("Your Matches"), 72, parent)
        self._model = model
        self.pages = Segmented({False: "", True: ""}, tr("Your Matches"))
        """Its value is whether the bin is shown."""
        self.list = MatchListView(model, self.scroller)
        self.placeholder, self.message = text("", "muted"), text("", "muted")
        self.placeholder.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.empty_bin = button(tr("Empty Bin…"), self._ask_to_empty_bin)
        self.buttons.addButton(self.empty_bin, QDialogButtonBox.ButtonRole.ActionRole)
        self.put_above_body(self.pages)
        self.body.addWidget(self.placeholder, 1)
        self.body.addWidget(self.list, 1)
        foot = QHBoxLayout()
        foot.setContentsMargins(em(1.4), 0, 0, 0)
        foot.addWidget(self.message, 1)
        self.put_beside_buttons(foot)
        QShortcut(QKeySequence.StandardKey.Undo, self, model.undo_delete)
        self.list.chosen.connect(self.accept)
        self.pages.chosen.connect(self._turn_page)
        model.refreshed.connect(self._fill)
        model.changed.connect(self._count_matches)
        model.store.notice.connect(self.message.setText)
        model.store.saved_as.connect(self._say_saved)
        self._focus_due = True
        self._listed: list[MatchFile] = []
        self._turn_page()
        model.refresh()

    def sizeHint(self) -> QSize:
        """Return a size that shows about four matches."""
        wanted = QSize(super().sizeHint().width(), em(46))
        return wanted.boundedTo(self.screen().availableSize() * 0.88)

    def _turn_page(self) -> None:
        if self.pages.value():
            self.message.setText(tr("Deleted matches stay here until you empty the bin."))
        else:
            self.message.setText(tr("Every match is kept until you delete it."))
        self._fill()
        self.scroller.verticalScrollBar().setValue(0)

    def _fill(self) -> None:
        in_bin = bool(self.pages.value())
        files = self._listed = self._model.files(in_bin)
        if not self._model.has_been_read:
            self.placeholder.setText(tr("Reading your matches…"))
        elif in_bin:
            self.placeholder.setText(tr("The bin is empty."))
        else:
            self.placeholder.setText(tr("No matches yet. Each one that you play is kept here."))
        self.placeholder.setVisible(not files)
        self.list.show_files(files)
        self.list.setVisible(bool(files))
        self.empty_bin.setVisible(in_bin)
        self._count_matches()
        if self._focus_due and 0 in self.list.cards:
            self._focus_due = False
            self.list.cards[0].take_focus()

    def _count_matches(self) -> None:
        deleted = len(self._model.files(deleted=True))
        kept = len(self._model.rows) - deleted
        self.pages.button(False).setText(tr("Matches ({count:,})").format(count=kept))
        self.pages.button(True).setText(tr("Bin ({count:,})").format(count=deleted))
        self.empty_bin.setEnabled(bool(deleted))
        if self.pages.value() and deleted < len(self._listed):
            self.message.setText(tr("What you restored is back under Matches."))

    def _ask_to_empty_bin(self) -> None:
        files = self._model.files(deleted=True)
        question = ngettext(
            "Remove {count} match for good? Its deals stay in your statistics.",
            "Remove {count} matches for good? Their deals stay in your statistics.",
            len(files),
        )
        erase = partial(self._model.erase, files)
        confirm(self, question.format(count=len(files)), tr("Empty Bin"), erase)

    def _say_saved(self, path: Path) -> None:
        self.message.setText(tr("Saved as {file}.").format(file=path.name))


def show_matches(navigator: Navigator) -> None:
    """Show Your Matches, from which any can be continued."""
    dialog = MatchesDialog(navigator.services.matches, navigator)
    dialog.list.chosen.connect(navigator.continue_match)
    open_dialog(dialog)
