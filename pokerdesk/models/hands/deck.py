"""The 52 cards, a suit to a row, as the picker shows them."""

from typing import NamedTuple

from PySide6.QtCore import QModelIndex, Qt

from pokerdesk.cards import Card, Rank, Suit
from pokerdesk.models.hands.cells import CellModel, Index, Role
from pokerdesk.models.hands.description import preview
from pokerdesk.models.hands.desk import Place
from pokerdesk.text import tr

_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
_CARDS = [[Card(rank, suit) for rank in Rank] for suit in _SUITS]
_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsUserCheckable


class Tile(NamedTuple):
    """One card of the picker."""

    card: Card
    owner: Place | None
    lettered: bool
    """Whether the card's mark shows its owner's letter, as it does when hands are compared."""
    out: bool


class DeckModel(CellModel[Tile]):
    """A cell is checked while its card is picked; checking it picks the card."""

    def find(self, card: Card) -> QModelIndex:
        """Return the index of `card`."""
        return self.index(_SUITS.index(card.suit), card.rank - Rank.TWO)

    def flags(self, index: Index) -> Qt.ItemFlag:
        """Return the item flags: every card is checkable."""
        return _FLAGS if index.isValid() else Qt.ItemFlag.NoItemFlags

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> str | None:
        """Return a column's rank or a row's suit."""
        names = list(Rank) if orientation is Qt.Orientation.Horizontal else _SUITS
        known = role == Role.DisplayRole and 0 <= section < len(names)
        return names[section].word if known else None

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        """Pick or return the card at `index` to match a check state; say whether it now does."""
        if not index.isValid() or role != Role.CheckStateRole:
            return False
        state = Qt.CheckState(value)
        return state == self.data(index, role) or self._session.toggle(self.cell(index).card)

    def _compute(self) -> list[list[Tile]]:
        desk, analysis = self._session.desk, self._session.analysis
        owners = {card: place for place in desk.places for card in desk.pile(place)}
        outs = (analysis and analysis.outs) or frozenset()
        return [
            [
                Tile(card, owners.get(card), desk.compare and card in owners, card in outs)
                for card in row
            ]
            for row in _CARDS
        ]

    def _data(self, cell: Tile, role: int) -> object:
        if role == Role.DisplayRole:
            return str(cell.card)
        if role == Role.CheckStateRole:
            return Qt.CheckState.Unchecked if cell.owner is None else Qt.CheckState.Checked
        if role == Role.AccessibleDescriptionRole:
            return preview(self._session.desk, cell.card)
        if role != Role.AccessibleTextRole:
            return None
        if cell.owner is not None:
            place = self._session.desk.name(cell.owner)
            return tr("{card}, in {place}").format(card=cell.card.name, place=place)
        return tr("{card}, an out").format(card=cell.card.name) if cell.out else cell.card.name
