"""Moves cards from one set of poses to the next, and paints them."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass

from PySide6.QtCore import QElapsedTimer, QObject, QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from pokerdesk.cards import Card
from pokerdesk.models.table.pace import Pace
from pokerdesk.ui.cards import ASPECT, height
from pokerdesk.ui.table.felt.card_pixmaps import SHADOW, posed_card, ring
from pokerdesk.ui.table.felt.poses import Pose, Poses

_FRAME_MS = 16


@dataclass(slots=True)
class _Sprite:
    goal: Pose
    start: Pose
    begins: float = 0
    lasts: float = 0
    leaving: bool = False
    dealt: bool = False
    """Whether it travels face down."""
    done: float = 0

    @property
    def now(self) -> Pose:
        if self.done >= 1:
            return self.goal
        share, start, goal = 1 - (1 - self.done) ** 3, self.start, self.goal
        x, y, width = (a + (b - a) * share for a, b in zip(start[:3], goal[:3], strict=True))
        return goal._replace(x=x, y=y, width=width)

    @property
    def bounds(self) -> QRect:
        x, y, width = self.now[:3]
        reach = SHADOW + 4
        return QRect(int(x), int(y), int(width), height(width)).adjusted(
            -reach, -reach, reach, reach
        )


class Sprites(QObject):
    """The cards on `canvas`. The frame timer runs only while one of them moves."""

    def __init__(self, canvas: QWidget) -> None:
        super().__init__(canvas)
        self.four_colour = False
        self._canvas = canvas
        self._sprites: dict[Hashable, _Sprite] = {}
        self._clock = QElapsedTimer()
        self._clock.start()
        self._frames = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self._advance)

    @property
    def moving(self) -> bool:
        """Whether any card is on its way."""
        return self._frames.isActive()

    def faces(self) -> set[Card]:
        """Return the cards that are painted face up."""
        return {sprite.goal.card for sprite in self._sprites.values() if sprite.goal.card}

    def place(self, poses: Poses) -> None:
        """Put the cards at `poses` at once."""
        self._sprites = {key: _Sprite(pose, pose, done=1) for key, pose in poses.items()}
        self._frames.stop()
        self._canvas.update()

    def deal(self, poses: Poses, deck: QRect, pace: Pace) -> None:
        """Deal the cards to `poses` from the middle of `deck`, a card to each seat in turn."""
        now, dealt = self._prepare(poses), Counter[int | None]()
        held = Counter(pose.seat for pose in poses.values())
        self._sprites = {}
        for key, pose in poses.items():
            share = (dealt[pose.seat] + (pose.seat or 0) / len(held)) / held[pose.seat]
            dealt[pose.seat] += 1
            x, y = deck.center().x() - pose.width / 2, deck.center().y() - pose.width * ASPECT / 2
            begins = now + pace.dealing * (1 if pose.seat is None else share)
            self._sprites[key] = _Sprite(
                pose, pose._replace(x=x, y=y), begins, pace.flight, dealt=True
            )
        self._canvas.update()
        self._advance()

    def move(self, poses: Poses, pace: Pace, swept: set[Card], towards: QRect) -> None:
        """Move the cards to `poses`. Of those that go, only the `swept` fade `towards` a seat."""
        now, old = self._prepare(poses), self._sprites
        gone = {key: sprite for key, sprite in old.items() if key not in poses}
        self._sprites = {}
        for key, sprite in gone.items():
            self._canvas.update(sprite.bounds)
            if key in swept and sprite.leaving:
                self._sprites[key] = sprite
            elif key in swept:
                width = int(towards.height() / ASPECT)
                goal = sprite.goal._replace(x=towards.center().x(), y=towards.top(), width=width)
                self._sprites[key] = _Sprite(goal, sprite.now, now, 1.5 * pace.flight, leaving=True)
        for key, pose in poses.items():
            if key in old and old[key].goal == pose and not old[key].leaving:
                self._sprites[key] = old[key]
                continue
            # A card that was hidden comes from where one of its seat's cards has just vanished.
            spare = (
                k for k, s in gone.items() if s.goal.seat == pose.seat and k not in self._sprites
            )
            source = old.get(key) or gone.pop(next(spare, None), None)
            start = source.now if source else pose
            near = abs(start.y - pose.y) < pose.width / 2
            self._sprites[key] = _Sprite(pose, start, now, pace.nudge if near else pace.flight)
            self._canvas.update(source.bounds if source else QRect())
        self._advance()

    def hold(self, card: Card, x: float) -> None:
        """Keep `card` at `x`, in front of the others, while it is dragged."""
        if sprite := self._sprites.pop(card, None):
            pose = sprite.goal._replace(x=x)
            held = self._sprites[card] = _Sprite(pose, pose, done=1)
            self._canvas.update(sprite.bounds.united(held.bounds))

    def paint(self, painter: QPainter, area: QRect, marks: dict[Card, QColor]) -> None:
        """Paint the cards that touch `area`, ringing those of `marks` in their colours."""
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for sprite in self._sprites.values():
            if not area.intersects(sprite.bounds):
                continue
            look, now = sprite.start if sprite.leaving else sprite.goal, sprite.now
            if sprite.dealt and sprite.done < 0.5:
                look = Pose(0, 0, look.width, None, look.seat)
            pixmap = self._pixmap(look)
            painter.setOpacity(1 - sprite.done if sprite.leaving else 1)
            if now.width == look.width:
                painter.drawPixmap(round(now.x) - SHADOW, round(now.y) - SHADOW, pixmap)
            else:
                size = pixmap.deviceIndependentSize() * (now.width / look.width)
                corner = QPointF(now.x - SHADOW, now.y - SHADOW)
                painter.drawPixmap(QRectF(corner, size), pixmap, QRectF(pixmap.rect()))
            if now.card in marks:
                ring(painter, now, marks[now.card])

    def _prepare(self, poses: Poses) -> int:
        """Render the faces before they move, so that no frame waits for one; return the time."""
        for key, pose in poses.items():
            if key not in self._sprites or self._sprites[key].goal != pose:
                self._pixmap(pose)
        return self._clock.elapsed()

    def _advance(self) -> None:
        now, dirty = self._clock.elapsed(), QRect()
        moving = {key: sprite for key, sprite in self._sprites.items() if sprite.done < 1}
        for key, sprite in moving.items():
            if now >= sprite.begins:
                dirty |= sprite.bounds
                sprite.done = min((now - sprite.begins) / sprite.lasts, 1) if sprite.lasts else 1
                dirty |= sprite.bounds
            if sprite.leaving and sprite.done >= 1:
                del self._sprites[key]
        self._canvas.update(dirty)
        if all(sprite.done >= 1 for sprite in moving.values()):
            self._frames.stop()
        elif not self._frames.isActive():
            self._frames.start()

    def _pixmap(self, pose: Pose) -> QPixmap:
        return posed_card(pose, self._canvas.devicePixelRatioF(), self.four_colour)
