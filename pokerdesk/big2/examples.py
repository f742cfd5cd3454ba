"""The kinds of example that a rule key can give, with their cards in notation.

An example states no verdict and no score: `explain` gets those from the game itself.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pokerdesk.cards import Card


class Captioned(NamedTuple):
    """Some cards over a caption, or a caption alone."""

    cards: str
    caption: str
    allowed: bool = True


class TriedPlay(NamedTuple):
    """A play that is tried on another."""

    play: str
    on: str


class Ending(NamedTuple):
    """A deal to score: the winner's last play, and the hands of up to three losers."""

    last_play: str
    hands: tuple[str, ...]


class LosingHand(NamedTuple):
    """A loser's cards to price, and the winner's last play where that matters."""

    cards: str
    last_play: str = ""


Example = Sequence[Captioned] | TriedPlay | Ending | LosingHand


def in_notation(cards: Iterable[Card]) -> str:
    """Return `cards` in notation."""
    return " ".join(card.code for card in cards)


def with_suits(ranks: str, suits: str) -> str:
    """Return the cards of `ranks` in `suits`, one for one.

    >>> with_suits("34", "cd")
    '3c 4d'
    """
    return " ".join(rank + suit for rank, suit in zip(ranks, suits, strict=True))
