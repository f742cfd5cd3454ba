"""The seat dialog's page for a person: a profile, a new one, or a guest."""

from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QVBoxLayout

from pokerdesk.big2.match import Player, Setup
from pokerdesk.models.big2.profiles.profiles import Profiles
from pokerdesk.storage.identities import player_id, unnamed_guest, visitor
from pokerdesk.storage.setups import own_name, tidy_name
from pokerdesk.text import tr
from pokerdesk.ui.big2.profiles.person_form import PersonForm
from pokerdesk.ui.big2.profiles.profile_dialog import profile_note
from pokerdesk.ui.widgets.builders import button, escape_ampersands
from pokerdesk.ui.widgets.portraits import portrait_icon, portrait_name
from pokerdesk.ui.widgets.segmented import Segmented
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em, set_role

RENAME, NEW, GUEST = range(3)
_COLUMNS = 4


class PersonPage(QFrame):
    """Offers for `seat` of `setup` those of `profiles` that have no seat, over a form."""

    picked = Signal(object)
    """Carries the `Player` of the profile that was clicked."""

    def __init__(self, setup: Setup, seat: int, profiles: Profiles) -> None:
        super().__init__()
        set_role(self, "panel")
        self._profiles, self._seat, self._sitting = profiles, seat, setup.players[seat]
        self._profile = profiles.find(player_id(self._sitting))
        seated = [profiles.find(player_id(player)) for player in setup.players]
        self.others: dict[str, QPushButton] = {}
        """By a profile's title."""
        column, grid = QVBoxLayout(self), QGridLayout()
        for place, profile in enumerate(each for each in profiles.all if each not in seated):
            made = button(
                escape_ampersands(profile.title), partial(self.picked.emit, profile.player)
            )
            made.setIcon(portrait_icon(profile.player, em(3), self.devicePixelRatioF()))
            made.setIconSize(QSize(em(3), em(3)))
            self.others[profile.title] = made
            grid.addWidget(made, *divmod(place, _COLUMNS))
        for place in range(_COLUMNS):
            grid.setColumnStretch(place, 1)
        kinds = {RENAME: tr("Name and portrait")} if self._profile else {}
        kinds |= {NEW: tr("New profile"), GUEST: tr("Guest")}
        self.kind, self.form = Segmented(kinds, tr("Person")), PersonForm(7)
        self._note = text("", "muted")
        column.setContentsMargins(em(1.4), em(1.2), em(1.4), em(1.4))
        column.setSpacing(em(0.8))
        column.addLayout(grid)
        column.addWidget(self.kind)
        column.addWidget(self._note)
        column.addWidget(self.form, 1)
        if self._sitting.is_person and not self._profile:
            self.kind.set_value(GUEST)
        self._fill_form()
        self.kind.chosen.connect(self._fill_form)
        for kind in kinds:
            self.kind.button(kind).clicked.connect(lambda: self.form.setFocus())

    @property
    def name(self) -> str:
        """What has been typed."""
        return tidy_name(self.form.name.text())

    def commit(self) -> Player:
        """Return the person in the form, with any profile saved, or raise `ValueError`."""
        profiles, kind, portrait = self._profiles, self.kind.value(), self.form.portrait
        if kind == RENAME and self._profile:
            return profiles.edit(self._profile, self.name, portrait).player
        if not self.name:
            return unnamed_guest(self._seat, portrait)
        if kind == GUEST:
            return visitor(self.name, portrait)
        return (profiles.called(self.name) or profiles.add(self.name, portrait)).player

    def _fill_form(self) -> None:
        kind, form, sitting = self.kind.value(), self.form, self._sitting
        typed = form.name.text() if form.name.isModified() else ""
        if kind == RENAME and self._profile:
            form.show_profile(self._profile)
        else:
            form.show_newcomer(self._profiles, unnamed_guest(self._seat).name)
            if sitting.is_person and not self._profile:
                form.name.setText(own_name(sitting) or "")
                form.portraits[portrait_name(sitting)].setChecked(True)
        if typed:
            form.name.setText(typed)
            form.name.setModified(True)
        guest = tr("A guest plays without a profile, and is not rated.")
        self._note.setText(guest if kind == GUEST else profile_note(is_new=kind == NEW))
