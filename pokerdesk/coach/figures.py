"""The coach's estimates and advice for a move, as values. Needs no NumPy."""

from collections.abc import Mapping
from typing import NamedTuple

from pokerdesk.big2.board import Move
from pokerdesk.big2.plays import Play
from pokerdesk.bots.search.estimate import Estimate
from pokerdesk.cards import Card


class Course(NamedTuple):
    """What the coach goes on to play after a move, in its guessed deals."""

    plays: tuple[Play, ...]
    """Those that empty the hand, in their usual order."""
    next_lead: Move = None
    """What it leads if the move wins the trick, where that has been worked out."""
    trick_winners: Mapping[int, float] = {}
    """How often each mask holds the cards that win its later tricks, in deals played to the end."""

    def wins_with(self, play: Play) -> float:
        """Return how often any card of `play` wins a later trick."""
        return sum(share for won, share in self.trick_winners.items() if play.mask & won)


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
    course: Course
    too_late: float = 0.0
    """The chance that another seat goes out before this one's next turn."""
    if_won: float = 0.0
    """The mean points of the guessed deals that it wins."""
    if_lost: float = 0.0
    """The mean points of those that it loses."""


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
    price: str = ""
    """What the move gives up and, for the best, any other move that is about as good."""


class Read(NamedTuple):
    """What the coach makes of one opponent."""

    name: str
    text: str
    cards: tuple[Card, ...]
    """A few cards that they probably hold, low to high."""
