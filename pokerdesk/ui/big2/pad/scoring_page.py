"""The open score pad: the totals, the entry of a deal, and the deals so far."""

from collections.abc import Callable
from functools import partial
from html import escape

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QInputDialog, QSizePolicy, QTextBrowser

from pokerdesk.big2.errors import RuleError
from pokerdesk.big2.match import Setup
from pokerdesk.big2.real_deals import questions
from pokerdesk.big2.score_pad import MAX_PEOPLE, PadDeal
from pokerdesk.models.big2.pad.entry import (
    Entry,
    IncompleteError,
    blank_entry,
    deal_of,
    entry_of,
    is_begun,
)
from pokerdesk.models.big2.pad.people import person_called, profile_of, typed_names
from pokerdesk.models.big2.pad.report import reckoning_lines
from pokerdesk.models.big2.pad.tables import DealRows, group_title, short_names
from pokerdesk.models.command import Command
from pokerdesk.models.rows_model import Rows
from pokerdesk.text import pgettext, tr
from pokerdesk.ui.big2.felt_page import FeltPage, row_of
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.big2.pad.entry_form import EntryForm
from pokerdesk.ui.big2.pad.guest_dialog import GuestDialog
from pokerdesk.ui.big2.profiles.person_form import free_portrait
from pokerdesk.ui.widgets.builders import as_large_button, button, confirm, label, open_dialog
from pokerdesk.ui.widgets.item_views import table_view
from pokerdesk.ui.widgets.screen_reader import announce
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import set_role


class ScoringPage(FeltPage):
    """Enters the next deal of the open pad, or corrects the one that is clicked."""

    refreshed = Signal()

    def __init__(self, navigator: Navigator, draft: Entry | None = None) -> None:
        super().__init__(tr("Evenings"), partial(self._leave, partial(navigator.open, "pad")))
        self._navigator, self._pads = navigator, navigator.services.pads
        pad = self._pads.pad
        self.correcting: int | None = None
        """The index of the deal that the form holds, if it is an earlier one."""
        self._draft = blank_entry(pad)
        """What was entered of the next deal before the correction began."""
        self.commands = {"undo": Command(self._undo, lambda: self._pads.can_undo)}
        self.form, self._title = EntryForm(pad), label("", "heading")
        self._title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._which, self.message = label("", "title"), text("")
        self._rows = Rows([tr("Deal"), *short_names(pad)], 1)
        # Every column stretches: to fit one to its contents, a hidden view reads all the rows.
        self.deals = table_view(self._rows, tr("Deals"), range(len(pad.people) + 1))
        self.reckoning = QTextBrowser()
        self.reckoning.setAccessibleName(tr("Reckoning"))
        self.add = as_large_button(button("", self._submit, "primary"))
        self.undo, self.cancel = (
            button(pgettext("a change to the score pad", "Undo"), self._undo),
            button(tr("Cancel"), self._resume),
        )
        self.remove = button(tr("Remove this deal"), self._remove)
        self.compare = button(tr("Does this beat that?"), self._compare)
        self.compare.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that typing goes on afterwards
        self.add_person = button(tr("Add a person…"), self._ask_name)
        self.add_person.setEnabled(len(pad.people) < MAX_PEOPLE)
        self.end = button(tr("End the evening"), partial(self._leave, self._end))
        self._lay_out()
        for index, column in enumerate(self.form.columns):
            if not profile_of(pad.people[index], navigator.services.profiles):
                column.card.offer_change(partial(self._edit_guest, index))
        self.form.edited.connect(self._preview)
        self.form.submitted.connect(self._submit)
        self.deals.clicked.connect(self._correct)
        self.deals.activated.connect(self._correct)
        self._pads.changed.connect(self._show_pad)
        self.setFocusProxy(self.form)
        self._show_pad()
        self._show_entry(None, draft or self._draft)

    @property
    def setup(self) -> Setup:
        """The pad's rules, for the pages that explain them."""
        pad = self._pads.pad
        return Setup(pad.rules, pad.rules_name, pad.people[: pad.rules.seats])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Escape give up a correction, or empty the form; it never leaves the pad."""
        if event.matches(QKeySequence.StandardKey.Undo):
            self.commands["undo"]()
        elif event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif self.correcting is None:
            self._show_entry(None, blank_entry(self._pads.pad))
        else:
            self._resume()

    def _lay_out(self) -> None:
        top = row_of(self._title, self.compare, self.add_person, self.end, self.back)
        top.setStretch(0, 1)
        actions = row_of(self._which, self.message, self.undo, self.remove, self.cancel, self.add)
        actions.setStretch(1, 1)
        self.message.setIndent(self.fontMetrics().height())
        foot = QHBoxLayout()
        for part in (self.deals, self.reckoning):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            part.setMinimumHeight(6 * self.fontMetrics().height())
        foot.addWidget(self.deals, max(len(self.form.columns), 5))
        foot.addWidget(self.reckoning, 5)
        self.column.addLayout(top)
        self.column.addWidget(self.form, 2)
        self.column.addLayout(actions)
        self.column.addLayout(foot, 1)
        self.form.lead_tab_to(self.add)

    def _show_pad(self) -> None:
        pad = self._pads.pad
        totals = [tally.points for tally in pad.tallies]
        for column, total in zip(self.form.columns, totals, strict=False):
            column.card.show_total(total, totals)
        self._title.setText(f"{group_title(pad)} · {pad.rules_name}")
        self._rows.replace_rows(DealRows(pad))
        self.undo.setEnabled(self._pads.can_undo)
        self.end.setEnabled(bool(pad.deals))
        self.refreshed.emit()

    def _show_entry(self, correcting: int | None, entry: Entry, news: str = "") -> None:
        self.correcting, is_new = correcting, correcting is None
        which = tr("Deal {number:,}") if is_new else tr("Correcting deal {number:,}")
        self._which.setText(which.format(number=self._index + 1))
        self.add.setText(tr("Add the deal") if is_new else tr("Save the correction"))
        self.undo.setHidden(not is_new)
        self.remove.setHidden(is_new)
        self.cancel.setHidden(is_new)
        if is_new:
            self.deals.clearSelection()
        self.form.show_entry(entry)
        self._preview()
        if news:
            self._say(news)
            announce(self, news)

    @property
    def _index(self) -> int:
        return len(self._pads.pad.deals) if self.correcting is None else self.correcting

    def _preview(self) -> PadDeal | None:
        """Show the points and the reckoning of the entry and return its deal, or say what lacks."""
        pad, deal = self._pads.pad, None
        try:
            deal = deal_of(self.form.entry, pad)
            self._say("")
        except RuleError as error:
            self._say(str(error), "" if isinstance(error, IncompleteError) else "error")
        self.form.show_points(deal)
        if deal or (pad.deals and self.correcting is None):
            self._reckon(self._index + bool(deal), deal or pad.deals[-1])
        elif not pad.deals:
            self.reckoning.setPlainText(_help(questions(pad.rules).cards))
        return deal

    def _reckon(self, number: int, deal: PadDeal) -> None:
        rows = "".join(
            f"<tr><td><b>{escape(name)}</b></td><td align=right><b><nobr>{points}</nobr></b></td>"
            f"<td>{escape(steps)}</td></tr>"
            for name, points, steps in reckoning_lines(self._pads.pad, deal)
        )
        title = escape(tr("The reckoning of deal {number:,}").format(number=number))
        self.reckoning.setHtml(f"<b>{title}</b><table cellpadding=3>{rows}</table>")

    def _say(self, message: str, role: str = "") -> None:
        set_role(self.message, role).setText(message)

    def _submit(self) -> None:
        if not (deal := self._preview()):
            self._say(self.message.text(), "error")
            announce(self, self.message.text())
        elif self.correcting is None:
            self._pads.put(self._index, deal)
            news = tr("Added. Click any deal below to correct it.")
            self._show_entry(None, blank_entry(self._pads.pad), news)
        else:
            self._pads.put(self.correcting, deal)
            self._resume(tr("Deal {number:,} is corrected.").format(number=self.correcting + 1))

    def _correct(self, row: QModelIndex) -> None:
        pad = self._pads.pad
        if self.correcting is None:
            self._draft = self.form.entry
        index = len(pad.deals) - 1 - row.row()
        self._show_entry(index, entry_of(pad.deals[index], pad))

    def _remove(self) -> None:
        news = tr("Deal {number:,} is removed. Undo brings it back.").format(number=self._index + 1)
        self._pads.put(self._index, None)
        self._resume(news)

    def _undo(self) -> None:
        if self.correcting is None:
            self._draft = self.form.entry
        self._pads.undo()
        self._resume(tr("The last change is undone."))

    def _resume(self, news: str = "") -> None:
        """Go back to the next deal, with whatever had been entered of it."""
        entry = self._draft if is_begun(self._draft) else blank_entry(self._pads.pad)
        self._show_entry(None, entry, news)

    def _compare(self) -> None:
        self._navigator.comparison_wanted.emit(self._pads.pad.rules)

    def _leave(self, go: Callable[[], object]) -> None:
        """Call `go`, after asking if that would lose something that has been entered."""
        pad, entry = self._pads.pad, self.form.entry
        if self.correcting is None:
            is_unsaved = is_begun(entry)
        else:
            is_unsaved = is_begun(self._draft) or entry != entry_of(pad.deals[self.correcting], pad)
        if is_unsaved:
            question = tr("What you last entered is not on the pad yet. Leave it out?")
            confirm(self, question, tr("Leave it out"), go)
        else:
            go()

    def _end(self) -> None:
        self._pads.end()
        self._navigator.open("evening")

    def _ask_name(self) -> None:
        dialog = QInputDialog(self._navigator)
        dialog.setWindowTitle(self.window().windowTitle())
        dialog.setLabelText(tr("Who joins? A profile's name, or a guest's:"))
        dialog.textValueSelected.connect(self._add_people)
        open_dialog(dialog)

    def _edit_guest(self, index: int) -> None:
        dialog = GuestDialog(self._pads, index, self._navigator)
        dialog.accepted.connect(self._show_new_people)
        open_dialog(dialog)

    def _show_new_people(self) -> None:
        self._navigator.open("scoring", self.form.entry if self.correcting is None else self._draft)

    def _add_people(self, typed: str) -> None:
        pads, profiles = self._pads, self._navigator.services.profiles
        try:
            for name in typed_names(typed):
                pads.add_person(person_called(name, profiles, free_portrait([*pads.pad.people])))
        except ValueError as error:
            self._navigator.services.notice.emit(str(error))
        if len(pads.pad.people) != len(self.form.columns):
            self._show_new_people()


def _help(counts_cards: bool) -> str:
    lines = (
        tr("Click Won under the winner, then a number for each of the others."),
        tr("Or type the numbers, with 0 for the winner, and press Enter after each."),
        tr("The reckoning of each deal appears here."),
    )
    return "\n\n".join(lines if counts_cards else lines[-1:])
