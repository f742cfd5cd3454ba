"""The boxes in which cards and names are typed."""

from PySide6.QtCore import QEvent, QLineF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QLineEdit

from pokerdesk.cards import show
from pokerdesk.models.hands.desk import MAX_NAME
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.models.picker import Place
from pokerdesk.text import tr
from pokerdesk.ui.widgets.enter_key import is_enter
from pokerdesk.ui.widgets.painting import Align, draw_text
from pokerdesk.ui.widgets.theme import colours, em, set_role

_Key = QKeySequence.StandardKey
_BOX_MARGINS = 24
_NAME_MARGIN = 6
"""Pixels that the style sheet and Qt keep free: on both sides of a prompt, and left of a name."""


class _Box(QLineEdit):
    def event(self, event: QEvent) -> bool:
        """Leave Undo, Redo and Copy to the tab while there is no typing for them to act on."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            history = event.matches(_Key.Undo) or event.matches(_Key.Redo)
            if history and not (self.isUndoAvailable() or self.isRedoAvailable()):
                return False
            if event.matches(_Key.Copy) and not self.hasSelectedText():
                return False
        return super().event(event)


class NameEntry(_Box):
    """The name of the player at `hand`, which looks like a heading until it is clicked."""

    def __init__(self, session: HandsSession, hand: Place) -> None:
        super().__init__()
        self._session = session
        self._hand = hand
        self._shown = ""
        set_role(self, "name")
        self.setMaxLength(MAX_NAME)
        self.setToolTip(tr("Click to name this player"))
        self.editingFinished.connect(self._commit)
        session.changed.connect(self._sync)
        self._sync()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Discard what was typed on Escape."""
        if event.key() == Qt.Key.Key_Escape:
            self._show_name()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Select the whole of a name that is only the default, to be typed over."""
        super().mousePressEvent(event)
        if self.text() == self._session.desk.default_name(self._hand):
            self.selectAll()

    def paintEvent(self, event: QPaintEvent) -> None:
        """End a name that is too long for the box in an ellipsis, until it is edited."""
        box = QRectF(self.rect()).adjusted(_NAME_MARGIN, 0, -_NAME_MARGIN, 0)
        if self.hasFocus() or self.fontMetrics().horizontalAdvance(self.text()) <= box.width():
            super().paintEvent(event)
            return
        with QPainter(self) as painter:
            draw_text(painter, box, self.text(), colours().text, Align.AlignLeft)

    def _commit(self) -> None:
        if self.isModified() and self._hand in self._session.desk.hands:
            self._session.rename(self._hand, self.text())
            self._show_name()

    def _sync(self) -> None:
        desk = self._session.desk
        if self._hand in desk.hands and self._shown != (name := desk.name(self._hand)):
            self._shown = name
            self.setAccessibleName(tr("Name of {place}").format(place=name))
            self._show_name()

    def _show_name(self) -> None:
        self.setText(self._shown)
        self.setCursorPosition(0)


class CardEntry(_Box):
    """Shows what `place` holds as text. Enter, a paste or leaving the box sets it from that.

    Invalid text stays in the box to be corrected, and the cards do not change.
    """

    entered = Signal()
    """Enter was pressed, and the text was accepted."""

    def __init__(self, session: HandsSession, place: Place) -> None:
        super().__init__()
        self._session = session
        self._place = place
        self._shown = ""
        self._prompt_width: tuple[bool, int] | None = None
        self.setToolTip(tr("For example Qh 10d, AsKd or queen of hearts; then press Enter"))
        self.textEdited.connect(self._clear_error)
        session.changed.connect(self._sync)
        self._sync()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Commit the text on Enter or a paste, and discard it on Escape."""
        if is_enter(event):
            if self._commit():
                self.entered.emit()
        elif event.key() == Qt.Key.Key_Escape:
            self._show_cards()
            self._session.accepted.emit()
        else:
            super().keyPressEvent(event)
            if event.matches(_Key.Paste):
                self._commit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Make this place the one to fill, when its box is clicked."""
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason and not self.isModified():
            self._session.activate(self._place)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """Commit what was typed, unless only a menu or another window has the focus for now."""
        super().focusOutEvent(event)
        away = (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)
        if self.isModified() and self.isVisible() and event.reason() not in away:
            self._commit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Choose a prompt that fits."""
        super().resizeEvent(event)
        self._prompt()

    def _prompt(self) -> None:
        desk = self._session.desk
        ranged = desk.game.takes_ranges and desk.compare and self._place >= 0
        if self._prompt_width == (ranged, self.width()):
            return
        self._prompt_width = ranged, self.width()
        prompts = [tr("Type cards, or a range: QQ+, AKs")] if ranged else []
        prompts += [tr("Type or paste cards"), tr("Type cards")]
        room, width = self.width() - _BOX_MARGINS, self.fontMetrics().horizontalAdvance
        self.setPlaceholderText(
            next((text for text in prompts if width(text) <= room), prompts[-1])
        )

    def _commit(self) -> bool:
        if self._session.write(self._place, self.text()):
            self._show_cards()
            return True
        set_role(self, "invalid")
        return False

    def _sync(self) -> None:
        self._prompt()
        if self._shown != self._held():
            self._show_cards()

    def _held(self) -> str:
        desk = self._session.desk
        return str(desk.range(self._place) or "") or show(desk.pile(self._place))

    def _show_cards(self) -> None:
        self._shown = self._held()
        self.setText(self._shown)
        if not self.hasFocus():
            self.setCursorPosition(0)
        self._clear_error()

    def _clear_error(self) -> None:
        set_role(self, "")


class FoldingEntry(CardEntry):
    """Folds into a pencil once its hand is complete, until it has the focus."""

    def __init__(self, session: HandsSession, place: Place) -> None:
        self._folded: bool | None = None
        super().__init__(session, place)
        session.changed.connect(self._fold)
        self._fold()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Unfold."""
        super().focusInEvent(event)
        self._fold()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """Fold, unless refused text is waiting to be corrected."""
        super().focusOutEvent(event)
        self._fold()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the box, or the pencil."""
        if not self._folded:
            super().paintEvent(event)
            return
        middle, unit = QRectF(self.rect()).center(), em() / 12
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(middle)
            painter.rotate(-45)
            painter.scale(unit, unit)
            painter.setPen(QPen(colours().muted, 1.1))
            painter.drawRect(QRectF(-4, -2, 11, 4))
            painter.drawLines([QLineF(-4, -2, -8, 0), QLineF(-8, 0, -4, 2), QLineF(4, -2, 4, 2)])

    def _fold(self) -> None:
        wanted = self.hasFocus() or self.isModified() or self._session.desk.room(self._place)
        if self._folded != (not wanted):
            self._folded = not wanted
            self.setFixedWidth(em(13 if wanted else 1.8))
