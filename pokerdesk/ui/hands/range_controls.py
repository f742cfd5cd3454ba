"""A player's range as their panel shows it: its switch and its thumbnail."""

from PySide6.QtCore import QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QAbstractButton,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from pokerdesk.models.hands.session import HandsSession
from pokerdesk.models.picker import Place
from pokerdesk.poker.ranges import ANY_HAND, GRID, Range
from pokerdesk.text import pgettext, tr
from pokerdesk.ui.widgets.painting import draw_themed, faded, outline_round, paint_felt
from pokerdesk.ui.widgets.theme import colours


def paint_range(painter: QPainter, box: QRectF, hands: Range) -> None:
    """Paint the grid of starting hands in the middle of `box`, on felt, with `hands` in gold."""
    look, step = colours(), max(2, int(min(box.width(), box.height()) * 0.96 // len(GRID)))
    left, top = (
        round(middle - step * len(GRID) / 2) for middle in (box.center().x(), box.center().y())
    )
    for row, cells in enumerate(GRID):
        for column, cell in enumerate(cells):
            share = sum(hands.weights.get(hand, 0) for hand in cell.combos) / len(cell.combos)
            ink = faded(look.gold, 0.4 + 0.6 * share) if share else faded(look.felt_text, 0.13)
            painter.fillRect(left + column * step, top + row * step, step - 1, step - 1, ink)


class RangeThumbnail(QAbstractButton):
    """A range in miniature, in place of a player's cards."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.hands = Range()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setText(tr("Edit the range"))
        self.setToolTip(self.text())

    def sizeHint(self) -> QSize:
        """Return room for the smallest grid."""
        return QSize(28, 28)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the range on a patch of felt."""
        box = QRectF(self.rect())
        with QPainter(self) as painter:
            draw_themed(painter, box, "felt", paint_felt)
            paint_range(painter, box, self.hands)
            if self.hasFocus():
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                outline_round(painter, box.adjusted(2, 2, -2, -2), 7, QPen(colours().felt_text, 2))


class RangeControls(QObject):
    """The `switch` between cards and a range for `hand`, and the `thumbnail` of its range."""

    wanted = Signal(int)
    """The range is to be edited; carries the player's place."""

    def __init__(self, session: HandsSession, hand: Place, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self._hand = hand
        self.switch = QPushButton(parent)
        self.switch.setCheckable(True)
        self.switch.clicked.connect(self._switch)
        self.thumbnail = RangeThumbnail(parent)
        self.thumbnail.clicked.connect(self._edit)
        session.changed.connect(self._sync)
        self._sync()

    def _switch(self, on: bool) -> None:
        if on and self._session.desk.game.takes_ranges:
            self._edit()
        else:
            self._session.set_range(self._hand, ANY_HAND if on else None)

    def _edit(self) -> None:
        self.wanted.emit(self._hand)

    def _sync(self) -> None:
        desk = self._session.desk
        hands = desk.range(self._hand)
        is_among_many = len(desk.hands) > 2 and desk.pile(self._hand)
        self.switch.setVisible(desk.has_board and desk.compare and not is_among_many)
        self.switch.setChecked(hands is not None)
        if not desk.game.takes_ranges:
            self.switch.setText(pgettext("a poker hand", "Unknown"))
            self.switch.setToolTip(tr("Count the odds against any cards that this player may hold"))
        else:
            self.switch.setText(pgettext("poker hands that a player may hold", "Range"))
            to_range = tr("Give this player a range of hands instead of two cards")
            to_cards = tr("Drop the range, and go back to two cards")
            self.switch.setToolTip(to_range if hands is None else to_cards)
        self.thumbnail.setVisible(hands is not None and desk.game.takes_ranges)
        if hands is not None and hands != self.thumbnail.hands:
            self.thumbnail.hands = hands
            self.thumbnail.update()
