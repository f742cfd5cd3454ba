"""The 169 starting hands as a table, each ticked as far as a range holds it."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from pokerdesk.cards import Card
from pokerdesk.poker.ranges import GRID, Range, StartingHand
from pokerdesk.text import ngettext, pgettext, tr

Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()
ALL_HANDS = Range(frozenset(combo for row in GRID for hand in row for combo in hand.combos))


class RangeCell(NamedTuple):
    """A starting hand, and how much of it is in the range."""

    hand: StartingHand
    chosen: int
    """How many of its combinations are in the range."""
    blocked: bool
    """Whether the known cards rule out all that is chosen of it, or all of it if none is."""

    @property
    def share(self) -> float:
        """How much of it is chosen, from 0 to 1."""
        return self.chosen / len(self.hand.combos)


class StartingHandsModel(QAbstractTableModel):
    """Lays a range out on the usual grid."""

    _range = Range()
    _known: frozenset[Card] = frozenset()

    def range(self) -> Range:
        """Return the range that is shown."""
        return self._range

    def set_range(self, hands: Range) -> None:
        """Show `hands`."""
        if hands != self._range:
            self._range = hands
            self._refresh()

    def set_known(self, cards: Iterable[Card]) -> None:
        """Take `cards` as the ones that are elsewhere, and so cannot be held."""
        if (known := frozenset(cards)) != self._known:
            self._known = known
            self._refresh()

    def choose(self, index: Index, chosen: bool) -> None:
        """Put the whole starting hand at `index` in the range, or take it out."""
        hand = Range(self.cell(index).hand.combos)
        self.set_range(self._range | hand if chosen else self._range - hand)

    def cell(self, index: Index) -> RangeCell:
        """Return the starting hand at the valid `index`."""
        hand = GRID[index.row()][index.column()]
        chosen = hand.combos & self._range.combos
        return RangeCell(hand, len(chosen), not Range(chosen or hand.combos).without(self._known))

    def summary(self) -> str:
        """Return how many combinations the range holds, and how many the known cards leave."""
        count, left = len(self._range), len(self._range.without(self._known))
        if left == count:
            text = ngettext(
                "{count:,} combination, {share:.1%} of all hands",
                "{count:,} combinations, {share:.1%} of all hands",
                count,
            )
        else:
            text = ngettext(
                "{count:,} combination, {share:.1%} of all hands; the known cards leave {left:,}",
                "{count:,} combinations, {share:.1%} of all hands; the known cards leave {left:,}",
                count,
            )
        return text.format(count=count, share=count / len(ALL_HANDS), left=left)

    def rowCount(self, parent: Index = _ROOT) -> int:
        """Return the number of ranks."""
        return 0 if parent.isValid() else len(GRID)

    def columnCount(self, parent: Index = _ROOT) -> int:
        """Return the number of ranks."""
        return self.rowCount(parent)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        """Return a starting hand's name, its state, or both in words."""
        if not index.isValid():
            return None
        match role:
            case _Role.DisplayRole:
                return GRID[index.row()][index.column()].name
            case _Role.CheckStateRole:
                states = {0.0: Qt.CheckState.Unchecked, 1.0: Qt.CheckState.Checked}
                return states.get(self.cell(index).share, Qt.CheckState.PartiallyChecked)
            case _Role.AccessibleTextRole | _Role.ToolTipRole:
                return _in_words(self.cell(index))
        return None

    def _refresh(self) -> None:
        self.dataChanged.emit(self.index(0, 0), self.index(len(GRID) - 1, len(GRID) - 1))


def _in_words(cell: RangeCell) -> str:
    hand = cell.hand
    if hand.high is hand.low:
        name = pgettext("starting hand", "Pocket {ranks}")
    elif hand.suited:
        name = pgettext("starting hand", "Suited {high}-{low}")
    else:
        name = pgettext("starting hand", "Offsuit {high}-{low}")
    if cell.blocked:
        text = tr("{hand}: {chosen} of {all} combinations chosen; ruled out by the known cards")
    else:
        text = tr("{hand}: {chosen} of {all} combinations chosen")
    name = name.format(ranks=hand.high.plural, high=hand.high.word, low=hand.low.word)
    return text.format(hand=name, chosen=cell.chosen, all=len(hand.combos))
