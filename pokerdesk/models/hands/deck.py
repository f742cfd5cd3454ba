"""The game's cards, a suit to a row and any jokers at the end, as the picker shows them."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, Qt

from pokerdesk.cards.card import JOKERS, Card, Joker, Rank, Suit
from pokerdesk.models.hands.cells import CellModel, Index, Role
from pokerdesk.models.hands.desk import DEAD, Desk, Place
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.text import pgettext, tr

_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsUserCheckable


class DeckTile(NamedTuple):
    """One card of the picker."""

    card: Card
    owner: Place | None
    """Where it lies, once it is picked."""
    is_marked: bool
    """Whether it shows its owner. Among many players, only one's cards do."""
    is_wild: bool
    lettered: bool
    """Whether the card's mark shows its owner's letter, as it does when hands are compared."""
    out: bool
    """Whether it would change who leads or, without `leaders`, improve the hand being filled."""
    leaders: tuple[Place, ...]
    """Who would lead if it came next."""


class DeckModel(CellModel[DeckTile | None]):
    """A cell is checked while its card is picked; checking it picks the card.

    In Big 2 the cards rise to the right and upward, as the rules order them.
    """

    def __init__(self, session: HandsSession) -> None:
        super().__init__(session)
        session.analysed.connect(self.refresh)

    def find(self, card: Card) -> QModelIndex:
        """Return the index of `card`; an invalid one if it is not in the deck."""
        rows = enumerate(_rows(self._session.desk))
        found = (self.index(n, row.index(card)) for n, row in rows if card in row)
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
        return state == self.data(index, role) or self._session.toggle(tile.card)

    def _compute(self) -> list[list[DeckTile | None]]:
        desk, analysis = self._session.desk, self._session.analyst.recent
        owners, leaders = desk.owners, analysis.leaders if analysis else {}
        marked = (desk.watched,) if len(desk.hands) > 2 else desk.hands
        with_outs = marked if leaders else (max(desk.active, 0),)
        outs = {card for hand in with_outs if analysis for card in analysis.outs.get(hand, ())}
        if leaders and len(desk.hands) > 2:
            leaders = dict.fromkeys(outs, marked)

        def tile(card: Card) -> DeckTile:
            owner = owners.get(card)
            is_marked = owner is not None and (owner < 0 or owner in marked)
            lettered, is_wild = desk.compare and is_marked, desk.game.is_wild(card)
            leading = leaders.get(card, ())
            return DeckTile(card, owner, is_marked, is_wild, lettered, card in outs, leading)

        return [[tile(card) if card else None for card in row] for row in _rows(desk)]

    def _data(self, cell: DeckTile | None, role: int) -> object:
        if cell is None:
            return None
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


def _rows(desk: Desk) -> list[list[Card | None]]:
    if desk.is_big2:
        from pokerdesk.models.hands.plays import rules_of

        return [[*rules_of(desk).deck[suit::4]] for suit in (3, 2, 1, 0)]
    return _poker_rows(desk.game.ranking.ranks, desk.game.jokers)


@cache
def _poker_rows(ranks: Sequence[Rank], jokers: int) -> list[list[Card | None]]:
    last = [[joker] for joker in [*JOKERS[:jokers], None, None, None]] if jokers else [[]] * 4
    return [[*(Card(rank, suit) for rank in ranks), *last[n]] for n, suit in enumerate(_SUITS)]
