"""A desk's chances, percentiles, odds, draws and outs, which are counted on a worker."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from pokerdesk.cards.card import DECK, Card
from pokerdesk.models.hands.description import DeskDescription
from pokerdesk.models.hands.desk import Desk, Pile, Place
from pokerdesk.poker.category import ranking
from pokerdesk.poker.chances import Chances, Percentile
from pokerdesk.poker.hand import classify_partial, make_hand

if TYPE_CHECKING:
    from pokerdesk.poker.equity import Odds
    from pokerdesk.poker.outs import Draw


@dataclass(frozen=True, slots=True)
class DeskAnalysis:
    """The exact counts for one desk. The first three need `Desk.has_chances`."""

    desk: Desk
    frequencies: Chances | None = None
    """All the hands of the desk's size."""
    chances: Mapping[Place, Chances] = field(default_factory=dict)
    """For each incomplete hand of one or two players."""
    percentiles: Mapping[Place, Percentile] = field(default_factory=dict)
    """For each named hand of one or two players."""
    odds: Odds | None = None
    """Where `has_odds`. With a range, they come later than the rest."""
    draws: Mapping[Place, tuple[Draw, ...]] = field(default_factory=dict)
    outs: Mapping[Place, Pile] = field(default_factory=dict)
    """The next cards that give a player the lead in a showdown, or else a better category."""
    leaders: Mapping[Card, tuple[Place, ...]] = field(default_factory=dict)
    """In a showdown on the flop or the turn, who would lead after each next card."""


def has_odds(desk: Desk) -> bool:
    """Say whether `desk` is a showdown in which everyone is dealt, and the winner is still open."""
    showdown = desk.has_board and desk.compare and desk.dealt
    return showdown and (desk.has_range or not desk.full)


def analyse(description: DeskDescription) -> DeskAnalysis:
    """Return the counts for a described desk, less a range's odds. The first call loads NumPy."""
    desk = description.desk
    analysis = DeskAnalysis(desk)
    if desk.has_chances:
        analysis = _with_chances(analysis, description)
    if desk.has_board:
        analysis = _with_draws(analysis)
    if has_odds(desk) and not desk.has_range:
        analysis = _with_leaders(replace(analysis, odds=count_odds(desk)))
    return analysis


def count_odds(desk: Desk, progress: Callable[[float], object] | None = None) -> Odds:
    """Return the odds of a `desk` that `has_odds`, telling `progress` the fraction done."""
    from pokerdesk.poker.equity import odds

    hands = (desk.range(hand) or desk.pile(hand) for hand in desk.hands)
    return odds(*hands, board=desk.board, dead=desk.dead, game=desk.game, progress=progress)


def _with_chances(analysis: DeskAnalysis, description: DeskDescription) -> DeskAnalysis:
    from pokerdesk.poker.odds import chances, percentile, percentile_on_board

    desk, size = analysis.desk, analysis.desk.game.size
    ends, percentiles, outs = {}, {}, {}
    for hand in desk.hands if len(desk.hands) <= 2 else ():
        held = desk.held(hand)
        named = description[hand].hand
        if named and desk.has_board and not desk.room(hand):
            percentiles[hand] = percentile_on_board(desk.pile(hand), desk.board, desk.dead)
        elif named and not desk.has_board:
            percentiles[hand] = percentile(named, ace_low=desk.ace_low)
        if len(held) < size and desk.range(hand) is None:
            gone = [card for card in desk.owners if card not in held]
            ends[hand] = chances(held, size, gone, ace_low=desk.ace_low)
        if len(held) == size - 1 and not (desk.compare and desk.has_board):
            outs[hand] = _improving(desk, held)
    every = chances((), size, ace_low=desk.ace_low)
    return replace(analysis, frequencies=every, chances=ends, percentiles=percentiles, outs=outs)


def _improving(desk: Desk, held: Pile) -> Pile:
    """Return the cards that complete `held` in a better category than it has."""
    order, owners = ranking(desk.game.size), desk.owners
    now = make_hand(held).category if len(held) > 4 else classify_partial(held, desk.game.size)[0]
    better = order[: order.index(now)]
    return tuple(
        card
        for card in reversed(DECK)
        if card not in owners and make_hand([*held, card], ace_low=desk.ace_low).category in better
    )


def _with_draws(analysis: DeskAnalysis) -> DeskAnalysis:
    from pokerdesk.poker.outs import draws

    desk, seen = analysis.desk, list(analysis.desk.owners)
    dealt = (hand for hand in desk.hands if len(desk.pile(hand)) == desk.game.held)
    found = {hand: draws(desk.pile(hand), desk.board, desk.game, seen) for hand in dealt}
    return replace(analysis, draws=found)


def _with_leaders(analysis: DeskAnalysis) -> DeskAnalysis:
    from pokerdesk.poker.outs import leaders_by_next_card, outs

    desk = analysis.desk
    table = [desk.pile(hand) for hand in desk.hands], desk.board, desk.dead, desk.game
    if not (leaders := leaders_by_next_card(*table)):
        return analysis
    cards = {hand: tuple(reversed(found)) for hand, found in enumerate(outs(*table))}
    return replace(analysis, leaders=leaders, outs=cards)
