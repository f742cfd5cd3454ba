"""A challenge: the cards, opponents and rules of a finished match, with one seat's result."""

from typing import NamedTuple

from pokerdesk.big2.rules import Rules


class Entrant(NamedTuple):
    """Someone who has played a challenge's cards, and how they did."""

    name: str | None
    """None for a person who has given no name."""
    portrait: str | None
    """A person's portrait, or a character's key."""
    points: tuple[int, ...]
    """For each deal."""
    had_help: bool = False


class Challenge(NamedTuple):
    """It has as many deals as its `sender` played."""

    rules: Rules
    rules_name: str | None
    """None where nobody has named them."""
    bots: tuple[str | None, ...]
    """By seat: a character's key or a level, and None for the one seat that is played."""
    first_deal: int
    sender: Entrant

    @property
    def seat(self) -> int:
        """The seat that is played."""
        return self.bots.index(None)

    @property
    def deals(self) -> int:
        """How many deals are played."""
        return len(self.sender.points)
