"""The hand as checkable buttons, for mouse, keyboard and screen readers. The felt paints them."""

from PySide6.QtCore import QObject, QPoint, QRect, Qt
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from pokerdesk.cards import Card
from pokerdesk.models.big2.play.hand import HandModel
from pokerdesk.text import tr
from pokerdesk.ui.big2.play.card_drag import CardDrag
from pokerdesk.ui.widgets.cards import height
from pokerdesk.ui.widgets.colours import DARK
from pokerdesk.ui.widgets.felt.felt import Felt

_Key = Qt.Key
_LARGEST_HAND = 18
"""Seventeen, and the odd card or the one from the exchange."""


class CardButton(QAbstractButton):
    """An unpainted button over the part of one card that shows."""

    def __init__(self, buttons: "CardButtons", felt: Felt) -> None:
        super().__init__(felt)
        self.card: Card | None = None
        self._buttons = buttons
        self._drag: CardDrag | None = None
        self.setCheckable(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Leave the painting to the felt."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Begin a click, which may turn into a drag. Another button calls a drag off."""
        if self._drag and event.button() != Qt.MouseButton.LeftButton:
            self._cancel_drag()
            return
        if event.button() == Qt.MouseButton.LeftButton and self.card:
            self._drag = self._buttons.begin_drag(
                self.card, self.mapToParent(event.position().toPoint())
            )
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Sweep along the hand, or carry cards."""
        if self._drag and event.buttons() & Qt.MouseButton.LeftButton:
            self._drag.move_to(self.mapToParent(event.position().toPoint()))
            if self._drag and self._drag.begun:
                self.setDown(False)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Finish a click or a drag."""
        drag, self._drag = self._drag, None
        if drag:
            drag.finish(self.mapToParent(event.position().toPoint()))
        super().mouseReleaseEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        """Drop whatever was being carried."""
        self._cancel_drag()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Play the card as a single, unless others are raised with it."""
        if not (event.button() == Qt.MouseButton.LeftButton and self._buttons.play_alone(self)):
            self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Move along the hand, and raise, lower or shift this card."""
        if not self._buttons.press(self, event):
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Show the ring if the keyboard brought the focus."""
        tabbed = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        self._buttons.focused(self, tabbed)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """Hide the ring."""
        super().focusOutEvent(event)
        self._buttons.ring()

    def _cancel_drag(self) -> None:
        drag, self._drag = self._drag, None
        self.setDown(False)
        if drag:
            drag.cancel()


class CardButtons(QObject):
    """Keeps a button on `felt` over each card of `hand`. They are one stop for the Tab key."""

    def __init__(self, hand: HandModel, felt: Felt) -> None:
        super().__init__(felt)
        self._hand, self._felt = hand, felt
        self._current, self._keys = 0, False
        self.buttons = [CardButton(self, felt) for _ in range(_LARGEST_HAND)]
        for button in self.buttons:
            button.clicked.connect(self._clicked)
        felt.posed.connect(self.follow)

    def follow(self) -> None:
        """Match the buttons to the hand as the felt shows it."""
        hand, poses = self._hand, self._felt.poses
        cards = [] if hand.view is None or hand.view.board.over else hand.cards
        cards, dimmed = [card for card in cards if card in poses], hand.unplayable
        had_focus = any(button.hasFocus() for button in self.buttons)
        self._current = min(self._current, max(len(cards) - 1, 0))
        for place, (button, card) in enumerate(zip(self.buttons, cards, strict=False)):
            pose, fan = poses[card], self._felt.areas.seats[0].fan
            edge = poses[cards[place + 1]].x if place + 1 < len(cards) else pose.x + pose.width
            wide, tall = (
                min(edge - pose.x, pose.width),
                max(fan.top() - pose.y, 0) + height(pose.width),
            )
            button.card = card
            button.setGeometry(QRect(int(pose.x), int(pose.y), int(wide), int(tall)))
            button.setChecked(card in hand.raised)
            button.setAccessibleName(card.name)
            button.setAccessibleDescription(tr("in no legal play") if card in dimmed else "")
            button.show()
        self._move_tab_stop()
        if had_focus:
            (self.buttons[self._current] if cards else self._felt).setFocus()
        for button in self.buttons[len(cards) :]:
            button.card = None
            button.hide()
            button.setChecked(False)
            button.setAccessibleName("")
            button.setAccessibleDescription("")
        self.ring()

    def take_focus(self) -> None:
        """Give the keyboard to the hand."""
        self.buttons[self._current].setFocus()

    def focused(self, button: CardButton, by_keys: bool) -> None:
        """Note that `button` has the focus."""
        self._current = self.buttons.index(button)
        self._move_tab_stop()
        self.use_keys(self._keys or by_keys)

    def use_keys(self, keys: bool) -> None:
        """Show the focus ring from now on, or hide it from someone who uses the mouse."""
        self._keys = keys
        self.ring()

    def ring(self) -> None:
        """Have the felt ring the focused card."""
        button = self.buttons[self._current]
        marks = (
            {button.card: DARK.focus} if button.card and self._keys and button.hasFocus() else {}
        )
        if marks != self._felt.marks:
            self._felt.marks = marks
            self._felt.update()

    def press(self, button: CardButton, event: QKeyEvent) -> bool:
        """Act on a key pressed on `button`; return whether it was one of the hand's."""
        hand, card, at, key = self._hand, button.card, self.buttons.index(button), event.key()
        last = len(hand.cards) - 1
        goals = {
            _Key.Key_Left: at - 1,
            _Key.Key_Right: at + 1,
            _Key.Key_Home: 0,
            _Key.Key_End: last,
        }
        if card is None or key not in (*goals, _Key.Key_Up, _Key.Key_Down, _Key.Key_Space):
            return False
        if key in goals:
            goal = goals[_Key(key)] % (last + 1)
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                hand.move(card, goal)
            self.buttons[goal].setFocus()
        elif not event.isAutoRepeat() and (
            key == _Key.Key_Space or (key == _Key.Key_Up) != (card in hand.raised)
        ):
            hand.toggle(card)
        self.use_keys(True)
        return True

    def play_alone(self, button: CardButton) -> bool:
        """Offer the card of `button` as a single if nothing else is raised; return whether."""
        if button.card and self._hand.on_turn and self._hand.raised <= {button.card}:
            self._hand.play([button.card])
            return True
        return False

    def begin_drag(self, card: Card, start: QPoint) -> CardDrag:
        """Return the drag that a press on `card`, at `start` on the felt, may become."""
        self.use_keys(False)
        return CardDrag(self._hand, self._felt, card, start)

    def _move_tab_stop(self) -> None:
        for place, button in enumerate(self.buttons):
            stop = place == self._current
            button.setFocusPolicy(Qt.FocusPolicy.StrongFocus if stop else Qt.FocusPolicy.ClickFocus)

    def _clicked(self) -> None:
        button = self.sender()
        if isinstance(button, CardButton) and button.card:
            self._hand.pick(button.card)
