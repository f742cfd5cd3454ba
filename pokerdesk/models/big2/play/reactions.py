"""The characters' faces and remarks. They follow public events only, so they give no hand away."""

from random import Random
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from pokerdesk.big2.board import Board
from pokerdesk.big2.match import Player
from pokerdesk.big2.plays import Kind
from pokerdesk.bots.characters import character_of
from pokerdesk.models.big2.play.controller import Controller
from pokerdesk.models.big2.play.events import (
    Dealt,
    Event,
    LastCard,
    Loaded,
    Played,
    TrickWon,
    Undone,
    WentOut,
)
from pokerdesk.text import tr

MOST_IN_A_DEAL = 2
"""Reactions during play; one more may come when the first player goes out."""
QUIET_TURNS = 10
"""The fewest turns between two reactions during play."""


class Reaction(NamedTuple):
    """The character in `seat` looks `mood` ("happy", "sad" or "surprised") and says `text`."""

    seat: int
    mood: str
    text: str


class Reactions(QObject):
    """Has the characters at the table of `controller` react, while the setting is on."""

    reacted = Signal(int, str, str)
    """Carries the seat, the mood and the text of a `Reaction`."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._controller = controller
        self._turns: list[int] = []
        """How many turns had been taken at each reaction of this deal."""
        controller.happened.connect(self._react)

    def _react(self, event: Event) -> None:
        match = self._controller.match
        turn = len(match.deal.board.history)
        if isinstance(event, Dealt | Loaded | Undone):
            self._turns = [at for at in self._turns if isinstance(event, Undone) and at <= turn]
        rested = not self._turns or turn - self._turns[-1] >= QUIET_TURNS
        due = isinstance(event, WentOut) or (rested and len(self._turns) < MOST_IN_A_DEAL)
        if (
            due
            and self._controller.settings.reactions
            and (reaction := reaction_to(event, match.deal.board, match.setup.players))
        ):
            self._turns.append(turn)
            self.reacted.emit(*reaction)


def reaction_to(event: Event, board: Board, players: tuple[Player, ...]) -> Reaction | None:
    """Return how one of `players` takes `event`, which led to `board`; usually none does.

    Even its chance comes from the cards played, so that it knows nothing else.
    """
    chance = Random(f"{board.played}/{len(board.history)}")
    keys = {seat: who.key for seat, who in enumerate(map(character_of, players)) if who}

    def own(seat: int, share: float, *remarks: str) -> Reaction | None:
        speaks = seat in keys and chance.random() < share
        return Reaction(seat, "happy", chance.choice(remarks)) if speaks else None

    def other(seat: int, share: float, mood: str, *remarks: str) -> Reaction | None:
        seats = [each for each in keys if each != seat and each not in board.out]
        speaks = seats and chance.random() < share
        return Reaction(chance.choice(seats), mood, chance.choice(remarks)) if speaks else None

    match event:
        case WentOut(seat, 1) if seat in keys:
            return own(seat, 1, *_winning_remarks()[keys[seat]])
        case WentOut(seat, 1):
            return other(seat, 1, "sad", tr("Well played!"), tr("You got me."), tr("Next time…"))
        case LastCard(seat):
            return other(
                seat, 0.5, "surprised", tr("Watch that last card!"), tr("One card? Already?")
            )
        case Played(seat, play) if board.counts[seat] and play.kind >= Kind.FULL_HOUSE:
            share = 0.3 if play.kind is Kind.FULL_HOUSE else 1
            return own(seat, share, tr("Ta-da!"), tr("How about that?")) or other(
                seat, share, "surprised", tr("Whoa!"), tr("What a play!")
            )
        case TrickWon(seat, leader) if seat == leader:
            return own(seat, 0.08, tr("My lead!"), tr("I will take that."), tr("Thank you!"))
    return None


def _winning_remarks() -> dict[str, tuple[str, str]]:
    return {
        "pip": (tr("I won? I won!"), tr("Peep peep!")),
        "bao": (tr("Time for a snack."), tr("That was nice.")),
        "kiko": (tr("Again, again!"), tr("Too quick for you!")),
        "luna": (tr("Worth the wait."), tr("Purr.")),
        "mago": (tr("And they are gone!"), tr("Nothing up my sleeve.")),
        "tala": (tr("Just as planned."), tr("Did you miss that?")),
        "sol": (tr("Hear me roar!"), tr("Fortune likes the bold.")),
        "ming": (tr("A good game."), tr("Thank you for the deal.")),
        "lola": (tr("Slow and steady."), tr("I thought so, dear.")),
    }
