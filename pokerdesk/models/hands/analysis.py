"""What has been counted for a desk. The counting, which needs NumPy, is in `counting`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pokerdesk.cards.card import Card
from pokerdesk.models.hands.desk import Desk, Pile
from pokerdesk.models.picker import Place
from pokerdesk.poker.chances import Chances, Percentile
from pokerdesk.poker.ranges import Range

if TYPE_CHECKING:
    from pokerdesk.poker.equity import Odds
    from pokerdesk.poker.outs import Draw
    from pokerdesk.poker.range_makeup import RangeMakeup


@dataclass(frozen=True, slots=True)
class DeskAnalysis:
    """The counts for one desk. The first three are made only while it shows its chances."""

    desk: Desk
    frequencies: Chances | None = None
    """All the hands of the desk's size."""
    chances: Mapping[Place, Chances] = field(default_factory=dict)
    """For each incomplete hand of one or two players."""
    percentiles: Mapping[Place, Percentile] = field(default_factory=dict)
    """For each named hand of one or two players."""
    odds: Odds | None = None
    """Of the live hands, where `has_odds`. They may come later than the rest."""
    makeups: Mapping[Place, RangeMakeup] = field(default_factory=dict)
    """For each range on a board. They come with the odds."""
    draws: Mapping[Place, tuple[Draw, ...]] = field(default_factory=dict)
    outs: Mapping[Place, Pile] = field(default_factory=dict)
    """The next cards that give a player the lead in a showdown, or else a better category."""
    leaders: Mapping[Card, tuple[Place, ...]] = field(default_factory=dict)
    """In a showdown on the flop or the turn, who would lead after each next card."""


def has_odds(desk: Desk) -> bool:
    """Say whether to count the odds of `desk`: its winner is open, and no range is empty.

    Unasked, they are counted once every player has a whole hand or a range. Where chances are
    shown, they are counted with empty hands too, and without a board with any unfinished ones.
    """
    sizes = [len(desk.pile(hand)) for hand in desk.live]
    is_open = len(sizes) > 1 and not desk.is_big2 and (desk.has_range or not desk.full)
    if not is_open or any(desk.range(hand) == Range() for hand in desk.live):
        return False
    are_whole_or_empty = not desk.has_board or {*sizes} <= {0, desk.game.held}
    return desk.dealt or (desk.shows_chances and any(sizes) and are_whole_or_empty)
