"""The deck as the analysis board's picker shows it."""

from pokerdesk.cards import Card
from pokerdesk.models.big2.analysis.draft import MOVE, SEEN
from pokerdesk.models.big2.analysis.session import AnalysisSession
from pokerdesk.models.picker import DeckTile, PickerModel, Place, big2_rows
from pokerdesk.text import tr


class AnalysisDeck(PickerModel):
    """Marks where each card lies in the draft of `session`. Those played in its turns are sunk."""

    def __init__(self, session: AnalysisSession) -> None:
        self._session = session
        super().__init__(session, session.edited)
        session.edited.connect(self.edited)

    @property
    def target(self) -> Place:
        """The place that is being filled."""
        return self._session.target

    def toggle(self, card: Card) -> bool:
        """Put `card` in the target, or take it out; that always changes something."""
        self._session.edit(self._session.draft.toggled(self.target, card))
        return True

    def toggle_dead(self, card: Card) -> None:
        """Mark `card` as seen, or as unseen again."""
        self._session.edit(self._session.draft.toggled(SEEN, card))

    def undo(self) -> None:
        """Take back the last edit."""
        self._session.undo()

    def _compute(self) -> list[list[DeckTile | None]]:
        draft = self._session.draft
        owners = {card: place for place in draft.places for card in draft.cards(place)}
        played = {card for cards in draft.position.turns[: draft.cursor] for card in cards}

        def tile(card: Card) -> DeckTile:
            owner = owners.get(card)
            if card in played and owner != MOVE:
                return DeckTile(card, SEEN, False)
            return DeckTile(card, owner, owner is not None, lettered=owner != MOVE)

        rows = big2_rows(draft.position.rules)
        return [[tile(card) if card else None for card in row] for row in rows]

    def _spoken(self, tile: DeckTile) -> str:
        if tile.owner is None:
            return tile.card.name
        place = self._session.draft.title(tile.owner)
        return tr("{card}, in {place}").format(card=tile.card.name, place=place)
