"""Reasons that turn on the penalty, for a hand that is unlikely to go out first."""

from collections.abc import Iterator

from pokerdesk.big2.board import Move, cards_of
from pokerdesk.big2.settlement import Penalty, penalty
from pokerdesk.coach.reasons.claims import Claim, Fact
from pokerdesk.coach.reasons.comparison import MoveComparison
from pokerdesk.coach.reasons.measures import END_IN_SIGHT
from pokerdesk.text import ngettext, tr

_UNLIKELY, _VERY_UNLIKELY = 0.2, 0.1
"""Chances of going out first."""


class LossReasons(MoveComparison):
    """What the better move saves if someone else goes out."""

    def before_the_end(self) -> Iterator[Fact]:
        """Yield the two penalties, if they are about to be paid and are far apart."""
        owed, worse = (self._penalty(move).points for move in (self._move, self._rival))
        chance = max(self._better.win, self._other.win).mean
        likely_paid = min(self._view.opponent_counts) <= END_IN_SIGHT and chance < _UNLIKELY
        is_clear = self._other.cost.mean >= 1  # or else the sums would be no guide to the score
        if likely_paid and is_clear and worse - owed >= max(3, worse / 4):
            text = tr(
                "You are unlikely to go out first, so cut your losses: caught now, you would pay "
                "{count} after {move}, and {against} after {other}."
            )
            yield self._fact(Claim.LOWERS_PENALTY, text, None, owed, worse)

    def by_the_rules(self) -> Iterator[Fact]:
        """Yield the rule of the scoring that favours the move, however far off the end is."""
        owed, worse = self._penalty(self._move), self._penalty(self._rival)
        if not self._move or owed.points >= worse.points:
            return
        steps, chance = self._view.rules.multipliers, max(self._better.win, self._other.win).mean
        least = min((cards for cards, times in steps if times >= worse.multiplier), default=0)
        if owed.multiplier < worse.multiplier:
            if chance >= _UNLIKELY or min(self._view.opponent_counts) >= min(steps)[0]:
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

    def by_the_card(self) -> Iterator[Fact]:
        """Yield that each card shed is a point saved, if little else is left to play for."""
        move, chance = self._move, self._better.win.mean
        is_cheaper = self._penalty(move).points < self._penalty(self._rival).points
        if not (move and is_cheaper and chance < _VERY_UNLIKELY):
            return
        text = tr(
            "You are unlikely to go out first, so shed rather than pass: every card that you are "
            "left with counts against you."
        )
        if self._rival:
            text = tr("You are unlikely to go out first, so shed as many cards as you can.")
        yield self._fact(Claim.NOT_WORTH_SAVING, text)

    def _penalty(self, move: Move) -> Penalty:
        rules, played = self._view.rules, cards_of(move)
        left = [card for card in self._view.hand if card not in played]
        return penalty(rules, left) if rules.counts_penalties else Penalty()
