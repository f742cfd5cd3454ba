"""Reasons that hold for many moves alike, for when nothing else sets one apart."""

from collections.abc import Iterator

from pokerdesk.big2.plays import Kind, Play
from pokerdesk.coach.claims import Claim, Fact
from pokerdesk.coach.comparison import FAIR_CHANCE, MoveComparison, is_hopeless, percent
from pokerdesk.coach.figures import Candidate
from pokerdesk.coach.prices import combinations_broken
from pokerdesk.text import ngettext, tr


class MinorReasons(MoveComparison):
    """What little can be said for the better move."""

    def beside_the_other(self) -> Iterator[Fact]:
        """Yield what can still beat an answer, for when there is no better reason."""
        move, rival = self._move, self._rival
        if self._leading or is_hopeless(self._view, self._better):
            return
        if move and rival:
            higher = rival.beats(move) and rival.key.rank is not move.key.rank
            if higher and not move.mask & rival.mask and 1 not in self._view.opponent_counts:
                text = tr("You need not spend {other}: {move} is a cheaper answer.")
                yield self._fact(Claim.CHEAPER, text)
        elif move and move.kind is Kind.SINGLE:
            above = self._unseen_above(move.key)
            if above and self._is_high(move) and self._better.lead >= 0.1:
                text = ngettext(
                    "Only {count} unseen card is above {move}, so it may win you the lead.",
                    "Only {count} unseen cards are above {move}, so it may win you the lead.",
                    above,
                )
                yield self._fact(Claim.FEW_BEAT, text, None, above)

    def _rival_caught(self) -> float:
        """How often the better move leaves the other's play in hand at the end."""
        return _caught_with(self._rival, self._better) if self._rival else 0

    def own_merits(self) -> Iterator[Fact]:
        """Yield what the move does by itself, for when nothing sets it apart from the other."""
        move, lead = self._move, percent(self._better.lead)
        if not move:
            if self._rival and (beaten := percent(1 - self._other.lead)) > 50:
                text = tr(
                    "Here {other} is beaten about {count}% of the time, so it is unlikely to win "
                    "you the lead."
                )
                yield self._fact(Claim.OTHER_LIKELY_BEATEN, text, None, beaten)
        elif lead >= 100 * FAIR_CHANCE:
            text = tr("It wins the trick, and so the lead, about {count}% of the time.")
            yield self._fact(Claim.MAY_LEAD, text, None, lead)
        elif (caught := _caught_with(move, self._other)) >= FAIR_CHANCE + self._rival_caught():
            text = tr(
                "Shed it while you can: after {other}, you are left with {move} about {count}% of "
                "the time."
            )
            yield self._fact(Claim.OTHER_STRANDS, text, move, percent(caught))
        elif not self._leading and not self._is_high(move):
            text = tr("Follow while you can: it is one play less that has to wait for a lead.")
            if combinations_broken(self._view, move, self._rest):
                text = tr(
                    "Split up, your cards can follow often; together, they may wait for a lead."
                )
            yield self._fact(Claim.FOLLOWS, text, move)
        elif len(move.cards) > 1:
            text = tr("It gets rid of {count} cards in one turn.")
            yield self._fact(Claim.SHEDS_SEVERAL, text, None, len(move.cards))
        elif self._leading and 2 * self._unseen_above(move.key) > self._view.unseen.bit_count():
            text = tr(
                "Use the lead on a low card: {move} beats only {count} of the {against} unseen."
            )
            unseen = self._view.unseen.bit_count()
            below = unseen - self._unseen_above(move.key)
            yield self._fact(Claim.USES_LEAD, text, None, below, unseen)
        elif 0 < 2 * (above := self._unseen_above(move.key)) <= self._view.unseen.bit_count():
            text = tr("It sheds a card, and only {count} of the {against} unseen can beat it.")
            yield self._fact(Claim.FEW_BEAT, text, None, above, self._view.unseen.bit_count())


def _caught_with(play: Play, after: Candidate) -> float:
    """How often each card of `play`, at least, is in hand at the end, `after` another move."""
    return min(after.course.caught.get(card, 0) for card in play.cards)
