"""Finds wins that are forced from one seat's view, however the unseen cards lie.

The three opponents are treated as one adversary who may play any unseen card from any seat, within
each seat's count. A quick argument proves the usual wins in a hand of any size; a search, bounded
by the positions that it visits, settles the rest.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from pokerdesk.big2.board import Board, Move
from pokerdesk.big2.plays import Kind, Play, plays_in
from pokerdesk.big2.rules import Rules
from pokerdesk.big2.view import View
from pokerdesk.bots.threats import top_plays

_BUDGET = 1800
_FIRST_SHARE = 160
"""Most wins are proved within this many positions, so every move gets that many first."""
_SMALL_POOL = 14
"""With more unseen cards than this, the search gives up a line that loses the lead."""


class _OutOfBudget(Exception):
    """Ends a search, so that nothing unproved is remembered as lost."""


class Endgame:
    """Judges moves in `view`; what it learns about one move speeds up the next."""

    def __init__(self, view: View) -> None:
        self._view, self._rules = view, view.rules
        self._budget, self._floor = _BUDGET, 0
        self._known: dict[tuple[object, ...], bool] = {}
        self._sure_leads: dict[tuple[int, int, int], bool] = {}

    def wins(self, move: Move) -> bool:
        """Return whether the legal `move` is proved to win against any cards and any play."""
        return any(True for _ in self.winners([move]))

    def winners(self, moves: Sequence[Move]) -> Iterator[Move]:
        """Yield the legal `moves` that force a win: in order, but the quickly proved first."""
        view = self._view
        for share in (_FIRST_SHARE, _BUDGET):
            unsettled = []
            for move in moves:
                self._floor = max(self._budget - share, 0)
                try:
                    won = self._wins_by(view.board, view.mask, view.unseen, move)
                except _OutOfBudget:
                    unsettled.append(move)
                else:
                    if won:
                        yield move
            moves = unsettled

    def _wins_by(self, board: Board, hand: int, unseen: int, move: Move) -> bool:
        if move:
            hand ^= move.mask
            counts = {held for seat, held in enumerate(board.counts) if seat != self._view.seat}
            if self._sure(move, hand, unseen, sum(1 << held for held in counts)):
                return True
        return self._search(board.after(move), hand, unseen)

    def _search(self, board: Board, hand: int, unseen: int) -> bool:
        if board.winner is not None:
            return board.winner == self._view.seat
        on = board.to_beat and board.to_beat.mask
        key = (hand, unseen, board.counts, board.turn, on, board.holder, board.passed)
        if key not in self._known:
            if self._budget <= self._floor:
                raise _OutOfBudget
            self._budget -= 1
            if board.turn == self._view.seat:
                moves = View(board, board.turn, self._rules.cards(hand)).legal[::-1]
                self._known[key] = any(self._wins_by(board, hand, unseen, m) for m in moves)
            else:
                self._known[key] = self._survives(board, hand, unseen)
        return self._known[key]

    def _survives(self, board: Board, hand: int, unseen: int) -> bool:
        """Whether every move of the opponent to move still loses."""
        held, on, small = board.counts[board.turn], board.to_beat, unseen.bit_count() <= _SMALL_POOL

        def playable(plays: tuple[Play, ...]) -> list[Play]:
            return [p for p in plays[::-1] if len(p.cards) <= held and (not on or p.beats(on))]

        tops = playable(top_plays(self._rules, unseen))
        if any(len(play.cards) == held for play in tops):
            return False
        if not small:
            mine = [play for play in self._view.plays if not play.mask & ~hand]
            if not on or any(not any(play.beats(top) for play in mine) for top in tops):
                return False

        def replies() -> Iterator[Move]:
            if on and board.holder != self._view.seat:
                yield None
            yield from tops
            if on:
                yield None
            if tops:
                largest = max(len(play.cards) for play in tops)
                yield from playable(_all_plays(self._rules, unseen, largest))

        if not small and any(len(play.cards) > 3 for play in tops):
            return False  # too many combinations to list
        return all(
            self._search(board.after(reply), hand, unseen ^ (reply.mask if reply else 0))
            for reply in replies()
        )

    def _sure(self, play: Play, rest: int, unseen: int, counts: int) -> bool:
        """Whether `play` keeps the lead, or can win it back at once, until `rest` is gone too.

        `counts` has a bit for each number of cards that some opponent might hold.
        """
        if not rest:
            return True
        size = len(play.cards)
        tops = [
            t for t in top_plays(self._rules, unseen) if counts >> len(t.cards) and t.beats(play)
        ]
        if tops:
            if counts >> size & 1 or any(len(top.cards) != size for top in tops):
                return False
            counts_then = counts | counts >> size
            if not any(
                all(answer.beats(top) for top in tops)
                and self._sure(answer, rest ^ answer.mask, unseen, counts_then)
                for answer in self._allowed(rest, counts_then)
            ):
                return False
        key = (rest, unseen, counts)
        if key not in self._sure_leads:
            self._sure_leads[key] = any(
                self._sure(lead, rest ^ lead.mask, unseen, counts)
                for lead in self._allowed(rest, counts)
            )
        return self._sure_leads[key]

    def _allowed(self, hand: int, counts: int) -> list[Play]:
        """The plays in `hand` that stay legal even if the next seat must be blocked."""
        plays = [play for play in self._view.plays[::-1] if not play.mask & ~hand]
        if self._rules.must_block and counts & 2:
            return [p for p in plays if p.kind is not Kind.SINGLE or 2 * p.mask > hand]
        return plays


@lru_cache(maxsize=256)
def _all_plays(rules: Rules, pool: int, largest: int) -> tuple[Play, ...]:
    return tuple(plays_in(rules.cards(pool), rules, largest))
