"""Why to open a trick with one play: to keep the lead, or to shed what cannot follow."""

from pokerdesk.big2.plays import Kind, Play
from pokerdesk.coach.reasons.claims import Claim, Fact
from pokerdesk.coach.reasons.comparison import MoveComparison
from pokerdesk.coach.reasons.measures import FAIR_CHANCE, LIKELY, is_hopeless, is_low
from pokerdesk.text import tr


class LeadReasons(MoveComparison):
    """What a lead is for."""

    def fact(self, move: Play) -> Fact | None:
        """Return the reason to lead `move`, or None if the guessed deals bear none out."""
        if not self._planner.can_be_beaten(move):
            text = tr("Nobody can beat {move}, so you keep the lead.")
            if then := self._better.course.next_lead:
                text = tr("Nobody can beat {move}, so you keep the lead for your {play}.")
            return self._fact(Claim.UNBEATABLE, text, then)
        if fact := self._opens_the_deal(move):
            return fact
        if self._better.lead >= LIKELY and not self._sure_winner_over(move):
            return self._keeps_the_lead(move)
        if lower := self._lower_plays(move):
            return self._is_led_before(move, lower)
        return self._is_backed(move) or self._cannot_follow(move)

    def _opens_the_deal(self, move: Play) -> Fact | None:
        view, size = self._view, len(move.cards)
        if not view.board.must_open_low:
            return None
        if size == 5:
            text = tr("You must open with your lowest card, and this sheds five cards at once.")
        elif size == 1:
            text = tr("You must open with your lowest card, and it does best alone.")
        elif size == sum(card.rank is move.key.rank for card in view.hand):
            text = tr(
                "You must open with your lowest card, so shed the others of its rank with it."
            )
        else:
            return None
        return self._fact(Claim.OPENS, text)

    def _keeps_the_lead(self, move: Play) -> Fact:
        then = self._better.course.next_lead
        text = tr("It keeps the lead {often}.")
        if then and len(self._rest) == 1:
            text = tr("It keeps the lead {often}, and then you go out on your {play}.")
        elif len(move.cards) == 5:
            text = tr("It sheds five cards, and keeps the lead {often}.")
        elif then:
            text = tr("It keeps the lead {often}, and then you lead your {play}.")
        return self._fact(Claim.LIKELY_LEADS, text, then)

    def _lower_plays(self, move: Play) -> list[Play]:
        """The planned plays of a lower rank that `move` beats, but for halves of a pair."""
        plays, ranks = self._better.course.plays, [card.rank for card in self._view.hand]
        lower = (p for p in plays if move.beats(p) and p.key.rank is not move.key.rank)
        return [
            p for p in lower if len(p.cards) > 1 or ranks.count(p.key.rank) == 1 or p == plays[-1]
        ]

    def _is_led_before(self, move: Play, lower: list[Play]) -> Fact | None:
        """Return why `move` is led, though the plan has `lower` plays of its size."""
        goes_last = lower == [self._better.course.plays[-1]]
        if goes_last and len(move.cards) == 5:
            text = tr("Lead the one that is likelier to hold: your {play} can be your last play.")
            return self._fact(Claim.LOWEST_GOES_LAST, text, lower[0])
        if goes_last and not (self._is_high(move) or is_hopeless(self._view, self._better)):
            text = tr("Shed {move} now: your {play} can go last, if you win a lead for it.")
            return self._fact(Claim.LOWEST_GOES_LAST, text, lower[0])
        return self._keeps_the_lead(move) if self._better.lead >= FAIR_CHANCE else None

    def _is_backed(self, move: Play) -> Fact | None:
        """Return which higher play of its size is kept behind `move`, if one is."""
        higher = [play for play in self._rest if play.beats(move)]
        if higher and is_hopeless(self._view, self._better):
            text = tr(
                "You are unlikely to go out first, so lead low: your {play} has the better chance "
                "to follow later."
            )
            return self._fact(Claim.LEADS_LOW_TO_SHED, text, max(higher, key=lambda p: p.strength))
        if higher and len(self._rest) == 1:
            text = tr("Lead the lower: your {play} has the better chance to follow, and go out.")
            return self._fact(Claim.LEAD_COMES_BACK, text, higher[0])
        tops = [play for play in higher if len(play.cards) == 5 or self._is_high(play)]
        if not tops or len(move.cards) in self._view.opponent_counts:
            return None
        text = tr("Shed {move} while you still hold your {play} to fight for the lead.")
        return self._fact(Claim.LEAD_COMES_BACK, text, max(tops, key=lambda play: play.strength))

    def _cannot_follow(self, move: Play) -> Fact | None:
        """Return that the lead is used on `move`, the lowest of its size, as it seldom follows."""
        if len(move.cards) > 2 or (move.kind is Kind.PAIR and not self._is_high(move)):
            text = tr("Play your {play} while you lead: a chance to follow with it may not come.")
            if len(move.cards) < 4 and self._unseen_below(move.key) < len(move.cards):
                text = tr(
                    "Play your {play} while you lead: nothing is low enough for it to follow."
                )
            return self._fact(Claim.SHEDS_MORE, text, move)
        if self._better.lead >= FAIR_CHANCE:
            return self._keeps_the_lead(move)
        text = tr("Use the lead on a low card, which has little chance to follow.")
        is_low_card = move.kind is Kind.SINGLE and is_low(self._view, move)
        return self._fact(Claim.SHEDS_LOW, text) if is_low_card else None
