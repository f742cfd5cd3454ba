"""Keeps a click or a key that was meant for one screen from landing on the next.

A gesture is a press with its repeats: the further clicks of a double-click, a key struck again at
once, or a key held down. Its repeats are dropped once the screen that it began on has gone.
"""

from dataclasses import dataclass
from functools import cache
from time import monotonic

from PySide6.QtCore import QEvent, QObject, QPoint, Signal
from PySide6.QtGui import QGuiApplication, QInputEvent, QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

_Type = QEvent.Type


@dataclass
class _Gesture:
    source: object
    """The key or the mouse button."""
    window: QObject
    widget: QWidget | None
    """What had the focus, or lay under the pointer."""
    place: QPoint
    latest: int
    """The timestamp of its latest press, or of a key's release."""
    spent: bool = False
    """Whether its screen has gone."""


class GestureGuard(QObject):
    """Filters the input of every window that has had the focus.

    It sees for itself that a page, panel or dialog has come or gone. A screen that changes its
    meaning and keeps its widgets, as the table does from turn to turn, calls `screen_changed`.
    """

    pressed = Signal()
    """A new gesture is about to be delivered."""

    def __init__(self, app: QGuiApplication) -> None:
        super().__init__(app)
        self._gesture: _Gesture | None = None
        self._repeating = False
        self._offered = False
        """Whether the latest key has come as a possible shortcut, and will now come as a press."""
        self._unread_until = 0.0
        app.focusWindowChanged.connect(self._watch)
        self._watch(app.focusWindow())

    def screen_changed(self, unasked: bool = False) -> None:
        """End the gesture in progress.

        If the new screen came `unasked`, also drop presses that come too soon to be meant for it.
        """
        if self._gesture:
            self._gesture.spent = True
        if unasked:
            self._unread_until = monotonic() + QApplication.doubleClickInterval() / 1000

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Return True for a press on the window `watched` that was meant for an earlier screen."""
        kind = event.type()
        if kind == _Type.MouseButtonPress and isinstance(event, QMouseEvent):
            return self._click_is_stale(watched, event)
        if kind == _Type.MouseButtonDblClick:  # it follows its own press
            return not (self._gesture and self._repeating) or self._gesture.spent
        if kind in (_Type.ShortcutOverride, _Type.KeyPress) and isinstance(event, QKeyEvent):
            stale = self._key_is_stale(watched, event)
            self._offered = kind == _Type.ShortcutOverride
            if stale:
                event.accept()  # which keeps it from the menus' shortcuts too
            return stale
        last = self._gesture
        if last and isinstance(event, QKeyEvent) and event.key() == last.source:
            last.latest = event.timestamp()  # a release: on X11, a held key may look like strokes
        return False

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def _click_is_stale(self, window: QObject, event: QMouseEvent) -> bool:
        place, last = event.globalPosition().toPoint(), self._gesture
        widget = QApplication.widgetAt(place)
        near = last and (place - last.place).manhattanLength() <= QApplication.startDragDistance()
        if last and near and last.source == event.button() and _soon_after(last, event):
            return self._repeat(last, event, widget is not last.widget)
        return self._begin(_Gesture(event.button(), window, widget, place, event.timestamp()))

    def _key_is_stale(self, window: QObject, event: QKeyEvent) -> bool:
        last = self._gesture
        if last and last.source == event.key():
            if event.type() == _Type.KeyPress and self._offered:
                return last.spent
            if event.isAutoRepeat() or _soon_after(last, event):
                hidden = last.widget and not (isValid(last.widget) and last.widget.isVisible())
                return self._repeat(last, event, bool(hidden) or window is not last.window)
        focused = QApplication.focusWidget()
        return self._begin(_Gesture(event.key(), window, focused, QPoint(), event.timestamp()))

    def _begin(self, gesture: _Gesture) -> bool:
        self._gesture, self._repeating = gesture, False
        gesture.spent = monotonic() < self._unread_until
        if not gesture.spent:
            self.pressed.emit()
        return gesture.spent

    def _repeat(self, gesture: _Gesture, event: QInputEvent, replaced: bool) -> bool:
        self._repeating, gesture.latest = True, event.timestamp()
        gesture.spent |= replaced
        return gesture.spent


@cache
def gesture_guard() -> GestureGuard:
    """Return the application's one guard, which starts work when it is first asked for."""
    app = QGuiApplication.instance()
    assert isinstance(app, QGuiApplication)
    return GestureGuard(app)


def _soon_after(gesture: _Gesture, event: QInputEvent) -> bool:
    return 0 <= event.timestamp() - gesture.latest < QApplication.doubleClickInterval()
