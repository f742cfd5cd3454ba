"""Dragging in the hand: a sweep raises cards, and carried cards are played or moved."""

from dataclasses import replace

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from pokerdesk.cards import Card
from pokerdesk.models.big2.play.hand import HandModel
from pokerdesk.ui.widgets.felt.felt import Felt
from pokerdesk.ui.widgets.felt.poses import Poses


class CardDrag:
    """One press on `card` of `hand`, at `start` on `felt`.

    Sideways from a lowered card it is a sweep, which never plays. Otherwise it carries the card,
    or all the raised ones if it is among them.
    """

    def __init__(self, hand: HandModel, felt: Felt, card: Card, start: QPoint) -> None:
        self._hand, self._felt, self._card, self._start = hand, felt, card, start
        self._view, self._raised, self._cards = hand.view, hand.raised, hand.cards
        self._poses = {held: felt.poses[held] for held in hand.cards}
        self._sweeping = False
        self._carried: list[Card] = []

    @property
    def begun(self) -> bool:
        """Whether the pointer has moved too far for a click."""
        return self._sweeping or bool(self._carried)

    def move_to(self, point: QPoint) -> None:
        """Follow the pointer to `point`."""
        moved, hand = point - self._start, self._hand
        if not self.begun and moved.manhattanLength() > 1.5 * QApplication.startDragDistance():
            raised = self._card in self._raised
            # From either end of the hand, the way to the pile is more across than up.
            if not raised and abs(moved.x()) > max(moved.y(), -2 * moved.y()):
                self._sweeping = True
            else:
                chosen = self._raised if raised else hand.with_partners(self._card)
                self._carried = [card for card in self._cards if card in chosen]
        if hand.cards != self._cards:
            self._felt.drop()
        elif self._sweeping:
            first, last = sorted((self._cards.index(self._card), self._place_at(point.x())))
            if (swept := self._raised.union(self._cards[first : last + 1])) != hand.raised:
                hand.select(swept)
        elif self._carried:
            self._carry(point)

    def finish(self, point: QPoint) -> None:
        """Let go at `point`: on the table to play, in the hand to move, or between for neither."""
        hand = self._hand
        if self._carried and hand.cards == self._cards:
            if self._over_hand(point):
                hand.reorder(self._order_at(point))
            elif self._over_table(point) and hand.view == self._view:
                hand.play(self._carried)
        self.cancel()

    def cancel(self) -> None:
        """Let any carried cards slide back."""
        if self._carried:
            self._felt.drop()

    def _carry(self, point: QPoint) -> None:
        scene, grip = self._felt.scene, self._poses[self._card]
        assert scene
        corner, first = QPoint(int(grip.x), int(grip.y)), self._carried.index(self._card)
        corner += point - self._start
        held: Poses = {
            card: self._poses[card]._replace(
                x=corner.x() + 0.3 * grip.width * (place - first), y=corner.y(), dim=False
            )
            for place, card in enumerate(self._carried)
        }
        if self._over_hand(point):
            hands = list(scene.hands)
            hands[scene.anchor] = tuple(self._order_at(point))
            scene = replace(scene, hands=tuple(hands))
        playable = self._hand.view == self._view and self._hand.may_play(self._carried)
        self._felt.carry(scene, held, playable and self._over_table(point))

    def _place_at(self, x: float) -> int:
        return max(sum(pose.x <= x for pose in self._poses.values()) - 1, 0)

    def _order_at(self, point: QPoint) -> list[Card]:
        if (place := self._place_at(point.x())) == self._cards.index(self._card):
            return list(self._cards)
        rest = [card for card in self._cards if card not in self._carried]
        place = max(place - self._carried.index(self._card), 0)
        return rest[:place] + self._carried + rest[place:]

    def _over_hand(self, point: QPoint) -> bool:
        return point.y() > self._felt.areas.prompt.bottom()

    def _over_table(self, point: QPoint) -> bool:
        return self._felt.rect().contains(point) and point.y() < self._felt.areas.prompt.top()
