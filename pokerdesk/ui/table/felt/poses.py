"""Turns a scene into a pose for every card on the felt."""

from collections.abc import Hashable, Sequence
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QRect

from pokerdesk.cards import Card
from pokerdesk.models.table.scene import Scene
from pokerdesk.ui.cards import ASPECT, INDEX
from pokerdesk.ui.table.felt.areas import RAISE, FeltAreas, SeatAreas

_TIGHTEST = INDEX + 0.04
_STACKED = 4
"""How many backs stand for the cards that were not dealt."""


class Pose(NamedTuple):
    """How one card lies."""

    x: float
    y: float
    width: float
    card: Card | None
    """None for a back."""
    seat: int | None
    """Who holds or played it; None if it was not dealt."""
    dim: bool = False
    starred: bool = False


Poses = dict[Hashable, Pose]
"""Back to front. A face is keyed by its card, and a back by its seat and place."""


def seat_areas(seat: int, anchor: int, areas: FeltAreas, clockwise: bool) -> SeatAreas:
    """Return where in `areas` `seat` sits, with `anchor` at the bottom."""
    return areas.seats[(seat - anchor if clockwise else anchor - seat) % len(areas.seats)]


def pose_cards(scene: Scene, areas: FeltAreas, clockwise: bool) -> Poses:
    """Return the pose of every card that `scene` shows."""
    poses: Poses = {}
    stack, width = areas.undealt, int(areas.undealt.height() / ASPECT)
    stacked = [False] * min(scene.undealt, _STACKED)
    for place, x in enumerate(_spread(stack, width, 0.06, stacked)):
        poses[None, place] = Pose(x, stack.top(), width, None, None)

    for seat, hand in enumerate(scene.hands):
        fan, cards = seat_areas(seat, scene.anchor, areas, clockwise).fan, scene.fan(seat)
        gaps = [card in scene.gaps for card in cards]
        step = 0.62 if seat == scene.anchor else 0.45 if hand else INDEX
        width = int(fan.height() / ASPECT)
        for place, (card, x) in enumerate(zip(cards, _spread(fan, width, step, gaps), strict=True)):
            y = fan.top() - round(RAISE * fan.height()) * (card in scene.raised)
            poses[card or (seat, place)] = Pose(
                x, y, width, card, seat, card in scene.dimmed, card in scene.starred
            )

    board, pile = scene.board, areas.pile
    plays = [turn for turn in board.trick if turn.play][-2:]
    for turn in plays:
        assert turn.play
        beaten, width = turn is not plays[-1], int(pile.height() / ASPECT)
        xs = _spread(pile, width, 0.64, [False] * len(turn.play.cards))
        shift = width // 7 * beaten
        for card, x in zip(turn.play.cards, xs, strict=True):
            poses[card] = Pose(x - 2 * shift, pile.top() - shift, width, card, turn.seat, beaten)
    return poses


def _spread(room: QRect, width: int, step: float, gaps: Sequence[bool]) -> list[int]:
    """Return the left edges of cards centred in `room`, `step` of a width apart if that fits."""
    breaks, spare = sum(gaps), room.width() - width
    within = len(gaps) - 1 - breaks
    # Groups part completely if their own cards can close up enough and still show their indices.
    gap = min(1.08 * width, (spare - within * _TIGHTEST * width) / breaks) if breaks else 0
    stride = min(step * width, (spare - breaks * gap) / max(within, 1))
    offsets = [*accumulate((gap if parted else stride for parted in gaps[1:]), initial=0.0)]
    return [
        round(room.left() + (spare - offsets[-1]) / 2 + offset) for offset in offsets[: len(gaps)]
    ]
