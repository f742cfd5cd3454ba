"""The games that the Hands tab can lay out."""

from enum import StrEnum
from functools import cached_property

from pokerdesk.poker.game import Game
from pokerdesk.text import pgettext, tr


class Mode(StrEnum):
    """What the cards are for. The values are stored in the settings."""

    THREE = "three"
    FIVE = "five"
    HOLDEM = "holdem"
    OMAHA = "omaha"
    BIG2 = "big2"

    @property
    def label(self) -> str:
        """The name in the user's language."""
        return {
            Mode.THREE: tr("3 cards"),
            Mode.FIVE: tr("5 cards"),
            Mode.HOLDEM: pgettext("poker game", "Hold'em"),
            Mode.OMAHA: pgettext("poker game", "Omaha"),
            Mode.BIG2: tr("Big 2"),
        }[self]

    @cached_property
    def has_board(self) -> bool:
        """Whether the players share five cards."""
        return self in (Mode.HOLDEM, Mode.OMAHA)

    @cached_property
    def game(self) -> Game:
        """How a player's cards combine with the board, if there is one."""
        return Game.OMAHA if self is Mode.OMAHA else Game.HOLDEM

    @cached_property
    def own_cards(self) -> int:
        """The most cards that one player holds."""
        if self.has_board:
            return self.game.hole_size
        return 3 if self is Mode.THREE else 5

    @cached_property
    def size(self) -> int:
        """The number of cards in a complete hand, with the board."""
        return self.own_cards + 5 * self.has_board
