"""Chooses the people of a new evening."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import (
    QGridLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from pokerdesk.big2.match import Player
from pokerdesk.models.big2.pad.people import person_called, profile_of, typed_names, with_person
from pokerdesk.models.big2.profiles.profiles import Profiles
from pokerdesk.text import tr
from pokerdesk.ui.big2.felt_page import row_of
from pokerdesk.ui.big2.profiles.person_form import free_portrait
from pokerdesk.ui.widgets.builders import button, escape_ampersands
from pokerdesk.ui.widgets.portraits import portrait_icon
from pokerdesk.ui.widgets.theme import em

_SHORT_NAME = 9
"""Three buttons fit side by side with names of so many characters."""


class PeoplePicker(QWidget):
    """A button for each of `profiles` and each guest, over a field for more names."""

    changed = Signal()
    refused = Signal(str)
    """Carries why someone was not added."""

    def __init__(self, profiles: Profiles) -> None:
        super().__init__()
        self._profiles = profiles
        self.chosen: tuple[Player, ...] = ()
        """In the order that they were picked, which is that of the pad's columns."""
        self.buttons: dict[Player, QPushButton] = {}
        self.name = QLineEdit(maxLength=400, placeholderText=tr("A name, or several with commas"))
        self.name.setAccessibleName(tr("Name"))
        self.name.returnPressed.connect(self.add_typed)
        self.add_guest = button(tr("Add guest"), self.add_typed)
        self.add_profile = button(tr("Add profile"), partial(self.add_typed, as_profiles=True))
        holder, scroller = QWidget(), QScrollArea(widgetResizable=True)
        scroller.setAccessibleName(tr("People"))
        scroller.setWidget(holder)
        for part in (holder, scroller.viewport()):
            part.setAutoFillBackground(False)
        self._grid, inner, column = QGridLayout(), QVBoxLayout(holder), QVBoxLayout(self)
        inner.setContentsMargins(0, 0, 0, 0)
        inner.addLayout(self._grid)
        inner.addStretch()
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(row_of(self.name, self.add_guest, self.add_profile))
        column.addWidget(scroller, 1)
        self.setFocusProxy(self.name)
        self.choose([profiles.current.player] if profiles.current.name else [])

    def choose(self, people: Iterable[Player]) -> None:
        """Pick `people`, as their profiles now are, and nobody else."""
        found = ((profile_of(person, self._profiles), person) for person in people)
        self._show(tuple(dict.fromkeys(own.player if own else person for own, person in found)))

    def add_typed(self, as_profiles: bool = False) -> bool:
        """Pick the people who are typed, new ones `as_profiles` or as guests; say if it worked."""
        people, profiles = self.chosen, self._profiles
        try:
            for name in typed_names(self.name.text()):
                known = (each for each in self.buttons if each.name.casefold() == name.casefold())
                portrait = free_portrait([*{*self.buttons, *people}])
                person = next(known, None) or person_called(name, profiles, portrait)
                people = people if person in people else with_person(people, person)
                if as_profiles and not profiles.called(name):
                    profiles.add(name, person.portrait)
        except ValueError as error:
            self.refused.emit(str(error))
            return False
        self.name.clear()
        self.name.setFocus()
        self.choose(people)
        return True

    def _toggle(self, person: Player) -> None:
        others = tuple(each for each in self.chosen if each != person)
        try:
            self._show(others if person in self.chosen else with_person(others, person))
        except ValueError as error:
            self.buttons[person].setChecked(False)
            self.refused.emit(str(error))

    def _show(self, chosen: tuple[Player, ...]) -> None:
        self.chosen, profiles = chosen, self._profiles
        guests = (each for each in (*self.buttons, *chosen) if not profile_of(each, profiles))
        offered = dict.fromkeys((*(profile.player for profile in profiles.all), *guests))
        for gone in self.buttons.keys() - offered.keys():
            self.buttons[gone].hide()
            self.buttons.pop(gone).deleteLater()
        columns = 3 if all(len(person.name) <= _SHORT_NAME for person in offered) else 2
        for column in range(3):
            self._grid.setColumnStretch(column, int(column < columns))
        for place, person in enumerate(offered):
            made = self.buttons[person] = self.buttons.get(person) or self._button(person)
            number = f"{chosen.index(person) + 1}. " if person in chosen else ""
            made.setText(number + escape_ampersands(person.name))
            made.setChecked(person in chosen)
            self._grid.addWidget(made, *divmod(place, columns))
        self.changed.emit()

    def _button(self, person: Player) -> QPushButton:
        made = button("", partial(self._toggle, person))
        made.setCheckable(True)
        made.setIcon(portrait_icon(person, em(2.6), self.devicePixelRatioF()))
        made.setIconSize(QSize(em(2.6), em(2.6)))
        made.setStyleSheet("text-align: left")
        made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        return made
