"""Asks who takes a seat: a character, a person, or a plain bot."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QButtonGroup,
    QDialogButtonBox,
    QFrame,
    QGridLayout,
    QLineEdit,
    QPushButton,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from pokerdesk.big2.match import MAX_NAME, Player, Setup
from pokerdesk.bots.characters import CHARACTERS, character_of
from pokerdesk.bots.levels import LEVELS
from pokerdesk.models.big2.setup.new_matches import BOT_NAMES, with_player
from pokerdesk.models.big2.start.head_to_head import HeadToHead
from pokerdesk.storage.identities import player_id
from pokerdesk.storage.setups import own_name, tidy_name
from pokerdesk.text import tr
from pokerdesk.ui.big2.start.player_card import PlayerCard
from pokerdesk.ui.widgets.builders import label
from pokerdesk.ui.widgets.portraits import people_portraits, portrait, portrait_name
from pokerdesk.ui.widgets.segmented import Segmented
from pokerdesk.ui.widgets.sheet import Sheet, text
from pokerdesk.ui.widgets.theme import em, set_role

_Buttons = QDialogButtonBox.StandardButton
_CHARACTER, _PERSON, _BOT = range(3)
_COLUMNS, _CARD_COLUMNS = 4, 5


class SeatDialog(Sheet):
    """Chooses for `seat` of `setup`, showing `records`. A click on a bot's card takes it."""

    chosen = Signal(object)
    """Carries the `Player`."""

    def __init__(
        self, setup: Setup, seat: int, records: dict[str, HeadToHead], parent: QWidget
    ) -> None:
        super().__init__(tr("Seat {seat}").format(seat=seat + 1), 60, parent)
        self._setup, self._seat, self._records = setup, seat, records
        sitting = setup.players[seat]
        kinds = {_CHARACTER: tr("Character"), _PERSON: tr("Person"), _BOT: tr("Plain bot")}
        self.kind = Segmented(kinds, tr("Who sits here"))
        self.put_above_body(self.kind)
        self.cards: dict[str, PlayerCard] = {}
        """By a character's key, or a plain bot's level."""
        self._pages = QStackedWidget()
        self._pages.addWidget(self._card_page([each.player for each in CHARACTERS.values()]))
        self._pages.addWidget(self._person_page(sitting))
        self._pages.addWidget(self._card_page([Player(BOT_NAMES[seat], each) for each in LEVELS]))
        self.body.addWidget(self._pages)
        self.complaint = text("", "error")
        self.put_below_body(self.complaint)
        self.complaint.hide()
        self.buttons.setStandardButtons(_Buttons.Cancel | _Buttons.Ok)
        self.ok = set_role(self.buttons.button(_Buttons.Ok), "primary")
        self.ok.setDefault(True)
        self.buttons.accepted.connect(self._take_person)
        self.kind.chosen.connect(self._turn_page)
        self.kind.button(_PERSON).clicked.connect(lambda: self.name.setFocus())
        kind = _PERSON if sitting.is_person else _CHARACTER if character_of(sitting) else _BOT
        self.kind.set_value(kind)
        self._turn_page(kind)
        self.cards.get(sitting.character or sitting.level or "", self.name).setFocus()

    def _card_page(self, players: Sequence[Player]) -> QFrame:
        page = set_role(QFrame(), "cloth")
        grid = QGridLayout(page)
        grid.setContentsMargins(em(0.5), em(0.5), em(0.5), em(0.5))
        grid.setSpacing(0)
        for place, player in enumerate(players):
            card = self.cards[player.character or player.level or ""] = PlayerCard()
            card.show_player(player, self._records)
            card.clicked.connect(partial(self._take, player))
            grid.addWidget(card, *divmod(place, _CARD_COLUMNS))
        return page

    def _person_page(self, sitting: Player) -> QFrame:
        unnamed = with_player(self._setup, self._seat, Player(tr("You"))).players[self._seat]
        person = sitting if sitting.is_person else unnamed
        self.name = QLineEdit(own_name(person) or "", maxLength=MAX_NAME)
        self.name.setPlaceholderText(unnamed.name)
        self.name.setAccessibleName(tr("Name"))
        page, grid = set_role(QFrame(), "panel"), QGridLayout()
        column = QVBoxLayout(page)
        column.setContentsMargins(em(1.4), em(1.2), em(1.4), em(1.4))
        column.setSpacing(em(0.6))
        column.addWidget(label(tr("Name"), "heading"))
        column.addWidget(self.name)
        column.addWidget(text(tr("Statistics and records are kept under the name."), "muted"))
        column.addSpacing(em(0.8))
        column.addWidget(label(tr("Portrait"), "heading"))
        column.addLayout(grid, 1)
        self.portraits: dict[str, QPushButton] = {}
        group, size, ratio = QButtonGroup(self), em(10), self.devicePixelRatioF()
        for place, (name, description) in enumerate(people_portraits().items()):
            icon, wearer = QIcon(), Player("", portrait=name)
            icon.addPixmap(portrait(wearer, size, ratio))
            icon.addPixmap(portrait(wearer, size, ratio, "happy"), state=QIcon.State.On)
            choice = self.portraits[name] = set_role(QPushButton(icon, ""), "flat")
            choice.setIconSize(QSize(size, size))
            choice.setAccessibleName(description)
            choice.setAutoDefault(False)
            choice.setCheckable(True)
            choice.setChecked(name == portrait_name(person))
            group.addButton(choice)
            grid.addWidget(choice, *divmod(place, _COLUMNS), Qt.AlignmentFlag.AlignCenter)
        return page

    def _turn_page(self, kind: int) -> None:
        self._pages.setCurrentIndex(kind)
        self.ok.setVisible(kind == _PERSON)
        self.ok.setEnabled(kind == _PERSON)
        self.complaint.hide()

    def _take_person(self) -> None:
        picture = next(name for name, choice in self.portraits.items() if choice.isChecked())
        self._take(Player(tidy_name(self.name.text()) or tr("You"), portrait=picture))

    def _take(self, player: Player, checked: bool = False) -> None:
        """Seat `player` and close, unless two seats would then share a name."""
        players = with_player(self._setup, self._seat, player).players
        new, others = players[self._seat], players[: self._seat] + players[self._seat + 1 :]
        if any(
            other.name == new.name or (new.is_person and player_id(other) == player_id(new))
            for other in others
        ):
            self.complaint.setText(tr("Another seat is called {name}.").format(name=new.name))
            self.complaint.show()
        else:
            self.chosen.emit(player)
            self.accept()
