"""A desk's chances, percentiles, odds, draws and outs. They need NumPy, and a worker."""

from collections.abc import Callable
from dataclasses import replace

from pokerdesk.models.hands.analysis import DeskAnalysis, has_odds
from pokerdesk.models.hands.description import DeskDescription
from pokerdesk.models.hands.desk import Desk, Pile
from pokerdesk.models.picker import BOARD
from pokerdesk.poker.equity import odds_of_table
from pokerdesk.poker.game import FLOP_SIZE
from pokerdesk.poker.odds import chances, percentile, percentile_on_board
from pokerdesk.poker.outs import draws, outs, shares_by_next_card
from pokerdesk.poker.range_makeup import range_makeup
from pokerdesk.poker.reading import Seat, Table


def analyse(description: DeskDescription) -> DeskAnalysis:
    """Return what is counted at once for a described desk; its odds too, if every hand is known."""
    desk = description.desk
    analysis = DeskAnalysis(desk)
    if desk.can_count_chances and desk.shows_chances:
        analysis = _with_chances(analysis, description)
    if desk.has_board:
        analysis = _with_draws(analysis)
    is_quick = len(desk.board) >= FLOP_SIZE or not desk.game.has_wild_cards
    if has_odds(desk) and desk.dealt and not desk.has_range and is_quick:
        analysis = _with_leaders(with_odds(analysis))
    return analysis


def with_odds(
    analysis: DeskAnalysis, progress: Callable[[float], object] | None = None
) -> DeskAnalysis:
    """Return the `analysis` of a desk that `has_odds` with them, telling its `progress`."""
    desk = analysis.desk
    seats = [Seat("", [*desk.pile(hand)], desk.range(hand)) for hand in desk.live]
    odds = odds_of_table(Table(desk.game, seats, [*desk.board], [*_gone(desk)]), progress)
    makeups = {
        hand: range_makeup(hands, desk.board, [*desk.owners], desk.game)
        for hand in desk.live
        if (hands := desk.range(hand)) and desk.game.takes_ranges and len(desk.board) >= FLOP_SIZE
    }
    return replace(analysis, odds=odds, makeups=makeups)


def _gone(desk: Desk) -> Pile:
    """Return the cards that cannot come and are in no live hand."""
    return tuple(card for card, at in desk.owners.items() if at not in (*desk.live, BOARD))


def _with_chances(analysis: DeskAnalysis, description: DeskDescription) -> DeskAnalysis:
    desk, game = analysis.desk, analysis.desk.game
    ends, percentiles, improving = {}, {}, {}
    for hand in desk.live if len(desk.hands) <= 2 else ():
        held, named = desk.held(hand), description[hand].hand
        if named and desk.has_board and not desk.room(hand):
            percentiles[hand] = percentile_on_board(named, game, desk.board, desk.dead)
        elif named and not desk.has_board:
            percentiles[hand] = percentile(named, game)
        if len(held) < game.size and desk.range(hand) is None:
            ends[hand] = chances(held, game, [card for card in desk.owners if card not in held])
        if len(held) == game.size - 1 and not (desk.compare and desk.has_board):
            improving[hand] = _improving(desk, held)
    every = chances((), game)
    return replace(
        analysis, frequencies=every, chances=ends, percentiles=percentiles, outs=improving
    )


def _improving(desk: Desk, held: Pile) -> Pile:
    """Return the cards that complete `held` in a better category than it has."""

    def level(cards: Pile) -> int:
        return max(map(desk.game.strength, desk.game.choices(cards, ()))).level

    unseen = (card for card in reversed(desk.game.deck) if card not in desk.owners)
    return tuple(card for card in unseen if level((*held, card)) > level(held))


def _with_draws(analysis: DeskAnalysis) -> DeskAnalysis:
    desk, seen = analysis.desk, list(analysis.desk.owners)
    dealt = (hand for hand in desk.live if len(desk.pile(hand)) == desk.game.held)
    found = {hand: draws(desk.pile(hand), desk.board, desk.game, seen) for hand in dealt}
    return replace(analysis, draws=found)


def _with_leaders(analysis: DeskAnalysis) -> DeskAnalysis:
    desk = analysis.desk
    table = [desk.pile(hand) for hand in desk.live], desk.board, _gone(desk), desk.game
    leaders = {
        card: tuple(hand for hand, share in zip(desk.live, shares, strict=True) if share)
        for card, shares in shares_by_next_card(*table).items()
    }
    cards = {hand: tuple(found[::-1]) for hand, found in zip(desk.live, outs(*table), strict=True)}
    return replace(analysis, leaders=leaders, outs=cards) if leaders else analysis
