"""Reasons that turn on an opponent who is nearly out."""

from collections.abc import Iterator

from pokerdesk.big2.plays import Kind, Play
from pokerdesk.coach.reasons.claims import Claim, Fact
from pokerdesk.coach.reasons.comparison import MoveComparison
from pokerdesk.coach.reasons.measures import (
    LIKELY,
    NEARLY_OUT,
    SELDOM,
    SURER,
    any_of,
    cards_above,
    is_hopeless,
    may_go_out_on,
    only_higher_cards_beat,
)
from pokerdesk.text import ngettext, tr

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
        is_urgent &= not is_hopeless(self._view, self._better)  # or else it only puts off the end
        if self._blocks_a_last_card(move):
            text = tr("An opponent has one card left, so play high to block them.")
            lowest = next(filter(None, self._view.legal))
            if self._unseen_above(lowest.key) == self._unseen_above(move.key):
                text = tr("An opponent has one card left, so block them rather than pass.")
            if is_sure:
                text = tr(
                    "An opponent has one card left, so take the lead: nobody can beat {move}."
                )
        elif is_urgent and self._other.too_late > _ALWAYS:
            text = tr("You must play: if you pass, someone is all but sure to go out.")
        elif is_urgent and is_sure:
            text = tr("Nobody can beat {move}, and if you pass, someone may well go out.")
        elif is_urgent:
            text = tr("Fight for this trick: if you pass, someone may well go out.")
        else:
            return
        yield self._fact(Claim.BLOCKS, text)

    def _blocks_a_last_card(self, move: Play) -> bool:
        """Whether `move` is as high a single as any, and stops a last card that a pass lets out."""
        view, to_beat = self._view, self._view.board.to_beat
        if not (to_beat and move.kind is Kind.SINGLE and may_go_out_on(view, to_beat)):
            return False
        if is_hopeless(view, self._better) and view.legal == (None, move):
            return False  # no choice of height is left, and no win to protect
        own, top, beaten = map(self._unseen_above, (move.key, view.hand[-1], to_beat.key))
        return top == own < beaten and self._better.too_late <= _ALWAYS

    def _beside_another_single(self, move: Play, rival: Play) -> Iterator[Fact]:
        own, others = self._unseen_above(move.key), self._unseen_above(rival.key)
        if own > others:
            yield self._is_lower_than_it_could_be(move, rival)
        elif own < others:
            text = ngettext(
                "An opponent has one card left. {count} unseen card would let them out on "
                "{other}, and {against} on {move}.",
                "An opponent has one card left. {count} unseen cards would let them out on "
                "{other}, and {against} on {move}.",
                others,
            )
            if own and self._better.too_late > _ALWAYS and move.key == self._view.hand[-1]:
                text = tr(
                    "Judging by their play, the opponent with one card will go out anyway, but "
                    "your highest has the best chance to stop them."
                )
            yield self._fact(Claim.OTHER_FEEDS_LOWER, text, None, others, own)

    def _is_lower_than_it_could_be(self, move: Play, rival: Play) -> Fact:
        """Return why `move` is played against a last card, and not the higher `rival`."""
        view = self._view
        if not may_go_out_on(view, move):
            text = tr(
                "The opponent with one card has passed on a lower one, so shed {move} and keep "
                "your {play}."
            )
            return self._fact(Claim.LAST_CARD_IS_LOW, text, rival)
        if only_higher_cards_beat(view, move) and (backing := self._sure_winner_over(move)):
            text = tr(
                "An opponent has one card left, but only {above} can beat {move}, and you keep "
                "your unbeatable {play}."
            )
            above = any_of(cards_above(view, move.key, view.unseen))
            return self._fact(Claim.RISKS_LAST_CARD, text, backing, above=above)
        if self._better.too_late < SELDOM:
            text = tr(
                "Judging by the play so far and by who plays next, {move} seldom lets the last "
                "card out, so shed it and keep your {play}."
            )
        elif self._better.win.mean > self._other.win.mean + SURER:
            text = tr(
                "Against a last card you would normally play high, but this gamble keeps your "
                "best cards, and wins more often."
            )
        else:
            text = tr(
                "Against a last card you would normally play high, but played out, this scores "
                "at least as well."
            )
        return self._fact(Claim.RISKS_LAST_CARD, text, rival)

    def _beside_another_size(self, move: Play, rival: Play) -> Iterator[Fact]:
        # Five cards are led to be rid of them, whatever a shorter play would risk.
        size, is_safe = len(rival.cards), len(move.cards) not in (5, *self._view.opponent_counts)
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
