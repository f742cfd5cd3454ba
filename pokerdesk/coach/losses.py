"""Reasons that turn on the penalty, for a hand that is unlikely to go out first."""

from collections.abc import Iterator

from pokerdesk.big2.board import Move, cards_of
from pokerdesk.big2.plays import Play
from pokerdesk.big2.settlement import Penalty, penalty
from pokerdesk.coach.claims import Claim, Fact
from pokerdesk.coach.comparison import MoveComparison
from pokerdesk.text import ngettext, tr

_END_IN_SIGHT = 5
"""An opponent with so few cards can go out in one play."""
_UNLIKELY, _VERY_UNLIKELY = 0.2, 0.1
"""Chances of going out first."""
_MOSTLY = 0.7
"""A card that is still in hand at the end of such a share of the guessed deals is stranded."""


class LossReasons(MoveComparison):
    """What the better move saves if someone else goes out."""

    def before_the_end(self) -> Iterator[Fact]:
        """Yield the two penalties, if they are about to be paid and are far apart."""
        owed, worse = (self._penalty(move).points for move in (self._move, self._rival))
        fewest = min(self._view.opponent_counts)
        likely_paid = fewest <= _END_IN_SIGHT and self._better.win.mean < _UNLIKELY
        if likely_paid and worse - owed >= max(3, worse / 4):
            text = tr(
                "You are unlikely to go out first, so cut your losses: your penalty is {count} "
                "after {move}, and {against} after {other}."
            )
            yield self._fact(Claim.LOWERS_PENALTY, text, None, owed, worse)

    def in_case_of_a_loss(self) -> Iterator[Fact]:
        """Yield the rule of the scoring that favours the move, however far off the end is."""
        owed, worse = self._penalty(self._move), self._penalty(self._rival)
        if not self._move or owed.points >= worse.points:
            return
        steps, chance = self._view.rules.multipliers, max(self._better.win, self._other.win).mean
        least = min((cards for cards, times in steps if times >= worse.multiplier), default=0)
        if owed.multiplier < worse.multiplier:
            if chance >= _UNLIKELY or len(self._view.hand) == self._view.rules.hand_size:
                return  # too soon to play for a smaller loss
            text = ngettext(
                "Playing {move} takes you under {count} card, so your penalty would no longer be "
                "multiplied by {against}.",
                "Playing {move} takes you under {count} cards, so your penalty would no longer be "
                "multiplied by {against}.",
                least,
            )
            yield self._fact(Claim.LOWERS_MULTIPLIER, text, None, least, worse.multiplier)
        elif owed.twos < worse.twos:
            text = tr("Each 2 that you are caught with doubles your penalty, so play {move} now.")
            yield self._fact(Claim.SHEDS_TWO, text)
        elif not self._rival and worse.multiplier > 1 and chance < _UNLIKELY:
            text = ngettext(
                "Caught with {count} card or more, your penalty is multiplied by {against}, so "
                "start shedding, though this play alone is not enough.",
                "Caught with {count} cards or more, your penalty is multiplied by {against}, so "
                "start shedding, though this play alone is not enough.",
                least,
            )
            yield self._fact(Claim.STILL_MULTIPLIED, text, None, least, worse.multiplier)
        elif chance < _VERY_UNLIKELY:
            five = None
            text = tr(
                "You are unlikely to go out first, so do not save {move}: every card that you "
                "are left with counts against you."
            )
            if self._rival:
                text = tr("You are unlikely to go out first, so shed what you can while you lead.")
            elif five := self._stranded_five(self._move):
                text = tr(
                    "You will seldom get the lead for your {play}, so shed its cards as you can."
                )
            yield self._fact(Claim.NOT_WORTH_SAVING, text, five)

    def _stranded_five(self, move: Play) -> Play | None:
        """A planned five-card hand that `move` breaks, and is seldom played after the other."""
        caught, split = self._other.course.caught, self._planner.fives_broken_by(move)
        return next((p for p in split if any(caught.get(c, 0) > _MOSTLY for c in p.cards)), None)

    def _penalty(self, move: Move) -> Penalty:
        rules, played = self._view.rules, cards_of(move)
        left = [card for card in self._view.hand if card not in played]
        return penalty(rules, left) if rules.counts_penalties else Penalty()
