"""The opponents of a player who is trying for a forced win. Needs no NumPy.

As in `bots/endgame.py`, they are one adversary who may hold any unseen card. That module proves a
win; this one proves that there is none, and chooses the replies that test a real one most.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from pokerdesk.big2.board import Board, Move, cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.errors import RuleError
from pokerdesk.big2.plays import Play
from pokerdesk.big2.view import View
from pokerdesk.bots.endgame import Endgame
from pokerdesk.bots.lead_proofs import LeadProofs
from pokerdesk.bots.levels import choose
from pokerdesk.coach.cancellation import stop_if_cancelled

_BUDGET = 1500
"""How many positions a refutation may visit."""
_SHORT_PLAY = 3

Moves = tuple[Move, ...]


class _OutOfBudget(Exception):
    """Ends a search that has proved nothing."""


def winning_moves(view: View) -> list[Move]:
    """Return the moves in `view` that are proved to win by force, those of most cards first."""
    moves = sorted(view.legal, key=lambda move: -len(cards_of(move)))
    won = set(Endgame(view).winning_moves(moves))
    return [move for move in moves if move in won]


def refutation(deal: Deal, move: Move) -> list[Deal] | None:
    """Return a line in which another seat goes out after `move`, whatever its maker plays next.

    A line is `deal` before the move and after every turn, with the hidden cards where the defence
    needs them. None means that no refutation was found.
    """
    view = deal.view()
    with suppress(_OutOfBudget, RuleError):  # a rule that forces a block can forbid the line
        replies = _Adversary(view).beats(view.board.after(move), view.mask ^ _mask(move))
        if replies is not None:
            return played_to_the_end(_line(deal, (move, *replies)), view.seat)
    return None


def best_defence(deal: Deal, move: Move) -> list[Deal]:
    """Return the line from `move` in `deal` until its maker has to move again, or a seat is out.

    The replies are those that leave the smallest share of that seat's moves winning.
    """
    view = deal.view()
    lines = []
    for replies in _Adversary(view).rounds(view.board.after(move), view.mask ^ _mask(move)):
        with suppress(RuleError):
            lines.append(_line(deal, (move, *replies)))
    if len(lines) > 1:
        return min(lines, key=lambda line: _share_winning(line[-1], view))
    line = lines[0] if lines else [deal, deal.play(cards_of(move))]
    while (last := line[-1]).board.turn != view.seat and last.board.out == view.board.out:
        line.append(last.play(cards_of(choose("casual", last.view()))))
    return line


def winning_line(deal: Deal, move: Move) -> list[Deal]:
    """Return the line in which the winning `move` in `deal` goes on to win against the defence."""
    last = best_defence(deal, move)[-1]
    while last.board.out == deal.board.out and (moves := winning_moves(last.view())):
        last = best_defence(last, moves[0])[-1]
    moves = [turn.play for turn in last.board.history[len(deal.board.history) :]]
    return played_to_the_end(_line(deal, moves), deal.board.turn)


def played_to_the_end(line: Sequence[Deal], seat: int) -> list[Deal]:
    """Return `line`, played on by `casual` bots until the deal is over or `seat` is out."""
    longer = [*line]
    while not (last := longer[-1]).over and last.hand(seat):
        longer.append(last.play(cards_of(choose("casual", last.view()))))
    return longer


def _share_winning(deal: Deal, before: View) -> float:
    if deal.board.out != before.board.out:
        return float(before.seat in deal.board.out)
    stop_if_cancelled()
    view = deal.view()
    return len(winning_moves(view)) / len(view.legal)


def _mask(move: Move) -> int:
    return move.mask if move else 0


def _line(deal: Deal, moves: Sequence[Move]) -> list[Deal]:
    """`deal` before and after each of `moves`, or `RuleError` if one is illegal."""
    line = [_dealt_for(deal, moves)]
    for move in moves:
        line.append(line[-1].play(cards_of(move)))
    return line


def _dealt_for(deal: Deal, moves: Sequence[Move]) -> Deal:
    """`deal` with unseen cards swapped about, so that each seat holds what it plays in `moves`."""
    view, board, rules = deal.view(), deal.board, deal.board.rules
    needs = [0] * rules.seats
    needs[view.seat] = view.mask
    for card, seat in view.known_holders.items():
        needs[seat] |= rules.mask([card])
    for move in moves:
        needs[board.turn] |= _mask(move)
        board = board.after(move)
    spare = view.unseen & ~sum(needs)
    hands = []
    for seat, dealt in enumerate(map(rules.mask, deal.start.hands)):
        held = [*rules.cards(spare & dealt), *rules.cards(spare & ~dealt)]
        rest = rules.mask(held[: deal.board.counts[seat] - needs[seat].bit_count()])
        spare ^= rest
        hands.append(rules.cards(dealt & deal.board.played | needs[seat] | rest))
    return replace(deal, start=replace(deal.start, hands=tuple(hands)))


class _Adversary:
    """Plays every seat but that of `view`. It tries few moves, so only what it finds is proof."""

    def __init__(self, view: View) -> None:
        self._view, self._proofs, self._budget = view, LeadProofs(view), _BUDGET
        self._known: dict[tuple[object, ...], Moves | None] = {}
        self._shown = [0] * view.rules.seats
        """By seat, the cards that it is known to hold."""
        for card, seat in view.known_holders.items():
            self._shown[seat] |= view.rules.mask([card])

    def beats(self, board: Board, hand: int) -> Moves | None:
        """Return the turns by which it goes out before `hand` at its most stubborn, if it can."""
        view = self._view
        if board.out != view.board.out:
            return None if board.out[-1] == view.seat else ()
        on = _mask(board.to_beat)
        key = (board.played, board.counts, board.turn, on, board.holder, board.passed)
        if key not in self._known:
            self._budget -= 1
            if self._budget < 0:
                raise _OutOfBudget
            stop_if_cancelled()
            own = board.turn == view.seat
            self._known[key] = (self._beats_every_move if own else self._finds_a_way)(board, hand)
        return self._known[key]

    def rounds(self, board: Board, hand: int) -> Iterator[Moves]:
        """Yield ways to take the turns until the player's next: one seat playing, and last none."""
        waiting = []
        while board.turn != self._view.seat and board.out == self._view.board.out:
            waiting.append(board)
            if not board.to_beat:
                break
            board = board.after(None)
        tried: set[Move] = set()
        for before in sorted(waiting, key=lambda each: each.counts[each.turn]):
            for play in self._plays(before, hand):
                after, turns = before.after(play), [*[None] * waiting.index(before), play]
                while after.turn != self._view.seat and after.to_beat and not after.over:
                    after, turns = after.after(None), [*turns, None]
                if play not in tried and (after.turn == self._view.seat or after.over):
                    tried.add(play)
                    yield tuple(turns)
        if board.turn == self._view.seat:
            yield (None,) * len(waiting)

    def _beats_every_move(self, board: Board, hand: int) -> Moves | None:
        longest: Moves = ()
        for move in View(board, board.turn, board.rules.cards(hand)).legal[::-1]:
            if (rest := self.beats(board.after(move), hand ^ _mask(move))) is None:
                return None
            longest = max(longest, (move, *rest), key=len)
        return longest

    def _finds_a_way(self, board: Board, hand: int) -> Moves | None:
        moves: list[Move] = [*self._plays(board, hand)]
        if board.to_beat:
            goes_out = moves and len(cards_of(moves[0])) == board.counts[board.turn]
            partners = board.holder != self._view.seat and not goes_out
            moves.insert(0 if partners else len(moves), None)
        for move in moves:
            if (rest := self.beats(board.after(move), hand)) is not None:
                return (move, *rest)
        return None

    def _plays(self, board: Board, hand: int) -> list[Play]:
        """The plays worth trying for the seat to move, the likeliest to succeed first.

        Of each size, they are the best, and the cheapest that are as hard to answer.
        """
        proofs, on, held = self._proofs, board.to_beat, board.counts[board.turn]
        shown = self._shown[board.turn] & ~board.played
        pool = self._view.unseen & ~board.played & ~sum(self._shown) | shown

        def fits(play: Play) -> bool:
            return (play.mask | shown).bit_count() <= held and (not on or play.beats(on))

        found: list[Play] = []
        for top in filter(fits, proofs.best_unseen_plays(pool, on)):
            if len(top.cards) <= _SHORT_PLAY and not board.blocking:
                answers = len(proofs.answers(top, hand))
                like = (
                    p for p in proofs.unseen_plays(pool, _SHORT_PLAY)[::-1] if p.kind is top.kind
                )
                like = (p for p in like if fits(p))
                cheapest = next(like)
                as_hard = (p for p in (cheapest, *like) if len(proofs.answers(p, hand)) == answers)
                found += islice(as_hard, 1)
                if not on:
                    found.append(cheapest)
            else:
                found.append(top)
        return sorted(
            dict.fromkeys(found),
            key=lambda p: (len(p.cards) < held, bool(proofs.answers(p, hand)), -len(p.cards)),
        )
