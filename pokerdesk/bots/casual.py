"""The `casual` bot: rules of thumb on top of a plan for its hand."""

from collections.abc import Sequence

from pokerdesk.big2.board import Move
from pokerdesk.big2.plays import Kind, Play
from pokerdesk.big2.view import View
from pokerdesk.bots.planner import Planner
from pokerdesk.bots.threats import Threats

ACE_HEIGHT = 11
"""The height of aces, from which cards are saved to regain the lead."""
LARGE_HAND = 10
"""With so many cards it gets back into the game, whatever that breaks up."""


def choose_casual(view: View, moves: Sequence[Move]) -> Move:
    """Return the casual bot's choice among `moves`, which are legal in `view`."""
    return _Casual(view, moves).choose()


class _Casual:
    def __init__(self, view: View, moves: Sequence[Move]) -> None:
        self._view, self._board = view, view.board
        self._planner, self._threats = Planner(view), Threats.of(view)
        self._plays = [move for move in moves if move]
        self._may_pass = None in moves
        self._opponent_counts = view.opponent_counts
        self._fewest_cards = min(self._opponent_counts)

    def choose(self) -> Move:
        if not self._plays:
            return None
        finishers = [play for play in self._plays if self._finishes(play)]
        if finishers:
            return max(finishers, key=lambda play: len(play.cards))
        return self._follow() if self._board.to_beat else min(self._plays, key=self._lead_cost)

    def _finishes(self, play: Play) -> bool:
        """Whether `play` goes out, or keeps the lead with at most one beatable play to follow."""
        rest = self._planner.plan(self._view.mask ^ play.mask)
        beatable = sum(map(self._threats.can_beat, rest))
        return not rest or (not self._threats.can_beat(play) and beatable <= 1)

    def _damage(self, play: Play) -> float:
        """How much worse the hand's plan gets by making `play` than by following it."""
        cost, hand = self._planner.cost, self._view.mask
        return cost(hand ^ play.mask) + self._planner.burden(play) - cost(hand)

    def _height(self, play: Play) -> int:
        return self._view.rules.place[play.key] // 4

    def _lead_cost(self, play: Play) -> float:
        size, height = len(play.cards), self._height(play)
        cost = 3 * self._damage(play) + 0.12 * height - 0.12 * size + 1.0 * (height >= ACE_HEIGHT)
        if size == 1 and self._fewest_cards == 1:
            return 20 - height  # a single may let someone out, so last of all, and from the top
        return cost + 1.5 * (size in self._opponent_counts and self._threats.can_beat(play))

    def _follow(self) -> Move:
        board = self._board
        assert board.to_beat and board.holder is not None
        size = len(board.to_beat.cards)
        if board.to_beat.kind is Kind.SINGLE and self._opponent_counts[0] == 1:
            return max(self._plays, key=lambda play: (not play.bomb, play.strength))
        best = min(self._plays, key=lambda play: 6 * self._damage(play) + 0.2 * self._height(play))
        if not self._may_pass or 0 < board.counts[board.holder] <= 2 or self._fewest_cards <= 1:
            return best
        if self._falling_behind():
            return max(self._plays, key=lambda play: (len(play.cards), play == best))
        plan = self._planner.plan(self._view.mask ^ best.mask)
        high = sum(self._height(play) >= ACE_HEIGHT for play in plan)
        precious = self._height(best) >= ACE_HEIGHT and size <= 3
        if precious and self._fewest_cards > 6 and len(plan) > 2 * high + (4 if size == 1 else 2):
            return None
        return best if self._damage(best) < (0.7 if self._fewest_cards > 4 else 1.6) else None

    def _falling_behind(self) -> bool:
        """Whether it holds many cards, and its last turn was a pass too."""
        own = [play for seat, play in self._board.history if seat == self._view.seat]
        return len(self._view.hand) >= LARGE_HAND and own[-1:] == [None]
