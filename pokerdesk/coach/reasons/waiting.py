"""Why to pass, when a high answer will do more in a later trick."""

from itertools import takewhile

from pokerdesk.big2.plays import Kind, Play
from pokerdesk.bots.threats import unbeatable
from pokerdesk.coach.reasons.claims import Claim, Fact
from pokerdesk.coach.reasons.combinations import broken_by, fives_in, splits
from pokerdesk.coach.reasons.comparison import MoveComparison
from pokerdesk.coach.reasons.measures import (
    CLEAR_GAP,
    cards_above,
    is_low,
    move_phrase,
    only_higher_cards_beat,
)
from pokerdesk.text import listed, tr

_LIKELY_WINNER = 0.57
"""A play that would win this trick so often is not kept for fear of being beaten."""


class WaitReasons(MoveComparison):
    """What a pass waits for. A method gives None if the guessed deals bear no reason out."""

    def fact(self, rival: Play) -> Fact | None:
        """Return why it is too soon to play `rival`."""
        view = self._view
        if not self._planner.can_be_beaten(rival):
            return self._sure_winner_can_wait(rival)
        is_backed = self._is_high(rival) and self._sure_winner_over(rival)
        if not is_backed and self._other.lead < _LIKELY_WINNER:
            return self._may_be_beaten(rival)
        return self._waits_for_higher_cards(rival) if only_higher_cards_beat(view, rival) else None

    def for_a_smaller_loss(self, rival: Play) -> Fact | None:
        """Return why a hopeless hand keeps `rival`, if that is a single that will follow again."""
        text = tr(
            "You are unlikely to go out first, but {other} can probably go later, and waiting may "
            "let you shed more."
        )
        will_follow = rival.kind is Kind.SINGLE and not is_low(self._view, rival)
        return self._fact(Claim.WAITS_TO_SHED, text) if will_follow else None

    def _sure_winner_can_wait(self, rival: Play) -> Fact | None:
        view, spare = self._view, self._highest_spare(self._weak)
        cheaper = tr(
            "Nobody can beat {other}, so it can wait while you try to shed your {play} in a "
            "cheaper trick."
        )
        is_single = rival.kind is Kind.SINGLE
        if is_single and spare and len(self._rest) <= 3 and len(self._weak) <= 2:
            return self._fact(Claim.CAN_WAIT, cheaper, spare)  # it need not win its trick
        if is_single and spare and spare in self._rest and only_higher_cards_beat(view, spare):
            text = tr(
                "Nobody can beat {other}, so it can wait while the others use up {above}, which "
                "would beat your {play}."
            )
            return self._fact(Claim.CAN_WAIT, text, spare, above=self._out_above(spare))
        is_the_only = all(play.mask & rival.mask for play in unbeatable(view))
        if is_the_only and sum(len(p.cards) < 3 and is_low(view, p) for p in self._weak) > 1:
            text = tr(
                "Nobody can beat {other}, but it is your only sure way to the lead, and too many "
                "low cards are left to spend it yet."
            )
            return self._fact(Claim.CAN_WAIT, text)
        if first := self._shed_before(rival):
            return self._fact(Claim.CAN_WAIT, cheaper, first)
        text = tr(
            "Nobody can beat {other}, so it can wait while the others use up cards that could beat "
            "your {play}."
        )
        return self._fact(Claim.CAN_WAIT, text, self._weak[0]) if len(self._weak) > 1 else None

    def _may_be_beaten(self, rival: Play) -> Fact | None:
        """Return why `rival`, which may well be beaten now, is worth more later."""
        view, above = self._view, self._unseen_above(rival.key)
        is_best = self._is_high(rival) or view.hand[-1].rank is rival.key.rank
        is_surer_later = self._better.course.wins_with(rival) >= self._other.lead + CLEAR_GAP
        if not (is_best or (is_surer_later and 3 * above <= view.unseen.bit_count())):
            return None
        if only_higher_cards_beat(view, rival):
            return self._waits_for_higher_cards(rival)
        lowest = next(filter(None, view.legal))
        if lowest.key.rank is not rival.key.rank and (lost := broken_by(view, lowest, self._rest)):
            text = tr("Playing {lower} would break up your {play}, and {other} may well be beaten.")
            return self._fact(Claim.LOWEST_BREAKS, text, lost[0], lower=move_phrase(view, lowest))
        if twins := self._set_around(rival):
            text = tr("A card from your {play} may well be beaten, so wait for now.")
        elif len(rival.cards) > 1 and rival not in self._rest:
            text = tr("Here {other} may well be beaten, and those cards are worth more later.")
        else:
            text = tr(
                "Your {play} may well be beaten now, and stands a better chance once more high "
                "cards are gone."
            )
        return self._fact(Claim.OTHER_LIKELY_BEATEN, text, twins or rival)

    def _waits_for_higher_cards(self, rival: Play) -> Fact:
        twins = self._set_around(rival)
        if twins and twins.kind is Kind.PAIR and not self._planner.can_be_beaten(twins):
            text = tr("With {above} still out, do not split your unbeatable {play} yet.")
        elif twins := next((play for play in self._rest if splits(rival, play)), None):
            text = tr("With {above} still out, {other} is not worth breaking up your {play} for.")
        else:
            text = tr("With {above} still out, hold your {play} back for now.")
        above = self._out_above(rival)
        return self._fact(Claim.WAITS_FOR_HIGHER, text, twins or rival, above=above)

    def _out_above(self, play: Play) -> str:
        return listed([*map(str, cards_above(self._view, play.key, self._view.unseen))])

    def _shed_before(self, rival: Play) -> Play | None:
        """A weak play that can follow, and that the coach usually sheds before it uses `rival`."""
        before = takewhile(lambda play: not play.mask & rival.mask, self._better.course.plays)
        weak = (play for play in before if len(play.cards) < 3 and not self._is_high(play))
        return next((p for p in weak if self._unseen_below(p.key) >= 2 * len(p.cards)), None)

    def _set_around(self, rival: Play) -> Play | None:
        """The pair or triple of the single `rival`, if it is no stronger and in no planned five."""
        taken = sum(play.mask for play in fives_in(self._rest))
        sets = (play for play in self._view.plays if play.kind in (Kind.PAIR, Kind.TRIPLE))
        own = [play for play in sets if splits(rival, play) and not play.mask & taken]
        if rival.kind is not Kind.SINGLE or not own:
            return None
        least = max(self._unseen_above(rival.key) - 1, 1)
        return own[-1] if self._unseen_above(own[-1].key) >= least else None
