"""The ranking of categories, with each hand's category or its chance of ending in each."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtGui import Qt

from pokerdesk.models.cells import CellModel, Role
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.models.picker import Place
from pokerdesk.poker.category import Category
from pokerdesk.poker.chances import one_in, percent
from pokerdesk.text import as_sentences, ngettext, tr

if TYPE_CHECKING:
    from pokerdesk.big2.plays import Kind


class Chance(NamedTuple):
    """An incomplete hand ends in a category in `ways` of `total` deals."""

    place: Place
    ways: int
    total: int


class RankingRow(NamedTuple):
    """One category of the ranking, or one kind of Big 2 play."""

    category: Category | Kind
    name: str
    meaning: str
    holders: tuple[Place, ...]
    """The hands that are now in this category."""
    compare: bool
    one_in: str = ""
    """The N of "1 in N hands", where that has been counted."""
    chances: tuple[Chance, ...] = ()

    @property
    def rarity(self) -> str:
        """How rare the category is: "1 in 694"."""
        return tr("1 in {number}").format(number=self.one_in) if self.one_in else ""


class RankingModel(CellModel[RankingRow]):
    """One column, with a row for each category, best first."""

    def __init__(self, session: HandsSession) -> None:
        self._session = session
        super().__init__(session, session.changed)
        session.analysed.connect(self.refresh)

    def _compute(self) -> list[list[RankingRow]]:
        desk = self._session.desk
        if desk.is_big2:
            from pokerdesk.models.hands.plays import kinds_of_play

            return [[self._row(*kind)] for kind in kinds_of_play(desk)]
        return [[self._poker_row(category)] for category in desk.game.ladder]

    def _row(self, category: Category | Kind, name: str, meaning: str) -> RankingRow:
        desk, description = self._session.desk, self._session.description
        holders = tuple(hand for hand in desk.hands if description[hand].category is category)
        return RankingRow(category, name, meaning, holders, desk.compare)

    def _poker_row(self, category: Category) -> RankingRow:
        row = self._row(category, category.listed, category.meaning)
        counted = self._session.analyst.recent
        if not (self._session.desk.shows_chances and counted and (every := counted.frequencies)):
            return row
        chances = tuple(
            Chance(hand, ways.counts[category], ways.total)
            for hand, ways in counted.chances.items()
        )
        rarity = one_in(every.counts[category], every.total)
        return row._replace(one_in="" if rarity == "1" else rarity, chances=chances)

    def _data(self, cell: RankingRow, role: int) -> object:
        if role == Role.DisplayRole:
            return cell.name
        if role == Role.ToolTipRole:
            lines = [cell.meaning, *self._facts(cell), tr("Click to deal an example")]
            return Qt.convertFromPlainText("\n".join(lines))  # a name must not be read as markup
        if role == Role.AccessibleTextRole:
            return as_sentences(cell.name, *self._facts(cell))
        return None

    def _facts(self, row: RankingRow) -> list[str]:
        name = self._session.desk.name
        facts = [tr("{hand} stands here").format(hand=name(place)) for place in row.holders]
        for place, ways, total in row.chances:
            text = ngettext(
                "{hand} ends here in {ways} of {total} deal, {share}",
                "{hand} ends here in {ways} of {total} deals, {share}",
                total,
            )
            counts = {"ways": f"{ways:,}", "total": f"{total:,}", "share": percent(ways, total)}
            facts.append(text.format(hand=name(place), **counts))
        if row.one_in:
            facts.append(tr("1 in {number} of all hands").format(number=row.one_in))
        return facts
