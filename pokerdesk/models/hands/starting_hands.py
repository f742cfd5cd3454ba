"""The 169 starting hands as a table, each ticked as far as a range holds it."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from pokerdesk.cards import Card
from pokerdesk.poker.ranges import ANY_HAND, GRID, Range, StartingHand
from pokerdesk.text import ngettext, pgettext, tr

Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class RangeCell(NamedTuple):
    """A starting hand, and how much of it is in the range."""

    hand: StartingHand
    chosen: int
    """How many of its combinations are in the range."""
    weight: float
    """Their mean weight."""
    blocked: bool
    """Whether the known cards rule out all that is chosen of it, or all of it if none is."""

    @property
    def share(self) -> float:
        """How much of it is chosen, by number and weight, from 0 to 1."""
        return self.weight * self.chosen / len(self.hand.combos)


class StartingHandsModel(QAbstractTableModel):
    """Lays a range out on the usual grid."""

    _range = Range()
    _known: frozenset[Card] = frozenset()
    brush = 1.0
    """The weight that `choose` gives."""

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
        """Put the whole starting hand at `index` in the range at `brush`, or take it out."""
        self.set_range(self._range.with_weight(self.cell(index).hand.combos, self.brush * chosen))

    def is_painted(self, index: Index) -> bool:
        """Say whether choosing the starting hand at `index` would change nothing."""
        return all(self._range.weights.get(c) == self.brush for c in self.cell(index).hand.combos)

    def cell(self, index: Index) -> RangeCell:
        """Return the starting hand at the valid `index`."""
        hand = GRID[index.row()][index.column()]
        chosen = {c: weight for c in hand.combos if (weight := self._range.weights.get(c))}
        is_blocked = not any(map(self._known.isdisjoint, chosen or hand.combos))
        return RangeCell(hand, len(chosen), sum(chosen.values()) / (len(chosen) or 1), is_blocked)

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
        return text.format(
            count=count, share=sum(self._range.weights.values()) / len(ANY_HAND), left=left
        )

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
    words = text.format(hand=name, chosen=cell.chosen, all=len(hand.combos))
    weighted = tr("{words}, at a weight of {weight:.0%}").format(words=words, weight=cell.weight)
    return weighted if 0 < cell.weight < 1 else words
