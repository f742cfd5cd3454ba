"""The value of each rule key, and what follows from those alone. The keys' descriptors read it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from pokerdesk.big2.runs import RANKS
from pokerdesk.cards import DECK, Card

Scoring = Literal["winner-collects", "settle", "penalties", "winner-only", "places"]


@dataclass(frozen=True)
class RuleValues:
    """A field for each of `keys.KEYS`. The rest of the program uses its subclass, `Rules`."""

    seats: int
    hand_size: int
    dragon: bool
    exchange: bool
    suits: str
    straights: tuple[tuple[str, ...], ...]
    flushes: bool
    flush_order: str
    triples: bool
    quads_with_kicker: bool
    four_card_plays: bool
    match_type: bool
    bombs: bool
    pass_locks: bool
    must_block: bool
    winner_leads: bool
    last_single: Literal["any", "not-top", "not-two"]
    scoring: Scoring
    multipliers: tuple[tuple[int, int], ...]
    twos_double: bool
    bombs_double: bool
    finish_doubles: bool

    @property
    def has_odd_card(self) -> bool:
        """Whether the deal leaves one card over, which goes to whoever leads."""
        return self.seats * self.hand_size == len(DECK) - 1

    @property
    def largest_hand(self) -> int:
        """The most cards that a seat plays with."""
        return self.hand_size + self.has_odd_card

    @property
    def counts_penalties(self) -> bool:
        """Whether the cards left in the losers' hands decide the points."""
        return self.scoring not in ("places", "winner-only")

    @cached_property
    def runs(self) -> tuple[str, ...]:
        """Every run that is a straight, from low to high."""
        return tuple(run for group in self.straights for run in group)

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        """The 52 cards, low to high."""
        return tuple(
            sorted(DECK, key=lambda c: (RANKS.index(c.rank), self.suits.index(c.suit.letter)))
        )

    @property
    def suit_symbols(self) -> str:
        """The suits from low to high: "♣ ♠ ♥ ♦"."""
        return " ".join(card.suit.symbol for card in self.deck[:4])
