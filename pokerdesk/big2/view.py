"""One seat's view of a deal, and the one judge of what that seat may do."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from pokerdesk.big2 import words
from pokerdesk.big2.board import Board, Move
from pokerdesk.big2.errors import RuleError
from pokerdesk.big2.plays import Kind, Play, identify, plays_in
from pokerdesk.big2.rules import HAND_SIZE, Rules
from pokerdesk.cards import Card
from pokerdesk.text import tr

ALL_CARDS = (1 << 52) - 1


@dataclass(frozen=True)
class View:
    """All that `seat` may know: the board and its own hand, low to high."""

    board: Board
    seat: int
    hand: tuple[Card, ...]

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self.board.rules

    @cached_property
    def mask(self) -> int:
        """The hand as a mask."""
        return self.rules.mask(self.hand)

    @property
    def unseen(self) -> int:
        """The mask of the cards that the other seats hold between them."""
        return ALL_CARDS & ~self.mask & ~self.board.played

    @cached_property
    def plays(self) -> tuple[Play, ...]:
        """Every play that the hand holds, whether legal now or not, weakest first."""
        own = sum(play.mask for seat, play in self.board.history if play and seat == self.seat)
        return tuple(p for p in _dealt_plays(self.mask | own, self.rules) if not p.mask & own)

    @cached_property
    def legal(self) -> tuple[Move, ...]:
        """Every legal move: the pass first, then plays from the weakest. Empty out of turn."""
        if self.board.turn != self.seat or not self.hand:
            return ()
        return tuple(move for move in (None, *self.plays) if self._fault(move) is None)

    def check(self, cards: Collection[Card]) -> Move:
        """Return the move that `cards` make (none is a pass), or raise `RuleError` if illegal."""
        if self.board.winner is not None:
            raise RuleError(tr("The deal is over"))
        if self.board.turn != self.seat:
            raise RuleError(tr("It is not your turn"))
        spare = list(self.hand)
        for card in cards:
            if card not in spare:
                raise RuleError(tr("{card} is not in the hand").format(card=card))
            spare.remove(card)
        move = identify(cards, self.rules) if cards else None
        if cards and move is None:
            raise RuleError(words.not_a_play(self.rules.sort(cards), self.rules))
        if fault := self._fault(move):
            raise RuleError(fault())
        return move

    def _fault(self, move: Move) -> Callable[[], str] | None:
        """Return what is wrong with `move`, worded only on demand, or None if it is legal."""
        board, to_beat = self.board, self.board.to_beat
        if move is None:
            if to_beat is None:
                return lambda: tr("You lead, so you cannot pass")
            if board.blocking and any(
                p.kind is Kind.SINGLE and p.beats(to_beat) for p in self.plays
            ):
                return lambda: words.must_block(self.hand[-1])
        elif board.must_open_low and not move.mask & 1:
            return lambda: tr("The first play must include {card}").format(card=self.rules.deck[0])
        elif to_beat and not move.beats(to_beat):
            return lambda: words.does_not_beat(move, to_beat, self.rules)
        elif board.blocking and move.kind is Kind.SINGLE and move.key != self.hand[-1]:
            return lambda: words.must_block(self.hand[-1])
        return None


def replay_view(
    rules: Rules,
    seat: int,
    hand: Sequence[Card],
    turns: Sequence[tuple[int, Sequence[Card]]],
    free_lead: bool = False,
) -> View:
    """Return the view of `seat`, to move with `hand` after `turns`, each a seat and its cards.

    Raises `RuleError` unless some deal could have come to this.
    """
    seen: set[Card] = set()
    for card in [*hand, *(card for _, cards in turns for card in cards)]:
        if card in seen:
            raise RuleError(tr("{card} is seen twice").format(card=card))
        seen.add(card)
    # A seat is known to hold what it plays later, which is enough to judge each of its turns.
    known: dict[int, set[Card]] = {seat: set(hand)}
    for mover, cards in turns:
        known.setdefault(mover, set()).update(cards)
    for mover, held in known.items():
        if len(held) > HAND_SIZE or (mover == seat and len(held) < HAND_SIZE):
            message = tr("Seat {seat} was dealt 13 cards, but holds and has played {count}")
            raise RuleError(message.format(seat=mover, count=len(held)))
    board = Board(rules, turns[0][0] if turns else seat, free_lead)
    for number, (mover, cards) in enumerate(turns, 1):
        try:
            _expect_turn(board, mover)
            board = board.after(View(board, mover, rules.sort(known[mover])).check(cards))
        except RuleError as error:
            message = tr("Turn {number} of the history: {why}")
            raise RuleError(message.format(number=number, why=error)) from None
        known[mover].difference_update(cards)
    _expect_turn(board, seat)
    if board.must_open_low and rules.deck[0] not in hand:
        raise RuleError(tr("The holder of {card} leads").format(card=rules.deck[0]))
    return View(board, seat, rules.sort(hand))


def _expect_turn(board: Board, seat: int) -> None:
    if board.winner is not None:
        raise RuleError(tr("The deal is over"))
    if board.turn != seat:
        message = tr("It is seat {turn}'s turn, not seat {seat}'s")
        raise RuleError(message.format(turn=board.turn, seat=seat))


@lru_cache(maxsize=64)
def _dealt_plays(dealt: int, rules: Rules) -> list[Play]:
    """Find a hand's plays once a deal; later turns only filter them."""
    return plays_in(rules.cards(dealt), rules)
