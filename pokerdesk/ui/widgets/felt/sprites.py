"""Moves cards from one set of poses to the next, and paints them."""

from collections import Counter
from collections.abc import Collection, Hashable
from dataclasses import dataclass, field, replace

from PySide6.QtCore import QObject, QPointF, QRect
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from pokerdesk.cards import Card
from pokerdesk.models.big2.play.pace import Pace
from pokerdesk.ui.widgets.cards import ASPECT, height
from pokerdesk.ui.widgets.felt.card_pixmaps import SHADOW, CardPixmaps, ring
from pokerdesk.ui.widgets.felt.effects import Effect
from pokerdesk.ui.widgets.felt.frames import FrameTimer
from pokerdesk.ui.widgets.felt.poses import Pose, Poses


@dataclass(slots=True)
class _Sprite:
    goal: Pose
    start: Pose
    begins: float = 0
    lasts: float = 0
    fading: bool = False
    dealt: bool = False
    """Whether it travels face down."""
    done: float = 0
    now: Pose = field(init=False)
    bounds: QRect = field(init=False)

    def __post_init__(self) -> None:
        self.advance_to(self.done)

    def advance_to(self, done: float) -> None:
        share, start, goal = 1 - (1 - done) ** 3, self.start, self.goal
        x, y, width, angle = (a + (b - a) * share for a, b in zip(start[:4], goal[:4], strict=True))
        self.done = done
        self.now = goal if done >= 1 else goal._replace(x=x, y=y, width=width, angle=angle)
        reach = SHADOW + 4 + int(abs(angle) * width / 75)
        card = QRect(int(x), int(y), int(width), height(width))
        self.bounds = card.adjusted(-reach, -reach, reach, reach)


class Sprites(QObject):
    """The cards on `canvas`, moved by `frames`."""

    def __init__(self, canvas: QWidget, frames: FrameTimer) -> None:
        super().__init__(canvas)
        self.four_colour = False
        self._canvas, self._frames = canvas, frames
        self._pixmaps = CardPixmaps()
        self._sprites: dict[Hashable, _Sprite] = {}

    @property
    def moving(self) -> bool:
        """Whether any card is on its way."""
        return any(sprite.done < 1 for sprite in self._sprites.values())

    def faces(self) -> set[Card]:
        """Return the cards that are painted face up."""
        return {sprite.goal.card for sprite in self._sprites.values() if sprite.goal.card}

    def place(self, poses: Poses) -> None:
        """Put the cards at `poses` at once."""
        self._pixmaps.keep_only(poses.values())
        self._sprites = {key: _Sprite(pose, pose, done=1) for key, pose in poses.items()}
        self._frames.run(self._advance)
        self._canvas.update()

    def refit(self, poses: Poses) -> None:
        """As `place` for a felt laid out anew, but cards on their way travel on to `poses`."""
        moving = {key: sprite for key, sprite in self._sprites.items() if sprite.done < 1}
        self.place(poses)
        for key in moving.keys() & poses.keys():
            self._sprites[key] = replace(moving[key], goal=poses[key])
        self._frames.run(self._advance)

    def deal(self, poses: Poses, deck: QRect, pace: Pace) -> None:
        """Deal the cards to `poses` from the middle of `deck`, a card to each seat in turn."""
        now, dealt = self._prepare(poses), Counter[int | None]()
        held, width = Counter(pose.seat for pose in poses.values()), 0.7 * deck.height() / ASPECT
        x, y = deck.center().x() - width / 2, deck.center().y() - width * ASPECT / 2
        self._sprites = {}
        for key, pose in poses.items():
            share = (dealt[pose.seat] + (pose.seat or 0) / len(held)) / held[pose.seat]
            dealt[pose.seat] += 1
            begins = now + pace.dealing * (1 if pose.seat is None else share)
            start = pose._replace(x=x, y=y, width=int(width), angle=0)
            self._sprites[key] = _Sprite(pose, start, begins, pace.flight, dealt=True)
        self._canvas.update()
        self._frames.run(self._advance)

    def move(self, poses: Poses, pace: Pace, played: Collection[Card] = ()) -> None:
        """Move the cards to `poses`. Of those that go, the `played` fade and the rest vanish."""
        now, old = self._prepare(poses), self._sprites
        gone = {key: sprite for key, sprite in old.items() if key not in poses}
        self._sprites = {}
        for key, sprite in gone.items():
            self._canvas.update(sprite.bounds)
            if key in played:
                fade = _Sprite(sprite.now, sprite.now, now, pace.flight, fading=True)
                self._sprites[key] = sprite if sprite.fading else fade
        for key, pose in poses.items():
            if key in old and old[key].goal == pose and not old[key].fading:
                self._sprites[key] = old[key]
                continue
            # A card that was hidden comes from where one of its seat's cards has just vanished.
            spare = (
                k for k, s in gone.items() if s.goal.seat == pose.seat and k not in self._sprites
            )
            source = old.get(key) or gone.pop(next(spare, None), None)
            start = source.now if source else pose
            near = abs(start.y - pose.y) < pose.width / 2 and start.width == pose.width
            self._sprites[key] = _Sprite(pose, start, now, pace.nudge if near else pace.flight)
            self._canvas.update(source.bounds if source else QRect())
        self._frames.run(self._advance)

    def set_dragged(self, poses: Poses) -> None:
        """Keep the cards of `poses` there, in front of the others, while they are dragged."""
        for key, pose in poses.items():
            if sprite := self._sprites.pop(key, None):
                held = self._sprites[key] = _Sprite(pose, pose, done=1)
                self._canvas.update(sprite.bounds.united(held.bounds))

    def paint(self, painter: QPainter, event: QPaintEvent, marks: dict[Card, QColor]) -> None:
        """Paint the cards that `event` touches, ringing those of `marks` in their colours."""
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        region, deck_shown = event.region(), False
        for sprite in self._sprites.values():
            in_deck = sprite.dealt and sprite.done == 0
            if (in_deck and deck_shown) or not region.intersects(sprite.bounds):
                continue
            deck_shown |= in_deck
            self._paint_sprite(painter, sprite)
            if sprite.now.card in marks:
                ring(painter, sprite.now, marks[sprite.now.card])

    def flight(self, cards: Collection[Card], area: QRect) -> Effect:
        """Return an effect that paints `cards` again, wherever they are in `area`."""

        def paint(painter: QPainter, share: float) -> None:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for key, sprite in self._sprites.items():
                if key in cards:
                    self._paint_sprite(painter, sprite)

        return Effect(area, paint)

    def _paint_sprite(self, painter: QPainter, sprite: _Sprite) -> None:
        look, now = sprite.goal, sprite.now
        if sprite.dealt and sprite.done < 0.4:
            look = Pose(0, 0, sprite.start.width, 0, None, None)
        pixmap, size = self._pixmap(look), now.width / max(look.width, 1)
        painter.setOpacity(1 - sprite.done if sprite.fading else 1)
        if size == 1 and not now.angle:
            painter.drawPixmap(round(now.x) - SHADOW, round(now.y) - SHADOW, pixmap)
        else:
            half = QPointF(look.width / 2, height(look.width) / 2)
            painter.translate(QPointF(now.x, now.y) + half * size)
            painter.rotate(now.angle)
            painter.scale(size, size)
            painter.drawPixmap(-half - QPointF(SHADOW, SHADOW), pixmap)
            painter.resetTransform()

    def _prepare(self, poses: Poses) -> int:
        """Render the faces before they move, so that no frame waits for one; return the time."""
        self._pixmaps.keep_only([*poses.values(), *(each.goal for each in self._sprites.values())])
        for key, pose in poses.items():
            if key not in self._sprites or self._sprites[key].goal != pose:
                self._pixmap(pose)
        return self._frames.now

    def _advance(self) -> bool:
        now = self._frames.now
        for key, sprite in list(self._sprites.items()):
            if sprite.done < 1 and now >= sprite.begins:
                before = sprite.bounds
                sprite.advance_to(
                    min((now - sprite.begins) / sprite.lasts, 1) if sprite.lasts else 1
                )
                self._canvas.update(before | sprite.bounds)
            if sprite.fading and sprite.done >= 1:
                del self._sprites[key]
        return self.moving

    def _pixmap(self, pose: Pose) -> QPixmap:
        return self._pixmaps.get(pose, self._canvas.devicePixelRatioF(), self.four_colour)
