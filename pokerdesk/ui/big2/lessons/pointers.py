"""The teacher's gloved hands, which point at cards and seats from beside them."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPen, QTransform
from PySide6.QtWidgets import QWidget

from pokerdesk.big2.board import cards_of
from pokerdesk.cards import Card
from pokerdesk.ui.widgets.cards import INDEX, PAPER, height
from pokerdesk.ui.widgets.felt.felt import Felt
from pokerdesk.ui.widgets.theme import colours

_DOWN, _LEFT, _UP = 0, 90, 180
_PARTS = (
    QRectF(-0.11, -0.66, 0.22, 0.66),  # the finger, whose tip is at the origin
    QRectF(-0.11, -0.86, 0.62, 0.44),
    QRectF(0.1, -0.62, 0.2, 0.3),
    QRectF(0.3, -0.64, 0.2, 0.28),
    QRectF(-0.32, -0.78, 0.32, 0.21),
)
_CUFF = QRectF(-0.1, -1, 0.56, 0.17)


class Pointer(NamedTuple):
    """One glove: where its finger's `tip` is, which way it points, and its `length`."""

    tip: QPointF
    degrees: int
    length: float

    @property
    def transform(self) -> QTransform:
        """From a glove one unit long that points down at the origin."""
        moved = QTransform.fromTranslate(self.tip.x(), self.tip.y())
        return moved.rotate(self.degrees).scale(self.length, self.length)

    @property
    def bounds(self) -> QRectF:
        """The area that it covers."""
        return self.transform.mapRect(_glove().boundingRect() | _CUFF)


class Pointers(QWidget):
    """A clear sheet over `felt`, which takes no clicks."""

    def __init__(self, felt: Felt) -> None:
        super().__init__(felt)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._felt = felt
        self._cards: Collection[Card] = ()
        self._seats: Collection[int] = ()
        self.shown: list[Pointer] = []
        felt.posed.connect(self._place)

    def point_at(self, cards: Collection[Card], seats: Collection[int]) -> None:
        """Point at `seats`, and at those of `cards` that are on the table or not yet raised."""
        self._cards, self._seats = cards, seats
        self._place()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the gloves."""
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colours().on_gold, 0.045))
            for pointer in self.shown:
                painter.setTransform(pointer.transform)
                painter.setBrush(PAPER)
                painter.drawPath(_glove())
                painter.setBrush(colours().gold)
                painter.drawRoundedRect(_CUFF, 0.05, 0.05)

    def _place(self) -> None:
        self.setGeometry(self._felt.rect())
        before, self.shown = self.shown, [*self._pointers()]
        for pointer in (*before, *self.shown):
            self.update(pointer.bounds.toRect().adjusted(-3, -3, 3, 3))

    def _pointers(self) -> Iterator[Pointer]:
        felt, scene = self._felt, self._felt.scene
        if scene is None:
            return
        hand = felt.seat_areas(scene.anchor).fan
        length = hand.top() - felt.areas.hint.bottom() - 2
        for card in scene.fan(scene.anchor):
            if card and card in self._cards and card not in scene.raised:
                pose = felt.poses[card]
                yield Pointer(
                    QPointF(pose.x + INDEX * pose.width / 2, hand.top() - 1), _DOWN, length
                )
        to_beat = cards_of(scene.board.to_beat)
        if to_beat and to_beat[-1] in self._cards:
            pose = felt.poses[to_beat[-1]]
            tip = QPointF(pose.x + pose.width + 3, pose.y + height(pose.width) / 2)
            yield Pointer(tip, _LEFT, length)
        for seat in self._seats:
            plate = felt.seat_areas(seat).plate
            count = plate.right() - 0.42 * plate.height()
            if plate.top() <= felt.areas.legend.top():
                yield Pointer(QPointF(count, plate.bottom() + 1), _UP, length)
            else:
                yield Pointer(QPointF(count, plate.top()), _DOWN, length)


def _glove() -> QPainterPath:
    outline = QPainterPath()
    outline.setFillRule(Qt.FillRule.WindingFill)
    large = QTransform.fromScale(100, 100)  # Qt flattens curves to about a unit when it merges
    for part in _PARTS:
        outline.addRoundedRect(large.mapRect(part), 10, 10)
    return large.inverted()[0].map(outline.simplified())
