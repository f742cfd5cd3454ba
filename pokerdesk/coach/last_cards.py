"""Reasons that turn on an opponent who is nearly out."""

from collections.abc import Iterator

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.plays import Kind, Play
from pokerdesk.coach.claims import Claim, Fact
from pokerdesk.coach.comparison import FAIR_CHANCE, NEARLY_OUT, MoveComparison
from pokerdesk.text import ngettext, tr


class LastCardReasons(MoveComparison):
    """What the better move does to stop them, and the other does not."""

    def facts(self) -> Iterator[Fact]:
        """Yield the facts about an opponent who is nearly out."""
        view, move, rival, counts = self._view, self._move, self._rival, self._view.opponent_counts
        size, holder = len(cards_of(rival)), view.board.holder
        if move and rival and size in counts and self._planner.can_be_beaten(rival):
            if size == len(move.cards) == 1 and self._unseen_above(move.key) < self._unseen_above(
                rival.key
            ):
                text = ngettext(
                    "An opponent has one card left. {count} unseen card would let them out on "
                    "{other}, and {against} on {move}.",
                    "An opponent has one card left. {count} unseen cards would let them out on "
                    "{other}, and {against} on {move}.",
                    self._unseen_above(rival.key),
                )
                above = self._unseen_above(rival.key), self._unseen_above(move.key)
                yield from self._why_not_the_safest(move)
                yield self._fact(Claim.OTHER_FEEDS_LOWER, text, None, *above)
            elif size == 1 < len(move.cards):
                text = tr("An opponent's last card could beat {other}, but cannot answer {move}.")
                yield self._fact(Claim.OTHER_FEEDS, text)
            elif size <= NEARLY_OUT and len(move.cards) not in counts:
                text = ngettext(
                    "An opponent with {count} card could go out on {other}, but not on {move}.",
                    "An opponent with {count} cards could go out on {other}, but not on {move}.",
                    size,
                )
                yield self._fact(Claim.OTHER_LETS_OUT, text, None, size)
        elif move and not rival and holder is not None:
            if len(move.cards) == 1 == counts[0] and holder != view.board.next_seat(view.seat):
                text = tr("The next player has one card: a pass would leave them less to beat.")
                to_beat = view.board.to_beat
                if to_beat and self._unseen_above(move.key) < self._unseen_above(to_beat.key):
                    yield self._fact(Claim.BLOCKS, text, None, 1)
            elif 0 < (held := view.board.counts[holder]) <= NEARLY_OUT and self._fights(move):
                text = ngettext(
                    "Fight for this trick: if you pass, a player with only {count} card may lead.",
                    "Fight for this trick: if you pass, a player with only {count} cards may lead.",
                    held,
                )
                yield self._fact(Claim.BLOCKS, text, None, held)

    def _fights(self, move: Play) -> bool:
        """Whether `move` may well win the trick, and no surer answer is kept back."""
        surer = any(play.beats(move) and play not in self._weak for play in self._rest)
        return not surer and self._better.lead >= FAIR_CHANCE / (2 if self._is_high(move) else 1)

    def _why_not_the_safest(self, move: Play) -> Iterator[Fact]:
        """Why the single `move` is risked against a last card, when a sure one is in hand."""
        safest = [play for play in self._view.plays if play.kind is Kind.SINGLE][-1]
        risky = [
            play for play in self._planner.singles_after(safest) if self._unseen_above(play.key)
        ]
        if not self._unseen_above(safest.key) and self._unseen_above(move.key) and len(risky) > 1:
            text = tr(
                "Your {play} is safer against a last card, but a lower one must get past it some "
                "time, so risk {move} now."
            )
            yield self._fact(Claim.PUTS_RISK_OFF, text, safest)
