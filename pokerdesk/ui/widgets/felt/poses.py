"""Turns a scene into a pose for every card on the felt."""

from collections.abc import Hashable, Sequence
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QRect

from pokerdesk.big2.board import Board, cards_of
from pokerdesk.cards import Card
from pokerdesk.models.big2.play.scene import Scene
from pokerdesk.ui.widgets.cards import ASPECT, INDEX
from pokerdesk.ui.widgets.felt.areas import RAISE, SINK, FeltAreas, SeatAreas

_TIGHTEST = INDEX + 0.04
_STACKED = 4
"""How many backs stand for the cards that were not dealt."""
_FAN_DEGREES = 2.2
"""Between neighbours in a closed hand."""
_BEATEN_SIZE, _BEATEN_DEGREES = 0.8, -7


class Pose(NamedTuple):
    """How one card lies."""

    x: float
    y: float
    width: float
    angle: float
    """In degrees clockwise, about its centre."""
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
        poses[None, place] = Pose(x, stack.top(), width, 0, None, None)
    poses |= _last_trick(scene.board, areas.last_trick)
    for seat, hand in enumerate(scene.hands):
        room = seat_areas(seat, scene.anchor, areas, clockwise).fan
        poses |= _closed_hand(scene, seat, room) if hand is None else _open_hand(scene, seat, room)
    return poses | _pile(scene.board, areas.pile)


def _open_hand(scene: Scene, seat: int, room: QRect) -> Poses:
    """A straight row, in which every card shows its index."""
    cards, poses = scene.fan(seat), Poses()
    width = int(min(room.height() / ASPECT, room.width() / (1 + (len(cards) - 1) * INDEX)))
    gaps, step = [card in scene.gaps for card in cards], 0.62 if seat == scene.anchor else 0.45
    for card, x in zip(cards, _spread(room, width, step, gaps), strict=True):
        dim = card in scene.dimmed and card not in scene.raised
        drop = -RAISE if card in scene.raised else SINK if dim else 0
        y = room.top() + round(drop * room.height())
        poses[card] = Pose(x, y, width, 0, card, seat, dim, card in scene.starred)
    return poses


def _closed_hand(scene: Scene, seat: int, room: QRect) -> Poses:
    """An arc, as cards are held."""
    cards, poses, width = scene.fan(seat), Poses(), int(0.88 * room.height() / ASPECT)
    xs = _spread(room.adjusted(width // 5, 0, -width // 5, 0), width, INDEX, [False] * len(cards))
    degrees = min(_FAN_DEGREES, 24 / max(len(cards), 1))
    for place, (card, x) in enumerate(zip(cards, xs, strict=True)):
        angle = degrees * (place - (len(cards) - 1) / 2)
        y = room.top() + room.height() * (0.02 + (angle / 36) ** 2)
        poses[card or (seat, place)] = Pose(x, y, width, angle, card, seat)
    return poses


def _pile(board: Board, room: QRect) -> Poses:
    """The play to beat, with the one that it beat squared up under its left edge."""
    plays, poses = [turn for turn in board.trick if turn.play][-2:], Poses()
    if not plays:
        return poses
    cards, width = cards_of(plays[-1].play), int(room.height() / ASPECT)
    xs = _spread(room, width, 0.5 if len(cards) > 3 else 0.64, [False] * len(cards))
    if len(plays) > 1:
        beaten, small = cards_of(plays[0].play), int(_BEATEN_SIZE * width)
        shown = min(INDEX * small * (len(beaten) + 0.9), xs[0] - room.left() - small / 5)
        for place, card in enumerate(beaten):
            back = shown * (1 - place / (len(beaten) + 0.9))
            y = room.top() + 0.06 * room.height() + 0.12 * back
            poses[card] = Pose(xs[0] - back, y, small, _BEATEN_DEGREES, card, plays[0].seat, True)
    for card, x in zip(cards, xs, strict=True):
        poses[card] = Pose(x, room.top(), width, 0, card, plays[-1].seat)
    return poses


def _last_trick(board: Board, room: QRect) -> Poses:
    """The play that took the last trick, small, in the right half of `room`."""
    won = next((turn for turn in reversed(board.last_trick) if turn.play), None)
    if won is None or board.over or room.isEmpty():
        return {}
    cards, inset = cards_of(won.play), room.height() // 10
    room = room.adjusted(room.width() // 2, inset, -2 * inset, -inset)
    width = int(room.height() / ASPECT)
    xs = _spread(room, width, 0.5, [False] * len(cards))
    shift = room.right() - xs[-1] - width
    return {
        card: Pose(x + shift, room.top(), width, 0, card, won.seat)
        for card, x in zip(cards, xs, strict=True)
    }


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
