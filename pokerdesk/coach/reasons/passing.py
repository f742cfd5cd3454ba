"""Why to pass, when there is a play to answer with."""

from itertools import takewhile

from pokerdesk.big2.plays import Kind, Play
from pokerdesk.coach.reasons.claims import Claim, Fact
from pokerdesk.coach.reasons.combinations import broken_by, fives_in, splits
from pokerdesk.coach.reasons.comparison import MoveComparison
from pokerdesk.coach.reasons.measures import (
    CLEAR_GAP,
    LIKELY,
    NEARLY_OUT,
    SELDOM,
    cards_above,
    only_higher_cards_beat,
)
from pokerdesk.text import listed, tr

_LIKELY_WINNER = 0.57
"""A play that would win this trick so often is not kept for fear of being beaten."""


class PassReasons(MoveComparison):
    """What a pass keeps, which the other move would spend."""

    def fact(self, rival: Play) -> Fact | None:
        """Return why not to play `rival`, or None if the guessed deals bear no reason out."""
        if fact := self._keeps_a_combination(rival) or self._is_better_split(rival):
            return fact
        if not self._planner.can_be_beaten(rival):
            return self._sure_winner_can_wait(rival)
        is_backed = self._is_high(rival) and self._sure_winner_over(rival)
        if is_backed or self._other.lead >= _LIKELY_WINNER:
            text = tr(
                "Your top cards can wait while the others use up cards that could beat the rest."
            )
            has_time = min(self._view.opponent_counts) >= NEARLY_OUT
            return self._fact(Claim.TOO_SOON, text) if has_time and len(self._weak) > 1 else None
        return self._may_be_beaten(rival)

    def _keeps_a_combination(self, rival: Play) -> Fact | None:
        view = self._view
        whole = next((play for play in view.plays if play.mask == view.mask != rival.mask), None)
        if whole and whole.kind is Kind.PAIR:
            text = tr("Keep your {play} whole: on any lower pair, you go out at once.")
            return self._fact(Claim.OTHER_BREAKS, text, whole)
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
        text = tr("For now, keep {other} back: played singly, each card is a try for the lead.")
        return self._fact(Claim.KEEPS_HIGH_SINGLES, text, rival)

    def _sure_winner_can_wait(self, rival: Play) -> Fact | None:
        if self._sheds_first(rival):
            text = tr(
                "Nobody can beat {other}, so it can wait while you shed weak cards in cheaper "
                "tricks."
            )
            return self._fact(Claim.CAN_WAIT, text)
        text = tr(
            "Nobody can beat {other}, so it can wait while the others use up cards that could beat "
            "the rest."
        )
        return self._fact(Claim.CAN_WAIT, text) if len(self._weak) > 1 else None

    def _sheds_first(self, rival: Play) -> bool:
        """Whether the coach usually sheds a weak play that can follow, before it uses `rival`."""
        before = takewhile(lambda play: not play.mask & rival.mask, self._better.course.plays)
        weak = (play for play in before if len(play.cards) < 3 and not self._is_high(play))
        unseen = self._view.unseen.bit_count()
        return any(unseen - self._unseen_above(p.key) >= 2 * len(p.cards) for p in weak)

    def _may_be_beaten(self, rival: Play) -> Fact | None:
        """Return why `rival`, which may well be beaten now, is worth more later."""
        view, above = self._view, self._unseen_above(rival.key)
        is_best = self._is_high(rival) or view.hand[-1].rank is rival.key.rank
        is_surer_later = self._better.course.wins_with(rival) >= self._other.lead + CLEAR_GAP
        if not (is_best or (is_surer_later and 3 * above <= view.unseen.bit_count())):
            return None
        if twins := self._set_around(rival):
            text = tr("A card from your {play} may well be beaten, so wait for now.")
            return self._fact(Claim.OTHER_LIKELY_BEATEN, text, twins)
        if self._has_only_dear_answers_below(rival):
            text = tr("A cheaper answer would break something up, and {other} may well be beaten.")
        elif only_higher_cards_beat(view, rival):
            text = tr("With {above} still out, hold your {play} back for now.")
            out = listed([*map(str, cards_above(view, rival.key, view.unseen))])
            return self._fact(Claim.OTHER_LIKELY_BEATEN, text, rival, above=out)
        elif len(rival.cards) > 1 and rival not in self._rest:
            text = tr("Here {other} may well be beaten, and those cards are worth more later.")
        else:
            text = tr(
                "Your {play} may well be beaten now, and stands a better chance once more high "
                "cards are gone."
            )
        return self._fact(Claim.OTHER_LIKELY_BEATEN, text, rival)

    def _has_only_dear_answers_below(self, rival: Play) -> bool:
        """Whether answers of a lower rank than `rival` exist, and all split planned plays."""
        answers = filter(None, self._view.legal)
        lower = [p for p in answers if rival.beats(p) and p.key.rank is not rival.key.rank]
        return bool(lower) and all(any(splits(p, kept) for kept in self._rest) for p in lower)

    def _set_around(self, rival: Play) -> Play | None:
        """The pair or triple of the single `rival`, if it is no stronger and in no planned five."""
        taken = sum(play.mask for play in fives_in(self._rest))
        sets = (play for play in self._view.plays if play.kind in (Kind.PAIR, Kind.TRIPLE))
        own = [play for play in sets if splits(rival, play) and not play.mask & taken]
        if rival.kind is not Kind.SINGLE or not own:
            return None
        least = max(self._unseen_above(rival.key) - 1, 1)
        return own[-1] if self._unseen_above(own[-1].key) >= least else None
