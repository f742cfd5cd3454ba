"""A poker game as one value: the cards that it deals, and how a hand is chosen from them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from pokerdesk.cards.card import Card
from pokerdesk.poker.hand import Hand, best_of

MAX_PLAYERS = 9
BOARD_SIZE = 5
FLOP_SIZE = 3
HAND_SIZE = 5


@dataclass(frozen=True)
class Game:
    """What the commands, the models and the widgets need to know of one game."""

    name: str
    """As `--game` takes it, and as the settings store it."""
    title: Callable[[], str] = field(repr=False)
    """Gives the name in the user's language."""
    held: int
    """How many cards each player is dealt."""
    shared: int = 0
    """How many cards a full board has."""
    must_use: int | None = None
    """Exactly how many held cards a hand has; None where any of the cards may make it."""

    @property
    def takes_ranges(self) -> bool:
        """Whether a player's cards can be given as a range, which lists hands of two."""
        return self.held == 2

    @property
    def size(self) -> int:
        """How many cards a player can use in the end, with the board's."""
        return self.held + self.shared

    def choices(self, hole: Sequence[Card], board: Sequence[Card]) -> Iterator[tuple[Card, ...]]:
        """Yield each way to choose a hand from a player's `hole` cards and the `board`."""
        if self.must_use is None:
            cards = [*hole, *board]
            return combinations(cards, min(len(cards), HAND_SIZE))
        from_board = list(combinations(board, HAND_SIZE - self.must_use))
        return (own + shared for own in combinations(hole, self.must_use) for shared in from_board)

    def best_hand(self, hole: Sequence[Card], board: Sequence[Card], ace_low: bool = False) -> Hand:
        """Return the best hand of `hole` and `board`, which must have enough cards for one.

        `ace_low` makes A-2-3 a three-card straight.
        """
        return best_of(self.choices(hole, board), (*hole, *board), ace_low)
