"""The 52 cards, a suit to a row, as the picker shows them."""

from typing import NamedTuple

from PySide6.QtCore import QModelIndex, Qt

from pokerdesk.cards import Card, Rank, Suit
from pokerdesk.models.hands.cells import CellModel, Index, Role
from pokerdesk.models.hands.desk import DEAD, Desk, Place
from pokerdesk.models.hands.plays import rules_of
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.text import pgettext, tr

_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
_CARDS = [[Card(rank, suit) for rank in Rank] for suit in _SUITS]
_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsUserCheckable


class DeckTile(NamedTuple):
    """One card of the picker."""

    card: Card
    owner: Place | None
    lettered: bool
    """Whether the card's mark shows its owner's letter, as it does when hands are compared."""
    out: bool
    """Whether it would change who leads or, without `leaders`, improve the hand being filled."""
    leaders: tuple[Place, ...]
    """Who would lead if it came next."""


class DeckModel(CellModel[DeckTile]):
    """A cell is checked while its card is picked; checking it picks the card.

    In Big 2 the cards rise to the right and upward, as the rules order them.
    """

    def __init__(self, session: HandsSession) -> None:
        super().__init__(session)
        session.analysed.connect(self.refresh)

    def find(self, card: Card) -> QModelIndex:
        """Return the index of `card`."""
        row, column = divmod([tile.card for row in self._rows for tile in row].index(card), 13)
        return self.index(row, column)

    def flags(self, index: Index) -> Qt.ItemFlag:
        """Return the item flags: every card is checkable."""
        return _FLAGS if index.isValid() else Qt.ItemFlag.NoItemFlags

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> str | None:
        """Return a column's rank or a row's suit."""
        across = orientation is Qt.Orientation.Horizontal
        if role != Role.DisplayRole or not 0 <= section < len(Rank if across else Suit):
            return None
        return self._rows[0][section].card.rank.word if across else self._suit(section).word

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        """Pick or return the card at `index` to match a check state; say whether it now does."""
        if not index.isValid() or role != Role.CheckStateRole:
            return False
        state = Qt.CheckState(value)
        return state == self.data(index, role) or self._session.toggle(self.cell(index).card)

    def _suit(self, row: int) -> Suit:
        return self._rows[row][0].card.suit

    def _compute(self) -> list[list[DeckTile]]:
        desk, analysis = self._session.desk, self._session.analyst.recent
        owners, lettered = desk.owners, desk.compare
        leaders = analysis.leaders if analysis else {}
        outs: set[Card] = set()
        if analysis and leaders:
            outs.update(*analysis.outs.values())
        elif analysis:
            outs.update(analysis.outs.get(max(desk.active, 0), ()))
        return [
            [
                DeckTile(c, owners.get(c), lettered and c in owners, c in outs, leaders.get(c, ()))
                for c in row
            ]
            for row in _rows(desk)
        ]

    def _data(self, cell: DeckTile, role: int) -> object:
        if role == Role.DisplayRole:
            return str(cell.card)
        if role == Role.CheckStateRole:
            return Qt.CheckState.Unchecked if cell.owner is None else Qt.CheckState.Checked
        if role == Role.AccessibleDescriptionRole:
            return self._session.preview(cell.card)
        return self._spoken(cell) if role == Role.AccessibleTextRole else None

    def _spoken(self, tile: DeckTile) -> str:
        card, name = tile.card.name, self._session.desk.name
        if tile.owner == DEAD:
            return tr("{card}, dead").format(card=card)
        if tile.owner is not None:
            return tr("{card}, in {place}").format(card=card, place=name(tile.owner))
        if tile.leaders:
            hands = pgettext("between the names of a list", ", ").join(map(name, tile.leaders))
            return tr("{card}, {hands} would lead").format(card=card, hands=hands)
        return tr("{card}, an out").format(card=card) if tile.out else card


def _rows(desk: Desk) -> list[list[Card]]:
    if not desk.is_big2:
        return _CARDS
    return [list(rules_of(desk).deck[suit::4]) for suit in (3, 2, 1, 0)]
