"""What the felt shows. It holds only cards that may be seen, so the widgets cannot leak one."""

from dataclasses import dataclass

from pokerdesk.big2.board import Board
from pokerdesk.big2.match import Player
from pokerdesk.big2.plays import Kind
from pokerdesk.bots.threats import unbeatable
from pokerdesk.cards import Card
from pokerdesk.models.table.controller import Controller
from pokerdesk.models.table.hand import Hand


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


def live_scene(controller: Controller, hand: Hand) -> Scene:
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
    )
