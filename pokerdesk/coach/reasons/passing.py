"""Why to pass, when an answer would spoil the shape of the hand."""

from pokerdesk.big2.plays import Kind, Play
from pokerdesk.coach.reasons.claims import Claim, Fact
from pokerdesk.coach.reasons.combinations import broken_by, fives_in, splits_four_of_a_kind
from pokerdesk.coach.reasons.comparison import MoveComparison
from pokerdesk.coach.reasons.measures import LIKELY, SELDOM
from pokerdesk.text import tr


class PassReasons(MoveComparison):
    """What a pass keeps together, or apart."""

    def fact(self, rival: Play) -> Fact | None:
        """Return which better use the cards of `rival` have, if any."""
        return self._keeps_a_combination(rival) or self._is_better_split(rival)

    def _keeps_a_combination(self, rival: Play) -> Fact | None:
        view = self._view
        whole = next((play for play in view.plays if play.mask == view.mask != rival.mask), None)
        if whole and whole.kind is Kind.PAIR:
            text = tr("Keep your {play} whole: on any lower pair, you go out at once.")
            return self._fact(Claim.OTHER_BREAKS, text, whole)
        if splits_four_of_a_kind(view, rival):
            text = tr("Playing {other} would break up your four of a kind.")
            return self._fact(Claim.OTHER_BREAKS_FOUR, text)
        if not (broken := broken_by(view, rival, self._rest)):
            return None
        if len(broken) > 1:
            text = tr("Playing {other} would break up {count} of your combinations.")
        elif self._other.lead < SELDOM:
            text = tr("Playing {other} would break up your {play}, and seldom win the trick.")
        elif len(broken[0].cards) > 2 or not self._is_high(rival):
            text = tr("Playing {other} would break up your {play}.")
        else:
            return None  # high cards are kept for their height, and are often split later
        return self._fact(Claim.OTHER_BREAKS, text, broken[0], len(broken))

    def _is_better_split(self, rival: Play) -> Fact | None:
        if len(rival.cards) == 5:
            text = tr("The cards of {other} are worth more played separately.")
            is_split = not any(p.mask & rival.mask for p in fives_in(self._rest))
            return self._fact(Claim.KEEPS_HIGH_SINGLES, text) if is_split else None
        singles = [p for p in self._rest if p.kind is Kind.SINGLE and p.mask & rival.mask]
        is_strong = singles and (all(map(self._is_high, singles)) or self._other.lead >= LIKELY)
        if len(singles) < 2 or not is_strong:
            return None
        text = tr("For now, keep {other} back: played singly, they may win you more than one lead.")
        if not self._planner.can_be_beaten(rival):
            text = tr(
                "Nobody can beat {other}, but played singly, they may win you more than one lead."
            )
        return self._fact(Claim.KEEPS_HIGH_SINGLES, text, rival)
