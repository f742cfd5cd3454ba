"""Reasons for a move that is proved to win."""

from pokerdesk.big2.plays import Kind, Play
from pokerdesk.coach.reasons.claims import Claim, Fact
from pokerdesk.coach.reasons.comparison import MoveComparison
from pokerdesk.text import tr


class ForcedWinReasons(MoveComparison):
    """Why the better move goes out next, however the cards lie."""

    def fact(self) -> Fact:
        """Return how the win is forced."""
        if not self._move:
            text = tr("Passing wins by force: whatever is played now, nobody goes out before you.")
        elif self._planner.can_be_beaten(self._move):
            text = tr("This wins by force: even if {move} is beaten, nobody goes out before you.")
            sure = (p for p in self._rest if p not in self._weak and p.beats(self._move))
            regains = next(sure, None)
            if len(self._weak) > 1 and (regains or self._holds_a_sure_answer(self._move)):
                text = tr(
                    "This wins by force: whoever beats {move}, your high cards together can win "
                    "the lead back every time."
                )
            elif regains:
                text = tr(
                    "This wins by force: if {move} is beaten, your {play} can take the lead back."
                )
                return self._fact(Claim.FORCES_WIN, text, regains)
        elif len(self._rest) == 1:
            text = tr("This wins by force: nobody can beat {move}, and you go out on your {play}.")
        elif len(self._weak) == 1:
            text = tr(
                "This wins by force: play the cards that nobody can beat, and keep your {play} "
                "for last."
            )
        elif not self._weak:
            text = tr("This wins by force: nobody can beat any play that you have left.")
        elif 1 in self._view.opponent_counts:
            text = tr(
                "This wins by force: nobody can beat {move}, and the rest can go in an order that "
                "never lets a last card out."
            )
        elif self._can_regain_every_lead():
            text = tr(
                "This wins by force: nobody can beat {move}, and you keep enough top cards to win "
                "the lead back after each low one."
            )
        else:
            text = tr(
                "This wins by force: nobody can beat {move}, and the high cards that you keep "
                "will see the rest out."
            )
        return self._fact(Claim.FORCES_WIN, text, (self._weak or self._rest)[0])

    def _holds_a_sure_answer(self, move: Play) -> bool:
        """Whether the cards that `move` leaves can beat it with a play that nobody can beat."""
        answers = (p for p in self._view.plays if not p.mask & move.mask and p.beats(move))
        return not all(map(self._planner.can_be_beaten, answers))

    def _can_regain_every_lead(self) -> bool:
        """Whether each weak play but the last is a single, with an unbeatable card to follow it."""
        singles = sum(play.kind is Kind.SINGLE for play in self._weak)
        tops = sum(
            not self._unseen_above(card)
            for play in self._rest
            if play not in self._weak and len(play.cards) < 5
            for card in play.cards
        )
        return min(singles, tops) >= len(self._weak) - 1
