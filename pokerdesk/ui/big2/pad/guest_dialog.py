"""Changes the name and the portrait of a guest on the score pad."""

from functools import partial

from PySide6.QtWidgets import QWidget

from pokerdesk.models.big2.pad.pad_store import PadStore
from pokerdesk.text import tr
from pokerdesk.ui.big2.profiles.person_form import PersonDialog
from pokerdesk.ui.widgets.portraits import portrait_name


class GuestDialog(PersonDialog):
    """Edits the person at `index` on the open pad of `pads`."""

    def __init__(self, pads: PadStore, index: int, parent: QWidget) -> None:
        super().__init__(tr("Name and portrait"), partial(pads.edit_guest, index), parent)
        guest = pads.pad.people[index]
        self.form.name.setText(guest.name)
        self.form.portraits[portrait_name(guest)].setChecked(True)
