"""The cards laid out on the Hands tab: an immutable value, so that undo is a list of them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Self

from pokerdesk.cards.card import JOKERS, Card, Joker, Rank
from pokerdesk.cards.notation import CardError, distinct
from pokerdesk.models.picker import BOARD, DEAD, Place, letter
from pokerdesk.poker.game import Game, RankingSwitch
from pokerdesk.poker.games import FIVE_CARDS, GAMES, THREE_CARDS
from pokerdesk.poker.options import check_in_deck
from pokerdesk.poker.ranges import ANY_HAND, Range
from pokerdesk.text import pgettext, tr

if TYPE_CHECKING:
    from pokerdesk.big2.rules import Rules

MAX_NAME = 20

Pile = tuple[Card, ...]

BIG2_PLAYS = Game(
    "big2", lambda: tr("Big 2"), lambda: tr("Which of two plays of Big 2 is higher."), held=5
)
"""Two plays side by side, which the rules of Big 2 judge in place of a poker ranking."""
DESK_GAMES = {**GAMES, BIG2_PLAYS.name: BIG2_PLAYS}
"""What a desk can be laid out for, by name."""


class Holding(NamedTuple):
    """One player's cards, or else the range of hands that they may hold."""

    name: str = ""
    """What the user calls the player; empty for the letter's name."""
    cards: Pile = ()
    range: Range | None = None
    """`ANY_HAND` for an unknown hand, in any game."""
    paid: int = 0
    """The chips that the player put in."""
    folded: bool = False


@dataclass(frozen=True)
class Desk:
    """The players' cards, the board and the dead cards. An impossible change raises `CardError`.

    >>> desk = Desk(GAMES["omaha"]).with_players(3).toggle(FIVE_CARDS.deck[0])
    >>> desk.pile(0), desk.room(0), desk.places
    ((<2c>,), 3, (0, 1, 2, -1))
    """

    game: Game = FIVE_CARDS
    players: tuple[Holding, ...] = (Holding(),)
    """Big 2 uses the first two, and the rest wait for another game."""
    board: Pile = ()
    dead: Pile = ()
    switches: frozenset[str] = frozenset()
    """The names of those that are on, in this game or another."""
    rules: Rules | None = None
    """Big 2's rules; None for the default."""
    active: Place = 0
    """The place that the next card fills; it is full only when every place is."""
    watched: Place = 0
    """Among many players, the one whose cards and outs the deck marks."""
    shows_chances: bool = False
    """Whether rarities and bars are wanted, and the odds of hands that are not yet whole."""

    @property
    def is_big2(self) -> bool:
        """Whether the cards are two plays of Big 2, rather than poker hands."""
        return self.game.name == BIG2_PLAYS.name

    @property
    def has_board(self) -> bool:
        """Whether the players share cards."""
        return self.game.shared > 0

    @property
    def takes_pots(self) -> bool:
        """Whether there are poker players to settle between."""
        return self.compare and not self.is_big2

    @property
    def takes_wild_cards(self) -> bool:
        """Whether cards can be made wild."""
        return self.game.takes_wild_cards and not self.is_big2

    @property
    def can_count_chances(self) -> bool:
        """Whether a category's chance can be counted: any cards make a hand, and none is wild."""
        return not (self.is_big2 or self.game.must_use or self.game.has_wild_cards)

    @cached_property
    def switch(self) -> RankingSwitch | None:
        """The switch to offer. Among five cards, Ace low would seem to rule on A-2-3-4-5."""
        piles = (self.pile(hand) for hand in self.hands if self.is_also_three_card_hand(hand))
        return THREE_CARDS.switch if any(map(depends_on_ace_low, piles)) else self.game.switch

    @cached_property
    def live(self) -> tuple[Place, ...]:
        """The places of the players who have not folded."""
        return tuple(hand for hand in self.hands if self.is_big2 or not self.players[hand].folded)

    @cached_property
    def hands(self) -> tuple[Place, ...]:
        """The players' places."""
        return tuple(range(2 if self.is_big2 else len(self.players)))

    @cached_property
    def places(self) -> tuple[Place, ...]:
        """The places that make up a deal, in the order that they fill."""
        return (*self.hands, BOARD) if self.has_board else self.hands

    @cached_property
    def compare(self) -> bool:
        """Whether there is more than one player."""
        return len(self.players) > 1

    @cached_property
    def has_range(self) -> bool:
        """Whether a player who has not folded holds a range, or an unknown hand."""
        return any(self.players[hand].range is not None for hand in self.live)

    @cached_property
    def owners(self) -> Mapping[Card, Place]:
        """Where each card lies that is out of the deck."""
        return {card: place for place in (*self.places, DEAD) for card in self.pile(place)}

    @cached_property
    def empty(self) -> bool:
        """Whether there is nothing to clear."""
        return not self.owners and all(each == Holding(each.name) for each in self.players)

    @cached_property
    def full(self) -> bool:
        """Whether every hand, and the board, has all its cards."""
        return not any(map(self.room, self.places))

    @cached_property
    def dealt(self) -> bool:
        """Whether every player has all their own cards, or a range that is not empty."""
        players = (self.players[hand] for hand in self.live)
        return all(player.range or len(player.cards) == self.game.held for player in players)

    @cached_property
    def position(self) -> Self:
        """The desk less its names, its chips and its chosen places, which change no count."""
        players = tuple(player._replace(name="", paid=0) for player in self.players)
        return replace(self, players=players, active=0, watched=0)

    def name(self, place: Place) -> str:
        """Return what people call `place`."""
        if place == BOARD:
            return pgettext("shared poker cards", "Board")
        if place == DEAD:
            return tr("Dead cards")
        return self.players[place].name or self.default_name(place)

    def default_name(self, hand: Place) -> str:
        """Return what `hand` is called until it is given a name."""
        if self.is_big2:
            return pgettext("cards put down in Big 2", "Play {letter}").format(letter=letter(hand))
        return tr("Hand {letter}").format(letter=letter(hand)) if self.compare else tr("Your hand")

    def pile(self, place: Place) -> Pile:
        """Return the cards that lie in `place`; none if it is not in use."""
        if place < 0:
            return self.board if place == BOARD else self.dead
        return self.players[place].cards if place < len(self.players) else ()

    def range(self, place: Place) -> Range | None:
        """Return the range that `place` holds instead of cards, if any."""
        return self.players[place].range if 0 <= place < len(self.players) else None

    def capacity(self, place: Place) -> int:
        """Return how many cards `place` takes. Dead cards must leave enough for the deal."""
        if place < 0 and not self.has_board:
            return 0
        if place < 0:
            dealt = self.game.shared + self.game.held * len(self.players)
            return self.game.shared if place == BOARD else len(self.game.deck) - dealt
        return self.game.held if place in self.hands else 0

    def room(self, place: Place) -> int:
        """Return how many more cards `place` takes; none if it holds a range, or has folded."""
        is_closed = self.range(place) is not None or (place >= 0 and place not in self.live)
        return 0 if is_closed else self.capacity(place) - len(self.pile(place))

    def held(self, hand: Place) -> Pile:
        """Return the cards that `hand` can use: its own and the board's."""
        return self.pile(hand) + self.board

    def is_also_three_card_hand(self, hand: Place) -> bool:
        """Say whether `hand` has three of its five cards, which have a name of their own."""
        return self.game == FIVE_CARDS and len(self.pile(hand)) == THREE_CARDS.held

    def activate(self, place: Place) -> Self:
        """Return the desk with `place` next to fill, or else the first place that has room."""
        fallback = place if place in self.places else 0
        active = next(filter(self.room, (place, *self.places)), fallback)
        watched = next(each for each in (active, place, self.watched, 0) if each in self.hands)
        return replace(self, active=active, watched=watched)

    def activate_next(self) -> Self:
        """Return the desk with the next place that has room as the one to fill."""
        after = self.places.index(self.active) + 1 if self.active in self.places else 0
        following = self.places[after:] + self.places[:after]
        return self.activate(next(filter(self.room, following), following[0]))

    def toggle(self, card: Card) -> Self:
        """Return the desk with `card` picked for the active place, or returned if it is out."""
        place = self.owners.get(card)
        if place is not None:
            desk = self.put(place, [other for other in self.pile(place) if other != card])
            return desk.activate(self.active) if place == DEAD else desk
        if not self.room(self.active):
            text = tr("No room for {card}: click a picked card to return it, or Clear")
            raise CardError(text.format(card=card))
        return self.put(self.active, [*self.pile(self.active), card])

    def toggle_dead(self, card: Card) -> Self:
        """Return the desk with `card` marked dead or, if it was, back in the deck."""
        if not self.has_board:
            raise CardError(tr("Dead cards are for games with a board"))
        if card in self.dead:
            return self.toggle(card)
        return self.put(DEAD, [*self.dead, card]).activate(self.active)

    def put(self, place: Place, cards: Sequence[Card]) -> Self:
        """Return the desk with `cards` in `place`, instead of what was there."""
        if len(cards) > (size := self.capacity(place)):
            text = tr("Too many cards: {place} takes {size}, not {count}")
            raise CardError(text.format(place=self.name(place), size=size, count=len(cards)))
        elsewhere = [card for card, owner in self.owners.items() if owner != place]
        if repeated := [c for c in cards if c in elsewhere and not isinstance(c, Joker)]:
            raise CardError(self._repeated(repeated[0]))
        pile = tuple(distinct([*elsewhere, *cards])[len(elsewhere) :])
        jokers = [JOKERS.index(card) + 1 for card in pile if isinstance(card, Joker)]
        desk = self
        if self.takes_wild_cards and max(jokers, default=0) > self.game.jokers:
            desk = self.with_wild_cards(self.game.wild_ranks, max(jokers))
        check_in_deck(pile, desk.game)
        if place < 0:
            desk = replace(desk, board=pile) if place == BOARD else replace(desk, dead=pile)
        else:
            desk = desk._with_player(place, self.players[place]._replace(cards=pile, range=None))
        return desk._with_ranges_checked().activate(place)

    def put_range(self, hand: Place, hands: Range) -> Self:
        """Return the desk with the range `hands` in `hand`, instead of what was there."""
        if not self._may_hold(hands):
            raise CardError(
                tr('A range is for Hold\'em with an opponent; "any" is an unknown hand')
            )
        desk = self._with_player(hand, self.players[hand]._replace(cards=(), range=hands))
        return desk._with_ranges_checked().activate(hand)

    def rename(self, hand: Place, name: str) -> Self:
        """Return the desk with `hand` called `name`, or by its letter again if that is blank."""
        name = tidy(name)
        name = "" if name == self.default_name(hand) else name
        if name in (self.name(other) for other in self.hands if other != hand):
            raise CardError(tr("Another player is called {name}").format(name=name))
        return self._with_player(hand, self.players[hand]._replace(name=name))

    def with_stake(self, hand: Place, paid: int, folded: bool) -> Self:
        """Return the desk with `hand` having put in `paid` chips, and having `folded` or not."""
        if folded and self.live == (hand,):
            raise CardError(tr("One player must stay in"))
        player = self.players[hand]._replace(paid=paid, folded=folded)
        return self._with_player(hand, player).activate(self.active)

    def swap(self) -> Self:
        """Return the desk with two players' cards exchanged, and their names left in place."""
        if len(self.hands) != 2:
            return self
        one, two, *others = self.players
        players = (
            one._replace(cards=two.cards, range=two.range),
            two._replace(cards=one.cards, range=one.range),
            *others,
        )
        return replace(self, players=players).activate(0)

    def clear(self) -> Self:
        """Return the desk with every card back in the deck, and no chips. The players stay."""
        players = tuple(Holding(player.name) for player in self.players)
        return replace(self, players=players, board=(), dead=(), active=0)

    def with_players(self, count: int) -> Self:
        """Return the desk for `count` players, adding or dropping the last."""
        if self.is_big2:
            if count != 2:
                raise CardError(tr("Give two plays, not {count}").format(count=count))
            return self
        if count > self.game.most_players:
            text = tr("Too many players: the most is {most}, not {count}")
            raise CardError(text.format(most=self.game.most_players, count=count))
        return replace(self, players=(self.players + (Holding(),) * count)[:count])._trimmed()

    def without_player(self, hand: Place) -> Self:
        """Return the desk without the player at `hand`, who must not be the only one."""
        return replace(self, players=self.players[:hand] + self.players[hand + 1 :])._trimmed()

    def with_game(self, game: Game) -> Self:
        """Return the desk laid out for `game`, with the cards, players and wild cards that fit.

        A lone player's cards flow to the board and back.
        """
        if game.takes_wild_cards and game is not BIG2_PLAYS:
            game = replace(game, wild_ranks=self.game.wild_ranks, jokers=self.game.jokers)
        desk = replace(self, game=game).with_switches(self.switches)
        if desk.game == self.game:
            return self
        if not self.compare:
            held = tuple(card for card in self.held(0) if card in game.deck)
            desk = desk._with_player(0, Holding(self.players[0].name, held))
            desk = replace(desk, board=held[game.held :])
            if desk.is_big2:
                desk = replace(desk, players=(*desk.players, Holding()))
        return desk._trimmed()

    def with_switches(self, names: frozenset[str]) -> Self:
        """Return the desk with the switches of those `names` on, and no others."""
        is_switched = bool(self.game.switch and self.game.switch.name in names)
        return replace(self, game=replace(self.game, is_switched=is_switched), switches=names)

    def with_wild_cards(self, ranks: frozenset[Rank], jokers: int) -> Self:
        """Return the desk with those `ranks` wild, and that many `jokers` in the deck."""
        return replace(self, game=replace(self.game, wild_ranks=ranks, jokers=jokers))._trimmed()

    def _may_hold(self, hands: Range | None) -> bool:
        is_allowed = self.game.takes_ranges or hands == ANY_HAND
        return is_allowed and self.compare and not self.is_big2

    def _repeated(self, card: Card) -> str:
        owner = self.owners[card]
        if owner >= 0 and self.players[owner].name:
            text = tr("Repeated card: {place} already has {card}")
        else:
            text = tr("Repeated card: {card} is already in {place}")
        return text.format(card=card, place=self.name(owner))

    def _with_player(self, hand: Place, player: Holding) -> Self:
        return replace(self, players=(*self.players[:hand], player, *self.players[hand + 1 :]))

    def _trimmed(self) -> Self:
        """Return the desk less what its game and its number of players leave no room for."""

        def fitting(cards: Pile, place: Place) -> Pile:
            return tuple(card for card in cards if card in self.game.deck)[: self.capacity(place)]

        seated = self.players[: self.game.most_players]
        all_folded = len(seated) == 1 or all(player.folded for player in seated)
        players = tuple(
            player._replace(
                cards=fitting(player.cards, hand),
                range=player.range if self._may_hold(player.range) else None,
                folded=player.folded and not all_folded,
            )
            for hand, player in enumerate(seated)
        )
        board, dead = fitting(self.board, BOARD), fitting(self.dead, DEAD)
        return replace(self, players=players, board=board, dead=dead).activate(0)

    def _with_ranges_checked(self) -> Self:
        known = {*self.owners, *self.game.left_out}
        for hand in self.hands:
            if (hands := self.range(hand)) and not any(map(known.isdisjoint, hands.weights)):
                text = tr("The known cards leave {place} no hand in the range {range}")
                raise CardError(text.format(place=self.name(hand), range=hands))
        return self


def depends_on_ace_low(cards: Pile) -> bool:
    """Say whether three `cards` are A-2-3, which only Ace low makes a straight."""
    return {card.rank for card in cards} == {Rank.ACE, Rank.TWO, Rank.THREE} and len(cards) == 3


def tidy(name: str) -> str:
    """Return a typed `name` as one short line."""
    return " ".join(name.split())[:MAX_NAME].strip()
