"""Why one move rather than another: checked facts, the most important first."""

from collections.abc import Iterator

from pokerdesk.big2.plays import Kind, Play
from pokerdesk.big2.view import View
from pokerdesk.cards import show
from pokerdesk.coach.figures import Candidate
from pokerdesk.coach.reasons.claims import Claim, Fact
from pokerdesk.coach.reasons.combinations import broken_by
from pokerdesk.coach.reasons.comparison import MoveComparison
from pokerdesk.coach.reasons.last_cards import LastCardReasons
from pokerdesk.coach.reasons.losses import LossReasons
from pokerdesk.coach.reasons.measures import CLEAR_GAP, FAIR_CHANCE, is_hopeless
from pokerdesk.coach.reasons.purpose import purpose
from pokerdesk.text import ngettext, tr


def differences(view: View, better: Candidate, other: Candidate) -> list[Fact]:
    """Return what speaks for `better` and not for `other` in `view`; it may be nothing."""
    move, rival, compared = better.move, other.move, (view, better, other)
    if move and rival and not better.forced and move.mask != view.mask:
        urgent = *LastCardReasons(*compared).facts(), *LossReasons(*compared).before_the_end()
        if facts := [*urgent, *_TwoPlays(*compared).facts(move, rival)]:
            return facts
    return [*filter(None, [purpose(*compared)])]


class _TwoPlays(MoveComparison):
    def facts(self, move: Play, rival: Play) -> Iterator[Fact]:
        yield from self._about_combinations(move, rival)
        if not is_hopeless(self._view, self._better):
            yield from self._about_the_lead(move, rival)

    def _about_combinations(self, move: Play, rival: Play) -> Iterator[Fact]:
        mine, theirs = len(self._rest), len(self._planner.shortest_plan_after(rival))
        broken = broken_by(self._view, rival, self._rest)
        also_broken = broken_by(self._view, move, self._planner.plan_after(rival))
        if broken and not any(len(play.cards) >= len(broken[0].cards) for play in also_broken):
            text = tr("It keeps your {play} whole, which {other} would break up.")
            yield self._fact(Claim.OTHER_BREAKS, text, broken[0])
        elif mine < theirs and mine == len(self._planner.shortest_plan_after(move)):
            text = ngettext(
                "After {move}, the rest goes in {count} play; after {other} it takes {against}.",
                "After {move}, the rest goes in {count} plays; after {other} it takes {against}.",
                mine,
            )
            yield self._fact(Claim.FEWER_PLAYS, text, None, mine, theirs)
        elif move.kind is rival.kind and move.mask & rival.mask:
            shed, spared = move.mask & ~rival.mask, rival.mask & ~move.mask
            if shed.bit_length() + 4 <= spared.bit_length():
                text = tr("Made this way, it uses up {shed} and leaves you the higher {spared}.")
                shed_cards, spared_cards = map(self._view.rules.cards, (shed, spared))
                text = text.format(shed=show(shed_cards), spared=show(spared_cards))
                yield Fact(Claim.BETTER_SPARES, text)

    def _about_the_lead(self, move: Play, rival: Play) -> Iterator[Fact]:
        lead, is_kept = self._better.lead, rival in self._rest
        leads_more = lead >= max(self._other.lead + CLEAR_GAP, FAIR_CHANCE)
        if leads_more and self._planner.can_be_beaten(move):
            text = tr("It wins the trick {often}, which is more often than {other} would.")
            yield self._fact(Claim.LIKELY_LEADS, text)
        elif is_kept and self._is_high(rival) and not self._is_high(move):
            text = tr("It answers cheaply, and keeps your {play} to fight for the lead.")
            if not self._view.board.to_beat:
                text = tr("Lead a weaker play first, and keep your {play} to win the lead back.")
            if rival.beats(move):
                yield self._fact(Claim.SAVES, text, rival)
        elif is_kept and rival.beats(move) and rival.key.rank is not move.key.rank:
            if len(move.cards) not in self._view.opponent_counts:
                text = tr("Spend no more than you need: {other} can follow a higher play later.")
                yield self._fact(Claim.CHEAPER, text)
        elif move.kind is rival.kind is Kind.SINGLE and 1 not in self._view.opponent_counts:
            above, more = self._unseen_above(move.key), self._unseen_above(rival.key)
            if 0 < above < more - 2 and 2 * above < self._view.unseen.bit_count():
                text = ngettext(
                    "The others must spend more to beat {move}: {count} unseen card does, "
                    "against {against} for {other}.",
                    "The others must spend more to beat {move}: {count} unseen cards do, "
                    "against {against} for {other}.",
                    above,
                )
                yield self._fact(Claim.HARDER_TO_BEAT, text, None, above, more)
