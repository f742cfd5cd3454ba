"""The base of the classes that give reasons for one move rather than another."""

from collections.abc import Iterable

from pokerdesk.big2.plays import Kind, Play
from pokerdesk.big2.view import View
from pokerdesk.big2.words import play_name
from pokerdesk.cards import Card
from pokerdesk.coach.figures import Candidate
from pokerdesk.coach.plan import planner_for
from pokerdesk.coach.reasons.claims import Claim, Fact
from pokerdesk.coach.reasons.combinations import (
    fives_in,
    fives_that_clash,
    planned_fives_lost,
    plans_before,
    splits,
)
from pokerdesk.coach.reasons.measures import (
    how_often,
    is_high,
    move_phrase,
    unseen_above,
)


class MoveComparison:
    """The `better` move in `view` and the `other`, with the plan that the better one leaves."""

    def __init__(self, view: View, better: Candidate, other: Candidate) -> None:
        self._view, self._better, self._other = view, better, other
        self._move, self._rival = better.move, other.move
        self._planner = planner_for(view)
        self._rest = sorted(better.course.plays, key=lambda play: -len(play.cards))
        self._weak = [play for play in self._rest if self._planner.can_be_beaten(play)]

    def _fact(
        self, claim: Claim, text: str, play: Play | None = None, *numbers: int, **words: str
    ) -> Fact:
        """Fill `text` with {move}, {other}, the name of {play}, and {count} and {against}.

        {often} is how often the move wins the trick, and `words` fill any other fields.
        """
        view = self._view
        text = text.format(
            move=move_phrase(view, self._move),
            other=move_phrase(view, self._rival),
            play=play and play_name(play),
            often=how_often(self._better.lead),
            **words,
            **dict(zip(("count", "against"), numbers, strict=False)),
        )
        return Fact(claim, text, play, numbers)

    def _unseen_above(self, card: Card) -> int:
        return unseen_above(self._view, card)

    def _unseen_below(self, card: Card) -> int:
        return self._view.unseen.bit_count() - self._unseen_above(card)

    def _fives_given_up(self, move: Play) -> list[Play]:
        """The planned five-card hands that `move` breaks, if it leaves fewer than were planned."""
        view, kept = self._view, len(fives_in(self._rest))
        fuller = [plan for plan in plans_before(view, [self._other]) if len(fives_in(plan)) > kept]
        clashing = [five for five in fives_that_clash(view, move, fuller) if splits(move, five)]
        return planned_fives_lost(view, move, fuller) or clashing

    def _is_high(self, play: Play) -> bool:
        return is_high(self._view, play)

    def _highest_spare(self, plays: Iterable[Play]) -> Play | None:
        """The highest card of `plays` that is not in a five-card hand, if it is a high one."""
        left = sum(play.mask for play in plays if len(play.cards) < 5)
        singles = (p for p in self._view.plays if p.kind is Kind.SINGLE and p.mask & left)
        return max(filter(self._is_high, singles), key=lambda play: play.mask, default=None)

    def _sure_winner_over(self, play: Play) -> Play | None:
        """A planned play that beats `play`, and that nobody can beat."""
        return next((p for p in self._rest if p.beats(play) and p not in self._weak), None)
