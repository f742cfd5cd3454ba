"""The ranking of categories, with each hand's category or its chance of ending in each."""

from typing import NamedTuple

from pokerdesk.models.hands.analysis import DeskAnalysis
from pokerdesk.models.hands.cells import CellModel, Role
from pokerdesk.models.hands.description import as_sentences
from pokerdesk.models.hands.desk import Place
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.poker.category import Category, ranking
from pokerdesk.poker.chances import one_in, percent
from pokerdesk.text import ngettext, tr


class Chance(NamedTuple):
    """An incomplete hand ends in a category in `ways` of `total` deals."""

    place: Place
    ways: int
    total: int


class RankingRow(NamedTuple):
    """One category of the ranking."""

    category: Category
    one_in: str
    """The N of "1 in N hands", or nothing until that has been counted."""
    holders: tuple[Place, ...]
    """The hands that are now in this category."""
    chances: tuple[Chance, ...]
    compare: bool

    @property
    def rarity(self) -> str:
        """How rare the category is: "1 in 694"."""
        return tr("1 in {number}").format(number=self.one_in) if self.one_in else ""


class RankingModel(CellModel[RankingRow]):
    """One column, with a row for each category, best first.

    The last counts stay up for the few milliseconds that new ones take, so bars do not flicker.
    """

    def __init__(self, session: HandsSession) -> None:
        self._counted: DeskAnalysis | None = None
        super().__init__(session)

    def _compute(self) -> list[list[RankingRow]]:
        desk, description = self._session.desk, self._session.description
        counted = self._session.analysis or self._counted
        if counted and (counted.desk.size, counted.desk.compare) != (desk.size, desk.compare):
            counted = None
        self._counted = counted
        # A three-card name has no place on the ranking of five.
        made = {
            place: hand.category
            for place in desk.hands
            if (hand := description[place].hand) and len(hand.best) == min(desk.size, 5)
        }
        drawing = counted.chances.items() if counted else ()
        rows = []
        for category in ranking(desk.size):
            every = counted and counted.frequencies
            rarity = one_in(every.counts[category], every.total) if every else ""
            holders = tuple(place for place, held in made.items() if held is category)
            chances = tuple(
                Chance(place, ways.counts[category], ways.total) for place, ways in drawing
            )
            rows.append([RankingRow(category, rarity, holders, chances, desk.compare)])
        return rows

    def _data(self, cell: RankingRow, role: int) -> object:
        if role == Role.DisplayRole:
            return cell.category.listed
        if role == Role.ToolTipRole:
            return "\n".join([cell.category.meaning, *self._facts(cell)])
        if role == Role.AccessibleTextRole:
            return as_sentences(cell.category.listed, *self._facts(cell))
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
