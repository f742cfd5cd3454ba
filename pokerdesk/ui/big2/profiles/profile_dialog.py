"""Adds a profile, changes one, or merges two."""

from functools import partial

from PySide6.QtWidgets import QWidget

from pokerdesk.models.big2.profiles.profiles import Profiles
from pokerdesk.storage.profiles import Profile
from pokerdesk.text import tr
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.big2.profiles.person_form import PersonDialog
from pokerdesk.ui.widgets.builders import confirm, open_dialog


class ProfileDialog(PersonDialog):
    """Changes `profile` among `profiles` or, with None, adds one and makes it the current one."""

    def __init__(self, profiles: Profiles, profile: Profile | None, parent: QWidget) -> None:
        def save(name: str, portrait: str) -> None:
            if profile:
                profiles.edit(profile, name, portrait)
            else:
                profiles.choose(profiles.add(name, portrait).id)

        title = tr("Name and portrait") if profile else tr("New profile")
        super().__init__(title, save, parent, profile_note(is_new=not profile))
        if profile:
            self.form.show_profile(profile)
        else:
            self.form.show_newcomer(profiles)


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
