"""The figures that the coach gives for a move. Light enough for the window to import."""

from typing import NamedTuple

from pokerdesk.big2.board import Move


class Estimate(NamedTuple):
    """An average over guessed deals."""

    mean: float
    noise: float
    """Twice its standard error."""

    @property
    def is_positive(self) -> bool:
        """Whether it is above zero by more than its noise."""
        return self.mean > self.noise


class Candidate(NamedTuple):
    """A move, and what its seat can expect after it."""

    move: Move
    points: Estimate
    win: Estimate
    """The chance of going out first or, once another seat is out, next."""
    cost: Estimate
    """The points given away beside the best move."""
    forced: bool
    """Whether it is proved to go out next, however the cards lie."""
