"""One seat's view of a deal, which decides what moves are legal for that seat."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property, lru_cache

from pokerdesk.big2 import refusals
from pokerdesk.big2.board import Board, Move
from pokerdesk.big2.dealing import Exchange
from pokerdesk.big2.errors import RuleError
from pokerdesk.big2.plays import Kind, Play, identify, plays_in
from pokerdesk.big2.rules import ALL_CARDS, Rules
from pokerdesk.cards import Card
from pokerdesk.text import tr


@dataclass(frozen=True)
class View:
    """All that `seat` may know: the board, its own hand (low to high), and its own exchange."""

    board: Board
    seat: int
    hand: tuple[Card, ...]
    exchange: Exchange | None = None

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
        """The mask of the cards that are in other hands, or were never dealt."""
        return ALL_CARDS & ~self.mask & ~self.board.played

    @property
    def opponent_counts(self) -> list[int]:
        """How many cards each opponent who is still in holds, the next to play first."""
        return [self.board.counts[other] for other in self.board.opponents(self.seat)]

    @property
    def known_holders(self) -> dict[Card, int]:
        """Who holds the unseen cards that this seat saw change hands."""
        holders: dict[Card | None, int] = {self.board.odd_card: self.board.opener}
        if swap := self.exchange:
            holders |= {swap.given: swap.winner} | {swap.returned: swap.loser}
        place, unseen = self.rules.place, self.unseen
        return {card: seat for card, seat in holders.items() if card and unseen >> place[card] & 1}

    @cached_property
    def plays(self) -> tuple[Play, ...]:
        """Every play that the hand holds, whether legal now or not, weakest first."""
        own = sum(play.mask for seat, play in self.board.history if play and seat == self.seat)
        return tuple(p for p in _dealt_plays(self.mask | own, self.rules) if not p.mask & own)

    @cached_property
    def legal(self) -> tuple[Move, ...]:
        """Every legal move: the pass first, then plays from the weakest. Empty out of turn.

        While the board is `exchanging`, they are the singles that may be given back.
        """
        if self.board.turn != self.seat or self.board.over:
            return ()
        return tuple(move for move in (None, *self.plays) if self._refusal(move) is None)

    @property
    def going_out(self) -> Move:
        """The legal play that empties the hand, if there is one."""
        return next((move for move in self.legal if move and move.mask == self.mask), None)

    def check(self, cards: Collection[Card]) -> Move:
        """Return the move that `cards` make (none is a pass), or raise `RuleError` if illegal."""
        if self.board.over:
            raise RuleError(tr("The deal is over"))
        if self.board.turn != self.seat:
            raise RuleError(tr("It is not your turn"))
        spare = list(self.hand)
        for card in cards:
            if card not in spare:
                raise RuleError(tr("{card} is not in the hand").format(card=card))
            spare.remove(card)
        move = identify(cards, self.rules) if cards else None
        if cards and move is None and not self.board.exchanging:
            raise RuleError(refusals.not_a_play(self.rules.sort(cards), self.rules))
        if fault := self._refusal(move):
            raise RuleError(fault())
        return move

    def _refusal(self, move: Move) -> Callable[[], str] | None:
        """Return what is wrong with `move`, worded only on demand, or None if it is legal."""
        board, to_beat = self.board, self.board.to_beat
        if board.exchanging:
            if move is None or move.kind is not Kind.SINGLE:
                return lambda: tr("Choose one card to give back")
        elif move is None:
            if to_beat is None:
                return lambda: tr("You lead, so you cannot pass")
            if board.blocking and any(
                play.kind is Kind.SINGLE and self._refusal(play) is None for play in self.plays
            ):
                return lambda: refusals.must_block(self.hand[-1])
        elif board.must_open_low and self.hand[0] not in move.cards:
            return lambda: refusals.must_open_with(self.hand[0])
        elif to_beat and not move.beats(to_beat):
            return lambda: refusals.does_not_beat(move, to_beat, self.rules)
        elif move.kind is Kind.SINGLE and board.blocking and move.key != self.hand[-1]:
            return lambda: refusals.must_block(self.hand[-1])
        elif board.counts[self.seat] == len(move.cards) + 1 and (
            banned := (self.mask ^ move.mask) & self.rules.banned_last
        ):
            return lambda: refusals.leaves_banned(self.rules.cards(banned)[0])
        return None


@lru_cache(maxsize=64)
def _dealt_plays(dealt: int, rules: Rules) -> list[Play]:
    """Find a hand's plays once a deal; later turns only filter them."""
    return plays_in(rules.cards(dealt), rules)
