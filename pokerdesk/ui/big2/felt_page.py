"""What the pages of panels on the felt have in common."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from pokerdesk.ui.widgets.builders import button, label, scale_text, text_scale_to_fit
from pokerdesk.ui.widgets.enter_key import is_enter
from pokerdesk.ui.widgets.felt.cloth import Cloth
from pokerdesk.ui.widgets.theme import em, set_role

WIDTH, _HEIGHT = 78, 53
"""The room that a page is made for, in lines of text. With much more, it is magnified."""


def magnification(size: QSize) -> float:
    """Return the scale for a page of the felt of `size`; below 1 only under a large font."""
    room = min(size.width() / em(WIDTH), size.height() / em(_HEIGHT))
    return 1.5 if room >= 1.5 else 1.25 if room >= 1.25 else text_scale_to_fit(1.1 * room)


class FeltPage(QWidget):
    """A `column` to fill, and a `back` button for the page to place, which calls `leave`."""

    def __init__(self, back: str, leave: Callable[[], object]) -> None:
        super().__init__()
        set_role(self, "felt").setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._cloth, self.back = Cloth(self), button(back, leave)
        self.column = QVBoxLayout(self)
        self.column.setSpacing(em(0.8))

    def showEvent(self, event: QShowEvent) -> None:
        """Begin with the keyboard on the focus proxy, rather than on the first button."""
        if not self.focusWidget():
            self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter press the focused button, and Escape leave."""
        focused = self.focusWidget()
        enter = is_enter(event) and not event.isAutoRepeat()
        if enter and isinstance(focused, QPushButton):
            focused.click()
        elif event.key() == Qt.Key.Key_Escape:
            self.back.click()
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Magnify the page in a large window, and keep it from stretching too far."""
        scale = magnification(self.size())
        scale_text(self, scale)
        across = max(em(2), (self.width() - em(88 * scale)) // 2)
        down = max(em(1.6), (self.height() - em(52 * scale)) // 2)
        self.column.setContentsMargins(across, down, across, down)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the felt."""
        with QPainter(self) as painter:
            self._cloth.paint(painter)


def panel(heading: str, *beside: QWidget) -> tuple[QFrame, QVBoxLayout]:
    """Return a panel and its column, which begins with `heading` and anything `beside` it."""
    frame = set_role(QFrame(), "panel")
    frame.setAccessibleName(heading)
    column = QVBoxLayout(frame)
    column.setContentsMargins(em(1.2), em(0.9), em(1.2), em(1))
    column.setSpacing(em(0.5))
    column.addLayout(row_of(label(heading, "heading"), None, *beside))
    return frame, column


def panel_grid(widget: QWidget, columns: Sequence[int], rows: Sequence[int]) -> QGridLayout:
    """Return a grid for panels that fills `widget`, with the shares of its `columns` and `rows`."""
    grid = QGridLayout(widget)
    grid.setSpacing(em(0.8))
    grid.setContentsMargins(0, 0, 0, 0)
    for set_share, shares in ((grid.setColumnStretch, columns), (grid.setRowStretch, rows)):
        for place, share in enumerate(shares):
            set_share(place, share)
    return grid


def row_of(*parts: QWidget | None) -> QHBoxLayout:
    """Return `parts` side by side, with the spare room wherever there is a None."""
    row = QHBoxLayout()
    row.setSpacing(em(0.6))
    for part in parts:
        if part is None:
            row.addStretch(1)
        else:
            row.addWidget(part)
    return row
