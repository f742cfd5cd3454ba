"""Why to answer the play on the table for the sake of the lead."""

from pokerdesk.big2.plays import Play
from pokerdesk.coach.reasons.claims import Claim, Fact
from pokerdesk.coach.reasons.comparison import MoveComparison
from pokerdesk.coach.reasons.measures import (
    EVEN,
    FAIR_CHANCE,
    LIKELY,
    SELDOM,
    any_of,
    cards_above,
    only_higher_cards_beat,
)
from pokerdesk.text import tr


class TrickReasons(MoveComparison):
    """How an answer fights for the trick. A method gives None if the guessed deals say no."""

    def for_the_lead(self, move: Play) -> Fact | None:
        """Return how `move` fights for the trick, if it does."""
        then = self._better.course.next_lead
        if not self._planner.can_be_beaten(move):
            text = tr("Nobody can beat {move}, so you lead next.")
            if then:
                text = tr("Nobody can beat {move}, so you lead next, with your {play}.")
            return self._fact(Claim.UNBEATABLE, text, then)
        if only_higher_cards_beat(self._view, move):
            return self._high_single(move)
        needs_a_lead = self._is_high(move) or self._better.win.mean < FAIR_CHANCE
        if self._better.lead < (EVEN if needs_a_lead else LIKELY):
            return None
        if backing := self._sure_winner_over(move):
            text = tr("It may win the trick, and if not, you still hold your unbeatable {play}.")
            return self._fact(Claim.KEEPS_HIGHER, text, backing)
        text = tr("It wins the trick, and so the lead, {often}.")
        if then and len(self._rest) == 1:
            text = tr("It wins the trick {often}, and then you go out on your {play}.")
        elif then:
            text = tr("It wins the trick {often}, and then you lead your {play}.")
        return self._fact(Claim.LIKELY_LEADS, text, then)

    def for_a_smaller_loss(self) -> Fact | None:
        """Return what more a hopeless hand may shed by winning the trick, if that may happen."""
        then = self._better.course.next_lead
        text = tr(
            "You are unlikely to go out first, so cut your losses: winning this trick lets you "
            "shed your {play} too."
        )
        may_happen = then and self._better.lead >= FAIR_CHANCE
        return self._fact(Claim.LEADS_TO_SHED, text, then) if may_happen else None

    def _high_single(self, move: Play) -> Fact | None:
        then, lead = self._better.course.next_lead, self._better.lead
        kept, threats = self._highest_spare(self._rest), self._unseen_above(move.key)
        above = any_of(cards_above(self._view, move.key, self._view.unseen))
        as_good = [p for p in self._rest if p.beats(move) and self._unseen_above(p.key) == threats]
        if as_good and self._fives_given_up(move):
            return None  # what follows is as true of a card that breaks nothing
        if kept and not self._unseen_above(kept.key):
            text = tr("If {above} beats it, you still hold your unbeatable {play}.")
            return self._fact(Claim.KEEPS_HIGHER, text, kept, above=above)
        if kept and kept in self._rest and lead < LIKELY:
            if self._unseen_above(kept.key) == threats == 1:
                text = tr(
                    "It wins the trick, or draws out {above} and makes your {play} unbeatable."
                )
                return self._fact(Claim.DRAWS_OUT, text, kept, above=above)
            if kept.beats(move):
                text = tr("It may well be beaten, but you keep your {play} for a try at the lead.")
                return self._fact(Claim.KEEPS_HIGHER, text, kept)
        if len(self._rest) == 1:
            text = tr("Only {above} can beat it, and if it holds, you go out on your {play}.")
            return self._fact(Claim.GOES_OUT_IF_IT_HOLDS, text, self._rest[0], above=above)
        if lead < SELDOM:
            return None
        if not then:
            text = tr("Only {above} can beat it, so it may win you the lead.")
        elif lead < EVEN:
            text = tr("It may well lose to {above}, but if it holds, you lead your {play}.")
        else:
            text = tr("Only {above} can beat it, and if it holds, you lead your {play}.")
        return self._fact(Claim.FEW_BEAT, text, then, above=above)
