"""The cards of one hand, or of the board, as a row of slots."""

from pokerdesk.models.cells import CellModel, Role
from pokerdesk.models.hands.description import Slot
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.models.picker import Place
from pokerdesk.text import pgettext, tr


class PileModel(CellModel[Slot]):
    """One row, with a column for each card that `place` takes."""

    def __init__(self, session: HandsSession, place: Place) -> None:
        self._place = place
        self._session = session
        super().__init__(session, session.changed)

    def _compute(self) -> list[list[Slot]]:
        desk, place = self._session.desk, self._place
        if place not in desk.places:
            return [[]]
        empty = [Slot(None, next=n == 0 and desk.active == place) for n in range(desk.room(place))]
        slots = [*self._session.description[place].slots, *empty]
        return [slots + [Slot(None)] * (desk.capacity(place) - len(slots))]

    def _data(self, cell: Slot, role: int) -> object:
        if role == Role.DisplayRole:
            return str(cell.card or "")
        if role == Role.ToolTipRole and cell.card:
            return tr("Click to return {card} to the deck").format(card=cell.card)
        if role != Role.AccessibleTextRole:
            return None
        if cell.face_down:
            return pgettext("card slot", "unknown")
        if cell.next:
            return pgettext("card slot", "empty, filled next")
        if cell.card is None:
            return pgettext("card slot", "empty")
        if cell.role is None:
            return cell.card.name
        text = pgettext("card slot", "{card}, {role}")
        return text.format(card=cell.card.name, role=cell.role.label)
