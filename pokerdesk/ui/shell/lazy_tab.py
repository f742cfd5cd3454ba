"""A scroll area that builds its tab on first use."""

import sys
from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QScrollArea, QWidget

T = TypeVar("T", bound=QWidget)


class LazyTab(QScrollArea, Generic[T]):
    """Holds the tab that `build` makes when it is first needed.

    It scrolls only when a small screen or a large font leaves less than the tab's minimum size.
    """

    def __init__(self, build: Callable[[], T]) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._build = build
        self._holder = _MinimumSizeHolder()
        self.setWidget(self._holder)  # while empty: each change of parent restyles all within
        self.built: T | None = None

    def tab(self) -> T | None:
        """Return the tab, building it if need be; if that fails, report why and return None."""
        if self.built is None:
            try:
                self.built = self._build()
            except Exception:  # the other tab must still work
                sys.excepthook(*sys.exc_info())
            else:
                self._holder.set_child(self.built)
        return self.built


class _MinimumSizeHolder(QWidget):
    """Asks for its child's minimum size. Through a layout, wrapped text would ask for far more."""

    _child: QWidget | None = None

    def set_child(self, child: QWidget) -> None:
        self._child = child
        if child.parent() is not self:  # a tab that is built in place is spared a restyling
            child.setParent(self)
        child.resize(self.size())
        child.show()
        self.updateGeometry()

    def minimumSizeHint(self) -> QSize:
        if self._child is None:
            return QSize()
        return self._child.minimumSizeHint().expandedTo(self._child.minimumSize())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self._child:
            self._child.resize(self.size())
        elif event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().event(event)
