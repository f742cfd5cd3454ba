"""What the hands of a range have made on a board, and what they draw to."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pokerdesk.cards.card import Card
from pokerdesk.poker.category import Category
from pokerdesk.poker.game import Game
from pokerdesk.poker.outs import Draw, draws
from pokerdesk.poker.ranges import Range


class RangeMakeup(NamedTuple):
    """Shares of a range's weight, from 0 to 1, best first. What no hand has is left out."""

    made: Mapping[Category, float]
    draws: Mapping[Draw, float]


def range_makeup(
    hands: Range, board: Sequence[Card], seen: Sequence[Card], game: Game
) -> RangeMakeup:
    """Return the makeup of the `hands` that hold no `seen` card, on a `board` of three or more."""
    made, drawing = defaultdict[Category, float](float), defaultdict[Draw, float](float)
    possible = hands.without([*board, *seen, *game.left_out])
    for hand, weight in possible.weights.items():
        made[game.best_hand(hand, board).category] += weight
        for draw in draws(hand, board, game, seen):
            drawing[draw] += weight
    total = sum(made.values())
    return RangeMakeup(
        {category: made[category] / total for category in game.ladder if category in made},
        {draw: min(drawing[draw] / total, 1) for draw in Draw if draw in drawing},
    )
