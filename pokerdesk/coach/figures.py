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
    soon: int = 0
    """The mask of the cards that are in its very next play in a tenth of the deals or more."""
    next_lead: Move = None
    """What it leads if the move wins the trick, where that has been worked out."""
    caught: Mapping[Card, float] = {}
    """How often each card is still in hand at the end, where the deals were played that far."""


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
    """A few cards that they more likely hold than not, low to high."""
