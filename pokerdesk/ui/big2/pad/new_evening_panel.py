"""The choices for a new evening: its people, its rules and its group."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from pokerdesk.big2.keys import KEYS
from pokerdesk.big2.match import Setup
from pokerdesk.big2.rules import MAX_SEATS
from pokerdesk.big2.score_pad import Pad
from pokerdesk.models.services import Services
from pokerdesk.storage.matches import now
from pokerdesk.storage.pads import MAX_GROUP, Evening
from pokerdesk.storage.setups import tidy_name
from pokerdesk.text import ngettext, tr
from pokerdesk.ui.big2.felt_page import panel, row_of
from pokerdesk.ui.big2.pad.people_picker import PeoplePicker
from pokerdesk.ui.big2.setup.rules_picker import RulesPicker, rule_choice
from pokerdesk.ui.widgets.builders import as_large_button, button, label
from pokerdesk.ui.widgets.fields import ComboBox
from pokerdesk.ui.widgets.screen_reader import announce
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em, set_role


class NewEveningPanel(QWidget):
    """Offers the rules of `setup`, until there is an earlier evening to copy."""

    begun = Signal(object)
    """Carries the new `Pad`."""

    def __init__(self, services: Services, setup: Setup) -> None:
        super().__init__()
        self._latest: dict[str, Pad] | None = None
        """Each group's last evening, by its name, once they are known."""
        self._are_seats_chosen = False
        self.people = PeoplePicker(services.profiles)
        self.rules = RulesPicker(services.rule_sets, services.settings)
        self.seats, self.hand_size = rule_choice("seats"), rule_choice("hand_size")
        self.group, self.message = ComboBox(editable=True), text("", "muted")
        self.group.setAccessibleName(tr("Group"))
        self.group.setInsertPolicy(ComboBox.InsertPolicy.NoInsert)
        if field := self.group.lineEdit():
            field.setMaxLength(MAX_GROUP)
            field.setPlaceholderText(tr("Our table"))
        self.start = as_large_button(button(tr("Start scoring"), self._start, "primary"))
        self._lay_out()
        self.rules.changed.connect(self._refresh)
        self.rules.fill(setup.rules_name, setup.rules)
        self.people.changed.connect(self._fit_seats)
        self.people.refused.connect(self._complain)
        self.seats.chosen.connect(self._choose_seats)
        self.hand_size.chosen.connect(lambda size: self.rules.set_seats(self._seats, size))
        self.group.activated.connect(self._copy_group)

    def show_groups(self, evenings: Sequence[Evening]) -> None:
        """Offer the groups of `evenings`, the latest first, and the first time copy the latest."""
        if self._latest is None:
            self._latest = {}
            for evening in evenings:
                self._latest.setdefault(evening.pad.group, evening.pad)
            self.group.addItems([name or tr("Our table") for name in self._latest])
            if evenings:
                self._copy_group(0)

    @property
    def _seats(self) -> int:
        return self.rules.chosen()[1].seats

    def _lay_out(self) -> None:
        frame, column = panel(tr("New evening"))
        outer = QVBoxLayout(self)
        outer.setContentsMargins(0, 0, 0, 0)
        outer.addWidget(frame)
        column.addWidget(label(tr("Who is playing?"), "muted"))
        column.addWidget(self.people, 1)
        column.addWidget(label(tr("Rules"), "muted"))
        column.addWidget(self.rules)
        seats = label(tr("At the table"), "muted")
        column.addLayout(row_of(seats, self.seats, None, self.hand_size))
        column.addWidget(self.rules.summary)
        column.addSpacing(em(0.4))
        column.addWidget(label(tr("Group, whose evenings add up"), "muted"))
        column.addWidget(self.group)
        column.addWidget(self.message)
        column.addWidget(self.start)

    def _copy_group(self, index: int) -> None:
        pad = list((self._latest or {}).values())[index]
        self.rules.fill(pad.rules_name, pad.rules)
        self._are_seats_chosen = pad.rules.seats < min(len(pad.people), MAX_SEATS)
        self.people.choose(pad.people)

    def _choose_seats(self, seats: int) -> None:
        self._are_seats_chosen = True
        self.rules.set_seats(seats)

    def _fit_seats(self) -> None:
        """Seat as many of the people as can be, until the user chooses a number."""
        seats = min(len(self.people.chosen), MAX_SEATS)
        if not self._are_seats_chosen and seats > 1 and seats != self._seats:
            self.rules.set_seats(seats)
        self._refresh()

    def _refresh(self) -> None:
        rules = self.rules.chosen()[1]
        for choice, value in ((self.seats, rules.seats), (self.hand_size, rules.hand_size)):
            with QSignalBlocker(choice):
                choice.set_value(value)
        self.hand_size.setVisible(KEYS["hand_size"].matters(rules))
        spare = max(len(self.people.chosen) - rules.seats, 0)
        note = ngettext(
            "{count} person sits out each deal, in turn.",
            "{count} people sit out each deal, in turn.",
            spare,
        )
        set_role(self.message, "muted").setText(note.format(count=spare) if spare else "")

    def _complain(self, message: str) -> None:
        set_role(self.message, "error").setText(message)
        announce(self, message)

    def _start(self) -> None:
        if not self.people.add_typed():
            return
        (name, rules), group = self.rules.chosen(), tidy_name(self.group.currentText())
        group = "" if group == tr("Our table") else group
        if len(self.people.chosen) < rules.seats:
            text = tr("Add more people: these rules seat {seats}.")
            self._complain(text.format(seats=rules.seats))
        else:
            self.begun.emit(Pad(group, rules, name, self.people.chosen, now()))
