"""The game's cards, a suit to a row and any jokers at the end, as the picker shows them."""

from collections.abc import Sequence
from functools import cache

from pokerdesk.cards.card import JOKERS, Card, Rank, Suit
from pokerdesk.models.cells import Role
from pokerdesk.models.hands.desk import Desk
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.models.picker import DEAD, DeckTile, PickerModel, Place, big2_rows
from pokerdesk.text import pgettext, tr

_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


class DeckModel(PickerModel):
    """The deck of the game in `session`."""

    def __init__(self, session: HandsSession) -> None:
        self._session = session
        super().__init__(session, session.changed)
        session.changed.connect(self.edited)
        session.analysed.connect(self.refresh)

    @property
    def target(self) -> Place:
        """The hand, or the board, that is being filled."""
        return self._session.desk.active

    def toggle(self, card: Card) -> bool:
        """Pick `card` or return it; say whether that changed anything."""
        return self._session.toggle(card)

    def toggle_dead(self, card: Card) -> None:
        """Mark `card` dead, or live again."""
        self._session.toggle_dead(card)

    def undo(self) -> None:
        """Take back the last change to the desk."""
        self._session.undo()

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
        if cell and role == Role.AccessibleDescriptionRole:
            return self._session.preview(cell.card)
        return super()._data(cell, role)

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

        return big2_rows(rules_of(desk))
    return _poker_rows(desk.game.ranking.ranks, desk.game.jokers)


@cache
def _poker_rows(ranks: Sequence[Rank], jokers: int) -> list[list[Card | None]]:
    last = [[joker] for joker in [*JOKERS[:jokers], None, None, None]] if jokers else [[]] * 4
    return [[*(Card(rank, suit) for rank in ranks), *last[n]] for n, suit in enumerate(_SUITS)]
