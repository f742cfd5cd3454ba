"""Changes the name and the portrait of a guest on the score pad."""

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from pokerdesk.models.big2.pad.pad_store import PadStore
from pokerdesk.text import tr
from pokerdesk.ui.big2.profiles.person_form import PersonForm
from pokerdesk.ui.widgets.portraits import portrait_name
from pokerdesk.ui.widgets.sheet import Sheet, text
from pokerdesk.ui.widgets.theme import set_role

_Buttons = QDialogButtonBox.StandardButton


class GuestDialog(Sheet):
    """Edits the person at `index` on the open pad of `pads`."""

    def __init__(self, pads: PadStore, index: int, parent: QWidget) -> None:
        super().__init__(tr("Name and portrait"), 42, parent)
        self._pads, self._index, guest = pads, index, pads.pad.people[index]
        self.form, self.complaint = PersonForm(6.5), text("", "error")
        self.form.name.setText(guest.name)
        self.form.portraits[portrait_name(guest)].setChecked(True)
        self.body.addWidget(self.form)
        self.put_below_body(self.complaint)
        self.buttons.setStandardButtons(_Buttons.Cancel | _Buttons.Ok)
        set_role(self.buttons.button(_Buttons.Ok), "primary").setDefault(True)
        self.buttons.accepted.connect(self._save)
        self.form.setFocus()

    def _save(self) -> None:
        try:
            self._pads.edit_guest(self._index, self.form.name.text(), self.form.portrait)
        except ValueError as error:
            self.complaint.setText(str(error))
        else:
            self.accept()
