"""The New Match dialog: rules, seats, Start."""

from functools import partial

from PySide6.QtCore import QRegularExpression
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

from pokerdesk.big2.match import MAX_DEALS, MAX_NAME, MAX_TARGET, Player, Setup
from pokerdesk.big2.rules import MAX_SEATS
from pokerdesk.bots.levels import LEVELS, level_name, level_summary
from pokerdesk.models.table.keeper import BOT_NAMES, any_deal_number
from pokerdesk.storage.matches import tidy_name
from pokerdesk.storage.rule_sets import RuleSets
from pokerdesk.text import tr
from pokerdesk.ui.dialogs.sheet import Sheet, text
from pokerdesk.ui.table.setup.editors import Choice
from pokerdesk.ui.table.setup.rules_picker import RulesPicker
from pokerdesk.ui.table.widgets import button, label
from pokerdesk.ui.theme import em, set_role

_Buttons = QDialogButtonBox.StandardButton
_PERSON = "person"


class NewMatch(Sheet):
    """Starts from the `last` setup; `abandons` says that a deal in progress would be left."""

    def __init__(
        self, last: Setup, store: RuleSets, abandons: bool, four_colour: bool, parent: QWidget
    ) -> None:
        super().__init__(tr("New Match"), 50, parent)
        self.complaint = text("", "error")
        self.rules = RulesPicker(store, four_colour)
        self.rules.problem.connect(self.complaint.setText)
        QVBoxLayout(self.add_panel(tr("Rules"))).addWidget(self.rules)
        self.rules.fill(last.rules_name, last.rules)
        self._add_seats(last)
        self._add_length(last)
        if abandons:
            note = tr("The deal in progress will count as abandoned.")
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
            tuple(map(self._player, range(MAX_SEATS))),
            MAX_DEALS if by_target else self.deals.value(),
            self.target.value() if by_target else None,
            int(self.number.text() or any_deal_number()),
        )

    def _add_seats(self, last: Setup) -> None:
        grid = QGridLayout(self.add_panel(tr("Seats, in playing order")))
        grid.setColumnStretch(2, 1)
        kinds = {_PERSON: tr("Person")} | {level: level_name(level) for level in LEVELS}
        self.names, self.kinds = list[QLineEdit](), list[Choice]()
        self._lines = [text("", "caption") for _ in range(MAX_SEATS)]
        for seat, player in enumerate(last.players):
            name = QLineEdit(maxLength=MAX_NAME)
            name.setFixedWidth(em(11))
            name.setAccessibleName(tr("Name in seat {seat}").format(seat=seat + 1))
            kind = Choice(kinds, tr("Who plays seat {seat}").format(seat=seat + 1))
            kind.write(player.level or _PERSON)
            kind.edited.connect(self._describe_seats)
            self.names.append(name)
            self.kinds.append(kind)
            for column, widget in enumerate((name, kind, self._lines[seat])):
                grid.addWidget(widget, seat, column)
        self._describe_seats()
        for name, player in zip(self.names, last.players, strict=True):
            name.setText("" if player.name == name.placeholderText() else player.name)
        row = QHBoxLayout()
        row.addWidget(label(tr("Make every bot"), "muted"))
        self.all_bots = {}
        for level in LEVELS:
            self.all_bots[level] = button(level_name(level), partial(self._set_bots, level), "chip")
            self.all_bots[level].setToolTip(level_summary(level))
            row.addWidget(self.all_bots[level])
        row.addStretch()
        grid.addLayout(row, MAX_SEATS, 0, 1, 3)

    def _add_length(self, last: Setup) -> None:
        row = QHBoxLayout(self.add_panel(tr("Length")))
        endings = {"deals": tr("Number of deals"), "target": tr("First to a score of")}
        self.ending = Choice(endings, tr("How the match ends"))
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
        self.target.setAccessibleName(endings["target"])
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
        alone = [kind.read() for kind in self.kinds].count(_PERSON) == 1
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
