"""Why to answer the play on the table: to win the trick, or to shed a weak play."""

from pokerdesk.big2.plays import Kind, Play
from pokerdesk.coach.reasons.claims import Claim, Fact
from pokerdesk.coach.reasons.combinations import (
    fives_in,
    fives_that_clash,
    planned_fives_lost,
    plans_before,
    sets_split,
)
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


class FollowReasons(MoveComparison):
    """What an answer is for. Each method gives None where the guessed deals bear no reason out."""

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

    def _high_single(self, move: Play) -> Fact | None:
        then, lead, kept = self._better.course.next_lead, self._better.lead, self._highest_spare()
        above = any_of(cards_above(self._view, move.key, self._view.unseen))
        higher = (play for play in self._rest if play.beats(move))
        as_good = [p for p in higher if self._unseen_above(p.key) == self._unseen_above(move.key)]
        if as_good and self._costs_a_five(move):
            return None  # what follows is as true of a card that breaks nothing
        if kept and not self._unseen_above(kept.key):
            text = tr("Only {above} can beat it, and then you still hold your unbeatable {play}.")
            return self._fact(Claim.KEEPS_HIGHER, text, kept, above=above)
        if kept and kept in self._rest and lead < LIKELY:
            if self._unseen_above(kept.key) == self._unseen_above(move.key) <= 2:
                text = tr("It may well be beaten, but drawing out a higher card helps your {play}.")
                return self._fact(Claim.DRAWS_OUT, text, kept)
            if kept.beats(move):
                text = tr("It may well be beaten, but you keep your {play} for a try at the lead.")
                return self._fact(Claim.KEEPS_HIGHER, text, kept)
        if lead < SELDOM:
            return None
        text = tr("Only {above} can beat it, so it may win you the lead.")
        if then:
            text = tr("Only {above} can beat it, and if it holds, you lead your {play}.")
        return self._fact(Claim.FEW_BEAT, text, then, above=above)

    def _highest_spare(self) -> Play | None:
        """The highest card left that no planned five-card hand needs, if it is a high one."""
        left = sum(play.mask for play in self._rest if len(play.cards) < 5)
        singles = (p for p in self._view.plays if p.kind is Kind.SINGLE and p.mask & left)
        return max(filter(self._is_high, singles), key=lambda play: play.mask, default=None)

    def to_shed(self, move: Play) -> Fact | None:
        """Return why `move`, which seldom wins the trick, is got rid of now."""
        if len(move.cards) == 5:
            text = tr("It sheds five cards at once, without using up a lead.")
            return self._fact(Claim.SHEDS_LOOSE, text, move)
        if self._costs_a_five(move):
            return None
        if sets := sets_split(self._view, move, self._rest):
            return self._is_the_cheapest(move, sets[0])
        for five in fives_in(self._rest):
            if any(card.rank is move.key.rank for card in five.cards):
                text = tr("You can spare {move}: your {play} takes the rest of that rank.")
                return self._fact(Claim.SHEDS_SPARE, text, five)
        text = tr("Your {play} can go now, without using up a lead.")
        if move.kind is Kind.SINGLE and self._is_high(move) and self._better.lead < EVEN:
            text = tr(
                "It will probably be beaten, but it sheds a card and costs someone a higher one."
            )
        elif all(play == move for play in self._view.plays if play.mask & move.mask):
            text = tr("Your {play} is a loose card, and can go without using up a lead.")
        return self._fact(Claim.SHEDS_LOOSE, text, move)

    def passes_over_a_free_answer(self, move: Play) -> bool:
        """Return whether `move` breaks something up, where a low answer would not."""
        is_dear = self._costs_a_five(move) or sets_split(self._view, move, self._rest)
        return bool(is_dear and self.free_answers())

    def free_answers(self) -> list[Play]:
        """Return the other answers that are planned plays, split nothing and are not high."""
        view, plan = self._view, plans_before(self._view, [self._other])[0]
        low = (play for play in plan if play in view.legal and not self._is_high(play))
        return [play for play in low if play != self._move and not sets_split(view, play, plan)]

    def _costs_a_five(self, move: Play) -> bool:
        """Whether `move` leaves fewer five-card hands than were planned, by breaking one."""
        view, kept = self._view, len(fives_in(self._rest))
        fuller = [plan for plan in plans_before(view, [self._other]) if len(fives_in(plan)) > kept]
        return bool(planned_fives_lost(view, move, fuller) or fives_that_clash(view, move, fuller))

    def _is_the_cheapest(self, move: Play, split: Play) -> Fact | None:
        lowest = next(filter(None, self._view.legal))
        if move.key.rank is not lowest.key.rank or self.free_answers():
            return None
        text = tr("No lower rank can answer, and here shedding is worth more than your {play}.")
        return None if self._is_high(move) else self._fact(Claim.CHEAPEST, text, split)
