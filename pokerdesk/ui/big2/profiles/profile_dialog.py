"""Adds a profile, changes one, or merges two."""

from functools import partial

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from pokerdesk.models.big2.profiles.profiles import Profiles
from pokerdesk.storage.profiles import Profile
from pokerdesk.text import tr
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.big2.profiles.person_form import PersonForm
from pokerdesk.ui.widgets.builders import confirm, open_dialog
from pokerdesk.ui.widgets.sheet import Sheet, text
from pokerdesk.ui.widgets.theme import set_role

_Buttons = QDialogButtonBox.StandardButton


class ProfileDialog(Sheet):
    """Changes `profile` among `profiles` or, with None, adds one and makes it the current one."""

    def __init__(self, profiles: Profiles, profile: Profile | None, parent: QWidget) -> None:
        super().__init__(tr("Name and portrait") if profile else tr("New profile"), 42, parent)
        self._profiles, self._profile = profiles, profile
        self.form, self.complaint = PersonForm(6.5), text("", "error")
        if profile:
            self.form.show_profile(profile)
        else:
            self.form.show_newcomer(profiles)
        self.body.addWidget(self.form)
        self.body.addWidget(text(profile_note(is_new=not profile), "muted"))
        self.put_below_body(self.complaint)
        self.buttons.setStandardButtons(_Buttons.Cancel | _Buttons.Ok)
        set_role(self.buttons.button(_Buttons.Ok), "primary").setDefault(True)
        self.buttons.accepted.connect(self._save)
        self.form.setFocus()

    def _save(self) -> None:
        profiles, name, portrait = self._profiles, self.form.name.text(), self.form.portrait
        try:
            if self._profile:
                profiles.edit(self._profile, name, portrait)
            else:
                profiles.choose(profiles.add(name, portrait).id)
        except ValueError as error:
            self.complaint.setText(str(error))
        else:
            self.accept()


def profile_note(is_new: bool) -> str:
    """Return what making a profile means if it `is_new`, or else what renaming one does."""
    if is_new:
        return tr("A profile has its own rating, streak, puzzles, records and matches.")
    return tr("A new name keeps the rating, streak, puzzles, records and matches.")


def show_profile(navigator: Navigator, profile: Profile | None = None) -> None:
    """Ask for the name and portrait of `profile`, or of a new one."""
    open_dialog(ProfileDialog(navigator.services.profiles, profile, navigator))


def ask_to_merge(navigator: Navigator, absorbed: Profile) -> None:
    """Ask whether to make the profile `absorbed` part of the current one."""
    profiles = navigator.services.profiles
    kept = profiles.current
    question = tr(
        "Are “{first}” and “{second}” the same person? They become one profile, “{name}”, with the "
        "deals, puzzles and matches of both. This cannot be undone."
    ).format(first=kept.title, second=absorbed.title, name=kept.name or absorbed.title)
    confirm(navigator, question, tr("Merge"), partial(profiles.merge, kept, absorbed))
