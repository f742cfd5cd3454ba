"""The base of the classes that give reasons for one move rather than another."""

from pokerdesk.big2.board import Move
from pokerdesk.big2.plays import Kind, Play
from pokerdesk.big2.view import View
from pokerdesk.big2.words import play_name, play_phrase
from pokerdesk.cards import Card, show
from pokerdesk.coach.claims import Claim, Fact
from pokerdesk.coach.figures import Candidate
from pokerdesk.coach.plan import planner_for
from pokerdesk.text import tr

NEARLY_OUT = 3
"""An opponent with so few cards is a danger."""
FAIR_CHANCE = 0.3
"""What happens in such a share of the guessed deals is worth a mention."""
_HOPELESS = 0.05
_FEW_ABOVE = 3
"""A card with at most so many unseen cards above it is a high one."""


def move_phrase(view: View, move: Move) -> str:
    """Return `move` as the object of a verb: by its cards, if its name fits others in `view`."""
    if move is None:
        return tr("a pass")
    name, alike = play_phrase(move), (play for play in view.plays if play.kind is move.kind)
    shared = any(play != move and play_phrase(play) == name for play in alike)
    return show(move.cards) if shared else name


def percent(chance: float) -> int:
    """Return `chance` to the nearest 5%, and never 100%, since it comes from guessed deals."""
    return min(5 * round(20 * chance), 95)


def is_hopeless(view: View, candidate: Candidate) -> bool:
    """Return whether `candidate` so seldom goes out first that only the penalty matters."""
    return candidate.win.mean < _HOPELESS and view.rules.counts_penalties


def is_much_the_same(other: Play, play: Play) -> bool:
    """Return whether `other` is of the kind of `play`, and has its rank or all but one card."""
    alike = other.key.rank is play.key.rank or (play.mask & ~other.mask).bit_count() == 1
    return other.kind is play.kind and alike


class MoveComparison:
    """The `better` move in `view` and the `other`, with the plan that the better one leaves."""

    def __init__(self, view: View, better: Candidate, other: Candidate) -> None:
        self._view, self._better, self._other = view, better, other
        self._move, self._rival = better.move, other.move
        self._planner = planner_for(view)
        self._rest = sorted(better.course.plays, key=lambda play: -len(play.cards))
        self._weak = [play for play in self._rest if self._planner.can_be_beaten(play)]
        self._leading = view.board.to_beat is None

    def _fact(self, claim: Claim, text: str, play: Play | None = None, *numbers: int) -> Fact:
        """Fill `text` with {move}, {other}, the name of {play}, and {count} and {against}."""
        move, rival = (move_phrase(self._view, each) for each in (self._move, self._rival))
        figures = dict(zip(("count", "against"), numbers, strict=False))
        text = text.format(move=move, other=rival, play=play and play_name(play), **figures)
        return Fact(claim, text, play, numbers)

    def _unseen_above(self, card: Card) -> int:
        return (self._view.unseen >> self._view.rules.place[card]).bit_count()

    def _is_high(self, play: Play) -> bool:
        """Whether `play` is likely to win a trick of its size."""
        if len(play.cards) > 3:
            return play.kind >= Kind.FULL_HOUSE or not self._planner.can_be_beaten(play)
        few = self._unseen_above(play.key) <= _FEW_ABOVE * (2 * len(play.cards) - 1)
        return few or not self._planner.can_be_beaten(play)
