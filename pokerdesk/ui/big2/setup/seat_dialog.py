"""Asks who takes a seat: a character or a person."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QFrame,
    QGridLayout,
    QSizePolicy,
    QStackedWidget,
    QWidget,
)

from pokerdesk.big2.match import Player, Setup
from pokerdesk.bots.characters import CHARACTERS
from pokerdesk.models.big2.profiles.profiles import Profiles
from pokerdesk.models.big2.start.head_to_head import HeadToHead
from pokerdesk.storage.identities import named_id
from pokerdesk.text import tr
from pokerdesk.ui.big2.setup.person_page import PersonPage
from pokerdesk.ui.big2.start.player_card import PlayerCard
from pokerdesk.ui.widgets.segmented import Segmented
from pokerdesk.ui.widgets.sheet import Sheet, text
from pokerdesk.ui.widgets.theme import em, set_role

_Buttons = QDialogButtonBox.StandardButton
_CHARACTER, _PERSON = range(2)
_CARD_COLUMNS = 5


class SeatDialog(Sheet):
    """Chooses for `seat` of `setup`, showing `records`. A click on a character's card takes it."""

    chosen = Signal(object)
    """Carries the `Player`."""

    def __init__(
        self,
        setup: Setup,
        seat: int,
        records: dict[str, HeadToHead],
        profiles: Profiles,
        parent: QWidget,
    ) -> None:
        super().__init__(tr("Seat {seat}").format(seat=seat + 1), 80, parent)
        self._setup, self._seat, self._records = setup, seat, records
        sitting = setup.players[seat]
        kinds = {_CHARACTER: tr("Character"), _PERSON: tr("Person")}
        self.kind = Segmented(kinds, tr("Who sits here"))
        self.put_above_body(self.kind)
        self.cards: dict[str, PlayerCard] = {}
        """By a character's key."""
        self._pages = QStackedWidget()
        self._pages.addWidget(self._card_page())
        self.person = PersonPage(setup, seat, profiles)
        self.person.picked.connect(self._take)
        self._pages.addWidget(self.person)
        self.body.addWidget(self._pages)
        self.complaint = text("", "error")
        self.put_below_body(self.complaint)
        self.complaint.hide()
        self.buttons.setStandardButtons(_Buttons.Cancel | _Buttons.Ok)
        self.ok = set_role(self.buttons.button(_Buttons.Ok), "primary")
        self.ok.setDefault(True)
        self.buttons.accepted.connect(self._take_person)
        self.kind.chosen.connect(self._turn_page)
        self.kind.button(_PERSON).clicked.connect(lambda: self.person.form.setFocus())
        kind = _PERSON if sitting.is_person else _CHARACTER
        self.kind.set_value(kind)
        self._turn_page(kind)
        first = self.person.form if sitting.is_person else next(iter(self.cards.values()))
        self.cards.get(sitting.character or "", first).setFocus()

    def _card_page(self) -> QFrame:
        page = set_role(QFrame(), "cloth")
        grid = QGridLayout(page)
        grid.setContentsMargins(em(0.5), em(0.5), em(0.5), em(0.5))
        grid.setSpacing(0)
        for place, (key, character) in enumerate(CHARACTERS.items()):
            card = self.cards[key] = PlayerCard()
            card.show_player(character.player, self._records)
            card.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
            card.clicked.connect(partial(self._take, character.player))
            grid.addWidget(card, *divmod(place, _CARD_COLUMNS))
        return page

    def _turn_page(self, kind: int) -> None:
        self._pages.setCurrentIndex(kind)
        self.ok.setVisible(kind == _PERSON)
        self.ok.setEnabled(kind == _PERSON)
        self.complaint.hide()

    def _take_person(self) -> None:
        try:
            self._check_name(self.person.name)
            self._take(self.person.commit())
        except ValueError as error:
            self._complain(error)

    def _take(self, player: Player, checked: bool = False) -> None:
        """Seat `player` and close, unless two seats would then share a name."""
        try:
            if not player.character or player not in self._setup.players:  # or else they swap
                self._check_name(player.name)
        except ValueError as error:
            self._complain(error)
        else:
            self.chosen.emit(player)
            self.accept()

    def _check_name(self, name: str) -> None:
        others = (other for seat, other in enumerate(self._setup.names) if seat != self._seat)
        if named_id(name) in map(named_id, others):
            raise ValueError(tr("Another seat is called {name}.").format(name=name))

    def _complain(self, error: ValueError) -> None:
        self.complaint.setText(str(error))
        self.complaint.show()
