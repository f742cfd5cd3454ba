"""Why to answer with a play that seldom wins the trick: to be rid of it."""

from pokerdesk.big2.plays import Kind, Play
from pokerdesk.big2.words import kind_name, play_name
from pokerdesk.coach.reasons.claims import Claim, Fact
from pokerdesk.coach.reasons.combinations import (
    broken_by,
    fives_in,
    kinds_lost,
    plans_before,
    sets_split,
    splits,
)
from pokerdesk.coach.reasons.comparison import MoveComparison
from pokerdesk.coach.reasons.measures import EVEN, is_hopeless
from pokerdesk.text import tr

_SHUTS_OUT = 6
"""A play is higher than another to some purpose if so many fewer unseen cards are above it."""


class ShedReasons(MoveComparison):
    """Why an answer can be spared. A method gives None if the guessed deals bear no reason out."""

    def fact(self, move: Play) -> Fact | None:
        """Return why `move` is got rid of now."""
        if len(move.cards) == 5:
            text = tr("It sheds five cards at once, without using up a lead.")
            return self._fact(Claim.SHEDS_LOOSE, text, move)
        if self._fives_given_up(move):
            return self.five_not_worth_keeping(move)
        if sets := sets_split(self._view, move, self._rest):
            return self._is_the_cheapest(move, sets[0])
        for five in fives_in(self._rest):
            if any(card.rank is move.key.rank for card in five.cards):
                text = tr("You can spare {move}: your {play} takes the rest of that rank.")
                return self._fact(Claim.SHEDS_SPARE, text, five)
        if fact := self._is_higher_than_needed(move):
            return fact
        text = tr("Your {play} can go now, without using up a lead.")
        if self._is_high(move) and move.kind is not Kind.SINGLE:
            text = tr("It is a try for the lead, and sheds cards even if it is beaten.")
        elif self._is_high(move) and self._better.lead < EVEN:
            text = tr(
                "It will probably be beaten, but it sheds a card and costs someone a higher one."
            )
        elif all(play == move for play in self._view.plays if play.mask & move.mask):
            text = tr("Your {play} is a loose card, and can go without using up a lead.")
        return self._fact(Claim.SHEDS_LOOSE, text, move)

    def five_not_worth_keeping(self, move: Play) -> Fact | None:
        """Return the plan's better use for a five-card hand, if the cheap `move` breaks one."""
        is_dear = self._is_high(move) or sets_split(self._view, move, self._rest)
        if is_dear or self.lower_free_answers(move) or not (lost := self._fives_given_up(move)):
            return None
        needing = [play for play in self._rest if play.mask & lost[0].mask]
        highs = [play for play in needing if play.kind is Kind.SINGLE and self._is_high(play)]
        if uses := fives_in(needing):
            text = tr("Shed {move} now: it is not needed for your {play}.")
        elif uses := highs:
            text = tr(
                "Shed {move} now: playing the {kind} would take a lead, and use up your {play}."
            )
        elif len(uses := broken_by(self._view, lost[0], needing)) > 1:
            text = tr(
                "Shed {move} now: playing the {kind} would take a lead, and split your {play} and "
                "your {second}."
            )
        else:
            return None
        best, *others = sorted(uses, key=lambda play: play.strength, reverse=True)
        kind, second = kind_name(lost[0].kind), play_name(others[0]) if others else ""
        return self._fact(Claim.FIVE_NOT_WORTH_KEEPING, text, best, kind=kind, second=second)

    def passes_over_a_free_answer(self, move: Play) -> bool:
        """Return whether `move` breaks something up, where a low answer would not."""
        is_dear = self._fives_given_up(move) or sets_split(self._view, move, self._rest)
        return bool(is_dear and self.free_answers())

    def free_answers(self) -> list[Play]:
        """Return the other answers that are planned plays, split nothing and are not high."""
        view, plan = self._view, plans_before(self._view, [self._other])[0]
        low = (p for p in plan if p in view.legal and p != self._move and not self._is_high(p))
        whole = (play for play in low if not any(splits(play, kept) for kept in self._rest))
        return [play for play in whole if not sets_split(view, play, plan)]

    def lower_free_answers(self, move: Play) -> list[Play]:
        """Return those of `free_answers` that are of a lower rank than `move`, the lowest first."""
        lower = (
            p for p in self.free_answers() if move.beats(p) and p.key.rank is not move.key.rank
        )
        return sorted(lower, key=lambda play: play.strength)

    def _is_higher_than_needed(self, move: Play) -> Fact | None:
        if not (lower := self.lower_free_answers(move)):
            return None
        goes_last = lower == [*self._better.course.plays[-1:]]
        if goes_last and not (self._is_high(move) or is_hopeless(self._view, self._better)):
            text = tr("Shed {move} now: your {play} can go last, if you win a lead for it.")
            return self._fact(Claim.LOWEST_GOES_LAST, text, lower[0])
        text = tr(
            "Your {play} would do, but {move} stops the others from shedding cheaply, and draws "
            "out higher cards."
        )
        shut_out = self._unseen_above(lower[0].key) - self._unseen_above(move.key)
        is_the_reason = shut_out >= _SHUTS_OUT and not kinds_lost(self._view, lower[0])
        return self._fact(Claim.SHUTS_OUT, text, lower[0]) if is_the_reason else None

    def _is_the_cheapest(self, move: Play, split: Play) -> Fact | None:
        lowest = next(filter(None, self._view.legal))
        if (
            move.key.rank is not lowest.key.rank
            or self.free_answers()
            or not self._other.cost.is_positive
        ):
            return None
        text = tr("No lower rank can answer, and here shedding is worth more than your {play}.")
        return None if self._is_high(move) else self._fact(Claim.CHEAPEST, text, split)
