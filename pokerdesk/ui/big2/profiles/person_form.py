"""Asks for a person's name and portrait."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QButtonGroup,
    QDialogButtonBox,
    QGridLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from pokerdesk.big2.match import MAX_NAME, Player
from pokerdesk.models.big2.profiles.profiles import Profiles
from pokerdesk.storage.profiles import Profile
from pokerdesk.text import tr
from pokerdesk.ui.widgets.builders import label
from pokerdesk.ui.widgets.portraits import people_portraits, portrait, portrait_icon, portrait_name
from pokerdesk.ui.widgets.sheet import Sheet, text
from pokerdesk.ui.widgets.theme import em, set_role

_COLUMNS = 4
_Buttons = QDialogButtonBox.StandardButton


class PersonForm(QWidget):
    """A name, over portraits that are `size` lines of text high."""

    def __init__(self, size: float) -> None:
        super().__init__()
        self.name = QLineEdit(maxLength=MAX_NAME)
        self.name.setAccessibleName(tr("Name"))
        self.portraits: dict[str, QPushButton] = {}
        column, grid = QVBoxLayout(self), QGridLayout()
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(em(0.6))
        column.addWidget(label(tr("Name"), "heading"))
        column.addWidget(self.name)
        column.addWidget(label(tr("Portrait"), "heading"))
        column.addLayout(grid, 1)
        group, side, ratio = QButtonGroup(self), em(size), self.devicePixelRatioF()
        for place, (name, description) in enumerate(people_portraits().items()):
            wearer = Player("", portrait=name)
            icon = portrait_icon(wearer, side, ratio)
            icon.addPixmap(portrait(wearer, side, ratio, "happy"), state=QIcon.State.On)
            choice = self.portraits[name] = set_role(QPushButton(icon, ""), "flat")
            choice.setIconSize(QSize(side, side))
            choice.setAccessibleName(description)
            choice.setAutoDefault(False)
            choice.setCheckable(True)
            group.addButton(choice)
            grid.addWidget(choice, *divmod(place, _COLUMNS), Qt.AlignmentFlag.AlignCenter)
        self.setFocusProxy(self.name)

    @property
    def portrait(self) -> str:
        """The portrait that is chosen."""
        return next(name for name, choice in self.portraits.items() if choice.isChecked())

    def show_profile(self, profile: Profile) -> None:
        """Fill in what `profile` has."""
        self.name.setText(profile.name or "")
        self.name.setPlaceholderText(profile.title)
        self.name.selectAll()
        self.portraits[portrait_name(profile.player)].setChecked(True)

    def show_newcomer(self, profiles: Profiles, placeholder: str = "") -> None:
        """Empty the name, and choose a portrait that none of `profiles` wears if there is one."""
        self.name.clear()
        self.name.setPlaceholderText(placeholder)
        self.portraits[free_portrait([each.player for each in profiles.all])].setChecked(True)


class PersonDialog(Sheet):
    """A `form` over any `note`. OK calls `save` with its name and portrait.

    If that raises `ValueError`, the dialog shows the message and stays open.
    """

    def __init__(
        self, title: str, save: Callable[[str, str], object], parent: QWidget, note: str = ""
    ) -> None:
        super().__init__(title, 42, parent)
        self._save = save
        self.form, self.complaint = PersonForm(6.5), text("", "error")
        self.body.addWidget(self.form)
        if note:
            self.body.addWidget(text(note, "muted"))
        self.put_below_body(self.complaint)
        self.buttons.setStandardButtons(_Buttons.Cancel | _Buttons.Ok)
        set_role(self.buttons.button(_Buttons.Ok), "primary").setDefault(True)
        self.buttons.accepted.connect(self._try_to_save)
        self.form.setFocus()

    def _try_to_save(self) -> None:
        try:
            self._save(self.form.name.text(), self.form.portrait)
        except ValueError as error:
            self.complaint.setText(str(error))
        else:
            self.accept()


def free_portrait(players: list[Player]) -> str:
    """Return the portrait that fewest of `players` wear."""
    return min(people_portraits(), key=[*map(portrait_name, players)].count)
