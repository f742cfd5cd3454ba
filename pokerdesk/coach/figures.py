"""The coach's estimates and advice for a move, as values. Needs no NumPy."""

from typing import NamedTuple

from pokerdesk.big2.board import Move
from pokerdesk.big2.plays import Play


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
    lead: float
    """The chance that this very move wins the trick."""
    cost: Estimate
    """The points given away beside the best move."""
    forced: bool
    """Whether it is proved to go out next, however the cards lie."""


class PlanStep(NamedTuple):
    """One play of a plan."""

    play: Play
    unbeatable: bool
    """Whether no opponent can beat it, whatever they hold."""


class Advice(NamedTuple):
    """A serious move with its figures, its reason and its plan."""

    candidate: Candidate
    close: bool
    """Whether there is little to choose between it and the best; for the best, the runner-up."""
    why: str
    plan: tuple[PlanStep, ...]
    """The move, and then the plays that empty the hand."""
