"""Fields that leave the mouse wheel to the page, so that scrolling past one never changes it."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QSlider, QSpinBox

_NOT_BY_WHEEL = Qt.FocusPolicy.StrongFocus


class ComboBox(QComboBox):
    """A `QComboBox` with the Qt `properties` given."""

    def __init__(self, **properties: Any) -> None:  # noqa: ANN401
        super().__init__(**properties)
        self.setFocusPolicy(_NOT_BY_WHEEL)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Pass `event` on to the page."""
        event.ignore()


class SpinBox(QSpinBox):
    """A `QSpinBox` with the Qt `properties` given."""

    def __init__(self, **properties: Any) -> None:  # noqa: ANN401
        super().__init__(**properties)
        self.setFocusPolicy(_NOT_BY_WHEEL)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Pass `event` on to the page."""
        event.ignore()


class Slider(QSlider):
    """A `QSlider` that sets a value."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Pass `event` on to the page."""
        event.ignore()
