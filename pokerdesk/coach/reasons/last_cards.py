"""Reasons that turn on an opponent who is nearly out."""

from collections.abc import Iterator

from pokerdesk.big2.plays import Kind, Play
from pokerdesk.coach.reasons.claims import Claim, Fact
from pokerdesk.coach.reasons.comparison import MoveComparison
from pokerdesk.coach.reasons.measures import LIKELY, NEARLY_OUT, is_hopeless, may_go_out_on
from pokerdesk.text import ngettext, tr

_SURER = 0.05
"""A gap in the chance of winning."""
_BLOCKS = 0.25
"""A play is a block if a pass lets someone out so much more often."""
_ALWAYS = 0.99
"""A play blocks nothing if someone still goes out in such a share of the guessed deals."""


class LastCardReasons(MoveComparison):
    """What the better move does to stop them, and the other does not."""

    def facts(self) -> Iterator[Fact]:
        """Yield the facts about an opponent who is nearly out."""
        move, rival = self._move, self._rival
        if move and rival and len(rival.cards) in self._view.opponent_counts:
            if move.kind is rival.kind is Kind.SINGLE:
                yield from self._beside_another_single(move, rival)
            elif self._planner.can_be_beaten(rival):
                yield from self._beside_another_size(move, rival)
        elif move and not rival:
            yield from self._beside_a_pass(move)

    def _beside_a_pass(self, move: Play) -> Iterator[Fact]:
        is_sure = not self._planner.can_be_beaten(move)
        is_urgent = self._other.too_late >= self._better.too_late + _BLOCKS
        if self._blocks_a_last_card(move, is_sure):
            text = tr("An opponent has one card left, so block with your highest.")
            if is_sure:
                text = tr(
                    "An opponent has one card left, so take the lead: nobody can beat {move}."
                )
        elif is_urgent and is_sure:
            text = tr("Nobody can beat {move}, and if you pass, someone may well go out.")
        elif is_urgent and not is_hopeless(self._view, self._better):
            text = tr("Fight for this trick: if you pass, someone may well go out.")
        else:
            return
        yield self._fact(Claim.BLOCKS, text)

    def _blocks_a_last_card(self, move: Play, is_sure: bool) -> bool:
        """Whether `move` is the highest single, and stops a last card that less would let out."""
        view, to_beat = self._view, self._view.board.to_beat
        if not (to_beat and move.cards == view.hand[-1:] and may_go_out_on(view, to_beat)):
            return False
        if self._better.too_late > _ALWAYS:
            return False
        lowest = next(filter(None, view.legal))
        weaker = to_beat if is_sure or lowest == move else lowest
        return self._unseen_above(move.key) < self._unseen_above(weaker.key)

    def _beside_another_single(self, move: Play, rival: Play) -> Iterator[Fact]:
        own, others = self._unseen_above(move.key), self._unseen_above(rival.key)
        if own < others:
            text = ngettext(
                "An opponent has one card left. {count} unseen card would let them out on "
                "{other}, and {against} on {move}.",
                "An opponent has one card left. {count} unseen cards would let them out on "
                "{other}, and {against} on {move}.",
                others,
            )
            yield self._fact(Claim.OTHER_FEEDS_LOWER, text, None, others, own)
        elif own > others and not may_go_out_on(self._view, move):
            text = tr(
                "The opponent with one card has passed on a lower one, so shed {move} and keep "
                "your {play}."
            )
            yield self._fact(Claim.LAST_CARD_IS_LOW, text, rival)
        elif own > others:
            text = tr(
                "Against a last card you would normally play high, but played out, this scores "
                "at least as well."
            )
            if self._better.win.mean > self._other.win.mean + _SURER:
                text = tr(
                    "Against a last card you would normally play high, but this gamble keeps your "
                    "best cards, and wins more often."
                )
            yield self._fact(Claim.RISKS_LAST_CARD, text)

    def _beside_another_size(self, move: Play, rival: Play) -> Iterator[Fact]:
        size, is_safe = len(rival.cards), len(move.cards) not in self._view.opponent_counts
        if size == 1 and (len(self._rest) > 1 or self._better.lead < LIKELY):
            text = tr("An opponent's last card could beat {other}, but cannot answer {move}.")
            yield self._fact(Claim.OTHER_FEEDS, text)
        elif 1 < size <= NEARLY_OUT and is_safe and may_go_out_on(self._view, rival):
            text = ngettext(
                "An opponent with {count} card could go out by beating {other}, so play {move}.",
                "An opponent with {count} cards could go out by beating {other}, so play {move}.",
                size,
            )
            yield self._fact(Claim.OTHER_LETS_OUT, text, None, size)
