"""The menus of what a table chooses beside its game: wild cards, and how many cards each."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from pokerdesk.cards.card import JOKERS, Rank
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.poker.game import Game
from pokerdesk.text import listed, ngettext, tr


class WildCardsMenu(QMenu):
    """Ticks the ranks that are wild, and the number of jokers in the deck."""

    def __init__(self, session: HandsSession, parent: QWidget) -> None:
        super().__init__(tr("&Wild Cards"), parent)
        self._session = session
        self.none = self.addAction(tr("No Wild Cards"))
        self.none.triggered.connect(partial(session.set_wild_cards, frozenset(), 0))
        self.addSeparator()
        self.jokers = {n: self.addAction(_jokers(n)) for n in range(1, len(JOKERS) + 1)}
        self.addSeparator()
        self.ranks = {
            rank: self.addAction(tr("Wild {ranks}").format(ranks=rank.plural)) for rank in Rank
        }
        for count, action in self.jokers.items():
            action.triggered.connect(partial(self._toggle_jokers, count))
        for rank, action in self.ranks.items():
            action.triggered.connect(partial(self._toggle_rank, rank))
        for action in (self.none, *self.jokers.values(), *self.ranks.values()):
            action.setCheckable(True)
        self.aboutToShow.connect(self._tick)

    def _toggle_jokers(self, count: int) -> None:
        game = self._session.desk.game
        self._session.set_wild_cards(game.wild_ranks, 0 if game.jokers == count else count)

    def _toggle_rank(self, rank: Rank) -> None:
        game = self._session.desk.game
        self._session.set_wild_cards(game.wild_ranks ^ {rank}, game.jokers)

    def _tick(self) -> None:
        game = self._session.desk.game
        self.none.setChecked(not game.has_wild_cards)
        for count, action in self.jokers.items():
            action.setChecked(count == game.jokers)
        for rank, action in self.ranks.items():
            action.setChecked(rank in game.wild_ranks)
            action.setVisible(rank in game.ranking.ranks)


class CardsEachMenu(QMenu):
    """Offers the numbers of cards that the game may deal to each player."""

    def __init__(self, session: HandsSession, parent: QWidget) -> None:
        super().__init__(tr("Cards for Each Pla&yer"), parent)
        self._session = session
        self._group = QActionGroup(self)
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        game = self._session.desk.game
        self.clear()
        for held in game.may_hold:
            text = ngettext("{count} card each", "{count} cards each", held).format(count=held)
            action = self._group.addAction(self.addAction(text))
            action.setCheckable(True)
            action.setChecked(held == game.held)
            action.triggered.connect(partial(self._session.set_game, replace(game, held=held)))


def wild_cards_label(game: Game) -> str:
    """Return what is wild in `game`, which has wild cards, in a few letters: "Wild: 2 and J"."""
    wild = sorted(game.wild_ranks)
    ranks = [rank.label if wild[1:] else rank.plural for rank in wild]
    cards = [*ranks[:4], *["…"] * (len(ranks) > 4), *[_jokers(game.jokers)] * bool(game.jokers)]
    return tr("Wild: {cards}").format(cards=listed(cards))


def _jokers(count: int) -> str:
    return ngettext("{count} joker", "{count} jokers", count).format(count=count)
