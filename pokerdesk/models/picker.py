"""What the card picker shows and does, for whichever page it is on."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QModelIndex, Qt, Signal

from pokerdesk.cards.card import Card, Joker
from pokerdesk.models.cells import CellModel, Index, Role

if TYPE_CHECKING:
    from pokerdesk.big2.rules import Rules

Place = int
"""Where a card can lie: a player's number from 0, `BOARD` or `DEAD`."""
BOARD: Place = -1
DEAD: Place = -2

_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsUserCheckable


def letter(hand: Place) -> str:
    """Return the letter that stands for the player at `hand`: "A" for the first."""
    return chr(ord("A") + hand)


def big2_rows(rules: "Rules") -> list[list[Card | None]]:
    """Return the deck in rows, rising to the right and upward as `rules` order it."""
    return [[*rules.deck[suit::4]] for suit in (3, 2, 1, 0)]


class DeckTile(NamedTuple):
    """One card of the picker."""

    card: Card
    owner: Place | None
    """Where it lies, once it is picked."""
    is_marked: bool
    """Whether it shows its owner. Among many players, only one's cards do."""
    is_wild: bool = False
    lettered: bool = True
    """Whether the card's mark shows its owner's letter, as it does when hands are compared."""
    out: bool = False
    """Whether it would change who leads or, without `leaders`, improve the hand being filled."""
    leaders: tuple[Place, ...] = ()
    """Who would lead if it came next."""


class PickerModel(CellModel[DeckTile | None]):
    """A deck, a suit to a row. A cell is checked while its card is picked; checking picks it."""

    edited = Signal()
    """Cards have been picked or returned, here or elsewhere."""

    @property
    def target(self) -> Place:
        """Where the next card that is picked goes."""
        raise NotImplementedError

    def toggle(self, card: Card) -> bool:
        """Pick `card` or return it; say whether that changed anything."""
        raise NotImplementedError

    def toggle_dead(self, card: Card) -> None:
        """Mark `card` as out of play, or as in play again."""
        raise NotImplementedError

    def undo(self) -> None:
        """Take back the last change."""
        raise NotImplementedError

    def find(self, card: Card) -> QModelIndex:
        """Return the index of `card`; an invalid one if it is not in the deck."""
        found = (
            self.index(row, column)
            for row, tiles in enumerate(self._rows)
            for column, tile in enumerate(tiles)
            if tile and tile.card == card
        )
        return next(found, QModelIndex())

    def flags(self, index: Index) -> Qt.ItemFlag:
        """Return the item flags: every card is checkable."""
        return _FLAGS if index.isValid() and self.cell(index) else Qt.ItemFlag.NoItemFlags

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> str | None:
        """Return a column's rank or a row's suit."""
        across = orientation is Qt.Orientation.Horizontal
        tiles = self._rows[0] if across else [row[0] for row in self._rows]
        if (
            role != Role.DisplayRole
            or not 0 <= section < len(tiles)
            or not (tile := tiles[section])
        ):
            return None
        if isinstance(tile.card, Joker):
            return tile.card.name
        return tile.card.rank.word if across else tile.card.suit.word

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        """Pick or return the card at `index` to match a check state; say whether it now does."""
        if not index.isValid() or role != Role.CheckStateRole or not (tile := self.cell(index)):
            return False
        state = Qt.CheckState(value)
        return state == self.data(index, role) or self.toggle(tile.card)

    def _data(self, cell: DeckTile | None, role: int) -> object:
        if cell is None:
            return None
        if role == Role.DisplayRole:
            return str(cell.card)
        if role == Role.CheckStateRole:
            return Qt.CheckState.Unchecked if cell.owner is None else Qt.CheckState.Checked
        return self._spoken(cell) if role == Role.AccessibleTextRole else None

    def _spoken(self, tile: DeckTile) -> str:
        """What a screen reader says of `tile`."""
        raise NotImplementedError
