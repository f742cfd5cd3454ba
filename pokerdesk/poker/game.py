"""A poker game as one value: the cards that it deals, and how a hand is chosen and ranked."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from pokerdesk.cards.card import DECK, JOKERS, Card, Joker, Rank
from pokerdesk.poker.category import Category
from pokerdesk.poker.hand import SIZES, Hand
from pokerdesk.poker.rankings import (
    ACE_TO_FIVE,
    HAND_SIZE,
    HIGH,
    Ranking,
    Strength,
    is_eight_or_better,
)

MAX_PLAYERS = 9
BOARD_SIZE = 5
FLOP_SIZE = 3

Words = Callable[[], str]
"""Gives a text in the user's language."""


class RankingSwitch(NamedTuple):
    """A second ranking that a game may be played by."""

    name: str
    """Python's keyword for it."""
    label: Words
    meaning: Words
    ranking: Ranking


@dataclass(frozen=True)
class Game:
    """What the commands, the models and the widgets need to know of one game."""

    name: str
    """As `--game` takes it, and as the settings store it."""
    title: Words = field(repr=False)
    rules: Words = field(repr=False)
    """A sentence or two on what sets the game apart."""
    held: int
    """How many cards each player is dealt."""
    shared: int = 0
    """How many cards a full board has: none, or `BOARD_SIZE`."""
    must_use: int | None = None
    """Exactly how many held cards a hand has; None where any of the cards may make it."""
    usual_ranking: Ranking = field(default=HIGH, repr=False)
    """One of `rankings.py`."""
    is_hi_lo: bool = False
    """Whether half of the pot goes to the best low of eight or better."""
    may_hold: tuple[int, ...] = ()
    """The values that `held` may take, where the table can choose."""
    switch: RankingSwitch | None = field(default=None, repr=False)
    # What a table has chosen:
    is_switched: bool = False
    wild_ranks: frozenset[Rank] = frozenset()
    jokers: int = 0

    def __post_init__(self) -> None:
        if self.must_use is None and self.size > max(SIZES):
            raise ValueError(f"{self.name}: with over {max(SIZES)} cards, give `must_use`")

    @property
    def size(self) -> int:
        """How many cards a player can use in the end, with the board's."""
        return self.held + self.shared

    @property
    def takes_ranges(self) -> bool:
        """Whether a player's cards can be given as a range, which lists hands of two."""
        return self.held == 2

    @property
    def takes_wild_cards(self) -> bool:
        """Whether cards may be wild, as they may in the high games of five cards or more."""
        ranking = self.usual_ranking
        return ranking.size == HAND_SIZE and not (ranking.is_low or self.is_hi_lo)

    @cached_property
    def has_wild_cards(self) -> bool:
        """Whether any card of the deck is wild."""
        return bool(self.wild_ranks or self.jokers)

    @cached_property
    def ranking(self) -> Ranking:
        """The order of hands; in a hi-lo game, of the high half."""
        ranking = self.switch.ranking if self.switch and self.is_switched else self.usual_ranking
        return ranking.with_wild_cards if self.has_wild_cards else ranking

    @cached_property
    def ladder(self) -> tuple[Category, ...]:
        """The categories that a finished hand can be in, best first."""
        spares = self.size - HAND_SIZE if self.ranking is ACE_TO_FIVE and not self.must_use else 0
        avoided = (Category.FOUR_OF_A_KIND, Category.THREE_OF_A_KIND)[:spares]
        return tuple(each for each in self.ranking.categories if each not in avoided)

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        """The cards that are shuffled."""
        return (*(card for card in DECK if card.rank in self.ranking.ranks), *JOKERS[: self.jokers])

    @cached_property
    def left_out(self) -> tuple[Card, ...]:
        """Those of the usual 52 cards that are not in the deck."""
        return tuple(card for card in DECK if card.rank not in self.ranking.ranks)

    @property
    def most_players(self) -> int:
        """How many can be dealt all their cards."""
        return min(MAX_PLAYERS, (len(self.deck) - self.shared) // self.held)

    def is_wild(self, card: Card) -> bool:
        """Say whether `card` stands for whatever makes the best hand."""
        return isinstance(card, Joker) or card.rank in self.wild_ranks

    def choices(self, hole: Sequence[Card], board: Sequence[Card]) -> Iterator[tuple[Card, ...]]:
        """Yield each way to choose a hand from a player's `hole` cards and the `board`."""
        if self.must_use is None:
            cards = [*hole, *board]
            return combinations(cards, min(len(cards), self.ranking.size))
        from_board = list(combinations(board, HAND_SIZE - self.must_use))
        return (own + shared for own in combinations(hole, self.must_use) for shared in from_board)

    def strength(self, cards: Sequence[Card]) -> Strength:
        """Return what `cards`, which are a hand's number or fewer, are worth as they stand."""
        if not self.has_wild_cards:
            return self.ranking.strength(cards)
        natural = [card for card in cards if not self.is_wild(card)]
        return self.ranking.strength(natural, len(cards) - len(natural))

    def best_hand(self, hole: Sequence[Card], board: Sequence[Card] = ()) -> Hand:
        """Return the best hand of `hole` and `board`, which must have enough cards for one."""
        cards, chosen = (*hole, *board), max(self.choices(hole, board), key=self.strength)
        hand = Hand.of(cards, chosen, self.ranking, [*filter(self.is_wild, chosen)])
        if self.is_hi_lo:
            chosen = max(self.choices(hole, board), key=ACE_TO_FIVE.strength)
            if is_eight_or_better(ACE_TO_FIVE.strength(chosen)):
                return replace(hand, low=Hand.of(cards, chosen, ACE_TO_FIVE, ()))
        return hand
