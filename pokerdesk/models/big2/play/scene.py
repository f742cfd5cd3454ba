"""What the felt shows. It holds only cards that may be seen, so the widgets cannot leak one."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from pokerdesk.big2.board import Board
from pokerdesk.big2.match import Player
from pokerdesk.big2.plays import Kind
from pokerdesk.bots.threats import unbeatable
from pokerdesk.cards import DECK, Card
from pokerdesk.models.big2.play.controller import Controller
from pokerdesk.models.big2.play.hand import HandModel


@dataclass(frozen=True)
class Scene:
    """One moment at the table."""

    deal: object
    """Differs from the last scene's when the cards should be dealt anew."""
    board: Board
    players: tuple[Player, ...]
    totals: tuple[int, ...] | None
    anchor: int
    """The seat at the bottom."""
    hands: tuple[tuple[Card, ...] | None, ...]
    """By seat, left to right; None where the cards are face down."""
    raised: frozenset[Card] = frozenset()
    dimmed: frozenset[Card] = frozenset()
    gaps: frozenset[Card] = frozenset()
    starred: frozenset[Card] = frozenset()
    """The singles that nobody can beat."""
    known_holders: Mapping[Card, int] = field(default_factory=dict)
    """Who holds the cards that the person at the screen saw change hands."""

    @property
    def undealt(self) -> int:
        """How many cards stay face down, in nobody's hand."""
        board = self.board
        unplaced = len(DECK) - sum(board.counts) - board.played.bit_count()
        # In a remembered position, cards that were played and forgotten are unplaced too.
        return min(unplaced, len(DECK) - board.rules.cards_dealt + board.exchanging)

    def beside_result(self) -> "Scene":
        """Return this scene, less the hands of a finished deal, since its result shows them."""
        return replace(self, hands=((),) * len(self.hands)) if self.board.over else self

    def fan(self, seat: int) -> tuple[Card | None, ...]:
        """Return the cards of `seat` from left to right, with None for each that is face down.

        In a closed hand, the odd card and any card of `known_holders` lie face up at the end.
        """
        if (hand := self.hands[seat]) is not None:
            return hand
        board, holders = self.board, dict(self.known_holders)
        if board.odd_card and not board.played & board.rules.mask([board.odd_card]):
            holders[board.odd_card] = board.opener
        known = board.rules.sort(card for card, holder in holders.items() if holder == seat)
        return (None,) * (board.counts[seat] - len(known)) + known


def live_scene(controller: Controller, hand: HandModel) -> Scene:
    """Return the scene of the match that `controller` runs, with `hand` at the screen."""
    match, deal = controller.match, controller.match.deal
    shown = deal.over or (controller.spectating and controller.open_hands)
    hands = [deal.hand(seat) if shown else None for seat in range(deal.board.rules.seats)]
    if hand.view:
        hands[hand.view.seat] = hand.cards
    sure = unbeatable(hand.view) if hand.view and controller.settings.coach_tracker else []
    return Scene(
        match.attempt_key,
        deal.board,
        match.setup.players,
        match.totals,
        controller.anchor,
        tuple(hands),
        hand.raised,
        hand.unplayable if controller.settings.dim_unplayable else frozenset(),
        hand.gaps,
        frozenset(play.key for play in sure if play.kind is Kind.SINGLE),
        hand.view.known_holders if hand.view else {},
    )
