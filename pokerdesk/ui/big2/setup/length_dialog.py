"""Asks how long a new match lasts, and which deal it begins with."""

from dataclasses import replace

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QDialogButtonBox, QHBoxLayout, QLineEdit, QWidget

from pokerdesk.big2.match import MAX_DEALS, MAX_TARGET, Setup
from pokerdesk.text import tr
from pokerdesk.ui.big2.setup.editors import ChoiceBox
from pokerdesk.ui.widgets.fields import SpinBox
from pokerdesk.ui.widgets.sheet import Sheet, text
from pokerdesk.ui.widgets.theme import em, set_role

_Buttons = QDialogButtonBox.StandardButton


class LengthDialog(Sheet):
    """Starts from the length of `setup`, and from `first_deal`, which is None for any."""

    def __init__(self, setup: Setup, first_deal: int | None, parent: QWidget) -> None:
        super().__init__(tr("Length and First Deal"), 34, parent)
        self._setup = setup
        losing = setup.rules.scoring == "penalties"
        endings = {
            "deals": tr("Number of deals"),
            "target": tr("Until someone has lost") if losing else tr("First to a score of"),
        }
        self.ending = ChoiceBox(endings, tr("How the match ends"))
        self.ending.write("target" if setup.target else "deals")
        self.deals = SpinBox(
            minimum=1, maximum=MAX_DEALS, value=10 if setup.target else setup.deals
        )
        self.deals.setAccessibleName(endings["deals"])
        self.target = SpinBox(minimum=1, maximum=MAX_TARGET, value=setup.target or 100)
        self.target.setAccessibleName(endings["target"])
        row = QHBoxLayout(self.add_panel(tr("Length")))
        row.addWidget(self.ending, 1)
        row.addWidget(self.deals)
        row.addWidget(self.target)

        self.number = QLineEdit(str(first_deal or ""), placeholderText=tr("any"))
        self.number.setValidator(
            QRegularExpressionValidator(QRegularExpression("([1-9][0-9]{0,8})?"), self)
        )
        self.number.setFixedWidth(em(8))
        self.number.setAccessibleName(tr("First deal no."))
        row = QHBoxLayout(self.add_panel(tr("First deal no.")))
        row.addWidget(text(tr("The same number gives the same cards on every computer."), "muted"))
        row.addWidget(self.number)
        self.body.addStretch()

        self.buttons.setStandardButtons(_Buttons.Cancel | _Buttons.Ok)
        set_role(self.buttons.button(_Buttons.Ok), "primary").setDefault(True)
        self.buttons.accepted.connect(self.accept)
        self.ending.edited.connect(self._show_ending)
        self._show_ending()
        self.ending.setFocus()

    def setup(self) -> Setup:
        """Return the setup with the length that has been chosen."""
        if self.ending.read() == "target":
            return replace(self._setup, deals=MAX_DEALS, target=self.target.value())
        return replace(self._setup, deals=self.deals.value(), target=None)

    def first_deal(self) -> int | None:
        """Return the number typed, or None for any deal."""
        return int(self.number.text()) if self.number.text() else None

    def _show_ending(self) -> None:
        self.deals.setVisible(self.ending.read() == "deals")
        self.target.setVisible(self.ending.read() == "target")
