"""The New Match dialog: rules, seats, Start."""

from functools import partial

from PySide6.QtCore import QRegularExpression, QSignalBlocker
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from pokerdesk.big2.key_types import Choice
from pokerdesk.big2.keys import KEYS
from pokerdesk.big2.match import MAX_DEALS, MAX_NAME, MAX_TARGET, Player, Setup
from pokerdesk.big2.rules import MAX_SEATS
from pokerdesk.bots.levels import LEVELS, level_name, level_summary
from pokerdesk.models.table.new_matches import BOT_NAMES, any_deal_number
from pokerdesk.storage.rule_sets import RuleSets
from pokerdesk.storage.setups import tidy_name
from pokerdesk.text import tr
from pokerdesk.ui.dialogs.sheet import Sheet, text
from pokerdesk.ui.segmented import Segmented
from pokerdesk.ui.table.setup.editors import ChoiceBox
from pokerdesk.ui.table.setup.rules_picker import RulesPicker
from pokerdesk.ui.table.widgets import button, label
from pokerdesk.ui.theme import em, set_role

_Buttons = QDialogButtonBox.StandardButton
_PERSON = "person"


class NewMatch(Sheet):
    """Starts from the `last` setup; `playing` says that a deal is in progress."""

    def __init__(
        self, last: Setup, store: RuleSets, playing: bool, four_colour: bool, parent: QWidget
    ) -> None:
        super().__init__(tr("New Match"), 52, parent)
        self.complaint = text("", "error")
        self.rules = RulesPicker(store, four_colour)
        self.rules.problem.connect(self.complaint.setText)
        QVBoxLayout(self.add_panel(tr("Rules"))).addWidget(self.rules)
        self.rules.fill(last.rules_name, last.rules)
        self._add_seats(last)
        self._add_length(last)
        self.rules.changed.connect(self._follow_rules)
        self._follow_rules()
        if playing:
            note = tr("The match on the table stays in Game > Your Matches.")
            self.body.addWidget(text(note, "muted"))
        self.body.addWidget(self.complaint)
        self.body.addStretch()
        self.buttons.setStandardButtons(_Buttons.Cancel | _Buttons.Ok)
        self.start = set_role(self.buttons.button(_Buttons.Ok), "primary")
        self.start.setText(tr("Start"))
        self.start.setDefault(True)
        self.buttons.accepted.connect(self._confirm)
        self.rules.box.setFocus()

    def setup(self) -> Setup:
        """Return what has been chosen."""
        (name, rules), by_target = self.rules.chosen(), self.ending.read() == "target"
        return Setup(
            rules,
            name,
            tuple(map(self._player, range(rules.seats))),
            MAX_DEALS if by_target else self.deals.value(),
            self.target.value() if by_target else None,
            int(self.number.text() or any_deal_number()),
        )

    def _add_seats(self, last: Setup) -> None:
        column = QVBoxLayout(self.add_panel(tr("Seats, in playing order")))
        column.addLayout(self._shape_row())
        grid = QGridLayout()
        column.addLayout(grid)
        grid.setColumnStretch(2, 1)
        kinds = {_PERSON: tr("Person")} | {level: level_name(level) for level in LEVELS}
        self.names, self.kinds = list[QLineEdit](), list[ChoiceBox]()
        self._lines = [text("", "caption") for _ in range(MAX_SEATS)]
        bot = next((player.level for player in last.players if player.level), "casual")
        levels = [player.level or _PERSON for player in last.players] + [bot] * MAX_SEATS
        for seat in range(MAX_SEATS):
            name = QLineEdit(maxLength=MAX_NAME)
            name.setFixedWidth(em(11))
            name.setAccessibleName(tr("Name in seat {seat}").format(seat=seat + 1))
            kind = ChoiceBox(kinds, tr("Who plays seat {seat}").format(seat=seat + 1))
            kind.write(levels[seat])
            kind.edited.connect(self._describe_seats)
            self.names.append(name)
            self.kinds.append(kind)
            for place, widget in enumerate((name, kind, self._lines[seat])):
                policy = widget.sizePolicy()
                policy.setRetainSizeWhenHidden(True)  # so that nothing moves under the pointer
                widget.setSizePolicy(policy)
                grid.addWidget(widget, seat, place)
        self._describe_seats()
        for name, player in zip(self.names, last.players, strict=False):
            name.setText("" if player.name == name.placeholderText() else player.name)
        row = QHBoxLayout()
        row.addWidget(label(tr("Make every bot"), "muted"))
        self.all_bots = {}
        for level in LEVELS:
            self.all_bots[level] = button(level_name(level), partial(self._set_bots, level), "chip")
            self.all_bots[level].setToolTip(level_summary(level))
            row.addWidget(self.all_bots[level])
        row.addStretch()
        column.addLayout(row)

    def _shape_row(self) -> QHBoxLayout:
        row, choices = QHBoxLayout(), []
        for key in (KEYS["seats"], KEYS["hand_size"]):
            assert isinstance(key, Choice)
            choices.append(Segmented(key.labels(), key.title()))
            row.addWidget(label(key.title()))
            row.addWidget(choices[-1])
            row.addSpacing(em(1.2))
        row.addStretch()
        self.seats, self.hand_size = choices
        self.seats.chosen.connect(self.rules.set_seats)
        self.hand_size.chosen.connect(self._deal_hands_of)
        return row

    def _deal_hands_of(self, size: int) -> None:
        self.rules.set_seats(self.rules.chosen()[1].seats, size)

    def _follow_rules(self) -> None:
        _, rules = self.rules.chosen()
        for choice, value in ((self.seats, rules.seats), (self.hand_size, rules.hand_size)):
            with QSignalBlocker(choice):
                choice.set_value(value)
        self.hand_size.setEnabled(KEYS["hand_size"].matters(rules))
        for seat, row in enumerate(zip(self.names, self.kinds, self._lines, strict=True)):
            for widget in row:
                widget.setVisible(seat < rules.seats)
        losing = rules.scoring == "penalties"
        ending = tr("Until someone has lost") if losing else tr("First to a score of")
        self.ending.setItemText(self.ending.findData("target"), ending)
        self.target.setAccessibleName(ending)
        self._describe_seats()

    def _add_length(self, last: Setup) -> None:
        row = QHBoxLayout(self.add_panel(tr("Length")))
        endings = {"deals": tr("Number of deals"), "target": tr("First to a score of")}
        self.ending = ChoiceBox(endings, tr("How the match ends"))
        self.ending.setSizeAdjustPolicy(ChoiceBox.SizeAdjustPolicy.AdjustToContents)
        self.ending.write("target" if last.target else "deals")
        self.deals = QSpinBox(minimum=1, maximum=MAX_DEALS, value=10 if last.target else last.deals)
        self.target = QSpinBox(minimum=1, maximum=MAX_TARGET, value=last.target or 100)
        self.number = QLineEdit(placeholderText=tr("any"))
        self.number.setValidator(
            QRegularExpressionValidator(QRegularExpression("([1-9][0-9]{0,8})?"), self)
        )
        self.number.setFixedWidth(em(8))
        self.number.setToolTip(tr("The same number gives the same cards on every computer."))
        self.deals.setAccessibleName(endings["deals"])
        self.number.setAccessibleName(tr("First deal no."))
        for widget in (self.ending, self.deals, self.target):
            row.addWidget(widget)
        row.addStretch()
        row.addWidget(label(tr("First deal no.")))
        row.addWidget(self.number)
        self.ending.edited.connect(self._show_ending)
        self._show_ending()

    def _show_ending(self) -> None:
        self.deals.setVisible(self.ending.read() == "deals")
        self.target.setVisible(self.ending.read() == "target")

    def _set_bots(self, level: str) -> None:
        for kind in self.kinds:
            if kind.read() != _PERSON:
                kind.write(level)
        self._describe_seats()

    def _describe_seats(self) -> None:
        seated = self.kinds[: self.rules.chosen()[1].seats]
        alone = [kind.read() for kind in seated].count(_PERSON) == 1
        for seat, kind in enumerate(self.kinds):
            if kind.read() == _PERSON:
                name = tr("You") if alone else tr("Player {seat}").format(seat=seat + 1)
                line = (
                    tr("Plays at this screen")
                    if alone
                    else tr("Shares the screen, behind a curtain")
                )
            else:
                name, line = BOT_NAMES[seat], level_summary(kind.read())
            self.names[seat].setPlaceholderText(name)
            self._lines[seat].setText(line)

    def _player(self, seat: int) -> Player:
        box, kind = self.names[seat], self.kinds[seat].read()
        return Player(
            tidy_name(box.text()) or box.placeholderText(), None if kind == _PERSON else kind
        )

    def _confirm(self) -> None:
        names = self.setup().names
        if twice := next((name for name in names if names.count(name) > 1), None):
            self.complaint.setText(tr("Two seats are both called {name}.").format(name=twice))
            self.scroller.ensureWidgetVisible(self.complaint)
        else:
            self.accept()
