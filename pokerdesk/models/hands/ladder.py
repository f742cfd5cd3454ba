"""The ranking of hands, with where each hand stands or its chance of ending there."""

from typing import NamedTuple

from pokerdesk.models.hands.analysis import DeskAnalysis
from pokerdesk.models.hands.cells import CellModel, Role
from pokerdesk.models.hands.desk import Place
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.poker.category import Category, ladder
from pokerdesk.poker.chances import one_in, out_of, percent
from pokerdesk.text import tr


class Chance(NamedTuple):
    """An incomplete hand ends in a category in `ways` of `total` deals."""

    place: Place
    ways: int
    total: int


class LadderRow(NamedTuple):
    """One category of the ranking."""

    category: Category
    rarity: str
    holders: tuple[Place, ...]
    """The hands that stand here."""
    chances: tuple[Chance, ...]
    compare: bool


class LadderModel(CellModel[LadderRow]):
    """One column, with a row for each category, best first.

    The last counts stay up for the few milliseconds that new ones take, so bars do not flicker.
    """

    def __init__(self, session: HandsSession) -> None:
        self._counted: DeskAnalysis | None = None
        super().__init__(session)

    def _compute(self) -> list[list[LadderRow]]:
        desk, description = self._session.desk, self._session.description
        counted = self._session.analysis or self._counted
        if counted and (counted.desk.size, counted.desk.compare) != (desk.size, desk.compare):
            counted = None
        self._counted = counted
        # A three-card name has no place on the ladder of five.
        made = {
            place: hand.category
            for place in desk.hands
            if (hand := description[place].hand) and len(hand.best) == min(desk.size, 5)
        }
        drawing = counted.chances.items() if counted else ()
        rows = []
        for category in ladder(desk.size):
            every = counted and counted.frequencies
            rarity = one_in(every.counts[category], every.total) if every else ""
            holders = tuple(place for place, held in made.items() if held is category)
            chances = tuple(
                Chance(place, ways.counts[category], ways.total) for place, ways in drawing
            )
            rows.append([LadderRow(category, rarity, holders, chances, desk.compare)])
        return rows

    def _data(self, cell: LadderRow, role: int) -> object:
        if role == Role.DisplayRole:
            return cell.category.listed
        if role == Role.ToolTipRole:
            return "\n".join([cell.category.meaning, *self._facts(cell)])
        if role == Role.AccessibleTextRole:
            return ". ".join([cell.category.listed, *self._facts(cell)])
        return None

    def _facts(self, row: LadderRow) -> list[str]:
        name = self._session.desk.name
        facts = [tr("{hand} stands here").format(hand=name(place)) for place in row.holders]
        for place, ways, total in row.chances:
            text = tr("{hand} ends here in {deals} deals, {share}")
            deals, share = out_of(ways, total), percent(ways, total)
            facts.append(text.format(hand=name(place), deals=deals, share=share))
        if row.rarity:
            facts.append(tr("{rarity} of all hands").format(rarity=row.rarity))
        return facts
