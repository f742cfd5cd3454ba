"""Finds wins that are forced from one seat's view, however the unseen cards lie.

To win is to be the next seat out. The opponents are treated as one adversary who may play any
unseen card from any seat, within each seat's count. Two quick arguments settle most moves, in a
hand of any size; a search, bounded by the positions that it visits, settles the rest.
"""

from collections.abc import Iterator, Sequence

from pokerdesk.big2.board import Board, Move
from pokerdesk.big2.plays import Play
from pokerdesk.big2.view import View
from pokerdesk.bots.lead_proofs import LeadProofs

_BUDGET = 1200
_FIRST_SHARE = 120
"""Most wins are proved within this many positions, so every move gets that many first."""
_SMALL_POOL = 14
"""With more unseen cards than this, the search gives up a line that loses the lead."""


class _OutOfBudget(Exception):
    """Ends a search, so that nothing unproved is remembered as lost."""


class Endgame:
    """Finds the moves in `view` that force a win. What it learns of one speeds up the next."""

    def __init__(self, view: View) -> None:
        self._view, self._rules, self._proofs = view, view.rules, LeadProofs(view)
        self._budget, self._floor = _BUDGET, 0
        self._known: dict[tuple[object, ...], bool] = {}

    def wins(self, move: Move) -> bool:
        """Return whether the legal `move` is proved to win against any cards and any play."""
        return any(True for _ in self.winning_moves([move]))

    def is_won(self) -> bool:
        """Return whether the win is proved as things stand, whoever is to move."""
        view = self._view
        try:
            return self._search(view.board, view.mask, view.unseen)
        except _OutOfBudget:
            return False

    def winning_moves(self, moves: Sequence[Move]) -> Iterator[Move]:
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
            others = {seat: board.counts[seat] for seat in board.opponents(self._view.seat)}
            if unseen.bit_count() > _SMALL_POOL:
                locked = board.passed if self._rules.pass_locks else ()
                most = max((n for seat, n in others.items() if seat not in locked), default=0)
                if not self._proofs.may_keep_lead(move, hand, unseen, most):
                    return False
            if self._proofs.surely_keeps_lead(
                move, hand, unseen, sum({1 << n for n in others.values()})
            ):
                return True
        return self._search(board.after(move), hand, unseen)

    def _search(self, board: Board, hand: int, unseen: int) -> bool:
        if board.out != self._view.board.out:
            return board.out[-1] == self._view.seat
        on = board.to_beat and board.to_beat.mask
        key = (hand, unseen, board.counts, board.turn, on, board.holder, board.passed)
        if key not in self._known:
            if self._budget <= self._floor or self._proofs.out_of_effort:
                raise _OutOfBudget
            self._budget -= 1
            if board.turn == self._view.seat:
                moves = View(board, board.turn, self._rules.cards(hand)).legal[::-1]
                self._known[key] = any(self._wins_by(board, hand, unseen, m) for m in moves)
            else:
                self._known[key] = self._wins_after_every_reply(board, hand, unseen)
        return self._known[key]

    def _wins_after_every_reply(self, board: Board, hand: int, unseen: int) -> bool:
        """Whether every move of the opponent to move still loses."""
        held, on, proofs = board.counts[board.turn], board.to_beat, self._proofs

        def playable(plays: Sequence[Play]) -> list[Play]:
            return [p for p in plays if len(p.cards) <= held and (not on or p.beats(on))]

        tops = playable(proofs.best_unseen_plays(unseen, on))
        if any(len(play.cards) == held for play in tops):
            return False
        if unseen.bit_count() > _SMALL_POOL:
            if not on or any(not proofs.answers(top, hand) for top in tops):
                return False
            if any(len(play.cards) > 3 for play in tops):
                return False  # too many combinations to list

        def replies() -> Iterator[Move]:
            if on and board.holder != self._view.seat:
                yield None
            yield from tops
            if on:
                yield None
            if tops:
                yield from playable(
                    proofs.unseen_plays(unseen, max(len(top.cards) for top in tops))
                )

        return all(
            self._search(board.after(reply), hand, unseen ^ (reply.mask if reply else 0))
            for reply in replies()
        )
